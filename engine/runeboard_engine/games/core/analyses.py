"""The records of what is proved and measured of a board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True)
class Verdict:
    """What has been proved of a board with no errors."""

    headline: str
    scope: str
    """Exactly what that means, and what it leaves out."""
    players: tuple[int, ...] | None
    """Of the numbers that the board is meant for, those for which it holds. None in a game that has no pawns."""
    is_complete: bool
    """Whether it holds for them all."""

    @property
    def pawns(self) -> int | None:
        return None if self.players is None else max(self.players, default=0)


class Cause(NamedTuple):
    """Why a game never ended."""

    text: str
    remedy: str
    """What to do about it: in each language an order, with no capital and no full stop."""
    spaces: Sequence[str] = ()
    """The ids of those that show it."""


@dataclass(frozen=True)
class Analysis:
    """Turns are those of a lone pawn without coins that plays best from the first start, lost ones included."""

    expected_turns: float | None = None
    fewest_turns: int | None = None
    turns_left: Mapping[str, float] = field(default_factory=dict)
    """Expected turns from each space; infinite where the pawn may never finish."""
    fewest_tiles: Mapping[str, int] = field(default_factory=dict)
    """In Valhalla Quest, for each start that has a route, with the start's own tile."""
    assumes: tuple[str, ...] = ()
    """What was taken for granted, of cards and other players, to make the figures exact."""
    fewest_steps: int | None = None
    """This and the rest are a puzzle's, as its `Solution` has them."""
    solution: tuple[str, ...] = ()
    dead_ends: int | None = None
    difficulty: float | None = None
    is_only: bool | None = None
    is_only_shortest: bool | None = None


class Worth(NamedTuple):
    """The turns that a pawn gains by a type or a card, each time. What depends on the other pawns has none."""

    types: Mapping[str, float]
    cards: Mapping[int, float]
    """By their number in the `Inventory`."""


class Lane(NamedTuple):
    """The routes of the pawns from some starts, which keep out of the others' lanes."""

    starts: Sequence[int]
    ahead: Sequence[Sequence[int]]
    from_start: Sequence[int]
    to_end: Sequence[int]


class Routes(NamedTuple):
    """Steps of the shortest routes, or NONE, with the effects that move a pawn counted."""

    from_start: Sequence[int]
    to_end: Sequence[int]
    has_end: bool
    lanes: Sequence[Lane] | None = None
    """One for each sort of pawn that has to finish, where not every space has to lead to an end."""


@dataclass(frozen=True)
class Solution:
    """A shortest way through a puzzle."""

    fewest_steps: int
    """A jump or a trip through a passage is no step."""
    spaces: tuple[str, ...]
    """The ids of all that the pawn comes to, start first. A jump adds both of its ends."""
    jumps: frozenset[int]
    """The places in `spaces` that the pawn comes to by a jump, and not along a link."""
    is_only_shortest: bool
    is_only: bool | None
    """Whether every other way comes to some space twice, with nothing changed. None if there is too much to search."""
    dead_ends: tuple[str, ...]
    """The ids of the spaces that have exactly one link."""
    effort: float
    """The steps that the modelled solver can expect to take."""
    difficulty: float
    """From 1 to 10."""
