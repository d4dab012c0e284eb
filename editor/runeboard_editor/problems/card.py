"""One issue in words, with its fix."""

from PySide6.QtCore import Qt

from runeboard_editor.document.checker import Finding
from runeboard_editor.document.document import Document
from runeboard_editor.problems.pointing import pointed
from runeboard_editor.problems.verdict import sign_of
from runeboard_editor.widgets.pieces import Card, button
from runeboard_engine import Board, Issue


def spaces_of(issue: Issue) -> tuple[str, ...]:
    return *issue.causes, *issue.spaces, *issue.route


class IssueCard(Card):
    def __init__(self, document: Document, finding: Finding) -> None:
        self.issue, fix = finding
        text, self.pins = pointed(document.board, self.issue.message, spaces_of(self.issue))
        super().__init__(text, *sign_of(self.issue))
        self.setObjectName(self.issue.code)
        # Somebody who cannot see the pins needs the places spelled out.
        self.setAccessibleName(self.issue.message)
        checked = document.board

        def mend(board: Board) -> Board:
            """A fix makes its board from the one that was checked, and would undo any edit since."""
            return fix.apply() if fix and board is checked else board

        self.fix = button(fix.label, lambda: document.edit(fix.label, mend), role="primary") if fix else None
        if self.fix:
            self.body.addWidget(self.fix, 0, Qt.AlignmentFlag.AlignLeft)
