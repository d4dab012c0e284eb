"""Follow a hand from cell to cell, or from corner to corner. A quick one skips nothing."""

import math
from collections.abc import Iterable

from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.board.paths import links_by_pair
from runeboard_engine.edits.walling.plan import Net, Step, plan_of

_SAMPLE, _MOST_SAMPLES = 0.25, 20_000
_DOUBT = 0.25
"""How much nearer the next point must be before the trail goes there. Like those below, it is in steps."""
_BEHIND, _LOST = 1.15, 1.8
_OUTSIDE = 0.8
_DETOUR = 3


class Trail:
    """A hand that leaves the cells lifts the pen, and puts it down where it comes back."""

    def __init__(self, net: Net, first: int, point: Point) -> None:
        self.net, self.head, self._point = net, first, point
        self.steps: list[Step] = []
        self.nodes = {first: None}
        """All that it has been at, in order."""

    def follow(self, point: Point) -> None:
        (x, y), (to_x, to_y), self._point = self._point, point, point
        count = min(math.ceil(math.dist((x, y), point) / (self._stride() * _SAMPLE)), _MOST_SAMPLES)
        for at in range(1, count + 1):
            self._approach((x + (to_x - x) * at / count, y + (to_y - y) * at / count))

    def _apart(self, node: int, point: Point) -> float:
        return math.dist(self.net.place(node), point)

    def _stride(self) -> float:
        here = self.net.place(self.head)
        lone = 2 * self.net.plan.radius_at(0)
        return max((self._apart(node, here) for node in self.net.around(self.head)), default=lone)

    def _options(self) -> Iterable[int]:
        return self.net.around(self.head)

    def _next(self, point: Point) -> int | None:
        here, far = self.net.place(self.head), self._apart(self.head, point)
        doubt = _DOUBT if far < _BEHIND * self._stride() else 1e-6
        better = [node for node in self._options() if far - self._apart(node, point) > doubt * self._apart(node, here)]
        return min(better, key=lambda node: self._apart(node, point), default=None)

    def _approach(self, point: Point) -> None:
        stride = self._stride()
        if (far := self._apart(self.head, point)) > _OUTSIDE * stride:
            nearest = self.net.nearest(point)
            if nearest is None or self._apart(nearest, point) > _OUTSIDE * stride:
                return
            if far > _LOST * stride:
                self._come_back(nearest)
        while (node := self._next(point)) is not None:
            self._go(node)
        if self._apart(self.head, point) > _BEHIND * stride and (nearest := self.net.nearest(point)) is not None:
            self._sidestep(nearest)

    def _sidestep(self, goal: int) -> None:
        """Between rings, the way on may begin with a step that leads no nearer."""
        ways = [[self.head]]
        for _ in range(_DETOUR):
            ways = [[*way, node] for way in ways for node in self.net.around(way[-1]) if node not in way]
            if found := next((way for way in ways if way[-1] == goal), None):
                for node in found[1:]:
                    self._go(node)
                return

    def _come_back(self, node: int) -> None:
        self.head, self.nodes[node] = node, None

    def _go(self, node: int) -> None:
        self.steps.append((self.head, node))
        self.head, self.nodes[node] = node, None


class Way(Trail):
    """In one piece, and through no cell twice. Going back rubs it out, and where it crosses itself it passes under."""

    def __init__(self, board: Board, first: int, point: Point) -> None:
        super().__init__(plan_of(board.spaces).cells, first, point)
        self._board = board

    def _is_barred(self, one: int, other: int) -> bool:
        """A locked cell keeps its walls."""
        first, second = self._board.spaces[one], self._board.spaces[other]
        return (first.locked or second.locked) and (first.id, second.id) not in links_by_pair(self._board.links)

    def _passes_under(self, middle: int, far: int) -> bool:
        plan, own = self.net.plan, [step for step in self.steps if middle in step]
        is_plain = all(other in self.net.around(one) for one, other in own)
        is_free = all(plan.spanned(*step) != middle for step in self.steps)
        is_locked = any(self._board.spaces[cell].locked for cell in (self.head, middle, far))
        return len(own) == 2 and is_plain and is_free and not is_locked

    def _options(self) -> Iterable[int]:
        back = self.steps[-1][0] if self.steps else None
        yield from () if back is None else (back,)
        for cell in self.net.around(self.head):
            if cell not in self.nodes:
                yield from () if self._is_barred(self.head, cell) else (cell,)
            elif cell != back and (far := self.net.plan.beyond(self.head, cell)) is not None:
                yield from (far,) if far not in self.nodes and self._passes_under(cell, far) else ()

    def _come_back(self, node: int) -> None:
        """It runs after the hand."""

    def _sidestep(self, goal: int) -> None:
        """It goes round nothing that is in its way."""

    def _go(self, node: int) -> None:
        if node in self.nodes:
            del self.nodes[self.head]
            self.head, _ = self.steps.pop()
        else:
            super()._go(node)
