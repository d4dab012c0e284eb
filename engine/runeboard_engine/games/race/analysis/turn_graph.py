"""All that can happen in a pawn's turn, as a graph. The proof, the exact length and the bots read it.

Nodes are numbers, and hold for any tokens. The first ones are the spaces' own: a turn opens there. A node knows how
many effects its turn has run, so only junctions form cycles within a turn.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.race.analysis.holdings import Change, Holdings


class Opened(NamedTuple):
    """A list of effects begins."""

    owner: str | int
    """The id of a type, or the number of a card."""
    source: int
    """The node that says how often."""
    node: int
    skipped: int
    """What would follow if the list were empty."""


class Displaced(NamedTuple):
    """Another pawn is put somewhere, with its own tokens."""

    node: int
    sources: Sequence[int]
    """Where it may have stood."""
    space: int


@dataclass(eq=False)
class TurnGraph:
    graph: Graph
    space: list[int]
    """Where the pawn is, or NONE at a junction. Every space that it touches has a node."""
    follows: list[Sequence[int]]
    """What can come next for a lone pawn without coins. The player picks, unless chance or the tokens do."""
    win: int
    time_up: int = NONE
    """Where an effect ends the game unwon, if any does. Nothing follows."""
    stands: dict[int, int] = field(default_factory=dict)
    """The space of each further node at which a turn opens: an extra one, with lost turns still owed."""
    owed: dict[int, int] = field(default_factory=dict)
    """At each of those."""
    chances: dict[int, Sequence[float]] = field(default_factory=dict)
    changes: dict[int, Sequence[Change]] = field(default_factory=dict)
    waits: dict[int, int] = field(default_factory=dict)
    """The lost turns that are served at a node."""
    again: set[int] = field(default_factory=set)
    """An extra turn follows these."""

    crowd: dict[int, list[tuple[int, int]]] = field(default_factory=dict)
    """What else can come next, each with the space on which another pawn has to stand, or NONE."""
    displaced: list[Displaced] = field(default_factory=list)
    rivals: set[int] = field(default_factory=set)
    """An effect looks at the other pawns here, and may move them."""

    effects: dict[int, int] = field(default_factory=dict)
    """The nodes at which an effect runs, with how many have run before it."""
    runs_out: set[int] = field(default_factory=set)
    """The turn has had all the effects that it may have."""
    rough: dict[int, int] = field(default_factory=dict)
    """Chains can be endless, so one that has become very unlikely is cut short, and `follows` is the turn's end.

    For the proof it goes on at this node: with no count, and in a way that allows all that the rules do.
    """
    at_the_limit: dict[int, int] = field(default_factory=dict)
    """At each effect of such a turn, what follows if the limit falls there."""

    lands: list[int] = field(default_factory=list)
    """By space: the first move of a turn ends there."""
    arrivals: dict[int, Sequence[int]] = field(default_factory=dict)
    """The nodes at which a pawn comes to a space that does something, with the spaces that then take effect."""
    unsettled: set[int] = field(default_factory=set)
    """What follows these depends on the last walk, on coins or on other pawns."""
    opened: list[Opened] = field(default_factory=list)
    leaps: set[tuple[int, int]] = field(default_factory=set)
    """The moves that follow no route, such as those backward."""
    wins_on: set[int] = field(default_factory=set)
    """The spaces on which an effect wins, or ends the game."""

    def opens_turn(self, node: int) -> bool:
        return node < self.graph.size or node in self.stands

    @cached_property
    def holdings(self) -> Holdings:
        changes = {id(each): each for each in self.changes.values()}.values()
        return Holdings.of(list(self.graph.inventory.tokens.values()), (each for some in changes for each in some))
