"""The designer's own words: for the things of the game, and on the rule sheet."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from runeboard_engine.board import limits
from runeboard_engine.board.model import Label, Model, Wording
from runeboard_engine.common.faults import quote
from runeboard_engine.language import tr

Language = Literal["en", "es", "fr", "de"]
Thing = Literal["start", "end", "coin", "lair", "keepers", "kraken", "passage", "stone", "tile"]
_Paragraph = Annotated[str, Field(max_length=limits.NOTE_LENGTH)]


class Names(Model):
    """The designer's words for the things of the game. Whatever is left out is the theme's or the game's."""

    start: Label = ""
    """Where players begin."""
    end: Label = ""
    """What they race to: the Grotto, Valhalla or the finish."""
    coin: Label = ""
    """What a player finds, and may spend on an extra turn."""
    lair: Label = ""
    """Where a pawn is sent to lose a turn."""
    keepers: Label = ""
    """Who lives there, and can be paid: the Vikings."""
    kraken: Label = ""
    """What lives in the zones."""
    passage: Label = ""
    """What joins spaces with the same letter."""
    stone: Label = ""
    """What is drawn from the bag to move."""
    tile: Label = ""
    """What is laid to build a path."""
    coin_plural: Label = ""
    """For "3 crystals" in place of "3 × crystal"."""
    stone_plural: Label = ""
    """The same for the stone's name."""
    tile_plural: Label = ""
    """The same for the tile's name."""


class Rewording(Model):
    """The designer's wording, in place of one paragraph of the rule sheet."""

    id: Annotated[str, Field(min_length=1, max_length=2 * limits.ID_LENGTH)]
    """Which paragraph, such as "goal" or "move"."""
    text: _Paragraph = ""
    """What is printed. If it is empty, the paragraph is left out."""
    was: _Paragraph = ""
    """What Runeboard had written there."""
    rule: Annotated[str, Field(max_length=16)] = ""
    """A digest of the rule as it was then, whatever its names and language. Without it, `was` is compared."""


class Sheet(Model):
    """What the designer adds to the rule sheet, or says otherwise."""

    story: _Paragraph = ""
    """Printed before the rules."""
    ages: Annotated[Wording, Field(max_length=40)] = ""
    """Whom the game is for, such as "6+"."""
    credits: Label = ""
    """Who made it. Printed at the foot."""
    rules: tuple[_Paragraph, ...] = Field(default=(), max_length=limits.TEXTS, fail_fast=True)
    """Extra rules. They are printed, but never played or checked."""
    reworded: tuple[Rewording, ...] = Field(default=(), max_length=limits.TEXTS, fail_fast=True)
    """Paragraphs in the designer's own words."""

    @model_validator(mode="after")
    def _reword_each_once(self) -> Self:
        for id, count in Counter(each.id for each in self.reworded).most_common(1):
            if count > 1:
                raise ValueError(
                    tr("the paragraph {id} is reworded {count} times. Keep one", id=quote(id), count=count)
                )
        return self
