"""A form whose fields read from the open board, and write to it as undoable edits."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QWidget,
)

from runeboard_editor.document.document import Document, Edited
from runeboard_editor.forms.fields import Commit, Field
from runeboard_editor.forms.fold import Fold
from runeboard_editor.widgets.pieces import bare, heading, label, tip
from runeboard_engine import Board
from runeboard_engine.common.numerals import NumberError
from runeboard_engine.language import tr


class _Title(QLabel):
    """It asks for one line, so that its field goes below it before its own words wrap."""

    def __init__(self, text: str, field: QWidget) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setText(text)
        self._field = field

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(self.text()) + 4, metrics.height())

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        if isinstance(self._field, QCheckBox):
            self._field.click()
        else:
            self._field.setFocus()


class _Rows(QFormLayout):
    def setGeometry(self, rect: QRect) -> None:
        """Qt keeps the rows' heights for its preferred width as if they were for this one, and so clips wrapped text.

        Asking about a third width makes it measure them again.
        """
        width, preferred = rect.width(), self.sizeHint().width()
        if width != preferred:
            self.heightForWidth(max(width, preferred) + 1)
        super().setGeometry(rect)


def _rows_in(holder: QWidget) -> QFormLayout:
    rows = _Rows(holder)
    rows.setContentsMargins(0, 0, 0, 0)
    rows.setVerticalSpacing(6)
    rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return rows


def _ticked(box: QWidget, title: QLabel) -> QWidget:
    """A check box's own text cannot wrap."""
    holder = QWidget()
    line = bare(QHBoxLayout(holder))
    line.addWidget(box, 0, Qt.AlignmentFlag.AlignTop)
    line.addWidget(title, 1)
    return holder


class Form(QWidget):
    """All its words come from the caller, already translated."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.fields: dict[str, Field] = {}
        self.rows = self._open_rows = _rows_in(self)
        """Where the next row goes."""
        self.folds: list[Fold] = []
        self._readers: dict[str, Callable[[], object]] = {}
        self._titles: dict[str, QLabel] = {}
        self._places: dict[str, tuple[QFormLayout, range, Fold | None]] = {}

    def section(self, title: str) -> None:
        """A heading. It ends a fold."""
        self.rows = self._open_rows
        self.rows.addRow(heading(title))

    def more(self, title: str = "") -> Fold:
        """The rows from here to the next section are folded away, behind "More" or this title."""
        body = QWidget(self)
        body.hide()
        self.folds.append(fold := Fold(lambda: body, title))
        self._open_rows.addRow(fold)
        self.rows = _rows_in(body)
        return fold

    def committer(self, title: str, write: Callable[[Board, Any], Edited]) -> Commit:
        """`title` is the field's, and names it in the Undo command and in a refusal."""

        def change(read: Callable[[], object], board: Board) -> Edited:
            try:
                return write(board, read())
            except NumberError as error:
                raise NumberError(tr("{title}: {fault}", title=title, fault=str(error))) from None

        def commit(read: Callable[[], object]) -> None:
            before = self.document.board
            self.document.edit(tr("Change “{title}”", title=title), partial(change, read))
            if self.document.board is before:
                # What was typed has been refused, so show what is true.
                self.refresh()

        return Commit(commit, lambda read, end: self.document.set_draft(partial(change, read), end))

    def add(
        self, name: str, title: str, field: Field, read: Callable[[], object], hint: str = "", *, note: str = ""
    ) -> None:
        """`hint` is a tooltip. `note` is always in view, in small type below the field."""
        self.fields[name], self._readers[name] = field, read
        if title:
            field.widget.setAccessibleName(title)
        field.widget.setAccessibleDescription(hint or note)
        for widget in (field.widget, *field.widget.findChildren(QWidget)):
            if isinstance(widget, QAbstractSpinBox | QComboBox):
                widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
                widget.installEventFilter(self)
        first = self.rows.rowCount()
        field.widget.setToolTip(tip(hint) if hint else "")
        if title:
            self._titles[name] = _Title(title, field.widget)
            self._add_titled(self._titles[name], field)
        else:
            self.rows.addRow(field.widget)
        if note:
            self.rows.addRow(label(note, "small"))
        fold = None if self.rows is self._open_rows else self.folds[-1]
        self._places[name] = self.rows, range(first, self.rows.rowCount()), fold

    def _add_titled(self, title: QLabel, field: Field) -> None:
        title.setToolTip(field.widget.toolTip())
        if isinstance(field.widget, QCheckBox):
            self.rows.addRow(_ticked(field.widget, title))
        elif field.is_wide:
            self.rows.addRow(title)
            self.rows.addRow(field.widget)
        else:
            self.rows.addRow(title, field.widget)

    def add_edited(
        self,
        name: str,
        title: str,
        make: Callable[[Commit], Field],
        read: Callable[[], object],
        write: Callable[[Board, Any], Edited],
        hint: str = "",
        *,
        note: str = "",
    ) -> None:
        """`add` and `committer` in one."""
        self.add(name, title, make(self.committer(title, write)), read, hint, note=note)

    def set_shown(self, name: str, is_shown: bool) -> None:
        """A field, with its title and its note."""
        rows, numbers, _ = self._places[name]
        for number in numbers:
            rows.setRowVisible(number, is_shown)

    def retitle(self, name: str, title: str) -> None:
        self._titles[name].setText(title)
        self.fields[name].widget.setAccessibleName(title)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """Scrolling the form must not change the fields that pass under the pointer."""
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False

    def reveal(self, name: str) -> QWidget:
        """A field's widget. If it is folded away, its fold opens."""
        if fold := self._places[name][2]:
            fold.set_open(True)
        return self.fields[name].widget

    def start_typing(self, name: str) -> None:
        (widget := self.reveal(name)).setFocus()
        if isinstance(widget, QLineEdit):
            widget.selectAll()

    def refresh(self) -> None:
        for name, field in self.fields.items():
            field.show(self._readers[name]())
