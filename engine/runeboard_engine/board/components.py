"""What a designer's own game is made of, beside the spaces: their types, decks of cards, tokens and rivals."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, Protocol, Self

from pydantic import BeforeValidator, Field, model_validator

from runeboard_engine.board import limits
from runeboard_engine.board.assets import Cutout, OwnPicture
from runeboard_engine.board.effects import Amount, Draw, EffectList, Effects, Gains, Needs, OwnEffect, every_effect
from runeboard_engine.board.icon_names import Icon, IconName
from runeboard_engine.board.model import (
    COLORS,
    NUMBER,
    OPTIONAL_WORD,
    WORD,
    Color,
    Id,
    Model,
    Wording,
    tidy_word,
)
from runeboard_engine.board.versions import Since
from runeboard_engine.common.faults import quote, suggest
from runeboard_engine.language import tr

Holds = Literal["company"] | tuple[int | Color, ...] | None
_MOST_RELEASES = 2 * limits.WALK + 1 + len(COLORS)


def _release(given: object) -> int | Color:
    word = str(tidy_word(given)).removesuffix(".0")
    if word.removeprefix("-").isdecimal() and len(word) < 6:
        return int(word)
    for color in COLORS:
        if color == word:
            return color
    raise ValueError(
        tr("{given} is neither a total of the dice nor a color.", given=quote(given)) + suggest(word, COLORS)
    )


def _holds(given: object) -> Holds:
    if isinstance(given, list | tuple):
        if len(given) > _MOST_RELEASES:
            raise ValueError(tr("has more than the limit of {limit:,} items.", limit=_MOST_RELEASES))
        return tuple(dict.fromkeys(map(_release, given)))
    if given is None or tidy_word(given) == "company":
        return None if given is None else "company"
    raise ValueError(tr('should be "company", or a list of totals and colors, not {given}.', given=quote(given)))


class _Named(Model):
    id: Id
    """Any text that no other record of its list has."""
    name: Wording = ""
    """What players call it. If it is empty, they read the id."""

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or self.id


class SpaceType(_Named):
    """A sort of space that the designer has made."""

    effects: Effects = ()
    """What happens to a pawn that arrives, after the space's kind and hazard."""
    stops: bool = False
    """Every walk and color move that reaches the space ends there."""
    safe: bool = False
    """Pawns share the space in peace. One that stops or holds is safe too."""
    holds: Annotated[Holds, BeforeValidator(_holds)] = None
    """A pawn stays until it has company, or until it throws or draws one of these totals and colors."""
    home: Annotated[bool, Since(3)] = False
    """A pawn here counts as home, and moves like any other."""
    passing: Annotated[Gains, Since(3)] = Field(default={}, validate_default=True)
    """By token, what a player gains whose pawn enters it going forward, or is put there by an effect."""
    needs: Annotated[Needs, Since(3)] = Field(default={}, validate_default=True)
    """In a puzzle: by token, how many the pawn must have to enter. This is a locked door."""
    icon: Icon = None
    """The mark on its spaces. By default it follows from what they do."""
    picture: OwnPicture = None
    """In place of the icon."""
    caption: Annotated[Wording, Field(max_length=40)] = ""
    """A word or two under the mark. By default it follows from the effects, or is the name."""

    @property
    def is_safe(self) -> bool:
        return self.safe or self.stops or self.holds is not None

    @property
    def is_door(self) -> bool:
        return any(self.needs.values())

    @property
    def has_a_rule(self) -> bool:
        """One that has none is only a picture."""
        return bool(self.effects or self.is_safe or self.is_door or self.home or any(self.passing.values()))


