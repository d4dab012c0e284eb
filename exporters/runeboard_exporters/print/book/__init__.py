"""Book -> its pages: the cover, the levels in order, and the solutions."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.appearance.typesetting import printable
from runeboard_engine.board.board import Board
from runeboard_engine.board.book import Book
from runeboard_engine.common.caching import by_identity
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.games.core.analyses import Solution
from runeboard_engine.games.table import game_of, solution_of
from runeboard_engine.language import tr
from runeboard_engine.words.catalog import catalog
from runeboard_engine.words.text import briefly
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.drawing.shapes import Item
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.print.book import puzzles, views
from runeboard_exporters.print.book.cover import cover
from runeboard_exporters.print.book.games import game_pages
from runeboard_exporters.print.book.leaves import Leaves, slots
from runeboard_exporters.print.book.puzzles import Placed
from runeboard_exporters.print.options import PER_PAGE, ExportOptions
from runeboard_exporters.print.pages import Page
from runeboard_exporters.print.presets import PAPERS, Paper
from runeboard_exporters.print.stationery import heading, short_title

_SOLUTIONS_ON_A_PAGE = 6
_WORTH_TURNING = 1.1
_LEAST_PAPER_MM = 120
_LONGEST_TITLE = 120
_WORDS_MM = 26
"""About what a puzzle's number, instruction and reference take of its place."""


class Place(NamedTuple):
    page: int
    scale: float


class Volume(NamedTuple):
    pages: list[Page]
    places: dict[int, Place]
    """By the level's number."""


def _turned_to_suit(paper: Paper, boards: Sequence[Board], per_page: int) -> Paper:
    """All pages lie the same way, and on their side only if that makes a book of puzzles larger."""

    def size_on(paper: Paper) -> float:
        left, top, right, bottom = slots((20, 10, paper.width - 10, paper.height - 17), per_page)[0]
        return sum(views.scale_into(view, (left, top + _WORDS_MM, right, bottom)) for view in shown)

    if not all(game_of(each).is_puzzle for each in boards):
        return paper
    shown = [
        (0, 0, each.width, each.height) if per_page == 1 else views.extent(views.essential(each)) for each in boards
    ]
    return paper.turned() if size_on(paper.turned()) > size_on(paper) * _WORTH_TURNING else paper


def _subtitle(leaves: Leaves, boards: Sequence[Board], answers: dict[int, Solution]) -> str:
    count = leaves.said("book.mazes" if all(map(walls_of, boards)) else "book.levels", count=len(boards))
    rates = [each.difficulty for each in answers.values()]
    # It is said only of a book in which no level is much easier than one before it.
    rises = (
        len(rates) == len(boards)
        and rates[-1] >= rates[0] + 1
        and all(max(rates[: at + 1]) < each + 1 for at, each in enumerate(rates))
    )
    return leaves.said("book.rising", levels=count) if rises else count


def _in_batches(levels: Sequence[int], size: int) -> list[Sequence[int]]:
    return [levels[at : at + size] for at in range(0, len(levels), size)]


def _room_for(batch: Sequence[int]) -> int:
    """Those that are too few to fill their page are printed larger."""
    return next(each for each in (*PER_PAGE, _SOLUTIONS_ON_A_PAGE) if each >= len(batch))


