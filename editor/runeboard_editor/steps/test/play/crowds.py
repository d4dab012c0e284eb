"""Where the figures on one space stand, so that each can be told and counted."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from runeboard_engine import Board, Space
from runeboard_engine.appearance.yards import Yard, yards_of
from runeboard_engine.play.motions import Pawn, Walker

_LEAST_PX, _SHARE = 17, 0.7
_LEAST_IN_ROWS_PX = 11
_SHARE_IN_A_YARD = 0.9
_ROOM_FOR_ROWS, _GAP_ACROSS, _GAP_DOWN = 1.1, 1.85, 1.7
_COUNTED_AT_A_GLANCE = 4


class Stand(NamedTuple):
    walker: Walker
    space: str
    x: float
    y: float
    size: float
    number: int = 1
    """If more than 1, it wears this: the count of its side's pawns on the space."""

    def covers(self, x: float, y: float) -> bool:
        return abs(x - self.x) <= self.size and -2 * self.size <= y - self.y <= self.size


def side_of(walker: Walker) -> int | str:
    return walker.seat if isinstance(walker, Pawn) else walker


def full_size(space: Space, pixel: float) -> float:
    return round(max(space.radius * _SHARE, _LEAST_PX * pixel), 1)


def _in_rows(space: Space, pawns: Sequence[Walker], across: int, size: float) -> Iterator[Stand]:
    rows = math.ceil(len(pawns) / across)
    for at, pawn in enumerate(pawns):
        row, column = divmod(at, across)
        in_row = min(across, len(pawns) - row * across)
        x = space.x + (column - (in_row - 1) / 2) * size * _GAP_ACROSS
        y = space.y + (row - (rows - 1) / 2) * size * _GAP_DOWN + size / 2
        is_numbered = len(pawns) > _COUNTED_AT_A_GLANCE and pawn == pawns[-1]
        yield Stand(pawn, space.id, x, y, size, len(pawns) if is_numbered else 1)


def _in_the_yard(yard: Yard, pawns: Sequence[Walker], pixel: float) -> Iterator[Stand]:
    """The first pawn is the first to leave, so it takes the last place and the others stay where they are."""
    size = round(max(yard.radius * _SHARE_IN_A_YARD, _LEAST_IN_ROWS_PX * pixel), 1)
    for pawn, (x, y) in zip(reversed(pawns), yard.places, strict=False):
        yield Stand(pawn, yard.start, x, y + size / 4, size)


def _in_a_ring(space: Space, sides: Sequence[Sequence[Walker]], size: float) -> Iterator[Stand]:
    crowd = len(sides)
    size = round(size * (1 - 0.04 * min(crowd, 8)), 1) if crowd > 1 else size
    reach = size * (0.5 + 0.2 * crowd) if crowd > 1 else 0
    for at, pawns in enumerate(sides):
        turn = math.tau * at / crowd
        x, y = space.x - reach * math.cos(turn), space.y - reach * 0.7 * math.sin(turn)
        yield Stand(pawns[0], space.id, x, y, size, len(pawns))


def stands(board: Board, places: Mapping[Walker, str], starts: Sequence[str | None], pixel: float) -> Iterator[Stand]:
    """`starts` are by seat. Pawns wait in their start's yard, if it holds them all.

    Elsewhere one side's pawns stand in rows if their space has the room. Otherwise each side has one, with its number.
    """
    for id, yard in yards_of(board).items():
        waiting = [each for each in places if isinstance(each, Pawn) and places[each] == starts[each.seat - 1] == id]
        if len(waiting) <= len(yard.places):
            yield from _in_the_yard(yard, waiting, pixel)
            places = {walker: space for walker, space in places.items() if walker not in waiting}
    crowds: dict[str, dict[int | str, list[Walker]]] = defaultdict(lambda: defaultdict(list))
    for walker, id in places.items():
        crowds[id][side_of(walker)].append(walker)
    for id, crowd in crowds.items():
        space, sides = board.space(id), list(crowd.values())
        size, across = full_size(space, pixel), math.ceil(math.sqrt(len(sides[0])))
        small = round(min(size, space.radius * _ROOM_FOR_ROWS / across), 1)
        if len(sides) == 1 and across > 1 and small >= _LEAST_IN_ROWS_PX * pixel:
            yield from _in_rows(space, sides[0], across, small)
        else:
            yield from _in_a_ring(space, sides, size)
