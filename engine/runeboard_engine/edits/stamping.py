"""Move, turn and paste what is selected. A piece of a maze stays on its grid, and the doorways around it stay put."""

import math
from collections.abc import Collection, Mapping, Sequence

from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Link, Space
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits import arrange, clipboard
from runeboard_engine.edits.basic import Ref, delete, put, ref, space_refs, spaces_in, update
from runeboard_engine.edits.cutting import Cut
from runeboard_engine.edits.lattice import seams
from runeboard_engine.edits.layering import flagged, locked_in
from runeboard_engine.language import tr

_PLACE = "x", "y", "shape", "radius", "angle", "ring"


def piece_and_rest(board: Board, refs: Collection[Ref]) -> tuple[list[Space], list[Space]]:
    """The cells of a maze that are named, and the others. Any other board has neither."""
    cells = seams.cells_among(board.spaces) if walls_of(board) else []
    ids = {id for field, id in refs if field == "spaces"}
    return [cell for cell in cells if cell.id in ids], [cell for cell in cells if cell.id not in ids]


def _covered(board: Board, piece: Sequence[Space], others: Sequence[Space]) -> dict[str, str]:
    """For each of the others that the piece lies on, the cell that does."""
    heirs = {old.id: id for id, old in seams.landed_on(piece, others).items()}
    beneath = heirs.keys() - {cell.id for cell in piece}
    if any(board.space(id).locked for id in beneath) or space_refs(beneath) & locked_in(board.layers):
        raise BoardError(tr("That would cover locked cells. Unlock them, or put it elsewhere."))
    return heirs


def _doorways(board: Board, heirs: Mapping[str, str | None], piece: Collection[str]) -> list[Link]:
    """Each link, between whatever stands in the places of its spaces now. The piece has brought its own."""
    found = []
    for link in board.links:
        source, target = heirs.get(link.source, link.source), heirs.get(link.target, link.target)
        if source and target and (source in piece) + (target in piece) < 2 - link.under:
            is_same = (source, target) == (link.source, link.target)
            found.append(link if is_same else link.replace(source=source, target=target))
    return found


def _exchanged(before: Board, after: Board, refs: Collection[Ref]) -> Board:
    """The cells that a piece comes to cover go to the places that it has left, so that nothing is lost."""
    (were, rest), (piece, _) = piece_and_rest(before, refs), piece_and_rest(after, refs)
    if not (piece and rest):
        return after
    ids, covered = {cell.id for cell in piece}, _covered(before, piece, [*were, *rest])
    left, ousted = (
        sorted(cells, key=lambda cell: (cell.y, cell.x))
        for cells in ([cell for cell in were if cell.id not in covered], [cell for cell in rest if cell.id in covered])
    )
    trades = list(zip(left, ousted, strict=False))
    heirs = {**dict.fromkeys(ids), **covered, **{place.id: cell.id for place, cell in trades}}
    own = [link for link in after.links if ids.issuperset(link.id)]
    # A lone triangle or sector takes the form of its new place.
    trades += [(before.space(old), piece[0]) for old in covered if len(piece) == 1]
    moved = (cell.replace(**{name: getattr(place, name) for name in _PLACE}) for place, cell in trades)
    return put(after, *moved, links=[*_doorways(before, heirs, ids), *own])


def move(board: Board, refs: Collection[Ref], dx: float, dy: float) -> Board:
    return _exchanged(board, arrange.move(board, refs, dx, dy), refs)


def nudge(board: Board, refs: Collection[Ref], dx: float, dy: float) -> Board:
    """A piece of a maze goes a whole cell."""
    piece, rest = piece_and_rest(board, refs)
    if piece and rest:
        stride = piece[0].radius * (3.4 if piece[0].shape == "triangle" else 2) / math.hypot(dx, dy)
        dx, dy = seams.fitting_shift(piece, rest, (dx * stride, dy * stride))
    return move(board, refs, dx, dy)


def rotate(board: Board, refs: Collection[Ref], degrees: float) -> Board:
    after = arrange.rotate(board, refs, degrees)
    piece, rest = piece_and_rest(after, refs)
    if piece and rest:
        after = arrange.move(after, refs, *seams.fitting_shift(piece, rest, (0, 0)))
    return _exchanged(board, after, refs)


def paste(board: Board, clip: Board, by: Point, cut: Cut | None = None) -> tuple[Board, frozenset[Ref]]:
    """In a maze, the copies replace the cells beneath."""
    if not (walls_of(board) and (cells := seams.cells_among(clip.spaces))):
        return clipboard.paste(board, clip, *by, cut)
    after, copies = clipboard.paste(board, clip, *seams.fitting_shift(cells, board.spaces, by), cut)
    piece, rest = piece_and_rest(after, copies)
    heirs, ids = _covered(after, piece, rest), {cell.id for cell in piece}
    links = [*_doorways(board, heirs, ids), *(link for link in after.links if ids.intersection(link.id))]
    return delete(after, space_refs(heirs)).replace(links=links), copies


def duplicate(board: Board, refs: Collection[Ref], by: Point) -> tuple[Board, frozenset[Ref]]:
    if not spaces_in(board, refs) or not walls_of(board):
        return clipboard.duplicate(board, refs, *by)
    return paste(board, clipboard.copy(board, refs).replace(notes=()), by)


def lock(board: Board, refs: Collection[Ref], *, is_on: bool) -> Board:
    """To lock a cell of a maze is to keep its walls."""
    cells = frozenset(map(ref, piece_and_rest(board, refs)[0]))
    return update(flagged(board, set(refs) - cells if is_on else refs, "locked", is_on), cells, locked=is_on)
