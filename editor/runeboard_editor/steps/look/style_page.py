"""The theme editor: a theme to start from, and the designer's changes to it."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any, get_args

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QColorDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.font_field import font_field
from runeboard_editor.forms.form import Form
from runeboard_editor.steps.look.swatch_board import swatch_board
from runeboard_editor.tools.scenery import scatter_scenery
from runeboard_editor.widgets.pieces import button, configured, heading, row, tip
from runeboard_engine import Board
from runeboard_engine.appearance.looks import Look
from runeboard_engine.appearance.proportions import HEIGHTS
from runeboard_engine.appearance.settings import setting_of, theme_name
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.board.style import FrameStyle, Pattern, Style, ThemeName
from runeboard_engine.edits.decor.scenery import cleared, with_theme, without_scenery
from runeboard_exporters.drawing.themes import THEMES, theme_of
from runeboard_exporters.scene.spots import figure

_THUMBNAIL, _PREVIEW = QSize(132, 78), QSize(340, 240)
_CHOSEN = "QToolButton { border: 3px solid transparent; } QToolButton:checked { border-color: palette(highlight); }"
_PATHS = {"paved": "Paved", "stones": "Stepping stones", "ribbon": "Ribbon of segments", "road": "Road"}
_TITLES = {
    "banner": "Banner",
    "sign": "Wooden sign",
    "bubble": "Bubble letters",
    "arch": "Arch",
    "neon": "Neon",
    "chalkboard": "Chalkboard",
}
_INKS = {"ground": "ground", "path": "path", "border": "border", "frame": "frame", "accent": "accent", "paper": "blank"}
"""Those of a style, each with its name in a theme."""
_INK_TITLES = {"border": "Path edge", "accent": "Title"}


def _titled(names: tuple[str, ...]) -> dict[str, str]:
    return {name: name.replace("-", " ").capitalize() for name in names}


@lru_cache(len(THEMES))
def _thumbnail(name: ThemeName) -> QPixmap:
    return pixmaps.thumbnail(swatch_board(name, THEMES[name].title), _THUMBNAIL.width(), _THUMBNAIL.height())


def _restyled(name: str, board: Board, value: object) -> Board:
    return cleared(board.replace(style=board.style.replace(**{name: value})))


class LookPage(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        # Going from theme to theme starts from the same board each time, so that trying them loses nothing.
        self._first = self._last = document.board
        self.themes = {name: self._theme_button(name) for name in THEMES}
        self.swaps_scenery = configured(QCheckBox("A new theme brings its own scenery"), checked=True)
        self.swaps_scenery.setToolTip(tip("Drawings of other themes give way to it. Your own pictures stay."))
        self.shapes, self.inks = _Shapes(document), _Inks(document)
        self.buttons = {
            "scatter": button("Scatter scenery", lambda: scatter_scenery(document), "Press again for another spread."),
            "clear": button("Clear it", lambda: document.edit("Clear scenery", without_scenery)),
            "reset": button("Back to the theme's look", self._reset),
        }
        gallery, columns = QGridLayout(), QHBoxLayout()
        for index, card in enumerate(self.themes.values()):
            gallery.addWidget(card, index // 4, index % 4)
        for form in (self.shapes, self.inks):
            columns.addWidget(form, 1, Qt.AlignmentFlag.AlignTop)
            columns.addSpacing(16)
        # The window may well hide the canvas.
        self.preview = configured(QLabel(), accessibleName="Your board", minimumSize=_PREVIEW)
        choosing, top = QVBoxLayout(), QHBoxLayout()
        choosing.addWidget(heading("Theme"))
        choosing.addLayout(gallery)
        choosing.addWidget(row(self.buttons["scatter"], self.buttons["clear"], self.swaps_scenery, stretch=True))
        top.addLayout(choosing)
        top.addWidget(self.preview, 1, Qt.AlignmentFlag.AlignCenter)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(top)
        layout.addSpacing(6)
        layout.addLayout(columns)
        self.inks.rows.addRow(self.buttons["reset"])

    def _theme_button(self, name: ThemeName) -> QToolButton:
        card = configured(
            QToolButton(autoRaise=True), checkable=True, iconSize=_THUMBNAIL, icon=QIcon(_thumbnail(name))
        )
        card.setStyleSheet(_CHOSEN)
        card.setAccessibleName(THEMES[name].title)
        card.clicked.connect(lambda: self._choose(name))
        return card

    def _choose(self, name: ThemeName) -> None:
        before, swaps = self._document.board, self.swaps_scenery.isChecked()
        if name != theme_name(before):
            first = before if before is not self._last else self._first
            self._document.edit(
                "Change theme",
                lambda _: first if name == theme_name(first) else with_theme(first, name, swaps_scenery=swaps),
            )
            self._first, self._last = first, self._document.board
        self.refresh()

    def _reset(self) -> None:
        self._document.edit(
            "Reset the look", lambda board: board.replace(style=Style(), inks={}, font="", title_font="")
        )

    def refresh(self) -> None:
        board = self._document.board
        for name, card in self.themes.items():
            card.setChecked(name == theme_name(board))
        self.buttons["clear"].setEnabled(len(without_scenery(board).art) < len(board.art))
        self.buttons["reset"].setEnabled(board.style != Style() or bool(board.inks or board.font or board.title_font))
        self.preview.setPixmap(pixmaps.thumbnail(board, _PREVIEW.width(), _PREVIEW.height()))
        self.shapes.refresh()
        self.inks.refresh()


class _Shapes(Form):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        drawings = _titled(("none", *sorted(HEIGHTS)))
        self.section("Make it your own")
        self._add_choice("paths", "Paths", _PATHS, "For round spots. Squares and hexagons make a grid.")
        self._add_choice("titles", "Titles", _TITLES)
        self._add_choice("pattern", "Ground", _titled(get_args(Pattern)))
        self._add_choice("frame", "Frame", _titled(get_args(FrameStyle)))
        self._add_choice("start", "At the start", drawings, "It stands beside the start, if there is room.")
        self._add_choice("end", "At the end", drawings, "It stands beside the end, if there is room.")
        self._add_choice("monster", "In the zones", drawings)
        for name, title in (("font", "Font"), ("title_font", "Title font")):
            self.add(name, title, font_field(self, name), lambda: document.board)

    def _add_choice(self, name: str, title: str, titles: Mapping[Any, str], hint: str = "") -> None:
        field = fields.choice(titles, self.committer(title, partial(_restyled, name)), shows_colors=False)
        self.add(name, title, field, lambda: getattr(setting_of(self.document.board), name) or "none", hint)


class _Inks(Form):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.section("Inks")
        for name, in_theme in _INKS.items():
            title, read = _INK_TITLES.get(name, name.capitalize()), partial(self._ink, in_theme)
            self.add(name, title, self._well(title, self.committer("ink", partial(_restyled, f"{name}_ink"))), read)
        self.add("inks", "Colors", self._colors(), lambda: document.board, "Click a color to change its ink.")
        hint = "Outlines on white paper, with the same drawings and words."
        saving = fields.field_for({"type": "boolean"}, self.committer("ink saving", partial(_restyled, "saves_ink")))
        self.add("saves_ink", "Save ink", saving, lambda: document.board.style.saves_ink, hint)

    def _ink(self, name: str) -> str:
        return str(getattr(theme_of(self.document.board), name))

    def _well(self, title: str, commit: fields.Commit) -> fields.Field:
        def choose() -> None:
            if (ink := QColorDialog.getColor(QColor(well.text()), self, title)).isValid():
                commit(ink.name())

        def show(ink: str) -> None:
            (patch := QPixmap(well.iconSize())).fill(QColor(ink))
            well.setIcon(QIcon(patch))
            well.setText(ink)
            well.setEnabled(not theme_of(self.document.board).saves_ink)

        well = configured(button("", choose), iconSize=QSize(60, 14))
        return fields.Field(well, show)

    def _colors(self) -> fields.Field:
        commit = self.committer("inks", lambda board, inks: board.replace(inks=inks))

        def choose(color: Color) -> None:
            board = self.document.board
            ink = QColorDialog.getColor(QColor(theme_of(board).ink(color)), self, f"The ink for {color}")
            if ink.isValid():
                commit({**board.inks, color: ink.name()})

        swatches = {color: configured(QToolButton(autoRaise=True), iconSize=QSize(20, 20)) for color in COLORS}
        for color, swatch in swatches.items():
            swatch.setAccessibleName(f"Ink for {color}")
            swatch.clicked.connect(lambda _=False, color=color: choose(color))

        def show(board: Board) -> None:
            for color, swatch in swatches.items():
                swatch.setIcon(pixmaps.figure_icon(figure(Look(color=color), theme_of(board))))

        return fields.Field(row(*swatches.values(), stretch=True), show)
