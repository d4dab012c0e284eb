"""A maze in the making, as plain lists. A cell is its place among the board's spaces."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Self

import numpy as np

from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import centers
from runeboard_engine.board.sides import touching
from runeboard_engine.mazes.algorithms import Pair, Parts, neighbors

NOWHERE = -1


@dataclass(frozen=True)
class Ground:
    """Where links can be. The lower cell of a pair comes first."""

    points: list[tuple[int, int]]
    """In thousandths of a millimeter, so that every machine compares them alike."""
    sides: list[Pair]
    """Those that may be opened or closed."""
    start: int
    end: int
    overs: tuple[Pair, ...] = ()
    unders: tuple[Pair, ...] = ()
    """These two are the links of the bridges, which never change."""
    crossings: frozenset[int] = frozenset()

    @classmethod
    def of(cls, bare: Board) -> Self:
        kinds, pairs = [space.kind for space in bare.spaces], np.sort(touching(bare.spaces), axis=1)
        points = np.rint(centers(bare.spaces) * 1000).astype(np.int64)
        sides = pairs[np.lexsort(pairs.T[::-1])]
        return cls(
            list(zip(*points.T.tolist(), strict=True)),
            list(zip(*sides.T.tolist(), strict=True)),
            kinds.index("start"),
            kinds.index("end"),
        )

    @property
    def count(self) -> int:
        return len(self.points)

    @cached_property
    def fixed(self) -> frozenset[Pair]:
        return frozenset((*self.overs, *self.unders))

    @cached_property
    def around(self) -> list[list[int]]:
        return neighbors(self.count, chain(self.sides, self.overs, self.unders))

    @cached_property
    def from_the_goal(self) -> list[int]:
        """The square of each cell's distance, as the crow flies."""
        right, down = self.points[self.end]
        return [(x - right) ** 2 + (y - down) ** 2 for x, y in self.points]

    def tree_from(self, wanted: Iterable[Pair]) -> "Tree":
        """With the bridges, and with each wanted link in turn that closes no loop."""
        parts = Parts(self.count, self.fixed)
        return Tree(self, [*self.overs, *self.unders, *(pair for pair in wanted if parts.join(*pair))])


class Tree:
    """Links that join any two cells by one way, seen from the way between the start and the goal."""

    def __init__(self, ground: Ground, links: list[Pair]) -> None:
        self.ground, self.links, self.around = ground, links, neighbors(ground.count, links)
        self.parent = parent = [NOWHERE] * ground.count
        self.outward = [ground.start]
        """Every cell, after its parent."""
        for cell in self.outward:
            for other in self.around[cell]:
                if other != parent[cell]:
                    parent[other] = cell
                    self.outward.append(other)
        self.way = [ground.end]
        while self.way[-1] != ground.start:
            self.way.append(parent[self.way[-1]])
        self.way.reverse()
        self.fork = fork = [NOWHERE] * ground.count
        """How far along the way one leaves it for each cell."""
        self.depth = depth = [0] * ground.count
        """The steps from there."""
        for at, cell in enumerate(self.way):
            fork[cell] = at
        for cell in self.outward:
            if fork[cell] == NOWHERE:
                fork[cell], depth[cell] = fork[parent[cell]], depth[parent[cell]] + 1

    @cached_property
    def walls(self) -> list[Pair]:
        """Those that could be opened."""
        parent = self.parent
        return [pair for pair in self.ground.sides if parent[pair[0]] != pair[1] and parent[pair[1]] != pair[0]]

    @cached_property
    def branch(self) -> list[int]:
        """For each cell, the first of its false way. For one on the way, itself."""
        branch = list(range(self.ground.count))
        for cell in self.outward:
            if self.depth[cell] > 1:
                branch[cell] = branch[self.parent[cell]]
        return branch

    @cached_property
    def sizes(self) -> list[int]:
        """For each cell, how many are reached through it, itself too."""
        sizes = [1] * self.ground.count
        for cell in self.outward[:0:-1]:
            sizes[self.parent[cell]] += sizes[cell]
        return sizes

    @cached_property
    def dead_ends(self) -> list[list[int]]:
        """By their forks."""
        found: list[list[int]] = [[] for _ in self.way]
        for cell, near in enumerate(self.around):
            if len(near) == 1 and self.depth[cell]:
                found[self.fork[cell]].append(cell)
        return found

    def saving(self, one: int, other: int) -> int:
        """The steps by which a way through the wall between two cells of different forks is shorter."""
        return abs(self.fork[one] - self.fork[other]) - self.depth[one] - self.depth[other] - 1

    def are_within(self, steps: int, one: int, other: int) -> bool:
        """Whether so many steps lead from one cell to the other."""
        fork, depth, parent = self.fork, self.depth, self.parent
        if fork[one] != fork[other]:
            return abs(fork[one] - fork[other]) + depth[one] + depth[other] <= steps
        while steps and one != other:
            one, other = (parent[one], other) if depth[one] > depth[other] else (one, parent[other])
            steps -= 1
        return one == other

    def swapped(self, closed: Iterable[Pair], opened: Iterable[Pair]) -> "Tree":
        gone = set(closed)
        return Tree(self.ground, [*(pair for pair in self.links if pair not in gone), *opened])
