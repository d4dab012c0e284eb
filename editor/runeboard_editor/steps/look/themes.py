"""The themes, as tiles to choose from."""

import math
from functools import cache, partial
from textwrap import fill

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.document import Document
from runeboard_editor.tools.titling import offer_to_drop_the_story
from runeboard_editor.widgets.pieces import bare, configured, literal, styled
from runeboard_engine import Art, Board, Link, Space, Text
from runeboard_engine.appearance.settings import SETTINGS, theme_name
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.style import ThemeName
from runeboard_engine.edits.decor.scenery import with_theme
from runeboard_engine.language import tr
from runeboard_exporters.drawing.themes import THEMES, theme_title

_COLUMNS, _LETTERS_IN_A_LINE = 4, 12
_PICTURE = QSize(86, 54)


@cache
def _picture(theme: ThemeName) -> QPixmap:
    spaces = [Space(id=str(n), x=22 + 21 * n, y=60 + 6 * math.cos(n * 0.9), color=COLORS[n]) for n in range(4)]
    board = Board(
        title="Abc",  # not a message
        width=140,
        height=88,
        theme=theme,
        spaces=tuple(spaces),
        links=tuple(Link(source=str(n), target=str(n + 1)) for n in range(len(spaces) - 1)),
        texts=(Text(id="title", x=52, y=25, style="title", size=15),),
        art=(Art(id="art", name=SETTINGS[theme].scenery[0], x=113, y=44, width=38),),
    )
    return pixmaps.thumbnail(board, _PICTURE.width(), _PICTURE.height())


class ThemeTiles(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self.swaps_scenery = document, True
        # Going from theme to theme starts from the same board each time, so that trying them loses nothing.
        self._first = self._last = document.board
        self.tiles = {name: self._tile(name) for name in THEMES}
        grid = bare(QGridLayout(self))
        grid.setSpacing(4)
        for index, tile in enumerate(self.tiles.values()):
            grid.addWidget(tile, *divmod(index, _COLUMNS))

    def _tile(self, name: ThemeName) -> QToolButton:
        title, tile = fill(theme_title(name), _LETTERS_IN_A_LINE, break_long_words=False), styled(QToolButton(), "tile")
        configured(tile, checkable=True, iconSize=_PICTURE, icon=QIcon(_picture(name)), text=literal(title))
        tile.setAccessibleName(theme_title(name))
        tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        tile.clicked.connect(partial(self._choose, name))
        return tile

    def _choose(self, name: ThemeName) -> None:
        self._document.commit_draft()
        before = self._document.board
        if name != theme_name(before):
            first = before if before is not self._last else self._first
            themed = partial(with_theme, first, name, swaps_scenery=self.swaps_scenery)
            self._document.edit(tr("Change the theme"), lambda _: first if name == theme_name(first) else themed())
            self._first, self._last = first, self._document.board
            offer_to_drop_the_story(self._document, before)
        self.show_board(self._document.board)

    def show_board(self, board: Board) -> None:
        for name, tile in self.tiles.items():
            tile.setChecked(name == theme_name(board))
