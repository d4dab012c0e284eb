"""The rule options of each game, as a board file holds them."""

import math
from collections import Counter
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from runeboard_engine.board import limits
from runeboard_engine.board.effects import Effects
from runeboard_engine.board.model import COLORS, NUMBER, WORD, Color, Count, Id, Model, tidy_word
from runeboard_engine.board.versions import Since
from runeboard_engine.language import tr

_Value = TypeVar("_Value")


def _each_color_once(value: object) -> object:
    if isinstance(value, dict):
        if len(value) > 2 * len(COLORS):
            raise ValueError(
                tr(
                    "has {entries:,} entries, and there are only {colors} colors",
                    entries=len(value),
                    colors=len(COLORS),
                )
            )
        for color, count in Counter(map(tidy_word, value)).items():
            if count > 1:
                raise ValueError(tr("names {color} twice", color=color))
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
KrakenEscape = Annotated[  # not a message
    int,
    Field(
        ge=0,
        le=12,
        title="Kraken escape",
        description="On a danger space, two dice must total at most this to escape the Kraken.",
    ),
    NUMBER,
]
SecondsPerTurn = Annotated[  # not a message
    float,
    Field(
        gt=0,
        le=3600,
        title="Seconds a turn",
        description="How long a turn takes at the table. It converts turns to minutes.",
    ),
    NUMBER,
]


AnswerRate = Annotated[  # not a message
    int,
    Field(ge=0, le=100, title="Right answers (%)", description="The percentage of questions that a bot gets right."),
    NUMBER,
    Since(2),
]
Face = Annotated[int, Field(ge=-limits.WALK, le=limits.WALK), NUMBER]


def _player_range(most: int) -> AfterValidator:
    def require(players: tuple[int, ...] | None) -> tuple[int, ...] | None:
        if players is not None and not (len(players) == 2 and 1 <= players[0] <= players[1] <= most):
            raise ValueError(tr("should be [fewest, most], each from 1 to {most}", most=most))
        return players

    return AfterValidator(require)


Players = Annotated[  # not a message
    tuple[Annotated[int, NUMBER], ...] | None,
    Field(title="Players", description="The fewest and the most that the board is meant for. Others can still play."),
    Since(2),
]


class Throw(Model):
    """A throw that does something else than move the pawn by its total."""

    faces: tuple[Face, ...] = Field(max_length=limits.DICE)
    """What the dice show, in any order."""
    origin: Id | None = Field(default=None, validation_alias="from", serialization_alias="from")
    """If it is given, only a pawn on this space makes the throw."""
    effects: Effects = ()
    """What happens in place of the walk."""


class NessieRules(Model):
    """The rule options of Nessie's Maze."""

    game: Literal["nessie"] = "nessie"
    """The game that these options are for."""
    bag: ColorCounts = Field(default=dict.fromkeys(COLORS, 1), title="Stones in the bag")  # not a message
    """How many stones of each color the bag holds."""
    coins: Count = Field(default=10, title="Gold coins")
    """How many coins the stack starts with."""
    kraken_escape: KrakenEscape = 4
    answer_rate: AnswerRate = 70
    players: Annotated[Players, _player_range(4)] = None
    seconds_per_turn: SecondsPerTurn = 15


class ValhallaRules(Model):
    """The rule options of Valhalla Quest."""

    game: Literal["valhalla"] = "valhalla"
    """The game that these options are for."""
    tiles: ColorCounts = Field(  # not a message
        default={"red": 20, "yellow": 20, "green": 20, "blue": 20}, title="Tiles in the bag"
    )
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
    dice: Annotated[int, Field(ge=1, le=limits.DICE, title="Dice"), NUMBER, Since(2)] = 1
    """How many are thrown and summed."""
    faces: Annotated[Annotated[tuple[Face, ...], Field(min_length=1, max_length=limits.DIE)] | None, Since(2)] = Field(
        default=None, title="Faces"
    )
    """Each die's numbers, in place of 1 to its sides. They may repeat, or be zero or negative."""
    deck: Annotated[Id | None, Since(2)] = Field(default=None, title="A turn draws from")  # not a message
    """The id of a deck. Each turn draws a card, and the dice go unused."""
    throws: Annotated[tuple[Throw, ...], Since(2)] = Field(default=(), max_length=limits.THROWS, fail_fast=True)
    """Special throws. The first that fits counts."""
    finish: Annotated[Literal["exact", "any", "bounce"], WORD, Since(2, older=("exact", "any"))] = "exact"
    """Whether an end takes an exact roll, takes any that is high enough, or sends the steps left over backward."""
    meeting: Annotated[Literal["share", "return", "swap", "bump"], WORD, Since(2)] = "share"
    """On meeting others: share the space, return to where the turn began, send them there, or bump them to start."""
    kraken_escape: KrakenEscape = 4
    answer_rate: AnswerRate = 70
    players: Annotated[Players, _player_range(6)] = None
    seconds_per_turn: SecondsPerTurn = 15

    @property
    def numbers(self) -> tuple[int, ...]:
        """On each die."""
        return self.faces or tuple(range(1, self.die + 1))

    @model_validator(mode="after")
    def _few_enough_falls(self) -> Self:
        numbers, dice = self.numbers, self.dice
        if (total := dice * max(map(abs, numbers))) > limits.WALK:
            raise ValueError(
                tr("the dice can total {total}, which is over the limit of {limit}", total=total, limit=limits.WALK)
            )
        if len(numbers) ** dice > limits.FALLS or math.comb(len(set(numbers)) + dice - 1, dice) > limits.DISTINCT_FALLS:
            raise ValueError(
                tr(
                    "{dice} dice with {faces} faces can fall in more ways than the limit of {falls:,}, "
                    "or {distinct:,} in any order. Use fewer dice or faces",
                    dice=dice,
                    faces=len(numbers),
                    falls=limits.FALLS,
                    distinct=limits.DISTINCT_FALLS,
                )
            )
        return self


RuleOptions = NessieRules | ValhallaRules | DiceRules


def throws_of(rules: RuleOptions) -> tuple[Throw, ...]:
    throws: tuple[Throw, ...] = vars(rules).get("throws", ())
    return throws


def turn_deck_of(rules: RuleOptions) -> str | None:
    """The id of the deck that each turn draws from, if there is one."""
    deck: str | None = vars(rules).get("deck")
    return deck


def changes_play(rules: RuleOptions) -> bool:
    """Whether an option that the first version of the format lacks makes a difference to play."""
    usual = {"dice": 1, "faces": None, "deck": None, "throws": (), "meeting": "share"}
    return vars(rules).get("finish") == "bounce" or any(
        vars(rules).get(key, each) != each for key, each in usual.items()
    )
