"""What a designer asks for."""

from typing import Annotated, Literal

from pydantic import Field

from runeboard_engine.board import limits
from runeboard_engine.board.board import ThemeName
from runeboard_engine.board.model import NUMBER, OPTIONAL_WORD, WORD, Label, Model
from runeboard_engine.common.errors import RuneboardError

_Few = Annotated[int, Field(ge=0, le=12), NUMBER] | None
PAGE_MM = 100, 1200
_PageSide = Annotated[float, Field(ge=PAGE_MM[0], le=PAGE_MM[1]), NUMBER]
FEATURES = ("loops", "branches", "passages", "krakens", "coins", "delays")


class OutOfReachError(RuneboardError):
    """No board meets the brief or the target. The message says what can be reached."""


class Brief(Model):
    """Whatever is left as None is chosen to suit the rest."""

    game: Annotated[Literal["nessie", "valhalla", "dice"], WORD] = "nessie"
    players: Annotated[int, Field(ge=1, le=6), NUMBER] | None = None
    turns: Annotated[float, Field(gt=0, le=limits.TURNS), NUMBER] | None = None
    """How long a game between expert bots should last. Give this or `minutes`; the default is 15 minutes."""
    minutes: Annotated[float, Field(gt=0, le=1000), NUMBER] | None = None
    page: tuple[_PageSide, _PageSide] | None = None
    """Width and height in millimeters. The default is the smallest A size with room."""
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
    theme: Annotated[ThemeName | None, OPTIONAL_WORD] = None
    title: Label = ""
    seed: Annotated[int, Field(ge=0, le=limits.SEED), NUMBER] = 0

    def wanted(self, **defaults: int) -> dict[str, int]:
        """How many of each feature there should be."""
        return {
            name: default if getattr(self, name) is None else getattr(self, name) for name, default in defaults.items()
        }
