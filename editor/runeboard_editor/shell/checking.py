"""The checks' findings, wherever the window shows them: on the board, on the steps, and behind the verdict."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from runeboard_editor.problems.listing import IssueList
from runeboard_editor.problems.markers import Markers
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.checked import mark_steps


class Checking:
    def __init__(self, desk: Desk, verdict: QAbstractButton) -> None:
        self._verdict = verdict
        self.issues = IssueList(desk.document, desk.checker, desk.spotlight)
        self.markers = Markers(desk.document, desk.checker, desk.canvas, desk.spotlight)
        for signal in (desk.checker.updated, desk.checker.completed):
            signal.connect(lambda: mark_steps(desk.checker, desk.attention))
        verdict.toggled.connect(self._show_details)
        self.issues.closed.connect(verdict.toggle)

    def set_on(self, is_on: bool) -> None:
        self.markers.set_on(is_on)
        self._verdict.setChecked(False)
        self._verdict.setEnabled(is_on)

    def go_to_details(self) -> None:
        self._verdict.setChecked(True)
        (self.issues.cards[0] if self.issues.cards else self._verdict).setFocus(Qt.FocusReason.TabFocusReason)

    def _show_details(self, are_shown: bool) -> None:
        if are_shown:
            self.markers.dismiss()
            self.issues.open()
        else:
            self.issues.hide()
