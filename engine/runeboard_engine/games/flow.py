"""The protocol that every game's rules follow.

A game is a state machine. It waits at a step, a decision or chance, with its alternatives listed in a `Flow`;
its `advance` takes one of them and runs on to the next such step, reporting events on the way.

`Match` interprets the functions marked `@rule` and the simulator compiles the very same ones. So they keep
to plain loops over arrays, and allocate nothing: any scratch space is part of the state.
"""

import math
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple, TypeVar

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.geometry import Hazard, Ints
from runeboard_engine.board.graph import NONE

_Function = TypeVar("_Function", bound=Callable[..., object])
RULES: list[Callable[..., object]] = []
_PADDING = 16
MOST_SEATS = 6
TURN_LIMIT = limits.TURNS
TWO_DICE = np.array([0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], dtype=np.int64)


def rule(function: _Function) -> _Function:
    """Mark a function as one that the simulator compiles."""
    RULES.append(function)
    return function


class Step(IntEnum):
    OVER = 0
    # Chance
    STONE = 1
    ROLL = 2
    TILE = 3
    ROLL_TO_DRAW = 4
    ROLL_TO_LAY = 5
    ESCAPE = 6
    # Decisions
    MOVE = 7
    PASSAGE = 8
    PAY = 9
    BUY = 10
    DISCARD = 11
    LAY = 12
    # Stages that wait for nobody
    TURN_STARTS = 13
    APPROACHING = 14
    ARRIVING = 15
    DRAWING = 16
    HAND_CHECK = 17
    LAYING = 18
    LAID = 19
    TURN_ENDS = 20


class Event(IntEnum):
    """Something that happened, with a space and a value where they apply."""

    TURN = 0
    SERVED = 1
    STONE = 2
    ROLLED = 3
    STUCK = 4
    MOVED = 5
    SENT = 6
    BLOCKED = 7
    PASSAGE = 8
    PAID = 9
    ARRIVED = 10
    COIN = 11
    HOARD = 12
    DELAYED = 13
    ESCAPED = 14
    CAUGHT = 15
    BOUGHT = 16
    TILE = 17
    RETURNED = 18
    ROLLED_TO_DRAW = 19
    WRONG_ROLL = 20
    LAID = 21
    NO_PLACEMENT = 22
    ROUND = 23


class Ending(IntEnum):
    WON = 0
    NO_ROUTE = 1
    NO_TILES = 2
    UNFINISHED = 3


class Bot(IntEnum):
    RANDOM = 0
    CASUAL = 1
    EXPERT = 2


class Now(IntEnum):
    """The slots of `Flow.now`."""

    STEP = 0
    SEAT = 1
    PLAYERS = 2
    COUNT = 3
    TURNS = 4
    ENDING = 5
    EVENTS = 6
    DRAWS = 7
    DECISIONS = 8


class Flow(NamedTuple):
    now: Ints
    options: Ints
    """The alternatives of this step; `now[COUNT]` says how many."""
    odds: Ints
    """At a chance step, the running total of the alternatives' weights."""
    owed: Ints
    """Lost turns by seat."""
    starts: Ints
    """The start that each seat used."""
    events: Ints
    """Rows of (event, seat, space, value) that nobody has read yet."""


def integers(*shape: int) -> Ints:
    """Zeros, with unused room on both sides. Threads slow each other badly if their arrays share a cache line."""
    count = math.prod(shape)
    return np.zeros(count + 2 * _PADDING, dtype=np.int64)[_PADDING : _PADDING + count].reshape(shape)


def new_flow(most_options: int) -> Flow:
    return Flow(
        now=integers(len(Now)),
        options=integers(max(most_options, limits.DIE) + 1),
        odds=integers(limits.DIE),
        owed=integers(MOST_SEATS),
        starts=integers(MOST_SEATS),
        # Every remaining turn could be a lost one, served with no step between them.
        events=integers(3 * TURN_LIMIT + 16, 4),
    )


def die(sides: int) -> Ints:
    """The weight of each roll, from 0."""
    return np.array([0] + [1] * sides, dtype=np.int64)


@rule
def fill(values: Ints, value: int) -> None:
    for index in range(len(values)):
        values[index] = value


@rule
def reset(flow: Flow, players: int) -> None:
    fill(flow.now, 0)
    fill(flow.owed, 0)
    fill(flow.starts, NONE)
    flow.now[Now.PLAYERS] = players


