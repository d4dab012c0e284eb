"""What a game record says of the people who played: their pace, their second thoughts and their words.

Each `action` counts the actions that had been taken at that moment.
"""

from typing import Annotated, Literal

from pydantic import Field

from runeboard_engine.board import limits
from runeboard_engine.board.model import NUMBER, OPTIONAL_WORD, Id, Label, Model

Moment = Annotated[int, Field(ge=0, le=limits.RECORD_ACTIONS), NUMBER]
FeltLength = Literal["short", "right", "long"]


class Timing(Model):
    """How long something took, from a moment of the game on."""

    action: Moment
    seconds: Annotated[float, Field(ge=0, le=limits.TIMED_SECONDS), NUMBER]


class Undo(Model):
    """The game was taken back to a moment."""

    action: Moment
    space: Id | None = None
    """Where the choice that was taken back led, if it named a space."""


class Remark(Model):
    """A tester's words, pinned to a space."""

    action: Moment = 0
    space: Id
    text: Label


class Feedback(Model):
    """The answers to the questions after a game. Each may be left out."""

    fun: Annotated[int, Field(ge=1, le=5), NUMBER] | None = None
    length: Annotated[FeltLength | None, OPTIONAL_WORD] = None
    confusing: Annotated[str, Field(max_length=limits.NOTE_LENGTH)] = ""
