"""How hard a maze is: the steps that a modelled solver can expect to take. See docs/puzzles.md.

At each fork of the solution the solver tries the branches in turn, likelier those that head for the goal. He sees a
short dead end for what it is, and walks a longer false way to its ends and back. The expectation is worked out, so
there is no chance in it.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE, Adjacency
from runeboard_engine.games.core.searching import Point, Positions, TooManyPositionsError

EASIEST, HARDEST = 1, 10
SIGHT = 3
"""A dead end of so many cells is seen, and never entered."""
_PULL = 4.0
"""How strongly the goal draws. A branch that heads straight for it weighs e**_PULL times one that runs across."""
_REMEMBERED = 0.5
"""What a false way costs after the first key, when the solver has seen some of the maze."""
_CARE_FOR_COLORS = 1.3
"""What a step costs if it has to be checked against an order of colors."""
_EASIEST_EFFORT = 11.0
_POINTS_A_DOUBLING = 1.08


def rating(effort: float) -> float:
    """On the scale of difficulty, but neither rounded nor held to its ends."""
    return EASIEST + _POINTS_A_DOUBLING * math.log2(max(effort, 1) / _EASIEST_EFFORT)


def effort_for(rating: float) -> float:
    return _EASIEST_EFFORT * math.exp2((rating - EASIEST) / _POINTS_A_DOUBLING)


def difficulty(effort: float) -> float:
    """As people are told it."""
    return round(float(min(max(rating(effort), EASIEST), HARDEST)), 1)


def effort_along(positions: Positions, way: Sequence[int]) -> float:
    """Of a shortest way. Each stretch up to a change of the tokens is a maze of its own, with that for its goal."""
    changes = [at for at in range(1, len(way)) if way[at] // positions.span != way[at - 1] // positions.span]
    effort, searched = len(way) - 1.0, 0
    for first, last in pairwise([0, *changes]):
        if last - first > SIGHT and searched < limits.PUZZLE_POSITIONS:
            try:
                stretch = _Stretch(positions, way[first : last + 1])
            except TooManyPositionsError:
                break
            effort += stretch.wasted_steps() * (_REMEMBERED if first else 1)
            searched += len(stretch.parents)
    return effort * (_CARE_FOR_COLORS if positions.span > positions.size else 1)


class _Stretch:
    def __init__(self, positions: Positions, way: Sequence[int]) -> None:
        self._positions, self._way, self._goal = positions, way, positions.point(way[-1])
        self._crossings: list[tuple[int, int]] = []
        self.parents: dict[int, int] = {}
        for _ in positions.levels(way[:1], self.parents, self._crossings, holding=way[0] // positions.span):
            pass
        self.parents.update(zip(way[1:], way, strict=False))

    def wasted_steps(self) -> float:
        way, parents = self._way, self.parents
        index, heights = {position: at for at, position in enumerate(way)}, dict.fromkeys(parents, 0)
        branches: dict[int, int] = {}
        for position, parent in parents.items():
            if position not in index:
                branches[position] = branches.get(parent, position)
        for position in reversed(branches):
            if heights[parent := parents[position]] <= heights[position]:
                heights[parent] = heights[position] + 1
        sizes = Counter(branch for position, branch in branches.items() if heights[position] >= SIGHT)

        def fork(position: int) -> int:
            return index[parents[branches[position]] if position in branches else position]

        # A branch with ways out to further on is left by one of them, long before all of it is walked.
        ways_out = Counter(branches[one] for one, to in self._crossings if one in branches and fork(to) > fork(one))
        return math.fsum(
            2 * size / (1 + ways_out[branch]) * self._chance(way[at], branch, way[at + 1])
            for branch, size in sizes.items()
            if (at := fork(branch)) + SIGHT < len(way) - 1
        )

    def _chance(self, fork: int, false: int, right: int) -> float:
        """That the one branch is tried before the other."""
        return 1 / (1 + math.exp(_PULL * (self._heading(fork, right) - self._heading(fork, false))))

    def _heading(self, fork: int, branch: int) -> float:
        """From -1 for straight away from the goal to 1: the mean of its first step and of the best in sight."""
        positions, seen = self._positions, [branch]
        here, stride = positions.point(fork), math.dist(positions.point(fork), positions.point(branch))
        for _ in range(SIGHT - 1):
            further = (
                other
                for each in seen
                if each >= 0
                for other in positions.after(each)
                if self.parents.get(other) == each
            )
            seen = list(further) or seen

        def progress(position: int, steps: int) -> float:
            nearer = math.dist(here, self._goal) - math.dist(positions.point(position), self._goal)
            return min(max(nearer / (steps * stride), -1), 1) if stride else 0

        return (progress(branch, 1) + max(progress(each, SIGHT) for each in seen)) / 2


def effort_of(
    ahead: Adjacency,
    points: Sequence[Point],
    start: int,
    end: int,
    *,
    exits: Mapping[int, Sequence[int]] | None = None,
    keys: Mapping[int, int] | None = None,
    doors: Mapping[int, int] | None = None,
    colors: Sequence[int] = (),
    order: Sequence[int] = (),
) -> float | None:
    """For a generator, which has no board yet. None if there is no solution. A test holds it to the rules.

    Cells are numbered, and `ahead` lists those that a step leads to from each. By cell, `exits` has the other mouths of
    its passages, and `keys` and `doors` the number of a key, which is kept. Colors are numbers too, or NONE.
    """
    exits, keys, doors, size, places = exits or {}, keys or {}, doors or {}, len(ahead), max(len(order), 1)
    special = {end, *exits, *keys, *doors, *(cell for cell, color in enumerate(colors) if order and color != NONE)}
    near_special = [not special.isdisjoint(others) for others in ahead]

    def after(position: int) -> Sequence[int]:
        layer, cell = divmod(position, size)
        if not near_special[cell]:
            return [position - cell + other for other in ahead[cell]] if layer else ahead[cell]
        (held, place), found = divmod(layer, places), []
        for other in ahead[cell]:
            is_colored = bool(order) and colors[other] != NONE
            if (is_colored and colors[other] != order[place]) or (other in doors and not held >> doors[other] & 1):
                continue
            for landing in (other, *(() if other == end else exits.get(other, ()))):
                if landing not in doors or held >> doors[landing] & 1:
                    holds = held | 1 << keys[landing] if landing in keys else held
                    onward = (holds * places + (place + is_colored) % places) * size + landing
                    found.append(~end if landing == end else onward)
        return found

    positions = Positions(ahead, points, after, places)
    way = positions.shortest_way([start])
    return None if way is None else effort_along(positions, way.positions)
