"""A line that somebody traces through a puzzle, with a finger or the arrow keys. The web page has its like."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import NONE
from runeboard_engine.board.model import Point
from runeboard_engine.common.errors import IllegalActionError
from runeboard_engine.games.table import graph_of
from runeboard_engine.language import tr
from runeboard_engine.play import steering
from runeboard_engine.play.choice import Choice, choice_for
from runeboard_engine.play.standpoints import Standpoint, Standpoints


class Stride(NamedTuple):
    """A step, or the answer to a question."""

    before: Standpoint
    onto: int
    is_step: bool
    after: Standpoint


class Hint(NamedTuple):
    way: Sequence[int]
    """Its first spaces, from the pawn's own. Empty if the pawn is stranded."""
    steps: int
    """All that are left."""
    exit: int = NONE
    """The one to take now, if any."""


class Trace:
    """Spaces go by the engine's numbers."""

    def __init__(self, board: Board) -> None:
        self.board, self.graph, self._rules = board, graph_of(board), Standpoints(board)
        self.corridors = steering.corridors_of(self.graph)
        self.strides: list[Stride] = []
        self._wiped: list[Stride] = []
        self._settle()

    def _settle(self) -> None:
        self.now = self.strides[-1].after if self.strides else self._rules.first
        self._walking = self._rules.walking(self.now)
        self.ways = self._walking.options if self._walking else ()
        """The spaces that the pawn may step onto."""
        self.exits = [each for each in self.now.options if each != self.here or not self._walking] * self.now.is_asking
        self.fork: list[int] = []
        """The ways that the last arrow key left to choose from."""
        self._heading = 0, 0
        self.refused = NONE
        """The linked space that the pawn was last kept from."""
        self.advice: Hint | None = None
        """What is left of the last hint, for as long as it is followed."""

    @property
    def here(self) -> int:
        return self.now.space

    @property
    def steps(self) -> int:
        return sum(stride.is_step for stride in self.strides)

    @property
    def offers(self) -> list[int]:
        return self.fork or self.exits

    @property
    def can_undo(self) -> bool:
        return bool(self.strides or self._wiped)

    @property
    def line(self) -> list[tuple[int, bool]]:
        """Each space that it passes, and whether the pawn jumped there."""
        line = [(self._rules.first.space, False)]
        for before, onto, is_step, after in self.strides:
            if before.is_starting:
                line = [(before.space, False)] * is_step
            line += [(onto, not is_step), *[(after.space, True)] * (after.space != onto)]
        return line

    @property
    def actions(self) -> list[Choice]:
        """As a `Match` would play them."""
        actions = []
        for before, onto, is_step, _ in self.strides:
            walking = self._rules.walking(before) if is_step and before.is_asking else None
            taken = [(before, before.space), (walking, onto)] if walking else [(before, onto)]
            actions += [choice_for(self.graph, each.step, option) for each, option in taken if each.step]
        return actions

    @property
    def taken(self) -> list[int]:
        """The spaces that have given the pawn a token which it still has."""
        gifts = (each for each in self.strides if each.after.tokens != each.before.tokens)
        counts = (
            (each.onto, zip(each.before.tokens, each.after.tokens, self.now.tokens, strict=True)) for each in gifts
        )
        return sorted({space for space, own in counts if any(new > old and held for old, new, held in own)})

    @property
    def opened(self) -> list[int]:
        """The doors that the pawn may enter."""
        return self._rules.open_doors(self.now if self.now.step or not self.strides else self.strides[-1].before)

    @property
    def refusal(self) -> str:
        return self._rules.refusal(self._walking, self.refused) if self._walking and self.refused != NONE else ""

    def step(self, space: int) -> bool:
        """Return whether the rules allow it. A step back that restores all as it was rubs out the last one."""
        if not self._walking or space not in self.ways:
            self.refused = space
            return False
        after, last = self._rules.after(self._walking, space), self.strides[-1] if self.strides else None
        hint = self.advice
        if last and last.is_step and space == last.before.space and after.cells == last.before.cells:
            self.undo()
        else:
            self._add(Stride(self.now, space, True, after))
        if hint and len(hint.way) > 2 and hint.way[1] == space:
            self.advice = Hint(hint.way[1:], hint.steps - 1)
        return True

    def choose(self, space: int) -> None:
        """One of the `offers`."""
        if space in self.fork:
            self.step(space)
        elif space in self.exits:
            self._add(Stride(self.now, space, False, self._rules.after(self.now, space)))

    def _add(self, stride: Stride) -> None:
        self.strides.append(stride)
        self._wiped = []
        self._settle()

    def replay(self, actions: Iterable[Choice]) -> None:
        """Those of a `Match`."""
        for action in actions:
            space = self.graph.index.get(action.space or "", NONE)
            if action.step == "move" and self._walking and space in self.ways:
                self._add(Stride(self.now, space, True, self._rules.after(self._walking, space)))
            elif action.step != "move" and space in self.exits:
                self.choose(space)
            elif not (self.now.is_asking and space == self.here):
                raise IllegalActionError(tr("'{choice}' is not allowed now.", choice=action))

    def undo(self) -> None:
        """The last stride, or else starting again."""
        self.strides, self._wiped = self.strides[:-1] if self.strides else self._wiped, []
        self._settle()

    def start_again(self) -> None:
        self.strides, self._wiped = [], self.strides or self._wiped
        self._settle()

    def follow(self, start: Point, stop: Point, fingertip: float) -> bool:
        """A finger, in millimeters. Return False if the pawn has jumped away from it, or the game is over."""
        samples = steering.samples(self.corridors, self.here, math.dist(start, stop))
        for sample in range(1, samples + 1):
            x, y = (one + (other - one) * sample / samples for one, other in zip(start, stop, strict=True))
            for _ in range(steering.MOST_STEPS):
                space = steering.toward_finger(self.corridors, self.here, self.ways, x, y, fingertip)
                if space == NONE or not self.step(space):
                    break
                if self.here != space or not self.now.step:
                    return False
        return True

    def steer(self, right: int, down: int) -> None:
        """An arrow key. If it may mean several ways they become the `fork`, and one across it picks among them."""
        is_across = self.fork and right * self._heading[0] + down * self._heading[1] == 0
        count = steering.narrowed(self.corridors, self.fork, right, down) if is_across else 0
        if not count:
            count, self._heading = steering.toward_key(self.corridors, self.here, self.ways, right, down), (right, down)
        meant = self.corridors.meant[:count].tolist()
        self.fork, self.refused = meant * (count > 1), NONE
        if count == 1:
            self.step(meant[0])

    def hint(self) -> Hint:
        """It shows the way to just past the next fork. Raises `TooManyStatesError`."""
        self.fork, self.refused, self.advice = [], NONE, self._hint()
        return self.advice

    def _hint(self) -> Hint:
        rest = list(self._rules.shortest_way(self.now))
        steps = sum(not standpoint.is_asking for standpoint, _ in rest)
        if rest and self.now.is_asking and rest[0][1] in self.exits:
            return Hint([self.here], steps, rest[0][1])
        way = [self.here] if rest else []
        for standpoint, option in rest:
            if standpoint.space != way[-1] or (standpoint.is_asking and option != way[-1]):
                break
            way += [option] * (not standpoint.is_asking)
            if steering.shows_enough(self.corridors, way):
                break
        return Hint(way, steps)

    def retreat(self) -> None:
        """To the last standpoint from which there is a way. Raises `TooManyStatesError`."""
        sound = bisect_left(self.strides, True, key=lambda each: not any(self._rules.shortest_way(each.after)))
        del self.strides[sound:]
        self._settle()
