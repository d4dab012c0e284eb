"""A book of new mazes, of rising difficulty."""

from random import Random
from typing import Annotated

from pydantic import Field

from runeboard_engine.board import limits
from runeboard_engine.board.book import Book
from runeboard_engine.board.model import NUMBER, OPTIONAL_WORD, WORD, Label, Model
from runeboard_engine.board.style import ThemeName, WallStyle
from runeboard_engine.board.wording import Language
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.making import make_maze

MOST_NEW_LEVELS = 200
_Difficulty = Annotated[float, Field(ge=1, le=10), NUMBER]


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


def make_book(brief: BookBrief, progress: Progress = ignore) -> Book:
    """Raises `OutOfReachError`, saying what is possible, if no book meets the brief."""
    luck, levels = Random(brief.seed), []
    for at in range(brief.levels):
        difficulty = brief.first + (brief.last - brief.first) * at / max(brief.levels - 1, 1)
        look = brief.model_dump(include={"theme", "walls", "language"})
        maze = MazeBrief(seed=luck.getrandbits(48), difficulty=difficulty, **look)
        levels.append(make_maze(maze, portion(progress, at, brief.levels)))
    return Book(brief.title or "Untitled", levels)
