"""The options of the dice race."""

from typing import Annotated, Literal

from pydantic import Field

from runeboard_engine import limits
from runeboard_engine.games.options import KrakenEscape, SecondsPerTurn
from runeboard_engine.model import NUMBER, WORD, Model


class DiceRules(Model):
    """The rule options of a dice race."""

    game: Literal["dice"] = "dice"
    die: Annotated[int, Field(ge=1, le=limits.DIE, title="Sides of the die"), NUMBER] = 6
    """The highest roll."""
    finish: Annotated[Literal["exact", "any"], WORD] = "exact"
    """Whether an end takes an exact roll, or any roll that is high enough."""
    kraken_escape: KrakenEscape = 4
    seconds_per_turn: SecondsPerTurn = 15
