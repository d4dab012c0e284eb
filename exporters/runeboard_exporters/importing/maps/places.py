"""The places of a map's grid, in arrays that go row by row: where each lies, and which are neighbors."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.spatial import cKDTree

from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.lattice import Lattice
from runeboard_exporters.tiled.model import TiledMap

OFF_THE_MAP = -1


@dataclass(eq=False)
class Places:
    tiled: TiledMap

    @property
    def _is_hexagonal(self) -> bool:
        return self.tiled.orientation == "hexagonal"

    @property
    def _is_turned(self) -> bool:
        """Whether its hexagons have flat tops."""
        return self._is_hexagonal and self.tiled.staggeraxis == "x"

    @property
    def lattice(self) -> Lattice:
        return Lattice("hexagon" if self._is_hexagonal else "square", 1, (0, 0), 90 * self._is_turned)

    @cached_property
    def spots(self) -> Ints:
        """The column and the row of each, as Tiled counts them."""
        return np.stack(np.meshgrid(range(self.tiled.width), range(self.tiled.height)), axis=-1).reshape(-1, 2)

    @cached_property
    def cells(self) -> Ints:
        """The same on the lattice, where the odd rows of hexagons are the ones that are moved."""
        cells = self.spots[:, ::-1] * (1, -1) if self._is_turned else self.spots
        return np.asarray(cells + np.array([0, self._is_hexagonal and self.tiled.staggerindex == "even"]))

    @cached_property
    def pairs(self) -> Ints:
        cells = self.cells - self.cells.min(axis=0) + 1
        numbers = np.full(cells.max(axis=0) + 2, OFF_THE_MAP)
        numbers[tuple(cells.T)] = np.arange(len(cells))
        (x, y), is_moved = cells.T, self.cells[:, 1] % 2
        below = [x + is_moved - 1, x + is_moved] if self._is_hexagonal else [x]
        others = [numbers[x + 1, y], *(numbers[column, y + 1] for column in below)]
        pairs = np.vstack([np.column_stack([np.arange(len(cells)), each]) for each in others])
        return np.asarray(pairs[pairs[:, 1] != OFF_THE_MAP])

    @cached_property
    def ways_out(self) -> Floats:
        """At the map's edge, the degrees clockwise from up that lead off it. Elsewhere NaN."""
        x, y = self.spots.T
        edges = [y == 0, y == self.tiled.height - 1, x == 0, x == self.tiled.width - 1]
        return np.select(edges, [0, 180, 270, 90], np.nan)

    @cached_property
    def middles(self) -> Floats:
        """In the pixels by which objects are placed."""
        tiled, size = self.tiled, self._size
        if not self._is_hexagonal:
            return np.asarray((self.spots + 0.5) * size)
        axis, steps, shifts = int(not self._is_turned), size.copy(), np.zeros(self.spots.shape)
        steps[axis] = (size[axis] + tiled.hexsidelength) / 2
        shifts[:, 1 - axis] = self.cells[:, 1] % 2 * size[1 - axis] / 2
        return np.asarray(self.spots * steps + shifts + size / 2)

    def at(self, points: Floats) -> Ints:
        """The place that each lies in, or OFF_THE_MAP."""
        apart, places = self._tree.query(points.reshape(-1, 2) / self._size, p=2 if self._is_hexagonal else np.inf)
        return np.where(apart < (0.6 if self._is_hexagonal else 0.501), places, OFF_THE_MAP)

    @property
    def _size(self) -> Floats:
        tiled = self.tiled
        return np.array([tiled.tileheight if tiled.orientation == "isometric" else tiled.tilewidth, tiled.tileheight])

    @cached_property
    def _tree(self) -> cKDTree:
        return cKDTree(self.middles / self._size)

    def shifted(self, tiles: Ints, offset: tuple[float, float]) -> Ints:
        """What shows at each place, of a layer that is moved by so many pixels."""
        x, y = offset
        if not (x or y):
            return tiles
        if self.tiled.orientation == "isometric":
            x *= self.tiled.tileheight / self.tiled.tilewidth
            x, y = y + x, y - x
        sources = self.at(self.middles - (x, y))
        return np.where(sources == OFF_THE_MAP, 0, tiles[sources])
