"""Where gotos lead: snakes and ladders in a dice race, and dotted trails otherwise."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import shapely

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import distances
from runeboard_engine.board.parts import Space, is_bare
from runeboard_engine.games.table import game_of, graph_of
from runeboard_exporters.drawing.art import line_art
from runeboard_exporters.drawing.art.climbers import SKINS, ladder, snake
from runeboard_exporters.drawing.outlines import circle, points_along, polygon
from runeboard_exporters.drawing.shapes import Figure, Item, Shape, Stamps
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme

_DOT = Figure([Shape(circle(0.75), DARK, WHITE, 0.4)])
_ARROWHEAD = Figure([Shape(polygon([(0, 0), (-5, 2.4), (-3.8, 0), (-5, -2.4)]), DARK, WHITE, 0.45)])
_MOST_DOTS = 100
_MOST_CLIMBERS = 300
"""A board with more gotos than this shows them as trails."""


def _jumps(board: Board) -> list[tuple[Space, Space]]:
    sending = game_of(board).kinds.sending
    pairs = [(space, board.space(space.target)) for space in board.spaces if space.target and space.kind in sending]
    return [(goto, target) for goto, target in pairs if (goto.x, goto.y) != (target.x, target.y)]


def _climbed(board: Board) -> list[tuple[Space, Space]]:
    kinds = game_of(board).kinds
    pairs = [(goto, target) for goto, target in _jumps(board) if kinds[goto.kind].trail == "climber" and is_bare(goto)]
    return pairs if len(pairs) <= _MOST_CLIMBERS else []


def _trailed(board: Board) -> Iterator[tuple[shapely.LineString, Space, Space]]:
    climbed = {goto.id for goto, _ in _climbed(board)}
    for goto, target in _jumps(board):
        if goto.id not in climbed:
            start, end = np.array([[goto.x, goto.y]]), np.array([[target.x, target.y]])
            # Bow toward the middle of the board, so that the trail stays on it.
            side = geometry.bend_through((goto.x, goto.y), (target.x, target.y), (board.width / 2, board.height / 2))
            yield (
                shapely.LineString(geometry.curves(start, end, np.array([math.copysign(0.12, side)]))[0]),
                goto,
                target,
            )


def trails(board: Board) -> list[Item]:
    dots, heads = [np.empty((0, 2))], []
    for line, _, target in _trailed(board):
        reach = max(0.1, line.length - target.radius * 1.25)
        tip, before = line.interpolate(reach), line.interpolate(max(0, reach - 4))
        along = points_along(line, 3.6, _MOST_DOTS)
        dots.append(along[np.hypot(*(along - (target.x, target.y)).T) > target.radius * 1.25 + 4])
        heads.append(_arrowhead(round(math.degrees(math.atan2(tip.y - before.y, tip.x - before.x)))).at(tip.x, tip.y))
    return [Stamps(_DOT, np.vstack(dots)), *heads] if heads else []


@lru_cache(361)
def _arrowhead(angle: int) -> Figure:
    return _ARROWHEAD.placed(angle=angle)


def climbers(board: Board, theme: Theme) -> list[Item]:
    """A goto that leads nearer to an end, by links alone, is a ladder. Any other is a snake."""
    pairs = _climbed(board)
    if not pairs:
        return []
    graph = graph_of(board)
    to_end, from_start = graph.links_to_end, distances(graph.ahead, graph.starts)
    ladders: list[Item] = []
    snakes: list[Item] = []
    for goto, target in pairs:
        here, there = graph.index[goto.id], graph.index[target.id]
        climbs = to_end[there] < to_end[here] if graph.ends else from_start[there] > from_start[here]
        skin = None if climbs else len(snakes) % len(SKINS)
        start, end = np.array([goto.x, goto.y]), np.array([target.x, target.y])
        # They keep clear of the numbers: on a spot by ending near its rim, on a cell by hanging a little low.
        if goto.shape == "circle":
            inset = (end - start) * min(0.3, goto.radius * 0.8 / math.dist(start, end))
            start, end, girth = start + inset * (1 if climbs else 1.4), end - inset, goto.radius * 1.3
        else:
            start, end, girth = start + goto.radius * 0.14, end + goto.radius * 0.14, goto.radius
        (ladders if climbs else snakes).append(
            _climber(end[0] - start[0], end[1] - start[1], girth, skin, theme.saves_ink).at(*start)
        )
    return ladders + snakes


@lru_cache(2 * _MOST_CLIMBERS)
def _climber(dx: float, dy: float, radius: float, skin: int | None, saves_ink: bool) -> Figure:
    length = math.hypot(dx, dy)
    figure = ladder(length, radius * 0.27) if skin is None else snake(length, radius * 0.2, skin)
    figure = figure.placed(angle=math.degrees(math.atan2(dy, dx)))
    return line_art(figure) if saves_ink else figure
