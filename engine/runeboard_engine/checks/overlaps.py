"""Whether spaces with corners overlap. Arithmetic clears those of a tidy grid, and only the rest need outlines."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely

from runeboard_engine.board import geometry
from runeboard_engine.board.geometry import OUTLINES, Floats, Ints, cells_in_ring
from runeboard_engine.board.parts import Space
from runeboard_engine.board.sides import Flags


def inner_radii(spaces: Sequence[Space]) -> Floats:
    """Of a disc that fits into each. A sector may be narrower than its ring is wide."""
    return geometry.radii(spaces) * np.where(geometry.shapes(spaces) == "sector", OUTLINES["sector"].max(), 1)


class Cells:
    def __init__(self, spaces: Sequence[Space], tolerance: float) -> None:
        self._spaces, self._tolerance = spaces, tolerance
        self._middles, self._radii = geometry.centers(spaces), geometry.radii(spaces)
        self._angles = np.radians(geometry.angles(spaces))
        self._rings = np.full(len(spaces), -1)
        self._to_corner, self._first_corner, self._between = np.ones((3, len(spaces)))
        for (shape, ring), chosen in geometry.forms(spaces).items():
            unit = geometry.corners(spaces[chosen[0]].replace(angle=0, radius=1))
            self._to_corner[chosen] = np.hypot(*unit.T).max()
            self._first_corner[chosen] = np.arctan2(unit[0, 1], unit[0, 0])
            self._between[chosen] = np.pi * 2 / (cells_in_ring(ring) if shape == "sector" else len(unit))
            self._rings[chosen] = ring if shape == "sector" else -1
        to_hub = np.column_stack([-np.sin(self._angles), np.cos(self._angles)])
        self._hubs = self._middles + to_hub * (2 * self._rings * self._radii)[:, None]

    def overlap(self, ones: Ints, others: Ints) -> Flags:
        """By more than the tolerance."""
        way = self._middles[others] - self._middles[ones]
        heading = np.arctan2(way[:, 1], way[:, 0])
        depth = self._reach(ones, heading) + self._reach(others, heading + np.pi) - np.hypot(*way.T)
        unsure: Flags = (depth > self._tolerance) & ~self._share_a_wheel(ones, others)
        if unsure.any():
            unsure[unsure] = shapely.intersects(self._cores[ones[unsure]], self._cores[others[unsure]])
        return unsure

    def _reach(self, cells: Ints, heading: Floats) -> Floats:
        """How far each extends in a direction, or for a sector, in any."""
        between = self._between[cells]
        off = (heading - self._angles[cells] - self._first_corner[cells] + between / 2) % between - between / 2
        reach: Floats = self._radii[cells] * self._to_corner[cells] * np.where(self._rings[cells] < 0, np.cos(off), 1)
        return reach

    def _share_a_wheel(self, ones: Ints, others: Ints) -> Flags:
        """Whether both are sectors of one circular grid, and in different places of it."""
        rings, slack = self._rings[ones], self._tolerance / 2
        is_one_grid = (np.minimum(rings, self._rings[others]) >= 0) & (self._radii[ones] == self._radii[others])
        is_one_grid &= np.hypot(*(self._hubs[ones] - self._hubs[others]).T) <= slack
        turn = np.abs((self._angles[ones] - self._angles[others] + np.pi) % (2 * np.pi) - np.pi)
        are_apart = (self._between[ones] - turn) * (2 * rings + 1) * self._radii[ones] <= slack
        result: Flags = is_one_grid & ((rings != self._rings[others]) | are_apart)
        return result

    @cached_property
    def _cores(self) -> geometry.Geometries:
        return geometry.outlines(self._spaces, -self._tolerance / 2)
