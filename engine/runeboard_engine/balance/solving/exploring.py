"""Finds every position that a game can come to, or as soon as it can, that there are too many."""

import time
from collections.abc import Sequence
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from runeboard_engine.balance.solving.bounds import Bounds, UnsolvableError, most_positions, runnable
from runeboard_engine.balance.solving.census import (
    STEPS_OF_A_GAME,
    TRAITS,
    once_a_game,
    positions_at_least,
    rarities_of,
)
from runeboard_engine.balance.solving.ledger import MOST_BYTES_OF_A_CELL, Count, Ledger, new_ledger
from runeboard_engine.balance.solving.walking import Role, Task, Walk, walker_of
from runeboard_engine.balance.solving.web import ENDS, Web
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Ints
from runeboard_engine.common.progress import Progress
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import tr

_FIRST_ROOM = 2**10
_SECONDS_OF_A_CALL = 0.01
_CENSUS_AT, _SCOUTING_AT, _PILOT, _SAMPLES = (0.005, 0.1), 0.1, 0.003, (0.01, 0.04, 0.2)
"""As shares of the most positions: those that have been found, and the steps that are played."""
_SMALLEST_SAMPLE = 8 * STEPS_OF_A_GAME
_SURELY_OVER = 1.1
_FEWEST_SECONDS, _MOST_SECONDS = 10, 500
"""Of processor time that finding positions may take. It grows from the one to the other with their number."""
_SCOUTS, _LEAST_YIELD = 0.03, 0.1
"""Scouting ends once so many, as a share of the most positions, have each found so few."""


