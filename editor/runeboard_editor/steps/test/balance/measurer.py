"""Decides when the background process measures the open board, and keeps what it has found."""

from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from runeboard_editor.background import measuring
from runeboard_editor.background.client import Background, Listener
from runeboard_editor.background.measuring import Glimpse
from runeboard_editor.background.parcel import packed
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.checker import Checker
from runeboard_editor.document.document import Document
from runeboard_engine import Board, Simulation
from runeboard_engine.balance.assessment import Balance
from runeboard_engine.language import tr

_Question = tuple[Board, tuple[Any, ...]]
_MOST_SPACES_UNASKED = 5_000
_DRAG_MS = 80


class Measurer(QObject):
    worked_out = Signal(str)
    """The exact length, when the figures will be some time in coming."""
    glimpsed = Signal(object)
    """With a `Glimpse`. During a drag it is of the board as the drag would leave it."""
    measured = Signal(object)
    progressed = Signal(float)
    noted = Signal(str)
    changed = Signal()
    """Of `hindrance`, `is_working` or `has_fresh_figures`."""

    def __init__(self, document: Document, checker: Checker, canvas: Canvas, background: Background) -> None:
        super().__init__(document)
        self._document, self._checker, self._canvas, self._background = document, checker, canvas, background
        self.seats: tuple[Any, ...] = ()
        self.baseline: Simulation | None = None
        self.is_wanted = False
        self.hindrance = ""
        """Why there are no figures."""
        self._asked: _Question | None = None
        self._glimpsed: _Question | None = None
        self._result: tuple[_Question, Balance] | None = None
        self._listener: Listener | None = None
        self._has_tried_a_draft = False
        self._drag_timer = QTimer(self, singleShot=True, interval=_DRAG_MS)
        self._drag_timer.timeout.connect(self._follow_drag)
        canvas.dragged.connect(self._dragged)

    @property
    def _question(self) -> _Question:
        return self._document.board, self.seats

    @property
    def balance(self) -> Balance | None:
        """None unless it is of the open board, with the chosen players."""
        return self._result[1] if self._result and self._result[0] == self._question else None

    @property
    def has_fresh_figures(self) -> bool:
        return self._glimpsed == self._question and not self.hindrance

    @property
    def is_working(self) -> bool:
        return self._background.runs_for(self._listener) and self._asked == self._question

    @property
    def _is_large(self) -> bool:
        return len(self._document.board.spaces) > _MOST_SPACES_UNASKED

    @property
    def waits_to_be_asked(self) -> bool:
        return self._is_large and self._checker.errors == [] and self.balance is None and not self.is_working

    def forget(self) -> None:
        self._result = self._glimpsed = self.baseline = None

    def follow_board(self) -> None:
        errors = self._checker.errors
        # A background process that is running looks for errors itself, sooner than the checker does.
        may_begin = errors is not None or (self._result is not None and not (self._is_large or self.hindrance))
        if errors:
            self.hindrance = tr(measuring.HAS_ERRORS)
        elif self.waits_to_be_asked:
            self.hindrance = tr("A board of this size is measured only when you ask.")
        elif self.balance and self._asked == self._question:
            self.hindrance = ""
        elif self.is_wanted and may_begin and not (self.is_working or QApplication.activeModalWidget()):
            self.measure()
        self.changed.emit()

    def measure(self) -> None:
        question = self._asked = self._question
        self.hindrance, self._has_tried_a_draft = "", False

        def receive(value: str | Glimpse | Balance) -> None:
            if question != self._question:
                # It is asked again if the board comes back.
                self._asked = None
            elif isinstance(value, str):
                self.worked_out.emit(value)
            elif isinstance(value, Glimpse):
                self._glimpsed = question
                self.glimpsed.emit(value)
            else:
                self._result = question, value
                self.measured.emit(value)

        self._listener = Listener(receive, self.progressed.emit, self._done, self.noted.emit)
        self._background.run(self._listener, measuring.measure, packed(question[0]), self.seats)
        self.changed.emit()

    def _done(self, failure: str) -> None:
        self.hindrance = failure
        if failure:
            self.changed.emit()
        else:
            self.follow_board()

    def _dragged(self) -> None:
        if self.is_wanted and not self._is_large and not self._drag_timer.isActive():
            self._drag_timer.start()

    def _follow_drag(self) -> None:
        """The edit is made in the background, one draft at a time, so that a frame pays only for sending it."""
        if self._background.is_busy:
            self._drag_timer.start()
        elif self._result and (draft := self._canvas.draft()):
            self._asked, self._has_tried_a_draft = None, True
            listener = Listener(self._receive_draft, lambda _share: None, self._draft_done, self.noted.emit)
            self._background.run(listener, measuring.try_out, packed(self._document.board), self.seats, draft)
        elif self._has_tried_a_draft:
            # The drag was dropped.
            self._has_tried_a_draft, self._glimpsed = False, None
            self.follow_board()

    def _receive_draft(self, value: str | Glimpse) -> None:
        if isinstance(value, Glimpse):
            self._glimpsed, self.hindrance = self._question, ""
            self.glimpsed.emit(value)

    def _draft_done(self, failure: str) -> None:
        self.hindrance = failure
        self.changed.emit()
