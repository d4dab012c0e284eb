"""How large a board's spaces print, and whether they still hold what is put on them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import DEFAULT_RADIUS, SpaceShape
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.table import in_the_box
from runeboard_engine.language import marked, tr
from runeboard_exporters.print.options import MOST_SHEETS, ExportOptions
from runeboard_exporters.print.placement import percent, place

LEAST_PIECE_MM = 12
"""A narrower piece is too small to fold, or to pick up."""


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
    """Only of a board that is shrunk: at true size, its spaces are as the designer wants them."""
    if board.spaces and scale < 1 and (width := spot_width(board, scale)) < LEAST_PIECE_MM:
        harm = (
            marked("Tiles will be hard to pick up: the spaces print {width:g} mm wide, and need {least} mm.")
            if in_the_box(board).tiles
            else marked("Pawns will not fit: the spaces print {width:g} mm wide, and need {least} mm.")
        )
        yield Issue(
            "small-spaces", "warning", f"{tr(harm, width=width, least=LEAST_PIECE_MM)} {_remedy(board, options)}"
        )


def _remedy(board: Board, options: ExportOptions) -> str:
    if spot_width(board, 1) < LEAST_PIECE_MM:
        return tr("Make the spaces larger.")
    for count in range(2, MOST_SHEETS + 1) if options.sheets else ():
        width = spot_width(board, place(board, replace(options, fit=False, max_sheets=count)).scale)
        if width >= LEAST_PIECE_MM:
            return tr("On {sheets} sheets they would be {width:g} mm.", sheets=count, width=width)
    return tr("Print the board larger.")
