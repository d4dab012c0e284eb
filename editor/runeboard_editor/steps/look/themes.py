"""A few spots that show what a theme looks like."""

import math

from runeboard_engine import Art, Board, Link, Space, Text
from runeboard_engine.appearance.settings import SETTINGS
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.style import ThemeName


def swatch_board(theme: ThemeName, title: str) -> Board:
    spaces = [Space(id=str(n), x=24 + 21 * n, y=72 + 7 * math.cos(n * 0.9), color=COLORS[n]) for n in range(5)]
    return Board(
        title=title,
        width=176,
        height=104,
        theme=theme,
        spaces=tuple(spaces),
        links=tuple(Link(source=str(n), target=str(n + 1)) for n in range(len(spaces) - 1)),
        texts=(Text(id="title", x=88, y=26, style="title", size=min(16, 190 / len(title))),),
        art=(Art(id="art", name=SETTINGS[theme].scenery[0], x=145, y=72, width=40),),
    )
