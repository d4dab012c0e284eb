"""The `@compiled` functions that a function calls, and a digest of all that compiling it depends on.

This reads the bytecode that was imported, since a source file may have been edited since.
"""

import builtins
import dis
import hashlib
from collections.abc import Callable, Iterator
from enum import Enum, EnumMeta
from functools import cache
from types import ModuleType
from typing import Any

import numpy as np

from runeboard_engine.games.core import flow

Function = Callable[..., Any]


def is_compiled(value: object) -> bool:
    return callable(value) and value in flow.TO_COMPILE


def outside_names(function: Function) -> tuple[dict[str, Any], ...]:
    """Where a name that is not the function's own is looked up, in order."""
    cells = (cell.cell_contents for cell in function.__closure__ or ())
    return dict(zip(function.__code__.co_freevars, cells, strict=True)), function.__globals__, vars(builtins)


@cache
def _instructions(function: Function) -> list[tuple[str, Any]]:
    """Each with its argument. Names from outside, such as `luck.draw` and `Now.STEP`, give way to their values."""
    scopes = outside_names(function)
    found: list[tuple[str, Any]] = []
    for each in dis.get_instructions(function):
        if each.opname in ("LOAD_GLOBAL", "LOAD_DEREF"):
            found.append(("value", next((scope[each.argval] for scope in scopes if each.argval in scope), None)))
        elif each.opname in ("LOAD_ATTR", "LOAD_METHOD") and isinstance(found[-1][1], ModuleType | EnumMeta):
            found[-1] = "value", getattr(found[-1][1], each.argval)
        elif each.opname != "EXTENDED_ARG":
            found.append((each.opname, each.argval))
    return found


def parts_of(*roots: Function) -> list[Function]:
    """The roots, and then the `@compiled` functions that they call, directly or not."""
    found = list(dict.fromkeys(roots))
    for function in found:
        found += [each for each in _called_by(function) if each not in found]
    return found


def _called_by(function: Function) -> list[Function]:
    return list(dict.fromkeys(value for _, value in _instructions(function) if is_compiled(value)))


def digest_of(root: Function) -> str:
    """It changes with the code and its constants, but not with comments, docstrings, or where a function stands."""
    parts = parts_of(root)

    def described(value: Any) -> object:
        if isinstance(value, Enum):
            return "member", value.value
        if isinstance(value, np.ndarray):
            return value.dtype.str, value.shape, value.tobytes()
        if isinstance(value, tuple):
            return getattr(value, "_fields", ()), *map(described, value)
        if is_compiled(value):
            return "part", parts.index(value)
        return (value.__name__, getattr(value, "_fields", ())) if callable(value) else value

    def lines() -> Iterator[object]:
        for part in parts:
            yield part.__code__.co_varnames[: part.__code__.co_argcount], part in flow.KEPT_APART
            yield [(name, described(value)) for name, value in _instructions(part)]

    return hashlib.sha256(repr(list(lines())).encode()).hexdigest()
