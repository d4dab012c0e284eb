"""The paths of a pawn game as a graph, before any of it has a place on the page."""

import random
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.graph import distances
from runeboard_engine.board.parts import Link, Passage, Space, Zone

LEAD_IN = 3
"""Spots at each end of the main path that are kept free of forks."""
FORK_ROOM = 9
_ROUGH_PITCH = 30


@dataclass(frozen=True)
class Clearing:
    """Room beside a spot, for its label or for a drawing. The radius is in spot radii."""

    spot: int
    radius: float
    art: ArtName | None = None


@dataclass
class Plan:
    """Spots 0 to `size - 1` are the main path, in order."""

    size: int
    spots: list[dict[str, Any]]
    """The fields of each space."""
    forks: list[list[int]] = field(default_factory=list)
    """Each leaves the main path at its first spot, and joins it at its last."""
    spurs: list[list[int]] = field(default_factory=list)
    passages: list[tuple[int, int]] = field(default_factory=list)
    clearings: list[Clearing] = field(default_factory=list)
    used: set[int] = field(default_factory=set)

    @property
    def runs(self) -> list[list[int]]:
        return [list(range(self.size)), *self.forks, *self.spurs]

    @property
    def edges(self) -> list[tuple[int, int]]:
        return [edge for run in self.runs for edge in pairwise(run)]

    def adjacent(self) -> list[list[int]]:
        result: list[list[int]] = [[] for _ in self.spots]
        for one, other in self.edges:
            result[one].append(other)
            result[other].append(one)
        return result

    def new_spots(self, count: int) -> list[int]:
        self.spots += [{} for _ in range(count)]
        return list(range(len(self.spots) - count, len(self.spots)))

    def free_spot(self, luck: random.Random, among: range | list[int] | None = None) -> int:
        """Take a spot that is well away from junctions and from the other special spaces."""
        away = distances(self.adjacent(), self.used)
        free = [spot for spot in among or () if spot not in self.used]
        free = free or [spot for spot in range(len(self.spots)) if spot not in self.used]
        spot = max(free, key=lambda each: min(away[each], 4) + luck.random() * 1.5)
        self.used.add(spot)
        return spot

    def make(self, spot: int, art: ArtName | None = None, room: float = 2.7, **fields: Any) -> None:
        self.used.add(spot)
        self.spots[spot] |= fields
        if art:
            self.clearings.append(Clearing(spot, room, art))
        if fields.get("label"):
            self.clearings.append(Clearing(spot, 1.35))

    def spaces(self, places: list[tuple[float, float]], radius: float) -> list[Space]:
        return [Space(id=name(spot), x=x, y=y, radius=radius, **self.spots[spot]) for spot, (x, y) in enumerate(places)]

    def links(self, one_way: bool, bends: list[float] | None = None) -> list[Link]:
        return [
            Link(source=name(one), target=name(other), one_way=one_way, bend=bends[index] if bends else 0)
            for index, (one, other) in enumerate(self.edges)
        ]

    def tunnels(self) -> list[Passage]:
        return [
            Passage(id=f"passage-{index + 1}", spaces=tuple(map(name, mouths)))
            for index, mouths in enumerate(self.passages)
        ]

    def rough_parts(self, one_way: bool) -> dict[str, Any]:
        """Spots in a row, with zones that catch about as many of them as the finished ones will."""
        places = [(float(spot * _ROUGH_PITCH), 0.0) for spot in range(len(self.spots))]
        middles = [places[each.spot][0] for each in self.clearings if each.art == "kraken"]
        zones = [
            Zone(id=f"kraken-{x}", polygon=((x - 5, -5), (x + 5, -5), (x, 5)), danger=_ROUGH_PITCH) for x in middles
        ]
        return {
            "spaces": self.spaces(places, 9),
            "links": self.links(one_way),
            "passages": self.tunnels(),
            "zones": zones,
        }


def name(spot: int) -> str:
    return f"s{spot}"


def paths(size: int, loops: int, branches: int, luck: random.Random) -> Plan:
    plan = Plan(size, [{} for _ in range(size)], used={0, size - 1})
    section = (size - 2 * LEAD_IN) // max(loops, 1)
    for index in range(loops):
        span = luck.randint(FORK_ROOM - 2, min(FORK_ROOM + 2, section - 2))
        first = LEAD_IN + index * section + luck.randint(0, section - span - 2)
        plan.forks.append([first, *plan.new_spots(span - 1 - luck.randint(0, 1)), first + span])
        plan.used |= {first, first + span}
    forked = {spot for fork in plan.forks for spot in range(fork[0] - 1, fork[-1] + 2)}
    for _ in range(branches):
        root = plan.free_spot(
            luck, [spot for spot in range(size // 4, size * 3 // 4) if spot not in forked] or range(size)
        )
        plan.spurs.append([root, *plan.new_spots(2)])
    return plan


def add_krakens(plan: Plan, count: int, luck: random.Random) -> None:
    """A Kraken lurks on one arm of a fork where there is one, so that it can be sailed around."""
    arms = [fork[1:-1] for fork in luck.sample(plan.forks, len(plan.forks))]
    for index in range(count):
        spot = (
            arms[index][len(arms[index]) // 2]
            if index < len(arms)
            else plan.free_spot(luck, range(LEAD_IN, plan.size - LEAD_IN))
        )
        plan.make(spot, "kraken", 3.3)
        plan.used.update(plan.adjacent()[spot])


def add_passages(plan: Plan, count: int, luck: random.Random, **fields: Any) -> None:
    section = max(1, (plan.size - 2 * LEAD_IN) // max(count, 1))
    for index in range(count):
        begin = LEAD_IN + index * section
        entrance = plan.free_spot(luck, range(begin, begin + max(1, section // 2)))
        reach = min(max(5, plan.size // 7), 16)
        exit = plan.free_spot(
            luck, range(entrance + reach // 2 + 2, min(entrance + reach + 3, plan.size - LEAD_IN - 2))
        )
        for mouth in (entrance, exit):
            plan.make(mouth, **fields)
        plan.passages.append((entrance, exit))
