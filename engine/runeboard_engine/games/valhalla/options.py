"""The options of Valhalla Quest."""

from typing import Annotated, Literal

from pydantic import Field

from runeboard_engine.board import limits
from runeboard_engine.board.model import NUMBER, WORD, Model
from runeboard_engine.board.rule_options import ColorChart, ColorCounts, KrakenEscape, SecondsPerTurn


class ValhallaRules(Model):
    """The rule options of Valhalla Quest."""

    game: Literal["valhalla"] = "valhalla"
    tiles: ColorCounts = Field(default={"red": 20, "yellow": 20, "green": 20, "blue": 20}, title="Tiles in the bag")
    """How many tiles of each color the bag starts with."""
    follows: ColorChart = Field(
        default={
            "red": ("green", "blue"),
            "yellow": ("red", "green"),
            "green": ("yellow", "blue"),
            "blue": ("red", "yellow"),
        },
        title="Color chart",
    )
    """For each color, the colors that may be laid after it."""
    opening_hand: Annotated[int, Field(ge=0, le=limits.HAND, title="Opening hand"), NUMBER] = 3
    """How many tiles each player draws before the game."""
    hand_limit: Annotated[int, Field(ge=1, le=limits.HAND, title="Hand limit"), NUMBER] = 12
    """The most tiles that a player may keep after drawing."""
    finish: Annotated[Literal["exact", "no-overshoot", "any"], WORD] = "exact"
    """Near an end, whether the roll must equal the tiles needed, must not exceed them, or is free."""
    growth: Annotated[Literal["any", "tip"], WORD] = "any"
    """Whether a path grows from any of its tiles, or only from the one laid last."""
    kraken_escape: KrakenEscape = 4
    seconds_per_turn: SecondsPerTurn = 45
