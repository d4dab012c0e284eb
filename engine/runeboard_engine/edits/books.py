"""Add, copy, move and remove a book's levels, and make them alike. Levels are counted from 0."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.book import Book, Level
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.edits.likeness import with_look_of, with_rules_of
from runeboard_engine.language import tr
from runeboard_engine.words.catalog import catalog


def as_a_book(work: Board | Book) -> Book:
    """A board becomes the first level of a book with its title."""
    return Book(work.title, [work]) if isinstance(work, Board) else work


def stock_title(book: Book) -> str:
    """For a book whose maker gave it none."""
    boards = [board for _, board in book.sound()]
    said = catalog(book.language, boards[0].rules.game)
    return said("book.title" if all(map(walls_of, boards)) else "book.other-title")


def with_level(book: Book, at: int, level: Level) -> Book:
    return book.replace(levels=(*book.levels[:at], level, *book.levels[at + 1 :]))


def add(book: Book, at: int, levels: Sequence[Level]) -> Book:
    """The first of them comes to stand at `at`."""
    return book.replace(levels=(*book.levels[:at], *levels, *book.levels[at:]))


def duplicate(book: Book, at: int) -> Book:
    return add(book, at + 1, [book.levels[at]])


def remove(book: Book, at: int) -> Book:
    if not any(index != at for index, _ in book.sound()):
        raise BoardError(tr("A book needs at least one level."))
    return book.replace(levels=book.levels[:at] + book.levels[at + 1 :])


def move(book: Book, at: int, to: int) -> Book:
    levels = list(book.levels)
    levels.insert(to, levels.pop(at))
    return book.replace(levels=levels)


def sorted_by(book: Book, difficulties: Sequence[float | None]) -> Book:
    """The easiest first. A level that has no difficulty, such as a race, keeps its place."""
    rated = sorted((each, at) for at, each in enumerate(difficulties) if each is not None)
    rising = (book.levels[at] for _, at in rated)
    return book.replace(
        levels=[level if each is None else next(rising) for level, each in zip(book.levels, difficulties, strict=True)]
    )


def _made_like(book: Book, model: Board, liken: Callable[[Board, Board], Board], progress: Progress) -> Book:
    levels = list(book.levels)
    for at, board in book.sound():
        progress(at / len(levels))
        if board is not model and (changed := liken(board, model)) != board:
            levels[at] = changed
    return book.replace(levels=levels)


def with_one_look(book: Book, model: Board, progress: Progress = ignore) -> Book:
    """Every level gets the model's theme, style, inks and fonts."""
    return _made_like(book, model, with_look_of, progress)


def with_one_set_of_rules(book: Book, model: Board, progress: Progress = ignore) -> Book:
    """Every level gets the model's game and rules. One that cannot hold them stays as it is."""

    def liken(board: Board, model: Board) -> Board:
        with suppress(BoardError):
            return with_rules_of(board, model)
        return board

    return _made_like(book, model, liken, progress)
