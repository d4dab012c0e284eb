"""The cells, sides and corners near a point. Each look-up takes time by what is near, and not by the whole maze."""

import math
from collections.abc import Sequence

import numpy as np

from runeboard_engine.board import geometry
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Space
from runeboard_engine.board.sides import OUTSIDE, sides
from runeboard_engine.common.caching import by_identity

Step = tuple[int, int]
"""From one cell to another, as places among the spaces; or from one corner to another."""
_REACH_RADII = 2.6
"""From any point of a cell, the middle of each side that it touches is no further."""
_SAME_RADII = 0.15
_SHARES = np.linspace(0, 1, 7)
_STRAIGHT = math.cos(math.radians(40))


class Net:
    """Numbered points, joined across sides or along them."""

    def __init__(self, plan: "Plan") -> None:
        self.plan = plan
        self._around: dict[int, dict[int, int]] = {}

    def place(self, node: int) -> Point:
        raise NotImplementedError

    def nearest(self, point: Point) -> int | None:
        raise NotImplementedError

    def _find_around(self, node: int) -> dict[int, int]:
        raise NotImplementedError

    def around(self, node: int) -> dict[int, int]:
        """Its neighbors, each with the side that leads there."""
        if node not in self._around:
            self._around[node] = self._find_around(node)
        return self._around[node]


class _Cells(Net):
    def place(self, node: int) -> Point:
        return self.plan.spaces[node].x, self.plan.spaces[node].y

    def nearest(self, point: Point) -> int | None:
        cells = {*self.plan.sides.cells[self.plan.near(point)].ravel().tolist()} - {OUTSIDE}
        return min(sorted(cells), key=lambda cell: math.dist(self.place(cell), point), default=None)

    def _find_around(self, node: int) -> dict[int, int]:
        near = self.plan.near(self.place(node))
        pairs = zip(near.tolist(), self.plan.sides.cells[near].tolist(), strict=True)
        return {sum(pair) - node: side for side, pair in pairs if node in pair and OUTSIDE not in pair}


class _Corners(Net):
    """Each end of each side has a number, and a corner goes by the lowest of those that meet in it."""

    def place(self, node: int) -> Point:
        x, y = self.plan.sides.ends[divmod(node, 2)].tolist()
        return x, y

    def _ends_near(self, point: Point) -> tuple[Ints, Floats]:
        near = self.plan.near(point)
        return (near[:, None] * 2 + (0, 1)).ravel(), np.linalg.norm(self.plan.sides.ends[near] - point, axis=2).ravel()

    def _meeting(self, end: int) -> list[int]:
        ends, apart = self._ends_near(self.place(end))
        return sorted(ends[apart <= _SAME_RADII * self.plan.radius_at(end // 2)].tolist())

    def nearest(self, point: Point) -> int | None:
        ends, apart = self._ends_near(point)
        return self._meeting(int(ends[apart.argmin()]))[0] if len(ends) else None

    def _find_around(self, node: int) -> dict[int, int]:
        return {self._meeting(end ^ 1)[0]: end // 2 for end in self._meeting(node)}


class Plan:
    def __init__(self, spaces: Sequence[Space]) -> None:
        self.spaces, self.sides = spaces, sides(spaces)
        self.places = {space.id: at for at, space in enumerate(spaces)}
        self.middles = self.sides.middles
        self._reach = _REACH_RADII * float(geometry.radii(spaces)[self.sides.cells[:, 0]].max(initial=0))
        self._order = self.middles[:, 0].argsort(kind="stable")
        self._across, self._down = np.ascontiguousarray(self.middles[self._order].T)
        self.cells: Net = _Cells(self)
        self.corners: Net = _Corners(self)

    def __bool__(self) -> bool:
        """Whether there are any cells."""
        return bool(self._reach)

    def near(self, point: Point, times: float = 1) -> Ints:
        """The sides of the cell there, and some more."""
        (x, y), reach = point, self._reach * times
        low, high = self._across.searchsorted((x - reach, x + reach))
        return np.asarray(self._order[low:high][abs(self._down[low:high] - y) <= reach])

    def radius_at(self, side: int) -> float:
        return self.spaces[int(self.sides.cells[side, 0])].radius

    def between(self, side: int) -> Step | None:
        """Its two cells, unless it is of the outer wall."""
        one, other = self.sides.cells[side].tolist()
        return None if other == OUTSIDE else (one, other)

    def lines(self, chosen: Ints | Sequence[int]) -> Floats:
        """Sides in the shape (side, point, xy)."""
        some = self.sides.only(np.asarray(chosen, dtype=np.int64))
        return some.along(_SHARES) if some.turns.any() else some.ends

    def nearest_side(self, point: Point, among: Ints | None = None) -> tuple[int, float] | None:
        """With how far it is."""
        among = self.near(point) if among is None else among
        if not len(among):
            return None
        lines = self.lines(among) - point
        firsts, chords = lines[:, :-1], np.diff(lines, axis=1)
        shares = np.clip(-(firsts * chords).sum(axis=2) / (chords**2).sum(axis=2), 0, 1)
        apart = np.linalg.norm(firsts + chords * shares[..., None], axis=2).min(axis=1)
        return int(among[apart.argmin()]), float(apart.min())

    def beyond(self, one: int, middle: int) -> int | None:
        """The cell that lies straight on from one, past its neighbor. Among triangles there is none."""

        def straightness(other: int) -> float:
            first, second, third = (complex(*self.cells.place(cell)) for cell in (one, middle, other))
            turn = (third - second) / (second - first)
            return turn.real / abs(turn)

        best = max(self.cells.around(middle), key=straightness)
        return best if straightness(best) > _STRAIGHT else None

    def spanned(self, one: int, other: int) -> int | None:
        """The cell between two that do not touch."""
        if self.spaces[one].shape == "circle" or other in (around := self.cells.around(one)):
            return None
        first, last = self.cells.place(one), self.cells.place(other)
        both = [cell for cell in around if other in self.cells.around(cell)]
        detours = {cell: math.dist(first, at := self.cells.place(cell)) + math.dist(at, last) for cell in both}
        return min(detours, key=detours.__getitem__, default=None)

    def image(self, cell: int, motion: Floats) -> int | None:
        """The cell that lies where a motion takes one."""
        x, y = (self.cells.place(cell) @ motion[:2] + motion[2]).tolist()
        twin = self.cells.nearest((x, y))
        is_there = twin is not None and math.dist(self.cells.place(twin), (x, y)) < self.spaces[cell].radius / 2
        return twin if is_there else None


@by_identity(3)
def plan_of(spaces: Sequence[Space]) -> Plan:
    return Plan(spaces)
