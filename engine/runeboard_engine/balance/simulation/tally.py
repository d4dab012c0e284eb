"""Counts over many games. All are whole numbers, so adding them up in any order gives the same result."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.graph import NONE
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.games.core.flow import (
    LOSES,
    MOST_SEATS,
    ROUND,
    SERVED,
    TURN,
    TURN_LIMIT,
    Ending,
    Flow,
    Now,
    Result,
    compiled,
    fill,
    integers,
)
from runeboard_engine.games.core.steps import EVENTS

_NO_GAME = 2**62
_MOST_DEBTS = 32
"""Of one seat at once. Further lost turns are put down to the space of the last."""
_SPACE, _TURNS = 0, 1
_SUMMED = "totals", "lengths", "wins", "begun_at", "won_from", "events", "score_sums", "highest_scores", "rivals_at"


class Total(IntEnum):
    DRAWS = 0
    UNFINISHED = 1
    LEAD_CHANGES = 2
    REAL_CHOICES = 3
    DEFEATS = 4
    MARGINS = 5
    """Between the highest score and the next."""


class Watched(IntEnum):
    """What is read off the table when a game has ended."""

    SCORE = 0
    """The token, or NONE."""
    RIVALS = 1
    """How many there are."""


class Current(IntEnum):
    LEADER = 0
    TURN_WITH_CHOICE = 1


class Tally(NamedTuple):
    totals: Ints
    lengths: Ints
    """Games that ended, by their length in turns."""
    wins: Ints
    begun_at: Ints
    """Games in which each space was somebody's start, counted once for each player."""
    won_from: Ints
    events: Ints
    """By (event, 1 + subject). The first column has the events that have none. Only those that count as a figure."""
    first_of_length: Ints
    """The number of the first game that had each length."""
    current: Ints
    standings: Floats
    is_debt: Ints
    """By event: whether it costs a turn that is still to come."""
    debts: Ints
    """By seat, a stack of (space, turns) that it has yet to miss."""
    debt_counts: Ints
    watched: Ints
    scores: Ints
    """By seat, of the game that has just ended."""
    score_sums: Ints
    highest_scores: Ints
    """Games that ended, by their highest score."""
    rivals_at: Ints
    """Rivals that stood on each space when a game ended."""


def new_tally(board: Board) -> Tally:
    spaces, inventory = len(board.spaces), inventory_of(board)
    score = list(inventory.tokens).index(inventory.family.score) if inventory.family.score else NONE
    return Tally(
        totals=integers(len(Total)),
        lengths=integers(TURN_LIMIT + 1),
        wins=integers(MOST_SEATS),
        begun_at=integers(spaces),
        won_from=integers(spaces),
        events=integers(len(EVENTS), inventory.most_subjects + 1),
        first_of_length=np.full(TURN_LIMIT + 1, _NO_GAME, dtype=np.int64),
        current=integers(len(Current)),
        standings=integers(MOST_SEATS).view(np.float64),
        is_debt=np.array(["delay" in event.counts_as for event in EVENTS], dtype=np.int64),
        debts=integers(MOST_SEATS, _MOST_DEBTS, 2),
        debt_counts=integers(MOST_SEATS),
        watched=np.array([score, len(inventory.rivals)], dtype=np.int64),
        scores=integers(MOST_SEATS),
        score_sums=integers(MOST_SEATS),
        highest_scores=integers(limits.MOST_OF_A_TOKEN + 1),
        rivals_at=integers(spaces),
    )


def ignore_the_uncounted(flow: Flow, *, has_a_leader: bool) -> None:
    """Have a game report only what `read_events` needs. `close_game` adds its turns all at once."""
    flow.ignored[:] = [not event.counts_as for event in EVENTS]
    flow.ignored[TURN], flow.ignored[ROUND] = True, not has_a_leader


def add(tally: Tally, other: Tally) -> None:
    for name in _SUMMED:
        getattr(tally, name)[...] += getattr(other, name)
    np.minimum(tally.first_of_length, other.first_of_length, out=tally.first_of_length)


@compiled
def open_game(tally: Tally) -> None:
    fill(tally.current, NONE)
    fill(tally.debt_counts, 0)


