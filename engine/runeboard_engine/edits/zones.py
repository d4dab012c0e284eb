"""The outline of a zone that is drawn in one drag."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import Point
from runeboard_engine.board.polygons import Corners, valid_polygon

_CORNERS, _MOST_CORNERS = 24, 40
_LEAST_MM = 12
_SLIMMEST = 0.45
"""Of its length: a drag along a path means the water about that stretch."""
_CLOSED = 0.4
"""A trail is a loop if its ends are nearer each other than this share of its length."""


def outline_of(board: Board, trail: Sequence[Point]) -> Corners:
    """A loop gives its own outline, and any other drag a pool in the box between its ends. It stays on the board."""
    points = _loop(trail)
    points = _pool(trail[0], trail[-1]) if points is None else points
    inside = np.clip(points, 0, (board.width, board.height)).round(1)
    return tuple(dict.fromkeys((x, y) for x, y in inside.tolist()))


def _pool(one: Point, other: Point) -> Floats:
    size = np.abs(np.subtract(one, other))
    size = np.maximum(size, max(_SLIMMEST * size.max(), _LEAST_MM))
    turns = np.arange(_CORNERS) * math.tau / _CORNERS
    # A perfect oval looks like a sticker, so the shore sways a little.
    sway = 1 + 0.045 * np.sin(3 * turns + 1) + 0.025 * np.sin(5 * turns)
    ring = np.column_stack([np.cos(turns), np.sin(turns)]) * sway[:, None]
    return np.asarray(np.add(one, other) / 2 + ring * size / 2)


def _loop(trail: Sequence[Point]) -> Floats | None:
    if len(set(trail)) < 4 or math.dist(trail[0], trail[-1]) > _CLOSED * shapely.LineString(trail).length:
        return None
    sparse = shapely.LineString(trail).simplify(0.5)
    whole = valid_polygon(tuple(sparse.coords)) if len(sparse.coords) > 3 else sparse.convex_hull
    # An overshoot leaves a sliver, and a shaky hand dents.
    soft = whole.area**0.5 / 12
    area = max(shapely.get_parts(whole.buffer(soft).buffer(-2 * soft).buffer(soft)), key=shapely.area, default=None)
    if area is None or area.area < _LEAST_MM**2 / 2:
        return None
    shore, tolerance = area.exterior, 0.3
    while len((plain := shore.simplify(tolerance)).coords) > _MOST_CORNERS:
        tolerance *= 1.5
    return np.array(plain.coords[:-1])
