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
from runeboard_engine.games.table import game_of, solution_of
from runeboard_engine.language import tr
from runeboard_engine.words.catalog import catalog
from runeboard_engine.words.text import briefly
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.print.book import puzzles, views
from runeboard_exporters.print.book.cover import cover
from runeboard_exporters.print.book.games import game_pages
from runeboard_exporters.print.book.leaves import Leaves, slots
from runeboard_exporters.print.book.puzzles import Answer, Placed
from runeboard_exporters.print.options import ExportOptions
from runeboard_exporters.print.pages import Page
from runeboard_exporters.print.presets import PAPERS, Paper
from runeboard_exporters.print.stationery import heading, short_title

_SOLUTIONS_ON_A_PAGE = 6
_WORTH_TURNING = 1.1
_LEAST_PAPER_MM = 120
_LONGEST_TITLE = 120
_WORDS_MM = 26
"""About what a puzzle's number, instruction and reference take of its place."""


class Volume(NamedTuple):
    pages: list[Page]
    scales: dict[int, float]
    """At which each level is printed, by its number."""


@contextmanager
def about(level: int) -> Iterator[None]:
    """Whatever one level cannot do is told with its number."""
    try:
        yield
    except ExportError as error:
        raise type(error)(tr("Level {number}: {fault}", number=level, fault=error)) from None


def _answer(board: Board) -> Answer | None:
    solution = solution_of(board)
    return solution and Answer(tuple(solution.spaces), solution.fewest_steps, solution.difficulty)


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


def _subtitle(leaves: Leaves, boards: Sequence[Board], answers: dict[int, Answer]) -> str:
    count = leaves.said("book.mazes" if all(map(walls_of, boards)) else "book.levels", count=len(boards))
    rates = [each.difficulty for each in answers.values()]
    # It is said only of a book in which no level is much easier than one before it.
    rises = (
        len(rates) > 1
        and rates[-1] >= rates[0] + 1
        and all(max(rates[: at + 1]) < each + 1 for at, each in enumerate(rates))
    )
    return leaves.said("book.rising", levels=count) if rises else count


def _in_batches(levels: Sequence[int], size: int) -> list[Sequence[int]]:
    return [levels[at : at + size] for at in range(0, len(levels), size)]


def _page_of(leaves: Leaves, number: int, name: str, placed: Sequence[Placed]) -> Page:
    return leaves.page(number, name, [each.window for each in placed], [item for each in placed for item in each.items])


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
    levels, done = dict(enumerate(boards, start=1)), 0

    @contextmanager
    def at_work_on(level: int) -> Iterator[Board]:
        nonlocal done
        progress(min(done / (3 * len(boards)), 1))
        done += 1
        with about(level):
            yield levels[level]

    # A puzzle names the page of its solution, so the pages are counted before the puzzles are set.
    answers, pages, batches, scales = dict[int, Answer](), dict[int, Page](), dict[int, Sequence[int]](), {}
    for is_puzzle, run in groupby(levels, lambda level: game_of(levels[level]).is_puzzle):
        for batch in _in_batches(list(run), per_page if is_puzzle else 1):
            number = 2 + len(pages) + len(batches)
            for level in batch:
                with at_work_on(level) as board:
                    if not is_puzzle:
                        pages |= enumerate(game_pages(leaves, level, board, number), start=number)
                        scales[level] = pages[number].windows[0].scale
                    elif answer := _answer(board):
                        answers[level] = answer
            batches |= {number: batch} if is_puzzle else {}
    backs = dict(enumerate(_in_batches(list(answers), _SOLUTIONS_ON_A_PAGE), start=2 + len(pages) + len(batches)))
    page_of, answer_page = ({level: at for at, batch in each.items() for level in batch} for each in (batches, backs))
    for number, batch in batches.items():
        placed = []
        for level, box in zip(batch, slots(leaves.body(number), per_page), strict=False):
            with at_work_on(level) as board:
                answer, where = answers.get(level), answer_page.get(level, 0)
                placed.append(puzzles.puzzle(leaves, level, board, answer, where, box, is_alone=per_page == 1))
                scales[level] = placed[-1].window.scale
        name = ", ".join(f"{level}. {short_title(levels[level])}" for level in batch)
        pages[number] = _page_of(leaves, number, name, placed)
    for number, batch in backs.items():
        (left, top, right, bottom), placed = leaves.body(number), []
        for level, box in zip(batch, slots((left, top + 13, right, bottom), _SOLUTIONS_ON_A_PAGE), strict=False):
            with at_work_on(level) as board:
                placed.append(puzzles.solution(leaves, level, board, answers[level], page_of[level], box))
        placed[0].items[:0] = heading(name := said("book.solutions"), 7, left, top + 4.5, right, leaves.theme)
        pages[number] = _page_of(leaves, number, f"{name} {batch[0]}–{batch[-1]}".removesuffix(f"–{batch[0]}"), placed)
    return Volume(
        [cover(leaves, boards, _subtitle(leaves, boards, answers)), *map(pages.__getitem__, sorted(pages))], scales
    )
