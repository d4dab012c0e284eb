"""An editing widget for each kind of field, chosen from the field's JSON Schema."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLabel, QLineEdit, QWidget

from runeboard_editor.canvas import pixmaps
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.number_boxes import WholeBox
from runeboard_engine.appearance.looks import Look
from runeboard_engine.board.model import COLORS, Color
from runeboard_engine.common.errors import RuneboardError
from runeboard_engine.common.numerals import read_list, read_number, read_span
from runeboard_engine.common.typed_text import as_typed, read_text
from runeboard_exporters.drawing.themes import THEMES
from runeboard_exporters.scene.spots import figure

MIXED = object()
"""Stands for a field in which the selected parts differ."""


@dataclass(frozen=True)
class Commit:
    """How a field writes to the board. A value is read inside the edit, so that a fault in it refuses the edit."""

    write: Callable[[Callable[[], Any]], None]
    draft: Callable[[Callable[[], Any], Callable[[], object]], None]
    """Tells of what is still being typed: how to read it, and how to have it written."""

    def __call__(self, value: object) -> None:
        self.write(lambda: value)


@dataclass(frozen=True)
class Field:
    widget: QWidget
    show: Callable[[Any], None]
    is_wide: bool = False


def field_for(schema: Mapping[str, Any], commit: Commit, nothing: str = "none") -> Field:
    options = schema.get("anyOf", [schema])
    is_span = schema.get("title") == "Players"
    schema, is_optional = options[0], len(options) > 1
    if "enum" in schema:
        return choice({**({None: nothing} if is_optional else {}), **{each: each for each in schema["enum"]}}, commit)
    if schema["type"] == "boolean":
        return _tick(commit)
    if schema["type"] == "array":
        return words(commit, "as usual", read_span if is_span else read_list)
    if schema["type"] == "object":
        values = schema["additionalProperties"]
        return _chart(commit) if values["type"] == "array" else _counts(values, commit)
    if schema["type"] == "integer" and not is_optional:
        box = _spin(schema, commit, lambda: box.typed())
        return Field(box, lambda value: _quietly(box, box.setValue, value))
    if schema["type"] == "string":
        return line(commit, lambda text: read_text(text) or (None if is_optional else ""))
    least, most = schema.get("minimum", schema.get("exclusiveMinimum", -math.inf)), schema.get("maximum", math.inf)
    read = partial(read_number, least=least, most=most, is_whole=schema["type"] == "integer", doubts_dots=True)
    return line(commit, lambda text: read(text) if text.strip() or not is_optional else None)


def _quietly(widget: QWidget, setter: Callable[[Any], None], value: object) -> None:
    widget.blockSignals(True)
    setter(value)
    widget.blockSignals(False)


def _spin(schema: Mapping[str, Any], commit: Commit, read: Callable[[], object]) -> WholeBox:
    box = WholeBox(minimum=schema["minimum"], maximum=schema["maximum"])
    box.valueChanged.connect(lambda: commit.write(read))
    box.lineEdit().textEdited.connect(lambda: commit.draft(read, box.interpretText))
    box.setMinimumWidth(46)
    return box


def line(commit: Commit, read: Callable[[str], object]) -> Field:
    edit = QLineEdit()
    edit.setMinimumWidth(60)

    def write() -> None:
        commit.write(partial(read, edit.text()))

    def finished() -> None:
        if edit.isModified():
            edit.setModified(False)
            write()

    def show(value: object) -> None:
        with suppress(RuneboardError):
            if edit.isModified() and read(edit.text()) == value:
                # It was saved in the middle of the typing, which goes on.
                return
        was_typing = edit.isModified()
        text = "" if value is MIXED or value is None else f"{value:.10g}" if isinstance(value, float) else str(value)
        edit.setPlaceholderText("several" if value is MIXED else "")
        edit.setText(as_typed(text))
        edit.setCursorPosition(len(edit.text()) if was_typing else 0)

    edit.textEdited.connect(lambda text: commit.draft(partial(read, text), write))
    edit.editingFinished.connect(finished)
    return Field(edit, show)


def words(commit: Commit, hint: str = "", read: Callable[[str], list[str]] = read_list) -> Field:
    """A list, typed as "1, 2, 2", "1 2 2" or "3 to 6". Nothing is None."""
    field = line(commit, lambda text: read(text) or None)

    def show(items: Sequence[object] | None) -> None:
        field.show(", ".join(map(str, items or ())))
        field.widget.setProperty("placeholderText", hint)

    return Field(field.widget, show)


def caption() -> Field:
    """A value that can be read and copied, but not typed."""
    label = plain_label()
    label.setMinimumWidth(60)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return Field(label, label.setText)


def choice(titles: Mapping[Any, str], commit: Commit, *, shows_colors: bool = True) -> Field:
    box, values = QComboBox(placeholderText="several"), list(titles)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.addItems(list(titles.values()))
    for index, value in enumerate(values):
        if shows_colors and value in COLORS:
            box.setItemIcon(index, pixmaps.figure_icon(figure(Look(color=value), THEMES["loch"])))
    box.activated.connect(lambda index: commit(values[index]))
    return Field(box, lambda value: box.setCurrentIndex(values.index(value) if value in values else -1))


def _tick(commit: Commit) -> Field:
    box = QCheckBox()
    states = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked, MIXED: Qt.CheckState.PartiallyChecked}

    def show(value: object) -> None:
        box.setTristate(value is MIXED)
        box.setCheckState(states[value])

    box.clicked.connect(lambda: commit(box.isChecked()))
    return Field(box, show)


def _swatch(color: Color) -> QLabel:
    label = QLabel()
    label.setPixmap(pixmaps.figure_pixmap(figure(Look(color=color), THEMES["loch"]), 20))
    label.setToolTip(color)
    label.setFixedWidth(22)
    return label


def _grid() -> tuple[QWidget, QGridLayout]:
    holder = QWidget()
    grid = QGridLayout(holder)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(3)
    return holder, grid


def _counts(schema: Mapping[str, Any], commit: Commit) -> Field:
    holder, grid = _grid()

    def read() -> dict[Color, int]:
        return {color: count for color, box in boxes.items() if (count := box.typed())}

    boxes = {color: _spin(schema, commit, read) for color in COLORS}
    for index, (color, box) in enumerate(boxes.items()):
        box.setAccessibleName(color)
        grid.addWidget(_swatch(color), index // 3, index % 3 * 2)
        grid.addWidget(box, index // 3, index % 3 * 2 + 1)

    def show(counts: Mapping[Color, int]) -> None:
        for color, box in boxes.items():
            _quietly(box, box.setValue, counts.get(color, 0))

    return Field(holder, show, is_wide=True)


def _chart(commit: Commit) -> Field:
    holder, grid = _grid()
    ticks = {(color, after): QCheckBox() for color in COLORS for after in COLORS}

    def changed() -> None:
        chart = {color: [after for after in COLORS if ticks[color, after].isChecked()] for color in COLORS}
        commit({color: after for color, after in chart.items() if after})

    for index, color in enumerate(COLORS, start=1):
        grid.addWidget(_swatch(color), index, 0)
        grid.addWidget(_swatch(color), 0, index)
    grid.addWidget(QLabel("then"), 0, 0)
    for (color, after), tick in ticks.items():
        tick.setToolTip(f"After {color} may come {after}")
        tick.setAccessibleName(tick.toolTip())
        tick.clicked.connect(changed)
        grid.addWidget(tick, COLORS.index(color) + 1, COLORS.index(after) + 1)

    def show(chart: Mapping[Color, tuple[Color, ...]]) -> None:
        for (color, after), tick in ticks.items():
            tick.setChecked(after in chart.get(color, ()))

    return Field(holder, show, is_wide=True)
