"""Corridors for a race. Players see the whole board, so it needs a long way with real alternatives."""

from typing import NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import distances
from runeboard_engine.board.parts import Link
from runeboard_engine.board.sides import touching
from runeboard_engine.common.errors import OutOfReachError
from runeboard_engine.language import tr
from runeboard_engine.mazes.algorithms import ALGORITHMS, Chance, Pair, in_order, neighbors, shuffled

_WAY_SHARE = 0.5
"""Of the cells, that the way from the start to the goal should take."""
LEAST_WAY = 8
"""In steps. A shorter race could be won on its first turn."""
_CELLS_TRIED, _MOST_TREES = 40_000, 24
_MOST_WEIGHED = 24
_CELLS_A_LOOP = 20
_LEAST_FORK = 5
"""Steps of the way that an alternative goes around."""


class Course(NamedTuple):
    """Cells are places among the board's spaces."""

    around: list[list[int]]
    start: int
    goal: int

    def steps_from(self, *cells: int) -> list[int]:
        return distances(self.around, cells)

    def way(self) -> list[int]:
        """A shortest one, the start first."""
        left, way = self.steps_from(self.goal), [self.start]
        while left[way[-1]]:
            way.append(min(self.around[way[-1]], key=left.__getitem__))
        return way


def _course(board: Board, pairs: list[Pair]) -> Course:
    kinds = [space.kind for space in board.spaces]
    return Course(neighbors(len(kinds), pairs), kinds.index("start"), kinds.index("end"))


def course_of(board: Board) -> Course:
    place = {space.id: at for at, space in enumerate(board.spaces)}
    return _course(board, [(place[link.source], place[link.target]) for link in board.links])


def usual_loops(cells: int) -> int:
    return min(round(cells / _CELLS_A_LOOP), _MOST_WEIGHED)


def with_course(bare: Board, loops: int, chance: Chance) -> Board:
    """A tree over laid cells, and so many more links as there are walls for."""
    sides = sorted(in_order(*pair) for pair in touching(bare.spaces).tolist())
    count, whole = len(bare.spaces), _course(bare, sides)
    # No corridor should lead on past the goal, where nobody would ever walk.
    last = max(whole.around[whole.goal], key=lambda cell: (cell != whole.start, len(whole.around[cell])))
    inner = [pair for pair in sides if whole.goal not in pair or last in pair]
    if min(_course(bare, inner).steps_from(whole.start)) >= 0:
        sides, spare = inner, sorted(set(sides) - set(inner))
    else:
        spare = []
    carve, around = ALGORITHMS["backtracker"], neighbors(count, sides)
    trees = [
        carve(around, int(chance() * count), chance) for _ in range(min(max(_CELLS_TRIED // count, 1), _MOST_TREES))
    ]
    tree = min(trees, key=lambda each: abs(len(_course(bare, each).way()) - max(_WAY_SHARE * count, 2 * LEAST_WAY)))
    pairs = {in_order(*pair) for pair in tree}
    walls = shuffled((pair for pair in sides if pair not in pairs), chance)
    for _ in range(min(loops, len(walls), _MOST_WEIGHED, _CELLS_TRIED // count)):
        walls.remove(best := _best_fork(_course(bare, sorted(pairs)), walls))
        pairs.add(best)
    pairs.update([*walls, *spare][: loops - (len(pairs) - len(tree))])
    if (made := len(pairs) - len(tree)) < loops:
        raise OutOfReachError(
            tr("These cells have room for {most:,} loops. Ask for fewer, or for more cells.", most=made)
        )
    ids = [space.id for space in bare.spaces]
    return bare.replace(links=[Link(source=ids[one], target=ids[other]) for one, other in sorted(pairs)])


def _best_fork(course: Course, walls: list[Pair]) -> Pair:
    """The wall whose gap gives another way of about the same length, through cells that no way has used."""
    gone, left = course.steps_from(course.start), course.steps_from(course.goal)
    length = gone[course.goal]
    detours = [before + after - length for before, after in zip(gone, left, strict=True)]
    forks = course.steps_from(course.start, *(at for at, near in enumerate(course.around) if len(near) > 2))

    def cost(wall: Pair) -> float:
        one, other = sorted(wall, key=lambda cell: gone[cell] - left[cell])
        more = gone[one] + 1 + left[other] - length
        bypassed = (gone[other] - left[other] - gone[one] + left[one]) / 2
        fresh = min(detours[one] + detours[other], 16)
        is_small = bypassed + (detours[one] + detours[other]) / 2 < _LEAST_FORK or not bypassed
        return 30 * is_small + abs(more) * (1.5 if more < 0 else 0.5) - fresh / 2 - min(forks[one], forks[other], 2)

    return min(walls, key=cost)
