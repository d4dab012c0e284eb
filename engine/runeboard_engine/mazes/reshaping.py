"""Changes that make a tree harder or easier. Each opens some walls, and closes as many links."""

import math
from collections.abc import Callable
from itertools import chain, pairwise
from typing import NamedTuple

from runeboard_engine.mazes.algorithms import ALGORITHMS, Chance, Pair, in_order, neighbors, pick, shuffled
from runeboard_engine.mazes.trees import Tree
from runeboard_engine.mazes.ways import distances

_MOST_ON_THE_WAY = 0.4
"""Of all cells. A longer way leaves too few for false ones, and is only tiring."""
_STUB = 3
"""The steps of a false way that stay where they are when the rest is moved, so that the fork remains."""
_GLANCE = 4


class Push(NamedTuple):
    share: float
    """From -1 for as much easier as one change can make it, to 1 for harder."""
    cells: float = math.inf
    """The most that may move to another false way. One of those can hold half the maze."""


def reroute(tree: Tree, push: Push, chance: Chance) -> Tree:
    """Lead the way through walls between deep false ways. What it leaves is a false way that looks right."""
    way, fork, sign = tree.way, tree.fork, 1 if push.share > 0 else -1
    wanted = max(abs(push.share) * len(way) * (0.8 if push.share > 0 else 0.5), 2)
    if push.share > 0:
        wanted = min(wanted, _MOST_ON_THE_WAY * tree.ground.count + 10 - len(way))
    offers = [
        (-change * chance(), change, pair)
        for pair in tree.walls
        if fork[pair[0]] != fork[pair[1]] and 0 < (change := -sign * tree.saving(*pair)) <= wanted
    ]
    is_left, closed, opened = bytearray(len(way)), [], []
    for _, change, pair in sorted(offers):
        first, last = in_order(fork[pair[0]], fork[pair[1]])
        cut = in_order(way[last - 1], way[last])
        if change <= wanted and is_left.find(1, first, last) < 0 and cut not in tree.ground.fixed:
            is_left[first:last] = b"\1" * (last - first)
            closed.append(cut)
            opened.append(pair)
            wanted -= change
    return tree.swapped(closed, opened) if opened else tree


def straighten(tree: Tree, push: Push, chance: Chance) -> Tree:
    """Make a stretch of the way as short as the cells allow."""
    ground, way = tree.ground, tree.way
    length = min(max(int(abs(push.share) * len(way)), 3), len(way) - 1)
    first = int(chance() * (len(way) - length))
    left, new = distances(ground.around, way[first + length]), [way[first]]
    while steps := left[new[-1]]:
        new.append(pick([cell for cell in ground.around[new[-1]] if left[cell] < steps], chance))
    whole = [*way[:first], *new, *way[first + length + 1 :]]
    return ground.tree_from([*(in_order(*pair) for pair in pairwise(whole)), *tree.links])


def easiest(tree: Tree, chance: Chance) -> Tree:
    """The shortest way there is, with short blind alleys. As much as can be of the rest hangs near the goal."""
    tree = straighten(tree, Push(-1), chance)
    ground, late = tree.ground, len(tree.way) - 2 * _GLANCE
    near = {cell for cell, depth in enumerate(tree.depth) if not depth or (depth < _STUB and tree.fork[cell] < late)}
    offered = tree.links + shuffled(tree.walls, chance)
    at_the_goal = [pair for cell in tree.way[: -_GLANCE - 1 : -1] for pair in offered if cell in pair]
    return ground.tree_from(
        chain(filter(near.issuperset, tree.links), filter(near.isdisjoint, offered), at_the_goal, tree.links)
    )


