"""Ways to carve a tree through cells of any shape.

They draw only on `Random.random`, the one method whose results Python promises to keep.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Literal, TypeVar

Pair = tuple[int, int]
Around = Sequence[Sequence[int]]
"""For each cell, its neighbors."""
Chance = Callable[[], float]
AlgorithmName = Literal["backtracker", "wilson", "kruskal", "prim", "hunt-and-kill", "growing-tree"]
USUAL_ALGORITHM: AlgorithmName = "growing-tree"
_Item = TypeVar("_Item")


def in_order(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)


def neighbors(count: int, pairs: Iterable[Sequence[int]]) -> list[list[int]]:
    around: list[list[int]] = [[] for _ in range(count)]
    for one, other in pairs:
        around[one].append(other)
        around[other].append(one)
    return around


def shuffled(items: Iterable[_Item], chance: Chance) -> list[_Item]:
    return sorted(items, key=lambda _: chance())


def pick(items: Sequence[_Item], chance: Chance) -> _Item:
    return items[int(chance() * len(items))]


def reached(around: Around, first: int) -> list[int]:
    """The cells that are joined to one, nearest first."""
    found, seen = [first], {first}
    for cell in found:
        for other in around[cell]:
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found


class Parts:
    """Which cells are joined so far."""

    def __init__(self, count: int, pairs: Iterable[Pair] = ()) -> None:
        self._above = list(range(count))
        for pair in pairs:
            self.join(*pair)

    def of(self, cell: int) -> int:
        """The cell that stands for its part."""
        above = self._above
        while above[cell] != cell:
            above[cell] = above[above[cell]]
            cell = above[cell]
        return cell

    def join(self, one: int, other: int) -> bool:
        """Whether they were apart. The first one's part goes on."""
        one, other = self.of(one), self.of(other)
        self._above[other] = one
        return one != other


def _backtracker(around: Around, first: int, chance: Chance) -> list[Pair]:
    is_new, trail, links = [True] * len(around), [first], []
    is_new[first] = False
    while trail:
        cell = trail[-1]
        if ahead := [other for other in around[cell] if is_new[other]]:
            other = ahead[int(chance() * len(ahead))]
            is_new[other] = False
            links.append((cell, other))
            trail.append(other)
        else:
            trail.pop()
    return links


def _wilson(around: Around, first: int, chance: Chance) -> list[Pair]:
    """A random walk remembers only how it last left each cell, which erases its loops."""
    cells, links = reached(around, first), []
    is_new, left_to = [True] * len(around), [0] * len(around)
    # Every root gives each tree the same chance, and walks find one in the middle soonest.
    is_new[cells[len(cells) // 2]] = False
    for origin in cells:
        cell = origin
        while is_new[cell]:
            near = around[cell]
            left_to[cell] = cell = near[int(chance() * len(near))]
        cell = origin
        while is_new[cell]:
            is_new[cell] = False
            links.append((cell, cell := left_to[cell]))
    return links


def _kruskal(around: Around, first: int, chance: Chance) -> list[Pair]:
    parts = Parts(len(around))
    pairs = [(cell, other) for cell in reached(around, first) for other in around[cell] if cell < other]
    return [pair for pair in shuffled(pairs, chance) if parts.join(*pair)]


def _from_any_cell(keeping_on: float, around: Around, first: int, chance: Chance) -> list[Pair]:
    """A corridor runs on with that chance. When it stops, another begins at any cell that is carved."""
    is_new, growing, links = [True] * len(around), [first], []
    is_new[first], at = False, 0
    while True:
        cell = growing[at]
        if ahead := [other for other in around[cell] if is_new[other]]:
            other = pick(ahead, chance)
            is_new[other] = False
            links.append((cell, other))
            growing.append(other)
        else:
            growing[at] = growing[-1]
            growing.pop()
        if not growing:
            return links
        at = len(growing) - 1 if ahead and chance() < keeping_on else int(chance() * len(growing))


ALGORITHMS: dict[AlgorithmName, Callable[[Around, int, Chance], list[Pair]]] = {
    "backtracker": _backtracker,
    "wilson": _wilson,
    "kruskal": _kruskal,
    "prim": partial(_from_any_cell, 0),
    "hunt-and-kill": partial(_from_any_cell, 1),
    "growing-tree": partial(_from_any_cell, 0.8),
}
"""Each gives the links of a tree over all the cells that can be reached from one."""
