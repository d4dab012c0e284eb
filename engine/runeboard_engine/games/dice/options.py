"""The options of the dice race."""

from typing import Annotated, Literal

from pydantic import Field

from runeboard_engine.board import limits
from runeboard_engine.board.model import NUMBER, WORD, Model
from runeboard_engine.board.rule_options import KrakenEscape, SecondsPerTurn


class DiceRules(Model):
    """The rule options of a dice race."""

    game: Literal["dice"] = "dice"
    die: Annotated[int, Field(ge=1, le=limits.DIE, title="Sides of the die"), NUMBER] = 6
    """The highest roll."""
    finish: Annotated[Literal["exact", "any"], WORD] = "exact"
    """Whether an end takes an exact roll, or any roll that is high enough."""
    kraken_escape: KrakenEscape = 4
    seconds_per_turn: SecondsPerTurn = 15
