"""Tell two fingers on a touchpad, which pan, from a mouse's wheel, which zooms."""

import sys
import time

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QInputDevice, QWheelEvent

NOTCH = 120
_PIXELS_A_NOTCH = 100
_SAME_STROKE_SECONDS = 0.4


class Wheel:
    def __init__(self) -> None:
        self._last_touch = -_SAME_STROKE_SECONDS

    def pan(self, event: QWheelEvent) -> QPointF | None:
        """How many pixels to pan by, or None to zoom. Windows sends a pinch as Ctrl with the wheel."""
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return None
        turn, now = event.angleDelta(), time.monotonic()
        is_touch = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if sys.platform != "darwin":
            # Windows does not say what scrolled. But a wheel turns by whole notches, and only up and down.
            is_touch |= event.deviceType() == QInputDevice.DeviceType.TouchPad or bool(turn.x() or turn.y() % NOTCH)
        if not is_touch and now - self._last_touch >= _SAME_STROKE_SECONDS:
            return None
        if is_touch:
            self._last_touch = now
        return QPointF(event.pixelDelta()) if event.pixelDelta() else QPointF(turn) * _PIXELS_A_NOTCH / NOTCH
