"""The start and the end of a maze, and where its outer wall opens for them."""

import math

import numpy as np

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Space
from runeboard_engine.board.sides import OUTSIDE
from runeboard_engine.edits.basic import apply_special, put
from runeboard_engine.edits.decor.belonging import with_drawings_beside
from runeboard_engine.edits.owning import players_own
from runeboard_engine.edits.ready_made import start_of
from runeboard_engine.edits.termini import goals_of, with_first_cells_playable, with_terminus_moved
from runeboard_engine.edits.walling.plan import plan_of
from runeboard_engine.edits.walling.walls import bridges_of


def outer_side_for(board: Board, terminus: Space, point: Point) -> int | None:
    """The piece of the outer wall that is nearest to a point, of those where it could open for a start or an end."""
    plan, mouths = plan_of(board.spaces), {id for passage in board.passages for id in passage.spaces}
    outer = np.flatnonzero(plan.sides.cells[:, 1] == OUTSIDE)
    for side in outer[np.hypot(*(plan.middles[outer] - point).T).argsort(kind="stable")].tolist():
        cell = board.spaces[at := int(plan.sides.cells[side, 0])]
        is_free = cell.kind == "plain" and not cell.type and cell.id not in mouths and at not in bridges_of(board)
        if is_free or cell.id == terminus.id:
            return int(side)
    return None


def with_opening(board: Board, terminus: Space, side: int) -> Board:
    """The start or the end moves to the cell that has this piece of the outer wall, and its picture with it."""
    plan = plan_of(board.spaces)
    id, (dx, dy) = board.spaces[int(plan.sides.cells[side, 0])].id, np.diff(plan.sides.ends[side], axis=0)[0].tolist()
    after = board if id == terminus.id else with_terminus_moved(board, terminus, id)
    after = put(after, after.space(id).replace(opening=round(math.degrees(math.atan2(dy, dx)), 3) % 360))
    pictures = [art.replace(space=id) for art in after.art if art.space == terminus.id]
    return board if after == board else with_drawings_beside(put(after, *pictures), id)


def with_way_in_and_out(board: Board) -> Board:
    """Whichever of the start and the end a maze lacks. They lie at its top left and its bottom right."""
    board = with_first_cells_playable(board)
    plan = plan_of(board.spaces)
    rim = np.array(sorted({*plan.sides.cells[plan.sides.cells[:, 1] == OUTSIDE, 0].tolist()}), dtype=np.int64)
    order = [board.spaces[at] for at in rim[(geometry.centers(board.spaces)[rim] @ (1, 1.01)).argsort()].tolist()]
    for special, cells in ((start_of(board), order), (goals_of(board)[0], order[::-1])):
        free = (cell for cell in cells if board.space(cell.id).kind == "plain" and not cell.type)
        if len(order) > 1 and not players_own(board, special.kind) and (cell := next(free, None)):
            # Its arrow says what it is.
            board = apply_special(board, [cell], special._replace(label=""))
    return board


def with_termini_at(board: Board, first: str, last: str) -> Board:
    """A start and an end that move take their words along, and leave none behind."""
    wanted = {"start": first, "end": last}
    old = [space for space in board.spaces if space.kind in wanted and space.id != wanted[space.kind]]
    changed = {space.id: space.replace(label="", icon=None, picture=None) for space in old}
    for space in old:
        heir = changed.get(id := wanted[space.kind], board.space(id))
        if space.label or space.icon or space.picture:
            changed[id] = heir.replace(label=space.label, icon=space.icon, picture=space.picture)
    return put(board, *changed.values())
