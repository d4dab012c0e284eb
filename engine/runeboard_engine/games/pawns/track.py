"""The board and the state of a pawn game, as arrays."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE, Graph, packed
from runeboard_engine.games.flow import MOST_SEATS, Flow, integers, new_flow

SHARED_KINDS = ("start", "end", "rest", "lair")
"""These hold any number of pawns."""


class Kind(IntEnum):
    PLAIN = 0
    START = 1
    END = 2
    COIN = 3
    GOTO = 4
    REST = 5
    LAIR = 6


class Track(NamedTuple):
    kind: Ints
    color: Ints
    target: Ints
    hazard: Ints
    holds_one: Ints
    first_ahead: Ints
    ahead: Ints
    first_exit: Ints
    exits: Ints
    starts: Ints
    draw_step: int
    draws: Ints
    """The weight of each stone or roll."""
    coins: int
    kraken_escape: int
    may_stop_early: bool


class Slot(IntEnum):
    """The slots of `Race.table`."""

    STACK = 0
    HOARD = 1
    LANDING = 2
    """Where the pawn's move ended, before any jump."""
    BOUND_FOR = 3
    PAID = 4
    DRAWN = 5
    SEARCH = 6
    MEMO_USED = 7


class Race(NamedTuple):
    flow: Flow
    table: Ints
    position: Ints
    purse: Ints
    pawns_on: Ints
    memo_at: Ints
    """For each (space, draw), where `memo` has its landings on an empty board, or NONE."""
    memo: Ints
    """Runs of a count and that many spaces."""
    seen: Ints
    scratch: Ints


def make_track(
    graph: Graph, draw_step: int, draws: Ints, *, coins: int, pawns_block: bool, may_stop_early: bool
) -> Track:
    kinds = {kind.name.lower(): int(kind) for kind in Kind}
    return Track(
        np.array([kinds[kind] for kind in graph.kinds], dtype=np.int64),
        np.array(graph.colors, dtype=np.int64),
        np.array(graph.targets, dtype=np.int64),
        np.array(graph.hazards, dtype=np.int64),
        np.array([pawns_block and kind not in SHARED_KINDS for kind in graph.kinds], dtype=np.int64),
        *packed(graph.ahead),
        *packed(graph.exits),
        starts=np.array(graph.starts, dtype=np.int64),
        draw_step=int(draw_step),
        draws=draws,
        coins=coins,
        kraken_escape=graph.board.rules.kraken_escape,
        may_stop_early=may_stop_early,
    )


def new_race(track: Track) -> Race:
    size = len(track.kind)
    keys = size * len(track.draws)
    return Race(
        flow=new_flow(size),
        table=integers(len(Slot)),
        position=integers(MOST_SEATS),
        purse=integers(MOST_SEATS),
        pawns_on=integers(size),
        memo_at=np.full(keys, NONE, dtype=np.int64),
        memo=integers(4 * keys + 100_000),
        seen=integers(2, size),
        scratch=integers(5, size + 1),
    )
