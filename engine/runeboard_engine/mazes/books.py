"""A book of new mazes, of rising difficulty."""

import math
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Annotated, NamedTuple

from pydantic import Field

from runeboard_engine.appearance.settings import theme_name, walls_of
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.book import Book, slimmed
from runeboard_engine.board.model import NUMBER, OPTIONAL_WORD, WORD, Label, Model
from runeboard_engine.board.style import ThemeName, WallStyle
from runeboard_engine.board.wording import Language
from runeboard_engine.common.caching import WhileAlive
from runeboard_engine.common.errors import BoardError, OutOfReachError
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.edits.books import stock_title
from runeboard_engine.edits.decor.quests import QUESTS
from runeboard_engine.edits.likeness import with_look_of
from runeboard_engine.games.core.difficulty import HARDEST, effort_for
from runeboard_engine.games.table import solution_of
from runeboard_engine.language import tr
from runeboard_engine.mazes.brief import GridName, MazeBrief
from runeboard_engine.mazes.figures import FIGURES
from runeboard_engine.mazes.making import make_maze
from runeboard_engine.mazes.sheet import A4

MOST_NEW_LEVELS = 200
_Difficulty = Annotated[float, Field(ge=1, le=10), NUMBER]
_NEAR_ENOUGH = 0.4
"""Further than this from its difficulty, a level is tried again in a plainer form."""
_MOST_OF_THE_HARDEST = 110
"""Fit in a file with room to spare. A maze has about a cell for each step of its solver's effort."""
_USUAL_STEP = 0.3
_CASTS = math.lcm(*map(len, QUESTS.values()))
"""Seeds that lie a multiple of this apart have the same cast, in every theme."""


class BookBrief(Model):
    """What a designer asks of a new book."""

    levels: Annotated[int, Field(ge=1, le=MOST_NEW_LEVELS), NUMBER] = 20
    first: _Difficulty = 2
    """The difficulty of the first level."""
    last: _Difficulty = 7
    seed: Annotated[int, Field(ge=0, le=limits.SEED), NUMBER] = 0
    title: Label = ""
    theme: Annotated[ThemeName | None, OPTIONAL_WORD] = None
    walls: Annotated[WallStyle | None, OPTIONAL_WORD] = None
    language: Annotated[Language, WORD] = "en"
    is_plain: bool = False
    """Square mazes and nothing more: no other grids, shapes, keys or bridges."""


class _Form(NamedTuple):
    grid: GridName
    figure: str = ""
    least: float = 1
    """The difficulty from which a maze has the cells to show the figure."""
    most: float = 10
    """And that up to which the figure has room on a page for the cells."""


_FORMS = (
    _Form("square"), _Form("circle"), _Form("hex"), _Form("square", "house", 2, 8.8), _Form("triangle"),
    _Form("hex", "heart", 3, 8.8), _Form("circle"), _Form("square"), _Form("hex", "hexagon", 2, 9.2),
    _Form("square"), _Form("square", "cat", 4, 9.2), _Form("triangle", "diamond", 3.5, 8.8), _Form("circle"),
    _Form("square", "butterfly", 5, 8.8), _Form("hex", "star", 5, 8.5), _Form("square", "fir", 5, 8.5),
    _Form("hex", "flower", 5.5, 8.8), _Form("circle"), _Form("hex", "ring", 4, 9.2),
)  # fmt: skip
_TWISTS = "", "", "keys", "", "bridges", "keys", "", "arrows", "bridges", "passages"
"""In turn. The two lists have no common length, so that each form comes to meet each twist."""
_FIRST_TWIST = {"keys": 2.2, "bridges": 2.8, "arrows": 3.5, "passages": 4}


def _difficulty(board: Board) -> float | None:
    return solution.difficulty if (solution := solution_of(board)) else None


difficulty_of = WhileAlive(_difficulty)
"""None for a level that is no puzzle, or that has no solution."""


