"""Where gotos lead: which have dotted trails, and the snakes and ladders of the others."""

import math
from functools import lru_cache

import numpy as np

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import distances
from runeboard_engine.board.parts import Space, is_bare
from runeboard_engine.games.table import game_of, graph_of
from runeboard_exporters.drawing.art import line_art
from runeboard_exporters.drawing.art.climbers import SKINS, ladder, snake
from runeboard_exporters.drawing.shapes import Figure, Item
from runeboard_exporters.drawing.themes import Theme

_MOST_CLIMBERS = 300
"""A board with more gotos than this shows them as trails."""


def _jumps(board: Board) -> list[tuple[Space, Space]]:
    sending = game_of(board).kinds.sending
    pairs = [(space, board.space(space.target)) for space in board.spaces if space.target and space.kind in sending]
    return [(goto, target) for goto, target in pairs if (goto.x, goto.y) != (target.x, target.y)]


def _climbed(board: Board) -> list[tuple[Space, Space]]:
    kinds = game_of(board).kinds
    pairs = [(goto, target) for goto, target in _jumps(board) if kinds[goto.kind].trail == "climber" and is_bare(goto)]
    return pairs if len(pairs) <= _MOST_CLIMBERS and board.has_classic_theme else []


def trailed(board: Board) -> list[tuple[Space, Space]]:
    climbed = {goto.id for goto, _ in _climbed(board)}
    return [(goto, target) for goto, target in _jumps(board) if goto.id not in climbed]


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
