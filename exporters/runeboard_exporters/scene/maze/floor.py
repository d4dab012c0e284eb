"""The floor of a maze: all its cells as one shape."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board import geometry
from runeboard_engine.board.parts import Space
from runeboard_engine.board.sides import OUTSIDE, sides
from runeboard_engine.common.caching import by_identity
from runeboard_exporters.drawing.outlines import from_shapely
from runeboard_exporters.drawing.shapes import Outline
from runeboard_exporters.scene.maze.strokes import loops, outline_of

_MOST_ROUNDS = 300
"""Shores around more separate parts would slow every edit."""


class Floor(NamedTuple):
    outline: Outline
    land: BaseGeometry | None
    """Roughly, for the shores around it. It is shared, so nobody may prepare it for tests."""


@by_identity(3)
def floor_of(spaces: Sequence[Space]) -> Floor:
    every = sides(spaces)
    rim = every.only(every.cells[:, 1] == OUTSIDE)
    if not (len(rim.turns) and (rounds := loops(rim))):
        cells = geometry.outlines([space for space in spaces if space.shape != "circle"])
        return Floor(from_shapely(shapely.GeometryCollection(list(cells))), None)
    pieces, is_first = rounds
    drawn = outline_of(pieces, is_first)
    outline = Outline(drawn.verbs[0] + drawn.verbs[1:].replace("M", "ZM") + "Z", drawn.points)
    if is_first.sum() > _MOST_ROUNDS:
        return Floor(outline, None)
    steps = 12 if pieces.turns.any() else 1
    points = pieces.along(np.arange(steps) / steps).reshape(-1, 2)
    rings = np.asarray(shapely.linearrings(points, indices=np.repeat(is_first.cumsum() - 1, steps)))
    areas, is_outer = np.asarray(shapely.buffer(shapely.polygons(rings), 0)), shapely.is_ccw(rings)
    return Floor(outline, shapely.union_all(areas[is_outer]).difference(shapely.union_all(areas[~is_outer])))
