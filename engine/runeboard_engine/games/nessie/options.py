"""The options of Nessie's Maze."""

from typing import Literal

from pydantic import Field

from runeboard_engine.board.model import COLORS, Count, Model
from runeboard_engine.board.rule_options import ColorCounts, KrakenEscape, SecondsPerTurn


class NessieRules(Model):
    """The rule options of Nessie's Maze."""

    game: Literal["nessie"] = "nessie"
    bag: ColorCounts = Field(default=dict.fromkeys(COLORS, 1), title="Stones in the bag")
    """How many stones of each color the bag holds."""
    coins: Count = Field(default=10, title="Gold coins")
    """How many coins the stack starts with."""
    kraken_escape: KrakenEscape = 4
    seconds_per_turn: SecondsPerTurn = 15
