"""What a designer asks of a new maze."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, InstanceOf
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board import limits
from runeboard_engine.board.model import COLORS, NUMBER, OPTIONAL_WORD, WORD, Color, Label, Model, tidy_word
from runeboard_engine.board.style import ThemeName, WallStyle
from runeboard_engine.board.wording import Language
from runeboard_engine.edits.ready_made import KEY_COLORS
from runeboard_engine.mazes.algorithms import AlgorithmName

GridName = Literal["square", "hex", "triangle", "circle"]
Size = tuple[int, int]
"""Columns and rows."""
SIDE_CELLS = 2, 1_000
PAGE_MM = 50, limits.SIDE_MM
MOST_KEYS = len(KEY_COLORS)
MOST_PASSAGES = 12
MOST_ARROWS = 200
_Side = Annotated[int, Field(ge=SIDE_CELLS[0], le=SIDE_CELLS[1]), NUMBER]
_PageSide = Annotated[float, Field(ge=PAGE_MM[0], le=PAGE_MM[1]), NUMBER]
_GRID_WORDS = {"squares": "square", "hexagon": "hex", "hexagons": "hex", "triangles": "triangle", "round": "circle"}


def _grid_name(given: object) -> object:
    word = tidy_word(given)
    return _GRID_WORDS.get(word, word) if isinstance(word, str) else word


class MazeBrief(Model):
    """Whatever is left as None is chosen to suit the rest."""

    seed: Annotated[int, Field(ge=0, le=limits.SEED), NUMBER] = 0
    game: Annotated[Literal["puzzle", "nessie", "dice"], WORD] = "puzzle"
    grid: Annotated[GridName, BeforeValidator(_grid_name)] = "square"
    cells: tuple[_Side, _Side] | None = None
    """Across and down."""
    difficulty: Annotated[float, Field(ge=1, le=10), NUMBER] | None = None
    algorithm: Annotated[AlgorithmName | None, OPTIONAL_WORD] = None
    """Without a difficulty, the carving is this one's own."""
    loops: Annotated[int, Field(ge=0, le=limits.LINKS), NUMBER] | None = None
    """Links beyond those of a tree. A puzzle usually has none, and a race a few."""
    keys: Annotated[int, Field(ge=0, le=MOST_KEYS), NUMBER] = 0
    """Doors that the solution must open."""
    bridges: Annotated[int, Field(ge=0, le=limits.SPACES), NUMBER] = 0
    passages: Annotated[int, Field(ge=0, le=MOST_PASSAGES), NUMBER] | None = None
    """A puzzle usually has none, and a race a few."""
    arrows: Annotated[int, Field(ge=0, le=MOST_ARROWS), NUMBER] = 0
    """One-way links. A third lie on the solution, and each of the others is a further link that bars a shortcut."""
    order: Annotated[tuple[Annotated[Color, WORD], ...], Field(max_length=len(COLORS))] = ()
    """The colors that must be stepped on in turn."""
    is_unique: bool = False
    """No other solution is as short as the shortest."""
    outline: InstanceOf[BaseGeometry] | None = None
    """In any units, with y downward."""
    theme: Annotated[ThemeName | None, OPTIONAL_WORD] = None
    walls: Annotated[WallStyle | None, OPTIONAL_WORD] = None
    title: Label = ""
    language: Annotated[Language, WORD] = "en"
    page: tuple[_PageSide, _PageSide] | None = None
    """Width and height in millimeters."""
