"""What one pawn can make of its turn with the best of luck, wherever the others stand and whatever the decks hold.

The pawn plays alone, while we note each space at which the rules look for another pawn. Then it plays again with a
bystander on each of those, and so on until the bystanders run out. So every crowd is covered by trying very few.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.effects import RUNNING_EFFECTS
from runeboard_engine.games.core.flow import OVER, TURN_ENDS, Now
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.steps import STEPS
from runeboard_engine.games.race.analysis.whole_games.effort import Effort
from runeboard_engine.games.race.analysis.whole_games.rehearsal import Pawn, Rehearsal, Table
from runeboard_engine.games.race.rules.moves import MOVE, SETTING_OFF
from runeboard_engine.games.race.rules.own_effects import NO_PARTNER, SWAP
from runeboard_engine.games.race.rules.track import Column, Meeting, Slot
from runeboard_engine.games.race.rules.turn import decide, run_stage

_EFFECTS_FOLLOWED = 0, 4, 12
_FORKS_FOLLOWED = 200
"""Short turns are tried first, and long ones given up, since chains of cards have very many branches."""
_COST_OF_A_LOOK = 0.02
"""In steps, at an alternative that has been played before."""


class Plight(NamedTuple):
    """All that a pawn's own turn depends on, if it spends no coins."""

    space: int
    tokens: tuple[int, ...]


class TurnEnd(NamedTuple):
    plight: Plight
    is_again: bool
    owed: int


class Way(NamedTuple):
    """Through a turn. It branches where luck has no say."""

    ends: frozenset[TurnEnd] = frozenset()
    """A branch that wins has none."""
    spaces: frozenset[int] = frozenset()
    """Those on which another pawn would make a difference."""

    def joined(self, other: "Way") -> "Way":
        return Way(self.ends | other.ends, self.spaces | other.spaces)


class Aim(NamedTuple):
    accepts: Callable[[TurnEnd], bool]
    bystanders: int
    is_excused: Callable[[int], bool] | None = None
    """Whether a pawn that is in the way there makes this turn needless."""
    avoids: int = NONE
    card: int = NONE
    """The one that the turn has to open with."""


@dataclass(eq=False, slots=True)
class _Fork:
    saved: bytes
    options: Sequence[int]
    needs_all: bool
    """The deck may have only one card left, so each has to serve."""
    effects_run: int
    played: dict[int, tuple["_Fork | Way | None", frozenset[int]]] = field(default_factory=dict)
    """What follows each option, or None after a swap; and the spaces that were looked at."""


class _Watched(list[int]):
    """Counts of pawns that remember where they were read. To leave a space is not to look at it."""

    def __init__(self, size: int) -> None:
        super().__init__([0] * size)
        self.looks: list[int] = []

    def __getitem__(self, space: Any) -> Any:
        self.looks.append(space)
        return super().__getitem__(space)

    def __setitem__(self, space: Any, count: Any) -> None:
        if self.looks and self.looks[-1] == space and count < super().__getitem__(space):
            self.looks.pop()
        super().__setitem__(space, count)