class Card(Model):
    """A card, or several that are alike."""

    text: Wording = ""
    """What it says or asks. If it is empty, that is written from the effects."""
    answer: Wording = ""
    """To its question."""
    count: Annotated[int, Field(ge=0, le=limits.COPIES), NUMBER] = 1
    """How many of it the deck has."""
    color: Annotated[Color | None, OPTIONAL_WORD] = None
    """It is printed on the card, and frees a pawn that is held until this color."""
    effects: Effects | None = None
    """What it does, in place of the deck's effects."""
    forced: Annotated[bool, Since(3)] = False
    """Whoever holds any such card must play one of those."""
    icon: Icon = None
    """On its front. By default it follows from what the card does."""
    picture: OwnPicture = None
    """In place of the icon."""


class Deck(_Named):
    """A deck of cards."""

    returns: bool = False
    """Each card goes straight back, as in a bag. Otherwise it is discarded, and an empty deck is shuffled anew."""
    effects: Effects = ()
    """What a card does that has no effects of its own."""
    icon: Icon = None
    """On the backs of the cards."""
    picture: OwnPicture = None
    """In place of the icon."""
    size: Annotated[Literal["poker", "mini"], WORD] = "poker"
    """Of the printed cards: 63 × 88 mm, or 44 × 63 mm."""
    cards: tuple[Card, ...] = Field(default=(), max_length=limits.CARDS, fail_fast=True)
    """The cards."""

    def effects_of(self, card: Card) -> EffectList:
        return self.effects if card.effects is None else card.effects

    @property
    def total(self) -> int:
        return sum(card.count for card in self.cards)


def following_from(lists: Iterable[EffectList], decks: Mapping[str, Deck]) -> list[OwnEffect]:
    """The effects of some lists, and of all the cards that they can draw."""
    effects, drawn = [effect for each in lists for effect in every_effect(each)], set[str]()
    for effect in effects:
        if isinstance(effect, Draw) and effect.deck not in drawn:
            drawn.add(effect.deck)
            deck = decks[effect.deck]
            for card_effects in dict.fromkeys(deck.effects_of(card) for card in deck.cards if card.count):
                effects += every_effect(card_effects)
    return effects


class Token(_Named):
    """Something that each player has a count of."""

    start: Amount = 0
    """How many each player begins with."""
    most: Amount = 20
    """Nobody holds more."""
    shared: Annotated[bool, Since(3)] = False
    """There is one count for the whole table."""
    icon: Icon = None
    """On the printed tokens."""
    picture: OwnPicture = None
    """In place of the icon."""

    @model_validator(mode="after")
    def _starts_within_its_limit(self) -> Self:
        if self.start > self.most:
            raise ValueError(
                tr("players start with {start}, but may hold at most {most}.", start=self.start, most=self.most)
            )
        return self


class Rival(_Named):
    """A figure that nobody plays. The effect `advance` moves it."""

    start: Id
    """The id of a start, which no player then takes."""
    seeks: Annotated[Literal["end", "pawn"], WORD] = "end"
    """It heads for the nearest end, where time is up, or for the nearest pawn that can be caught."""
    catches: Annotated[Literal["nobody", "bump", "game"], WORD] = "nobody"
    """What becomes of the pawns that it meets: nothing, they go back to their starts, or time is up."""
    icon: Icon = None
    """Its face."""
    picture: OwnPicture = None
    """In place of the icon."""


class Piece(Model):
    """What stands for a player."""

    name: Wording = ""
    """What players call it."""
    icon: Icon = None
    """Its face."""
    picture: OwnPicture = None
    """In place of the icon."""
    place: Annotated[int, Field(ge=1, le=limits.OWN_PIECES), NUMBER] | None = None
    """Which of the usual pieces lends it a color, and a face and a name if it has none. By default, as listed."""


class Faced(Protocol):
    """Whatever can wear an icon or a picture."""

    @property
    def icon(self) -> IconName | None: ...
    @property
    def picture(self) -> Cutout | None: ...


Component = SpaceType | Deck | Token | Rival
COMPONENT_FIELDS: dict[type[Component], str] = {SpaceType: "types", Deck: "decks", Token: "tokens", Rival: "rivals"}
