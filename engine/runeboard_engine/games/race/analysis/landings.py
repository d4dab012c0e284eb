"""Where a forward walk or a color move can end on an empty board, for all origins at once.

This is the one reading of the rules that is made by hand. Their own search starts afresh from each origin, which on a
large board can take time by the square of its size. Here origins share their ways, and property tests hold the two
together.

A *way* is a space to land on, `NOWHERE`, or the number of a *junction*, at which the player picks one of several ways.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.race.rules.track import COLOR_COUNT, Finish

NOWHERE = NONE
BOUNCES = -2
"""In place of a way: some walk turns back at an end. Only the rules follow that."""
_MOST_EFFORT = 8_000_000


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
        if self._effort > _MOST_EFFORT:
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

    def nearby(self, origins: Iterable[int], walks: Collection[int], colors: Collection[int]) -> Iterator[list[int]]:
        """For each origin, some landings of these walks and stones: those within two links, which take no search."""
        graph, ends = self._graph, set(self._graph.ends)
        ahead, stops, color_of = graph.ahead, graph.stops, graph.colors
        has_one, has_two = 1 in walks, 2 in walks
        for origin in origins:
            found = []
            for near in ahead[origin]:
                if has_one or color_of[near] in colors or stops[near] and colors:  # noqa: RUF021
                    found.append(near)
                if not stops[near]:
                    may_walk = has_two and near not in ends
                    for far in ahead[near]:
                        if far != origin and (may_walk or color_of[near] != color_of[far] in colors):
                            found.append(far)
            yield found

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
        into, offered = self._regions(spots)
        # A pawn cannot land on its own space, which a region beside it offers too.
        without: dict[int, dict[int, int]] = {}
        ways = into.copy()
        for spot in spots:
            onward = []
            for way in {into[other] for other in graph.ahead[spot]} - {spot}:
                if way in offered:
                    if way not in without:
                        without[way] = dict(zip(offered[way], self._all_but_each(offered[way]), strict=True))
                    onward.append(without[way].get(spot, way))
                else:
                    onward += [each for each in self.spaces_of(way) if each != spot] if way >= graph.size else [way]
            ways[spot] = self._either(onward)
        self.spend(graph.size)
        return ways

    def _regions(self, spots: list[int]) -> tuple[list[int], dict[int, Sequence[int]]]:
        """The way on from entering each space; and the junctions that lead to spots alone, with those.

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
        offered = {junction: junctions[junction] for junction, _ in exits if max(junctions[junction]) < graph.size}
        return [way_of[region] for region in region_of], offered

    @cached_property
    def _both_ways(self) -> list[list[int]]:
        pairs = zip(self._graph.ahead, self._graph.behind, strict=True)
        return [list(ahead) if ahead == behind else list({*ahead} & {*behind}) for ahead, behind in pairs]
