"""What the search needs from each game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from runeboard_engine.balance.generation.brief import Brief
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.edits.decor import scenery


@dataclass(frozen=True)
class Designer:
    """A design follows from the brief, a size and a seed. Larger sizes last longer."""

    features: Sequence[str]
    sizes: range
    is_portrait: bool
    radius: Callable[[Brief, int, Point], float]
    """How large the spaces of a size would be on a page; 0 if the brief's features do not fit that size."""
    rough: Callable[[Brief, int, int], Board]
    """A board that plays about like the finished one, and is quick to make."""
    finished: Callable[[Brief, int, int], Board | None]
    """For a brief with a page. None if this seed leaves no room for some feature."""
    themed: Callable[[Board], Board] = scenery.themed
    """Gives a finished board its theme's scenery."""
