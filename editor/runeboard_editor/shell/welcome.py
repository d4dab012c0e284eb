"""The page that a window shows before it has a board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.document.filing import Filing, recent_files
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import Column, button, clear, configured, heading, literal, tip
from runeboard_engine.games.table import GAMES
from runeboard_samples import NAMES, sample

_THUMBNAIL = QSize(250, 180)


class Welcome(Column):
    def __init__(self, filing: Filing, generate: Callable[[], None]) -> None:
        super().__init__()
        self._filing = filing
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.samples = {name: configured(QToolButton(autoRaise=True), iconSize=_THUMBNAIL) for name in NAMES}
        gallery = QGridLayout()
        gallery.addWidget(heading("Samples", 1.2), 0, 0)
        for index, (name, card) in enumerate(self.samples.items()):
            card.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            card.setFixedSize(_THUMBNAIL + QSize(16, 36))
            card.clicked.connect(lambda _=False, name=name: filing.open_sample(name))
            gallery.addWidget(card, 1 + index // 3, index % 3)
        self._recent = QVBoxLayout()
        side = QVBoxLayout()
        side.addWidget(heading("New board", 1.2))
        for name, game in GAMES.items():
            side.addWidget(button(game.title, partial(filing.new, name)))
        side.addWidget(button("From a brief…", generate, "Describe a game, and choose among generated boards."))
        side.addSpacing(14)
        side.addWidget(heading("Your boards", 1.2))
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
        layout.addWidget(heading("Runeboard", 2.6))
        layout.addWidget(
            plain_label("Draw a board game, prove that it can be won, playtest it, balance it and print it.")
        )
        layout.addSpacing(20)
        layout.addLayout(body)
        self.column.addWidget(page, 0, Qt.AlignmentFlag.AlignHCenter)
        self._undrawn = list(NAMES)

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
            board = sample(name)
            self.samples[name].setText(literal(board.title))
            self.samples[name].setIcon(QIcon(pixmaps.thumbnail(board, _THUMBNAIL.width(), _THUMBNAIL.height())))
            QTimer.singleShot(0, self, self._draw_one_thumbnail)
