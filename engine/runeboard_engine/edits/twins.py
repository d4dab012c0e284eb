"""Where a motion takes spaces, and what stands there. A motion is a matrix over a row that moves."""

from collections.abc import Sequence

import numpy as np
import shapely

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import Space
from runeboard_engine.board.paths import as_points
from runeboard_engine.edits.owning import rivals_spaces

NEAR_RADII = 2
"""A path that was drawn without symmetry is never quite even. A copy joins it, or begins on it, this far off."""


def moved(points: Floats, motion: Floats) -> Floats:
    return np.asarray(points @ motion[:2] + motion[2])


def put_at(space: Space, point: Floats, id: str | None = None) -> Space:
    ((x, y),) = as_points(point[None])
    return space.replace(id=id or space.id, x=x, y=y)


def at_images(spaces: Sequence[Space], among: Sequence[Space], motion: Floats, radii: float = 1) -> dict[str, str]:
    """By id, the space that stands where the image of each would be, or so many of its `radii` from there."""
    if not spaces or not among:
        return {}
    tree = shapely.STRtree(np.asarray(shapely.points(geometry.centers(among))))
    images = shapely.points(moved(geometry.centers(spaces), motion))
    (ones, others), apart = tree.query_nearest(images, return_distance=True, all_matches=False)
    found = zip(ones.tolist(), others.tolist(), apart.tolist(), strict=True)
    return {spaces[one].id: among[other].id for one, other, far in found if far < radii * among[other].radius}


def twins_of(spaces: Sequence[Space], board: Board, motion: Floats, radii: float = 1) -> dict[str, str]:
    """The same on a whole board. A rival is one of a kind, so its spaces have no twins and are none."""
    twins, foreign = at_images(spaces, board.spaces, motion, radii), rivals_spaces(board)
    return {id: twin for id, twin in twins.items() if id not in foreign and twin not in foreign}
