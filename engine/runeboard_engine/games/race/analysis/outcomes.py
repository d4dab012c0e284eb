"""What can come of a short stretch of a turn, as a tree."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.race.analysis.holdings import Change

# In place of a space, so that one tree serves many: where the stretch began, where the other pawn stood or the
# pawn was sent, where the turn began, and the other pawn's start.
HERE, THERE, ORIGIN, START = -2, -3, -4, -5


class Then(IntEnum):
    RUNS = 0
    """An effect is next."""
    RESUMES = 1
    """The list goes on that was set aside last, if any."""
    MOVES = 2
    ENDS = 3
    WINS = 4
    TIME_IS_UP = 5


class Move(NamedTuple):
    """As `set_off` takes it."""

    steps: int
    color: int
    is_quiet: int


class Dues(NamedTuple):
    """What a turn has cost and earned so far."""

    owed: int = 0
    is_delayed: int = 0
    again: int = 0


class Leaf(NamedTuple):
    then: Then
    space: int
    dues: Dues
    row: int = NONE
    move: Move | None = None
    set_aside: tuple[int, ...] = ()
    rival: int = NONE
    """Where the other pawn was put, if it was moved."""


class Fork(NamedTuple):
    """Chance takes one of the ways, or the player's tokens do, or else the player."""

    space: int
    ways: tuple["Tree", ...]
    chances: tuple[float, ...] | None = None
    changes: tuple[Change, ...] | None = None
    cards: tuple[tuple[int, ...], ...] | None = None
    """Those that lead each way, if one is drawn."""
    sorts: tuple[int | None, ...] | None = None
    """If the player picks an exit: the sort of those that each way stands for, as THERE, or None to stay."""


Tree = Leaf | Fork


def leaves(tree: Tree) -> Iterator[Leaf]:
    if isinstance(tree, Leaf):
        yield tree
    else:
        for way in tree.ways:
            yield from leaves(way)
