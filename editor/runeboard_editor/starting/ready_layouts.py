"""Whole layouts for a blank board. Each can be played at once, and leaves room for a title and for scenery."""

from collections.abc import Callable
from functools import partial
from itertools import cycle, pairwise
from typing import NamedTuple

import shapely

from runeboard_engine import Board, Space
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board.lattice import Lattice
from runeboard_engine.board.parts import Link, ReadyShape, SpaceShape
from runeboard_engine.board.rule_options import family_of
from runeboard_engine.edits.basic import apply_special, color_cycle, new_id, new_link, put, tidy
from runeboard_engine.edits.lattice import grid
from runeboard_engine.edits.live_paths import making
from runeboard_engine.edits.live_paths.shapes import Room
from runeboard_engine.edits.ready_made import start_of
from runeboard_engine.edits.ring_lanes import with_lanes_round
from runeboard_engine.edits.termini import goals_of
from runeboard_engine.games.table import game_of
from runeboard_engine.language import marked

_SIDE, _TOP, _FOOT = 0.14, 0.2, 0.08
"""What stays free, as shares of the page."""
_CELLS_DOWN, _TYPED_EVERY = 9, 3
_ARM, _FILLED = 5, 0.84
"""Of a cross: the spaces from its middle to a tip, and the share of a step that a space takes."""


class Layout(NamedTuple):
    title: str
    icon: str
    make: Callable[[Board], Board]
    suits: Callable[[Board], bool] = lambda _board: True


def _room(board: Board) -> Room:
    return board.width * _SIDE, board.height * _TOP, board.width * (1 - _SIDE), board.height * (1 - _FOOT)


def _path(board: Board, shape: ReadyShape, count: int) -> Board:
    drawn = making.ready_shape(board, shape, _room(board), count, color_cycle(board))
    laid = making.with_start_and_end(drawn.onto(board), drawn.path) if drawn.path else drawn.onto(board)
    # A quiz comes with its type of space, and would be no quiz without some.
    typed = [space for space in laid.spaces if space.kind == "plain"][1::_TYPED_EVERY]
    return put(laid, *(space.replace(type=own.id) for space, own in zip(typed, cycle(board.types))))


def _has_colors_that_race(board: Board) -> bool:
    family = family_of(board.rules)
    return family.pawns > 1 and not (family.team or family.shared_pawns or game_of(board).colors_count(board))


def _cross(board: Board) -> Board:
    """As in Ludo, with a start and a lane home for each color. Its corners are the free room."""
    middle = complex(board.width, board.height) / 2
    pitch = min(board.width, board.height) * (1 - 2 * _FOOT) / (2 * _ARM + 1)

    def spot(cell: complex) -> Space:
        at = middle + cell * pitch
        return Space(id=new_id(), x=tidy(at.real), y=tidy(at.imag), radius=round(_FILLED * pitch / 2, 1))

    def linked(run: list[Space]) -> list[Link]:
        return [new_link(board, one.id, other.id) for one, other in pairwise(run)]

    down, out = (1 - 1j * row for row in range(_ARM, 0, -1)), (column - 1j for column in range(2, _ARM + 1))
    quarter = [-1j * _ARM, *down, *out]
    ring = [spot(cell * 1j**turn) for turn in range(4) for cell in quarter]
    for at, own in zip(range(_ARM, len(quarter)), board.types, strict=False):
        ring[at :: len(quarter)] = [space.replace(type=own.id) for space in ring[at :: len(quarter)]]
    lane = [ring[0], *(spot(-1j * row) for row in range(_ARM - 1, 0, -1))]
    before = apply_special(put(board, *ring, *linked([*ring, ring[0]])), [ring[1]], start_of(board))
    colors = 2 if game_of(board).players(board)[1] <= 2 else 4
    laid = with_lanes_round(before, put(before, *lane[1:], *linked(lane)), [space.id for space in lane], colors)
    # The middle has no room for words.
    return put(laid, *(space.replace(label="") for space in laid.spaces if space.kind == "end"))


def _grid(board: Board, shape: SpaceShape) -> Board:
    """The same on both sides: a start in each lower corner, and the end at the top."""
    left, top, right, bottom = _room(board)
    radius, middle = round(min(right - left, bottom - top) / _CELLS_DOWN / 2, 1), board.width / 2
    lattice = Lattice(shape, radius, (middle, top + radius))
    cells = lattice.cells_in(shapely.box(left + radius, top, right - radius, bottom))
    filled = put(board, *grid.fill(board, lattice, cells))

    def nearest(x: float, y: float) -> Space:
        return min(filled.spaces, key=lambda space: (round(abs(space.y - y), 1), abs(space.x - x)))

    ended = apply_special(filled, [nearest(middle, top)], goals_of(board)[0])
    return apply_special(ended, [nearest(left, bottom), nearest(right, bottom)], start_of(board))


def _maze(board: Board, shape: SpaceShape) -> Board:
    from runeboard_editor.tools.maze_grids import a_page_of_maze

    return a_page_of_maze(board, shape)


_MAZES = (
    Layout(marked("Squares"), "grid", partial(_maze, shape="square")),
    Layout(marked("Hexagons"), "hexagon-multiple-outline", partial(_maze, shape="hexagon")),
    Layout(marked("Triangles"), "triangle-outline", partial(_maze, shape="triangle")),
    Layout(marked("Rings"), "circle-double", partial(_maze, shape="sector")),
)
_LAYOUTS = {
    "brush": (
        Layout(marked("Cross with lanes"), "plus-outline", _cross, _has_colors_that_race),
        Layout(marked("Zigzag"), "sine-wave", partial(_path, shape="serpentine", count=48)),
        Layout(marked("Spiral"), "snail", partial(_path, shape="spiral", count=48)),
    ),
    "grid": (
        Layout(marked("Squares"), "grid", partial(_grid, shape="square")),
        Layout(marked("Hexagons"), "hexagon-multiple-outline", partial(_grid, shape="hexagon")),
    ),
}
"""By the tool with which a game's boards are begun."""


def layouts_for(board: Board) -> tuple[Layout, ...]:
    if walls_of(board):
        return _MAZES
    return tuple(each for each in _LAYOUTS[game_of(board).habits.first_tool] if each.suits(board))
