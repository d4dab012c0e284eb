"""The moments of a turn, of which `web` is woven."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple

from runeboard_engine.board.effects import EffectList, OwnEffect
from runeboard_engine.board.graph import NONE


class Stage(IntEnum):
    """In the order in which they follow each other between two effects."""

    STANDS = 0
    """A turn begins."""
    SETS_OFF = 1
    PASSES = 2
    """A color move goes on from a space that is taken."""
    LANDS = 3
    """Before the jump of a goto or a passage."""
    SETTLES = 4
    """After it."""
    OPENS = 5
    """A type's or a card's list of effects."""
    SWAPS = 6
    RUNS = 7
    RUNS_OUT = 8
    """The turn has had all the effects that it may have."""
    WAITS = 9
    """Lost turns are served, or an extra turn follows."""
    WINS = 10


@dataclass(frozen=True, eq=False, slots=True)
class Line:
    """An effect, and the rest of its list."""

    effect: OwnEffect
    rest: "Line | None"
    number: int


class Listing:
    """Makes one `Line` of all lists that are alike, so that moments can be told apart without comparing effects."""

    def __init__(self) -> None:
        self._lines: dict[tuple[OwnEffect, Line | None], Line] = {}
        self._firsts: dict[int, tuple[EffectList, Line | None]] = {}

    def __call__(self, effects: EffectList) -> Line | None:
        if id(effects) not in self._firsts:
            line = None
            for effect in reversed(effects):
                line = self._lines.setdefault((effect, line), Line(effect, line, len(self._lines)))
            self._firsts[id(effects)] = effects, line
        return self._firsts[id(effects)][1]


ROUGH = 1_000
"""In place of the number of effects run, where they are no longer counted."""


class Turn(NamedTuple):
    """What a turn remembers. Whatever makes no difference on a board stays at its default."""

    effects_run: int = 0
    suspended: tuple[Line, ...] = ()
    """The lists that go on later. In a rough turn they are a set, of which any may go on, any number of times."""
    last_walk: int = 0
    owed: int = 0
    is_delayed: bool = False
    again: bool = False
    origin: int = NONE


@dataclass(eq=False, slots=True)
class Moment:
    number: int
    stage: Stage
    space: int
    detail: Any
    """The `Line` that runs, the move that sets off, or the turns that are waited."""
    turn: Turn
    weight: float = 0
    """About the most that the chance of it can be, in one turn."""
    follows: list["Moment"] = field(default_factory=list)
    """What can come next for a lone pawn. After an `if`, the two branches."""
    chances: list[float] | None = None
    """Of each of those. None if the player chooses."""
    in_a_crowd: list[tuple["Moment", int]] = field(default_factory=list)
    """What else can, each with the space on which another pawn has to stand, or NONE."""
    skipped: "Moment | None" = None
    """If a list opens, what would follow if it were empty. At an effect of a rough turn, the turn's end."""
    rough: "Moment | None" = None
    """If the chain is cut short here, the same moment in a rough turn. `follows` is then only the turn's end."""

    @property
    def effect(self) -> OwnEffect | None:
        """The one that is run."""
        return self.detail.effect if self.stage == Stage.RUNS and self.rough is None else None
