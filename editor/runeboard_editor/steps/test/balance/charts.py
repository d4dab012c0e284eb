"""The Balance panel's charts, as wide as the panel and in its ink."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from runeboard_engine import Simulation
from runeboard_engine.language import tr
from runeboard_exporters.backends.painter import paint
from runeboard_exporters.report.charts import charts

_HEIGHT, _LEAST_WIDTH = 132, 230
_GRAYED_OUT = 0.45


class Charts(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._games: tuple[Simulation, Simulation | None] | None = None
        self.setFixedHeight(_HEIGHT)
        self.setAccessibleName(tr("How long the games took, and who won them"))

    def show_games(self, simulation: Simulation, baseline: Simulation | None) -> None:
        self._games = simulation, baseline
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._games:
            ink = self.palette().windowText().color().name()
            drawing = charts(*self._games, ink, max(self.width(), _LEAST_WIDTH), _HEIGHT)
            with QPainter(self) as painter:
                painter.setOpacity(1 if self.isEnabled() else _GRAYED_OUT)
                paint(painter, drawing.items, drawing.box)
