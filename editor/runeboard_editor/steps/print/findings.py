"""What would spoil the print, as a short list. All clear is one line."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from runeboard_editor.problems.pinboard import Message, Pinboard
from runeboard_editor.steps.base import Desk
from runeboard_editor.widgets.icons import Sign
from runeboard_editor.widgets.pieces import Card, Column, clear, label, row
from runeboard_engine import Issue
from runeboard_engine.language import tr, trn

_MOST_PX = 150


def _all_clear() -> QWidget:
    return row(Sign("check-circle", "good"), label(tr("Everything is ready."), "strong"))


class Findings(Column):
    """It is as high as its list, up to a limit."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: object = None
        self._pinboard = Pinboard(self, desk.document, desk.canvas, desk.spotlight)
        self.cards: list[Card] = []
        self._content = self.widget() or self
        if layout := self._content.layout():
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        self.column.setSpacing(4)
        self.setFixedHeight(0)

    def show_issues(self, issues: Sequence[Issue], errors_of_the_board: int) -> None:
        # An equal list stays as it is, since a card in it may have the keyboard.
        if self._shown == (shown := (list(issues), errors_of_the_board)):
            return
        self._shown = shown
        clear(self.column)
        self.cards = [self._unplayable(errors_of_the_board)] if errors_of_the_board else []
        messages = [Message(self._card(issue), issue.message, issue.spaces) for issue in issues]
        self.cards += [each.card for each in messages]
        self._pinboard.post(self._desk.document.board, messages)
        widgets: Sequence[QWidget] = self.cards or (_all_clear(),)
        for widget in widgets:
            self.column.addWidget(widget)
            widget.show()
        self._fit()

    def _unplayable(self, errors: int) -> Card:
        text = trn(
            "The game cannot be played yet: the board has {count} problem. Click to see it.",
            "The game cannot be played yet: the board has {count} problems. Click to see them.",
            errors,
        )
        card = Card(text, "close-circle", "error")
        card.clicked.connect(lambda: self._desk.go_to("board"))
        return card

    def _card(self, issue: Issue) -> Card:
        text = issue.message
        card = Card(text, "close-circle", "error") if issue.severity == "error" else Card(text, "alert", "warning")
        card.clicked.connect(partial(self._desk.spotlight.show, issue.spaces))
        return card

    def _fit(self) -> None:
        self.setFixedHeight(max(0, min(_MOST_PX, self._content.heightForWidth(self.width()))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
