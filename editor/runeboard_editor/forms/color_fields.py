"""Fields with something for each of the game's colors."""

from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QWidget

from runeboard_editor.forms.colors import color_icon, color_name
from runeboard_editor.forms.fields import Commit, Field, set_quietly, whole_box
from runeboard_editor.widgets.pieces import bare, label
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.language import tr, tr_as


def _swatch(color: Color) -> QLabel:
    swatch = QLabel()
    swatch.setPixmap(color_icon(color).pixmap(20))
    swatch.setToolTip(color_name(color))
    swatch.setFixedWidth(22)
    return swatch


def _grid() -> tuple[QWidget, QGridLayout]:
    holder = QWidget()
    grid = bare(QGridLayout(holder))
    grid.setSpacing(3)
    return holder, grid


def counts(commit: Commit, least: int, most: int, columns: int = 3) -> Field:
    """How many there are of each color."""
    holder, grid = _grid()

    def read() -> dict[Color, int]:
        return {color: count for color, box in boxes.items() if (count := box.typed())}

    boxes = {color: whole_box(commit, least, most, read) for color in COLORS}
    for index, (color, box) in enumerate(boxes.items()):
        box.setAccessibleName(color_name(color))
        grid.addWidget(_swatch(color), index // columns, index % columns * 2)
        grid.addWidget(box, index // columns, index % columns * 2 + 1)

    def show(counted: Mapping[Color, int]) -> None:
        for color, box in boxes.items():
            set_quietly(box, counted.get(color, 0))

    return Field(holder, show, is_wide=True)


def chart(commit: Commit) -> Field:
    """Which colors may come after each."""
    holder, grid = _grid()
    ticks = {(color, after): QCheckBox() for color in COLORS for after in COLORS}

    def changed() -> None:
        following = {color: [after for after in COLORS if ticks[color, after].isChecked()] for color in COLORS}
        commit({color: after for color, after in following.items() if after})

    for index, color in enumerate(COLORS, start=1):
        grid.addWidget(_swatch(color), index, 0)
        grid.addWidget(_swatch(color), 0, index)
    grid.addWidget(label(tr_as("one color after another", "then"), "small"), 0, 0)
    for (color, after), tick in ticks.items():
        tick.setToolTip(tr("{color}, then {next}", color=color_name(color), next=color_name(after)))
        tick.setAccessibleName(tick.toolTip())
        tick.clicked.connect(changed)
        grid.addWidget(tick, COLORS.index(color) + 1, COLORS.index(after) + 1)

    def show(following: Mapping[Color, tuple[Color, ...]]) -> None:
        for (color, after), tick in ticks.items():
            tick.setChecked(after in following.get(color, ()))

    return Field(holder, show, is_wide=True)
