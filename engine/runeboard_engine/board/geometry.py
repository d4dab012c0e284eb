"""The shapes of spaces, links and zones."""

import math
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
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
    "triangle": _ring(3, 2, -math.pi / 2),
    "sector": _ring(48, 0.85, 0),
}
"""The corners of each shape at radius 1, clockwise and unturned. For a sector, a disc that fits into any."""
_NARROWEST_SECTOR = 1.7
"""In radii. It decides the cells in each ring, so stored boards depend on it."""
_ARC_DEGREES = 7.5


@cache
def cells_in_ring(ring: int) -> int:
    """Of a circular grid. The count doubles as soon as half a cell is wide enough."""
    if ring < 2:
        return 6 if ring else 1
    inner = cells_in_ring(ring - 1)
    return 2 * inner if math.tau * ring / inner >= _NARROWEST_SECTOR else inner


def around_hub(ring: int, reach: float, degrees: Floats) -> Floats:
    """Points at `reach` from the hub of an unturned sector of radius 1, as seen from the sector's center."""
    angles = np.radians(degrees)
    return np.column_stack([reach * np.sin(angles), 2 * ring - reach * np.cos(angles)])


@cache
def unit_outline(shape: SpaceShape, ring: int) -> Floats:
    if shape != "sector" or not ring:
        return OUTLINES["circle" if shape == "sector" else shape]
    span = 360 / cells_in_ring(ring)
    degrees = np.linspace(-span / 2, span / 2, 2 * math.ceil(span / 2 / _ARC_DEGREES) + 1)
    return np.vstack([around_hub(ring, 2 * ring + 1, degrees), around_hub(ring, 2 * ring - 1, degrees[::-1])])


def turned(points: Floats, degrees: Floats | float) -> Floats:
    """Clockwise about the origin. The last axis is x and y, and `degrees` is broadcast over the others."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    x, y = points[..., 0], points[..., 1]
    return np.stack([x * cos - y * sin, x * sin + y * cos], axis=-1)


def corners(space: Space) -> Floats:
    """Of its outline, clockwise, as seen from its center."""
    return turned(unit_outline(space.shape, space.ring), space.angle) * space.radius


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


def median(values: Floats | Sequence[float]) -> float:
    """numpy's own, like its `unique`, first loads the masked arrays, and the first window would wait for that."""
    ordered = np.sort(values) if len(values) else np.array([np.nan])
    return float(ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2


@by_identity(6)
def radii(spaces: Sequence[Space]) -> Floats:
    return np.array([space.radius for space in spaces], dtype=float)


@by_identity(6)
def shapes(spaces: Sequence[Space]) -> NDArray[np.object_]:
    return np.array([space.shape for space in spaces], dtype=object)


@by_identity(6)
def angles(spaces: Sequence[Space]) -> Floats:
    return np.array([space.angle for space in spaces], dtype=float)


@by_identity(6)
def forms(spaces: Sequence[Space]) -> dict[tuple[SpaceShape, int], Ints]:
    """The places of the spaces that have each shape, and of sectors each ring."""
    places: dict[tuple[SpaceShape, int], list[int]] = {}
    for place, space in enumerate(spaces):
        places.setdefault((space.shape, space.ring if space.shape == "sector" else 0), []).append(place)
    return {form: np.array(each, dtype=np.int64) for form, each in places.items()}


def half_sizes(spaces: Sequence[Space]) -> Floats:
    """How far each space reaches from its center: to the left or right, and up or down."""
    result = np.ones((len(spaces), 2))
    for form, chosen in forms(spaces).items():
        if form[0] != "circle":
            result[chosen] = np.abs(turned(unit_outline(*form), angles(spaces)[chosen, None])).max(axis=1).round(12)
    return result * radii(spaces)[:, None]


def outlines(spaces: Sequence[Space], grow: float = 0) -> Geometries:
    """A polygon for each space, with its edge moved outward by `grow`."""
    result = np.empty(len(spaces), dtype=object)
    for (shape, ring), chosen in forms(spaces).items():
        # A ring's sectors differ from each other only in their angle, but a larger one is of another ring.
        sizes = radii(spaces)[chosen] if ring else np.maximum(radii(spaces)[chosen] + grow, 0.01)
        unit = unit_outline(shape, ring)
        if shape != "circle":
            unit = turned(unit, angles(spaces)[chosen, None])
        result[chosen] = shapely.polygons(centers(spaces)[chosen, None] + unit * sizes[:, None, None])
        if ring and grow:
            result[chosen] = shapely.buffer(result[chosen], grow, join_style="mitre")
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
