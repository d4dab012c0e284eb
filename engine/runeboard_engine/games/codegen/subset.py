"""Whether a `@compiled` function keeps to the part of Python that also runs as machine code and as JavaScript.

The compilers refuse most of the rest too, but numba takes seconds and says it in its own terms. And it accepts an index
from the end, which then reads outside the array.
"""

import ast
import inspect
import math
import textwrap
from collections.abc import Collection, Iterator
from enum import IntEnum
from types import ModuleType
from typing import Any

import numpy as np

from runeboard_engine.games.codegen.parts import Function, is_compiled, outside_names, parts_of

_KNOWN_CALLS = abs, bool, float, int, len, max, min, range, math.isfinite, np.add, np.multiply, np.int64, np.uint64
_PLAIN = (
    *(ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Expr, ast.Return, ast.Pass),
    *(ast.If, ast.For, ast.While, ast.Break, ast.Continue),
    *(ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Tuple, ast.Subscript, ast.Attribute, ast.Name),
)
_ALLOCATING = ast.List | ast.Set | ast.Dict | ast.ListComp | ast.SetComp | ast.DictComp | ast.JoinedStr
_OWN = object()


def breaches(function: Function, also_known: Collection[object] = ()) -> list[str]:
    """A sentence for each thing in a function that is outside the subset, with its file and line."""
    code = function.__code__
    (tree,) = ast.parse(textwrap.dedent(inspect.getsource(function))).body
    assert isinstance(tree, ast.FunctionDef)
    return [
        f"{code.co_filename}, line {code.co_firstlineno + node.lineno - 1}: `{ast.unparse(node)}` {fault}"
        for node, fault in _Reader(function, (*_KNOWN_CALLS, *also_known)).of_function(tree)
    ]


def _is_data(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_data, value))
    return isinstance(value, int | float | np.number | np.ndarray)


class _Reader:
    def __init__(self, function: Function, known_calls: tuple[object, ...]) -> None:
        self._function, self._known_calls = function, known_calls
        self._scopes = dict.fromkeys(function.__code__.co_varnames, _OWN), *outside_names(function)

    def of_function(self, tree: ast.FunctionDef) -> Iterator[tuple[Any, str]]:
        for each in ast.iter_child_nodes(tree.args):
            if each not in tree.args.args:
                yield each, "is not a plain parameter. Have every call give every argument, by position."
        for statement in tree.body[ast.get_docstring(tree) is not None :]:
            yield from self._of(statement)

    def _value(self, node: ast.AST) -> Any:
        """Of a name from outside the function, or of an attribute of one."""
        if isinstance(node, ast.Name):
            return next((scope[node.id] for scope in self._scopes if node.id in scope), None)
        if isinstance(node, ast.Attribute) and isinstance(
            owner := self._value(node.value), ModuleType | type | IntEnum
        ):
            return getattr(owner, node.attr, None)
        if (
            isinstance(node, ast.UnaryOp)
            and isinstance(node.op, ast.USub)
            and _is_data(size := self._value(node.operand))
        ):
            return -size
        return node.value if isinstance(node, ast.Constant) else _OWN

    def _of(self, node: ast.AST) -> Iterator[tuple[Any, str]]:
        if fault := self._fault(node):
            yield node, fault
        elif self._value(node) is _OWN and not isinstance(node, ast.Raise):
            unread = getattr(node, "func", None), getattr(node, "annotation", None)
            for child in ast.iter_child_nodes(node):
                if isinstance(child, ast.stmt | ast.expr) and child not in unread:
                    yield from self._of(child)

    def _fault(self, node: ast.AST) -> str:
        if (value := self._value(node)) is not _OWN:
            return "" if _is_data(value) else "is not a number, nor an array or a tuple of numbers."
        match node:
            case ast.Call(function, _, keywords):
                return self._fault_of_call(self._value(function), has_keywords=bool(keywords))
            case ast.Raise(ast.Call(args=[ast.Constant(str())], keywords=[]), None):
                return ""
            case ast.Raise():
                return "must make its error from one fixed sentence."
            case ast.Subscript(_, index):
                places = map(self._value, index.elts if isinstance(index, ast.Tuple) else [index])
                if any(isinstance(each, int) and each < 0 for each in places):
                    return "counts from the end. Count from the front, with `len`."
        if isinstance(node, _ALLOCATING):
            return "allocates. Keep scratch space in the state."
        return "" if isinstance(node, _PLAIN) else "is not in the subset. Write it with plain loops over arrays."

    def _fault_of_call(self, callee: Any, *, has_keywords: bool) -> str:
        if is_compiled(callee):
            if self._function in parts_of(callee):
                return "leads back here. Write it as a loop, with a stack in the state."
        elif not any(callee is each for each in self._known_calls):
            names = ", ".join(each.__name__ for each in _KNOWN_CALLS)
            return f"may allocate, or cannot be compiled. Call only functions marked @compiled, and {names}."
        return "names an argument. Give them by position." if has_keywords else ""
