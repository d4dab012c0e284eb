"""What a puzzle offers beyond any game, to those who trace a way through it, rub it out, and ask for hints."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any, NamedTuple

from runeboard_engine.board.geometry import Ints


class Barrier(IntEnum):
    """What keeps the pawn from a space. Its words are under `refusal.NAME` in the catalog."""

    OPEN = 0
    WALL = 1
    """No link joins it to the pawn's space."""
    ARROW = 2
    DOOR = 3
    COLOR = 4


class Tracing(NamedTuple):
    """All are compiled, and take the course and the state first. The course's `most_cells` hold any position."""

    write: Callable[[Any, Any, Ints], int]
    """Fill cells with all that decides the future of a game that is not over, and return how many."""
    read: Callable[[Any, Any, Ints], None]
    """Make a game that has begun wait at the position in the cells. The steps that it has counted stay."""
    barrier: Callable[[Any, Any, int], int]
    """Of a step to a space."""
    lacking: Callable[[Any, Any, int], int]
    """The first token that is missing to enter a space, or NONE."""
    next_color: Callable[[Any, Any], int]
    """That the order asks for, or NONE."""
