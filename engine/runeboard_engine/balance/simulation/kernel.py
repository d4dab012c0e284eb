"""Compile the loop over many games, with the games' own rule and bot functions in it."""

import threading
from functools import cache
from typing import Any, TypeVar, cast

from numba.core import event

from runeboard_engine.balance.simulation import compiling
from runeboard_engine.balance.simulation.compile_cache import cache_if_possible
from runeboard_engine.balance.simulation.loop import Loop, by_reference, loop_of
from runeboard_engine.games.codegen import native, reference
from runeboard_engine.games.codegen.parts import Function, parts_of

_AnyLoop = TypeVar("_AnyLoop", bound=Function)
_SHARE_OF_THE_PARTS = 0.6
"""Of the time. The rest goes to optimizing the whole, of which LLVM tells nothing."""
_lock = threading.Lock()

reference.implement(by_reference)


def kernel(game: str) -> Loop:
    """The compiled loop for a game."""
    return compiled_loop(loop_of(game))


def compiled_loop(loop: _AnyLoop) -> _AnyLoop:
    """Its first call compiles it, or loads it from numba's cache."""
    with _lock:
        return cast("_AnyLoop", _build(loop))


def is_kept(game: str) -> bool:
    """Whether there is a folder in which other processes can leave the compiled loop for this one."""
    dispatcher: Any = kernel(game)
    return dispatcher.stats.cache_path is not None


@cache
def _build(loop: Function) -> Function:
    compiled: Function = native.program(loop)
    cache_if_possible(compiled, native.digest(loop))
    counter = _Counter(loop)
    event.register("numba:compile", counter)
    native.translated.append(counter.on_part)
    return compiled


class _Counter(event.Listener):
    """Tells how many of a loop's parts are compiled. numba says nothing of what it finds in its cache."""

    def __init__(self, loop: Function) -> None:
        self._loop, self._count = loop, 0
        self._left: set[Function] = set()

    def on_start(self, begun: Any) -> None:
        if begun.data["dispatcher"].py_func is self._loop:
            compiling.tell(0)
            self._left = set(parts_of(self._loop)[1:])
            self._count = len(self._left)

    def on_end(self, ended: Any) -> None:
        if ended.data["dispatcher"].py_func is self._loop and self._count:
            self._left, self._count = set(), 0
            compiling.tell(1)

    def on_part(self, part: Function) -> None:
        if part in self._left:
            self._left.remove(part)
            compiling.tell(_SHARE_OF_THE_PARTS * (1 - len(self._left) / self._count))
