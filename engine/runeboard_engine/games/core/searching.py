"""Breadth-first search of the positions of a puzzle, which are given as numbers."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE, Adjacency

Point = Sequence[float]


class TooManyPositionsError(Exception):
    """A search has passed `limits.PUZZLE_POSITIONS`."""


class Way(NamedTuple):
    positions: list[int]
    """From a start to the win."""
    is_only_shortest: bool


class Positions:
    """A position is `(holding * places + place) * size + space`, or `~space` once the puzzle is solved there.

    The holding stands for the tokens, and the place is that in the order of colors. `after` lists where one step leads.
    """

    def __init__(
        self, ahead: Adjacency, points: Sequence[Point], after: Callable[[int], Sequence[int]], places: int = 1
    ) -> None:
        self.ahead, self.points, self.after = ahead, points, after
        self.size, self.span = len(ahead), len(ahead) * places

    def space(self, position: int) -> int:
        return ~position if position < 0 else position % self.size

    def point(self, position: int) -> Point:
        return self.points[self.space(position)]

    @cached_property
    def _anchor(self) -> Point:
        """A point that turns, mirrors and grows with the maze, and seldom lies on an axis of its grid."""
        weights = [1 + len(others) ** 3 for others in self.ahead]
        sums = (math.fsum(w * at[axis] for w, at in zip(weights, self.points, strict=True)) for axis in (0, 1))
        return [each / sum(weights) for each in sums]

    def rank(self, position: int) -> float:
        """Settles a tie by the picture, and so not by ids or the order of the file."""
        return math.dist(self.point(position), self._anchor)

    def _in_order(self, one: int, other: int, parents: dict[int, int]) -> tuple[int, int]:
        """Two that are on one space rank by where their ways last differed."""
        a, b = one, other
        while a != b and self.space(a) == self.space(b) and parents[a] != NONE:
            a, b = parents[a], parents[b]
        return (one, other) if self.rank(a) <= self.rank(b) else (other, one)

    def levels(
        self,
        origins: Sequence[int],
        parents: dict[int, int],
        crossings: list[tuple[int, int]] | None = None,
        tied: set[int] | None = None,
        holding: int | None = None,
    ) -> Iterator[dict[int, int]]:
        """Those that are one step further each time, with their parents. It fills in the collections that it is given.

        Crossings are the steps that lead to nothing new, and not straight back. What is tied has several shortest ways.
        Given a holding, it goes on only from positions that have it.
        """
        after, level = self.after, dict.fromkeys(origins, NONE)
        low, high = (0, math.inf) if holding is None else (holding * self.span, (holding + 1) * self.span)
        while level:
            parents.update(level)
            if len(parents) > limits.PUZZLE_POSITIONS:
                raise TooManyPositionsError
            yield level
            last, level = level, {}
            for position, parent in last.items():
                for other in after(position) if low <= position < high else ():
                    if other in parents:
                        if crossings is not None and other != parent:
                            crossings.append((position, other))
                    elif other not in level:
                        level[other] = position
                    else:
                        loser, level[other] = self._in_order(position, level[other], parents)
                        if tied is not None:
                            tied.add(other)
                        if crossings is not None:
                            crossings.append((loser, other))

    def shortest_way(self, origins: Sequence[int], parents: dict[int, int] | None = None) -> Way | None:
        """If there is none, `parents` then has every position that can be reached."""
        parents, tied = {} if parents is None else parents, set[int]()
        for level in self.levels(origins, parents, tied=tied):
            if min(level) < 0:
                wins = [position for position in level if position < 0]
                way = [max(wins, key=self.rank)]
                while parents[way[-1]] != NONE:
                    way.append(parents[way[-1]])
                return Way(way[::-1], len(wins) == 1 and tied.isdisjoint(way))
        return None

    def has_detour(self, origins: Sequence[int], way: Sequence[int]) -> bool:
        """Whether any other way wins without coming to a position twice.

        Such a way leaves this one, and comes back to it further on or wins elsewhere. What was searched in vain from
        one fork is of no use from a later one, so each position is visited once.
        """
        index, seen = {position: at for at, position in enumerate(way)}, set[int]()
        for fork, following in enumerate(way):
            waiting = list(self.after(way[fork - 1]) if fork else origins)
            waiting.remove(following)
            while waiting:
                if (position := waiting.pop()) < 0 or index.get(position, NONE) >= fork:
                    return True
                if position not in index and position not in seen:
                    seen.add(position)
                    waiting += self.after(position)
                    if len(seen) > limits.PUZZLE_POSITIONS:
                        raise TooManyPositionsError
        return False
