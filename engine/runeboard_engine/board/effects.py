"""The designer's effects, as a board file holds them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Annotated, Literal, get_args, get_origin

from pydantic import BeforeValidator, Field, SerializerFunctionWrapHandler, model_serializer

from runeboard_engine.board import limits
from runeboard_engine.board.model import NUMBER, WORD, Color, Id, Model, Wording, tidy_word
from runeboard_engine.language import tr

Amount = Annotated[int, Field(ge=0, le=limits.MOST_OF_A_TOKEN), NUMBER]
Steps = Annotated[int, Field(ge=-limits.WALK, le=limits.WALK), NUMBER]


class _Effect(Model):
    do: str

    @model_serializer(mode="wrap")
    def _with_its_name(self, write: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        """These have defaults here, but not for every reader. A return type would replace the schema."""
        return {"do": self.do, **({"with": self.rival} if isinstance(self, Swap) else {}), **write(self)}


_QUIET = "The pawn does not arrive: the space does nothing, though an end wins."  # not a message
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
    count: Annotated[int, Field(ge=-limits.MOST_OF_A_TOKEN, le=limits.MOST_OF_A_TOKEN), NUMBER] = 1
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
    """Look at the player's count of a token."""

    do: Literal["if"] = "if"
    """Names the effect."""
    token: Id
    """The id of one of the board's tokens."""
    at_least: Amount = 1
    """How many are enough."""
    then: "Nested" = ()
    """What follows if there are enough."""
    otherwise: "Nested" = Field(default=(), validation_alias="else", serialization_alias="else")
    """What follows if there are not."""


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
    rival: Annotated[Literal["any", "leader"], WORD] = Field(
        default="any", validation_alias="with", serialization_alias="with"
    )
    """Anyone who stands elsewhere, or only those who are nearest to an end, and nearer than the player."""


class Win(_Effect):
    """Win the game."""

    do: Literal["win"] = "win"
    """Names the effect."""


OwnEffect = Move | Repeat | ToColor | Goto | Lose | Again | Gain | Draw | Ask | If | Choose | Swap | Win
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


REFERENCES = {"target": "spaces", "deck": "decks", "token": "tokens"}
"""The keys that hold an id, and the field of the board that it is from."""


def references(effect: OwnEffect) -> Iterator[tuple[str, str]]:
    """As (the board's field, id)."""
    return ((field, vars(effect)[key]) for key, field in REFERENCES.items() if key in vars(effect))
