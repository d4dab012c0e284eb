"""Plain shapes, and the outlines of the built-in drawings."""

from functools import cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.proportions import HEIGHTS
from runeboard_engine.mazes.figures import FIGURES
from runeboard_engine.mazes.silhouette import pieces_of
from runeboard_exporters.drawing.art import art
from runeboard_exporters.drawing.shapes import Shape
from runeboard_exporters.importing.flattening import subpaths
from runeboard_exporters.importing.silhouettes.joining import area_of, joined_up, without_holes

_PLAIN = FIGURES | {"disc": lambda: shapely.Point(0, 0).buffer(1)}
NAMES = tuple(dict.fromkeys([*_PLAIN, *HEIGHTS]))


@cache
def of_name(name: str) -> BaseGeometry:
    """One of `NAMES`. A drawing loses what floats far from its largest part."""
    if name in _PLAIN:
        return _PLAIN[name]()
    shapes = [each for each in art(name).shapes if isinstance(each, Shape) and each.opacity == 1]
    fills = [area_of(each.outline) for each in shapes if each.fill]
    strokes = [
        shapely.LineString(np.vstack([points, points[:1]]) if is_closed else points).buffer(each.width / 2, quad_segs=2)
        for each in shapes
        if each.stroke
        for points, is_closed in subpaths(each.outline)
        if len(points) > 1
    ]
    whole = without_holes(shapely.union_all([*fills, *strokes]), 60).simplify(0.2)
    return joined_up([each for each in pieces_of(whole) if each.area > whole.area / 30], 1, 12)[0]
