"""The dialog that shows what a drawing would become, and lets the designer correct the guess."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from runeboard_editor.media.drawing_preview import DrawingPreview
from runeboard_editor.widgets.design.tokens import GAP, MARGIN
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import button, heading, label
from runeboard_engine import BoardError
from runeboard_engine.games.table import GAMES, game_of
from runeboard_engine.language import marked, tr
from runeboard_exporters.importing.choices import Choices, Imported
from runeboard_exporters.importing.guesses import Guess
from runeboard_exporters.importing.importer import Importer
from runeboard_exporters.importing.plan import Linking

SIDE_PX = 290
USUAL_SIZE = QSize(1080, 720)
_LINKINGS = {
    Linking.LINES: marked("A &line joins them"),
    Linking.TOUCHING: marked("They &touch"),
    Linking.NUMBERS: marked("Their &numbers follow each other"),
    Linking.NEARNESS: marked("They are n&ear each other"),
}
_CHECKED, _PARTLY, _UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.PartiallyChecked, Qt.CheckState.Unchecked


class DrawingDialog(QDialog):
    def __init__(self, importer: Importer, image: QImage | None, parent: QWidget, *, may_be_a_picture: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import Drawing"))
        self._importer, self._choices = importer, Choices()
        self._chosen = self._importer.likely
        self.guess: Guess | None = None
        self.wants_a_picture = False
        self.preview, self.account = DrawingPreview(importer, image), plain_label()
        self.sorts, self.game = QListWidget(), QComboBox()
        self.linkings = {linking: QCheckBox(tr(text)) for linking, text in _LINKINGS.items()}
        self.background = QCheckBox(tr("&Keep the rest as the background"))
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.accept_button = self.buttons.addButton(tr("Make Board"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.picture_button = button(
            tr("Insert as Picture"), self._accept_as_picture, tr("Put it on the open board instead.")
        )
        if may_be_a_picture:
            self.buttons.addButton(self.picture_button, QDialogButtonBox.ButtonRole.ResetRole)
        self._fill()
        self._lay_out()
        self._connect()
        self._choose()
        self.accept_button.setDefault(True)
        self.resize(USUAL_SIZE.boundedTo(parent.screen().availableSize() * 0.9))

    def _fill(self) -> None:
        self._members = [()] * bool(self._importer.maze) + [sort.members for sort in self._importer.sorts]
        self._members += [()] * bool(self._importer.curve)
        self.sorts.addItems([tr("Cells between the walls")] * bool(self._importer.maze))
        self.sorts.addItems([*map(self._importer.described, self._importer.sorts)])
        self.sorts.addItems([tr("Spaces along the longest curve")] * bool(self._importer.curve))
        self.sorts.setAccessibleName(tr("Shapes that are spaces"))
        self.sorts.setMouseTracking(True)
        self.sorts.setWordWrap(True)
        self.sorts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.game.setAccessibleName(tr("Game"))
        for name, game in GAMES.items():
            self.game.addItem(tr(game.title), name)

    def _lay_out(self) -> None:
        side = QWidget()
        side.setFixedWidth(
            max(SIDE_PX, *(box.sizeHint().width() for box in (*self.linkings.values(), self.background)))
        )
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        hint = label(tr("Tick a sort of shape, or click one in the drawing. Shift-click takes only that one."), "muted")
        sections: list[list[QWidget]] = [[heading(tr("Game")), self.game, self.background]]
        if not self._importer.own:
            sections[:0] = (
                [heading(tr("Spaces")), hint, self.sorts],
                [heading(tr("Link two spaces if")), *self.linkings.values()],
            )
        for section in sections:
            for widget in section:
                column.addWidget(widget, int(widget is self.sorts))
            column.addSpacing(GAP)
        column.addStretch()
        middle, whole = QHBoxLayout(), QVBoxLayout(self)
        middle.setSpacing(MARGIN)
        middle.addWidget(self.preview, 1)
        middle.addWidget(side)
        # A steady height keeps the drawing from moving under the pointer.
        self.account.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        whole.addLayout(middle, 1)
        whole.addWidget(self.account)
        whole.addWidget(self.buttons)

    def _connect(self) -> None:
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.preview.clicked.connect(self._shape_clicked)
        self.sorts.itemChanged.connect(self._sort_ticked)
        self.sorts.itemEntered.connect(lambda item: self.preview.point_at(self._members[self.sorts.row(item)]))
        self.sorts.currentRowChanged.connect(lambda row: self.preview.point_at(self._members[row]))
        self.game.activated.connect(lambda: self._choose(game=self.game.currentData()))
        self.background.clicked.connect(lambda is_kept: self._choose(keeps_background=is_kept))
        for box in self.linkings.values():
            box.clicked.connect(self._linking_ticked)

    def _accept_as_picture(self) -> None:
        self.wants_a_picture = True
        self.accept()

    def _linking_ticked(self) -> None:
        self._choose(linkings=frozenset(linking for linking, box in self.linkings.items() if box.isChecked()))

    def _take(self, shapes: tuple[int, ...], are_spaces: bool) -> None:
        self._chosen = self._chosen.union(shapes) if are_spaces else self._chosen.difference(shapes)
        self._choose(spaces=None if self._importer.maze and not self._chosen else self._chosen)

    def _shape_clicked(self, shape: int, is_alone: bool) -> None:
        self._take((shape,) if is_alone else self._importer.shapes.sort_of(shape).members, shape not in self._chosen)

    def _is_the_maze(self, row: int) -> bool:
        return bool(self._importer.maze) and not row

    def _sort_ticked(self, item: QListWidgetItem) -> None:
        members, is_ticked = self._members[self.sorts.row(item)], item.checkState() == _CHECKED
        if members:
            self._take(members, is_ticked)
        elif is_ticked:
            self._chosen = frozenset()
            self._choose(spaces=None if self._is_the_maze(self.sorts.row(item)) else self._chosen)
        else:
            self._take(tuple(self._importer.likely), True)

    def _choose(self, **changes: Any) -> None:
        self._choices = replace(self._choices, **changes)
        self.setCursor(Qt.CursorShape.WaitCursor)
        try:
            self.guess = self._importer.guess(self._choices)
            self.account.setText(" ".join([*self.guess.account, *self.guess.warnings]))
        except BoardError as error:
            self.guess = None
            self.account.setText(str(error))
        self.unsetCursor()
        self._show(self.guess)

    def _show(self, guess: Guess | None) -> None:
        self.preview.show_guess(guess)
        self.accept_button.setEnabled(guess is not None)
        self.sorts.blockSignals(True)
        is_shapeless = not self._chosen and (guess is not None or self._choices.spaces is not None)
        is_a_maze = self._importer.maze is not None and self._choices.spaces is None
        for row, members in enumerate(self._members):
            taken = len(self._chosen.intersection(members))
            is_all = taken == len(members) if members else is_shapeless and is_a_maze == self._is_the_maze(row)
            self.sorts.item(row).setCheckState(_CHECKED if is_all else _PARTLY if taken else _UNCHECKED)
        self.sorts.blockSignals(False)
        for linking, box in self.linkings.items():
            box.setEnabled(bool(guess and guess.spaces))
            box.setChecked(bool(guess and linking in guess.linkings))
        has_background = bool(guess and self._importer.has_background(guess))
        self.background.setEnabled(has_background)
        self.background.setChecked(has_background and self._choices.keeps_background)
        if guess:
            self.game.setCurrentIndex(self.game.findData(game_of(guess.board).name))

    def maker(self) -> Callable[[], Imported]:
        """It needs nothing of the dialog, and may run on any thread."""
        return partial(self._importer.imported, self._choices)
