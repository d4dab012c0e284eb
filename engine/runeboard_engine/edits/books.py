"""Add, copy, move and remove a book's levels, and make them alike. Levels are counted from 0."""

from collections.abc import Callable, Sequence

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


def in_order(book: Book, order: Sequence[int]) -> Book:
    """`order` has the present place of each level, as they are to follow each other."""
    return book.replace(levels=[book.levels[at] for at in order])


def easiest_first(difficulties: Sequence[float | None]) -> list[int]:
    """An order in which a level that has no difficulty, such as a race, keeps its place."""
    rising = (at for _, at in sorted((each, at) for at, each in enumerate(difficulties) if each is not None))
    return [at if each is None else next(rising) for at, each in enumerate(difficulties)]


def _made_like(book: Book, model: Board, liken: Callable[[Board, Board], Board], progress: Progress) -> Book:
    levels = list(book.levels)
    for at, board in book.sound():
        progress(at / len(levels))
        try:
            if board is not model and (changed := liken(board, model)) != board:
                levels[at] = changed
        except BoardError as error:
            raise BoardError(tr("Level {number}: {fault}", number=at + 1, fault=error)) from None
    return book.replace(levels=levels)


def with_one_look(book: Book, model: Board, progress: Progress = ignore) -> Book:
    """Every level gets the model's theme, style, inks and fonts."""
    return _made_like(book, model, with_look_of, progress)


def with_one_set_of_rules(book: Book, model: Board, progress: Progress = ignore) -> Book:
    """Every level gets the model's game and rules. Raises `BoardError` if one cannot hold them."""
    return _made_like(book, model, with_rules_of, progress)
