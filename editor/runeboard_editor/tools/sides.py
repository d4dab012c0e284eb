"""The players' starts and the rivals, as owners of lanes to choose from."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtGui import QIcon

from runeboard_editor.canvas import pixmaps
from runeboard_engine import Board
from runeboard_engine.appearance.looks import Look
from runeboard_engine.appearance.pieces import rival_piece
from runeboard_engine.words.catalog import designers_words
from runeboard_engine.words.sides import Side, sides_of
from runeboard_engine.words.text import briefly, capitalized
from runeboard_exporters.drawing import portraits
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene import spots


class Owner(NamedTuple):
    start: str
    title: str
    side: Side


def owners_of(board: Board) -> tuple[Owner, ...]:
    """Of more starts than there are colors, the later ones get a number."""
    owners, seen, words = list[Owner](), Counter[str](), designers_words(board)
    for start, side in sides_of(board).items():
        title = briefly(side.rival.title) if side.rival else capitalized(words.color(side.color or "black"))
        seen[title] += 1
        owners.append(Owner(start, title if seen[title] == 1 else f"{title} {seen[title]}", side))
    return tuple(owners)


def side_icon(board: Board, side: Side) -> QIcon:
    if side.rival:
        return pixmaps.figure_icon(portraits.badge(rival_piece(board, side.rival), theme_of(board)))
    return pixmaps.figure_icon(spots.figure(Look(owner=side.color, is_dyed=True), theme_of(board)))
