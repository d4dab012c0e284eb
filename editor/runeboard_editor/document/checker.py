"""Check the open board in the background: first quickly, and then with the searches that take longer."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from runeboard_editor.document.document import Document
from runeboard_engine import Board, CancelledError, Issue
from runeboard_engine.checks import check_first, check_later, verdict
from runeboard_engine.common.progress import Progress
from runeboard_engine.edits.fixes import fix_for
from runeboard_engine.games.core.analyses import Solution, Verdict
from runeboard_engine.games.core.issue import Fix
from runeboard_engine.games.table import game_of, solution_of

_PAUSE_MS = 30
"""Lets the canvas paint first, and a burst of edits share one check."""


class Finding(NamedTuple):
    issue: Issue
    fix: Fix | None


class _Result(NamedTuple):
    board: Board
    findings: list[Finding]
    verdict: Verdict
    is_whole: bool
    solution: Solution | None


def _findings(board: Board, issues: list[Issue]) -> list[Finding]:
    return [Finding(issue, fix_for(board, issue)) for issue in issues]


def _first_pass(board: Board) -> _Result:
    # A blank board has no faults yet, only a next step.
    issues = check_first(board) if board.spaces else []
    is_whole = not (board.spaces and game_of(board).later_checks)
    solution = solution_of(board) if board.spaces else None
    return _Result(board, _findings(board, issues), verdict(board, None), is_whole, solution)


def _later_pass(first: _Result, progress: Progress) -> _Result | None:
    try:
        findings = first.findings + _findings(first.board, check_later(first.board, progress))
    except CancelledError:
        return None
    proved = verdict(first.board, [issue for issue, _ in findings])
    return first._replace(findings=findings, verdict=proved, is_whole=True)


class Checker(QObject):
    updated = Signal()
    completed = Signal()
    """The later pass has ended. If it has found an error, `updated` is emitted too."""
    _finished = Signal(object)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._result: _Result | None = None
        self._thread = ThreadPoolExecutor(1, "check")
        self._is_busy = self._is_closed = False
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._start)
        self._finished.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        document.changed.connect(self._board_changed)
        QTimer.singleShot(0, self, self._let_the_window_paint)

    def _let_the_window_paint(self) -> None:
        """The pause has passed while the window was built, and a check would slow its first frame down."""
        if self._timer.isActive():
            self._timer.start()

    @property
    def _current(self) -> _Result | None:
        return self._result if self._result and self._result.board is self._document.board else None

    @property
    def is_blank(self) -> bool:
        return not self._document.board.spaces

    @property
    def findings(self) -> list[Finding] | None:
        """None until the board that is open now has had its first pass."""
        return self._current.findings if self._current else None

    @property
    def errors(self) -> list[Issue] | None:
        return None if self.findings is None else [issue for issue, _ in self.findings if issue.severity == "error"]

    @property
    def verdict(self) -> Verdict | None:
        """What has been proved so far. None while there is an error, or nothing to prove."""
        return self._current.verdict if self._current and not self.errors and not self.is_blank else None

    @property
    def solution(self) -> Solution | None:
        """Of the puzzle that is open now. None until its first pass, and if it has none."""
        return self._current.solution if self._current else None

    @property
    def is_done(self) -> bool:
        return bool(self._current and self._current.is_whole)

    def close(self) -> None:
        self._is_closed = True
        self._timer.stop()
        self._finished.disconnect()
        self._thread.shutdown()

    def _board_changed(self) -> None:
        self._timer.start()
        self.updated.emit()

    def _start(self) -> None:
        if self._is_busy or self._is_closed or self.is_done:
            return
        self._is_busy, board, first = True, self._document.board, self._current
        work = partial(_later_pass, first, partial(self._go_on, board)) if first else partial(_first_pass, board)
        self._thread.submit(work).add_done_callback(self._finished.emit)

    def _go_on(self, board: Board, _share: float) -> None:
        if self._is_closed or board is not self._document.board:
            raise CancelledError

    def _receive(self, done: Future[_Result | None]) -> None:
        self._is_busy = False
        result = done.result()
        if result and result.board is self._document.board:
            errors, self._result = self.errors, result
            if errors != self.errors:
                self.updated.emit()
            if errors is not None:
                self.completed.emit()
        if not self.is_done and not self._is_closed:
            self._timer.start()
