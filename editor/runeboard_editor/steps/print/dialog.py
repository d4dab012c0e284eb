"""File → Export."""

import os
from pathlib import Path

from PySide6.QtWidgets import (
    QWidget,
)

from runeboard_editor.steps.print.pages_dialog import PagesDialog
from runeboard_editor.steps.print.task import Task
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.profile import settings
from runeboard_engine import Board, SaveError
from runeboard_engine.formats.disk import write_atomically
from runeboard_exporters import render
from runeboard_exporters.formats import FORMATS

TITLE = "Export"
_FOLDER_KEY = "export/folder"


class ExportDialog(PagesDialog):
    """After `exec()`, `written` is the file that was made, or None."""

    def __init__(
        self, board: Board, source_path: Path | None, parent: QWidget | None = None, suffix: str | None = None
    ) -> None:
        super().__init__(board, "export", parent, suffix)
        self.export_button = self.go_button
        self.written: Path | None = None
        self._source, self._target, self._exporting = source_path, Path(), Task(self)
        self._exporting.progressed.connect(self._show_progress)
        self._exporting.finished.connect(self._write)
        self._exporting.refused.connect(self._fail)

    def reject(self) -> None:
        """While an export runs, Escape and the button stop it and leave the dialog open."""
        if self._exporting.is_running:
            self._exporting.cancel()
            self._set_busy(False)
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._exporting.close()
        super().done(result)

    def _go(self) -> None:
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