class Explorer:
    def __init__(self, board: Board, roles: Sequence[Role], bounds: Bounds, *, allows_choices: bool) -> None:
        graph, game = graph_of(board), game_of(board)
        machine, self._bounds, self._allows_choices = game.machine, bounds, allows_choices
        if machine.notation is None:
            raise UnsolvableError(tr("{game} has far too many positions to be solved.", game=tr(game.title)))
        # Cards that act alike are one alternative to a player who chooses well, but several to one who does not.
        keeps_alternatives = Role.AT_RANDOM in roles or not allows_choices
        self._course, kept, most_cells = machine.notation.outline(
            graph, machine.prepare(graph, game), keeps_alternatives
        )
        self._state = machine.new_state(self._course)
        self._state.flow.ignored[:] = 1
        here, fork, there = (np.zeros(most_cells, dtype=np.int64) for _ in range(3))
        times_seen, rarities = (np.zeros(TRAITS, dtype=np.int64) for _ in range(2))
        sample = np.zeros((0, 0), dtype=np.int64)
        self._walk = Walk(np.array(roles, dtype=np.int64), kept, here, fork, there, sample, times_seen, rarities)
        self._ledger = new_ledger(_FIRST_ROOM, most_cells)
        self._walker = runnable(walker_of(machine.begin, machine.advance, machine.notation))
        self._paces = dict.fromkeys(Task, 1)
        self._estimate, self._share, self._most_found = 0, 0.0, 0
        self._began: float | None = None

    @property
    def _found(self) -> int:
        return int(self._ledger.counts[Count.FOUND]) - ENDS

    def explore(self, progress: Progress) -> Web:
        counts = self._ledger.counts
        looks = [*((share, self._take_census) for share in _CENSUS_AT), (_SCOUTING_AT, self._scout)]
        while not self._found or counts[Count.FOLLOWED] < counts[Count.FOUND]:
            progress(self._share)
            self._find_more(Task.FOLLOW)
            is_due = looks and self._found > looks[0][0] * self._bounds.positions
            if is_due and counts[Count.FOLLOWED] < counts[Count.FOUND]:
                looks.pop(0)[1](progress)
            # More will be found, and the estimate is on the low side.
            share = int(counts[Count.FOLLOWED] - ENDS) / (1.2 * max(self._found, self._estimate))
            self._share = max(self._share, share)
        firsts, ways = self._ledger.firsts[: counts[Count.FOUND] + 1], self._ledger.ways[: counts[Count.WAYS]]
        return Web(firsts, ways, bool(counts[Count.CHOICES]))

    def _find_more(self, task: Task) -> None:
        self._run(task, self._paces[task])
        if self._found > self._bounds.positions:
            self._refuse()
        if self._ledger.counts[Count.IS_FULL]:
            self._make_room()

    def _scout(self, progress: Progress) -> None:
        """In a copy of the ledger. Following every way comes mostly to known positions, and takes far longer."""
        kept, scouts = self._ledger, _SCOUTS * self._bounds.positions
        self._ledger = Ledger._make(np.copy(each) for each in kept)
        counts, before = self._ledger.counts, 0
        while self._found - before > _LEAST_YIELD * scouts:
            before, counts[Count.SCOUTS] = self._found, 0
            while counts[Count.SCOUTS] < scouts:
                progress(self._share)
                self._find_more(Task.SCOUT)
        self._estimate, self._ledger = max(self._estimate, self._found), kept

    def _run(self, task: Task, count: int) -> None:
        """A step can take a thousand times as long on one board as on another, so the clock sets the pace."""
        began = time.perf_counter()
        self._walker((self._course, self._state, self._walk, self._ledger), task.value, count)
        is_quick = time.perf_counter() - began < _SECONDS_OF_A_CALL
        self._paces[task] = min(2 * count, self._bounds.stride) if is_quick else max(count // 2, 1)
        self._refuse_if_slow()
        if self._ledger.counts[Count.CHOICES] and not self._allows_choices:
            raise UnsolvableError(
                tr(
                    "With three or more opponents who have choices, there is no one best way to play: it depends on "
                    "who helps whom. Try one or two players."
                )
            )

    def _refuse_if_slow(self) -> None:
        """Where each step searches a large board, coming to the limit would take hours."""
        # The first run may have compiled the loop.
        self._began = time.thread_time() if self._began is None else self._began
        self._most_found = max(self._most_found, self._found)
        if time.thread_time() - self._began > max(_FEWEST_SECONDS, _MOST_SECONDS * self._most_found / most_positions()):
            raise UnsolvableError(tr("This game is too large to solve: its moves take too long to work out."))

    def _make_room(self) -> None:
        counts, longest_key = self._ledger.counts, MOST_BYTES_OF_A_CELL * len(self._walk.there)
        if counts[Count.FOUND] + 2 > (room := len(self._ledger.key_at)):
            key_at, firsts = (_grown(each, 2 * room) for each in (self._ledger.key_at, self._ledger.firsts))
            self._ledger = self._ledger._replace(key_at=key_at, firsts=firsts, table=np.zeros(4 * room, dtype=np.int32))
            counts[Count.LISTED] = ENDS
        for name, needed, most in (
            ("keys", self._ledger.key_at[counts[Count.FOUND]] + longest_key, self._bounds.key_bytes + longest_key),
            ("ways", counts[Count.WAYS] + 1, self._bounds.ways),
        ):
            if needed > (room := len(getattr(self._ledger, name))):
                if needed > most:
                    message = tr("This game is too large to solve: its positions and moves would take too much memory.")
                    raise UnsolvableError(message)
                # The last copy is of half the most at most, so that both together take no more than that.
                longer: Any = _grown(getattr(self._ledger, name), most if 4 * room > most else 2 * room)
                self._ledger = self._ledger._replace(**{name: longer})
        counts[Count.IS_FULL] = 0

    def _sample(self, size: float, progress: Progress) -> Ints:
        games = []
        while size > 0:
            progress(self._share)
            sample = np.zeros((min(self._paces[Task.SAMPLE], 1 + int(size) // 10), STEPS_OF_A_GAME), np.int64)
            self._walk = self._walk._replace(sample=sample)
            self._run(Task.SAMPLE, len(sample))
            games.append(once_a_game(sample))
            # Where games are short, the rows take the time.
            size -= np.count_nonzero(sample) + sample.size // 100
        return np.concatenate(games)

    def _take_census(self, progress: Progress) -> None:
        """With ever more random games, until they have clearly too many positions, or hardly find new ones."""
        most = self._bounds.positions
        self._walk.times_seen[:] = 0
        self._sample(_PILOT * most, progress)
        self._walk.rarities[:] = rarities_of(self._walk.times_seen)
        sightings = np.zeros(0, dtype=np.int64)
        for share in _SAMPLES:
            more = self._sample(max(share * most, min(_SMALLEST_SAMPLE, most / 10)), progress)
            sightings = np.concatenate((sightings, more))
            estimate = positions_at_least(sightings)
            self._estimate = max(self._estimate, estimate)
            if estimate > _SURELY_OVER * most:
                self._refuse()
            if estimate < 2 * len(sightings):
                return

    def _refuse(self) -> NoReturn:
        message = tr("This game is too large to solve: it has over {most:,} positions.", most=self._bounds.positions)
        raise UnsolvableError(message)


def _grown(array: NDArray[Any], length: int) -> NDArray[Any]:
    """Unlike `resize`, this gets large pages from the system, and leaves those untouched that are not yet needed."""
    longer = np.zeros(length, dtype=array.dtype)
    longer[: len(array)] = array
    return longer
