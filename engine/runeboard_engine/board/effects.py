"""The designer's effects, as a board file holds them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Annotated, Literal, Self, get_args, get_origin

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from runeboard_engine.board import limits
from runeboard_engine.board.model import NUMBER, WORD, Color, Counts, Id, Model, Wording, tidy_word
from runeboard_engine.board.versions import Since
from runeboard_engine.language import tr

Amount = Annotated[int, Field(ge=0, le=limits.MOST_OF_A_TOKEN), NUMBER]
Change = Annotated[int, Field(ge=-limits.MOST_OF_A_TOKEN, le=limits.MOST_OF_A_TOKEN), NUMBER]
Needs = Annotated[dict[Id, Amount], Field(max_length=limits.TOKENS), AfterValidator(Counts)]
Gains = Annotated[dict[Id, Change], Field(max_length=limits.TOKENS), AfterValidator(Counts)]
Steps = Annotated[int, Field(ge=-limits.WALK, le=limits.WALK), NUMBER]


class _Effect(Model):
    do: str

    @model_serializer(mode="wrap")
    def _with_its_name(self, write: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        """These have defaults here, but not for every reader. A return type would replace the schema."""
        return {"do": self.do, **({"with": self.partner} if isinstance(self, Swap) else {}), **write(self)}


_QUIET = "The pawn does not arrive: the space does nothing, though an end counts."  # not a message
Quiet = Annotated[bool, Field(description=_QUIET)]


class Move(_Effect):
    """Walk a number of steps."""

    do: Literal["move"] = "move"
    """Names the effect."""
    by: Steps
    """A negative number walks backward."""
    quiet: Quiet = False


class Repeat(_Effect):
    """Walk the length of this turn's last walk again, in the direction in which it ended."""

    do: Literal["repeat"] = "repeat"
    """Names the effect."""
    quiet: Quiet = False


class ToColor(_Effect):
    """Move to the first space of a color along any way."""

    do: Literal["color"] = "color"
    """Names the effect."""
    color: Annotated[Color, WORD]
    """An end with no color has every color."""
    times: Annotated[int, Field(ge=1, le=limits.COLOR_MOVES), NUMBER] = 1
    """So many times over. Only the last is an arrival."""
    quiet: Quiet = False


class Goto(_Effect):
    """Put the pawn on a space."""

    do: Literal["goto"] = "goto"
    """Names the effect."""
    target: Id
    """The id of the space."""
    quiet: Quiet = False


class Lose(_Effect):
    """Lose turns."""

    do: Literal["lose"] = "lose"
    """Names the effect."""
    turns: Annotated[int, Field(ge=0, le=limits.LOST_TURNS), NUMBER] = 1
    """How many."""


class Again(_Effect):
    """Take one more turn after this one."""

    do: Literal["again"] = "again"
    """Names the effect."""


class Gain(_Effect):
    """Change the player's count of a token."""

    do: Literal["gain"] = "gain"
    """Names the effect."""
    token: Id
    """The id of one of the board's tokens."""
    count: Change = 1
    """A negative number gives them up."""


class Draw(_Effect):
    """Draw a card, and run its effects."""

    do: Literal["draw"] = "draw"
    """Names the effect."""
    deck: Id
    """The id of one of the board's decks."""


class Ask(_Effect):
    """Ask the card's question."""

    do: Literal["ask"] = "ask"
    """Names the effect."""
    right: "Nested" = ()
    """What follows a right answer."""
    wrong: "Nested" = ()
    """What follows a wrong one."""


class If(_Effect):
    """Look at the player's count of a token, or of several."""

    do: Literal["if"] = "if"
    """Names the effect."""
    token: Id | None = None
    """The id of one of the board's tokens."""
    at_least: Amount = 1
    """How many are enough."""
    has: Annotated[Needs | None, Since(3)] = None
    """In place of those two: by the id of each token, how many are needed. All must be held."""
    then: "Nested" = ()
    """What follows if there are enough."""
    otherwise: "Nested" = Field(default=(), validation_alias="else", serialization_alias="else")
    """What follows if there are not."""

    @property
    def needs(self) -> dict[str, int]:
        """By token, whichever way they are written."""
        return dict(self.has or {}) if self.token is None else {self.token: self.at_least}

    @model_validator(mode="after")
    def _asks_one_way(self) -> Self:
        if self.token is None and self.has is None:
            raise ValueError(tr('needs a "token" to look at, or "has" for several.'))
        if self.has is not None and (self.token is not None or self.at_least != 1):
            raise ValueError(tr('"has" takes the place of "token" and "at_least". Give one or the other.'))
        return self


class Option(Model):
    """One thing that a player may choose."""

    text: Wording = ""
    """What the player reads. If it is empty, that is written from the effects."""
    effects: "Nested" = ()
    """What follows."""


class Choose(_Effect):
    """Let the player choose."""

    do: Literal["choose"] = "choose"
    """Names the effect."""
    options: tuple[Option, ...] = Field(default=(), max_length=limits.OPTIONS)
    """The alternatives."""


class Swap(_Effect):
    """Change places with another player. Neither arrives."""

    do: Literal["swap"] = "swap"
    """Names the effect."""
    partner: Annotated[Literal["any", "leader"], WORD] = Field(
        default="any", validation_alias="with", serialization_alias="with"
    )
    """Anyone who stands elsewhere, or only those who are nearest to an end, and nearer than the player."""