@compiled
def _owe(tally: Tally, seat: int, space: int, turns: int) -> None:
    count = tally.debt_counts[seat]
    if count == _MOST_DEBTS:
        tally.debts[seat, count - 1, _TURNS] += turns
    else:
        tally.debts[seat, count, _SPACE], tally.debts[seat, count, _TURNS] = space, turns
        tally.debt_counts[seat] += 1


@compiled
def _serve(tally: Tally, seat: int) -> int:
    """The space that cost this turn. A turn is lost only once it is missed, and the game may end before that."""
    last = tally.debt_counts[seat] - 1
    if last < 0:
        return NONE
    tally.debts[seat, last, _TURNS] -= 1
    if tally.debts[seat, last, _TURNS] == 0:
        tally.debt_counts[seat] = last
    return int(tally.debts[seat, last, _SPACE])


@compiled
def read_events(tally: Tally, flow: Flow) -> bool:
    """Count the unread events, and say whether a round ended among them."""
    round_ended = False
    for row in range(flow.now[Now.EVENTS]):
        event, subject = flow.events[row, 0], flow.events[row, 2]
        if tally.is_debt[event]:
            _owe(tally, flow.events[row, 1], subject, flow.events[row, 3] if event == LOSES else 1)
        elif event == SERVED:
            subject = _serve(tally, flow.events[row, 1])
        tally.events[event, 1 + subject] += 1
        round_ended |= event == ROUND
    flow.now[Now.EVENTS] = 0
    return round_ended


@compiled
def note_leader(tally: Tally, players: int) -> None:
    """The lead changes hands only when somebody is strictly ahead of everyone else."""
    lowest = np.inf
    for seat in range(players):
        lowest = min(lowest, tally.standings[seat])
    # Sums in place of branches, which the processor would guess wrongly.
    seats_in_front = count = 0
    for seat in range(players):
        is_in_front = int(tally.standings[seat] == lowest)
        seats_in_front, count = seats_in_front + seat * is_in_front, count + is_in_front
    before = tally.current[Current.LEADER]
    leader = tally.current[Current.LEADER] = seats_in_front if count == 1 else before
    tally.totals[Total.LEAD_CHANGES] += (before != NONE) & (before != leader)


@compiled
def note_real_choice(tally: Tally, flow: Flow) -> None:
    if tally.current[Current.TURN_WITH_CHOICE] != flow.now[Now.TURNS]:
        tally.current[Current.TURN_WITH_CHOICE] = flow.now[Now.TURNS]
        tally.totals[Total.REAL_CHOICES] += 1


@compiled
def note_scores(tally: Tally, players: int) -> None:
    highest = second = 0
    for seat in range(players):
        score = tally.scores[seat]
        tally.score_sums[seat] += score
        highest, second = max(highest, score), max(second, min(highest, score))
    tally.highest_scores[highest] += 1
    tally.totals[Total.MARGINS] += highest - second


@compiled
def close_game(tally: Tally, flow: Flow, number: int) -> None:
    ending, turns = flow.now[Now.ENDING], flow.now[Now.TURNS]
    for seat in range(flow.now[Now.PLAYERS]):
        if flow.starts[seat] != NONE:
            tally.begun_at[flow.starts[seat]] += 1
    tally.events[TURN, 1 + NONE] += turns
    tally.first_of_length[turns] = min(tally.first_of_length[turns], number)
    if ending == Ending.UNFINISHED:
        tally.totals[Total.UNFINISHED] += 1
        return
    tally.lengths[turns] += 1
    best = Result.LOST.value
    for seat in range(flow.now[Now.PLAYERS]):
        best = max(best, flow.results[seat])
        has_won = int(flow.results[seat] == Result.WON)
        tally.wins[seat] += has_won
        tally.won_from[max(flow.starts[seat], 0)] += has_won
    tally.totals[Total.DRAWS] += int(best == Result.DRAWN)
    tally.totals[Total.DEFEATS] += int(best == Result.LOST)


def games_by_length(tally: Tally) -> Ints:
    """The number of one game of each length that occurred, shortest first."""
    return np.extract(tally.first_of_length != _NO_GAME, tally.first_of_length)