def _variations(plain: MazeBrief, at: int) -> Iterator[MazeBrief]:
    """What suits a place in the book, and then ever plainer mazes."""
    assert plain.difficulty
    form, twist, hardness = _FORMS[at % len(_FORMS)], _TWISTS[at % len(_TWISTS)], plain.difficulty
    outline = FIGURES[form.figure]() if form.figure and form.least <= hardness <= form.most else None
    shaped = plain.replace(grid=form.grid, outline=outline)
    if twist and hardness >= _FIRST_TWIST[twist]:
        twist = "keys" if (twist, form.grid) == ("bridges", "triangle") else twist
        counts = {"keys": 1 + hardness // 4, "bridges": hardness**2 // 4, "arrows": hardness, "passages": hardness // 4}
        yield shaped.replace(**{twist: int(counts[twist])})
    yield from dict.fromkeys([shaped, plain.replace(grid=form.grid), plain])


def _level(plain: MazeBrief, at: int, is_plain: bool, progress: Progress) -> Board:
    """A maze too hard for its page gets a larger one, which the book then prints smaller."""
    target, made = plain.difficulty or 0, list[Board]()

    def distance(board: Board) -> float:
        return abs((difficulty_of(board) or 0) - target)

    for brief in [plain] if is_plain else _variations(plain, at):
        try:
            made.append(make_maze(brief.replace(page=A4), progress))
        except (OutOfReachError, BoardError):
            continue
        if distance(made[-1]) <= _NEAR_ENOUGH:
            return made[-1]
    return min([*made, make_maze(plain, progress)], key=distance)


def _seed(luck: Random, cast: int) -> int:
    return luck.getrandbits(32) * _CASTS + cast


def make_book(brief: BookBrief, progress: Progress = ignore) -> Book:
    """Each level is within 1 of the line from the first difficulty to the last, and they are in that order.

    Raises `OutOfReachError`, saying what is possible, if no maze meets a difficulty, or the book would be too large.
    """
    luck, count, levels = Random(brief.seed), brief.levels, list[Board]()
    look = brief.model_dump(include={"theme", "walls", "language"})
    line = [brief.first + (brief.last - brief.first) * at / max(count - 1, 1) for at in range(count)]
    if sum(map(effort_for, line)) > _MOST_OF_THE_HARDEST * effort_for(HARDEST):
        raise OutOfReachError(tr("So many hard mazes would not fit in one file. Ask for fewer, or for easier ones."))
    # A harder maze takes longer.
    shares = [each**3 / sum(each**3 for each in line) for each in line]
    for at, difficulty in enumerate(line):
        maze = MazeBrief(seed=_seed(luck, brief.seed % _CASTS + at), difficulty=round(difficulty, 2), **look)
        # A level may be tried several times, so its own share would run back.
        levels.append(slimmed(_level(maze, at, brief.is_plain, lambda _: progress(sum(shares[: len(levels)])))))
    if brief.first != brief.last:
        levels.sort(key=lambda level: difficulty_of(level) or 0, reverse=brief.last < brief.first)
    progress(1)
    book = Book(brief.title, levels)
    return book if book.title.strip() else book.replace(title=stock_title(book))


def next_difficulty(book: Book, at: int) -> float:
    """For a level that is to stand at `at`: between its neighbors', or else one more step along the curve."""
    rated = [(index, each) for index, board in book.sound() if (each := difficulty_of(board)) is not None]
    before, after = [each for index, each in rated if index < at], [each for index, each in rated if index >= at]
    if not before:
        return max(after[0] - _USUAL_STEP, 1) if after else BookBrief().first
    if after:
        return round((before[-1] + after[0]) / 2, 2)
    step = (before[-1] - before[0]) / (len(before) - 1) if len(before) > 1 else _USUAL_STEP
    return round(min(max(before[-1] + step, 1), 10), 2)


def next_maze(book: Book, at: int, model: Board, seed: int, progress: Progress = ignore) -> Board:
    """One that continues the curve, in the look and the language of a level, and with the rarest of the casts."""
    casts, used = QUESTS[theme_name(model)], Counter((each.style.start, each.style.end) for _, each in book.sound())
    cast = min(range(len(casts)), key=lambda place: used[casts[place]])
    maze = MazeBrief(
        seed=_seed(Random(seed), cast),
        difficulty=next_difficulty(book, at),
        theme=theme_name(model),
        walls=walls_of(model),
        language=model.language,
    )
    # The form for its own place is that of the level that it pushes on.
    place = at if at == len(book.levels) else at + 2 + len(book.levels) % (len(_FORMS) - 4)
    return with_look_of(_level(maze, place, False, progress), model)
