"""Where the figures on one space stand, so that each can be told and counted."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from runeboard_engine import Board, Space
from runeboard_engine.play.motions import Pawn, Walker

_LEAST_PX, _SHARE = 17, 0.7
_LEAST_IN_ROWS_PX = 11
_ROOM_FOR_ROWS, _GAP_ACROSS, _GAP_DOWN = 1.1, 1.85, 1.7
_COUNTED_AT_A_GLANCE = 4


class Stand(NamedTuple):
    walker: Walker
    space: str
    x: float
    y: float
    size: float
    count: int = 1
    """If more than 1, it wears that number: of its side's pawns on the space."""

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


def _in_a_ring(space: Space, sides: Sequence[Sequence[Walker]], size: float) -> Iterator[Stand]:
    crowd = len(sides)
    size = round(size * (1 - 0.04 * min(crowd, 8)), 1) if crowd > 1 else size
    reach = size * (0.5 + 0.2 * crowd) if crowd > 1 else 0
    for at, pawns in enumerate(sides):
        turn = math.tau * at / crowd
        x, y = space.x - reach * math.cos(turn), space.y - reach * 0.7 * math.sin(turn)
        yield Stand(pawns[0], space.id, x, y, size, len(pawns))


def stands(board: Board, places: Mapping[Walker, str], pixel: float) -> Iterator[Stand]:
    """One side's pawns stand in rows if their space has the room. Otherwise each side has one, with its number."""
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
