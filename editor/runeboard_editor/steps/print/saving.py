"""Asks where a file is to go, makes it off the GUI thread, and offers to open it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from runeboard_editor.steps.print.choices import Choices
from runeboard_editor.steps.print.goals import GOALS
from runeboard_editor.steps.print.task import Task
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.notice import Notice
from runeboard_editor.widgets.profile import settings
from runeboard_engine import SaveError
from runeboard_engine.formats.disk import write_atomically
from runeboard_engine.formats.works import Work
from runeboard_engine.language import tr
from runeboard_exporters import render

_FOLDER_KEY = "export/folder"


class Saver(QObject):
    toggled = Signal(bool)
    """It has begun, or has ended in any way."""
    saved = Signal()

    def __init__(self, panel: QWidget, notice: Notice) -> None:
        super().__init__(panel)
        self._panel, self._notice, self._target = panel, notice, Path()
        self.task = Task(self)
        self.task.finished.connect(self._write)
        self.task.refused.connect(self._fail)

    def save(self, board: Work, choices: Choices, source: Path | None, level: int | None = None) -> None:
        """`source` is the board's own file, or that of the book in which it is this `level`."""
        if target := self._ask_where(board.title, choices, source, level):
            self._target = target
            self.task.start(lambda progress: render(board, choices.suffix, choices.options(), progress))
            self.toggled.emit(True)

    def cancel(self) -> None:
        self.task.cancel()
        self.toggled.emit(False)

    def _ask_where(self, title: str, choices: Choices, source: Path | None, level: int | None) -> Path | None:
        ending = ".game.json" if choices.suffix == ".json" else choices.suffix
        folder = source.parent if source else Path(str(settings().value(_FOLDER_KEY, Path.home())))
        suggestion = folder / (dialogs.file_stem(title, source) + (f"-{level}" if level else "") + ending)
        kinds = f"{tr(GOALS[choices.goal].file_kind)} (*{choices.suffix})"
        target = dialogs.file_to_save(self._panel, tr("Save"), kinds, suggestion, ending)
        if target and source and _is_same_file(target, source):
            self._fail(
                tr("{name} is the board itself, which is never overwritten. Choose another name.", name=target.name)
            )
            return None
        return target

    def _write(self, data: bytes) -> None:
        """On the GUI thread, so that a cancelled export can never leave a file."""
        try:
            write_atomically(self._target, data)
        except SaveError as error:
            self._fail(str(error))
            return
        settings().setValue(_FOLDER_KEY, str(self._target.parent))
        self.toggled.emit(False)
        self._announce(self._target)
        self.saved.emit()

    def _fail(self, message: str) -> None:
        self.toggled.emit(False)
        dialogs.tell(self._panel, tr("Nothing was saved"), message)

    def _announce(self, path: Path) -> None:
        ways: dict[str, Callable[[], object]] = {
            tr("Open it"): partial(self._open, path),
            tr("Show folder"): partial(self._open, path.parent),
        }
        news = tr("Saved {name}.", name=path.name)
        if path.suffix.lower() == ".html":
            news = tr("Saved {name}. Send that one file to your players.", name=path.name)
        self._notice.offer(news, ways, tr("Close"))

    def _open(self, path: Path) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            self._notice.tell(tr("No program on this computer opens {path}.", path=str(path)))


def _is_same_file(path: Path, other: Path) -> bool:
    try:
        return path.samefile(other)
    except OSError:
        return os.path.realpath(path) == os.path.realpath(other)
