"""The checks' findings, wherever the window shows them: on the board, on the steps, and behind the verdict."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton

from runeboard_editor.problems.listing import IssueList
from runeboard_editor.problems.markers import Markers
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.checked import mark_steps
from runeboard_editor.widgets.tab_order import tab_after
from runeboard_engine.games.table import game_of

if TYPE_CHECKING:
    from runeboard_editor.problems.solution import Readout


class Checking:
    def __init__(self, desk: Desk, verdict: QAbstractButton, shows_solution: QAction) -> None:
        self._desk, self._verdict, self._shows_solution = desk, verdict, shows_solution
        self._is_drawing = False
        self.readout: Readout | None = None
        desk.checker.updated.connect(self._follow_solution)
        shows_solution.toggled.connect(lambda: self._follow_solution())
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

    def set_drawing(self, is_drawing: bool) -> None:
        """In the other steps the solution would seem to be printed, or would give the game away."""
        self._is_drawing = is_drawing
        self._follow_solution()

    def _follow_solution(self) -> None:
        desk, board = self._desk, self._desk.document.board
        is_on = self._is_drawing and game_of(board).is_puzzle and bool(board.spaces)
        if is_on and self.readout is None:
            from runeboard_editor.problems.solution import Readout

            self.readout = Readout(desk.checker, desk.canvas, self._shows_solution)
            tab_after(desk.canvas, [self.readout.switch])
        if self.readout:
            self.readout.follow(is_on=is_on)

    def go_to_details(self) -> None:
        self._verdict.setChecked(True)
        (self.issues.cards[0] if self.issues.cards else self._verdict).setFocus(Qt.FocusReason.TabFocusReason)

    def _show_details(self, are_shown: bool) -> None:
        if are_shown:
            self.markers.dismiss()
            self.issues.open()
        else:
            self.issues.hide()
