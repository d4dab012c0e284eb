"""Change, add and remove the pieces. The first edit makes the usual ones the designer's own."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from runeboard_engine.appearance.pieces import free_places, stored_pieces
from runeboard_engine.board import limits
from runeboard_engine.board.assets import Cutout
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Piece
from runeboard_engine.board.model import Color
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.basic import put
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import tr
from runeboard_engine.words.sides import start_colors

_BY_A_MACHINE = re.compile(
    r"\d{3}|^(img|dsc|pxl|image|photo|picture|pasted|screenshot|untitled|download)(\b|[_\d])", re.IGNORECASE
)


def is_blank(piece: Piece) -> bool:
    return not (piece.name.strip() or piece.icon or piece.picture)


def _with_pieces(board: Board, pieces: Sequence[Piece]) -> Board:
    if len(pieces) > limits.OWN_PIECES:
        raise BoardError(
            tr("That would make {count} pieces, and the limit is {most}.", count=len(pieces), most=limits.OWN_PIECES)
        )
    tidy = [piece.replace(place=None) if piece.place == at else piece for at, piece in enumerate(pieces, start=1)]
    # The usual pieces that would fill in anyway are not stored.
    boards = [board.model_copy(update={"pieces": tuple(tidy[:kept])}) for kept in range(len(tidy) + 1)]
    wanted = stored_pieces(boards[-1])
    return board.replace(pieces=next(each.pieces for each in boards if stored_pieces(each) == wanted))


def change_piece(board: Board, at: int, changes: Mapping[str, object]) -> Board:
    pieces = stored_pieces(board)
    changed = pieces[at].replace(**changes)
    return board if changed == pieces[at] else _with_pieces(board, [*pieces[:at], changed, *pieces[at + 1 :]])


def add_piece(board: Board) -> Board:
    pieces = stored_pieces(board)
    return _with_pieces(board, [*pieces, Piece(place=min(next(free_places(pieces)), limits.OWN_PIECES))])


def remove_piece(board: Board, at: int) -> Board:
    """If that leaves too few, a usual one fills in."""
    pieces = stored_pieces(board)
    return _with_pieces(board, pieces[:at] + pieces[at + 1 :])


def may_recolor_starts(board: Board) -> bool:
    """Not where a move to a color could then end on one."""
    graph = graph_of(board)
    return not (game_of(board).colors_count(board) and any(graph.behind[start] for start in graph.starts))


def with_start_color(board: Board, id: str, color: Color) -> Board:
    """Its lane and its pawns follow. A start that had the color gets this one's, and the others keep theirs."""
    colors = start_colors(board)
    traded = {other: colors[id] if own == color else own for other, own in colors.items()} | {id: color}
    return (
        board
        if traded == colors
        else put(board, *(board.space(each).replace(color=own) for each, own in traded.items()))
    )


def name_in(file_name: str) -> str:
    """Whom or what a picture shows, unless a camera named the file."""
    name = " ".join(PurePosixPath(file_name).stem.replace("_", " ").split())
    return "" if _BY_A_MACHINE.search(name) else name[:1].upper() + name[1:]


def with_portraits(board: Board, portraits: Sequence[tuple[str, Cutout]]) -> Board:
    """Each goes to the piece that has its name and no picture, or else to the first blank one, or else to a new one."""
    pieces = stored_pieces(board)
    for name, picture in portraits:
        named = (
            at
            for at, each in enumerate(pieces)
            if name and not each.picture and each.name.casefold() == name.casefold()
        )
        at = next(named, next((at for at, each in enumerate(pieces) if is_blank(each)), len(pieces)))
        if at == len(pieces):
            pieces.append(Piece(place=min(next(free_places(pieces)), limits.OWN_PIECES)))
        pieces[at] = pieces[at].replace(name=pieces[at].name.strip() or name, picture=picture)
    return _with_pieces(board, pieces)
