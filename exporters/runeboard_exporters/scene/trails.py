"""The dotted trail from a goto to its target. It bows as far as it must to be seen beside the path."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.appearance.footprints import footprints
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import Space
from runeboard_engine.common.caching import by_identity
from runeboard_exporters.drawing.outlines import circle, points_along, polygon
from runeboard_exporters.drawing.shapes import Figure, Shape, Stamps
from runeboard_exporters.drawing.themes import DARK, WHITE
from runeboard_exporters.scene.jumps import trailed

_ARROWHEAD = Figure([Shape(polygon([(0, 0), (-5, 2.4), (-3.8, 0), (-5, -2.4)]), DARK, WHITE, 0.45)])
_BOLDEST, _PLAIN_RADIUS_MM = 1.6, 5.5
"""Dots grow with the spaces that they join, so that they show over water and scenery."""
_MAZE_RADIUS_MM = 6.5
_MOST_DOTS = 100
_BOWS = np.array([bow * side for bow in (0.12, 0.22, 0.35, 0.5, 0.7, 0.95) for side in (1, -1)])
_ALONG = np.linspace(0, 1, 25)[:, None]
_MOST_TESTS = 4_000_000
"""Of a point against a space. Past this, trails take the first bow."""
_SHORTEST_MM = 9
"""An arrowhead and a dot."""


def _curves(board: Board, goto: Space, target: Space) -> Floats:
    """One for each bow, first toward the middle of the board, in the shape (bow, point, xy)."""
    start, chord = np.array([goto.x, goto.y]), np.array([target.x - goto.x, target.y - goto.y])
    side = geometry.bend_through((goto.x, goto.y), (target.x, target.y), (board.width / 2, board.height / 2))
    bulge = chord[::-1] * (-1, 1) * 4 * _ALONG * (1 - _ALONG) * math.copysign(1, side)
    return np.asarray(start + chord * _ALONG + bulge * _BOWS[:, None, None])


def _clearest(board: Board, curves: Floats, goto: Space, target: Space, words: BaseGeometry) -> Floats:
    """Texts and legends, whose room is `words`, are drawn over a trail."""
    steps = np.linalg.norm(np.diff(curves, axis=1), axis=2)
    points = (curves[:, 1:] + curves[:, :-1]) / 2
    spots = [space for space in board.spaces if space.shape == "circle" and space.id not in (goto.id, target.id)]

    def is_on(spaces: Sequence[Space]) -> np.typing.NDArray[np.bool]:
        apart = np.linalg.norm(points[:, :, None] - geometry.centers(spaces), axis=3)
        return np.asarray((apart < geometry.radii(spaces) * 1.2).any(axis=2))

    shows = ~is_on([goto, target])
    is_off = ((points < 5) | (points > (board.width - 5, board.height - 5))).any(axis=2)
    is_hidden = shapely.intersects_xy(words, points[..., 0], points[..., 1])
    costs = (steps * shows * (is_on(spots) + 3 * (is_off | is_hidden) + 0.25)).sum(axis=1) + 4 * abs(_BOWS)
    costs += 10 * np.maximum(0, _SHORTEST_MM - (steps * shows).sum(axis=1))
    return np.asarray(curves[costs.argmin()])


@by_identity(2)
def trails(board: Board) -> list[Stamps]:
    """All the dots, and then each arrowhead."""
    jumps, dots, heads = trailed(board), [np.empty((0, 2))], []
    if not jumps:
        return []
    words = shapely.union_all([room for _, room in footprints(board)])
    may_search = len(jumps) * len(board.spaces) * len(_BOWS) * len(_ALONG) <= _MOST_TESTS
    # In a maze they must not hide a wall, or seem to be one.
    fine = round(min(min(goto.radius for goto, _ in jumps) / _MAZE_RADIUS_MM, 1), 2) if is_maze(board) else 1
    for goto, target in jumps:
        curves = _curves(board, goto, target)
        line = shapely.LineString(_clearest(board, curves, goto, target, words) if may_search else curves[0])
        short = target.radius * (0.2 if is_maze(board) else 1.25)
        reach = max(0.1, line.length - short)
        tip, before = line.interpolate(reach), line.interpolate(max(0, reach - 4))
        along = points_along(line, 3.6 * fine, _MOST_DOTS)
        is_clear = np.hypot(*(along - (target.x, target.y)).T) > short + 4 * fine
        dots.append(along[is_clear & (np.hypot(*(along - (goto.x, goto.y)).T) > goto.radius)])
        heads.append(
            _arrowhead(round(math.degrees(math.atan2(tip.y - before.y, tip.x - before.x))), fine).at(tip.x, tip.y)
        )
    size = min(max(min(goto.radius for goto, _ in jumps) / _PLAIN_RADIUS_MM, 1), _BOLDEST)
    return [Stamps(_dot(round(size, 1) * fine), np.vstack(dots)), *heads]


@lru_cache(8)
def _dot(size: float) -> Figure:
    return Figure([Shape(circle(0.75 * size), DARK, WHITE, 0.4 * size)])


@lru_cache(361)
def _arrowhead(angle: int, size: float) -> Figure:
    return _ARROWHEAD.placed(scale=size, angle=angle)
