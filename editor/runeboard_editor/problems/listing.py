"""The details behind the verdict: every issue, or what has been proved."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout

from runeboard_editor.canvas.spotlight import Spotlight
from runeboard_editor.document.checker import Checker
from runeboard_editor.document.document import Document
from runeboard_editor.problems.card import IssueCard
from runeboard_editor.problems.verdict import line_of
from runeboard_editor.widgets.pieces import Card, Column, bare, clear
from runeboard_engine.language import tr, trn

_MOST_CARDS = 50
_MOST_PX = 190


class IssueList(QFrame):
    """It opens under the board, so that it hides nothing of it."""

    closed = Signal()

    def __init__(self, document: Document, checker: Checker, spotlight: Spotlight) -> None:
        super().__init__()
        self.setObjectName("details")
        self._document, self._checker, self._spotlight = document, checker, spotlight
        self.cards: list[IssueCard] = []
        self._shown: object = None
        self._list = Column()
        bare(QVBoxLayout(self)).addWidget(self._list)
        checker.updated.connect(self._refresh)
        checker.completed.connect(self._refresh)
        self.hide()

    def open(self) -> None:
        self.show()
        self._refresh()
        # Once only, so that the board keeps still while the list changes.
        self.setFixedHeight(_MOST_PX if len(self.cards) > 1 else _MOST_PX // 2)

    def _refresh(self) -> None:
        findings = self._checker.findings
        # The old list stays, grayed out, so that it does not blink at every edit.
        self._list.setEnabled(findings is not None)
        if findings is None or self.isHidden():
            return
        # A list that gains nothing stays as it is, since a button in it may be half clicked.
        if findings and self._shown == (findings, self._checker.verdict):
            return
        self._shown = findings, self._checker.verdict
        clear(self._list.column)
        self.cards = [IssueCard(self._document, finding) for finding in findings[:_MOST_CARDS]]
        for card in self.cards:
            card.pointed_at.connect(partial(self._spotlight.point_out, card.issue, card.pins))
            card.clicked.connect(partial(self._spotlight.show_issue, card.issue, card.pins))
            self._list.column.addWidget(card)
        if (more := len(findings) - _MOST_CARDS) > 0:
            self._list.column.addWidget(Card(trn("And {count} more.", "And {count} more.", more), "dots-horizontal"))
        line = line_of(self._checker)
        if proved := self._checker.verdict:
            self._list.column.addWidget(Card(f"{proved.headline}. {proved.scope}", line.icon, line.ink))
        elif self._checker.is_blank:
            self._list.column.addWidget(Card(tr("The board is checked as you draw."), line.icon, line.ink))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        event.ignore()
