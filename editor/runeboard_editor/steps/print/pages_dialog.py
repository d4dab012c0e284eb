"""What File → Export and File → Print share: the settings, a preview of the pages, and preflight."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QListView,
    QListWidget,
    QListWidgetItem,
    QProgressBar,
    QStyle,
    QVBoxLayout,
    QWidget,
)

from runeboard_editor.steps.print.choices import Purpose, remember, remembered
from runeboard_editor.steps.print.form import ExportForm
from runeboard_editor.steps.print.plan import Plan, plan
from runeboard_editor.steps.print.preview import Preview
from runeboard_editor.steps.print.task import Task
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.number_boxes import take_typing
from runeboard_engine import Board
from runeboard_engine.checks import errors_in

_SIDE_WIDTH = 370
_ICONS = {
    "error": QStyle.StandardPixmap.SP_MessageBoxCritical,
    "warning": QStyle.StandardPixmap.SP_MessageBoxWarning,
    "fine": QStyle.StandardPixmap.SP_DialogApplyButton,
}


class PagesDialog(QDialog):
    def __init__(self, board: Board, purpose: Purpose, parent: QWidget | None, suffix: str | None = None) -> None:
        """`suffix` is the format to begin with, this once."""
        super().__init__(parent)
        self.setWindowTitle(purpose.capitalize())
        self._board, self._purpose, self._verb = board, purpose, f"&{purpose.capitalize()}"
        choices = remembered(purpose)
        self._usual_format = {"suffix": choices.suffix} if suffix else {}
        self.form, self.preview = ExportForm(choices.replace(suffix=suffix or choices.suffix), purpose), Preview()
        self.summary = dialogs.plain_label()
        self.findings = QListWidget()
        self.progress = QProgressBar(maximum=100)
        self.progress.hide()
        buttons = QDialogButtonBox()
        self.go_button = buttons.addButton(f"{self._verb}…", QDialogButtonBox.ButtonRole.AcceptRole)
        self.close_button = buttons.addButton("Close", QDialogButtonBox.ButtonRole.RejectRole)
        self._lay_out(buttons)

        self._planning = Task(self)
        self._planning.finished.connect(self._show_plan)
        self._planning.refused.connect(self._show_refusal)
        self.form.changed.connect(self._replan)
        buttons.accepted.connect(self._confirm)
        buttons.rejected.connect(self.reject)
        # Only until the first plan. A click that also ends the typing of a number must not be lost.
        self.go_button.setEnabled(False)
        self._replan()

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        self.findings.setAccessibleName("Preflight")
        self.findings.setWordWrap(True)
        self.findings.setSpacing(3)
        self.findings.setResizeMode(QListView.ResizeMode.Adjust)
        self.findings.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.findings.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.findings.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.findings.setSelectionMode(QListView.SelectionMode.NoSelection)
        side = QWidget()
        side.setFixedWidth(max(_SIDE_WIDTH, self.fontMetrics().averageCharWidth() * 56))
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 6, 0)
        column.addWidget(self.form)
        column.addSpacing(8)
        column.addWidget(dialogs.plain_label("Preflight"))
        column.addWidget(self.findings, 1)
        top, bottom = QHBoxLayout(), QHBoxLayout()
        top.addWidget(side)
        top.addWidget(self.preview, 1)
        bottom.addWidget(self.summary, 1)
        bottom.addWidget(self.progress, 1)
        bottom.addWidget(buttons)
        layout = QVBoxLayout(self)
        layout.addLayout(top, 1)
        layout.addLayout(bottom)
        screen = self.screen().availableSize()
        self.resize(min(1160, screen.width() - 60), min(820, screen.height() - 90))

    def done(self, result: int) -> None:
        # Also on closing, so that the canvas's guides can be set without exporting.
        remember(self.form.choices().replace(**self._usual_format), self._purpose)
        self._planning.close()
        self.preview.stop()
        super().done(result)

    def _confirm(self) -> None:
        if take_typing(self):
            self._go()

    def _go(self) -> None:
        self.accept()

    def _replan(self) -> None:
        board, choices = self._board, self.form.choices()
        self.summary.setText("Laying out the pages…")
        self._planning.start(lambda progress: plan(board, choices.suffix, choices.options(), progress))

    def _show_plan(self, planned: Plan) -> None:
        self.summary.setText(planned.summary)
        self._list([(issue.severity, issue.message) for issue in planned.issues] or [("fine", "No problems found.")])
        self.preview.show_pages(planned.pages, planned.press)
        self.go_button.setText(f"{self._verb} anyway…" if errors_in(list(planned.issues)) else f"{self._verb}…")
        self.go_button.setEnabled(self.form.isEnabled())

    def _show_refusal(self, message: str) -> None:
        self.summary.setText(f"The board cannot be {self._purpose}ed like this.")
        self._list([("error", message)])
        self.preview.show_pages(())
        self.go_button.setEnabled(False)

    def _list(self, findings: list[tuple[str, str]]) -> None:
        self.findings.clear()
        for kind, message in findings:
            QListWidgetItem(self.style().standardIcon(_ICONS[kind]), message, self.findings)
