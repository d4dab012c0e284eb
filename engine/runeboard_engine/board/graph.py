"""A board as numbered spaces and the ways between them."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import accumulate, chain

import numpy as np

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board, owned_spaces, spaces_by_id
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import has_rivals

Adjacency = Sequence[Sequence[int]]
NONE = -1
"""No space, no color or no seat."""


class Graph:
    """Spaces are numbered in order of id, so that the order of the file never changes play."""

    def __init__(self, board: Board, *, follows_arrows: bool, sending_kinds: Collection[str]) -> None:
        self.board, self._follows_arrows = board, follows_arrows
        self.spaces = tuple(sorted(board.spaces, key=lambda space: space.id))
        self.size = len(self.spaces)
        self.index = {space.id: index for index, space in enumerate(self.spaces)}
        self.kinds = [space.kind for space in self.spaces]
        ranks = {color: rank for rank, color in enumerate(COLORS)}
        self.colors = [ranks[space.color] if space.color else NONE for space in self.spaces]
        self.targets = [
            self.index[space.target] if space.target and space.kind in sending_kinds else NONE for space in self.spaces
        ]
        self.inventory = inventory_of(board)
        self.types = [self.inventory.types[space.type] if space.type else None for space in self.spaces]
        self.ends = self.of_kind("end")
        self.rival_starts = [self.index[rival.start] for rival in self.inventory.rivals.values()]
        self.starts = sorted({*self.of_kind("start")}.difference(self.rival_starts), key=self._start_order)
        """The players' own."""

    def _start_order(self, start: int) -> tuple[float, int]:
        number = self.spaces[start].number
        return math.inf if number is None else number, start

    def of_kind(self, *kinds: str) -> list[int]:
        return [index for index, kind in enumerate(self.kinds) if kind in kinds]

    def names(self, spaces: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.spaces[space].id for space in spaces)

    @cached_property
    def ahead(self) -> Adjacency:
        """The spaces one link on from each space."""
        ahead: list[list[int]] = [[] for _ in self.spaces]
        for link in self.board.links:
            source, target = self.index[link.source], self.index[link.target]
            ahead[source].append(target)
            if not (link.one_way and self._follows_arrows):
                ahead[target].append(source)
        for each in ahead:
            each.sort()
        return ahead

    @cached_property
    def behind(self) -> Adjacency:
        return reverse(self.ahead)

    @cached_property
    def back(self) -> Adjacency:
        """Where a step backward leads: against an arrow, or else nearer to a start, and never into an end."""
        steps = self.comparable(distances(self.ahead, self.starts))
        return [
            [
                other
                for other in others
                if self.kinds[other] != "end" and (steps[other] < steps[space] or other not in ahead)
            ]
            for space, (others, ahead) in enumerate(zip(self.behind, map(set, self.ahead), strict=True))
        ]

    @cached_property
    def owners(self) -> dict[int, int]:
        """For each space of a lane, the start that owns it. Like rivals, only the pawn games have any."""
        owned = owned_spaces(self.board.spaces) if has_rivals(self.board.rules) else ()
        return {self.index[space.id]: self.index[space.owner or ""] for space in owned}

    @cached_property
    def homes(self) -> list[int]:
        """Where a pawn counts as home: the ends, and the spaces of such a type."""
        return sorted({*self.ends, *(space for space, each in enumerate(self.types) if each and each.home)})

    @cached_property
    def stops(self) -> list[bool]:
        return [each is not None and each.stops for each in self.types]

    @cached_property
    def exits(self) -> Adjacency:
        """The other mouths of the passages at each space."""
        passages: dict[int, list[set[int]]] = defaultdict(list)
        for passage in self.board.passages:
            mouths = {self.index[id] for id in passage.spaces}
            for mouth in mouths:
                passages[mouth].append(mouths)
        exits: list[Sequence[int]] = [()] * self.size
        for mouth, its_own in passages.items():
            exits[mouth] = others = sorted(set[int]().union(*its_own))
            others.remove(mouth)
        return exits

    @cached_property
    def routes(self) -> Adjacency:
        """One step along a link, a passage or a goto. In Valhalla Quest, the spaces that touch."""
        pairs = zip(self._with_jumps(self.ahead, self._gotos), self.ahead, strict=True)
        return [ahead if others is ahead else sorted(set(others)) for others, ahead in pairs]

    @cached_property
    def from_start(self) -> list[int]:
        """Steps of the shortest route from any start, or NONE."""
        return distances(self._with_jumps(self.ahead, self._gotos), self.starts)

    @cached_property
    def to_end(self) -> list[int]:
        """Steps of the shortest route to any end, or NONE."""
        if not (self.board.passages or self._gotos):
            return self.links_to_end
        return distances(self._with_jumps(self.behind, [(target, goto) for goto, target in self._gotos]), self.ends)

    @cached_property
    def _gotos(self) -> list[tuple[int, int]]:
        return [(goto, target) for goto, target in enumerate(self.targets) if target != NONE]

    def _with_jumps(self, links: Adjacency, jumps: Iterable[tuple[int, int]]) -> Adjacency:
        """With those, and with the passages, which lead both ways. A space may be listed twice."""
        result = [[*near, *exits] if exits else near for near, exits in zip(links, self.exits, strict=True)]
        added: dict[int, list[int]] = {}
        for space, other in jumps:
            added.setdefault(space, []).append(other)
        for space, others in added.items():
            result[space] = [*result[space], *others]
        return result

    @cached_property
    def links_to_end(self) -> list[int]:
        """The same along links alone."""
        return distances(self.behind, self.ends)

    @cached_property
    def hazards(self) -> list[int]:
        if not self.board.zones:
            return [geometry.Hazard.NONE.value] * self.size
        by_id = dict(zip(spaces_by_id(self.board.spaces), geometry.space_hazards(self.board).tolist(), strict=True))
        return [by_id[id] for id in self.index]

    def comparable(self, steps: Iterable[int]) -> list[int]:
        """Distances in which no route counts as further than any."""
        return [self.size if each == NONE else each for each in steps]

    def steps_to_end(self) -> dict[str, float]:
        """By id, for the spaces that have a route."""
        return {id: steps for id, steps in zip(self.index, self.to_end, strict=True) if steps != NONE}

    def shortest_route(self, space: int) -> list[int]:
        """The spaces from here to the nearest end, which there must be a route to."""
        route = [space]
        while steps := self.to_end[route[-1]]:
            route.append(next(other for other in self.routes[route[-1]] if self.to_end[other] == steps - 1))
        return route


def reverse(adjacent: Adjacency) -> Adjacency:
    result: list[list[int]] = [[] for _ in adjacent]
    for space, others in enumerate(adjacent):
        for other in others:
            result[other].append(space)
    return result


def distances(adjacent: Adjacency, origins: Iterable[int]) -> list[int]:
    result = [NONE] * len(adjacent)
    queue = list(dict.fromkeys(origins))
    for origin in queue:
        result[origin] = 0
    for space in queue:
        for other in adjacent[space]:
            if result[other] == NONE:
                result[other] = result[space] + 1
                queue.append(other)
        if len(queue) == len(adjacent):
            break
    return result


def packed(adjacent: Adjacency) -> tuple[geometry.Ints, geometry.Ints]:
    """Flatten lists to (first, items): list `i` is `items[first[i]:first[i + 1]]`."""
    first = np.fromiter(accumulate(map(len, adjacent), initial=0), np.int64, len(adjacent) + 1)
    return first, np.fromiter(chain.from_iterable(adjacent), np.int64, first[-1])
