"""The lines that show a symmetry on the canvas."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import cache

import numpy as np

from runeboard_editor.canvas import marks
from runeboard_engine import Board, BoardError
from runeboard_engine.board.geometry import Floats
from runeboard_engine.common.caching import by_identity
from runeboard_engine.edits.lattice import seams
from runeboard_engine.edits.symmetry import Symmetry, center_of
from runeboard_engine.language import marked
from runeboard_exporters.drawing.outlines import circle
from runeboard_exporters.drawing.shapes import Item

TITLES: dict[Symmetry | None, str] = {
    None: marked("No symmetry"),
    "left-right": marked("Mirror left and right"),
    "top-bottom": marked("Mirror top and bottom"),
    "both": marked("Mirror both ways"),
    "half": marked("Turn in halves"),
    "third": marked("Turn in thirds"),
    "quarter": marked("Turn in quarters"),
}
_RAYS: dict[Symmetry, tuple[int, ...]] = {
    "left-right": (90, 270),
    "top-bottom": (0, 180),
    "both": (0, 90, 180, 270),
    "half": (),
    "third": (30, 150, 270),
    "quarter": (0, 90, 180, 270),
}
_INK = "#00a0c8"


@by_identity(1)
def _centers(board: Board) -> Callable[[Symmetry], Floats]:
    """Each frame asks."""

    @cache
    def center(symmetry: Symmetry) -> Floats:
        with suppress(BoardError):
            return center_of(board, symmetry, next(iter(seams.cells_among(board.spaces[:1])), None))
        return center_of(board, symmetry)

    return center


def symmetry_guides(board: Board, symmetry: Symmetry, pixel: float) -> list[Item]:
    """Where only a circle of the page can be turned without leaving it, that circle too."""
    center = _centers(board)(symmetry)
    half, items = np.array([board.width, board.height]) / 2, list[Item]()
    reach = float(half.min()) if symmetry in ("third", "quarter") else None
    for angle in map(math.radians, _RAYS[symmetry]):
        heading = np.array([math.cos(angle), math.sin(angle)])
        items += marks.line([center, center + heading * (reach or half)], pixel, _INK, 1)
    for radius in filter(None, (reach, 5 * pixel)):
        items += marks.outlined(circle(radius, *center), _INK, pixel, 1)
    return items
