"""A form whose fields read from the open board, and write to it as undoable edits."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from pydantic import BaseModel
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QFormLayout, QLineEdit, QWidget

from runeboard_editor.document.document import Document, Edited
from runeboard_editor.forms.fields import Commit, Field, field_for
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import heading, tip
from runeboard_engine import Board
from runeboard_engine.common.numerals import NumberError

_UNITS = {"angle": " (°)"} | dict.fromkeys(("x", "y", "radius", "size", "width", "height", "danger"), " (mm)")


@cache
def properties(model: type[BaseModel]) -> dict[str, dict[str, Any]]:
    result: dict[str, dict[str, Any]] = model.model_json_schema(by_alias=False)["properties"]
    return result


class Form(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.fields: dict[str, Field] = {}
        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.rows.setVerticalSpacing(4)
        self._readers: dict[str, Callable[[], object]] = {}

    def section(self, title: str) -> None:
        self.rows.addRow(heading(title))

    def committer(self, title: str, write: Callable[[Board, Any], Edited]) -> Commit:
        def change(read: Callable[[], object], board: Board) -> Edited:
            try:
                return write(board, read())
            except NumberError as error:
                raise NumberError(f"{title.lower()}: {error}") from None

        def commit(read: Callable[[], object]) -> None:
            before = self.document.board
            self.document.edit(f"Change {title.lower()}", partial(change, read))
            if self.document.board is before:
                # What was typed has been refused, so show what is true.
                self.refresh()

        return Commit(commit, lambda read, end: self.document.set_draft(partial(change, read), end))

    def add(self, name: str, title: str, field: Field, read: Callable[[], object], hint: str = "") -> None:
        self.fields[name], self._readers[name] = field, read
        field.widget.setAccessibleName(title)
        for widget in (field.widget, *field.widget.findChildren(QWidget)):
            if isinstance(widget, QAbstractSpinBox | QComboBox):
                widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
                widget.installEventFilter(self)
        label = plain_label(title, wrap=False)
        for widget in (label, field.widget):
            widget.setToolTip(tip(hint) if hint else "")
        if field.is_wide:
            self.rows.addRow(label)
            self.rows.addRow(field.widget)
        else:
            self.rows.addRow(label, field.widget)

    def add_model_field(
        self,
        model: type[BaseModel],
        name: str,
        read: Callable[[], object],
        write: Callable[[Board, Any], Board],
        title: str = "",
    ) -> None:
        schema = properties(model)[name]
        title = title or model.model_fields[name].title or name.replace("_", " ").capitalize()
        hint = schema.get("description", "") + (" Type \\n for a new line." if name in ("label", "text") else "")
        self.add(name, title + _UNITS.get(name, ""), field_for(schema, self.committer(title, write)), read, hint)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """Scrolling the form must not change the fields that pass under the pointer."""
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False

    def start_typing(self, name: str) -> None:
        if isinstance(widget := self.fields[name].widget, QLineEdit):
            widget.setFocus()
            widget.selectAll()

    def refresh(self) -> None:
        for name, field in self.fields.items():
            field.show(self._readers[name]())
