"""The dialog that shows what a Tiled map would become, and lets the designer say which places are its floor."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QHBoxLayout, QListWidget, QVBoxLayout, QWidget

from runeboard_editor.media.drawing_dialog import SIDE_PX, USUAL_SIZE
from runeboard_editor.media.drawing_preview import BoardPreview
from runeboard_editor.widgets.design.tokens import GAP, MARGIN
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import heading, label
from runeboard_engine import BoardError
from runeboard_engine.games.table import GAMES, game_of
from runeboard_engine.language import tr
from runeboard_exporters.importing.choices import Choices, Imported
from runeboard_exporters.importing.maps.importer import MapImporter


class MapDialog(QDialog):
    wants_a_picture = False

    def __init__(self, importer: MapImporter, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import Map"))
        self._importer, self._choices = importer, Choices()
        self.preview, self.account, self.floors, self.game = BoardPreview(), plain_label(), QListWidget(), QComboBox()
        self.floors.addItems([each.words[:1].upper() + each.words[1:] for each in importer.readings])
        self.floors.setAccessibleName(tr("The floor"))
        self.floors.setWordWrap(True)
        self.floors.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.floors.setCurrentRow(0)
        self.game.setAccessibleName(tr("Game"))
        for name, game in GAMES.items():
            self.game.addItem(tr(game.title), name)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.accept_button = self.buttons.addButton(tr("Make Board"), QDialogButtonBox.ButtonRole.AcceptRole)
        self._lay_out()
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.floors.currentRowChanged.connect(lambda row: self._choose(floor=row))
        self.game.activated.connect(lambda: self._choose(game=self.game.currentData()))
        self._choose()
        self.accept_button.setDefault(True)
        self.resize(USUAL_SIZE.boundedTo(parent.screen().availableSize() * 0.9))

    def _lay_out(self) -> None:
        side = QWidget()
        side.setFixedWidth(SIDE_PX)
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        if self._importer.readings:
            column.addWidget(heading(tr("The floor")))
            column.addWidget(label(tr("Choose the places that can be walked on. The rest is walls."), "muted"))
            column.addWidget(self.floors, 1)
            column.addSpacing(GAP)
        column.addWidget(heading(tr("Game")))
        column.addWidget(self.game)
        column.addStretch()
        middle, whole = QHBoxLayout(), QVBoxLayout(self)
        middle.setSpacing(MARGIN)
        middle.addWidget(self.preview, 1)
        middle.addWidget(side)
        self.account.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        whole.addLayout(middle, 1)
        whole.addWidget(self.account)
        whole.addWidget(self.buttons)

    def _choose(self, **changes: Any) -> None:
        self._choices, board = replace(self._choices, **changes), None
        self.setCursor(Qt.CursorShape.WaitCursor)
        try:
            imported = self.maker()()
            board = imported.board
            self.account.setText(" ".join(imported.account + imported.warnings))
            self.game.setCurrentIndex(self.game.findData(game_of(board).name))
        except BoardError as error:
            self.account.setText(str(error))
        self.unsetCursor()
        self.preview.show_board(board)
        self.accept_button.setEnabled(board is not None)

    def maker(self) -> Callable[[], Imported]:
        """It needs nothing of the dialog, and may run on any thread."""
        return partial(self._importer.imported, self._choices)
