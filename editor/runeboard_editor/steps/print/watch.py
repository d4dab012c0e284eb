"""Tells the Print step's mark what preflight finds, also before the step has been opened."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication

from runeboard_editor.steps.attention import Need
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.print.task import Task
from runeboard_engine import Board, Issue
from runeboard_engine.checks import errors_in
from runeboard_engine.common.progress import Progress
from runeboard_engine.language import tr, trn

STILL_MS = 2500


def _preflight(board: Board, progress: Progress) -> list[Issue]:
    from runeboard_editor.steps.print.choices import remembered
    from runeboard_exporters.formats import FORMATS

    choices = remembered().suited_to(board)
    return FORMATS[choices.suffix].preflight(board, choices.options(), progress)


def _need(issues: Sequence[Issue]) -> Need:
    if not issues:
        return Need("fine", tr("Nothing would spoil the print."))
    text = trn("{count} thing to look at before printing.", "{count} things to look at before printing.", len(issues))
    return Need("error" if errors_in(list(issues)) else "warning", text)


class PrintWatch(QObject):
    """It looks only when nothing else is going on. The last mark stays meanwhile, so that it does not blink."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.document)
        self._desk, self._is_awake = desk, True
        self._seen: Board | None = None
        self._task, self._stillness = Task(self), QTimer(self, singleShot=True, interval=STILL_MS)
        self._stillness.timeout.connect(self._look)
        self._task.finished.connect(self.tell)
        self._task.refused.connect(lambda message: self.tell([Issue("refused", "error", message)]))
        desk.filing.shown.connect(lambda: desk.attention.tell("print", "preflight", None))
        desk.checker.updated.connect(self._tell_of_errors)
        for stir in (desk.document.changed, desk.document.drafted, desk.canvas.dragged, desk.canvas.view_changed):
            stir.connect(self._wait)

    def tell(self, issues: Sequence[Issue]) -> None:
        """Of the open board. A blank one is not ready, and is no problem either."""
        self._seen = self._desk.document.board
        self._desk.attention.tell("print", "preflight", _need(issues) if self._seen.spaces else None)

    def _tell_of_errors(self) -> None:
        """They stop no export, but such a game is not ready to print."""
        if (errors := self._desk.checker.errors) is not None:
            need = Need("warning", tr("The game cannot be played yet.")) if errors else None
            self._desk.attention.tell("print", "checks", need)

    def rest(self) -> None:
        """While the step is in view, it tells what it finds itself."""
        self._is_awake = False
        self._wait()

    def wake(self) -> None:
        self._is_awake, self._seen = True, None
        self._wait()

    def close(self) -> None:
        self.rest()
        self._task.close()

    def _wait(self) -> None:
        self._task.cancel()
        self._stillness.stop()
        if self._is_awake and self._desk.document.board is not self._seen:
            self._stillness.start()

    def _look(self) -> None:
        desk, is_pressed = self._desk, QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton
        board = desk.document.board
        if not board.spaces:
            self.tell(())
        elif is_pressed or not desk.checker.is_done or desk.background.is_busy:
            self._stillness.start()
        else:
            self._task.start(lambda progress: _preflight(board, progress))
