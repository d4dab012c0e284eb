"""Where a forward walk or a color move can end on an empty board, for all origins at once.

This reading of the rules is made by hand. Their own search starts afresh from each origin, which on a
large board can take time by the square of its size. Here origins share their ways, and property tests hold the two
together.

A *way* is a space to land on, `NOWHERE`, or the number of a *junction*, at which the player picks one of several ways.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.race.rules.track import COLOR_COUNT, Finish

NOWHERE = NONE
BOUNCES = -2
"""In place of a way: some walk turns back at an end. Only the rules follow that."""
_MOST_EFFORT = 12_000_000
"""In links followed."""
_MOST_JUNCTIONS = 1_000_000


class TooLargeError(Exception):
    """There are too many ways in which a turn can go."""


class Landings:
    def __init__(self, graph: Graph, finish: int) -> None:
        self._graph, self._finish = graph, finish
        self.junctions: dict[int, Sequence[int]] = {}
        """Their numbers follow those of the spaces."""
        self._effort = 0
        self._colors: dict[int, list[int]] = {}
        self._walks: list[list[int]] = [[NOWHERE] * graph.size]
        self._by_link: list[int] = []

    def spend(self, effort: int) -> None:
        self._effort += effort
        if self._effort > _MOST_EFFORT or len(self.junctions) > _MOST_JUNCTIONS:
            raise TooLargeError

    def spaces_of(self, way: int) -> list[int]:
        found, seen = [way], {way}
        for each in found:
            for other in self.junctions.get(each, ()):
                if other not in seen:
                    seen.add(other)
                    found.append(other)
        self.spend(len(found))
        return [each for each in found if 0 <= each < self._graph.size]

    def _either(self, ways: Iterable[int]) -> int:
        distinct = set(ways)
        distinct.discard(NOWHERE)
        if len(distinct) < 2:
            return distinct.pop() if distinct else NOWHERE
        if BOUNCES in distinct:
            return BOUNCES
        self.junctions[number := self._graph.size + len(self.junctions)] = tuple(distinct)
        return number

    def _all_but_each(self, ways: Sequence[int], others: int = NOWHERE) -> Iterator[int]:
        """For each way, one that offers all the others. Halving keeps the junctions few, and their chains short."""
        if len(ways) <= 4:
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
    def _links(self) -> tuple[list[int], list[int], list[Sequence[int]]]:
        """Where each space's run of links begins; and for each link, where it leads and the links that go on."""
        ahead, firsts = self._graph.ahead, [0]
        for others in ahead:
            firsts.append(firsts[-1] + len(others))
        self.spend(sum(len(before) * len(after) for before, after in zip(self._graph.behind, ahead, strict=True)))
        onward: list[Sequence[int]] = [
            [link for link, further in enumerate(ahead[other], firsts[other]) if further != space]
            for space, others in enumerate(ahead)
            for other in others
        ]
        return firsts, [other for others in ahead for other in others], onward

    def _lengthen_walks(self) -> None:
        """A walk that begins with a link goes on as one that is a step shorter, but never straight back."""
        graph, either, shorter = self._graph, self._either, self._by_link
        firsts, heads, onward = self._links
        ways = heads
        if shorter:
            self.spend(sum(map(len, onward)))
            ways = [shorter[links[0]] if len(links) == 1 else either([shorter[n] for n in links]) for links in onward]
            for link, way in self._cut_short.items():
                ways[link] = way
        self._by_link = ways
        self._walks.append(
            [
                ways[first] if last - first == 1 else either(ways[first:last])
                for first, last in zip(firsts, firsts[1:], strict=False)  # noqa: RUF007
            ]
        )
        self.spend(graph.size)
        for end in graph.ends:
            self._walks[-1][end] = NOWHERE

    @cached_property
    def _cut_short(self) -> dict[int, int]:
        """The links that end a walk which has steps left, and what becomes of it."""
        stops, ends = self._graph.stops, set(self._graph.ends)
        too_far = BOUNCES if self._finish == Finish.BOUNCE else NOWHERE
        return {
            link: head if stops[head] or self._finish == Finish.ANY else too_far
            for link, head in enumerate(self._links[1])
            if stops[head] or head in ends
        }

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
        parts: dict[int, tuple[list[int], int, dict[int, int]]] = {}

        def parts_of(region: int) -> tuple[list[int], int, dict[int, int]]:
            """The regions that it leads on to, the way to its own spots, and that way without each of those."""
            if region not in parts:
                own = [way for way in junctions[region] if way < graph.size]
                onward = [way for way in junctions[region] if way >= graph.size]
                all_own = self._either(own) if onward else region
                parts[region] = onward, all_own, dict(zip(own, self._all_but_each(own), strict=True))
            return parts[region]

        for spot in spots:
            found = list(seen := {into[other] for other in graph.ahead[spot]})
            # A pawn cannot land on its own space, so that is taken out of every region that it can come to.
            for at, way in enumerate(found if spot in self._may_come_back else ()):
                if way >= graph.size:
                    onward, all_own, without = parts_of(way)
                    found[at] = without.get(spot, all_own)
                    found += (new := [each for each in onward if each not in seen])
                    seen.update(new)
            self.spend(len(found))
            ways[spot] = self._either(way for way in found if way != spot)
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
                way_of.append(junction := graph.size + len(junctions))
                junctions[junction] = ()
                exits.append((junction, leads_to))
        for junction, leads_to in exits:
            junctions[junction] = tuple({way_of[each] for each in leads_to})
        way_of.append(NOWHERE)
        return [way_of[region] for region in region_of]

    @cached_property
    def _both_ways(self) -> list[list[int]]:
        pairs = zip(self._graph.ahead, self._graph.behind, strict=True)
        return [list(ahead) if ahead == behind else list({*ahead} & {*behind}) for ahead, behind in pairs]
