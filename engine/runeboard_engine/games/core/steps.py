"""The steps that a game can wait at, and the events that it can report.

The rules that ask a step or report an event declare it, and get a number, which is all that compiled code knows of it.
Everything else reads its row. Its words are under `step.NAME` or `log.NAME` in the catalog.
"""

import itertools
from enum import IntEnum
from typing import Literal, NamedTuple

StepName = Literal[
    "stone", "roll", "tile", "roll-to-draw", "roll-to-lay", "escape",
    "turn-card", "card", "answer", "deal", "play",
    "move", "passage", "pay", "buy", "discard", "lay", "choose", "swap", "pawn", "way", "take", "give", "start",
    "put", "fetch",
]  # fmt: skip
"""As a game record has them. A tester's "put" and "fetch" are actions, but no game waits for them."""
Figure = Literal[
    "turn", "landing", "passage", "delay", "lost turn", "coin found", "coin paid", "turn bought", "type", "card",
    "capture", "time up",
]  # fmt: skip
"""What a simulation counts. A delay becomes a lost turn when that is missed."""


class Step(NamedTuple):
    name: StepName
    offers: Literal[
        "color", "number", "move", "space", "answer", "placement", "fall", "card", "option", "seat", "partner", "way"
    ]
    """What an alternative is. An answer is 0 or 1, and a placement is `space * len(COLORS) + color`.

    A move is packed as `packed_move` says, and so is a partner: another's pawn with its space. Ways count from 0.
    A fall is one of `Box.falls`, a card one of `Inventory.cards`, and an option one of its effect's.
    """
    mark: Literal["stone", "die", "dice", "card"] | None = None
    """How the result lies on the table, if it is put there."""
    opens_turn: bool = False
    is_automatic: bool = False
    """Chance takes it without waiting for a person to draw."""
    is_on_board: bool = False
    """Its alternatives are chosen on the board alone, and have no buttons."""
    may_stay: bool = False
    """The pawn's own space is an alternative, and means to stay."""
    is_judged: bool = False
    """It is chance for a bot, but people say how it went."""


class Event(NamedTuple):
    name: str
    counts_as: tuple[Figure, ...] = ()
    value: Literal["number", "color", "seat", "throw", "hold", "rival"] = "number"
    """A throw is one of the rules' special ones, and a hold one of the `Inventory`'s types that hold."""
    told: Literal["alone", "together", "never"] = "alone"
    """Those that are told together make one sentence when they follow each other."""
    subject: Literal["space", "card", "token", "option"] = "space"
    """The last three are numbered as the board's `Inventory` has them."""
    motion: Literal["walk", "leap", "dive", "swap", "prowl"] | None = None
    """How a pawn comes to the subject, if one does. The row's detail says which. What prowls is the value's rival."""


class Variant(IntEnum):
    """Of the words of a step or an ending. Where the catalog has `NAME-sent`, say, that takes the place of `NAME`."""

    PLAIN = 0
    SENT = 1
    OTHERWISE = 2


STEPS: dict[int, Step] = {}
EVENTS: list[Event] = []
_numbers = itertools.count()


def new_stage() -> int:
    """The number of a part of a turn that waits for nobody."""
    return next(_numbers)


def new_step(step: Step) -> int:
    STEPS[number := new_stage()] = step
    return number


def new_event(event: Event) -> int:
    EVENTS.append(event)
    return len(EVENTS) - 1


def step_named(name: str) -> Step:
    for step in STEPS.values():
        if step.name == name:
            return step
    raise LookupError(f"No game declares the step '{name}'.")
