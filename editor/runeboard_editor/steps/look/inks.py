"""Buttons that show a color of the board, and change it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QColorDialog, QGridLayout, QPushButton, QToolButton, QWidget

from runeboard_editor.forms.colors import color_icon, color_name
from runeboard_editor.forms.fields import Field
from runeboard_editor.forms.form import Form
from runeboard_editor.widgets.design import scheme
from runeboard_editor.widgets.pieces import bare, button, configured, row, tip
from runeboard_engine import Board
from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.language import marked, tr
from runeboard_exporters.drawing.themes import theme_of

_COLUMNS, _PATCH_PX = 3, 18
_INKS = {
    "ground": ("ground_ink", marked("Background")),
    "path": ("path_ink", marked("Path")),
    "border": ("border_ink", marked("Path edge")),
    "frame": ("frame_ink", marked("Frame")),
    "accent": ("accent_ink", marked("Title")),
    "blank": ("paper_ink", marked("Paper")),
}
"""By their names in a theme, each with its name in a style."""
_IN_A_MAZE = {"path": marked("Corridors"), "border": marked("Walls")}


def _title(board: Board, name: str) -> str:
    return tr(_IN_A_MAZE[name] if name in _IN_A_MAZE and is_maze(board) else _INKS[name][1])


def _ink(board: Board, name: str) -> str:
    theme = theme_of(board)
    of_a_maze = {"path": theme.floor, "border": theme.wall(theme.setting.walls)} if is_maze(board) else {}
    return of_a_maze.get(name) or str(getattr(theme, name))


def _patch(ink: str) -> QIcon:
    (pixmap := QPixmap(2 * _PATCH_PX, 2 * _PATCH_PX)).fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(scheme.colors().edge))
        painter.setBrush(QColor(ink))
        painter.drawRoundedRect(pixmap.rect().adjusted(1, 1, -1, -1), 8, 8)
    return QIcon(pixmap)


def _ask(parent: QWidget, title: str, ink: str, take: Callable[[str], None]) -> None:
    if (chosen := QColorDialog.getColor(QColor(ink), parent, title)).isValid():
        take(chosen.name())


class BoardInks(QWidget):
    def __init__(self, form: Form) -> None:
        super().__init__()
        self._form = form
        self.wells: dict[str, QPushButton] = {}
        grid = bare(QGridLayout(self))
        grid.setSpacing(4)
        for index, (name, (_, title)) in enumerate(_INKS.items()):
            self.wells[name] = well = button(tr(title), partial(self._choose, name), tr("Click to change this color."))
            well.setIconSize(QSize(_PATCH_PX, _PATCH_PX))
            grid.addWidget(well, *divmod(index, _COLUMNS))

    def _choose(self, name: str) -> None:
        board, key = self._form.document.board, _INKS[name][0]
        commit = self._form.committer(
            _title(board, name), lambda board, ink: board.replace(style=board.style.replace(**{key: ink}))
        )
        _ask(self, _title(board, name), _ink(board, name), commit)

    def show_board(self, board: Board) -> None:
        for name, well in self.wells.items():
            well.setText(_title(board, name))
            well.setIcon(_patch(_ink(board, name)))


def game_colors(form: Form, title: str) -> Field:
    """The inks of the seven colors that spaces, stones, tiles and pawns have."""
    commit = form.committer(title, lambda board, inks: board.replace(inks=inks))

    def choose(color: Color) -> None:
        board = form.document.board
        _ask(form, color_name(color), theme_of(board).ink(color), lambda ink: commit({**board.inks, color: ink}))

    swatches = {color: configured(QToolButton(autoRaise=True), iconSize=QSize(20, 20)) for color in COLORS}
    for color, swatch in swatches.items():
        swatch.setAccessibleName(tr("Change the shade: {color}", color=color_name(color)))
        swatch.setToolTip(tip(swatch.accessibleName()))
        swatch.clicked.connect(lambda _=False, color=color: choose(color))

    def show(board: Board) -> None:
        for color, swatch in swatches.items():
            swatch.setIcon(color_icon(color, theme_of(board)))

    return Field(row(*swatches.values(), stretch=True), show)
