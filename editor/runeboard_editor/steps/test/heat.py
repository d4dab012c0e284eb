"""A choice of heat maps for the board, with what their numbers mean."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtWidgets import QVBoxLayout, QWidget

from runeboard_editor.canvas.heat_overlay import HeatOverlay
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.steps.test.pieces import chooser, say
from runeboard_editor.widgets.pieces import label
from runeboard_engine.language import tr


class HeatMap(NamedTuple):
    title: str
    unit: str
    values: Mapping[str, float]


class HeatChooser(QWidget):
    def __init__(self, canvas: Canvas, name: str) -> None:
        super().__init__()
        self._maps: Mapping[str, HeatMap] = {}
        self.box, self.unit = chooser(tr("Color the spaces by")), label("", "muted")
        self.overlay = HeatOverlay(canvas, name)
        self.box.activated.connect(lambda: self._show())
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.box)
        column.addWidget(self.unit)

    def offer(self, maps: Mapping[str, HeatMap]) -> None:
        """By keys that are the same in every language. With none, the board is bare, and the choice is remembered."""
        titles = {"": tr("No colors on the spaces")} | {key: each.title for key, each in maps.items()}
        if maps and list(titles.values()) != [self.box.itemText(at) for at in range(self.box.count())]:
            chosen = self.box.currentData()
            self.box.clear()
            for key, title in titles.items():
                self.box.addItem(title, key)
            self.box.setCurrentIndex(max(0, self.box.findData(chosen)))
        self._maps = maps
        self._show()

    def _show(self) -> None:
        title, unit, values = self._maps.get(self.box.currentData(), HeatMap("", "", {}))
        if self._maps:
            say(self.unit, unit)
        self.overlay.show_values(title, (lambda _board: values) if values else None)