@rule
def go(flow: Flow, step: int) -> None:
    flow.now[Now.STEP] = step


@rule
def report(flow: Flow, event: int, space: int, value: int) -> None:
    row = flow.now[Now.EVENTS]
    flow.events[row, 0] = event
    flow.events[row, 1] = flow.now[Now.SEAT]
    flow.events[row, 2] = space
    flow.events[row, 3] = value
    flow.now[Now.EVENTS] = row + 1


@rule
def ask(flow: Flow, step: int) -> None:
    """Wait for a decision, whose alternatives `offer` then lists."""
    flow.now[Now.STEP] = step
    flow.now[Now.COUNT] = 0


@rule
def offer(flow: Flow, option: int) -> None:
    flow.options[flow.now[Now.COUNT]] = option
    flow.now[Now.COUNT] += 1


@rule
def ask_yes_or_no(flow: Flow, step: int) -> None:
    ask(flow, step)
    offer(flow, 0)
    offer(flow, 1)


@rule
def ask_chance(flow: Flow, step: int, weights: Ints) -> None:
    """Wait for chance to pick an index of `weights`."""
    count = total = 0
    for outcome in range(len(weights)):
        if weights[outcome] > 0:
            total += weights[outcome]
            flow.options[count] = outcome
            flow.odds[count] = total
            count += 1
    flow.now[Now.STEP] = step
    flow.now[Now.COUNT] = count


@rule
def finish(flow: Flow, ending: int) -> None:
    """End the game. If it is won, the current seat is the winner."""
    ask(flow, Step.OVER)
    flow.now[Now.ENDING] = ending


@rule
def count_turn(flow: Flow) -> bool:
    """Count a new turn, or give the game up if it has had too many."""
    if flow.now[Now.TURNS] >= TURN_LIMIT:
        finish(flow, Ending.UNFINISHED)
        return False
    flow.now[Now.TURNS] += 1
    report(flow, Event.TURN, NONE, flow.now[Now.TURNS])
    return True


@rule
def serve_lost_turn(flow: Flow) -> bool:
    """Spend this turn on a lost one, if any is owed."""
    if flow.owed[flow.now[Now.SEAT]] == 0:
        return False
    flow.owed[flow.now[Now.SEAT]] -= 1
    report(flow, Event.SERVED, NONE, 0)
    go(flow, Step.TURN_ENDS)
    return True


@rule
def pass_to_next_seat(flow: Flow) -> None:
    flow.now[Now.SEAT] += 1
    if flow.now[Now.SEAT] == flow.now[Now.PLAYERS]:
        flow.now[Now.SEAT] = 0
        report(flow, Event.ROUND, NONE, 0)
    go(flow, Step.TURN_STARTS)


@rule
def face_hazard(flow: Flow, hazard: int, space: int) -> None:
    """End the turn, after losing one to the Kraken or rolling to escape it."""
    if hazard == Hazard.DANGER:
        ask_chance(flow, Step.ESCAPE, TWO_DICE)
        return
    if hazard == Hazard.KRAKEN:
        flow.owed[flow.now[Now.SEAT]] += 1
        report(flow, Event.DELAYED, space, 0)
    go(flow, Step.TURN_ENDS)


@rule
def try_to_escape(flow: Flow, total: int, kraken_escape: int, space: int) -> None:
    if total <= kraken_escape:
        report(flow, Event.ESCAPED, space, total)
    else:
        flow.owed[flow.now[Now.SEAT]] += 1
        report(flow, Event.CAUGHT, space, total)
    go(flow, Step.TURN_ENDS)


def chance_to_be_caught(kraken_escape: int) -> float:
    return float(TWO_DICE[kraken_escape + 1 :].sum() / TWO_DICE.sum())


@rule
def is_chance(flow: Flow) -> bool:
    return bool(flow.now[Now.STEP] > Step.OVER and flow.now[Now.STEP] <= Step.ESCAPE)


@rule
def take(flow: Flow, index: int) -> int:
    """Count this step as taken, and return the alternative to give to `advance`."""
    if is_chance(flow):
        flow.now[Now.DRAWS] += 1
    else:
        flow.now[Now.DECISIONS] += 1
    return int(flow.options[index])