class _Binder:
    """A puzzle names the page of its solution, so all pages are counted before the puzzles are set."""

    def __init__(self, leaves: Leaves, boards: Sequence[Board], per_page: int, progress: Progress) -> None:
        self._leaves, self._per_page, self._progress, self._done = leaves, per_page, progress, 0
        self._levels = dict(enumerate(boards, start=1))
        self.answers: dict[int, Solution] = {}
        self.pages: dict[int, Page] = {}
        self.places: dict[int, Place] = {}
        fronts = self._counted()
        backs = dict(
            enumerate(_in_batches(list(self.answers), _SOLUTIONS_ON_A_PAGE), start=2 + len(self.pages) + len(fronts))
        )
        self._answer_pages = {level: number for number, batch in backs.items() for level in batch}
        self.pages |= {number: self._of_puzzles(number, batch) for number, batch in fronts.items()}
        self.pages |= {number: self._of_solutions(number, batch) for number, batch in backs.items()}

    @contextmanager
    def _at_work_on(self, level: int) -> Iterator[Board]:
        """Whatever a level cannot do is told with its number."""
        self._progress(self._done / (3 * len(self._levels)))
        self._done += 1
        try:
            yield self._levels[level]
        except ExportError as error:
            raise type(error)(tr("Level {number}: {fault}", number=level, fault=error)) from None

    def _counted(self) -> dict[int, Sequence[int]]:
        """The puzzles of each page. Other games are set at once, since only that tells how many pages they take."""
        fronts: dict[int, Sequence[int]] = {}
        for is_puzzle, run in groupby(self._levels, lambda level: game_of(self._levels[level]).is_puzzle):
            for batch in _in_batches(list(run), self._per_page if is_puzzle else 1):
                number = 2 + len(self.pages) + len(fronts)
                fronts |= {number: batch} if is_puzzle else {}
                for level in batch:
                    with self._at_work_on(level) as board:
                        if not is_puzzle:
                            self.pages |= enumerate(game_pages(self._leaves, level, board, number), start=number)
                            self.places[level] = Place(number, self.pages[number].windows[0].scale)
                        elif answer := solution_of(board):
                            self.answers[level] = answer
        return fronts

    def _page(self, number: int, name: str, placed: Sequence[Placed], head: Sequence[Item] = ()) -> Page:
        items = [*head, *(item for each in placed for item in each.items)]
        return self._leaves.page(number, name, [each.window for each in placed], items)

    def _of_puzzles(self, number: int, batch: Sequence[int]) -> Page:
        leaves, placed = self._leaves, []
        for level, box in zip(batch, slots(leaves.body(number), _room_for(batch)), strict=False):
            with self._at_work_on(level) as board:
                answer, where = self.answers.get(level), self._answer_pages.get(level, 0)
                placed.append(puzzles.puzzle(leaves, level, board, answer, where, box, is_alone=self._per_page == 1))
                self.places[level] = Place(number, placed[-1].window.scale)
        return self._page(number, ", ".join(f"{level}. {short_title(self._levels[level])}" for level in batch), placed)

    def _of_solutions(self, number: int, batch: Sequence[int]) -> Page:
        leaves, placed, name = self._leaves, [], self._leaves.said("book.solutions")
        left, top, right, bottom = leaves.body(number)
        for level, box in zip(batch, slots((left, top + 13, right, bottom), max(_room_for(batch), 2)), strict=False):
            with self._at_work_on(level) as board:
                placed.append(puzzles.solution(leaves, level, board, self.answers[level], self.places[level].page, box))
        levels = "–".join(map(str, sorted({batch[0], batch[-1]})))
        return self._page(number, f"{name} {levels}", placed, heading(name, 7, left, top + 4.5, right, leaves.theme))


@by_identity(1)
def _last_volume(_book: Book) -> dict[tuple[int, Paper], Volume]:
    """Preflight, the preview and the export all want the same pages."""
    return {}


def lay_out(book: Book, options: ExportOptions, progress: Progress = ignore, paper: Paper | None = None) -> Volume:
    """A printer's own `paper` stands in for that of the options. Raises `BoardError` if a level is damaged."""
    known, key = _last_volume(book), (options.per_page or 1, paper or PAPERS[options.paper or "a4"])
    if (volume := known.get(key)) is None:
        known.clear()
        volume = known[key] = _volume(book, *key, progress)
    return volume


def _volume(book: Book, per_page: int, paper: Paper, progress: Progress) -> Volume:
    boards = book.boards
    if paper.width - 2 * paper.margin < _LEAST_PAPER_MM:
        raise ExportError(tr("{paper} paper is too small to print a board on. Choose a larger one.", paper=paper.title))
    said = catalog(book.language, boards[0].rules.game)
    title = briefly(" ".join(printable(book.title).split()), _LONGEST_TITLE) or said("book.title")
    leaves = Leaves(_turned_to_suit(paper, boards, per_page), title, theme_of(boards[0]), said)
    bound = _Binder(leaves, boards, per_page, progress)
    front = cover(leaves, boards, _subtitle(leaves, boards, bound.answers))
    return Volume([front, *map(bound.pages.__getitem__, sorted(bound.pages))], bound.places)
