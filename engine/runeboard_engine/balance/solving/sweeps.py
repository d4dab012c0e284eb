"""The loops over a web, which know nothing of its game. They are compiled where there is numba."""

from enum import IntEnum
from typing import NamedTuple

from runeboard_engine.balance.simulation.loop import by_reference
from runeboard_engine.balance.solving.web import START, End, Indexes, Web
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.games.core.flow import compiled

AS_GOOD = 1e-9
"""Ways whose values differ by less are equally good."""
FINISHED = 2**30
"""Added to the number of a component, it tells that from a place on the stack."""
_IMPATIENCE = 0.999
_NEGLIGIBLE = 1e-24
_BEYOND = 2.0
"""No value lies so far from 0."""


class Sweep(IntEnum):
    VALUE = 0
    VALUE_UP_TO_0 = 1
    CHOOSE = 2
    FLOW = 3


class Figures(NamedTuple):
    """By position."""

    values: Floats
    """The first seat's chance less an opponent's, under best play."""
    nearness: Floats
    """To an end, under best play: 0 where none can be reached."""
    chances: Floats
    """That a game stands here, as it flows from the start to the ends."""


class Height(IntEnum):
    PATH = 0
    STACK = 1
    ROOTS = 2
    COMPONENTS = 3


class Search(NamedTuple):
    """For the sets of positions that all lead to each other, by Gabow's path-based method."""

    heights: Ints
    marks: Indexes
    """By position: 0, then its height on the stack, and last its component. None leads to one with a higher number."""
    path: Indexes
    next_ways: Indexes
    """For each position of the path."""
    stack: Indexes
    roots: Indexes


@compiled
def _value(web: Web, figures: Figures, position: int) -> float:
    total, weights, highest, lowest = 0.0, 0, -_BEYOND, _BEYOND
    for at in range(web.firsts[position], web.firsts[position + 1]):
        entry = int(web.ways[at])
        if entry >= 0:
            highest, lowest = max(highest, figures.values[entry]), min(lowest, figures.values[entry])
        else:
            total += (-entry >> 1) * (lowest if entry & 1 else highest)
            weights, highest, lowest = weights + (-entry >> 1), -_BEYOND, _BEYOND
    return total / weights


@compiled
def _choose(web: Web, figures: Figures, first: int, end: int) -> None:
    """Put a fork's best way last. Of equally good ones it takes the nearest to an end, or play might go in circles."""
    sign, best, chosen, nearest = -1.0 if web.ways[end] & 1 else 1.0, -_BEYOND, first, -1.0
    for at in range(first, end):
        best = max(best, sign * figures.values[web.ways[at]])
    for at in range(first, end):
        if sign * figures.values[web.ways[at]] > best - AS_GOOD and figures.nearness[web.ways[at]] >= nearest:
            chosen, nearest = at, figures.nearness[web.ways[at]]
    web.ways[chosen], web.ways[end - 1] = web.ways[end - 1], web.ways[chosen]


@compiled
def _nearness(web: Web, figures: Figures, position: int) -> float:
    total, weights, first = 0.0, 0, int(web.firsts[position])
    for at in range(web.firsts[position], web.firsts[position + 1]):
        entry = int(web.ways[at])
        if entry < 0:
            if at - first > 1:
                _choose(web, figures, first, at)
            total += (-entry >> 1) * figures.nearness[web.ways[at - 1]]
            weights, first = weights + (-entry >> 1), at + 1
    return _IMPATIENCE * total / weights


@compiled
def _flow(web: Web, figures: Figures, position: int) -> None:
    chance, weights = figures.chances[position], 0
    figures.chances[position] = 0.0
    if figures.nearness[position] == 0:
        figures.chances[End.NEVER] += chance
        return
    for at in range(web.firsts[position], web.firsts[position + 1]):
        weights += max(-int(web.ways[at]), 0) >> 1
    for at in range(web.firsts[position], web.firsts[position + 1]):
        if web.ways[at] < 0:
            figures.chances[web.ways[at - 1]] += chance / weights * (-int(web.ways[at]) >> 1)


def sweep_positions(given: tuple[Web, Figures], sweep: int, positions: Indexes) -> float:
    """Return the largest change of a value, the largest share by which a nearness grew, or all that has flowed."""
    web, figures, change = by_reference(given[0]), by_reference(given[1]), 0.0
    for index in range(len(positions)):
        position = int(positions[len(positions) - 1 - index if sweep == Sweep.FLOW else index])
        if sweep == Sweep.FLOW:
            if figures.chances[position] > _NEGLIGIBLE:
                change += figures.chances[position]
                _flow(web, figures, position)
        elif sweep == Sweep.CHOOSE:
            nearness = _nearness(web, figures, position)
            if nearness > 0:
                change = max(change, 1 - figures.nearness[position] / nearness)
            figures.nearness[position] = nearness
        else:
            value = min(_value(web, figures, position), 0.0 if sweep == Sweep.VALUE_UP_TO_0 else 1.0)
            change = max(change, abs(value - figures.values[position]))
            figures.values[position] = value
    return change


@compiled
def _enter(web: Web, search: Search, position: int) -> None:
    heights = search.heights
    search.path[heights[Height.PATH]], search.next_ways[heights[Height.PATH]] = position, web.firsts[position]
    search.stack[heights[Height.STACK]] = position
    search.marks[position] = search.roots[heights[Height.ROOTS]] = heights[Height.STACK] + 1
    heights[Height.PATH] += 1
    heights[Height.STACK] += 1
    heights[Height.ROOTS] += 1


@compiled
def _leave(search: Search, position: int) -> None:
    heights, height = search.heights, int(search.marks[position])
    heights[Height.PATH] -= 1
    if search.roots[heights[Height.ROOTS] - 1] == height:
        for at in range(height - 1, heights[Height.STACK]):
            search.marks[search.stack[at]] = FINISHED + heights[Height.COMPONENTS]
        heights[Height.STACK] = height - 1
        heights[Height.ROOTS] -= 1
        heights[Height.COMPONENTS] += 1


def find_components(given: tuple[Web, Search], steps: int) -> bool:
    """Go on for so many steps, and return whether all are found."""
    web, search = by_reference(given[0]), by_reference(given[1])
    heights = search.heights
    if search.marks[START] == 0:
        _enter(web, search, START)
    while steps > 0 and heights[Height.PATH] > 0:
        steps, top = steps - 1, heights[Height.PATH] - 1
        at = search.next_ways[top]
        if at == web.firsts[search.path[top] + 1]:
            _leave(search, int(search.path[top]))
            continue
        search.next_ways[top] += 1
        if web.ways[at] >= START and search.marks[web.ways[at]] == 0:
            _enter(web, search, int(web.ways[at]))
        elif web.ways[at] >= START:
            while search.marks[web.ways[at]] < search.roots[heights[Height.ROOTS] - 1]:
                heights[Height.ROOTS] -= 1
    return bool(heights[Height.PATH] == 0)
