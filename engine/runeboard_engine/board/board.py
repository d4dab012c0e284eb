"""The board: an immutable value. An unfinished board is still a valid one."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from runeboard_engine.board import limits
from runeboard_engine.board.model import OPTIONAL_WORD, WORD, Label, Model, Side, tidy_word
from runeboard_engine.board.parts import Art, Link, Note, Passage, Picture, Space, Text, Zone
from runeboard_engine.board.rule_options import ByColor, NessieRules, RuleOptions
from runeboard_engine.common.caching import by_identity
from runeboard_engine.common.faults import quote, suggest

ThemeName = Literal["loch", "chart", "meadow", "ink-saver"]
_Part = TypeVar("_Part")
Many = Annotated[tuple[_Part, ...], Field(fail_fast=True)]
NAMED_PARTS = ("spaces", "passages", "zones", "texts", "art", "pictures", "notes")
"""The fields of a board whose records have an `id` key."""


def _tidy_game(rules: object) -> object:
    if isinstance(rules, dict) and "game" in rules:
        return {**rules, "game": tidy_word(rules["game"])}
    return rules


def _one_link_a_pair(links: tuple[Link, ...]) -> tuple[Link, ...]:
    merged: dict[tuple[str, str], Link] = {}
    for link in links:
        first = merged.setdefault(link.id, link)
        if first is not link and first.one_way and (not link.one_way or link.source != first.source):
            merged[link.id] = first.replace(one_way=False)
    return tuple(merged.values())


class Board(Model):
    """A Runeboard board. Lengths are millimeters from the top left corner."""

    schema_address: str = Field(default="", validation_alias="$schema", serialization_alias="$schema", max_length=2_000)
    """Where a text editor finds the JSON Schema, to complete the file. Runeboard only keeps it."""
    format: Annotated[Literal["runeboard"], WORD] = "runeboard"
    """Tells a board file from other JSON."""
    version: Literal[1] = 1
    """Of the format. Every later Runeboard opens it."""
    title: Label = "Untitled"
    """The game's name, on the banner, the kit and the web page."""
    width: Side = 297
    """After trimming."""
    height: Side = 210
    """After trimming."""
    rules: Annotated[RuleOptions, Field(discriminator="game"), BeforeValidator(_tidy_game)] = NessieRules()
    """Which game is played, and its options."""
    theme: Annotated[ThemeName | None, OPTIONAL_WORD] = None
    """The look of the board. Each game has its own default."""
    inks: ByColor[Annotated[str, Field(pattern="^#[0-9a-f]{6}$"), WORD]] = Field(default={})
    """Inks, as #rrggbb, to use in place of the theme's."""
    font: Label = ""
    """The path of a TrueType or OpenType file to use in place of Noto Sans."""
    spaces: Many[Space] = Field(default=(), max_length=limits.SPACES)
    """The places for pawns or tiles."""
    links: Annotated[Many[Link], Field(max_length=limits.LINKS), AfterValidator(_one_link_a_pair)] = ()
    """The steps between spaces."""
    passages: Many[Passage] = Field(default=(), max_length=limits.PASSAGES)
    """The secret passages."""
    zones: Many[Zone] = Field(default=(), max_length=limits.ZONES)
    """The Kraken's waters."""
    texts: Many[Text] = Field(default=(), max_length=limits.TEXTS)
    """Titles and other free text."""
    art: Many[Art] = Field(default=(), max_length=limits.ART)
    """Built-in drawings, and the legend."""
    pictures: Many[Picture] = Field(default=(), max_length=limits.PICTURES)
    """Images: printed backgrounds, and sketches for tracing."""
    notes: Many[Note] = Field(default=(), max_length=limits.NOTES)
    """Testers' remarks on spaces."""

    def space(self, id: str) -> Space:
        """Return the space with this id. Raises `KeyError` if there is none."""
        return spaces_by_id(self.spaces)[id]

    @model_validator(mode="after")
    def _hold_together(self) -> Self:
        for fault in (*self._repeated_ids(), *self._passed_totals()):
            raise ValueError(fault)
        known = spaces_by_id(self.spaces)
        for place, id in self._loose_references():
            hint = suggest(id, known) if len(known) <= 2_000 else ""
            raise ValueError(f"{place} refers to {quote(id)}, but no space has that id.{hint}")
        for index, link in enumerate(self.links):
            if link.source == link.target:
                raise ValueError(f"the link at links[{index}] leads from {quote(link.source)} to itself")
        return self

    def _repeated_ids(self) -> Iterator[str]:
        for name in NAMED_PARTS:
            ids = [part.id for part in getattr(self, name)]
            if len(set(ids)) < len(ids):
                id, count = Counter(ids).most_common(1)[0]
                yield f"duplicate id: {quote(id)} is used {count} times in {name}. Give each its own"

    def _passed_totals(self) -> Iterator[str]:
        if sum(len(zone.polygon) for zone in self.zones) > limits.CORNERS_IN_ALL:
            yield f"the zones have more than the limit of {limits.CORNERS_IN_ALL:,} corners in all"
        ends = Counter([link.source for link in self.links] + [link.target for link in self.links])
        for id, count in ends.most_common(1):
            if count > limits.LINKS_AT_A_SPACE:
                yield f"the space {quote(id)} has more than the limit of {limits.LINKS_AT_A_SPACE:,} links"

    def _loose_references(self) -> Iterator[tuple[str, str]]:
        known = spaces_by_id(self.spaces)
        for space in self.spaces:
            if space.target is not None and space.target not in known:
                yield f"the target of the space {quote(space.id)}", space.target
        for link in self.links:
            if link.source not in known or link.target not in known:
                place = f"one of the links, from {quote(link.source)} to {quote(link.target)},"
                yield place, link.target if link.source in known else link.source
        for passage in self.passages:
            yield from ((f"the passage {quote(passage.id)}", id) for id in passage.spaces if id not in known)
        yield from ((f"the note {quote(n.id)}", n.space) for n in self.notes if n.space not in known)


@by_identity(6)
def spaces_by_id(spaces: tuple[Space, ...]) -> dict[str, Space]:
    """The spaces by id. Callers share the result, and must not change it."""
    return {space.id: space for space in spaces}
