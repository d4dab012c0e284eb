"""The rule options of each game, as a board file holds them."""

from collections import Counter
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from runeboard_engine.board import limits
from runeboard_engine.board.model import COLORS, NUMBER, WORD, Color, Count, Model, tidy_word

_Value = TypeVar("_Value")


def _each_color_once(value: object) -> object:
    if isinstance(value, dict):
        if len(value) > 2 * len(COLORS):
            raise ValueError(f"has {len(value):,} entries, and there are only {len(COLORS)} colors")
        for color, count in Counter(map(tidy_word, value)).items():
            if count > 1:
                raise ValueError(f"names {color} twice")
    return value


def _in_rank_order(value: dict[Color, _Value]) -> dict[Color, _Value]:
    return {color: value[color] for color in COLORS if color in value}


def _distinct(colors: tuple[Color, ...]) -> tuple[Color, ...]:
    return tuple(color for color in COLORS if color in colors)


ByColor = Annotated[
    dict[Annotated[Color, WORD], _Value], BeforeValidator(_each_color_once), AfterValidator(_in_rank_order)
]
ColorCounts = ByColor[Count]
ColorChart = ByColor[Annotated[tuple[Annotated[Color, WORD], ...], Field(max_length=100), AfterValidator(_distinct)]]
KrakenEscape = Annotated[
    int,
    Field(
        ge=0,
        le=12,
        title="Kraken escape",
        description="On a danger space, two dice must total at most this to escape the Kraken.",
    ),
    NUMBER,
]
SecondsPerTurn = Annotated[
    float,
    Field(
        gt=0,
        le=3600,
        title="Seconds a turn",
        description="How long a turn takes at the table. It converts turns to minutes.",
    ),
    NUMBER,
]


class NessieRules(Model):
    """The rule options of Nessie's Maze."""

    game: Literal["nessie"] = "nessie"
    """The game that these options are for."""
    bag: ColorCounts = Field(default=dict.fromkeys(COLORS, 1), title="Stones in the bag")
    """How many stones of each color the bag holds."""
    coins: Count = Field(default=10, title="Gold coins")
    """How many coins the stack starts with."""
    kraken_escape: KrakenEscape = 4
    seconds_per_turn: SecondsPerTurn = 15


class ValhallaRules(Model):
    """The rule options of Valhalla Quest."""

    game: Literal["valhalla"] = "valhalla"
    """The game that these options are for."""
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


class DiceRules(Model):
    """The rule options of a dice race."""

    game: Literal["dice"] = "dice"
    """The game that these options are for."""
    die: Annotated[int, Field(ge=1, le=limits.DIE, title="Sides of the die"), NUMBER] = 6
    """The highest roll."""
    finish: Annotated[Literal["exact", "any"], WORD] = "exact"
    """Whether an end takes an exact roll, or any roll that is high enough."""
    kraken_escape: KrakenEscape = 4
    seconds_per_turn: SecondsPerTurn = 15


RuleOptions = NessieRules | ValhallaRules | DiceRules
