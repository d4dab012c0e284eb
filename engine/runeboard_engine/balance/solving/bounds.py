"""How large a game may be to be solved, with compiled rules and without."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from runeboard_engine.balance.simulation import compiling
from runeboard_engine.board import limits
from runeboard_engine.common.errors import RuneboardError

_Loop = TypeVar("_Loop", bound=Callable[..., Any])
_WAYS_OF_A_POSITION, _BYTES_OF_A_POSITION = 16, 30
"""On average, in a game that has all the positions that it may."""
_LEEWAY = 4
"""Under a lower limit, a position may take so many times that."""


class UnsolvableError(RuneboardError):
    """The game has no exact chances that can be worked out. The message says why."""


class Bounds(NamedTuple):
    positions: int
    ways: int
    key_bytes: int
    stride: int
    """Positions that are swept between two reports of progress."""
    visits: int
    """To positions, in all the sweeps of a small game."""


def most_positions() -> int:
    return limits.SOLVED_POSITIONS if compiling.HAS_COMPILER else limits.SOLVED_POSITIONS_IF_INTERPRETED


def bounds_for(positions: int | None) -> Bounds:
    positions = min(positions or most_positions(), most_positions())
    stride, visits = (50_000, 500_000_000) if compiling.HAS_COMPILER else (500, 2_000_000)
    room = min(_LEEWAY * positions, most_positions())
    return Bounds(positions, _WAYS_OF_A_POSITION * room, _BYTES_OF_A_POSITION * room, stride, visits)


def runnable(loop: _Loop) -> _Loop:
    if not compiling.HAS_COMPILER:
        return loop
    from runeboard_engine.balance.simulation.kernel import compiled_loop

    return compiled_loop(loop)
