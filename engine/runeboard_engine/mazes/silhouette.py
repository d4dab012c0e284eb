"""The cells that fill an outline, as one piece."""

from collections import deque
from typing import NamedTuple

import numpy as np
import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.lattice import Cell, Lattice
from runeboard_engine.board.sides import touching
from runeboard_engine.common.caching import by_identity
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import tr

_VERGE_RADII = 2.1
"""Cells so near the outline touch one another all along it, on each grid."""


class Silhouette(NamedTuple):
    """An outline about the origin, whose longer side is 1."""

    shape: BaseGeometry
    ends: Floats | None
    """Near where the way begins and ends: the outline's two points, if it is a collection with such."""

    @property
    def extent(self) -> Floats:
        return np.asarray(np.ptp(np.reshape(self.shape.bounds, (2, 2)), axis=0))

    @property
    def thickness(self) -> float:
        """Of its strokes, on average."""
        return float(2 * self.shape.area / self.shape.length)

    @property
    def least_side(self) -> float:
        """In cells along its longer side, for its bays and tips to show: a disc needs few, and an elephant many."""
        return float(min(11 + 45 * (self.shape.length / self.shape.convex_hull.length - 1), 30))


def pieces_of(shape: BaseGeometry) -> list[shapely.Polygon]:
    """The largest first."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return sorted((each for each in parts if isinstance(each, shapely.Polygon) and each.area), key=lambda it: -it.area)


@by_identity(8)
def silhouette_of(outline: BaseGeometry) -> Silhouette:
    is_finite = np.isfinite(shapely.get_coordinates(outline)).all()
    shape = shapely.union_all(pieces_of(shapely.make_valid(outline)) if is_finite else [])
    if shape.is_empty:
        raise BoardError(tr("The outline is empty. A maze needs a shape with an inside."))
    low, high = np.reshape(shape.bounds, (2, 2))

    def normal(points: Floats) -> Floats:
        return np.asarray((points - (low + high) / 2) / (high - low).max())

    points = [each for each in shapely.get_parts(outline) if isinstance(each, shapely.Point)]
    ends = normal(shapely.get_coordinates(points)) if len(points) == 2 else None
    return Silhouette(shapely.transform(shape, normal), ends)


def cells_filling(lattice: Lattice, shape: BaseGeometry) -> list[Cell]:
    """Those whose centers lie in the shape, and where it is thinner than a cell, as few more as join them up."""
    near = lattice.cells_in(shape.buffer(_VERGE_RADII * lattice.radius, quad_segs=4))
    shapely.prepare(shape)
    centers = lattice.centers(near)
    around: list[list[int]] = [[] for _ in near]
    for one, other in touching(lattice.spaces(near, map(str, range(len(near))))).tolist():
        around[one].append(other)
        around[other].append(one)
    is_inside = shapely.intersects_xy(shape, centers)
    astray = np.zeros(len(near))
    astray[~is_inside] = shapely.distance(shapely.points(centers[~is_inside]), shape) / lattice.radius
    return [near[at] for at in _joined(around, is_inside.tolist(), astray.tolist())]


def _joined(around: list[list[int]], is_inside: list[bool], astray: list[float]) -> list[int]:
    """Each piece spreads over the cells outside, and the cheapest meetings make a tree of the pieces."""
    piece, came_from, cost = [-1] * len(around), [-1] * len(around), [0.0] * len(around)
    for first in range(len(around)):
        waiting = [first] if is_inside[first] and piece[first] < 0 else []
        while waiting:
            piece[at := waiting.pop()] = first
            waiting += [each for each in around[at] if is_inside[each] and piece[each] < 0]
    kept = {at for at, inside in enumerate(is_inside) if inside}
    edge = deque(sorted(kept))
    while edge:
        for each in around[at := edge.popleft()]:
            reached = cost[at] + 1 + astray[each]
            if not is_inside[each] and (piece[each] < 0 or reached < cost[each]):
                piece[each], came_from[each], cost[each] = piece[at], at, reached
                edge.append(each)
    pairs = ((a, b) for a, others in enumerate(around) for b in others if 0 <= piece[a] < piece[b])
    leader = {each: each for each in piece if each >= 0}

    def led_by(at: int) -> int:
        while leader[at] != at:
            leader[at] = leader[leader[at]]
            at = leader[at]
        return at

    for pair in sorted(pairs, key=lambda pair: cost[pair[0]] + cost[pair[1]]):
        one, other = (led_by(piece[at]) for at in pair)
        if one != other:
            leader[one] = other
            for at in pair:
                while at not in kept:
                    kept.add(at)
                    at = came_from[at]
    if (count := len(set(map(led_by, leader)))) > 1:
        raise BoardError(
            tr("The outline is in {count} separate pieces, and a maze must be one. Join them up.", count=count)
        )
    return sorted(kept)


def scaled(shape: BaseGeometry, scale: float) -> BaseGeometry:
    """A hair smaller, so that cells on its very edge fall outside on every side alike."""
    scale *= 0.9999
    return shapely.affinity.scale(shape, scale, scale, origin=(0, 0))
