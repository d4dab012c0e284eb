"""Arrows into and out of a maze, and those in its one-way doorways."""

import math
from collections import defaultdict
from functools import lru_cache

import numpy as np

from runeboard_engine.appearance.corridors import wall_width
from runeboard_engine.appearance.courses import link_radii
from runeboard_engine.appearance.openings import openings
from runeboard_engine.board.board import Board
from runeboard_engine.games.table import game_of
from runeboard_exporters.drawing.outlines import polygon
from runeboard_exporters.drawing.shapes import Figure, Item, Shape, Stamps
from runeboard_exporters.drawing.themes import DANGER, DARK, WHITE, Theme
from runeboard_exporters.scene.maze.doorways import doorways

_BLOCK = polygon([(-1, -0.24), (0.1, -0.24), (0.1, -0.66), (1, 0), (0.1, 0.66), (0.1, 0.24), (-1, 0.24)])
_GO = "#1e9e4a"
_FRAME_MM, _SMALLEST_MM = 5, 1.8


def at_openings(board: Board, theme: Theme) -> list[Item]:
    items: list[Item] = []
    for opening in openings(board):
        is_start, near = opening.space.kind == "start", wall_width(board) / 2 + 0.4
        # It shrinks rather than run into the frame.
        ahead = np.where(opening.heading > 0, (board.width, board.height) - opening.middle, opening.middle) - _FRAME_MM
        on_the_page = (ahead / np.maximum(abs(opening.heading), 1e-6)).min()
        size = max((min(opening.arrow_room, on_the_page) - near) * 0.44, _SMALLEST_MM)
        x, y = (opening.middle + opening.heading * (near + size)).round(2).tolist()
        angle = math.degrees(math.atan2(opening.heading[1], opening.heading[0])) + 180 * is_start
        arrow, ink = _BLOCK.placed(0, 0, size, angle), DARK if theme.saves_ink else _GO if is_start else DANGER
        items.append(Figure([Shape(arrow, None, WHITE, size * 0.34), Shape(arrow, ink, ink, size * 0.1)]).at(x, y))
    return items


def one_ways(board: Board) -> list[Item]:
    links = np.flatnonzero([link.one_way for link in board.links])
    if not len(links) or not game_of(board).follows_arrows:
        return []
    points, headings = (each[links, 0] for each in doorways(board))
    angles, alike = np.degrees(np.arctan2(*headings.T[::-1])), defaultdict[Figure, list[int]](list)
    for at, (angle, radius) in enumerate(zip(angles.tolist(), link_radii(board)[links].tolist(), strict=True)):
        alike[one_way_arrow(radius * 0.5, round(angle / 3) * 3)].append(at)
    return [Stamps(figure, points[places]) for figure, places in alike.items()]


@lru_cache(512)
def one_way_arrow(size: float, angle: float = 0) -> Figure:
    arrow = _BLOCK.placed(0, 0, size, angle)
    return Figure([Shape(arrow, None, WHITE, size * 0.24), Shape(arrow, DARK)])
