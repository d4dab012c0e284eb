"""A strip over the canvas for news that should not interrupt."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import button, clear, styled
from runeboard_engine.language import tr

_INSET_PX = 26


class Notice(QFrame):
    """It floats, so that the board does not move under the pointer when it appears."""

    def __init__(self, canvas: QWidget) -> None:
        super().__init__(canvas)
        styled(self, "note")
        self.text = ""
        self.is_passing = False
        """It has nothing to ask, so the next edit may take it away."""
        self._canvas = canvas
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(10, 4, 4, 4)
        canvas.installEventFilter(self)
        self.hide()

    def tell(self, text: str, answers: Mapping[str, Callable[[], object]] | None = None, dismissal: str = "") -> None:
        self.text, self.is_passing = text, not answers
        clear(self._row)
        self._row.addWidget(plain_label(text), 1)
        for title, action in {**(answers or {}), dismissal or tr("Close"): lambda: None}.items():
            self._row.addWidget(button(title, partial(self._answer, action)))
        self.show()
        self._place()

    def offer(self, text: str, answers: Mapping[str, Callable[[], object]], dismissal: str) -> None:
        """A question that the next edit answers too."""
        self.tell(text, answers, dismissal)
        self.is_passing = True

    def pass_away(self) -> None:
        if self.is_passing:
            self.hide()

    def _answer(self, action: Callable[[], object]) -> None:
        self.hide()
        self._canvas.setFocus()
        action()

    def _place(self) -> None:
        width = self._canvas.width() - _INSET_PX - 8
        for child in self.findChildren(QWidget):
            if self._row.indexOf(child) >= 0:
                child.show()
        self.setGeometry(_INSET_PX, _INSET_PX, width, max(36, self.heightForWidth(width)))

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False
