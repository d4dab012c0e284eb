"""Making mazes and books in the background process, which also draws their previews."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from runeboard_editor.background.worker import Reporter
from runeboard_engine import Board
from runeboard_engine.board.book import Book
from runeboard_engine.games.table import solution_of
from runeboard_engine.language import tr, trn
from runeboard_engine.mazes.books import BookBrief, make_book
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.making import make_maze, make_uncarved
from runeboard_exporters.drawing.shapes import Drawing
from runeboard_exporters.importing.silhouettes import pictures, ready, words
from runeboard_exporters.print.presets import BOARD_SIZES
from runeboard_exporters.scene import draw

_PREVIEWED_LEVELS = 3


class MazeWish(NamedTuple):
    """A brief, and at most one thing to make its outline of."""

    brief: MazeBrief
    text: str | None = None
    shape: str | None = None
    picture: Path | None = None
    is_uncarved: bool = False


class Made(NamedTuple):
    work: Board | Book | None
    """None if the pages only show what it would be like."""
    pages: Sequence[Drawing]
    caption: str


@lru_cache(2)
def _traced(path: Path, _changed: float) -> pictures.Traced:
    return pictures.of_picture_file(path)


def _outlined(wish: MazeWish) -> tuple[MazeBrief, Sequence[str]]:
    if wish.picture:
        outline, remarks = _traced(wish.picture, wish.picture.stat().st_mtime if wish.picture.exists() else 0)
        return wish.brief.replace(outline=outline), remarks
    if wish.text is not None:
        return wish.brief.replace(outline=words.of_words(wish.text)), ()
    return wish.brief.replace(outline=wish.shape and ready.of_name(wish.shape)), ()


def _paper(board: Board) -> str:
    sides = sorted((board.width, board.height))
    named = (name.upper() for name, size in BOARD_SIZES.items() if sorted(size) == sides and name[1:].isdigit())
    return next(named, tr("{width:g} × {height:g} mm", width=board.width, height=board.height))


def make_a_maze(report: Reporter, wish: MazeWish) -> None:
    brief, remarks = _outlined(wish)
    board = make_uncarved(brief) if wish.is_uncarved else make_maze(brief, report, settles=True)
    facts, notes = [trn("{count} cell", "{count} cells", len(board.spaces)), _paper(board)], list(remarks)
    if solution := solution_of(board):
        steps = trn("{count} step", "{count} steps", solution.fewest_steps)
        facts[:0] = tr("Difficulty {difficulty:.1f}", difficulty=solution.difficulty), steps
        if brief.difficulty and solution.difficulty > brief.difficulty + 1:
            notes.append(tr("A maze of this shape, with all this in it, cannot be easier."))
        elif brief.difficulty and solution.difficulty < brief.difficulty - 1:
            notes.append(tr("A maze of this shape, with all this in it, cannot be harder."))
    report.stop_if_superseded()
    report.result(Made(board, [draw(board)], "\n".join([" · ".join(facts), *notes])))


def preview_a_book(report: Reporter, brief: BookBrief) -> None:
    few = make_book(brief.replace(levels=min(brief.levels, _PREVIEWED_LEVELS)), report)
    caption = tr("Pages like these, from the first maze to the last. The solutions are printed at the back.")
    report.result(Made(None, [draw(board) for board in few.boards], caption))


def make_a_book(report: Reporter, brief: BookBrief) -> None:
    report.result(Made(make_book(brief, report), (), ""))
