"""Plain shapes, and the outlines of the built-in drawings."""

from collections.abc import Callable
from functools import cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.proportions import HEIGHTS
from runeboard_engine.mazes.silhouette import pieces_of
from runeboard_exporters.drawing.art import art
from runeboard_exporters.drawing.outlines import from_svg
from runeboard_exporters.drawing.shapes import Shape
from runeboard_exporters.importing.flattening import subpaths
from runeboard_exporters.importing.silhouettes.joining import area_of, joined_up, without_holes


def _around(count: int, reaches: tuple[float, ...]) -> shapely.Polygon:
    turns = np.arange(count) * 2 * np.pi / count
    return shapely.Polygon(np.column_stack([np.sin(turns), -np.cos(turns)]) * np.resize(reaches, count)[:, None])


def _drawn(path: str) -> Callable[[], BaseGeometry]:
    return lambda: area_of(from_svg(path))


PLAIN: dict[str, Callable[[], BaseGeometry]] = {
    "heart": _drawn("M0 26C8 2 50-2 50 34C50 58 18 76 0 94C-18 76-50 58-50 34C-50-2-8 2 0 26Z"),
    "star": lambda: _around(10, (1, 0.52)).buffer(0.06),
    "disc": lambda: _around(96, (1,)),
    "diamond": lambda: _around(4, (1, 0.85)),
    "flower": lambda: (
        shapely.MultiPoint([(0, 0), *_around(6, (1,)).exterior.coords]).buffer(0.56).union(_around(6, (1,)))
    ),
    "house": _drawn("M0 0L22 20V8H34V31L52 47H40V96H-40V47H-52Z"),
    "egg": _drawn("M0 0C22 0 38 36 38 60C38 84 22 98 0 98C-22 98-38 84-38 60C-38 36-22 0 0 0Z"),
    "tree": _drawn("M0 0L26 30H15L38 58H24L48 88H10V104H-10V88H-48L-24 58H-38L-15 30H-26Z"),
}
NAMES = (*PLAIN, *HEIGHTS)


@cache
def of_name(name: str) -> BaseGeometry:
    """One of `NAMES`. A drawing loses what floats far from its largest part."""
    if name in PLAIN:
        return PLAIN[name]()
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
