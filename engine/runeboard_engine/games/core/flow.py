"""The protocol that every game's rules follow.

A game is a state machine. It waits at a step, a decision or chance, with its alternatives listed in a `Flow`;
its `advance` takes one of them and runs on to the next such step, reporting events on the way.

`Match` interprets the functions marked `@compiled` and the simulator compiles the very same ones. So they keep
to plain loops over arrays, and allocate nothing: any scratch space is part of the state.
"""

import math
from collections.abc import Callable
from enum import IntEnum
from typing import Annotated, Any, NamedTuple, TypeVar

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.steps import EVENTS, Event, new_event, new_stage

_Function = TypeVar("_Function", bound=Callable[..., object])
_Course = TypeVar("_Course")
TO_COMPILE: list[Callable[..., object]] = []
KEPT_APART: set[Callable[..., object]] = set()

_PADDING = 16
_CELLS_OF_AN_EVENT = 5
_EVENTS_OF_A_LOST_TURN = 3
_MOST_EVENTS_OF_A_MOVE = 1_000 + 16 * limits.EFFECTS_IN_A_TURN
"""An effect with its arrival reports at most a move with three reasons, a jump, five pawns met and three more."""
OUTCOMES, ODDS = 0, 1
MOST_SEATS = 6
TURN_LIMIT = limits.TURNS
_MOST_EVENTS = _EVENTS_OF_A_LOST_TURN * TURN_LIMIT + _MOST_EVENTS_OF_A_MOVE
"""Every remaining turn could be a lost one, served with no step between them."""

TURN_STARTS, TURN_ENDS, OVER = new_stage(), new_stage(), new_stage()
TURN = new_event(Event("turn", ("turn",), told="never"))
ROUND = new_event(Event("round", told="never"))
SERVED = new_event(Event("served", ("lost turn",)))
LOSES = new_event(Event("loses", ("delay",)))
"""Its value is the number of turns. Every other delay costs one."""
ROLLED = new_event(Event("rolled"))


def compiled(function: _Function) -> _Function:
    """Mark a function as one that the simulator compiles."""
    TO_COMPILE.append(function)
    return function


def apart(function: _Function) -> _Function:
    """Mark a compiled function that is large, and that most turns do without. Any other is copied into each caller."""
    KEPT_APART.add(function)
    return function


class Usually(NamedTuple):
    """Annotates a number of a course. Games in which each such field has its value get machine code of their own."""

    value: int


@compiled
def is_usual(course: Any) -> bool:
    """In machine code, whether each field that is marked `Usually` has that value."""
    return False


@compiled
def as_usual(course: _Course) -> _Course:
    """In machine code, whatever is given this has those fields as constants."""
    return course


class Awaits(IntEnum):
    NOBODY = 0
    CHANCE = 1
    PLAYER = 2
    NEW_GAME = 3


class Ending(IntEnum):
    WON = 0
    NO_ROUTE = 1
    NO_TILES = 2
    UNFINISHED = 3
    ALL_HELD = 4
    TIME_UP = 5
    """In a race, which is then drawn. Here and below, an event tells why time is up."""
    TEAM_WON = 6
    DEFEAT = 7
    MOST = 8
    TIE = 9


class Result(IntEnum):
    """Of one seat."""

    OPEN = 0
    """The game goes on, or was given up."""
    LOST = 1
    DRAWN = 2
    WON = 3


class Bot(IntEnum):
    RANDOM = 0
    CASUAL = 1
    EXPERT = 2


class Now(IntEnum):
    """The slots of `Flow.now`."""

    STEP = 0
    AWAITS = 1
    SEAT = 2
    PLAYERS = 3
    COUNT = 4
    TURNS = 5
    ENDING = 6
    EVENTS = 7
    DRAWS = 8
    DECISIONS = 9
    IS_DELAYED = 10
    """Whether this turn has already cost a lost one."""
    SPACE = 11
    """The space whose effects are running."""
    ROW = 12
    """The row of the effect table that ran last."""
    NEXT_ROW = 13
    LISTED = 14
    """The step of chance that `chances` was last filled for."""
    LISTED_COUNT = 15


