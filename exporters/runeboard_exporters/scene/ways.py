"""Links: their course, their arrows, and the walls between cells that touch but are not linked."""

from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.table import game_of
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.shapes import Figure, Item, Lines, Shape, Stamps
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme

PATH_SHARE = 0.6
"""Half a path's width, as a share of its spots' radius."""
_VERGE_SHARE = 0.17
_TOUCHING_MM = 0.6
_MOST_WALL_PAIRS = 400_000


@by_identity(4)
def _is_cell(board: Board) -> np.typing.NDArray[np.bool]:
    return np.array([space.shape != "circle" for space in board.spaces], dtype=bool)


@by_identity(4)
def needs_path(board: Board) -> np.typing.NDArray[np.bool]:
    """For each link, whether it must be drawn. That two cells touch says enough."""
    ends = geometry.link_ends(board)
    middles, radii = geometry.centers(board.spaces)[ends], geometry.radii(board.spaces)[ends]
    gaps = np.linalg.norm(middles[:, 0] - middles[:, 1], axis=1) - radii.sum(axis=1)
    return np.asarray((gaps > _TOUCHING_MM) | ~_is_cell(board)[ends].all(axis=1))


def link_radii(board: Board) -> Floats:
    return np.asarray(geometry.radii(board.spaces)[geometry.link_ends(board)].min(axis=1))


@by_identity(2)
def flowing_curves(board: Board) -> Floats:
    """The links' curves, rounded where a path runs on through a spot, in the shape (link, point, xy)."""
    curves, ends = geometry.link_curves(board), geometry.link_ends(board)
    chords = curves[:, -1] - curves[:, 0]
    lengths = np.maximum(np.hypot(*chords.T), 1e-9)[:, None]
    outward = np.stack([chords, -chords], axis=1) / lengths[:, None]
    sums = np.zeros((len(board.spaces), 2))
    np.add.at(sums, ends, outward)
    # At a spot with two links, the path runs halfway between them, unless it turns sharply.
    onward = 2 * outward - sums[ends]
    spread = np.linalg.norm(onward, axis=2, keepdims=True)
    flows = (np.bincount(ends.ravel(), minlength=len(board.spaces))[ends, None] == 2) & (spread > 1.4)
    flows &= (
        np.array([link.bend == 0 for link in board.links], dtype=bool).reshape(-1, 1, 1) & ~_is_cell(board)[ends, None]
    )
    turn = np.where(flows, onward / np.maximum(spread, 1e-9) - outward, 0)
    turn *= np.minimum(lengths, 4 * link_radii(board)[:, None])[:, None]
    along = np.linspace(0, 1, geometry.CURVE_POINTS)[None, :, None]
    return np.asarray(curves + along * (1 - along) * (turn[:, :1] * (1 - along) + turn[:, 1:] * along))


def road(board: Board) -> BaseGeometry | None:
    """The ground that the paths and the spaces cover, or None if the links are too tangled to be worth merging."""
    drawn, radii = needs_path(board), geometry.radii(board.spaces)
    lines = geometry.link_lines(board)[drawn]
    if len(lines) > 3 * len(radii) or shapely.length(lines).sum() > 12 * radii.sum() + 3000:
        return None
    cells = _is_cell(board)
    strips = shapely.buffer(lines, link_radii(board)[drawn] * PATH_SHARE, quad_segs=2, cap_style="flat")
    discs = shapely.buffer(
        shapely.points(geometry.centers(board.spaces)[~cells]), radii[~cells] * (1 + _VERGE_SHARE), quad_segs=8
    )
    tiles = geometry.outlines([space for space in board.spaces if space.shape != "circle"], 0.4)
    return shapely.union_all([*strips, *discs, *tiles])


def plain_paths(board: Board, theme: Theme) -> list[Item]:
    curves, drawn = geometry.link_curves(board), needs_path(board)
    bent = np.array([link.bend != 0 for link in board.links], dtype=bool)
    # A few widths are enough, and each is one item.
    widths = 2 * PATH_SHARE * 1.25 ** np.floor(np.log(link_radii(board) / 9) / np.log(1.25) + 0.5) * 9
    groups = [
        (points, float(width))
        for width in np.unique(widths[drawn])
        for points in (curves[drawn & ~bent & (widths == width)][:, [0, -1]], curves[drawn & bent & (widths == width)])
        if len(points)
    ]
    return [
        *(Lines(points, theme.border, width * 1.1, is_edging=not theme.saves_ink) for points, width in groups),
        *(Lines(points, theme.path, width * 0.92) for points, width in groups),
    ]


def walls(board: Board, theme: Theme) -> list[Item]:
    cells = np.flatnonzero(_is_cell(board))
    middles, radii = geometry.centers(board.spaces), geometry.radii(board.spaces)
    # Cells in a heap would have a pair for every two of them; one at each place will do.
    cells = cells[np.unique(np.round(middles[cells] / radii[cells, None]), axis=0, return_index=True)[1]]
    if not len(cells):
        return []
    points = np.asarray(shapely.points(middles[cells]))
    ones, others = cells[
        shapely.STRtree(points).query(points, "dwithin", 2 * radii[cells] + _TOUCHING_MM)[:, :_MOST_WALL_PAIRS]
    ]
    ends = geometry.link_ends(board)
    linked = np.isin(ones * len(radii) + others, ends.min(axis=1) * len(radii) + ends.max(axis=1))
    apart = np.linalg.norm(middles[others] - middles[ones], axis=1)
    walled = (ones < others) & ~linked & (abs(apart - radii[ones] - radii[others]) <= _TOUCHING_MM)
    ones, others = ones[walled], others[walled]
    if not len(ones):
        return []
    is_square = np.array([board.spaces[one].shape == "square" for one in ones.tolist()])
    across = (middles[others] - middles[ones])[:, ::-1] * (-0.5, 0.5) * np.where(is_square, 1, 3**-0.5)[:, None]
    between = (middles[ones] + middles[others]) / 2
    return [
        Lines(
            np.stack([between - across, between + across], axis=1),
            DARK if theme.saves_ink else theme.frame,
            float(radii[ones].min()) * 0.13,
        )
    ]


def arrows(board: Board, is_flowing: bool) -> list[Item]:
    one_way = np.array([link.one_way for link in board.links], dtype=bool)
    if not one_way.any() or not game_of(board).follows_arrows:
        return []
    curves, sizes = (flowing_curves if is_flowing else geometry.link_curves)(board)[one_way], link_radii(board)[one_way]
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
