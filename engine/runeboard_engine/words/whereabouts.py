"""How to find each space of a board without a ruler: from a landmark, by row and column, or by the board's corners."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import NONE
from runeboard_engine.board.model import COLORS, Point
from runeboard_engine.board.parts import Space
from runeboard_engine.board.rule_options import has_doors

_LINKS_A_CELL = 1.2
"""A board with more is a field of cells, and has no paths to count along."""
_IN_ROWS = "square", "hexagon"
_RANKS = {color: rank for rank, color in enumerate(COLORS, start=1)}
_NOTHING_PASSED = (0,) * (1 + len(COLORS))


class Along(NamedTuple):
    way: Literal["after", "before"]
    landmark: int
    steps: int
    alike: int
    """How many of those steps end on the space's own color."""


class Cell(NamedTuple):
    row: int
    column: int


Where = Along | Cell | str
"""The last is one of the board's nine regions."""


def region(board: Board, x: float, y: float) -> str:
    row, column = (min(2, max(0, int(3 * share))) for share in (y / board.height, x / board.width))
    return f"{('top', 'middle', 'bottom')[row]}-{('left', 'center', 'right')[column]}"


def order_of(points: Sequence[Point]) -> tuple[Literal["across", "down"], list[int]]:
    """The way in which some points are told apart most easily, and each one's number that way, from 1."""
    gaps = [
        min(b - a for a, b in pairwise(each)) + (each[-1] - each[0]) / 1000
        for each in map(sorted, zip(*points, strict=True))
    ]
    axis, numbers = int(gaps[1] > gaps[0]), [0] * len(points)
    for number, at in enumerate(sorted(range(len(points)), key=lambda at: (points[at][axis], points[at])), start=1):
        numbers[at] = number
    return "down" if axis else "across", numbers


def whereabouts(board: Board, spaces: Sequence[Space], landmarks: Collection[int]) -> Sequence[Where]:
    """For each of the board's spaces, in the order given. Time is about linear."""
    # Nobody counts steps along the corridors of a maze.
    is_a_maze = (has_doors(board.rules) or board.style.walls not in (None, "none")) and all(
        space.shape in _IN_ROWS for space in spaces
    )
    if (is_a_maze or len(board.links) > _LINKS_A_CELL * len(spaces)) and (cells := _cells(spaces)):
        return cells
    order, parents = _tree(board, spaces, landmarks)
    after = _counted(spaces, landmarks, ((parents[space], space) for space in order))
    before = _counted(spaces, landmarks, ((space, parents[space]) for space in reversed(order)))
    found: list[Where] = []
    for space, on, back in zip(spaces, after, before, strict=True):
        is_before = back is not None and (on is None or back[1][0] < on[1][0])
        if nearest := back if is_before else on:
            landmark, passed = nearest
            alike = passed[_RANKS[space.color] if space.color else 0]
            found.append(Along("before" if is_before else "after", landmark, passed[0], alike))
        else:
            found.append(region(board, space.x, space.y))
    return found


def _cells(spaces: Sequence[Space]) -> list[Cell]:
    """None, unless the spaces lie in rows."""
    rows: list[list[int]] = []
    for at in sorted(range(len(spaces)), key=lambda at: spaces[at].y):
        if not rows or spaces[at].y - spaces[rows[-1][0]].y > spaces[at].radius / 2:
            rows.append([])
        rows[-1].append(at)
    gaps = sorted(b - a for row in rows for a, b in pairwise(sorted(spaces[at].x for at in row)))
    if 2 * len(rows) > len(spaces) or not (pitch := gaps[len(gaps) // 4]):
        return []
    left, cells = min(space.x for space in spaces), [Cell(0, 0)] * len(spaces)
    for number, row in enumerate(rows, start=1):
        for at in row:
            # Every other row of hexagons is half a cell further right.
            cells[at] = Cell(number, int((spaces[at].x - left) / pitch + 0.25) + 1)
    return cells


def _tree(board: Board, spaces: Sequence[Space], landmarks: Collection[int]) -> tuple[list[int], list[int]]:
    """The spaces as a walk from the starts meets them, and the space before each. An island begins at a landmark."""
    index = {space.id: at for at, space in enumerate(spaces)}
    ahead: list[list[int]] = [[] for _ in spaces]
    for link in board.links:
        source, target = index[link.source], index[link.target]
        ahead[source].append(target)
        if not link.one_way:
            ahead[target].append(source)
    order, parents, is_met = [], [NONE] * len(spaces), [False] * len(spaces)
    starts = [at for at, space in enumerate(spaces) if space.kind == "start"]
    for roots in (starts, *([each] for each in sorted(landmarks))):
        queue = [root for root in roots if not is_met[root]]
        for root in queue:
            is_met[root] = True
        for space in queue:
            for other in sorted(ahead[space]):
                if not is_met[other]:
                    is_met[other], parents[other] = True, space
                    queue.append(other)
        order += queue
    return order, parents


def _counted(
    spaces: Sequence[Space], landmarks: Collection[int], steps: Iterable[tuple[int, int]]
) -> list[tuple[int, tuple[int, ...]] | None]:
    """For each space, the nearest landmark behind it, and the spaces since: all of them, then those of each color."""
    found: list[tuple[int, tuple[int, ...]] | None] = [None] * len(spaces)
    for source, target in steps:
        if NONE in (source, target) or not (
            came := (source, _NOTHING_PASSED) if source in landmarks else found[source]
        ):
            continue
        passed, known = list(came[1]), found[target]
        passed[0] += 1
        if color := spaces[target].color:
            passed[_RANKS[color]] += 1
        if known is None or passed[0] < known[1][0]:
            found[target] = came[0], tuple(passed)
    return found