class Flow(NamedTuple):
    now: Ints
    options: Ints
    """The alternatives of a decision; `now[COUNT]` says how many."""
    chances: Ints
    """Those of a step of chance: a row of OUTCOMES, and one of ODDS, the running total of their weights."""
    owed: Ints
    """Lost turns by seat."""
    starts: Ints
    """The start that each seat used."""
    results: Ints
    """Each seat's `Result`."""
    events: Annotated[Ints, _CELLS_OF_AN_EVENT]
    """Rows of (event, seat, subject, value, detail) that nobody has read yet."""
    ignored: Ints
    """By event: whether it is left out of those. A simulation tells no story, and needs only what it counts."""


def integers(*shape: int) -> Ints:
    """Zeros, with unused room on both sides. Threads slow each other badly if their arrays share a cache line."""
    count = math.prod(shape)
    return np.zeros(count + 2 * _PADDING, dtype=np.int64)[_PADDING : _PADDING + count].reshape(shape)


def new_flow(most_options: int, further_events: int = 0, *, has_events: bool = True) -> Flow:
    """`further_events` are those that a board can add to a move and to the lost turns after it."""
    most_options = max(most_options, limits.DIE) + 1
    flow = Flow(
        now=integers(len(Now)),
        options=integers(most_options),
        chances=integers(2, most_options),
        owed=integers(MOST_SEATS),
        starts=integers(MOST_SEATS),
        results=integers(MOST_SEATS),
        events=integers(_MOST_EVENTS + further_events + 1 if has_events else 1, _CELLS_OF_AN_EVENT),
        ignored=integers(len(EVENTS)),
    )
    flow.ignored[:] = not has_events
    return flow


def die(sides: int) -> Ints:
    """The weight of each roll, from 0."""
    return np.array([0] + [1] * sides, dtype=np.int64)


@compiled
def fill(values: Ints, value: int) -> None:
    for index in range(len(values)):
        values[index] = value


@compiled
def reset(flow: Flow, players: int) -> None:
    fill(flow.now, 0)
    fill(flow.owed, 0)
    fill(flow.starts, NONE)
    fill(flow.results, Result.OPEN.value)
    flow.now[Now.PLAYERS] = players
    flow.now[Now.ROW] = flow.now[Now.LISTED] = NONE


@compiled
def go(flow: Flow, stage: int) -> None:
    flow.now[Now.STEP] = stage
    flow.now[Now.AWAITS] = Awaits.NOBODY.value


@compiled
def report(flow: Flow, event: int, subject: int, value: int) -> None:
    if flow.ignored[event]:
        return
    row = flow.now[Now.EVENTS]
    flow.events[row, 0] = event
    flow.events[row, 1] = flow.now[Now.SEAT]
    flow.events[row, 2] = subject
    flow.events[row, 3] = value
    # The last row is spare, for those who try out steps and read no events.
    flow.now[Now.EVENTS] = min(row + 1, len(flow.events) - 1)


@compiled
def report_with(flow: Flow, event: int, subject: int, value: int, detail: int) -> None:
    """For an event that has a further number: the pawn of one with a motion, and else what its sentence counts."""
    flow.events[flow.now[Now.EVENTS], 4] = detail
    report(flow, event, subject, value)


@compiled
def ask(flow: Flow, step: int) -> None:
    """Wait for a decision, whose alternatives `offer` then lists."""
    flow.now[Now.STEP] = step
    flow.now[Now.AWAITS] = Awaits.PLAYER.value
    flow.now[Now.COUNT] = 0


@compiled
def offer(flow: Flow, option: int) -> None:
    flow.options[flow.now[Now.COUNT]] = option
    flow.now[Now.COUNT] += 1


@compiled
def offer_if(flow: Flow, option: int, is_allowed: bool) -> None:
    """Without a branch, which the processor would guess wrongly: one that is not allowed is written over."""
    flow.options[flow.now[Now.COUNT]] = option
    flow.now[Now.COUNT] += int(is_allowed)


@compiled
def ask_yes_or_no(flow: Flow, step: int) -> None:
    ask(flow, step)
    offer(flow, 0)
    offer(flow, 1)


