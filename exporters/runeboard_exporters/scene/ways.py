"""Links: the style that they get, their plain look, their bridges and their arrows."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.appearance.courses import SQUARE, course, is_cell, link_radii, needs_path, shapes_of
from runeboard_engine.appearance.settings import setting_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.style import PathStyle
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.table import game_of
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.pictures.recent import Recent
from runeboard_exporters.drawing.shapes import Figure, Item, Lines, Shape, Stamps
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, lightness

PATH_SHARE = 0.6
"""Half a path's width, as a share of its spots' radius."""
_VERGE_SHARE = 0.17
MOST_SPOTS_WITH_SCENERY = 500
"""A square or a hexagon counts as half a spot. Past this, shores and pebbled borders would slow every edit."""
_CLEAR_CONTRAST = 0.15
_roads = Recent[BaseGeometry](3, lambda _: 1)
"""Most edits move no space."""


class Ways(NamedTuple):
    """How a board shows what leads where, from the lowest to the highest."""

    road: BaseGeometry | None
    """The ground that they cover, for the shores around it."""
    floor: list[Item]
    paths: list[Item]
    walls: list[Item]
    marks: list[Item]


@by_identity(2)
def has_scenery(board: Board) -> bool:
    """Not if there are too many spaces, or if the links are too tangled to be worth merging."""
    if not board.spaces or len(board.spaces) - is_cell(board).sum() / 2 > MOST_SPOTS_WITH_SCENERY:
        return False
    lines, radii = geometry.link_lines(board)[needs_path(board)], geometry.radii(board.spaces)
    return bool(len(lines) <= 3 * len(radii) and shapely.length(lines).sum() <= 12 * radii.sum() + 3000)


def style_of(board: Board) -> PathStyle | None:
    """None stands for plain lines, which a maze, a grid and a board without scenery have."""
    is_styled = not is_maze(board) and has_scenery(board) and is_cell(board).mean() <= 0.5
    return setting_of(board).paths if is_styled else None


def in_a_few_sizes(radii: Floats) -> Floats:
    """Lines of one width are one item."""
    return np.asarray(9 * 1.25 ** np.floor(np.log(radii / 9) / np.log(1.25) + 0.5))


def road(board: Board) -> BaseGeometry:
    """The ground that the paths and the spaces cover. It is shared, so nobody may prepare it for tests."""
    spaces = geometry.centers(board.spaces), geometry.radii(board.spaces), shapes_of(board.spaces)
    links = geometry.link_ends(board), shapely.get_coordinates(geometry.link_lines(board))
    turns = geometry.angles(board.spaces), geometry.half_sizes(board.spaces)
    return _roads.get(tuple(each.tobytes() for each in (*spaces, *turns, *links)), lambda: _road(board))


def _road(board: Board) -> BaseGeometry:
    drawn, radii = needs_path(board), geometry.radii(board.spaces)
    lines = geometry.link_lines(board)[drawn]
    cells = is_cell(board)
    strips = shapely.buffer(lines, link_radii(board)[drawn] * PATH_SHARE, quad_segs=2, cap_style="flat")
    discs = shapely.buffer(
        shapely.points(geometry.centers(board.spaces)[~cells]), radii[~cells] * (1 + _VERGE_SHARE), quad_segs=8
    )
    tiles = geometry.outlines([space for space in board.spaces if space.shape != "circle"], 0.4)
    return shapely.union_all([*strips, *discs, *tiles])


def plain_paths(board: Board, theme: Theme) -> list[Item]:
    curves, drawn = geometry.link_curves(board), needs_path(board)
    bent = np.array([link.bend != 0 for link in board.links], dtype=bool)
    widths = 2 * PATH_SHARE * in_a_few_sizes(link_radii(board))
    stands_out = abs(lightness(theme.path) - lightness(theme.ground)) > _CLEAR_CONTRAST and not board.pictures
    groups = [
        (points, float(width))
        for width in sorted({*widths[drawn].tolist()})
        for points in (curves[drawn & ~bent & (widths == width)][:, [0, -1]], curves[drawn & bent & (widths == width)])
        if len(points)
    ]
    return [
        *(Lines(points, theme.border, width * 1.1, is_edging=stands_out) for points, width in groups),
        *(Lines(points, theme.path, width * 0.92) for points, width in groups),
    ]


def bridges(board: Board, theme: Theme) -> list[Item]:
    """Over the corners of linked squares that meet only there, where the squares around would hide a path."""
    if not is_cell(board).any():
        return []
    ends = geometry.link_ends(board)
    middles, radii = geometry.centers(board.spaces)[ends], geometry.radii(board.spaces)[ends]
    steps = (middles[:, 1] - middles[:, 0]) / radii.sum(axis=1, keepdims=True)
    turns = geometry.angles(board.spaces)[ends[:, 0]]
    unturned = geometry.turned(steps, -turns)
    chosen = (shapes_of(board.spaces)[ends] == SQUARE).all(axis=1) & (abs(abs(unturned) - 1.1) < 0.2).all(axis=1)
    corners, sizes = middles[:, 0] + steps * radii[:, :1], in_a_few_sizes(radii.min(axis=1))
    planks = corners[:, None] + geometry.turned(np.sign(unturned), turns)[:, None] * sizes[:, None, None] * [
        [-0.36],
        [0.36],
    ]
    return [
        Lines(planks[chosen & (sizes == size)], ink, size * share)
        for ink, share in ((theme.strong, 0.46), (theme.blank, 0.33))
        for size in sorted({*sizes[chosen].tolist()})
    ]


def arrows(board: Board, style: PathStyle | None) -> list[Item]:
    one_way = np.array([link.one_way for link in board.links], dtype=bool)
    if not one_way.any() or not game_of(board).follows_arrows:
        return []
    curves, sizes = course(board, style)[one_way], link_radii(board)[one_way]
    dx, dy = (curves[:, -1] - curves[:, 0]).T
    looks = np.column_stack([np.round(np.degrees(np.arctan2(dy, dx)) / 5) * 5, np.maximum(np.round(sizes), 1)])
    distinct, which = np.unique(looks, axis=0, return_inverse=True)
    middles = curves[:, geometry.CURVE_POINTS // 2]
    return [Stamps(_chevron(*look), middles[which.ravel() == index]) for index, look in enumerate(distinct.tolist())]


@lru_cache(512)
def _chevron(angle: float, radius: float) -> Figure:
    outline = symbols.CHEVRON.placed(scale=min(radius, 9 + radius / 20) * 0.22, angle=angle)
    width = min(radius, 9 + radius / 20) * 0.08
    return Figure([Shape(outline, None, WHITE, width * 2.2), Shape(outline, None, DARK, width)])
