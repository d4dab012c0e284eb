"""Ways to make an `Outline`."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import shapely
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from numpy.typing import ArrayLike
from shapely.geometry.base import BaseGeometry

from runeboard_exporters.drawing.shapes import Box, Outline

_ARC = 0.5522847498
"""How far a cubic's handles reach when it stands in for a quarter of a circle."""
_QUARTER = np.array([[1, _ARC], [_ARC, 1], [0, 1]])
_QUARTER_TURN = np.array([[0, 1], [-1, 0]])
_QUARTERS = [_QUARTER @ np.linalg.matrix_power(_QUARTER_TURN, turns) for turns in range(4)]
_CIRCLE = np.vstack([[[1, 0]], *_QUARTERS])


class OutlinePen(BasePen):  # type: ignore[misc]
    """Collects what a font or an SVG path draws."""

    def __init__(self) -> None:
        super().__init__(None)
        self._verbs: list[str] = []
        self._points: list[Any] = []

    def _add(self, verb: str, *points: Any) -> None:
        self._verbs.append(verb)
        self._points += points

    def _moveTo(self, point: Any) -> None:
        self._add("M", point)

    def _lineTo(self, point: Any) -> None:
        self._add("L", point)

    def _curveToOne(self, first: Any, second: Any, point: Any) -> None:
        self._add("C", first, second, point)

    def _closePath(self) -> None:
        self._add("Z")

    def outline(self) -> Outline:
        return Outline("".join(self._verbs), np.array(self._points, dtype=float).reshape(-1, 2))


def from_svg(path_data: str) -> Outline:
    pen = OutlinePen()
    parse_path(path_data, pen)
    return pen.outline()


def joined(outlines: Iterable[Outline]) -> Outline:
    outlines = list(outlines)
    return Outline(
        "".join(each.verbs for each in outlines), np.vstack([np.empty((0, 2)), *(each.points for each in outlines)])
    )


def circle(radius: float, x: float = 0, y: float = 0) -> Outline:
    return Outline("MCCCCZ", _CIRCLE * radius + (x, y))


def polyline(points: ArrayLike) -> Outline:
    corners = np.asarray(points, dtype=float)
    return Outline("M" + "L" * (len(corners) - 1), corners)


def polygon(points: ArrayLike) -> Outline:
    line = polyline(points)
    return Outline(line.verbs + "Z", line.points)


def rectangle(box: Box, rounding: float = 0) -> Outline:
    left, top, right, bottom = box
    if not rounding:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    r = min(rounding, (right - left) / 2, (bottom - top) / 2)
    middles = [(right - r, bottom - r), (left + r, bottom - r), (left + r, top + r), (right - r, top + r)]
    corners = [np.vstack([_CIRCLE[3 * turn], _QUARTERS[turn]]) * r + middles[turn] for turn in range(4)]
    return Outline("MCLCLCLCZ", np.vstack(corners))


def from_shapely(geometry: BaseGeometry) -> Outline:
    """Polygons, with their holes wound the other way, and lines."""
    outlines = []
    for part in shapely.get_parts(shapely.get_parts(shapely.orient_polygons(geometry))):
        if isinstance(part, shapely.Polygon):
            outlines += [polygon(shapely.get_coordinates(ring)[:-1]) for ring in shapely.get_rings(part)]
        elif isinstance(part, shapely.LineString) and not part.is_empty:
            outlines.append(polyline(shapely.get_coordinates(part)))
    return joined(outlines)


def points_along(geometry: BaseGeometry, spacing: float, most: int) -> np.typing.NDArray[np.float64]:
    """About evenly spaced points on each of some lines, further apart if there would be more than `most`."""
    spacing = max(spacing, geometry.length / most)
    found = [np.empty((0, 2))]
    for line in shapely.get_parts(geometry):
        corners = shapely.get_coordinates(line)
        if len(corners) > 1 and line.length >= spacing:
            covered = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(corners, axis=0).T))])
            stops = np.linspace(0, covered[-1], round(covered[-1] / spacing), endpoint=False)
            found.append(np.column_stack([np.interp(stops, covered, axis) for axis in corners.T]))
    return np.vstack(found)
