"""File → Export."""

import os
from pathlib import Path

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

from runeboard_editor.printing.choices import remember, remembered
from runeboard_editor.printing.form import ExportForm
from runeboard_editor.printing.plan import Plan, plan
from runeboard_editor.printing.preview import Preview
from runeboard_editor.printing.task import Task
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.number_boxes import take_typing
from runeboard_editor.widgets.profile import settings
from runeboard_engine import Board, SaveError
from runeboard_engine.checks import errors_in
from runeboard_engine.formats.disk import write_atomically
from runeboard_exporters import render
from runeboard_exporters.formats import FORMATS

TITLE = "Export"
_FOLDER_KEY = "export/folder"
_SIDE_WIDTH = 370
_ICONS = {
    "error": QStyle.StandardPixmap.SP_MessageBoxCritical,
    "warning": QStyle.StandardPixmap.SP_MessageBoxWarning,
    "fine": QStyle.StandardPixmap.SP_DialogApplyButton,
}


class ExportDialog(QDialog):
    """After `exec()`, `written` is the file that was made, or None."""

    def __init__(self, board: Board, source_path: Path | None, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(TITLE)
        self.written: Path | None = None
        self._board, self._source, self._target = board, source_path, Path()
        self.form, self.preview = ExportForm(remembered()), Preview()
        self.summary = dialogs.plain_label()
        self.findings = QListWidget()
        self.progress = QProgressBar(maximum=100)
        self.progress.hide()
        buttons = QDialogButtonBox()
        self.export_button = buttons.addButton("&Export…", QDialogButtonBox.ButtonRole.AcceptRole)
        self.close_button = buttons.addButton("Close", QDialogButtonBox.ButtonRole.RejectRole)
        self._lay_out(buttons)

        self._planning, self._exporting = Task(self), Task(self)
        self._planning.finished.connect(self._show_plan)
        self._planning.refused.connect(self._show_refusal)
        self._exporting.progressed.connect(self._show_progress)
        self._exporting.finished.connect(self._write)
        self._exporting.refused.connect(self._fail)
        self.form.changed.connect(self._replan)
        buttons.accepted.connect(self._export)
        buttons.rejected.connect(self.reject)
        # Only until the first plan. A click that also ends the typing of a number must not be lost.
        self.export_button.setEnabled(False)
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

    def reject(self) -> None:
        """While an export runs, Escape and the button stop it and leave the dialog open."""
        if self._exporting.is_running:
            self._exporting.cancel()
            self._set_busy(False)
        else:
            super().reject()

    def done(self, result: int) -> None:
        # Also on closing, so that the canvas's guides can be set without exporting.
        remember(self.form.choices())
        self._planning.close()
        self._exporting.close()
        self.preview.stop()
        super().done(result)

    def _replan(self) -> None:
        board, choices = self._board, self.form.choices()
        self.summary.setText("Laying out the pages…")
        self._planning.start(lambda progress: plan(board, choices.suffix, choices.options(), progress))

    def _show_plan(self, planned: Plan) -> None:
        self.summary.setText(planned.summary)
        self._list([(issue.severity, issue.message) for issue in planned.issues] or [("fine", "No problems found.")])
        self.preview.show_pages(planned.pages)
        self.export_button.setText("&Export anyway…" if errors_in(list(planned.issues)) else "&Export…")
        self.export_button.setEnabled(not self._exporting.is_running)

    def _show_refusal(self, message: str) -> None:
        self.summary.setText("The board cannot be exported like this.")
        self._list([("error", message)])
        self.preview.show_pages(())
        self.export_button.setEnabled(False)

    def _list(self, findings: list[tuple[str, str]]) -> None:
        self.findings.clear()
        for kind, message in findings:
            QListWidgetItem(self.style().standardIcon(_ICONS[kind]), message, self.findings)

    def _export(self) -> None:
        if not take_typing(self):
            return
        board, choices = self._board, self.form.choices()
        target = self._ask_where(choices.suffix)
        if target:
            self._target = target
            self._set_busy(True)
            self._exporting.start(lambda progress: render(board, choices.suffix, choices.options(), progress))

    def _ask_where(self, suffix: str) -> Path | None:
        ending = ".game.json" if suffix == ".json" else suffix
        folder = self._source.parent if self._source else Path(str(settings().value(_FOLDER_KEY, Path.home())))
        suggestion = folder / (dialogs.file_stem(self._board.title, self._source) + ending)
        target = dialogs.file_to_save(self, TITLE, f"{FORMATS[suffix].title} (*{suffix})", suggestion, ending)
        if target and self._source and _is_same_file(target, self._source):
            dialogs.tell(
                self, TITLE, f"{target.name} is the board itself, which is never overwritten. Choose another name."
            )
            return None
        return target

    def _set_busy(self, is_busy: bool) -> None:
        self.form.setEnabled(not is_busy)
        self.export_button.setEnabled(not is_busy)
        self.close_button.setText(dialogs.CANCEL if is_busy else "Close")
        self.progress.setValue(0)
        self.progress.setVisible(is_busy)

    def _show_progress(self, share: float) -> None:
        self.progress.setValue(round(share * 100))

    def _write(self, data: bytes) -> None:
        """On the GUI thread, so that a cancelled export can never leave a file."""
        try:
            write_atomically(self._target, data)
        except SaveError as error:
            self._fail(str(error))
            return
        self.written = self._target
        settings().setValue(_FOLDER_KEY, str(self._target.parent))
        self.accept()

    def _fail(self, message: str) -> None:
        self._set_busy(False)
        dialogs.tell(self, TITLE, message)


def _is_same_file(path: Path, other: Path) -> bool:
    try:
        return path.samefile(other)
    except OSError:
        return os.path.realpath(path) == os.path.realpath(other)
