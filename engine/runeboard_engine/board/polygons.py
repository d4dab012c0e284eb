"""Polygons as people draw them. Where the edge crosses itself, what it surrounds an odd number of times is inside."""

import math
from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board import limits
from runeboard_engine.board.model import Point

Corners = tuple[Point, ...]
_ROUNDING_MM = 1e-9
_MOST_WINDING = 5
_MOST_PLAIN_CORNERS = 120


@lru_cache(256)
def valid_polygon(corners: Corners) -> BaseGeometry:
    """The area to draw and to pick. A scribble has too many pieces for that, and gives its hull."""
    polygon = shapely.Polygon(corners)
    if polygon.is_valid:
        return polygon
    if _crossings(corners) > limits.CROSSINGS_DRAWN:
        return polygon.convex_hull
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.node(polygon.exterior))))
    shapely.prepare(polygon)
    inside = faces[shapely.intersects(polygon, shapely.point_on_surface(faces))]
    return shapely.MultiPolygon(inside.tolist()) if len(inside) else polygon.convex_hull


def plain_outline(corners: Corners) -> BaseGeometry:
    """The area to grow or shrink for ornaments. One with many or long spikes would take minutes, and gives its hull."""
    area = valid_polygon(corners)
    if shapely.get_num_coordinates(area) > _MOST_PLAIN_CORNERS:
        area = area.simplify(area.area**0.5 / 200)
    is_plain = shapely.get_num_coordinates(area) <= _MOST_PLAIN_CORNERS
    return area if is_plain and area.length <= _MOST_WINDING * area.convex_hull.length else area.convex_hull


def _crossings(corners: Corners) -> int:
    starts = np.array(corners)
    along, to_corner = np.roll(starts, -1, axis=0) - starts, starts - starts[:, None]
    sides = np.sign(along[:, None, 0] * to_corner[..., 1] - along[:, None, 1] * to_corner[..., 0])
    parts = sides * np.roll(sides, -1, axis=1) < 0
    return int((parts & parts.T).sum()) // 2


def _line_through(one: Point, other: Point) -> tuple[Fraction | None, Fraction]:
    (x, y), (far_x, far_y) = map(Fraction, one), map(Fraction, other)
    if x == far_x:
        return None, x
    slope = (far_y - y) / (far_x - x)
    return slope, y - slope * x


@lru_cache(256)
def _edges(corners: Corners) -> list[tuple[Point, Point]]:
    """The stretches with the inside on one hand: an edge that doubles back bounds nothing."""
    if shapely.Polygon(corners).is_valid:
        return list(pairwise((*corners, corners[0])))
    ends: dict[object, set[Point]] = defaultdict(set)
    for one, other in pairwise((*corners, corners[0])):
        if one != other:
            ends[_line_through(one, other)] ^= {one, other}
    edges = [edge for on_line in map(sorted, ends.values()) for edge in zip(on_line[::2], on_line[1::2], strict=True)]
    hull = shapely.get_coordinates(shapely.MultiPoint(corners).convex_hull).tolist()
    return edges or list(pairwise((*hull, hull[0])))


def are_within(points: NDArray[np.float64], corners: Corners, distance: float) -> NDArray[np.bool]:
    """Which points are inside, on the edge, or no further than a distance from it.

    Shapely would first cut a scribble into its thousands of pieces, and is slow for long edges among many points.
    """
    reach = distance + _ROUNDING_MM
    (left, top), (right, bottom), (x, y) = np.min(corners, axis=0) - reach, np.max(corners, axis=0) + reach, points.T
    within: NDArray[np.bool] = (x >= left) & (x <= right) & (y >= top) & (y <= bottom)
    order = np.flatnonzero(within)
    order = order[y[order].argsort(kind="stable")]
    x, y, inside, near = x[order], y[order], np.zeros(len(order), dtype=bool), np.zeros(len(order), dtype=bool)
    for edge in _edges(corners) if len(order) else ():
        (from_x, from_y), (to_x, to_y) = sorted(edge, key=lambda corner: corner[1])
        dx, dy, length = to_x - from_x, to_y - from_y, math.dist(*edge)
        first, upper, lower, last = y.searchsorted((from_y - reach, from_y, to_y, to_y + 2 * reach)).tolist()
        across, down = x[first:last] - from_x, y[first:last] - from_y
        side = across * dy - down * dx
        inside[upper:lower] ^= side[upper - first : lower - first] < 0
        if len(close := (abs(side) <= reach * length).nonzero()[0]):
            across, down = across[close], down[close]
            along = ((across * dx + down * dy) / (length**2 or 1)).clip(0, 1)
            near[first + close] |= np.hypot(across - along * dx, down - along * dy) <= reach
    within[order] = inside | near
    return within
