"""What is grouped, hidden or locked in the editor, and what lies over what."""

from typing import Annotated, get_args

from pydantic import Field

from runeboard_engine.board import limits
from runeboard_engine.board.model import Id, Label, Model
from runeboard_engine.board.parts import Art, Picture, Space, Text, Zone

Placed = Space | Text | Art | Picture | Zone
PLACED_FIELDS = dict(zip(get_args(Placed), ("spaces", "texts", "art", "pictures", "zones"), strict=True))
Mentions = Annotated[
    tuple[Annotated[str, Field(max_length=limits.ID_LENGTH + 10)], ...],
    Field(max_length=limits.MENTIONS, fail_fast=True),
]


def mention(part: Placed) -> str:
    """How layers and groups name a part, as in "art/tree"."""
    return f"{PLACED_FIELDS[type(part)]}/{part.id}"


class Layers(Model):
    """Each list names parts by their key and id, as in "art/tree". One that is not on the board is passed over."""

    order: Mentions = ()
    """Pictures, art and texts from back to front, with "zones" and "spaces" among them. Empty as a rule."""
    hidden: Mentions = ()
    """Not shown while editing. They are still checked, played and exported."""
    locked: Mentions = ()
    """They cannot be dragged, arranged or deleted."""

    def locked_ids(self, field: str) -> set[str]:
        return {id for each in self.locked for name, _, id in [each.partition("/")] if name == field}


class Group(Model):
    """Parts that are selected as one."""

    id: Id
    """Any text that no other of the board's groups has."""
    name: Label = ""
    """For the layer list."""
    parts: Mentions = ()
    """By their key and id, as in "art/tree"."""
