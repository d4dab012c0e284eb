"""Typing on the board itself, in a field over the words."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from runeboard_editor.canvas.viewport import Viewport
from runeboard_engine.board import limits
from runeboard_engine.common.typed_text import as_typed, read_text
from runeboard_exporters.drawing.shapes import Box

_LEAST_WIDTH_PX = 260
_TYPE_PX = 14, 28


class Typing(NamedTuple):
    box: Box
    """Where the words stand on the board."""
    words: str
    name: str
    draft: Callable[[str | None, Callable[[], object]], object]
    """Told of what is typed so far, with a way to commit it, and of None when that is given up."""
    commit: Callable[[str], object]


class Typist(QLineEdit):
    """Enter or a click elsewhere keeps what was typed, and Escape gives it up."""

    closed = Signal()

    def __init__(self, canvas: QWidget, typing: Typing, viewport: Viewport) -> None:
        super().__init__(as_typed(typing.words), canvas)
        self._canvas = canvas
        self._typing: Typing | None = typing
        self._box = typing.box
        # A new line takes two characters here.
        self.setMaxLength(limits.LABEL_LENGTH + typing.words.count("\n"))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAccessibleName(typing.name)
        self.setPlaceholderText(typing.name)
        self.textEdited.connect(lambda: typing.draft(self._words(), self.finish))
        self.follow(viewport)
        self.show()
        self.selectAll()
        self.setFocus()

    def _words(self) -> str:
        return read_text(self.text())

    def follow(self, viewport: Viewport) -> None:
        over = QRectF(viewport.to_widget(*self._box[:2]), viewport.to_widget(*self._box[2:])).toRect()
        font = self.font()
        font.setPixelSize(min(max(over.height() // 2, _TYPE_PX[0]), _TYPE_PX[1]))
        self.setFont(font)
        room = self._canvas.rect()
        width, height = min(max(over.width(), _LEAST_WIDTH_PX), room.width()), self.sizeHint().height()
        left = min(max(over.center().x() - width // 2, 0), room.width() - width)
        top = min(max(over.center().y() - height // 2, 0), room.height() - height)
        self.setGeometry(QRect(left, top, width, height))

    @property
    def is_open(self) -> bool:
        return self._typing is not None

    def finish(self, *, keeps: bool = True) -> None:
        typing, self._typing = self._typing, None
        if typing:
            if self.hasFocus():
                self._canvas.setFocus()
            self.hide()
            typing.draft(None, self.finish)
            if keeps and self.text() != as_typed(typing.words):
                typing.commit(self._words())
            self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self.finish(keeps=event.key() != Qt.Key.Key_Escape)
        else:
            super().keyPressEvent(event)
            # Or the canvas would take the arrows that a line has no use for.
            event.accept()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.finish()
