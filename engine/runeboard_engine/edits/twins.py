"""Where a motion takes spaces, and what stands there. A motion is a matrix over a row that moves."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import Space
from runeboard_engine.board.paths import as_points
from runeboard_engine.edits.owning import rivals_spaces

_PERIODS = {"square": 90, "hexagon": 60}
"""In degrees. A shape that looks as it did keeps its angle, and the file its version."""
NEAR_RADII = 2
"""A path that was drawn without symmetry is never quite even. A copy joins it, or begins on it, this far off."""


def moved(points: Floats, motion: Floats) -> Floats:
    return np.asarray(points @ motion[:2] + motion[2])


def turned_by(space: Space, matrix: Floats) -> Space:
    """Its shape and its opening, as a turn or a reflection leaves them. Each shape is its own mirror image."""

    def image(degrees: float, period: float) -> float:
        x, y = (geometry.turned(np.array([0.0, -1.0]), degrees) @ matrix).tolist()
        new = round(math.degrees(math.atan2(x, -y)), 6)
        return degrees if abs(math.remainder(new - degrees, period)) < 1e-5 else round(new % period, 6) + 0.0

    angle = space.angle if space.shape == "circle" else image(space.angle, _PERIODS.get(space.shape, 360))
    opening = None if space.opening is None else image(space.opening, 360)
    return space if (angle, opening) == (space.angle, space.opening) else space.replace(angle=angle, opening=opening)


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
