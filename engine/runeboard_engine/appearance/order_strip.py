"""Where a puzzle shows its order of colors if it has no legend: on a strip, in free room."""

from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.corridors import wall_width
from runeboard_engine.appearance.fonts import font_of
from runeboard_engine.appearance.landmarks import decor_rooms, landmarks
from runeboard_engine.appearance.openings import openings
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.appearance.room import EDGE_MM
from runeboard_engine.appearance.typesetting import BOLD, lines_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.rule_options import order_of
from runeboard_engine.common.caching import by_identity
from runeboard_engine.words.catalog import words_of

HEIGHT, PITCH, TEXT_SIZE, PADDING = 11.0, 10.5, 4.0, 3.5
"""At full size, in millimeters."""
_SHARES = 1, 0.85, 0.7, 0.55
_ACROSS, _DOWN = 15, 90


class OrderStrip(NamedTuple):
    heading: str
    width: float
    """At full size."""
    x: float
    y: float
    scale: float

    @property
    def room(self) -> BaseGeometry:
        across, down = self.width * self.scale / 2, HEIGHT * self.scale / 2
        return shapely.box(self.x - across, self.y - down, self.x + across, self.y + down)


@by_identity(2)
def order_strip(board: Board) -> OrderStrip | None:
    """With no room for it anywhere, it lies on the bottom of the frame: the puzzle cannot be solved without it."""
    if not (order := order_of(board.rules)) or any(art.name == "legend" for art in board.art):
        return None
    heading, page = words_of(board)("legend.order"), np.array([board.width, board.height])
    width = lines_of(heading, BOLD, 100, font_of(board))[0][1] * TEXT_SIZE + (len(order) + 1) * PITCH + 2 * PADDING
    full = min(max(float(page.min()) / 210, 1) ** 0.6, 0.85 * board.width / width)
    spaces = shapely.STRtree(np.asarray(shapely.points(geometry.centers(board.spaces))))
    reach = float(geometry.half_sizes(board.spaces).max(initial=0)) + wall_width(board) + 0.5
    taken = shapely.STRtree(_taken(board))
    for scale in (full * share for share in _SHARES):
        half = np.array([width, HEIGHT]) * scale / 2
        low, high = half + EDGE_MM, page - half - EDGE_MM
        across, down = np.linspace(low[0], high[0], _ACROSS), np.linspace(low[1], high[1], _DOWN)
        middles = np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)
        boxes = shapely.box(*(middles - half).T, *(middles + half).T)
        is_free = np.full(len(boxes), bool((low <= high).all()))
        is_free[taken.query(boxes, "dwithin", 0.8)[0]] = False
        left = np.flatnonzero(is_free)
        is_free[left[spaces.query_nearest(boxes[left], reach, all_matches=False)[0]]] = False
        if is_free.any():
            costs = 3 * abs(middles[:, 0] - page[0] / 2) + abs(middles[:, 1] - 0.88 * page[1])
            x, y = middles[np.where(is_free, costs, np.inf).argmin()].round(1).tolist()
            return OrderStrip(heading, width, x, y, round(scale, 3))
    scale = round(full * _SHARES[-1], 3)
    return OrderStrip(heading, width, board.width / 2, board.height - HEIGHT * scale / 2 - 3.3, scale)


def _taken(board: Board) -> list[BaseGeometry]:
    arrows = [
        shapely.Point(each.middle + each.heading * each.arrow_room / 2).buffer(each.arrow_room / 2, quad_segs=2)
        for each in openings(board)
    ]
    return [*decor_rooms(board), *map(room_of, landmarks(board)), *arrows]
