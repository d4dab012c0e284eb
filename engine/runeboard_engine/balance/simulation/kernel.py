"""Compile the loop over many games, with the games' own rule and bot functions in it."""

import threading
from collections.abc import Callable
from functools import cache
from typing import Any

import numba
from numba.core import event
from numba.extending import register_jitable

from runeboard_engine.balance.simulation import compiling, reference
from runeboard_engine.balance.simulation.compile_cache import cache_if_possible
from runeboard_engine.balance.simulation.loop import Loop, by_reference, loop_of
from runeboard_engine.games.core import flow

_SHARE_OF_THE_PARTS = 0.85
"""Of the time. The rest goes to optimizing the whole, of which LLVM tells nothing."""
_lock = threading.Lock()

# Reference counting of array views costs twenty times what the rules do. `_nrt=False` turns it off,
# at the price that compiled code cannot allocate.
for _function in flow.TO_COMPILE:
    register_jitable(_nrt=False, forceinline=True)(_function)
reference.implement(by_reference)


def kernel(game: str) -> Loop:
    """The compiled loop for a game. Its first call compiles it, or loads it from numba's cache."""
    with _lock:
        return _build(game)


def is_kept(game: str) -> bool:
    """Whether there is a folder in which other processes can leave the compiled loop for this one."""
    dispatcher: Any = kernel(game)
    return dispatcher.stats.cache_path is not None


@cache
def _build(game: str) -> Loop:
    play_games = loop_of(game)
    compiled: Loop = numba.njit(nogil=True, _nrt=False, error_model="numpy")(play_games)  # type: ignore[call-overload]
    cache_if_possible(compiled)
    event.register("numba:compile", _Counter(play_games))
    return compiled


def _parts(function: Any, found: set[Callable[..., object]]) -> set[Callable[..., object]]:
    """The functions marked `@compiled` that one calls, directly or not."""
    names = function.__code__.co_names
    seen = [*map(function.__globals__.get, names), *(cell.cell_contents for cell in function.__closure__ or ())]
    seen += [vars(each).get(name) for each in seen if isinstance(each, type(flow)) for name in names]
    for each in seen:
        if callable(each) and each in flow.TO_COMPILE and each not in found:
            found.add(each)
            _parts(each, found)
    return found


class _Counter(event.Listener):
    """Tells how many of a loop's parts are compiled. numba says nothing of what it finds in its cache."""

    def __init__(self, loop: Loop) -> None:
        self._loop, self._count = loop, 0
        self._left: set[Callable[..., object]] = set()

    def on_start(self, begun: Any) -> None:
        if begun.data["dispatcher"].py_func is self._loop:
            compiling.tell(0)
            self._left = _parts(self._loop, set())
            self._count = len(self._left)

    def on_end(self, ended: Any) -> None:
        function = ended.data["dispatcher"].py_func
        if function is self._loop and self._count:
            self._left, self._count = set(), 0
            compiling.tell(1)
        elif function in self._left:
            self._left.remove(function)
            compiling.tell(_SHARE_OF_THE_PARTS * (1 - len(self._left) / self._count))
