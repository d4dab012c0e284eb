"""The designer's own words: for the things of the game, and on the rule sheet."""

from typing import Annotated, Literal

from pydantic import Field

from runeboard_engine.board import limits
from runeboard_engine.board.model import Label, Model

Language = Literal["en", "es", "fr", "de"]


class Names(Model):
    """The designer's words for the things of the game."""

    start: Label = ""
    end: Label = ""
    coin: Label = ""
    lair: Label = ""
    keepers: Label = ""
    kraken: Label = ""
    passage: Label = ""
    stone: Label = ""
    tile: Label = ""


class Sheet(Model):
    """What the designer adds to the rule sheet, or says otherwise."""

    story: Annotated[str, Field(max_length=limits.NOTE_LENGTH)] = ""
    """Printed before the rules."""
