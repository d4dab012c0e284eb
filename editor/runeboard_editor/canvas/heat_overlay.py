"""A heat map on the canvas, with its scale in the corner."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QWidget

from runeboard_editor.canvas.marks import RULER_PX
from runeboard_editor.canvas.view import Canvas
from runeboard_engine import Board
from runeboard_engine.language import tr
from runeboard_exporters.drawing.shapes import Item
from runeboard_exporters.scene.heat import RAMP, HeatScale, heat_map

Values = Callable[[Board], Mapping[str, float]]
_GAP_PX, _RAMP_PX, _TICK_PX = 6, 10, 3
_WIDTH_IN_LINES = 14


class HeatOverlay(QWidget):
    """The widget is the scale. Of two overlays, the later one covers the other, and so does its scale."""

    def __init__(self, canvas: Canvas, name: str) -> None:
        super().__init__(canvas)
        self._canvas, self._name, self._title = canvas, name, ""
        self.scale = HeatScale.of({})
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_values(self, title: str, values: Values | None) -> None:
        """`values` is asked again for each board that the canvas shows. None takes the overlay away."""
        self.setVisible(values is not None)
        if values is None:
            self._canvas.set_overlay(self._name, None)
            return

        def items(board: Board) -> list[Item]:
            found = values(board)
            self.scale = HeatScale.of(found)
            self.update()
            return heat_map(board, found)

        self._title, line, corner = title, self.fontMetrics().height(), RULER_PX + _GAP_PX
        self.setAccessibleName(tr("Color scale: {title}", title=title))
        width = max(_WIDTH_IN_LINES * line, self.fontMetrics().horizontalAdvance(title) + 2 * _GAP_PX)
        self.setGeometry(corner, corner, width, 2 * line + _RAMP_PX + _TICK_PX + _GAP_PX)
        self.raise_()
        self._canvas.set_overlay(self._name, items)

    def paintEvent(self, _event: QEvent) -> None:
        line, centered = self.fontMetrics().height(), Qt.AlignmentFlag.AlignCenter
        ramp = QRectF(line, line + _GAP_PX / 2, self.width() - 2 * line, _RAMP_PX)
        inks = QLinearGradient(ramp.topLeft(), ramp.topRight())
        inks.setStops([(at / (len(RAMP) - 1), QColor(ink)) for at, ink in enumerate(RAMP)])
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().window())
            painter.fillRect(ramp, inks)
            painter.drawRect(ramp)
            painter.drawText(QRectF(0, 1, self.width(), line), centered, self._title)
            for place, number in self.scale.ticks:
                x = ramp.left() + place * ramp.width()
                painter.drawLine(round(x), round(ramp.bottom()), round(x), round(ramp.bottom()) + _TICK_PX)
                painter.drawText(QRectF(x - 3 * line, ramp.bottom() + _TICK_PX, 6 * line, line), centered, number)
