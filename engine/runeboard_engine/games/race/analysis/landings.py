"""Where a forward walk or a color move can end on an empty board, for all origins at once.

This reading of the rules is made by hand. Their own search starts afresh from each origin, which on a
large board can take time by the square of its size. Here origins share their ways, and property tests hold the two
together.

A *way* is a space to land on, `NOWHERE`, or the number of a *junction*, at which the player picks one of several ways.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE, Graph, packed
from runeboard_engine.games.race.rules.track import COLOR_COUNT, Finish

NOWHERE = NONE
BOUNCES = -2
"""In place of a way: some walk turns back at an end. Only the rules follow that."""
_MOST_EFFORT = 12_000_000
"""In links followed."""
_FEW = 4
"""So many ways are sooner listed again than shared."""


class TooLargeError(Exception):
    """There are too many ways in which a turn can go."""


class _Links(NamedTuple):
    tails: Ints
    heads: Ints
    earlier: Ints
    """This and `later` are the pairs of links that a walk can take one after the other."""
    later: Ints
    cut_short: Ints
    """By link: what becomes of a walk that has steps left, if it cannot go on."""


class Landings:
    def __init__(self, graph: Graph, finish: int) -> None:
        self._graph, self._finish = graph, finish
        self.junctions: list[Sequence[int]] = [()] * graph.size
        """By way, the ways that it offers. The spaces come first, and offer none."""
        self._effort = 0
        self._colors: dict[int, list[int]] = {}
        self._walks: list[list[int]] = [[NOWHERE] * graph.size]
        self._by_link: Ints | None = None

    def spend(self, effort: int) -> None:
        self._effort += effort
        if self._effort > _MOST_EFFORT or len(self.junctions) - self._graph.size > limits.FORKS:
            raise TooLargeError

    def spaces_of(self, way: int) -> list[int]:
        found, seen = [way] if way >= 0 else [], {way}
        for each in found:
            for other in self.junctions[each]:
                if other not in seen:
                    seen.add(other)
                    found.append(other)
        self.spend(len(found))
        return [each for each in found if each < self._graph.size]

    def _either(self, ways: Iterable[int]) -> int:
        distinct = set(ways)
        distinct.discard(NOWHERE)
        if len(distinct) < 2:
            return distinct.pop() if distinct else NOWHERE
        self.junctions.append(tuple(distinct))
        return len(self.junctions) - 1

    def _all_but_each(self, ways: Sequence[int], others: int = NOWHERE) -> Iterator[int]:
        """For each way, one that offers all the others. Halving keeps the junctions few, and their chains short."""
        if len(ways) <= _FEW:
            yield from (self._either([others, *ways[:at], *ways[at + 1 :]]) for at in range(len(ways)))
        else:
            left, right = ways[: len(ways) // 2], ways[len(ways) // 2 :]
            yield from self._all_but_each(left, self._either([others, *right]))
            yield from self._all_but_each(right, self._either([others, *left]))

    # Walks

    def of_walk(self, steps: int) -> Sequence[int]:
        """By origin."""
        while len(self._walks) <= steps:
            self._lengthen_walks()
        return self._walks[steps]

    @cached_property
    def _links(self) -> _Links:
        graph = self._graph
        self.spend(sum(len(before) * len(after) for before, after in zip(graph.behind, graph.ahead, strict=True)))
        firsts, heads = packed(graph.ahead)
        tails, counts = np.repeat(np.arange(graph.size), np.diff(firsts)), np.diff(firsts)[heads]
        earlier = np.repeat(np.arange(len(heads)), counts)
        later = np.arange(len(earlier)) + np.repeat(firsts[heads] - np.cumsum(counts) + counts, counts)
        stops, is_end = np.array(graph.stops)[heads], np.isin(heads, graph.ends)
        goes_on = (heads[later] != tails[earlier]) & ~(stops | is_end)[earlier]
        too_far = heads if self._finish == Finish.ANY else BOUNCES if self._finish == Finish.BOUNCE else NOWHERE
        cut_short = np.where(stops, heads, np.where(is_end, too_far, NOWHERE))
        return _Links(tails, heads, earlier[goes_on], later[goes_on], cut_short)

    def _lengthen_walks(self) -> None:
        """A walk that begins with a link goes on as one that is a step shorter, but never straight back."""
        graph, links = self._graph, self._links
        self.spend(len(links.later) + graph.size)
        if self._by_link is None:
            self._by_link = links.heads
        else:
            self._by_link = self._each_either(links.earlier, self._by_link[links.later], links.cut_short.copy())
        ways = self._each_either(links.tails, self._by_link, np.full(graph.size, NOWHERE))
        ways[graph.ends] = NOWHERE
        self._walks.append(ways.tolist())

    def _each_either(self, owners: Ints, ways: Ints, result: Ints) -> Ints:
        """For each owner that has any, put a way to all of its ways into the result. The owners are sorted."""
        owners, ways = owners[ways != NOWHERE], ways[ways != NOWHERE]
        result[owners] = ways
        if (differs := owners[1:] != owners[:-1]).all():
            return result
        bounds = np.flatnonzero(np.concatenate([[True], differs, [True]]))
        firsts, ends, listed = bounds[:-1], bounds[1:], ways.tolist()
        lowest = np.minimum.reduceat(ways, firsts)
        new = np.flatnonzero((lowest != np.maximum.reduceat(ways, firsts)) & (lowest != BOUNCES))
        lowest[new] = len(self.junctions) + np.arange(len(new))
        self.junctions += [
            listed[first:end] for first, end in zip(firsts[new].tolist(), ends[new].tolist(), strict=True)
        ]
        result[owners[firsts]] = lowest
        return result

    # Colors

    def of_color(self, color: int) -> Sequence[int]:
        """By origin. The color is as `Slot.COLOR` has it."""
        if color not in self._colors:
            self._colors[color] = self._find_color(color)
        return self._colors[color]

    def _find_color(self, color: int) -> list[int]:
        graph, own = self._graph, color % COLOR_COUNT
        fits = [each == own or stops for each, stops in zip(graph.colors, graph.stops, strict=True)]
        for end in graph.ends if color >= COLOR_COUNT else ():
            fits[end] = fits[end] or graph.colors[end] == NONE
        spots = [space for space, does in enumerate(fits) if does]
        into = self._regions(spots)
        ways, junctions = into.copy(), self.junctions
        parts: dict[int, tuple[Sequence[int], int, dict[int, int]]] = {}

        def parts_of(region: int) -> tuple[Sequence[int], int, dict[int, int]]:
            """The regions that it leads on to, the way to its own spots, and that way without each of those."""
            if region not in parts:
                own = [way for way in junctions[region] if way < graph.size]
                onward = [way for way in junctions[region] if way >= graph.size]
                all_own = self._either(own) if onward else region
                parts[region] = onward, all_own, dict(zip(own, self._all_but_each(own), strict=True))
            return parts[region]

        size, may_come_back = graph.size, self._may_come_back
        for spot in spots:
            found = list(seen := {into[other] for other in graph.ahead[spot]})
            # A pawn cannot land on its own space, so that is taken out of every region that it can come to.
            for at, way in enumerate(found if spot in may_come_back else ()):
                if way >= size and len(offered := junctions[way]) <= _FEW:
                    found[at] = NOWHERE
                elif way >= size:
                    offered, all_own, without = parts_of(way)
                    found[at] = without.get(spot, all_own)
                else:
                    continue
                found += (new := [each for each in offered if each not in seen])
                seen.update(new)
            self.spend(len(found))
            ways[spot] = self._either([way for way in found if way != spot])
        self.spend(graph.size)
        return ways

    @cached_property
    def _may_come_back(self) -> set[int]:
        """The spaces that a cycle leads to, or that lie on one."""
        entries = [len(others) for others in self._graph.behind]
        for space in (free := [space for space, count in enumerate(entries) if not count]):
            for other in self._graph.ahead[space]:
                entries[other] -= 1
                free += [] if entries[other] else [other]
        return {space for space, count in enumerate(entries) if count}

    def _regions(self, spots: list[int]) -> list[int]:
        """The way on from entering each space.

        The spaces of a region are of other colors, and joined both ways. Regions are found backward from the spots, so
        that each leads somewhere.
        """
        graph, junctions = self._graph, self.junctions
        ahead, behind, both_ways = graph.ahead, graph.behind, self._both_ways
        region_of, regions, queue = [NONE] * graph.size, list[list[int]](), spots.copy()
        for spot in spots:
            region_of[spot] = spot
        for space in queue:
            for first in behind[space]:
                if region_of[first] == NONE:
                    region_of[first] = number = graph.size + len(regions)
                    regions.append(members := [first])
                    for member in members:
                        for other in both_ways[member]:
                            if region_of[other] == NONE:
                                region_of[other] = number
                                members.append(other)
                    queue += members
        way_of, exits = [*range(graph.size)], []
        for number, members in enumerate(regions, graph.size):
            leads_to = {region_of[other] for member in members for other in ahead[member]} - {number, NONE}
            if len(leads_to) == 1:
                way_of.append(way_of[leads_to.pop()])
            else:
                way_of.append(junction := len(junctions))
                junctions.append(())
                exits.append((junction, leads_to))
        for junction, leads_to in exits:
            junctions[junction] = tuple({way_of[each] for each in leads_to})
        way_of.append(NOWHERE)
        return [way_of[region] for region in region_of]

    @cached_property
    def _both_ways(self) -> list[list[int]]:
        pairs = zip(self._graph.ahead, self._graph.behind, strict=True)
        return [list(ahead) if ahead == behind else list({*ahead} & {*behind}) for ahead, behind in pairs]
