"""The board and the state of a pawn game, as arrays."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.effects import EffectTable
from runeboard_engine.games.flow import MOST_SEATS, Flow, ask_chance, compiled, count_turn, integers, new_flow


class Track(NamedTuple):
    effects: EffectTable
    color: Ints
    is_end: Ints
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
    STACK = 0
    HOARD = 1
    DRAWN = 2
    LANDING = 3
    """Where the pawn's move ended, before any jump."""
    PHASE = 4
    JUMP_EVENT = 5
    """What to report of the jump, once no toll has stopped it."""
    PAID = 6
    SEARCH = 7
    MEMO_USED = 8


class Race(NamedTuple):
    flow: Flow
    slots: Ints
    position: Ints
    purse: Ints
    pawns_on: Ints
    memo_at: Ints
    """For each (space, draw), where `memo` has its landings on an empty board, or NONE."""
    memo: Ints
    """Runs of a count and that many spaces."""
    seen: Ints
    scratch: Ints


def new_race(track: Track) -> Race:
    size = len(track.color)
    keys = size * len(track.draws)
    return Race(
        flow=new_flow(max(size, len(track.draws))),
        slots=integers(len(Slot)),
        position=integers(MOST_SEATS),
        purse=integers(MOST_SEATS),
        pawns_on=integers(size),
        memo_at=np.full(keys, NONE, dtype=np.int64),
        memo=integers(4 * keys + 100_000),
        seen=integers(2, size),
        scratch=integers(4, size + 1),
    )


@compiled
def is_taken(track: Track, race: Race, space: int) -> bool:
    return bool(track.holds_one[space] * race.pawns_on[space] > 0)


@compiled
def put(race: Race, seat: int, space: int) -> None:
    race.pawns_on[race.position[seat]] -= 1
    race.position[seat] = space
    race.pawns_on[space] += 1


@compiled
def play_a_turn(track: Track, race: Race) -> None:
    """The current player draws or rolls at once. A lost turn stays owed."""
    if count_turn(race.flow):
        ask_chance(race.flow, track.draw_step, track.draws)
