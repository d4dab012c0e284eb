"""Each level's picture, difficulty and soundness, worked out on a thread while the book lies still."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QImage

from runeboard_editor.document.document import Document
from runeboard_editor.steps.print.book_plan import has_errors
from runeboard_editor.steps.print.task import Task
from runeboard_engine import Board, SaveError
from runeboard_engine.board.book import Book
from runeboard_engine.common.caching import WhileAlive
from runeboard_engine.common.progress import Progress
from runeboard_engine.formats.book_file import require_savable
from runeboard_engine.mazes.books import difficulty_of
from runeboard_exporters.backends.page_painter import page_image
from runeboard_exporters.print.pages import Page, Window
from runeboard_exporters.scene import draw

PICTURE = QSize(60, 62)
STILL_MS = 500
_SHARPNESS = 3


class Rating(NamedTuple):
    difficulty: float | None
    has_errors: bool


def _rating(board: Board) -> Rating:
    return Rating(difficulty_of(board), has_errors(board))


def _picture(board: Board) -> QImage:
    drawing = draw(board, editing=True)
    scale = min(PICTURE.width() / board.width, PICTURE.height() / board.height) * _SHARPNESS
    width, height = (max(round(side * scale), 1) for side in (board.width, board.height))
    image = page_image(Page("", board.width, board.height, Window(drawing, drawing.box)), width, height)
    image.setDevicePixelRatio(_SHARPNESS)
    return image


def _weigh(book: Book) -> None:
    """Every edit asks whether the book can still be saved, and only the first answer takes long."""
    with suppress(SaveError):
        require_savable(book)


def _work_through(jobs: Iterable[Callable[[], object]], progress: Progress) -> None:
    for job in jobs:
        progress(0)
        job()


class Survey(QObject):
    """Only the levels that are in view get a picture."""

    advanced = Signal()

    def __init__(self, document: Document, in_view: Callable[[], range], parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._in_view = document, in_view
        self.pictures, self.ratings = WhileAlive(_picture), WhileAlive(_rating)
        self._task, self._stillness = Task(self), QTimer(self, singleShot=True)
        self._stillness.timeout.connect(self._begin)
        self._task.progressed.connect(self._tell_of_news)
        self._task.finished.connect(self._tell_of_news)
        self._task.finished.connect(self._task.close)
        self._known = 0

    @property
    def is_done(self) -> bool:
        return not (self._task.is_running or self._stillness.isActive())

    def look(self, after_ms: int = 0) -> None:
        self._task.cancel()
        self._stillness.start(after_ms)

    def close(self) -> None:
        self._stillness.stop()
        self._task.close()

    def _begin(self) -> None:
        if (book := self._document.book) is None:
            return
        if QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton:
            # A stroke that is being drawn needs the interpreter more.
            self._stillness.start(STILL_MS)
            return
        boards, rows = dict(book.sound()), self._in_view()
        self.pictures.keep_only(boards.values())
        seen = [boards[at] for at in rows if at in boards]
        jobs: list[Callable[[], object]] = [
            partial(ask, each) for each in seen for ask in (self.pictures, self.ratings)
        ]
        jobs += [partial(self.ratings, each) for each in boards.values()]
        jobs.append(partial(_weigh, book))
        self._known = -1
        self._task.start(partial(_work_through, jobs))

    def _tell_of_news(self) -> None:
        if (known := len(self.pictures) + len(self.ratings)) != self._known:
            self._known = known
            self.advanced.emit()
