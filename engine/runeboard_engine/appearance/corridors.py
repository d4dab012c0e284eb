"""How thick a maze's walls are, and how much room they leave."""

from collections.abc import Sequence

from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Space, SpaceShape
from runeboard_engine.board.style import WallStyle
from runeboard_engine.common.caching import by_identity

_THICKNESS: dict[WallStyle, float] = {"ink": 0.42, "hedge": 0.62, "stone": 0.58}
"""In radii of a square cell."""
_GAUGES: dict[SpaceShape, float] = {"square": 1, "hexagon": 0.76, "triangle": 1.1, "sector": 0.9}
"""A hexagon's sides are short, so thick walls would close its doorways."""
_AROUND_A_HUB = 0.7
"""Its doorways are narrower still."""
_USUAL_RADIUS_MM = 6
"""The walls of larger cells grow more slowly."""


@by_identity(6)
def _gauge(spaces: Sequence[Space]) -> float:
    """The radius of the square that the usual cell is like, though no wall may fill the smallest. 0 without cells."""
    radii, forms = geometry.radii(spaces).copy(), geometry.forms(spaces)
    for (shape, _), chosen in forms.items():
        radii[chosen] *= _AROUND_A_HUB if shape == "sector" and (shape, 0) in forms else _GAUGES.get(shape, 0)
    cells = radii[radii > 0]
    return min(geometry.median(cells), 1.5 * float(cells.min())) if len(cells) else 0


def is_maze(board: Board) -> bool:
    """Whether it is drawn with walls. One that has only round spots never is."""
    return bool(walls_of(board) and _gauge(board.spaces))


def wall_width(board: Board) -> float:
    """0 unless the board is drawn as a maze."""
    if not (style := walls_of(board)):
        return 0
    gauge = _gauge(board.spaces)
    return round(_THICKNESS[style] * min(gauge, _USUAL_RADIUS_MM**0.3 * gauge**0.7), 3)


def room_in(cell: Space, wall: float) -> float:
    """The radius of a round spot that keeps clear of the cell's walls."""
    return round(cell.radius * (0.86 if cell.shape == "sector" else 0.95) - wall / 2, 3)
