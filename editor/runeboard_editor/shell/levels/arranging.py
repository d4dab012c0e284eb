"""What the Book menu and the strip do. Each is one undo step."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from runeboard_editor.starting.opening import example
from runeboard_editor.steps.base import Desk
from runeboard_editor.steps.test.play.setup import new_seed
from runeboard_editor.widgets import dialogs
from runeboard_editor.widgets.waiting import waited
from runeboard_engine import Board, BoardError, RuneboardError
from runeboard_engine.board.book import Book, DamagedLevel
from runeboard_engine.common.progress import Progress, portion
from runeboard_engine.edits import books
from runeboard_engine.edits.likeness import blank_like
from runeboard_engine.formats.works import load_work
from runeboard_engine.language import tr, trn
from runeboard_engine.mazes.books import difficulty_of, next_maze

_Result = TypeVar("_Result")


def _boards_in(paths: Sequence[Path], progress: Progress) -> list[Board]:
    boards = list[Board]()
    for at, path in enumerate(paths):
        progress(at / len(paths))
        book = books.as_a_book(load_work(path, portion(progress, at, len(paths))))
        try:
            boards = Book(levels=[*boards, *book.boards]).boards
        except BoardError as error:
            raise BoardError(f"{path}: {error}") from None
    return boards


def _difficulties(book: Book, progress: Progress) -> list[float | None]:
    rates = []
    for at, level in enumerate(book.levels):
        progress(at / len(book.levels))
        rates.append(difficulty_of(level) if isinstance(level, Board) else None)
    return rates


class Arranger:
    def __init__(self, desk: Desk, stop_playing: Callable[[], object]) -> None:
        self._desk, self._document, self._stop_playing = desk, desk.document, stop_playing

    @property
    def _book(self) -> Book:
        """A board becomes one with the first edit that is made of this."""
        self._stop_playing()
        self._document.commit_draft()
        return books.as_a_book(self._document.work)

    def _edit(self, label: str, change: Callable[[Book], Book], level: int) -> bool:
        book = self._book
        return self._document.edit_work(label, lambda _: (change(book), level))

    def _waited(self, doing: str, work: Callable[[Progress], _Result]) -> _Result | None:
        try:
            return waited(work, self._desk.canvas.window(), doing)
        except RuneboardError as error:
            self._desk.notice.tell(str(error))
            return None

    def turn_to(self, at: int) -> None:
        """A damaged level cannot be shown, so it tells what is wrong with it."""
        if (book := self._document.book) is None or not 0 <= at < len(book.levels):
            return
        if isinstance(book.levels[at], DamagedLevel):
            self.tell_of_damage(at)
        elif at != self._document.level:
            self._stop_playing()
            self._document.turn_to(at)

    def turn_by(self, step: int) -> None:
        beyond = (at for at, _ in self._book.sound() if (at - self._document.level) * step > 0)
        self.turn_to((min if step > 0 else max)(beyond, default=self._document.level))

    def tell_of_damage(self, at: int) -> None:
        if isinstance(level := self._book.levels[at], DamagedLevel):
            advice = tr("It is saved as it is, until you mend the file in a text editor or remove the level.")
            answers = {tr("Remove the level"): partial(self.remove, at)}
            self._desk.notice.offer(f"{level.told(at + 1)} {advice}", answers, tr("Keep it"))

    def _add(self, boards: Sequence[Board], at: int) -> None:
        label = trn("Add {count} level", "Add {count} levels", len(boards))
        self._edit(label, lambda book: books.add(book, at, boards), at)

    def add_maze(self) -> None:
        work = partial(next_maze, self._book, at := self._document.level + 1, self._document.board, new_seed())
        if maze := self._waited(tr("Carving a maze…"), work):
            self._add([maze], at)

    def add_blank(self) -> None:
        self._stop_playing()
        self._add([blank_like(self._document.board)], self._document.level + 1)

    def add_example(self, name: str) -> None:
        self._add([example(name)], self._document.level + 1)

    def add_files(self, paths: Sequence[Path] = (), at: int | None = None) -> None:
        kinds, folder = f"{tr('Boards and books')} (*.json)", self._desk.filing.suggestion("").parent
        paths = paths or dialogs.files_to_open(self._desk.canvas, tr("Add Levels"), kinds, folder)
        if paths and (boards := self._waited(tr("Reading the files…"), partial(_boards_in, paths))):
            self._add(boards, self._document.level + 1 if at is None else at)

    def duplicate(self) -> None:
        at = self._document.level
        self._edit(tr("Duplicate the level"), lambda book: books.duplicate(book, at), at + 1)

    def remove(self, at: int | None = None) -> None:
        shown = self._document.level
        gone = shown if at is None else at
        if self._edit(tr("Remove the level"), lambda book: books.remove(book, gone), shown - (gone < shown)):
            self._offer_to_undo(tr("Level {number} is removed.", number=gone + 1))

    def move(self, at: int, to: int) -> None:
        """The level that is shown stays so."""
        if 0 <= to < len(order := list(range(len(self._book.levels)))):
            order.insert(to, order.pop(at))
            self._reorder(tr("Move the level"), order)

    def move_by(self, step: int) -> None:
        self.move(self._document.level, self._document.level + step)

    def _reorder(self, label: str, order: list[int]) -> None:
        self._edit(label, lambda book: books.in_order(book, order), order.index(self._document.level))

    def sort(self) -> None:
        if rates := self._waited(tr("Solving the levels…"), partial(_difficulties, self._book)):
            if (order := books.easiest_first(rates)) == sorted(order):
                self._desk.notice.tell(tr("The puzzles are in order of difficulty already."))
            self._reorder(tr("Sort by difficulty"), order)

    def rename(self, title: str) -> None:
        self._edit(tr("Rename the book"), lambda book: book.replace(title=title), self._document.level)

    def share_look(self) -> None:
        news = tr("Every level now has the look of level {number}.", number=self._document.level + 1)
        self._share(tr("Give all levels one look"), books.with_one_look, news)

    def share_rules(self) -> None:
        news = tr("Every level now has the rules of level {number}.", number=self._document.level + 1)
        self._share(tr("Give all levels one set of rules"), books.with_one_set_of_rules, news)

    def _share(self, label: str, change: Callable[[Book, Board, Progress], Book], news: str) -> None:
        book = self._book
        if (changed := self._waited(tr("Changing the levels…"), partial(change, book, self._document.board))) == book:
            self._desk.notice.tell(tr("The levels are alike in that already."))
        elif changed and self._edit(label, lambda _: changed, self._document.level):
            self._offer_to_undo(news)

    def _offer_to_undo(self, news: str) -> None:
        self._desk.notice.offer(news, {tr("Undo"): self._document.history.undo}, tr("Close"))
