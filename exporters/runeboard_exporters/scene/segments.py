"""A ribbon, cut into one segment for each space."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.courses import flowing_curves, link_radii
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats

_HALF = geometry.CURVE_POINTS // 2
_MOST_RIVALS = 12
"""More spaces than this in one place are a heap, which no cutting makes clear."""


def _sides(points: Floats, heading: Floats, reach: Floats) -> Floats:
    """The corners to the left and to the right of each point, in the shape (point, side, xy)."""
    across = heading[:, ::-1] * (-1, 1) / np.maximum(np.hypot(*heading.T), 1e-9)[:, None] * reach[:, None]
    return np.stack([points - across, points + across], axis=1)


def _stretches(board: Board) -> list[BaseGeometry]:
    """Each space with the halves of its links. Two halves meet along one line across their link."""
    curves, radii = flowing_curves(board), link_radii(board)
    headings = np.gradient(curves, axis=1) if len(curves) else curves
    rungs = [_sides(curves[:, at], headings[:, at], radii) for at in range(geometry.CURVE_POINTS)]
    parts: list[list[BaseGeometry]] = [[outline] for outline in geometry.outlines(board.spaces)]
    for at in range(geometry.CURVE_POINTS - 1 if len(curves) else 0):
        quads = np.asarray(shapely.convex_hull(shapely.multipoints(np.hstack([rungs[at], rungs[at + 1]]))))
        for space, quad in zip(geometry.link_ends(board)[:, int(at >= _HALF)].tolist(), quads, strict=True):
            parts[space] += [quad] if quad.area else []
    return [shapely.union_all(each) for each in parts]


def _nearer(one: Floats, other: Floats, reach: float) -> BaseGeometry:
    """All within reach that is nearer to the other point than to the one."""
    onward = (other - one) / np.hypot(*(other - one)) * reach
    across = onward[::-1] * (-1, 1)
    return shapely.Polygon((one + other) / 2 + np.array([across, across + onward, onward - across, -across]))


def segments(board: Board) -> list[BaseGeometry]:
    """In the order of the spaces. Where two stretches overlap, as inside a bend, the nearer space has it."""
    stretches, middles = _stretches(board), geometry.centers(board.spaces)
    tree, reach, result = shapely.STRtree(stretches), float(np.ptp(shapely.total_bounds(stretches))) * 2, []
    for index, shape in enumerate(stretches):
        for other in tree.query(shape, "overlaps")[:_MOST_RIVALS].tolist():
            if (middles[index] != middles[other]).any():
                shape = shape.difference(stretches[other].intersection(_nearer(middles[index], middles[other], reach)))
        result.append(shape.simplify(0.02, preserve_topology=False))
    return result
