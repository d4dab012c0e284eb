"""The choices that both dialogs offer."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHBoxLayout, QSlider, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.widgets.chips import Chip, ChipGrid
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import configured
from runeboard_engine.board.style import ThemeName
from runeboard_engine.edits.decor.quests import quest_for
from runeboard_engine.language import marked, tr
from runeboard_exporters.drawing.art import art, line_art
from runeboard_exporters.drawing.outlines import rectangle
from runeboard_exporters.drawing.shapes import Figure, Shape
from runeboard_exporters.drawing.themes import DARK, THEMES, theme_title

_Value = TypeVar("_Value")
_GRADES = marked("Very easy"), marked("Easy"), marked("Medium"), marked("Hard"), marked("Very hard")
"""Two steps of difficulty to each."""
_THEME_PX = 50


class OneOf(ChipGrid, Generic[_Value]):
    """Pictures with captions, of which one is chosen."""

    def __init__(
        self,
        rows: Mapping[_Value, tuple[str, Callable[[], QIcon]]],
        columns: int,
        size: int,
        choose: Callable[[_Value], object],
    ) -> None:
        super().__init__(390 // columns, columns, 2)
        self.chips = {value: Chip(title, picture, size) for value, (title, picture) in rows.items()}
        for value, chip in self.chips.items():
            chip.clicked.connect(partial(lambda value, _checked=False: choose(value), value))
        self.show_only(list(self.chips.values()))
        self.mark(next(iter(rows)))

    def mark(self, value: _Value) -> None:
        self.value = value
        for each, chip in self.chips.items():
            chip.setChecked(each == value)


def _theme_icon(name: ThemeName) -> QIcon:
    figure = art(quest_for(name, 0).seeker)
    figure = line_art(figure) if THEMES[name].saves_ink else figure
    ground = Shape(rectangle((-72, -72, 72, 72), 20), THEMES[name].ground, DARK, 1.5)
    return pixmaps.figure_icon(Figure([ground, *figure.shapes]), _THEME_PX)


def theme_choice(changed: Callable[[], object]) -> OneOf[ThemeName]:
    def choose(name: ThemeName) -> None:
        choice.mark(name)
        changed()

    choice = OneOf({name: (theme_title(name), partial(_theme_icon, name)) for name in THEMES}, 4, _THEME_PX, choose)
    choice.mark("meadow")
    return choice


class Hardness(QWidget):
    """A difficulty, with a word for it."""

    def __init__(self, name: str, value: int, changed: Callable[[], object]) -> None:
        super().__init__()
        self.slider = configured(QSlider(Qt.Orientation.Horizontal), minimum=1, maximum=10, pageStep=1, value=value)
        self.slider.setAccessibleName(name)
        self.grade = plain_label(wrap=False)
        self.grade.setFixedWidth(max(self.fontMetrics().horizontalAdvance(f"10 · {tr(it)} ") for it in _GRADES))
        line = QHBoxLayout(self)
        line.setContentsMargins(0, 0, 0, 0)
        line.addWidget(self.slider, 1)
        line.addWidget(self.grade)
        self.slider.valueChanged.connect(self._follow)
        self.slider.valueChanged.connect(lambda: changed())
        self._follow(value)

    @property
    def value(self) -> int:
        return self.slider.value()

    def _follow(self, value: int) -> None:
        self.grade.setText(f"{value} · {tr(_GRADES[(value - 1) // 2])}")
