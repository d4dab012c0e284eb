"""The palette's shelf of types: the ready-made ones, and the designer's own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.widgets.pieces import button, clear, configured, heading, literal, tip
from runeboard_engine import Board
from runeboard_engine.appearance import faces
from runeboard_engine.appearance.looks import Look
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.edits.ready_made import own_specials, shown_with, specials_of
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.games.table import game_of
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.words.catalog import words_of
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene import spots

_COLUMNS = 3
_NAME_PIXELS = 48
_NAME_SCALES = 0.8, 0.72, 0.66


def _on_two_lines(name: str, metrics: QFontMetrics) -> str:
    """A tool button does not wrap its text."""
    words = name.split()
    fitting = [n for n in range(1, len(words) + 1) if metrics.horizontalAdvance(" ".join(words[:n])) < _NAME_PIXELS]
    first = max(fitting, default=1)
    lines = " ".join(words[:first]), " ".join(words[first:])
    return "\n".join(metrics.elidedText(line, Qt.TextElideMode.ElideRight, _NAME_PIXELS) for line in lines if line)


def _font_for(name: str, usual: QFont) -> QFont:
    """A long word is set a little smaller before it is cut short."""
    fonts = [QFont(usual) for _ in _NAME_SCALES]
    for font, scale in zip(fonts, _NAME_SCALES, strict=True):
        font.setPointSizeF(usual.pointSizeF() * scale)
    return next((font for font in fonts if "…" not in _on_two_lines(name, QFontMetrics(font))), fonts[0])


class OwnSpaces(QWidget):
    def __init__(self, choose: Callable[[SpecialSpace], None], edit: Callable[[], None]) -> None:
        super().__init__()
        self._choose = choose
        self._shown_for: object = None
        self.chips: dict[str | None, QToolButton] = {}
        """By the type's id."""
        self.edit = button(
            "Edit rules and cards…", edit, "Change these spaces, or make your own, with cards and tokens."
        )
        self._grid = QGridLayout()
        self._grid.setSpacing(0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(heading("Spaces with rules"))
        layout.addLayout(self._grid)
        layout.addWidget(self.edit)

    def follow(self, board: Board) -> None:
        game, theme = game_of(board), theme_of(board)
        decks = [(deck.title, faces.of_deck(board, deck)) for deck in board.decks]
        key = game, theme, words_of(board), board.types, board.tokens, decks
        if key == self._shown_for:
            return
        self._shown_for, self.chips = key, {}
        self.setVisible(game.takes_own_rules)
        clear(self._grid)
        built_in = {special.name for special in specials_of(board)}
        for special in own_specials(board):
            if not (special.brings and special.name in built_in):
                chip = self._chip(shown_with(board, special), special)
                self._grid.addWidget(chip, *divmod(len(self.chips), _COLUMNS), Qt.AlignmentFlag.AlignTop)
                self.chips[special.type] = chip

    def _chip(self, board: Board, special: SpecialSpace) -> QToolButton:
        own = inventory_of(board).types[special.type or ""]
        chip = configured(QToolButton(autoRaise=True), checkable=True, iconSize=QSize(26, 26), accessibleName=own.title)
        chip.setFont(_font_for(own.title, chip.font()))
        chip.setText(literal(_on_two_lines(own.title, chip.fontMetrics())))
        chip.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        chip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chip.setToolTip(tip(f"{own.title}: {phrases_of(board).rule(own)[:400]}"))
        chip.setIcon(pixmaps.figure_icon(spots.figure(Look(icon=faces.of_type(board, own)), theme_of(board))))
        chip.clicked.connect(partial(self._clicked, special))
        return chip

    def _clicked(self, special: SpecialSpace, _checked: bool = False) -> None:
        self._choose(special)

    def show_chosen(self, id: str | None) -> None:
        for each, chip in self.chips.items():
            chip.setChecked(each == id)
