"""Shortest ways, on plain lists."""

from collections.abc import Callable, Collection, Iterable

from runeboard_engine.mazes.algorithms import Around, Pair

NEVER = 2**40


def distances(ahead: Around, first: int, barred: Iterable[int] = ()) -> list[int]:
    """The steps to each cell. Barred ones can be entered, but not left."""
    steps, found, stops = [NEVER] * len(ahead), [first], set(barred) - {first}
    steps[first] = 0
    for cell in found:
        if cell not in stops:
            for other in ahead[cell]:
                if steps[other] == NEVER:
                    steps[other] = steps[cell] + 1
                    found.append(other)
    return steps


def shortest_steps(ahead: Callable[[int], Iterable[int]], first: int, lasts: Collection[int]) -> list[list[Pair]]:
    """For the first step, the second and so on, those that lie on any shortest way. There must be one."""
    seen, levels = {first}, [{first: list[int]()}]
    while levels[-1] and levels[-1].keys().isdisjoint(lasts):
        level: dict[int, list[int]] = {}
        for state in levels[-1]:
            for other in ahead(state):
                if other not in seen:
                    level.setdefault(other, []).append(state)
        seen.update(level)
        levels.append(level)
    steps, here = [], sorted(levels[-1].keys() & lasts)
    for level in levels[:0:-1]:
        steps.append([(before, state) for state in here for before in level[state]])
        here = sorted({before for before, _ in steps[-1]})
    return steps[::-1]
