"""The page that a window shows before it has a board."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.filing import Filing, recent_files
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import Column, button, clear, configured, heading, literal, tip
from runeboard_engine.games.table import GAMES
from runeboard_samples import NAMES, TEMPLATES, sample

_TEMPLATE, _SAMPLE = QSize(260, 184), QSize(146, 103)


class Welcome(Column):
    def __init__(self, filing: Filing, generate: Callable[[], None]) -> None:
        super().__init__()
        self._filing = filing
        self.samples: dict[str, QToolButton] = {}
        gallery = QVBoxLayout()
        gallery.addWidget(heading("Start from a template"))
        gallery.addWidget(
            plain_label("Each is ready to play. Change its path, pictures, words and rules to make it yours.")
        )
        gallery.addLayout(self._shelf(TEMPLATES, 3, _TEMPLATE))
        gallery.addSpacing(8)
        gallery.addWidget(heading("Samples"))
        gallery.addLayout(self._shelf(NAMES, 5, _SAMPLE))
        self._recent = QVBoxLayout()
        side = QVBoxLayout()
        side.addWidget(heading("Empty board"))
        for name, game in GAMES.items():
            side.addWidget(button(game.title, partial(filing.new, name)))
        side.addWidget(button("From a brief…", generate, "Describe a game, and choose among generated boards."))
        side.addSpacing(14)
        side.addWidget(heading("Your boards"))
        side.addLayout(self._recent)
        side.addWidget(button("Open…", filing.open))
        side.addStretch()
        side.addStrut(210)
        body = QHBoxLayout()
        body.addLayout(side)
        body.addSpacing(30)
        body.addLayout(gallery)
        page = QWidget()
        layout = QVBoxLayout(page)
        layout.addSpacing(24)
        layout.addWidget(heading("Runeboard"))
        layout.addWidget(
            plain_label("Draw a board game, prove that it can be won, playtest it, balance it and print it.")
        )
        layout.addSpacing(20)
        layout.addLayout(body)
        self.column.addWidget(page, 0, Qt.AlignmentFlag.AlignHCenter)
        self._undrawn = list(self.samples)

    def _shelf(self, names: Sequence[str], columns: int, size: QSize) -> QGridLayout:
        shelf = QGridLayout()
        for index, name in enumerate(names):
            card = self.samples[name] = configured(QToolButton(autoRaise=True), iconSize=size)
            card.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            card.setFixedSize(size + QSize(16, 32))
            card.clicked.connect(lambda _=False, name=name: self._filing.open_sample(name))
            shelf.addWidget(card, index // columns, index % columns)
        return shelf

    def showEvent(self, _event: QShowEvent) -> None:
        clear(self._recent)
        for path in recent_files():
            link = button(path.name if len(path.name) < 30 else path.name[:28] + "…", partial(self._filing.open, path))
            link.setToolTip(tip(str(path)))
            self._recent.addWidget(link)
        QTimer.singleShot(30, self, self._draw_one_thumbnail)

    def _draw_one_thumbnail(self) -> None:
        """One at a time, so that the page answers at once."""
        if self._undrawn and self.isVisible():
            name = self._undrawn.pop(0)
            board, card = sample(name), self.samples[name]
            card.setText(literal(board.title))
            card.setIcon(QIcon(pixmaps.thumbnail(board, card.iconSize().width(), card.iconSize().height())))
            QTimer.singleShot(0, self, self._draw_one_thumbnail)
