"""The room that spaces and paths take as they are drawn, with their borders."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.courses import course, is_cell, link_radii, needs_path
from runeboard_engine.appearance.settings import setting_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, Geometries, Ints
from runeboard_engine.board.parts import DEFAULT_RADIUS
from runeboard_engine.board.style import PathStyle

EDGE_MM = 7
"""What the frame takes."""
_SPOT_REACH, _CELL_REACH = 1.33, 0.12
_LINK_REACH: dict[PathStyle, float] = {"paved": 0.8, "stones": 0.7, "ribbon": 1.3, "road": 1.4}
"""All in radii: from a spot's center, from a cell's edge, and from a link's middle line."""


class Taken(NamedTuple):
    """Shapes, and all that is within the reach of each."""

    shapes: Geometries
    reach: Floats

    @classmethod
    def of(cls, shapes: Sequence[BaseGeometry], reach: float = 0) -> "Taken":
        return cls(np.array(shapes, dtype=object), np.full(len(shapes), reach))


def usual_radius(board: Board) -> float:
    return geometry.median(geometry.radii(board.spaces)) if board.spaces else DEFAULT_RADIUS


def taken_by_play(
    board: Board, within: BaseGeometry | None = None, *, cells: Sequence[bool] | None = None
) -> list[Taken]:
    """The spots, cells and links near `within`. Of the squares and hexagons, only those that `cells` flags."""
    middles, radii, style = geometry.centers(board.spaces), geometry.radii(board.spaces), setting_of(board).paths
    curves, is_round = course(board, style), ~is_cell(board)
    low, high = np.reshape((-np.inf, -np.inf, np.inf, np.inf) if within is None else within.bounds, (2, 2))

    def is_near(least: Floats, most: Floats, sizes: Floats) -> np.typing.NDArray[np.bool]:
        return np.asarray(((most + 2 * sizes[:, None] > low) & (least - 2 * sizes[:, None] < high)).all(axis=1))

    near, widths = is_near(middles, middles, radii), link_radii(board)
    spots, sided = near & is_round, near & ~is_round & (True if cells is None else np.array(cells, dtype=bool))
    links = is_near(curves.min(axis=1), curves.max(axis=1), widths) & needs_path(board)
    return [
        Taken(np.asarray(shapely.points(middles[spots])), radii[spots] * _SPOT_REACH),
        Taken(geometry.outlines(list(compress(board.spaces, sided))), radii[sided] * _CELL_REACH),
        Taken(np.asarray(shapely.linestrings(curves[links])), widths[links] * _LINK_REACH[style]),
    ]


def touches(shapes: Geometries, taken: Sequence[Taken]) -> Ints:
    """For each shape, how many of the things it touches."""
    tree, counts = shapely.STRtree(shapes), np.zeros(len(shapes), dtype=np.int64)
    for each in taken:
        if len(each.shapes):
            counts += np.bincount(tree.query(each.shapes, "dwithin", each.reach)[1], minlength=len(shapes))
    return counts


def clearance(points: Floats, taken: Sequence[Taken]) -> Floats:
    """The radius of the free circle about each point."""
    room, places = np.full(len(points), np.inf), shapely.points(points)
    for each in taken:
        if len(each.shapes):
            tree = shapely.STRtree(each.shapes)
            (_, nearest), apart = tree.query_nearest(places, return_distance=True, all_matches=False)
            room = np.minimum(room, apart - each.reach[nearest])
    return room
