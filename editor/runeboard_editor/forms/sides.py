"""The players' starts and the rivals, as owners of lanes to choose from."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtGui import QIcon

from runeboard_editor.canvas import pixmaps
from runeboard_editor.forms.colors import color_icon, color_name
from runeboard_engine import Board
from runeboard_engine.appearance.pieces import rival_piece
from runeboard_engine.words.sides import Side, sides_of
from runeboard_engine.words.text import briefly
from runeboard_exporters.drawing import portraits
from runeboard_exporters.drawing.themes import theme_of


class Owner(NamedTuple):
    start: str
    title: str
    side: Side


def owners_of(board: Board) -> tuple[Owner, ...]:
    """Of more starts than there are colors, the later ones get a number."""
    owners, seen = list[Owner](), Counter[str]()
    for start, side in sides_of(board).items():
        title = briefly(side.rival.title) if side.rival else color_name(side.color)
        seen[title] += 1
        owners.append(Owner(start, title if seen[title] == 1 else f"{title} {seen[title]}", side))
    return tuple(owners)


def side_icon(board: Board, side: Side) -> QIcon:
    if side.rival:
        return pixmaps.figure_icon(portraits.badge(rival_piece(board, side.rival), theme_of(board)))
    return color_icon(side.color, theme_of(board))
