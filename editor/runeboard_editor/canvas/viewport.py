"""Which part of the board a widget shows."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QTransform

from runeboard_engine.board.model import Point
from runeboard_exporters.drawing.shapes import Box

_LEAST_SCALE, _MOST_SCALE = 0.02, 60.0


@dataclass(frozen=True)
class Viewport:
    scale: float = 2
    """Logical pixels a millimeter."""
    left: float = 0
    top: float = 0

    @classmethod
    def showing(cls, box: Box, size: QSize, margin: float, most_scale: float = _MOST_SCALE) -> "Viewport":
        left, top, right, bottom = box
        fits = min(
            (size.width() - 2 * margin) / max(right - left, 1), (size.height() - 2 * margin) / max(bottom - top, 1)
        )
        scale = max(_LEAST_SCALE, min(fits, most_scale))
        return cls(scale, (left + right - size.width() / scale) / 2, (top + bottom - size.height() / scale) / 2)

    @property
    def transform(self) -> QTransform:
        return QTransform(self.scale, 0, 0, self.scale, -self.left * self.scale, -self.top * self.scale)

    def to_board(self, point: QPointF) -> Point:
        return self.left + point.x() / self.scale, self.top + point.y() / self.scale

    def to_widget(self, x: float, y: float) -> QPointF:
        return QPointF((x - self.left) * self.scale, (y - self.top) * self.scale)

    def box(self, size: QSize) -> Box:
        return self.left, self.top, self.left + size.width() / self.scale, self.top + size.height() / self.scale

    def panned(self, by: QPointF) -> "Viewport":
        return Viewport(self.scale, self.left - by.x() / self.scale, self.top - by.y() / self.scale)

    def zoomed(self, factor: float, about: QPointF) -> "Viewport":
        x, y = self.to_board(about)
        scale = max(_LEAST_SCALE, min(self.scale * factor, _MOST_SCALE))
        return Viewport(scale, x - about.x() / scale, y - about.y() / scale)

    def toward(self, goal: "Viewport", share: float) -> "Viewport":
        """Blending millimeters a pixel keeps the point under the pointer still."""
        scale = 1 / ((1 - share) / self.scale + share / goal.scale)
        return Viewport(scale, self.left + (goal.left - self.left) * share, self.top + (goal.top - self.top) * share)