@compiled
def await_chance(flow: Flow, step: int, count: int) -> None:
    """With so many rows of `chances` filled in."""
    flow.now[Now.STEP] = flow.now[Now.LISTED] = step
    flow.now[Now.AWAITS] = Awaits.CHANCE.value
    flow.now[Now.COUNT] = flow.now[Now.LISTED_COUNT] = count


@compiled
def list_outcome(flow: Flow, count: int, outcome: int, weight: int, total: int) -> int:
    """After `count` others, with the `total` of all the weights so far. Returns the new count. See `offer_if`."""
    flow.chances[OUTCOMES, count] = outcome
    flow.chances[ODDS, count] = total
    return count + int(weight > 0)


@compiled
def ask_chance(flow: Flow, step: int, weights: Ints) -> None:
    """Wait for chance to pick an index of `weights`."""
    count = total = 0
    for outcome in range(len(weights)):
        total += weights[outcome]
        count = list_outcome(flow, count, outcome, weights[outcome], total)
    await_chance(flow, step, count)


@compiled
def finish(flow: Flow, ending: int) -> None:
    """End the game. If it is won, the current seat is the winner."""
    ask(flow, OVER)
    flow.now[Now.AWAITS] = Awaits.NEW_GAME.value
    flow.now[Now.ENDING] = ending
    for seat in range(0 if ending == Ending.UNFINISHED else flow.now[Now.PLAYERS]):
        if ending == Ending.TEAM_WON or (ending == Ending.WON and seat == flow.now[Now.SEAT]):
            flow.results[seat] = Result.WON.value
        elif ending == Ending.WON or ending == Ending.DEFEAT:
            flow.results[seat] = Result.LOST.value
        else:
            flow.results[seat] = Result.DRAWN.value


@compiled
def count_turn(flow: Flow) -> bool:
    """Count a new turn, or give the game up if it has had too many."""
    if flow.now[Now.TURNS] >= TURN_LIMIT:
        finish(flow, Ending.UNFINISHED)
        return False
    flow.now[Now.TURNS] += 1
    flow.now[Now.IS_DELAYED] = 0
    report(flow, TURN, NONE, flow.now[Now.TURNS])
    return True


@compiled
def delay(flow: Flow, event: int, value: int) -> None:
    """Lose a turn to the space. A space's kind and hazard never cost more than one between them."""
    if not flow.now[Now.IS_DELAYED]:
        flow.now[Now.IS_DELAYED] = 1
        flow.owed[flow.now[Now.SEAT]] += 1
        report(flow, event, flow.now[Now.SPACE], value)


@compiled
def serve_lost_turn(flow: Flow) -> bool:
    """Spend this turn on a lost one, if any is owed."""
    if flow.owed[flow.now[Now.SEAT]] == 0:
        return False
    flow.owed[flow.now[Now.SEAT]] -= 1
    report(flow, SERVED, NONE, 0)
    go(flow, TURN_ENDS)
    return True


@compiled
def pass_to_next_seat(flow: Flow) -> None:
    flow.now[Now.SEAT] += 1
    if flow.now[Now.SEAT] == flow.now[Now.PLAYERS]:
        flow.now[Now.SEAT] = 0
        report(flow, ROUND, NONE, 0)
    go(flow, TURN_STARTS)


@compiled
def is_chance(flow: Flow) -> bool:
    return bool(flow.now[Now.AWAITS] == Awaits.CHANCE.value)


@compiled
def take(flow: Flow, index: int) -> int:
    """Count this step as taken, and return the alternative to give to `advance`."""
    if is_chance(flow):
        flow.now[Now.DRAWS] += 1
        return int(flow.chances[OUTCOMES, index])
    flow.now[Now.DECISIONS] += 1
    return int(flow.options[index])


def winners(flow: Flow) -> list[int]:
    return [seat for seat in range(flow.now[Now.PLAYERS]) if flow.results[seat] == Result.WON]


def alternatives(flow: Flow) -> list[int]:
    listed: list[int] = (flow.chances[OUTCOMES] if is_chance(flow) else flow.options)[: flow.now[Now.COUNT]].tolist()
    return listed
