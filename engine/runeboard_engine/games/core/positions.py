"""How a game writes its positions down, so that they can be told apart and returned to."""

from collections.abc import Callable
from typing import Any, NamedTuple

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import Graph


class Outline(NamedTuple):
    """A board, less all that cannot change who wins."""

    course: Any
    kept: Ints
    """The game's own table of what belongs to a position on this board."""
    most_cells: int


class Notation(NamedTuple):
    """A position is a run of whole numbers. Games that differ only in their past, or in things alike, get the same."""

    outline: Callable[[Graph, Any, bool], Outline]
    """Given the course, and whether each decision must keep all its alternatives, even those that act alike."""
    write: Callable[[Any, Ints, Any, Ints], int]
    """Compiled. Given the course, `kept` and a state that waits at a step: fill cells, and return how many."""
    read: Callable[[Any, Ints, Any, Ints], None]
    """Compiled. Make a game that has begun wait at the position in the cells, with no turns counted."""
