"""All the cells of a grid in and around a box, with their sides and corners numbered."""

import math
from typing import NamedTuple

import numpy as np

from runeboard_engine.board import geometry, limits
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.lattice import Lattice
from runeboard_engine.board.parts import SpaceShape
from runeboard_exporters.importing import near

_MOST_CELLS = 5 * limits.SPACES
_CORNER_STEPS = {"square": (1, 1), "hexagon": (1, 1 / math.sqrt(3)), "triangle": (math.sqrt(3), 1)}
"""Every corner lies at whole numbers of these."""


class Mesh(NamedTuple):
    """Of the lattice of radius 1. It has only the sides that two cells share."""

    cells: Ints
    centers: Floats
    corners: Floats
    corners_of_cells: Ints
    pairs: Ints
    """For each side, the places of its two cells."""
    ends: Ints
    """For each side, the places of its two corners."""

    @property
    def middles(self) -> Floats:
        return np.asarray(self.centers[self.pairs].mean(axis=1))

    @property
    def ways(self) -> Floats:
        """Across each side, from its middle to its second cell's center."""
        return np.asarray(np.diff(self.centers[self.pairs], axis=1)[:, 0] / 2)

    def parts(self, pairs: Ints) -> Ints:
        return near.pieces(len(self.cells), pairs)


def mesh_around(shape: SpaceShape, points: Floats) -> Mesh | None:
    """None if it would be huge. Its first cell lies outside the points."""
    lattice = Lattice(shape, 1, (0, 0))
    low, high = (end(points, axis=0) / (lattice.column_width, lattice.row_height) for end in (np.min, np.max))
    if not np.prod(high - low + 7) < _MOST_CELLS:
        return None
    columns, rows = (np.arange(round(low[axis]) - 3, round(high[axis]) + 4) for axis in (0, 1))
    cells = np.stack(np.meshgrid(columns, rows), axis=-1).reshape(-1, 2)
    centers, turns = lattice.centers(cells), cells.sum(axis=1) % 2 * (180.0 if shape == "triangle" else 0.0)
    around = centers[:, None] + geometry.turned(geometry.OUTLINES[shape], turns[:, None])
    keys = (around / _CORNER_STEPS[shape]).round().astype(np.int64) @ (1, 2**30)
    _, firsts, numbers = np.unique(keys.ravel(), return_index=True, return_inverse=True)
    of_cells = numbers.reshape(keys.shape)
    ends = np.sort(np.stack([of_cells, np.roll(of_cells, -1, axis=1)], axis=2).reshape(-1, 2), axis=1)
    order = (names := ends @ (len(firsts), 1)).argsort(kind="stable")
    twins = np.flatnonzero(np.diff(names[order]) == 0)
    pairs = np.column_stack([order[twins], order[twins + 1]]) // keys.shape[1]
    return Mesh(cells, centers, around.reshape(-1, 2)[firsts], of_cells, pairs, ends[order[twins]])
