"""What a designer asks for."""

from typing import Annotated, Literal, Self

from pydantic import Field

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Deck, Rival, SpaceType, Token
from runeboard_engine.board.model import NUMBER, OPTIONAL_WORD, WORD, Label, Model
from runeboard_engine.board.style import ThemeName
from runeboard_engine.common.errors import BoardError
from runeboard_engine.common.faults import quote
from runeboard_engine.edits.components import by_field, needs_of, redirected
from runeboard_engine.language import marked, tr
from runeboard_engine.words.places import name_of

_Few = Annotated[int, Field(ge=0, le=12), NUMBER] | None
PAGE_MM = 100, 1200
_PageSide = Annotated[float, Field(ge=PAGE_MM[0], le=PAGE_MM[1]), NUMBER]
MOST_TYPES = 20
START = "start"
FEATURES = marked("loops"), marked("branches"), marked("passages"), marked("krakens"), marked("coins"), marked("delays")
"""The fields of a brief that count something on the board."""


class Brief(Model):
    """Whatever is left as None is chosen to suit the rest."""

    game: Annotated[Literal["nessie", "valhalla", "dice"], WORD] = "nessie"
    players: Annotated[int, Field(ge=1, le=6), NUMBER] | None = None
    turns: Annotated[float, Field(gt=0, le=limits.TURNS), NUMBER] | None = None
    """How long a game between expert bots should last. Give this or `minutes`; the default is 15 minutes."""
    minutes: Annotated[float, Field(gt=0, le=1000), NUMBER] | None = None
    page: tuple[_PageSide, _PageSide] | None = None
    """Width and height in millimeters. The default is the smallest A size with room."""
    hedges: bool = False
    """A pawn game's spots lie in the corridors of a maze, between the theme's hedges or walls."""
    loops: _Few = None
    """Places where the way forks and joins again. In Valhalla Quest, islands to sail around."""
    branches: _Few = None
    """Side paths that lead nowhere, in Nessie's Maze."""
    passages: _Few = None
    krakens: _Few = None
    coins: _Few = None
    """Coin spaces, in Nessie's Maze."""
    delays: _Few = None
    """Spaces that cost a turn or send a pawn to the Lair."""
    types: tuple[SpaceType, ...] = Field(default=(), max_length=MOST_TYPES)
    """The designer's own, to place on a pawn game's board. A `goto` among their effects must name "start"."""
    typed: _Few = None
    """How many spaces get each type."""
    decks: tuple[Deck, ...] = ()
    tokens: tuple[Token, ...] = ()
    """These two are what the types draw from and hand out."""
    theme: Annotated[ThemeName | None, OPTIONAL_WORD] = None
    title: Label = ""
    seed: Annotated[int, Field(ge=0, le=limits.SEED), NUMBER] = 0

    def with_types_of(self, board: Board) -> Self:
        """Raises `BoardError` if there are none, or one sends a pawn to a space that a new board will not have."""
        if not board.types:
            raise BoardError(tr("{title} has no types to place.", title=quote(board.title)))
        components, named = needs_of(board, board.types)
        for rival in (each for each in components if isinstance(each, Rival)):
            raise BoardError(
                tr(
                    "A type moves {rival}, and a new board will have no rival. Generate it without these types.",
                    rival=quote(rival.title),
                )
            )
        for own in (each for each in board.types if each.home):
            raise BoardError(
                tr(
                    "{type} counts as home, so anywhere along a new board's path it would end the race early. "
                    "Generate it without these types.",
                    type=quote(own.title),
                )
            )
        for id in sorted(named):
            if board.space(id).kind != "start":
                raise BoardError(
                    tr(
                        "An effect sends a pawn to {where}, which a new board will not have. "
                        "Make it go ahead, go back, or go to the start.",
                        where=name_of(board, board.space(id)),
                    )
                )
        renamed = (redirected(each, lambda key: START if key[0] == "spaces" else key[1]) for each in components)
        return self.replace(**{field: each for field, each in by_field(renamed).items() if field != "rivals"})

    def wanted(self, **defaults: int) -> dict[str, int]:
        """How many of each feature there should be."""
        return {
            name: default if getattr(self, name) is None else getattr(self, name) for name, default in defaults.items()
        }
