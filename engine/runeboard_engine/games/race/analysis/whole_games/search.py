"""The exact search: every position that a game can come to, the most suspicious first."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count

from runeboard_engine.games.race.analysis.whole_games.effort import Effort
from runeboard_engine.games.race.analysis.whole_games.rehearsal import Rehearsal, Table

_COST_OF_A_LOOK = 0.1
"""In steps, at a position whose turn has been played before."""


class Search:
    """`to_end` guides the search for a win, and `is_won` spares it. Its methods raise `OutOfStepsError`."""

    def __init__(
        self,
        rehearsal: Rehearsal,
        effort: Effort,
        to_end: Sequence[int],
        is_won: Callable[[Table], bool] | None = None,
    ) -> None:
        self._rehearsal, self._effort, self._to_end, self._is_won = rehearsal, effort, to_end, is_won
        self._follows: dict[Table, list[Table]] = {}
        self._leads_here: dict[Table, list[Table]] = defaultdict(list)
        self._winnable: set[Table] = set()

    def stuck_after(self, first: Table, to_trouble: Sequence[int]) -> list[Table]:
        """Positions that a game can come to, and never leave or win. None at all proves that there are no such."""

        def rank(table: Table) -> tuple[int, int]:
            trouble = sum(to_trouble[pawn.space] + pawn.owed for pawn in table.pawns)
            return trouble, sum(self._to_end[pawn.space] for pawn in table.pawns)

        ranks = {first: rank(first)}
        waiting = [(ranks[first], 0, first)]
        while waiting:
            own, _, table = heapq.heappop(waiting)
            follows = self._next(table)
            for other in follows:
                if other not in ranks:
                    ranks[other] = rank(other)
                    heapq.heappush(waiting, (ranks[other], len(ranks), other))
            # Looking for a win costs much, and every deadlock has a position that leads to none of lower rank.
            if all(ranks[other] >= own for other in follows) and (stuck := self.stuck_at(table)):
                return stuck
        return []

    def stuck_at(self, first: Table) -> list[Table]:
        """If nobody can win from here, the positions among which the game ends up."""
        order, seen = count(), {first}
        waiting = [(0, next(order), first)]
        while waiting and first not in self._winnable:
            table = heapq.heappop(waiting)[-1]
            if self._is_won and self._is_won(table):
                self._note_win(table)
                break
            for other in self._next(table):
                if other not in seen:
                    seen.add(other)
                    way = min(self._to_end[pawn.space] + pawn.owed for pawn in other.pawns)
                    heapq.heappush(waiting, (way, next(order), other))
        return [] if first in self._winnable else self._core(first)

    def _next(self, table: Table) -> list[Table]:
        self._effort.spend(_COST_OF_A_LOOK)
        if table not in self._follows:
            results = dict.fromkeys(self._rehearsal.next_tables(table))
            follows = self._follows[table] = [each for each in results if each]
            for other in follows:
                self._leads_here[other].append(table)
            if None in results or not self._winnable.isdisjoint(follows):
                self._note_win(table)
        return self._follows[table]

    def _note_win(self, table: Table) -> None:
        waiting = [table]
        while waiting:
            if (table := waiting.pop()) not in self._winnable:
                self._winnable.add(table)
                waiting += self._leads_here.pop(table, ())

    def _core(self, first: Table) -> list[Table]:
        """Of the positions that follow from one, some that lead only to each other."""
        while True:
            onward = _reached(first, self._follows)
            returning = set(_reached(first, self._leads_here))
            beyond = [table for table in onward if table not in returning]
            if not beyond:
                return onward
            first = beyond[-1]


def _reached(first: Table, adjacent: dict[Table, list[Table]]) -> list[Table]:
    found, seen = [first], {first}
    for table in found:
        found += (new := [other for other in adjacent.get(table, ()) if other not in seen])
        seen.update(new)
    return found
