"""Which font a board's words are set in."""

from runeboard_engine.board.board import Board

Font = str
PLAIN_FONT: Font = ""


def font_of(board: Board) -> Font:
    return board.font


def title_font_of(board: Board) -> Font:
    return board.title_font or board.font