class LuckyTurns:
    def __init__(self, graph: Graph, game: Game, standing: Collection[int], effort: Effort) -> None:
        self._effort, self._pawns_on = effort, _Watched(graph.size)
        self._rehearsal = Rehearsal(graph, game, effort, any_card=True, pawns_on=self._pawns_on)
        track = self._rehearsal.track
        self.copies, self.deck_of = self._rehearsal.copies, self._rehearsal.deck_of
        self.displaces = track.meeting in (Meeting.SWAP, Meeting.BUMP)
        """Then nobody is ever in the mover's way, but the mover may put others elsewhere."""
        self._contested = frozenset(
            space
            for space in standing
            if track.spaces[space, Column.ROOM] or (track.meeting and not track.spaces[space, Column.IS_SAFE])
        )
        self._openings: dict[tuple[Plight, frozenset[int]], _Fork] = {}
        self._forks: dict[bytes, _Fork] = {}

    def way(self, plight: Plight, aim: Aim, crowd: frozenset[int] = frozenset()) -> Way | None:
        """One that meets the aim wherever the bystanders are, given that some of them are on `crowd`."""
        opening = self._opening(plight, crowd)
        may_be_hindered = len(crowd) < aim.bystanders and not self.displaces

        def risks(spaces: frozenset[int]) -> list[int]:
            is_excused = aim.is_excused or (lambda _space: False)
            return [space for space in spaces - crowd if not is_excused(space)] if may_be_hindered else []

        # A way with no risks spares us every crowd.
        tries = [lambda spaces: not risks(spaces)] if may_be_hindered and aim.is_excused else []
        for effects in _EFFECTS_FOLLOWED:
            for allows in (*tries, lambda _spaces: True):
                if (way := self._through(opening, aim, effects, allows)) is not None:
                    for space in sorted(risks(way.spaces)):
                        if (other := self.way(plight, aim, crowd | {space})) is None:
                            return None
                        way = way.joined(other)
                    return way
        return None

    def _through(self, opening: _Fork, aim: Aim, effects: int, allows: Callable[[frozenset[int]], bool]) -> Way | None:
        known: dict[_Fork, Way | None] = {}

        def by(fork: _Fork, option: int) -> Way | None:
            after, spaces = self._after(fork, option)
            if after is None or aim.avoids in spaces or not allows(spaces):
                return None
            if isinstance(after, Way):
                way = after if all(map(aim.accepts, after.ends)) else None
            else:
                way = on_from(after) if after.effects_run <= effects and len(known) < _FORKS_FOLLOWED else None
            return way and Way(way.ends, way.spaces | spaces)

        def on_from(fork: _Fork) -> Way | None:
            if fork not in known:
                ways = (by(fork, option) for option in fork.options)
                known[fork] = _all_of(ways) if fork.needs_all else next(filter(None, ways), None)
            return known[fork]

        return on_from(opening) if aim.card == NONE else by(opening, aim.card)

    def _opening(self, plight: Plight, crowd: frozenset[int]) -> _Fork:
        if (plight, crowd) not in self._openings:
            pawns = (Pawn(space, plight.tokens) for space in (plight.space, *sorted(crowd)))
            self._rehearsal.set_up(Table(tuple(pawns), ()))
            self._openings[plight, crowd] = self._fork(0)
        return self._openings[plight, crowd]

    def _fork(self, effects_run: int) -> _Fork:
        if (saved := self._rehearsal.save()) not in self._forks:
            options, step = self._rehearsal.alternatives(), STEPS[self._rehearsal.race.flow.now[Now.STEP]]
            needs_all = step.offers == "card" and not self.deck_of[options[0]].returns
            self._forks[saved] = _Fork(saved, options, needs_all, effects_run)
        return self._forks[saved]

    def _after(self, fork: _Fork, option: int) -> tuple[_Fork | Way | None, frozenset[int]]:
        self._effort.spend(_COST_OF_A_LOOK)
        if option not in fork.played:
            self._rehearsal.go_back(fork.saved)
            spaces = self._contested.intersection(self._looks_in_playing(option))
            fork.played[option] = self._outcome(), spaces
        return fork.played[option]

    def _looks_in_playing(self, option: int) -> list[int]:
        """Play on to the next step, or to the end of the turn."""
        track, race, looks = self._rehearsal.track, self._rehearsal.race, self._pawns_on.looks
        now, slots = race.flow.now, race.slots
        looks.clear()
        decide(track, race, option)
        while now[Now.STEP] in (SETTING_OFF, RUNNING_EFFECTS):
            earlier = len(looks)
            run_stage(track, race)
            # A landing stays on offer whoever stands on the others, unless the move has several hops.
            if now[Now.STEP] == MOVE and (slots[Slot.COLOR] < 0 or slots[Slot.STEPS] == 1):
                del looks[earlier:]
        self._rehearsal.refill()
        return looks

    def _outcome(self) -> _Fork | Way | None:
        race = self._rehearsal.race
        step = race.flow.now[Now.STEP]
        if step == SWAP or any(event == NO_PARTNER for event, _ in self._rehearsal.events()):
            return None
        if step == OVER:
            return Way()
        if step == TURN_ENDS:
            pawn = self._rehearsal.pawn(race, 0)
            return Way(frozenset([TurnEnd(Plight(pawn.space, pawn.tokens), bool(race.slots[Slot.AGAIN]), pawn.owed)]))
        return self._fork(race.slots[Slot.EFFECTS_RUN])


def _all_of(ways: Iterable[Way | None]) -> Way | None:
    whole = Way()
    for way in ways:
        if way is None:
            return None
        whole = whole.joined(way)
    return whole
