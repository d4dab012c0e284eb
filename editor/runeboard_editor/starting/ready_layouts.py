"""Whole layouts for a blank board. Each can be played at once, and leaves room for a title and for scenery."""

from collections.abc import Callable
from functools import partial
from itertools import cycle
from typing import NamedTuple

import shapely

from runeboard_engine import Board, Space
from runeboard_engine.board.parts import ReadyShape, SpaceShape
from runeboard_engine.edits.basic import apply_special, color_cycle, put
from runeboard_engine.edits.lattice import grid
from runeboard_engine.edits.live_paths import making
from runeboard_engine.edits.live_paths.shapes import Room
from runeboard_engine.edits.ready_made import start_of
from runeboard_engine.edits.termini import goals_of
from runeboard_engine.language import marked

_SIDE, _TOP, _FOOT = 0.14, 0.2, 0.08
"""What stays free, as shares of the page."""
_CELLS_DOWN, _TYPED_EVERY = 9, 3


class Layout(NamedTuple):
    title: str
    icon: str
    make: Callable[[Board], Board]


def _room(board: Board) -> Room:
    return board.width * _SIDE, board.height * _TOP, board.width * (1 - _SIDE), board.height * (1 - _FOOT)


def _path(board: Board, shape: ReadyShape, count: int) -> Board:
    drawn = making.ready_shape(board, shape, _room(board), count, color_cycle(board))
    laid = making.with_start_and_end(drawn.onto(board), drawn.path) if drawn.path else drawn.onto(board)
    # A quiz comes with its type of space, and would be no quiz without some.
    typed = [space for space in laid.spaces if space.kind == "plain"][1::_TYPED_EVERY]
    return put(laid, *(space.replace(type=own.id) for space, own in zip(typed, cycle(board.types))))


def _grid(board: Board, shape: SpaceShape) -> Board:
    """The same on both sides: a start in each lower corner, and the end at the top."""
    left, top, right, bottom = _room(board)
    radius, middle = round(min(right - left, bottom - top) / _CELLS_DOWN / 2, 1), board.width / 2
    lattice = grid.Lattice(shape, radius, (middle, top + radius))
    cells = lattice.cells_in(shapely.box(left + radius, top, right - radius, bottom))
    filled = put(board, *grid.fill(board, lattice, cells))

    def nearest(x: float, y: float) -> Space:
        return min(filled.spaces, key=lambda space: (round(abs(space.y - y), 1), abs(space.x - x)))

    ended = apply_special(filled, [nearest(middle, top)], goals_of(board)[0])
    return apply_special(ended, [nearest(left, bottom), nearest(right, bottom)], start_of(board))


LAYOUTS = {
    "brush": (
        Layout(marked("Zigzag"), "sine-wave", partial(_path, shape="serpentine", count=48)),
        Layout(marked("Spiral"), "snail", partial(_path, shape="spiral", count=48)),
    ),
    "grid": (
        Layout(marked("Squares"), "grid", partial(_grid, shape="square")),
        Layout(marked("Hexagons"), "hexagon-multiple-outline", partial(_grid, shape="hexagon")),
    ),
}
"""By the tool with which a game's boards are begun."""
