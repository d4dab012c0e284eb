"""Set a piece of a maze down on the rest, as one stamps tiles."""

from collections.abc import Collection

from runeboard_engine.board.board import Board
from runeboard_engine.board.paths import links_by_pair
from runeboard_engine.board.sides import walls
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits import arrange
from runeboard_engine.edits.basic import Ref, delete, ref, space_refs, spaces_in
from runeboard_engine.edits.lattice import seams
from runeboard_engine.edits.layering import locked_in
from runeboard_engine.language import tr


def stamped(board: Board, refs: Collection[Ref]) -> Board:
    """Cells that were moved or pasted replace those beneath. The doorways around them stay where they were."""
    cells = seams.cells_among(spaces_in(board, refs))
    ids = {cell.id for cell in cells}
    others = seams.cells_among(space for space in board.spaces if space.id not in ids)
    if not cells or not others:
        return board
    heirs = {old.id: id for id, old in seams.landed_on(cells, others).items()}
    if any(board.space(id).locked for id in heirs) or space_refs(heirs) & locked_in(board.layers):
        raise BoardError(tr("That would cover locked cells. Unlock them, or put it elsewhere."))
    staying = {cell.id for cell in others} - heirs.keys()
    torn = {link.id for link in board.links if ids.intersection(link.id) and not ids.issuperset(link.id)}
    doorways = [
        link.replace(source=heirs.get(link.source, link.source), target=heirs.get(link.target, link.target))
        for link in board.links
        if heirs.keys() & link.id and staying.intersection(link.id) and not link.under
    ]
    after = delete(board, space_refs(heirs))
    loose = (after.links[at] for at in walls(after).loose_links.tolist())
    after = delete(after, [ref(link) for link in loose if link.id in torn and staying.intersection(link.id)])
    return after.replace(
        links=[*after.links, *(link for link in doorways if link.id not in links_by_pair(after.links))]
    )


def move(board: Board, refs: Collection[Ref], dx: float, dy: float) -> Board:
    return stamped(arrange.move(board, refs, dx, dy), refs)


def rotate(board: Board, refs: Collection[Ref], degrees: float) -> Board:
    """A piece that is turned stays on the grid, if it can."""
    after = arrange.rotate(board, refs, degrees)
    cells = seams.cells_among(spaces_in(after, refs))
    others = seams.cells_among(space for space in board.spaces if ref(space) not in refs)
    if not cells or not others:
        return after
    dx, dy = seams.fitting_shift(cells, others, (0, 0))
    after, were = arrange.move(after, refs, dx, dy), [board.space(cell.id) for cell in cells]
    cells = [after.space(cell.id) for cell in cells]
    is_in_place = len(seams.landed_on(cells, were)) == len(cells)
    return seams.stitched(board, after, cells, others) if is_in_place else stamped(after, refs)
