"""The rule options of each game, as a board file holds them."""

import math
from collections import Counter
from typing import Annotated, Literal, NamedTuple, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from runeboard_engine.board import limits
from runeboard_engine.board.effects import EffectList, Effects
from runeboard_engine.board.model import COLORS, NUMBER, WORD, Color, Count, Id, Model, tidy_word
from runeboard_engine.board.versions import Since
from runeboard_engine.language import marked, tr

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


Team = Annotated[  # not a message
    bool,
    Field(title="Team", description="Everyone wins together once all are home, or loses when time is up."),
    Since(3),
]
Score = Annotated[  # not a message
    Id | None, Field(title="Score", description="The id of a token. When time is up, the most of it wins."), Since(3)
]
Rounds = Annotated[  # not a message
    Annotated[int, Field(ge=1, le=limits.ROUNDS), NUMBER] | None,
    Field(title="Rounds", description="Time is up after so many."),
    Since(3),
]
AfterTurn = Annotated[  # not a message
    Effects,
    Field(description="What follows each turn in which something was thrown or played. It must not move the pawn."),
    Since(3),
]
AfterRound = Annotated[  # not a message
    Effects, Field(description="What follows each round, for the last seat. It must not move the pawn."), Since(3)
]
Totals = Annotated[
    tuple[Face, ...],
    Field(max_length=2 * limits.WALK + 1),
    AfterValidator(lambda given: tuple(sorted({*given}))),
    Since(3),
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
    team: Team = False
    score: Score = None
    rounds: Rounds = None
    after_turn: AfterTurn = ()
    after_round: AfterRound = ()
    kraken_escape: KrakenEscape = 4
    answer_rate: AnswerRate = 70
    players: Annotated[Players, _player_range(4)] = None
    seconds_per_turn: SecondsPerTurn = 15

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        _refuse_contradictions(self)
        return self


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
    pawns: Annotated[int, Field(ge=1, le=limits.PAWNS, title="Pawns"), NUMBER, Since(3)] = 1
    """How many each player has."""
    shared_pawns: Annotated[bool, Since(3)] = False
    """There is one set, which everybody moves, from the first start. The players are then a team."""
    enter: Totals = ()
    """If any are listed, a pawn on its start moves only with one of these totals, and then one step."""
    must_enter: Annotated[bool, Since(3)] = False
    """While a pawn waits on the start, one that is a step from it must move on. Failing that, one must enter."""
    tries: Annotated[int, Field(ge=1, le=limits.THROWS_IN_A_ROW, title="Tries"), NUMBER, Since(3)] = 1
    """A player whose pawns are all on the start or home may throw so many times to `enter`. Each counts as a turn."""
    again_on: Totals = ()
    """These totals earn another turn, whether or not a pawn moved."""
    streak: Annotated[Annotated[int, Field(ge=2, le=limits.THROWS_IN_A_ROW), NUMBER] | None, Since(3)] = None
    """So many totals of `again_on` in a row are too many: the last moves nothing, and earns no turn."""
    alone: Annotated[bool, Since(3)] = False
    """No move ends on a pawn that the meeting would not take away, except on starts and ends."""
    blockades: Annotated[bool, Since(3)] = False
    """No other player's pawn may walk past two of one player's, or end on them, except on starts and ends."""
    hand: Annotated[int, Field(ge=0, le=limits.CARDS_IN_HAND, title="Cards in hand"), NUMBER, Since(3)] = 0
    """Each player holds so many cards of `deck`, plays one in each turn, and draws another."""
    seating: Annotated[Literal["in-order", "spread"], WORD, Since(3)] = "in-order"
    """The seats take the starts one after the other, or spread out evenly over them."""
    team: Team = False
    score: Score = None
    rounds: Rounds = None
    after_turn: AfterTurn = ()
    after_round: AfterRound = ()
    kraken_escape: KrakenEscape = 4
    answer_rate: AnswerRate = 70
    players: Annotated[Players, _player_range(6)] = None
    seconds_per_turn: SecondsPerTurn = 15

    @property
    def numbers(self) -> tuple[int, ...]:
        """On each die."""
        return self.faces or tuple(range(1, self.die + 1))

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        _refuse_contradictions(self)
        return self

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


class PuzzleRules(Model):
    """The rule options of a puzzle."""

    game: Annotated[Literal["puzzle"], Since(3, is_whole_record=True)] = "puzzle"
    """The game that these options are for."""
    order: tuple[Annotated[Color, WORD], ...] = Field(default=(), max_length=limits.ORDER)
    """Each step onto a colored space must be onto the next of these colors, round and round."""
    seconds_per_turn: SecondsPerTurn = 1


RuleOptions = NessieRules | ValhallaRules | DiceRules | PuzzleRules


def kraken_escape_of(rules: RuleOptions) -> int:
    """0 in a game without dangers."""
    return int(vars(rules).get("kraken_escape", 0))


def has_doors(rules: RuleOptions) -> bool:
    """Whether it is a game of single steps, which a type's `needs` can bar."""
    return "order" in vars(rules)


def order_of(rules: RuleOptions) -> tuple[Color, ...]:
    order: tuple[Color, ...] = vars(rules).get("order", ())
    return order


def throws_of(rules: RuleOptions) -> tuple[Throw, ...]:
    throws: tuple[Throw, ...] = vars(rules).get("throws", ())
    return throws


def turn_deck_of(rules: RuleOptions) -> str | None:
    """The id of the deck that each turn draws from, if there is one."""
    deck: str | None = vars(rules).get("deck")
    return deck


class Family(NamedTuple):
    """The options that go beyond a race of one pawn each. A game that lacks one has it as here."""

    pawns: int = 1
    shared_pawns: bool = False
    enter: tuple[int, ...] = ()
    must_enter: bool = False
    tries: int = 1
    again_on: tuple[int, ...] = ()
    streak: int | None = None
    alone: bool = False
    blockades: bool = False
    hand: int = 0
    seating: Literal["in-order", "spread"] = "in-order"
    team: bool = False
    """Also where the pawns are shared."""
    score: str | None = None
    rounds: int | None = None
    after_turn: EffectList = ()
    after_round: EffectList = ()


def family_of(rules: RuleOptions) -> Family:
    family = Family(**{name: value for name, value in vars(rules).items() if name in Family._field_defaults})
    return family._replace(team=True) if family.shared_pawns else family


def has_rivals(rules: RuleOptions) -> bool:
    """Whether the game has turns after which one could move."""
    return "after_turn" in vars(rules)


def _refuse_contradictions(rules: RuleOptions) -> None:
    family, deck = family_of(rules), turn_deck_of(rules)
    faults = {
        marked('"shared_pawns" makes a team, which cannot play for a "score". Leave one of them out.'):
            family.shared_pawns and family.score,
        marked('a "team" wins together, and cannot play for a "score". Leave one of them out.'):
            family.team and family.score,
        marked('a "hand" needs a "deck" to draw from.'): family.hand and not deck,
        marked('"enter" and "again_on" list totals of the dice, which go unused with a "deck".'):
            deck and (family.enter or family.again_on),
        marked('"tries" needs totals to "enter" with.'): family.tries > 1 and not family.enter,
        marked('a "streak" needs totals in "again_on".'): family.streak and not family.again_on,
        marked('"blockades" take two pawns on a space, which "alone" forbids. Leave one of them out.'):
            family.blockades and family.alone,
        marked('a "team" has no other side for "blockades" to stop. Leave one of them out.'):
            family.blockades and family.team,
    }  # fmt: skip
    for fault in (fault for fault, applies in faults.items() if applies):
        raise ValueError(tr(fault))


def changes_play(rules: RuleOptions) -> bool:
    """Whether an option that the first version of the format lacks makes a difference to play."""
    usual = {"dice": 1, "faces": None, "deck": None, "throws": (), "meeting": "share"}
    return vars(rules).get("finish") == "bounce" or any(
        vars(rules).get(key, each) != each for key, each in usual.items()
    )
