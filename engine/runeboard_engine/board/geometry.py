"""The shapes of spaces, links and zones."""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import Literal

import numpy as np
import shapely
from numpy.typing import NDArray

from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Link, Space, SpaceShape, Zone
from runeboard_engine.board.polygons import are_within
from runeboard_engine.common.caching import by_identity

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Geometries = NDArray[np.object_]
CURVE_POINTS = 9


def _ring(sides: int, reach: float, turn: float) -> Floats:
    angles = turn + np.arange(sides) * math.tau / sides
    return np.column_stack([np.cos(angles) * reach, np.sin(angles) * reach])


OUTLINES: dict[SpaceShape, Floats] = {
    "circle": _ring(48, 1, 0),
    "square": _ring(4, math.sqrt(2), math.pi / 4),
    "hexagon": _ring(6, 2 / math.sqrt(3), math.pi / 6),
}
"""The corners of each shape at radius 1."""


class Hazard(IntEnum):
    """Where a space lies, as to the Kraken's zones."""

    NONE = 0
    NEAR = 1
    INSIDE = 2


HazardName = Literal["kraken", "danger"]
HAZARD_NAMES: dict[int, HazardName] = {Hazard.INSIDE: "kraken", Hazard.NEAR: "danger"}


@by_identity(6)
def centers(spaces: Sequence[Space]) -> Floats:
    return np.column_stack([[space.x for space in spaces], [space.y for space in spaces]]).astype(float)


@by_identity(6)
def median(values: Floats | Sequence[float]) -> float:
    """numpy's own, like its `unique`, first loads the masked arrays, and the first window would wait for that."""
    ordered = np.sort(values) if len(values) else np.array([np.nan])
    return float(ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2


def radii(spaces: Sequence[Space]) -> Floats:
    return np.array([space.radius for space in spaces], dtype=float)


@by_identity(6)
def shapes(spaces: Sequence[Space]) -> NDArray[np.object_]:
    return np.array([space.shape for space in spaces], dtype=object)


def half_sizes(spaces: Sequence[Space]) -> Floats:
    """Half the width and half the height of each space."""
    tall = shapes(spaces) == "hexagon"
    return np.column_stack([radii(spaces), radii(spaces) * np.where(tall, 2 / math.sqrt(3), 1)])


def outlines(spaces: Sequence[Space], grow: float = 0) -> Geometries:
    """A polygon for each space, with its edge moved outward by `grow`."""
    result = np.empty(len(spaces), dtype=object)
    sizes = np.maximum(radii(spaces) + grow, 0.01)
    for shape, corners in OUTLINES.items():
        chosen = shapes(spaces) == shape
        if chosen.any():
            result[chosen] = shapely.polygons(centers(spaces)[chosen, None] + corners * sizes[chosen, None, None])
    return result


@by_identity(4)
def link_ends(board: Board) -> Ints:
    """For each link, where its two spaces stand in `board.spaces`."""
    place = {space.id: index for index, space in enumerate(board.spaces)}
    sources = [place[link.source] for link in board.links]
    return np.array([sources, [place[link.target] for link in board.links]], dtype=np.int64).T


def curves(starts: Floats, ends: Floats, bends: Floats) -> Floats:
    """Points along bowed links, in the shape (link, point, xy). Each is a parabola."""
    along = np.linspace(0, 1, CURVE_POINTS)[None, :, None]
    chord = (ends - starts)[:, None]
    rightward = chord[..., ::-1] * (-1, 1)
    result: Floats = starts[:, None] + chord * along + rightward * bends[:, None, None] * 4 * along * (1 - along)
    return result


@by_identity(4)
def link_curves(board: Board) -> Floats:
    ends = centers(board.spaces)[link_ends(board)]
    return curves(ends[:, 0], ends[:, 1], np.array([link.bend for link in board.links], dtype=float))


def link_curve(board: Board, link: Link) -> Floats:
    spaces = spaces_by_id(board.spaces)
    source, target = spaces[link.source], spaces[link.target]
    curve: Floats = curves(np.array([[source.x, source.y]]), np.array([[target.x, target.y]]), np.array([link.bend]))[0]
    return curve


def bend_through(start: Point, end: Point, middle: Point) -> float:
    """The bend that takes a link's middle as near as it can get to a point."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    offset = (middle[1] - start[1]) * dx - (middle[0] - start[0]) * dy
    return round(max(-2.0, min(2.0, offset / (dx * dx + dy * dy or 1))), 3) + 0.0


@by_identity(2)
def link_lines(board: Board) -> Geometries:
    lines = np.asarray(shapely.linestrings(centers(board.spaces)[link_ends(board)]))
    if bent := [at for at, link in enumerate(board.links) if link.bend]:
        lines[bent] = shapely.linestrings(link_curves(board)[bent])
    return lines


def hazards(points: Floats, zones: Sequence[Zone]) -> Ints:
    """The `Hazard` at each point."""
    result = np.zeros(len(points), dtype=np.int64)
    for zone in zones:
        open_water = np.flatnonzero(result < Hazard.INSIDE)
        result[open_water[are_within(points[open_water], zone.polygon, 0)]] = Hazard.INSIDE
    for zone in zones:
        if zone.danger:
            safe = np.flatnonzero(result == Hazard.NONE)
            result[safe[are_within(points[safe], zone.polygon, zone.danger)]] = Hazard.NEAR
    return result


@by_identity(4)
def space_hazards(board: Board) -> Ints:
    """In the order of `board.spaces`."""
    return hazards(centers(board.spaces), board.zones)


def nearest_pair(ones: Sequence[Space], others: Sequence[Space]) -> tuple[Space, Space]:
    """The two spaces, one from each group, that lie nearest each other."""
    places, firsts = np.unique(centers(others), axis=0, return_index=True)
    tree = shapely.STRtree(np.asarray(shapely.points(places)))
    (near, far), apart = tree.query_nearest(shapely.points(centers(ones)), return_distance=True, all_matches=False)
    return ones[int(near[apart.argmin()])], others[int(firsts[far[apart.argmin()]])]
