"""Where gotos lead: which have dotted trails, and the snakes and ladders of the others."""

import math
from functools import lru_cache

import numpy as np

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Space
from runeboard_engine.games.core.game import Climber
from runeboard_engine.games.table import game_of, graph_of
from runeboard_exporters.drawing.art import line_art
from runeboard_exporters.drawing.art.climbers import SKINS, ladder, snake
from runeboard_exporters.drawing.shapes import Figure, Item
from runeboard_exporters.drawing.themes import Theme


def _jumps(board: Board) -> list[tuple[Space, Space]]:
    sending = game_of(board).kinds.sending
    pairs = [(space, board.space(space.target)) for space in board.spaces if space.target and space.kind in sending]
    return [(goto, target) for goto, target in pairs if (goto.x, goto.y) != (target.x, target.y)]


def _sorts(board: Board) -> dict[str, Climber]:
    """A piece of a board has no jumps, and may lack what a graph needs, such as a rival's start."""
    if not _jumps(board):
        return {}
    graph = graph_of(board)
    return {graph.spaces[goto].id: sort for goto, sort in game_of(board).climbers(graph).items()}


def trailed(board: Board) -> list[tuple[Space, Space]]:
    sorts = _sorts(board)
    return [(goto, target) for goto, target in _jumps(board) if goto.id not in sorts]


def climbers(board: Board, theme: Theme) -> list[Item]:
    sorts = _sorts(board)
    ladders: list[Item] = []
    snakes: list[Item] = []
    for goto, target in (pair for pair in _jumps(board) if pair[0].id in sorts):
        climbs = sorts[goto.id] == "ladder"
        # The first skin is green, and would be taken for a hedge.
        skin = None if climbs else 1 + len(snakes) % (len(SKINS) - 1) if is_maze(board) else len(snakes) % len(SKINS)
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


@lru_cache(600)
def _climber(dx: float, dy: float, radius: float, skin: int | None, saves_ink: bool) -> Figure:
    length = math.hypot(dx, dy)
    figure = ladder(length, radius * 0.27) if skin is None else snake(length, radius * 0.2, skin)
    figure = figure.placed(angle=math.degrees(math.atan2(dy, dx)))
    return line_art(figure) if saves_ink else figure
