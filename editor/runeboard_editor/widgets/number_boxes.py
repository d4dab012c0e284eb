"""Boxes for numbers. Qt's own drop the keys that they do not expect, so that "2,5" becomes 25."""

from typing import Any

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QValidator
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QLabel,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import configured, styled
from runeboard_engine.common.errors import RuneboardError
from runeboard_engine.common.faults import quote
from runeboard_engine.common.lengths import parse_length
from runeboard_engine.common.numerals import NumberError, read_number
from runeboard_engine.language import numeral, tr

_COMPLAINT_MS = 8000
_COMPLAINT_PX = 280


class _Typed:
    """Takes any keys, and reads them when the typing ends. What it refuses is said beside the box."""

    complaint: QLabel | None = None
    is_unheeded = False

    def __init__(self: Any, **properties: Any) -> None:
        super().__init__(keyboardTracking=False, **properties)  # type: ignore[call-arg]
        self.lineEdit().textEdited.connect(self.withdraw_complaint)

    def read(self: Any, text: str) -> float:
        is_whole = isinstance(self, QSpinBox)
        return read_number(text, self.minimum(), self.maximum(), is_whole=is_whole, doubts_dots=True)

    def typed(self: Any, text: str | None = None) -> Any:
        """The value of the text, which may not be committed yet. Raises `RuneboardError`."""
        text = (self.text() if text is None else text).strip()
        if text and text == self.specialValueText():
            return self.minimum()
        text = text.removeprefix(self.prefix().strip()).removesuffix(self.suffix().strip()).strip()
        if not self.minimum() <= (value := self.read(text)) <= self.maximum():
            least, most = self.textFromValue(self.minimum()), self.textFromValue(self.maximum()) + self.suffix()
            raise NumberError(tr("{typed} is not from {least} to {most}.", typed=quote(text), least=least, most=most))
        return type(self.value())(value)

    def _fault(self, text: str) -> str:
        try:
            self.typed(text)
        except RuneboardError as error:
            return str(error)
        return ""

    def validate(self, text: str, position: int) -> Any:
        return QValidator.State.Intermediate if self._fault(text) else QValidator.State.Acceptable, text, position

    def valueFromText(self: Any, text: str) -> Any:
        return self.value() if self._fault(text) else self.typed(text)

    def textFromValue(self, value: float) -> str:
        return numeral(value, ".10g")

    def fixup(self: Any, text: str) -> str:
        """Qt calls this for text that cannot be taken, and then shows the old value again."""
        if fault := self._fault(text):
            kept = tr("It stays {value}.", value=self.textFromValue(self.value()) + self.suffix())
            self._complain(f"{fault} {kept}")
        return text

    def keyPressEvent(self: Any, event: QKeyEvent) -> None:
        is_refused = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and bool(self._fault(self.text()))
        super().keyPressEvent(event)  # type: ignore[misc]
        if is_refused:
            # Or else a dialog would go on with the old value.
            event.accept()
            self.is_unheeded = False

    def _complain(self: Any, text: str) -> None:
        self.withdraw_complaint()
        window, label = self.window(), plain_label(text)
        label.setParent(window)
        label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        configured(styled(label, "note"), margin=4).ensurePolished()
        width = min(_COMPLAINT_PX, window.width())
        below, height = self.mapTo(window, QPoint(0, self.height())), label.heightForWidth(width)
        label.setGeometry(
            min(below.x(), window.width() - width), min(below.y(), window.height() - height), width, height
        )
        label.show()
        QTimer.singleShot(_COMPLAINT_MS, label, label.hide)
        self.destroyed.connect(label.deleteLater)
        self.complaint, self.is_unheeded = label, True

    def withdraw_complaint(self) -> None:
        if self.complaint:
            self.complaint.hide()
            self.complaint.deleteLater()
        self.complaint = None


class WholeBox(_Typed, QSpinBox):
    pass


class NumberBox(_Typed, QDoubleSpinBox):
    def __init__(self, **properties: Any) -> None:
        super().__init__(decimals=3, **properties)


class LengthBox(NumberBox):
    """Shows millimeters, and takes inches too."""

    def __init__(self, **properties: Any) -> None:
        super().__init__(suffix=" mm", toolTip=tr("Type millimeters, or inches such as 1/8 in."), **properties)

    def read(self, text: str) -> float:
        return parse_length(text, self.minimum(), self.maximum(), doubts_dots=True)


def take_typing(holder: QWidget) -> bool:
    """Before a dialog acts: commit what is being typed, which a click does not do on a Mac.

    False, once, if something has just been refused, so that nothing is done with a value that was not meant.
    """
    is_fine = True
    for box in holder.findChildren(QAbstractSpinBox):
        box.interpretText()
        if isinstance(box, _Typed) and box.complaint and box.complaint.isVisible() and box.is_unheeded:
            box.is_unheeded = is_fine = False
    return is_fine


def ask_number(parent: QWidget, title: str, label: str, value: float, least: float, most: float) -> float | None:
    dialog, box = QDialog(parent), NumberBox(minimum=least, maximum=most, value=value)
    dialog.setWindowTitle(title)
    dialog.setMinimumSize(_COMPLAINT_PX + 20, 140)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    buttons.accepted.connect(lambda: dialog.accept() if take_typing(dialog) else None)
    buttons.rejected.connect(dialog.reject)
    form = QFormLayout()
    form.addRow(label, box)
    layout = QVBoxLayout(dialog)
    layout.addLayout(form, 1)
    layout.addWidget(buttons)
    box.selectAll()
    is_accepted = dialog.exec()
    dialog.deleteLater()
    return box.value() if is_accepted else None
