"""Lets fresh figures reach the screen before the edited board does.

Drawing a board's shores anew takes several times as long as playing its first games, and the window can show nothing
while it draws. So the canvas keeps its last frame, which after a drag shows the move already, until they have come.
"""

import time

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

_FIRST_WAIT_MS, _LONGEST_WAIT_MS = 100, 200
_CANNOT_WAIT = QEvent.Type.Resize, QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.Wheel
"""The last frame would not fit the canvas, or the designer would act on a board that is not the one in view."""


class RightOfWay(QObject):
    def __init__(self, panel: QWidget, canvas: QWidget) -> None:
        super().__init__(panel)
        self._panel, self._canvas = panel, canvas
        self.patience_ms = _FIRST_WAIT_MS
        """As long as the last redraw took, so that a board which is quickly drawn is hardly held up."""
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._draw)

    def hold_canvas(self) -> None:
        if not self._timer.isActive():
            self._canvas.installEventFilter(self)
            self._timer.start(self.patience_ms)

    def release_canvas(self) -> None:
        if self._timer.isActive():
            self._timer.start(0)

    def _draw(self) -> None:
        self._panel.repaint()
        self._canvas.removeEventFilter(self)
        began = time.perf_counter()
        self._canvas.repaint()
        self.patience_ms = min(_LONGEST_WAIT_MS, round((time.perf_counter() - began) * 1000))

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in _CANNOT_WAIT:
            self._timer.stop()
            self._canvas.removeEventFilter(self)
            self._canvas.update()
        return event.type() == QEvent.Type.Paint
