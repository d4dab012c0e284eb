"""Numbers a web's positions anew, from the ends backward, so that a sweep reads its memory in order."""

from collections.abc import Callable
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from runeboard_engine.balance.simulation.loop import by_reference
from runeboard_engine.balance.solving.bounds import Bounds, runnable
from runeboard_engine.balance.solving.web import ENDS, START, Indexes, Web
from runeboard_engine.board.geometry import Ints
from runeboard_engine.games.core.flow import compiled

_FINISHED = 2**30
"""Added to the number of a component, it tells that from a height on the stack."""
_MOST_BLOCKS, _SMALLEST_BLOCK = 2_000, 16
_STEPS_OF_A_POSITION = 4


class Ordered(NamedTuple):
    web: Web
    """Games begin at its last position."""
    blocks: list[range]
    """No position leads to a later block. Within one, those come first that were found last."""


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
            search.marks[search.stack[at]] = _FINISHED + heights[Height.COMPONENTS]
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


def in_order(web: Web, bounds: Bounds, look_up: Callable[[], None]) -> Ordered:
    """`look_up` is called now and then, and may raise to stop."""
    stride = bounds.stride * _STEPS_OF_A_POSITION
    keys = _components(web, stride, look_up).astype(np.int64) << 32
    keys -= np.arange(START, web.size)
    keys.sort()
    order = (-keys).astype(np.int32)
    keys = (keys + order) >> 32
    marks = keys[:: max(len(keys) // _MOST_BLOCKS, _SMALLEST_BLOCK)]
    cuts = sorted({0, len(keys), *np.searchsorted(keys, marks, "right").tolist()})
    del keys, marks
    return Ordered(_renumbered(web, order, stride, look_up), [range(ENDS + a, ENDS + b) for a, b in pairwise(cuts)])


def _components(web: Web, stride: int, look_up: Callable[[], None]) -> Indexes:
    search = Search(np.zeros(len(Height), dtype=np.int64), *(np.zeros(web.size, dtype=np.int32) for _ in range(5)))
    while not runnable(find_components)((web, search), stride):
        look_up()
    return search.marks[START:]


def _renumbered(web: Web, order: Indexes, stride: int, look_up: Callable[[], None]) -> Web:
    numbers = np.arange(web.size, dtype=np.int32)
    numbers[order] = np.arange(ENDS, web.size, dtype=np.int32)
    lengths = np.diff(web.firsts)[order]
    firsts, ways = np.zeros(web.size + 1, dtype=np.int32), np.empty_like(web.ways)
    np.cumsum(lengths, out=firsts[ENDS + 1 :])
    begins = firsts[ENDS:]
    cuts = {len(order), *np.searchsorted(begins, np.arange(0, len(ways), stride, dtype=np.int32)).tolist()}
    for first, end in pairwise(sorted(cuts)):
        look_up()
        shifts = np.repeat(web.firsts[order[first:end]] - begins[first:end], lengths[first:end])
        entries = web.ways[shifts + np.arange(begins[first], begins[end])]
        ways[begins[first] : begins[end]] = np.where(entries < 0, entries, numbers.take(entries, mode="clip"))
    return Web(firsts, ways, web.has_choices)
