"""Check the open board in the background."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from runeboard_editor.document import Document
from runeboard_engine import Board, Issue, check
from runeboard_engine.edits.fixes import Fix, fix_for

_PAUSE_MS = 30
"""Lets the canvas paint first, and a burst of edits share one check."""


class Finding(NamedTuple):
    issue: Issue
    fix: Fix | None


def _examine(board: Board) -> list[Finding]:
    return [Finding(issue, fix_for(board, issue)) for issue in check(board)]


class Checker(QObject):
    updated = Signal()
    _finished = Signal(object, object)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._result: tuple[Board, list[Finding]] | None = None
        self._thread = ThreadPoolExecutor(1, "check")
        self._is_busy = False
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._start)
        self._finished.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        document.changed.connect(self._board_changed)

    @property
    def findings(self) -> list[Finding] | None:
        """None until the board that is open now has been checked."""
        return self._result[1] if self._result and self._result[0] is self._document.board else None

    @property
    def errors(self) -> list[Issue] | None:
        return None if self.findings is None else [issue for issue, _ in self.findings if issue.severity == "error"]

    def close(self) -> None:
        self._is_busy = True
        self._timer.stop()
        self._finished.disconnect()
        self._thread.shutdown()

    def _board_changed(self) -> None:
        self._timer.start()
        self.updated.emit()

    def _start(self) -> None:
        if not self._is_busy and self.findings is None:
            self._is_busy, board = True, self._document.board
            self._thread.submit(_examine, board).add_done_callback(lambda done: self._finished.emit(board, done))

    def _receive(self, board: Board, done: Future[list[Finding]]) -> None:
        self._is_busy = False
        if board is self._document.board:
            self._result = board, done.result()
            self.updated.emit()
        else:
            self._timer.start()
