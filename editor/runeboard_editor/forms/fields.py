"""An editing widget for each kind of field. Their words come from the caller."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from pydantic import BaseModel
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from runeboard_editor.forms.colors import color_icon
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.number_boxes import WholeBox
from runeboard_editor.widgets.pieces import row
from runeboard_engine.board.model import COLORS
from runeboard_engine.common.errors import RuneboardError
from runeboard_engine.common.numerals import read_list, read_number
from runeboard_engine.common.typed_text import as_typed, read_text
from runeboard_engine.language import numeral, tr, tr_as

MIXED = object()
"""Stands for a field in which the selected parts differ."""
_NARROWEST_PX, _WIDEST_CHOICE_PX = 90, 200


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


@cache
def properties(model: type[BaseModel]) -> dict[str, dict[str, Any]]:
    result: dict[str, dict[str, Any]] = model.model_json_schema(by_alias=False)["properties"]
    return result


def bounds(model: type[BaseModel], name: str) -> tuple[Any, Any]:
    """The least and the most of a record's number, or of each number that the field holds."""
    schema = properties(model)[name]
    schema = schema.get("anyOf", [schema])[0]
    schema = schema.get("additionalProperties") or schema.get("items") or schema.get("prefixItems", [schema])[0]
    return schema.get("minimum", schema.get("exclusiveMinimum", -math.inf)), schema.get("maximum", math.inf)


def set_quietly(box: WholeBox, value: int) -> None:
    box.blockSignals(True)
    box.setValue(value)
    box.blockSignals(False)


def whole_box(commit: Commit, least: int, most: int, read: Callable[[], object]) -> WholeBox:
    """One of the boxes of a field, whose whole value `read` gives."""
    box = WholeBox(minimum=least, maximum=most)
    box.valueChanged.connect(lambda: commit.write(read))
    box.lineEdit().textEdited.connect(lambda: commit.draft(read, box.interpretText))
    box.setMinimumWidth(46)
    return box


def whole(commit: Commit, least: int, most: int) -> Field:
    """A whole number, with arrows."""
    box: WholeBox = whole_box(commit, least, most, lambda: box.typed())
    box.setMinimumWidth(64)
    return Field(box, partial(set_quietly, box))


def span(commit: Commit, least: int, most: int, names: tuple[str, str]) -> Field:
    """Two whole numbers, as "2 to 6". One that passes the other takes it along. `names` are for screen readers."""
    low: WholeBox = whole_box(commit, least, most, lambda: (low.typed(), max(low.typed(), high.value())))
    high: WholeBox = whole_box(commit, least, most, lambda: (min(low.value(), high.typed()), high.typed()))
    for box, name in zip((low, high), names, strict=True):
        box.setAccessibleName(name)

    def show(value: Sequence[int]) -> None:
        set_quietly(low, value[0])
        set_quietly(high, value[1])

    return Field(row(low, plain_label(tr_as("between two numbers", "to"), wrap=False), high, stretch=True), show)


def line(commit: Commit, read: Callable[[str], object], placeholder: str = "") -> Field:
    edit = QLineEdit()
    edit.setMinimumWidth(_NARROWEST_PX)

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
        text = numeral(value, ".10g") if isinstance(value, float) else "" if value in (MIXED, None) else str(value)
        edit.setPlaceholderText(tr("several") if value is MIXED else placeholder)
        edit.setText(as_typed(text))
        edit.setCursorPosition(len(edit.text()) if was_typing else 0)

    edit.textEdited.connect(lambda text: commit.draft(partial(read, text), write))
    edit.editingFinished.connect(finished)
    return Field(edit, show)


def text(commit: Commit, placeholder: str = "", *, is_optional: bool = False) -> Field:
    """Nothing is "", or None if it is optional."""
    return line(commit, lambda typed: read_text(typed) or (None if is_optional else ""), placeholder)


def number(
    commit: Commit,
    least: float,
    most: float,
    placeholder: str = "",
    *,
    is_whole: bool = False,
    is_optional: bool = False,
) -> Field:
    """A number that is typed. If it is optional, nothing is None."""
    read = partial(read_number, least=least, most=most, is_whole=is_whole, doubts_dots=True)
    return line(commit, lambda typed: read(typed) if typed.strip() or not is_optional else None, placeholder)


def words(commit: Commit, placeholder: str = "", read: Callable[[str], list[str]] = read_list) -> Field:
    """A list, typed as "1, 2, 2", "1 2 2" or "3 to 6". Nothing is None."""
    field = line(commit, lambda typed: read(typed) or None, placeholder)
    return Field(field.widget, lambda items: field.show(", ".join(map(str, items or ()))))


def caption() -> Field:
    """A value that can be read and copied, but not typed."""
    label = plain_label()
    label.setMinimumWidth(_NARROWEST_PX)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return Field(label, label.setText)


def choice(
    titles: Mapping[Any, str], commit: Commit, *, shows_colors: bool = True, icons: Mapping[Any, QIcon] | None = None
) -> Field:
    """A drop-down of values, each with its title. It is wide enough for them, as far as a narrow panel allows."""
    box, values = QComboBox(placeholderText=tr("several")), list(titles)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.addItems(list(titles.values()))
    icons = icons or {value: color_icon(value) for value in values if shows_colors and value in COLORS}
    for value, icon in icons.items():
        box.setItemIcon(values.index(value), icon)
    widest = max(map(box.fontMetrics().horizontalAdvance, titles.values()), default=0) + (58 if icons else 36)
    box.setMinimumWidth(max(_NARROWEST_PX, min(widest, _WIDEST_CHOICE_PX)))
    if widest > _WIDEST_CHOICE_PX:
        box.view().setMinimumWidth(min(widest, 3 * _WIDEST_CHOICE_PX))
    box.activated.connect(lambda index: commit(values[index]))
    return Field(box, lambda value: box.setCurrentIndex(values.index(value) if value in values else -1))


def tick(commit: Commit) -> Field:
    box = QCheckBox()
    states = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked, MIXED: Qt.CheckState.PartiallyChecked}

    def show(value: object) -> None:
        box.setTristate(value is MIXED)
        box.setCheckState(states[value])

    box.clicked.connect(lambda: commit(box.isChecked()))
    return Field(box, show)
