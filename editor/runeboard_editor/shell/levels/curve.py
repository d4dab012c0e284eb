"""The difficulty from level to level, as a small chart. A click turns to a level."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from runeboard_editor.widgets.design.scheme import colors
from runeboard_editor.widgets.design.tokens import SMALL_PX
from runeboard_editor.widgets.pieces import tip
from runeboard_engine.language import tr

_EASIEST, _HARDEST = 1, 10
_MOST_DOTS = 40


class Curve(QWidget):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.rates: Sequence[float | None] = ()
        self._current = 0
        self.setMinimumSize(170, 48)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Difficulty from level to level"))
        self.setToolTip(tip(tr("Difficulty from level to level")))

    def show_rates(self, rates: Sequence[float | None], current: int) -> None:
        self.rates, self._current = rates, current
        self.update()

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(22, 7, -6, -7)

    def _point(self, at: int, rate: float) -> QPointF:
        plot, share = self._plot, (rate - _EASIEST) / (_HARDEST - _EASIEST)
        return QPointF(plot.left() + plot.width() * (at + 0.5) / len(self.rates), plot.bottom() - plot.height() * share)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = int((event.position().x() - self._plot.left()) / self._plot.width() * len(self.rates))
        self.picked.emit(min(max(at, 0), len(self.rates) - 1))

    def paintEvent(self, _event: QPaintEvent) -> None:
        inks, plot, font = colors(), self._plot, self.font()
        font.setPixelSize(SMALL_PX - 1)
        points = {at: self._point(at, rate) for at, rate in enumerate(self.rates) if rate is not None}
        with QPainter(self) as painter:
            painter.setFont(font)
            for rate, y in ((_EASIEST, plot.bottom()), (_HARDEST, plot.top())):
                painter.setPen(QColor(inks.line))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                painter.setPen(QColor(inks.muted))
                painter.drawText(QRectF(0, y - 7, 18, 14), Qt.AlignmentFlag.AlignRight, str(rate))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(inks.accent), 1.5))
            painter.drawPolyline(list(points.values()))
            painter.setBrush(QColor(inks.accent))
            for point in points.values() if len(points) <= _MOST_DOTS else ():
                painter.drawEllipse(point, 1.4, 1.4)
            if self._current in points:
                painter.setBrush(QColor(inks.surface))
                painter.setPen(QPen(QColor(inks.text), 2))
                painter.drawEllipse(points[self._current], 3.5, 3.5)
