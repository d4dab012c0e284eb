"""A dialog that runs a job in the background process, with progress and a way to stop it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from runeboard_editor.background.client import Background, Listener
from runeboard_editor.widgets.dialogs import plain_label
from runeboard_editor.widgets.number_boxes import take_typing
from runeboard_editor.widgets.pieces import button, thin_progress
from runeboard_engine import Board, RuneboardError
from runeboard_engine.language import marked, tr

_WORKING = marked("Playing games…")


class JobDialog(QDialog):
    def __init__(self, background: Background, parent: QWidget, title: str, verb: str, accept: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._background, self._verb = background, verb
        self.board: Board | None = None
        """What accepting the dialog yields."""
        self.is_working, self._working = False, tr(_WORKING)
        self.start_button = button(verb, self._start_or_stop)
        self.progress, self.message = thin_progress(), plain_label()
        self.progress.setAccessibleName(tr("Progress"))
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.accept_button = self.buttons.addButton(accept, QDialogButtonBox.ButtonRole.AcceptRole)
        self.accept_button.setEnabled(False)
        self.accept_button.setAutoDefault(False)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def job(self) -> tuple[Callable[..., None], tuple[object, ...]]:
        """Clear the last results, and return the job with its arguments."""
        raise NotImplementedError

    def receive(self, result: Any) -> None:
        raise NotImplementedError

    def offer(self, board: Board | None) -> None:
        self.board = board
        self.accept_button.setEnabled(board is not None)
        # Enter, after typing in a field, means "again with this".
        self.start_button.setDefault(True)

    def _start_or_stop(self) -> None:
        if self.is_working:
            self._background.cancel()
            self._finished(tr("Stopped."))
            return
        if not take_typing(self):
            return
        self.offer(None)
        try:
            job, arguments = self.job()
        except RuneboardError as error:
            self.message.setText(str(error))
            return
        self.is_working = True
        self.start_button.setText(tr("Stop"))
        self._show_note("")
        self.progress.setRange(0, 0)
        self._background.run(
            Listener(self.receive, self._show_progress, self._finished, self._show_note), job, *arguments
        )

    def _show_progress(self, share: float) -> None:
        self.progress.setRange(0, 100 if share else 0)
        self.progress.setValue(round(share * 100))

    def _show_note(self, text: str) -> None:
        self._working = text or tr(_WORKING)
        self.message.setText(self._working)

    def _finished(self, failure: str) -> None:
        self.is_working = False
        self.start_button.setText(self._verb)
        self.progress.setRange(0, 100)
        self.progress.reset()
        if failure or self.message.text() == self._working:
            self.message.setText(failure)

    def done(self, result: int) -> None:
        if self.is_working:
            self._background.cancel()
            self._finished("")
        super().done(result)