def _rehang(tree: Tree, push: Push, chance: Chance, lure: dict[int, float]) -> Tree:
    """Hang false ways on neighbors that are likelier to be tried, or less so. Nobody tries one behind the goal."""
    ground, branch, depth, parent = tree.ground, tree.branch, tree.depth, tree.parent
    behind = {ground.end, *(first for first in lure if parent[first] == ground.end)}
    lure = lure | dict.fromkeys(behind, min(lure.values(), default=0) - 1)
    rank = {first: value if push.share > 0 else -value for first, value in lure.items()}
    offers: dict[Pair, tuple[float, int, Pair]] = {}
    for pair in tree.walls:
        if branch[pair[0]] in rank and branch[pair[1]] in rank:
            cell, other = pair if rank[branch[pair[0]]] < rank[branch[pair[1]]] else pair[::-1]
            if depth[cell] and rank[branch[cell]] < rank[branch[other]]:
                both, offer = (branch[cell], branch[other]), (chance(), cell, pair)
                offers[both] = max(offer, offers.get(both, offer))
    sizes, room, closed, opened, moved = tree.sizes, max(push.cells, 2 * _STUB), [], [], set[int]()
    movable = [both for both in offers if sizes[both[0]] > _STUB or both[0] in behind]
    movable.sort(key=lambda both: -(rank[both[1]] - rank[both[0]]) * sizes[both[0]] * chance())
    for both in movable[: 1 + int(push.share**2 * len(movable))]:
        _, cell, pair = offers[both]
        stub, trail = 0 if both[0] in behind else int(chance() * _STUB) + 1, [cell]
        while depth[cell] > stub + 1 and sizes[parent[cell]] <= room and parent[cell] not in moved:
            trail.append(cell := parent[cell])
        # No cut may come between another and the wall that is opened for it.
        if sizes[cell] <= room and trail[0] not in moved and (cut := in_order(cell, parent[cell])) not in ground.fixed:
            room -= sizes[cell]
            moved.update(trail)
            closed.append(cut)
            opened.append(pair)
    return tree.swapped(closed, opened) if opened else tree


def rehang_by_heading(tree: Tree, push: Push, chance: Chance) -> Tree:
    """A false way lures if its first steps come nearer the goal than the way's do."""
    far, nearest = tree.ground.from_the_goal, dict[int, int]()
    for cell, depth in enumerate(tree.depth):
        if 0 < depth <= _GLANCE:
            nearest[tree.branch[cell]] = min(far[cell], nearest.get(tree.branch[cell], far[cell]))
    lure = {}
    for first, its in nearest.items():
        ours = min(far[cell] for cell in tree.way[tree.fork[first] : tree.fork[first] + _GLANCE + 1])
        lure[first] = (its < ours) + (its < far[tree.parent[first]]) + chance()
    return _rehang(tree, push, chance, lure)


def rehang_by_fork(tree: Tree, push: Push, chance: Chance) -> Tree:
    """One that forks early can run beside the way almost to the goal."""
    return _rehang(tree, push, chance, {cell: -tree.fork[cell] for cell, depth in enumerate(tree.depth) if depth == 1})


def deepen(tree: Tree, push: Push, chance: Chance) -> Tree:
    """Carve some false ways afresh as long corridors, whose ends cannot be seen. Their first steps stay."""
    ground, depth = tree.ground, tree.depth
    roots = [cell for cell in tree.outward if depth[cell] == _STUB]
    root_of = {cell: cell for cell in roots if chance() < push.share}
    for cell in tree.outward:
        if tree.parent[cell] in root_of:
            root_of[cell] = root_of[tree.parent[cell]]
    # One cell more, which touches each root, lets one carving do them all.
    inner = [pair for pair in ground.sides if root_of.get(pair[0], -1) == root_of.get(pair[1], -2)]
    around = neighbors(ground.count + 1, [*inner, *((cell, ground.count) for cell in roots)])
    carved = (in_order(*pair) for pair in ALGORITHMS["backtracker"](around, ground.count, chance))
    return ground.tree_from([*(pair for pair in carved if pair[1] < ground.count), *tree.links])


Change = Callable[[Tree, Push, Chance], Tree]
HARDER: tuple[Change, ...] = reroute, rehang_by_heading, deepen, rehang_by_fork, rehang_by_heading
EASIER: tuple[Change, ...] = rehang_by_heading, reroute, straighten, rehang_by_fork
