"""Whole-board searches that agree with `pawns.moves` for a lone pawn. Only `ColorSearch` knows of spaces that stop."""

from collections.abc import Callable, Iterator
from graphlib import TopologicalSorter

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE, Adjacency, Graph
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import NessieRules
from runeboard_engine.games.race.analysis.ranks import edge_arrays, two_lowest

_EVERYONE = -2


def bag_colors(graph: Graph) -> list[int]:
    rules = graph.board.rules
    assert isinstance(rules, NessieRules)
    return [rank for rank, color in enumerate(COLORS) if rules.bag.get(color)]


class ColorSearch:
    """Crosses each space at most twice for each color.

    Once is not enough: a pawn cannot land on its own space, so what the first origin was denied
    a second may still get.
    """

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._reached_by = {color: [NONE] * graph.size for color in bag_colors(graph)}

    def landings_from(self, origin: int) -> Iterator[int]:
        colors, stops = self._graph.colors, self._graph.stops
        for color, reached_by in self._reached_by.items():
            if reached_by[origin] != _EVERYONE or colors[origin] == color or stops[origin]:
                reached = self._spread(self._graph.ahead, origin, color)
                yield from [space for space in reached if colors[space] == color or stops[space]]

    def origins_of(self, landing: int) -> Iterator[int]:
        color = self._graph.colors[landing]
        if color in self._reached_by:
            yield from self._spread(self._graph.behind, landing, color)

    def _spread(self, adjacent: Adjacency, origin: int, color: int) -> list[int]:
        colors, stops, reached_by = self._graph.colors, self._graph.stops, self._reached_by[color]
        mark = origin if colors[origin] == color or stops[origin] else _EVERYONE
        reached, waiting = [], [origin]
        while waiting:
            for other in adjacent[waiting.pop()]:
                earlier = reached_by[other]
                if earlier != _EVERYONE and earlier != origin and other != mark:
                    reached_by[other] = mark if earlier == NONE else _EVERYONE
                    reached.append(other)
                    if colors[other] != color and not stops[other]:
                        waiting.append(other)
        return reached


class _ColorSweep:
    """All colors' moves at once, on one copy of the board for each color in the bag.

    In each copy, spaces of other colors that all reach each other are merged into a region.
    """

    def __init__(self, graph: Graph) -> None:
        from scipy.sparse import csr_array
        from scipy.sparse.csgraph import connected_components

        self.colors = np.array(bag_colors(graph), dtype=np.int64)
        copies = graph.size * np.arange(len(self.colors))[:, None]
        sources, targets = ((ends + copies).ravel() for ends in edge_arrays(graph.ahead))
        stops = (np.array(graph.colors) == self.colors[:, None]).ravel()
        inner = ~stops[sources] & ~stops[targets]
        links = csr_array((np.ones(inner.sum()), (sources[inner], targets[inner])), shape=(len(stops),) * 2)
        self.count, regions = connected_components(links, connection="strong")
        region = regions.astype(np.int64)
        self.regions = region.reshape(len(self.colors), graph.size)
        self.landings = region[sources[stops[targets]]], targets[stops[targets]] % graph.size
        leaving = stops[sources] & ~stops[targets]
        self.departures = region[sources[leaving]], region[targets[leaving]]
        onward: dict[int, set[int]] = {}
        inner &= region[sources] != region[targets]
        for source, target in zip(region[sources[inner]].tolist(), region[targets[inner]].tolist(), strict=True):
            onward.setdefault(source, set()).add(target)
        self.onward = [(each, onward[each]) for each in TopologicalSorter(onward).static_order() if each in onward]

    def lowest(self, rank: Ints) -> Ints:
        size = len(rank)
        first, second = two_lowest(self.landings[0], rank[self.landings[1]], size, self.count)
        if self.onward:
            pairs = list(zip(first.tolist(), second.tolist(), strict=True))
            for region, others in self.onward:
                ranks = sorted({size, *pairs[region], *(each for other in others for each in pairs[other])})
                pairs[region] = ranks[0], ranks[min(1, len(ranks) - 1)]
            first, second = np.array(pairs).T
        (origins, entered), every = self.departures, np.arange(self.count)
        first, second = two_lowest(
            np.concatenate([every, every, origins, origins]),
            np.concatenate([first, second, first[entered], second[entered]]),
            size,
            self.count,
        )
        result = np.full((len(COLORS), size), size, dtype=np.int64)
        result[self.colors] = np.where(first[self.regions] == rank, second[self.regions], first[self.regions])
        return result


def sweep(graph: Graph) -> Callable[[Ints], Ints]:
    return _ColorSweep(graph).lowest
