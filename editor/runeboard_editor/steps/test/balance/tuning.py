"""The dialog that finds the fewest changes which make a board shorter, longer or fairer, easier or harder."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import (
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from runeboard_editor.background import jobs
from runeboard_editor.background.client import Background
from runeboard_editor.problems.pointing import pointed
from runeboard_editor.steps.test.balance.aims import RaceAims, TeamAims
from runeboard_editor.steps.test.balance.job_dialog import JobDialog
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.pieces import row
from runeboard_engine import Board, Simulation
from runeboard_engine.balance.generation.tuning import Tuned
from runeboard_engine.language import marked, numeral, tr, tr_as, trn

_MANY_CHANGES = 5


def _what_stays(board: Board) -> str:
    return tr(
        marked(
            "Numbers such as rounds, pawns, cards or a rival's steps may change. "
            "The players' paths stay as they are, and so do spaces marked “{mark}” ({count} now)."
        )
        if board.has_family_rules
        else marked("Paths stay as they are, and so do spaces marked “{mark}” ({count} now)."),
        mark=tr("Keep When Balancing"),
        count=sum(space.locked for space in board.spaces),
    )


class TuneDialog(JobDialog):
    spaces_chosen = Signal(tuple, tuple)
    """With them, the spaces that the list calls by numbers."""

    def __init__(self, background: Background, board: Board, simulation: Simulation, parent: QWidget) -> None:
        super().__init__(background, parent, tr("Balance the board"), tr("Find changes"), tr("Make these changes"))
        self._original, self._simulation = board, simulation
        self._spaces: list[tuple[str, ...]] = []
        self._pins: tuple[str, ...] = ()
        self.aims = TeamAims(simulation) if simulation.is_team else RaceAims(simulation)
        self.changes = QTableWidget(0, 3)
        self.changes.setHorizontalHeaderLabels([tr_as("noun", "Change"), tr("Minutes"), self.aims.column])
        self.changes.setAccessibleName(tr("The changes"))
        self.changes.setTabKeyNavigation(False)
        self.changes.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.changes.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.changes.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.changes.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.changes.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.changes.horizontalHeader().sectionResized.connect(self.changes.resizeRowsToContents)
        self.changes.clicked.connect(lambda index: self.spaces_chosen.emit(self._spaces[index.row()], self._pins))
        layout = QVBoxLayout(self)
        layout.addWidget(plain_label(_what_stays(board)))
        layout.addWidget(self.aims)
        for widget in (row(self.start_button, self.progress), self.changes, self.message, self.buttons):
            layout.addWidget(widget)
        # It stands over the panels, so that the board stays in view.
        self.resize(470, 520 if simulation.is_team else 440)
        self.move(parent.mapToGlobal(parent.rect().topRight()) - QPoint(self.width(), 0))
        self.offer(None)

    def job(self) -> tuple[Callable[..., None], tuple[object, ...]]:
        self.changes.setRowCount(0)
        return jobs.tune_board, (self._original, len(self._simulation.seats), self.aims.chosen())

    def receive(self, result: Tuned) -> None:
        self._spaces, self._pins = [step.spaces for step in result.steps], ()
        self.changes.setRowCount(len(result.steps))
        for at, step in enumerate(result.steps):
            before, after = step.before, step.after
            minutes = " → ".join(numeral(each.minutes, ".1f") for each in (before, after))
            change, self._pins = pointed(self._original, step.text, step.spaces, self._pins)
            cells = change, minutes, " → ".join(numeral(self.aims.share_in(each), ".1%") for each in (before, after))
            for column, text in enumerate(cells):
                self.changes.setItem(at, column, QTableWidgetItem(text))
        self.spaces_chosen.emit((), self._pins)
        found = trn(
            "With {count} change: {figures}. Click it to see it on the board.",
            "With {count} changes: {figures}. Click one to see it on the board.",
            len(result.steps),
            figures=str(result.after),
        )
        if not any(self._spaces):
            found = trn(
                "With {count} change: {figures}.",
                "With {count} changes: {figures}.",
                len(result.steps),
                figures=str(result.after),
            )
        if len(result.steps) > _MANY_CHANGES and not self._simulation.is_team:
            found += " " + (
                tr("That is many: a longer path may make a better game.")
                if result.after.minutes > result.before.minutes
                else tr("That is many: a shorter path may make a better game.")
            )
        self.message.setText(found if result.steps else tr("The board is on target already."))
        self.offer(result.board if result.steps else None)
