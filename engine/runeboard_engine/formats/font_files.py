"""Fonts that a board file names by their path."""

from pathlib import Path

from runeboard_engine.board.board import Board


def with_fonts_beside(board: Board, _folder: Path) -> Board:
    return board