class Win(_Effect):
    """Win the game."""

    do: Literal["win"] = "win"
    """Names the effect."""


class Take(_Effect):
    """Take tokens from other players: as many as the giver has, and the taker has room for."""

    do: Annotated[Literal["take"], Since(3, is_whole_record=True)] = "take"
    """Names the effect."""
    token: Id
    """The id of one of the board's tokens. It must not be shared."""
    count: Change = 1
    """A negative number gives them."""
    others: Annotated[Literal["any", "each"], WORD] = Field(
        default="any", validation_alias="from", serialization_alias="from"
    )
    """One other player, whom the player picks, or each of them in order of seat."""


class Advance(_Effect):
    """Move a rival along its shortest way."""

    do: Annotated[Literal["advance"], Since(3, is_whole_record=True)] = "advance"
    """Names the effect."""
    rival: Id
    """The id of one of the board's rivals."""
    by: Annotated[int, Field(ge=0, le=limits.WALK), NUMBER] = 1
    """How many steps it takes."""


class End(_Effect):
    """Time is up: a team loses, the highest score wins, and a race is drawn."""

    do: Annotated[Literal["end"], Since(3, is_whole_record=True)] = "end"
    """Names the effect."""


MovingEffect = Move | Repeat | ToColor | Goto | Swap
"""Those that move the player's pawn."""
OwnEffect = (
    Move | Repeat | ToColor | Goto | Lose | Again | Gain | Draw | Ask | If | Choose | Swap | Win | Take | Advance | End
)
OWN_EFFECTS: dict[str, type[OwnEffect]] = {each.model_fields["do"].default: each for each in get_args(OwnEffect)}


def _tidy_name(effect: object) -> object:
    return {**effect, "do": tidy_word(effect["do"])} if isinstance(effect, dict) and "do" in effect else effect


Nested = Annotated[
    tuple[Annotated[OwnEffect, Field(discriminator="do"), BeforeValidator(_tidy_name)], ...],
    Field(max_length=limits.EFFECTS_IN_A_LIST, fail_fast=True),
]
for _model in (Ask, If, Option, Choose):
    _model.model_rebuild()


def _not_too_deep(effects: object) -> object:
    """Before pydantic goes in, since its own limit has a message that nobody could act on."""
    level = [effects]
    for _ in range(limits.NESTING):
        records = [_fields(each) for items in level if isinstance(items, list | tuple) for each in items]
        records += [_fields(each) for record in records for each in _items(record.get("options"))]
        level = [value for record in records for key, value in record.items() if key != "options" and _items(value)]
    if level:
        raise ValueError(
            tr("the effects are nested more deeply than the limit of {limit} lists.", limit=limits.NESTING)
        )
    return effects


def _fields(record: object) -> dict[str, object]:
    return record if isinstance(record, dict) else vars(record) if isinstance(record, Model) else {}


def _items(value: object) -> Sequence[object]:
    return value if isinstance(value, list | tuple) else ()


Effects = Annotated[Nested, BeforeValidator(_not_too_deep)]
EffectList = tuple[OwnEffect, ...]


@cache
def fields_of(record: type[OwnEffect]) -> list[str]:
    return [name for name in record.model_fields if name != "do"]


def words_for(record: type[OwnEffect], field: str) -> tuple[str, ...]:
    """Those that a field allows, if it is one word of several."""
    annotation = record.model_fields[field].annotation
    return get_args(annotation) if get_origin(annotation) is Literal else ()


def branches(effect: OwnEffect) -> list[EffectList]:
    """The lists that lie directly inside an effect."""
    if isinstance(effect, Choose):
        return [option.effects for option in effect.options]
    return [value for value in vars(effect).values() if isinstance(value, tuple)]


def with_branches(effect: OwnEffect, lists: Sequence[EffectList]) -> OwnEffect:
    if list(lists) == branches(effect):
        return effect
    if isinstance(effect, Choose):
        pairs = zip(effect.options, lists, strict=True)
        return effect.replace(options=[option.replace(effects=each) for option, each in pairs])
    names = [name for name, value in vars(effect).items() if isinstance(value, tuple)]
    return effect.replace(**dict(zip(names, lists, strict=True)))


def every_effect(effects: EffectList) -> Iterator[OwnEffect]:
    """In reading order, with the nested ones."""
    for effect in effects:
        yield effect
        for branch in branches(effect):
            yield from every_effect(branch)


def rewritten(effects: EffectList, rewrite: Callable[[OwnEffect], EffectList]) -> EffectList:
    """With each effect, at any depth, replaced by those that `rewrite` gives for it. The innermost come first."""
    return tuple(
        new
        for effect in effects
        for new in rewrite(with_branches(effect, [rewritten(branch, rewrite) for branch in branches(effect)]))
    )


REFERENCES = {"target": "spaces", "deck": "decks", "token": "tokens", "rival": "rivals"}
"""The keys that hold an id, and the field of the board that it is from."""


def references(effect: OwnEffect) -> Iterator[tuple[str, str]]:
    """As (the board's field, id)."""
    if isinstance(effect, If):
        return (("tokens", token) for token in effect.needs)
    return ((field, vars(effect)[key]) for key, field in REFERENCES.items() if key in vars(effect))


def is_of_a_family(effect: OwnEffect) -> bool:
    """Whether it came with teams, scores and rivals."""
    return isinstance(effect, Take | Advance | End) or vars(effect).get("has") is not None
