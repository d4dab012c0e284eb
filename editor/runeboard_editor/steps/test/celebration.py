"""How the game ended, over the board, with confetti if anybody won."""

import math
import random
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.widgets.design.tokens import GAP, WIDE_GAP
from runeboard_editor.widgets.pieces import bare, clear, label, styled
from runeboard_engine import Board, Space
from runeboard_engine.board.model import COLORS
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.themes import WHITE, theme_of

_FALL_MS, _SCRAPS = 3500, 160
_PAWN_PX = 72
_LONGEST_ON_ONE_LINE = 28


class _Scrap(NamedTuple):
    """Each is a share, from 0 to 1."""

    across: float
    delay: float
    speed: float
    spin: float


class Celebration(QWidget):
    """It lies over the canvas and takes no clicks. The confetti falls once, and the name stays."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._canvas, self._inks = canvas, [WHITE]
        self._scraps = [_Scrap(*(random.random() for _ in _Scrap._fields)) for _ in range(_SCRAPS)]
        self.fall = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_FALL_MS)
        self.fall.valueChanged.connect(lambda: self.update())
        self.title, self._figures, self.plaque = label("", "display"), bare(QHBoxLayout()), styled(QFrame(), "note")
        inside = QHBoxLayout(self.plaque)
        inside.setContentsMargins(GAP, GAP, WIDE_GAP, GAP)
        inside.addLayout(self._figures)
        inside.addWidget(self.title)
        self._finish: Space | None = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(*[WIDE_GAP] * 4)
        self._column.addWidget(self.plaque)
        canvas.view_changed.connect(self._place)
        canvas.installEventFilter(self)
        self.hide()

    def end(self) -> None:
        self.fall.stop()
        self.hide()

    def begin(self, board: Board, title: str, figures: Iterable[Figure], finish: Space | None, *, is_won: bool) -> None:
        self.title.setText(title)
        self.title.setWordWrap(len(title) > _LONGEST_ON_ONE_LINE)
        clear(self._figures)
        for figure in figures:
            self._figures.addWidget(picture := QLabel())
            picture.setPixmap(pixmaps.figure_pixmap(figure, _PAWN_PX))
        self._inks = [WHITE, *(theme_of(board).ink(color) for color in COLORS if color != "black")]
        self._finish = finish
        self._place()
        self.show()
        self.lower()
        self.fall.setCurrentTime(0)
        if is_won:
            self.fall.start()

    def _place(self) -> None:
        """The name stands at the edge that is further from where it ended."""
        self.setGeometry(self._canvas.rect())
        finish, viewport = self._finish, self._canvas.viewport
        is_high = finish is not None and viewport.to_widget(finish.x, finish.y).y() < self.height() / 2
        edge = Qt.AlignmentFlag.AlignBottom if is_high else Qt.AlignmentFlag.AlignTop
        self._column.setAlignment(self.plaque, edge | Qt.AlignmentFlag.AlignHCenter)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def paintEvent(self, _event: QEvent) -> None:
        time = float(self.fall.currentValue() or 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, scrap in enumerate(self._scraps):
                # Even the last and slowest has left the canvas when the time is up.
                fallen = (time - scrap.delay * 0.4) * (1.8 + scrap.speed)
                if 0 < fallen < 1.05:
                    turn = math.tau * (scrap.spin + fallen * (1 + 2 * scrap.spin))
                    painter.resetTransform()
                    painter.translate(scrap.across * self.width() + 18 * math.sin(turn), fallen * self.height())
                    painter.rotate(math.degrees(turn))
                    painter.scale(1, 0.35 + 0.65 * abs(math.cos(1.7 * turn)))
                    painter.fillRect(QRectF(-7, -4.5, 14, 9), QColor(self._inks[at % len(self._inks)]))
