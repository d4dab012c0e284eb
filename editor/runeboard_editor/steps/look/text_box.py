"""A field for a few lines of text, which grows with them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QTextEdit

from runeboard_editor.forms.fields import Commit, Field


class TextBox(QTextEdit):
    """It commits when it loses the keyboard. Text that is refused stays in it, so that nothing typed is lost."""

    def __init__(self, commit: Commit, read: Callable[[str], object] = str.strip, *, least_lines: int = 1) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True)
        self._commit, self._read, self._least_lines, self._shown = commit, read, least_lines, ""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self.textChanged.connect(self._draft)

    @property
    def field(self) -> Field:
        return Field(self, self.show_text, is_wide=True)

    def show_text(self, text: str) -> None:
        if text != self._shown:
            self._shown = text
            # After a Save in the middle of the typing, the cursor and the space before it stay.
            if not self.hasFocus() or self._read(self._text()) != self._read(text):
                with QSignalBlocker(self):
                    self.setPlainText(text)

    def _draft(self) -> None:
        self._commit.draft(partial(self._read, self._text()), self._write)

    def _write(self) -> None:
        if self._text() != self._shown:
            self._commit.write(partial(self._read, self._text()))
        if self._read(self._text()) != self._read(self._shown):
            # It was refused, and still counts as being typed.
            self._draft()

    def _text(self) -> str:
        """Unlike `toPlainText`, with its no-break spaces."""
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._write()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        document = self.document()
        least = self._least_lines * self.fontMetrics().lineSpacing() + 2 * document.documentMargin()
        return QSize(200, round(max(least, document.size().height())) + 2 * self.frameWidth() + 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.sizeHint().height())
