"""How large a board's spaces print, and whether they still hold what is put on them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from runeboard_engine.board.board import Board
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.parts import DEFAULT_RADIUS, SpaceShape
from runeboard_engine.board.rule_options import order_of
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.table import game_of, in_the_box
from runeboard_engine.language import marked, tr
from runeboard_exporters.print.options import MOST_SHEETS, ExportOptions
from runeboard_exporters.print.placement import percent, place

LEAST_PIECE_MM = 12
"""A narrower piece is too small to fold, or to pick up."""
LEAST_PENCIL_MM, LEAST_SIGN_MM = 2, 4
"""Of a puzzle's cells: to trace a way between the walls, and to read what lies in the corridors."""


@by_identity(2)
def usual_cell(board: Board) -> tuple[SpaceShape, float]:
    """The commonest shape and radius of a space. Of equally common ones, the smallest fits the others."""
    counts = Counter((space.radius, space.shape) for space in board.spaces)
    if not counts:
        return "circle", DEFAULT_RADIUS
    radius, shape = min(counts, key=lambda cell: (-counts[cell], cell))
    return shape, radius


def spot_width(board: Board, scale: float) -> float:
    """To the tenth of a millimeter in which it is told."""
    return round(2 * usual_cell(board)[1] * scale, 1)


def size_in_words(board: Board, scale: float) -> str:  # not a message
    """For the command line, after "the board at"."""
    size = "true size" if percent(scale) == percent(1) else f"{percent(scale)} of true size"
    return f"{size}, and its spaces are {spot_width(board, scale):g} mm wide" if board.spaces else size


def small_spaces(board: Board, options: ExportOptions, scale: float) -> Iterator[Issue]:
    """Pieces matter only on a board that is shrunk: at true size, its spaces are as the designer wants them."""
    is_puzzle = game_of(board).is_puzzle
    least = LEAST_PIECE_MM if not is_puzzle else LEAST_SIGN_MM if _has_signs(board) else LEAST_PENCIL_MM
    if board.spaces and (scale < 1 or is_puzzle) and (width := spot_width(board, scale)) < least:
        if least == LEAST_PENCIL_MM:
            harm = marked("A pencil line will not fit: the cells print {width:g} mm wide, and need {least} mm.")
        elif is_puzzle:
            harm = marked("Signs will be hard to read: the cells print {width:g} mm wide, and need {least} mm.")
        elif in_the_box(board).tiles:
            harm = marked("Tiles will be hard to pick up: the spaces print {width:g} mm wide, and need {least} mm.")
        else:
            harm = marked("Pawns will not fit: the spaces print {width:g} mm wide, and need {least} mm.")
        yield Issue("small-spaces", "warning", f"{tr(harm, width=width, least=least)} {_remedy(board, options, least)}")


def _has_signs(board: Board) -> bool:
    return bool(board.passages or order_of(board.rules) or inventory_of(board).types_in_play)


def _remedy(board: Board, options: ExportOptions, least: float) -> str:
    if spot_width(board, 1) < least:
        return tr("Make the spaces larger.")
    for count in range(2, MOST_SHEETS + 1) if options.sheets else ():
        width = spot_width(board, place(board, replace(options, fit=False, max_sheets=count)).scale)
        if width >= least:
            return tr("On {sheets} sheets they would be {width:g} mm.", sheets=count, width=width)
    return tr("Print the board larger.")
