"""What shows whose a start or a lane is, beside the spaces themselves: their paths, yards, and a rival's dots."""

import math
from collections import defaultdict

import numpy as np

from runeboard_engine.appearance.courses import course, link_radii, needs_path
from runeboard_engine.appearance.looks import sides_shown
from runeboard_engine.appearance.yards import Yard, yards_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.style import PathStyle
from runeboard_engine.games.table import graph_of
from runeboard_engine.games.wording.rival_ways import dots_of
from runeboard_engine.words.sides import Side, side_of
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.outlines import circle, joined, rectangle
from runeboard_exporters.drawing.shapes import Item, Lines, Shape
from runeboard_exporters.drawing.themes import DARK, RIVAL, WHITE, Theme, mixed

_BAND = 0.8
"""Its width, in radii of its spaces."""
_MOST_DOTS = 8


def bands(board: Board, whole: Board, theme: Theme, style: PathStyle | None) -> list[Item]:
    """Along each link that only one side can take. A ribbon's segments have those inks already."""
    if style == "ribbon" or not (sides := sides_shown(board, whole)):
        return []
    alike: dict[tuple[str, float], list[int]] = defaultdict(list)
    for at, (link, radius) in enumerate(zip(board.links, link_radii(board).round(1).tolist(), strict=True)):
        ends = [board.space(link.source), board.space(link.target)]
        # Others may walk over a start that is not owned, so only the way out of it is its own.
        own = {sides.get(each.id) for each in ends if each.owner or (each is ends[0] and link.one_way)} - {None}
        if len(own) == 1 and (side := own.pop()) and needs_path(board)[at]:
            alike[theme.of_side(side), radius].append(at)
    curves, share = course(board, style), _BAND / 3 if theme.saves_ink else _BAND
    return [Lines(curves[links], ink, radius * share) for (ink, radius), links in alike.items()]


def dots(board: Board, whole: Board, style: PathStyle | None) -> list[Item]:
    """At the edge of each space where a rival may have to choose, across the way that they stand for."""
    if not (whole.rivals and board.links):
        return []
    graph, points = graph_of(whole), list[tuple[float, float, float]]()
    counts = {graph.names(step): count for step, count in dots_of(graph).items()}
    for link, curve in zip(board.links, course(board, style), strict=True):
        for ids, way in (((link.source, link.target), curve), ((link.target, link.source), curve[::-1])):
            if count := counts.get(ids):
                r = board.space(ids[0]).radius
                out = way[min(int((np.hypot(*(way - way[0]).T) < r).sum()), len(way) - 1)] - way[0]
                middle = math.atan2(out[1], out[0])
                turns = middle + (np.arange(min(count, _MOST_DOTS)) - (min(count, _MOST_DOTS) - 1) / 2) * 0.3
                points += [(way[0][0] + r * 0.93 * math.cos(t), way[0][1] + r * 0.93 * math.sin(t), r) for t in turns]
    if not points:
        return []
    rings, middles = (joined(circle(r * share, x, y) for x, y, r in points) for share in (0.15, 0.105))
    return [Shape(rings, WHITE), Shape(middles, RIVAL)]


def _yards(board: Board, whole: Board) -> list[tuple[Yard, Side]]:
    yards = yards_of(whole)
    starts = (space for space in board.spaces if space.id in yards) if yards else ()
    return [(yards[start.id], side_of(whole, start) or Side()) for start in starts]


def _ink(side: Side, theme: Theme) -> str:
    return theme.ink(side.color) if side.color else mixed(theme.border, WHITE, 0.25)


def plates(board: Board, whole: Board, theme: Theme) -> list[Item]:
    """The ground of each yard, with a neck that runs under its start."""
    items: list[Item] = []
    for yard, side in _yards(board, whole):
        if yard.box:
            start, ink, r = whole.space(yard.start), _ink(side, theme), yard.radius
            near = np.clip((start.x, start.y), np.add(yard.box[:2], r), np.subtract(yard.box[2:], r))
            neck, plate = np.array([[(start.x, start.y), near]]), rectangle(yard.box, r * 1.2)
            fill, edge = (WHITE, ink) if theme.saves_ink else (ink, mixed(ink, DARK, 0.6))
            items += [Lines(neck, edge, r * 1.5), Shape(plate, fill, edge, r * 0.12), Lines(neck, fill, r * 1.26)]
    return items


def places(board: Board, whole: Board, theme: Theme) -> list[Item]:
    items: list[Item] = []
    for yard, side in _yards(board, whole):
        ink, r = _ink(side, theme), yard.radius
        rings = joined(circle(r * 0.96, x, y) for x, y in yard.places)
        items.append(
            Shape(rings, WHITE if theme.saves_ink else mixed(ink, WHITE, 0.8), mixed(ink, DARK, 0.45), r * 0.07)
        )
        if side.color:
            items += [symbols.cue(side.color, mixed(ink, DARK, 0.25), r * 0.42, x, y) for x, y in yard.places]
    return items
