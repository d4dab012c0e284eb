"""What the grid tools do when they lay a maze."""

import secrets
from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_editor.canvas import marks
from runeboard_editor.tools.base import Filling
from runeboard_engine import Board, BoardError
from runeboard_engine.board import geometry, limits
from runeboard_engine.board.lattice import Cell, Lattice
from runeboard_engine.board.parts import SpaceShape
from runeboard_engine.board.sides import sides, touching
from runeboard_engine.edits.basic import delete, put, ref
from runeboard_engine.edits.decor.scattered import cleared_of_cells
from runeboard_engine.edits.lattice.grid import free_cells
from runeboard_engine.edits.symmetry import Symmetry, symmetric
from runeboard_engine.edits.walling.gates import with_way_in_and_out
from runeboard_engine.edits.walling.laying import drawn_as_a_maze, walled_cells, with_a_page_of_cells
from runeboard_engine.edits.walling.plan import Plan
from runeboard_engine.edits.walling.walls import carved
from runeboard_engine.language import tr
from runeboard_engine.mazes.regrowing import regrow
from runeboard_exporters.drawing.shapes import Item, Lines
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene.maze import wall_ink

_MOST_PREVIEWED = 1200
_RADII_DOWN = 44
_FEWEST_COVERED, _SHARE_COVERED = 9, 1 / 3


def is_drawn_over(board: Board, area: BaseGeometry, lattice: Lattice, cells: Sequence[Cell]) -> bool:
    """New cells replace a maze if they cover much of it and do not continue its grid. A bare grid goes more readily."""
    is_covered = shapely.contains_xy(area, geometry.centers(board.spaces))
    enough = max(_FEWEST_COVERED, _SHARE_COVERED * len(board.spaces) if board.links else 0)
    if is_covered.sum() < enough or any(space.locked for space in board.spaces):
        return False
    old = board.spaces[int(is_covered.argmax())]
    return (old.shape, old.radius) != (lattice.shape, lattice.radius) or not free_cells(board, lattice, cells, str)


def without_maze(board: Board) -> Board:
    return delete(board, [*map(ref, board.spaces), *map(ref, board.zones)])


def laid(
    board: Board, lattice: Lattice, cells: Sequence[Cell], filling: Filling | None, symmetry: Symmetry | None
) -> Board:
    """A first grid gets its start and its end."""
    if not (new := walled_cells(board, lattice, cells)):
        if len(cells) > 1 and board.spaces:
            raise BoardError(_no_room(board))
        return board
    before, old = drawn_as_a_maze(board), len(board.spaces)
    after = symmetric(before, put(before, *new), symmetry) if symmetry else put(before, *new)
    if filling == "maze":
        after = regrow(after, [space.id for space in after.spaces[old:]], secrets.randbelow(limits.SEED))
    elif filling is None:
        after = carved(
            after, [(one, other) for one, other in touching(after.spaces).tolist() if max(one, other) >= old]
        )
    after = cleared_of_cells(after, after.spaces[old:])
    return after if old else with_way_in_and_out(after)


def _no_room(board: Board) -> str:
    if any(space.locked for space in board.spaces):
        return tr("There is no room for new cells here. To replace the maze, unlock its cells first.")
    return tr("There is no room for new cells here. Drag beside the maze to add to it, or over it all to replace it.")


def a_page_of_maze(board: Board, shape: SpaceShape) -> Board:
    cells = with_a_page_of_cells(board, shape, round(min(board.width, board.height) / _RADII_DOWN, 1))
    return with_way_in_and_out(regrow(cells, [space.id for space in cells.spaces], secrets.randbelow(limits.SEED)))


def outlines(board: Board, lattice: Lattice, cells: Sequence[Cell], pixel: float) -> list[Item]:
    if len(cells) > _MOST_PREVIEWED or not (spaces := free_cells(board, lattice, cells, str)):
        return []
    lines = Plan(spaces).lines(range(len(sides(spaces).cells)))
    return [*marks.tint(spaces, theme_of(board).floor, 0.8), Lines(lines, wall_ink(board), 1.5 * pixel)]
