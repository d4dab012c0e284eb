"""The live list of issues."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent

from runeboard_editor.document.checker import Checker
from runeboard_editor.document.document import Document
from runeboard_editor.widgets.pieces import Card, Column, button, clear, tip
from runeboard_engine import Issue
from runeboard_engine.games.core.issue import Fix

_MOST_CARDS = 50
_SQUEEZED_PX = 110


def verdict_sign(checker: Checker) -> tuple[str, str | None]:
    """An icon and its ink. The tick is only for a board that is proved for all its numbers of players."""
    if checker.verdict and checker.verdict.is_complete:
        return "check-circle", "good"
    return ("alert", "warning") if checker.is_done else ("timer-sand", "muted")


class IssuesPanel(Column):
    chosen = Signal(Issue)

    def __init__(self, document: Document, checker: Checker) -> None:
        super().__init__()
        self._document, self._checker = document, checker
        self.cards: list[Card] = []
        self._listed: list[Issue] = []
        self.is_squeezed = False
        checker.updated.connect(self._refresh)
        checker.completed.connect(self._complete)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        was, self.is_squeezed = self.is_squeezed, self.height() < _SQUEEZED_PX
        if was != self.is_squeezed and not self._listed:
            self._refresh()

    def _complete(self) -> None:
        # A list that gains nothing stays as it is, since a button in it may be half clicked.
        if not self._listed or self._listed != [issue for issue, _ in self._checker.findings or ()]:
            self._refresh()

    def _refresh(self) -> None:
        findings = self._checker.findings
        # The old list stays, grayed out, so that the panel does not jump at every edit.
        self.setEnabled(findings is not None)
        if findings is None:
            return
        clear(self.column)
        self._listed = [issue for issue, _ in findings]
        self.cards = [self._card(issue, fix) for issue, fix in findings[:_MOST_CARDS]]
        for card in self.cards:
            self.column.addWidget(card)
        if len(findings) > _MOST_CARDS:
            self.column.addWidget(Card(f"And {len(findings) - _MOST_CARDS:,} more.", "dots-horizontal", "warning"))
        if not findings and (proved := self._checker.verdict):
            brief = f"No issues. {proved.headline}."
            card = Card(brief if self.is_squeezed else f"{brief} {proved.scope}", *verdict_sign(self._checker))
            card.setToolTip(tip(proved.scope) if self.is_squeezed else "")
            self.column.addWidget(card)

    def _card(self, issue: Issue, fix: Fix | None) -> Card:
        card = Card(issue.message, *(("close-circle", "error") if issue.severity == "error" else ("alert", "warning")))
        card.setObjectName(issue.code)
        card.setToolTip(f"{issue.severity}: {issue.code}")
        card.clicked.connect(lambda: self.chosen.emit(issue))
        if fix:
            mend = button(fix.label, lambda: self._document.edit(fix.label, lambda _: fix.apply()))
            card.body.addWidget(mend, 0, Qt.AlignmentFlag.AlignLeft)
        return card
