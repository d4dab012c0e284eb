"""The four grids: squares, hexagons, triangles, and rings of sectors."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import repeat

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board import limits
from runeboard_engine.board.geometry import Floats, Ints, cells_in_ring, turned
from runeboard_engine.board.model import Color, Point
from runeboard_engine.board.parts import Space, SpaceShape
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import tr

Cell = tuple[int, int]
"""A column and a row; in a circular grid, a place clockwise from the top, and a ring."""
_ROOT_3 = math.sqrt(3)


@dataclass(frozen=True)
class Lattice:
    """Cells that touch, with cell (0, 0) centered on `origin`, and the whole turned clockwise about that by `angle`.

    Odd rows of hexagons are half a cell to the right. A triangle points up where its column and row have an even sum.
    """

    shape: SpaceShape
    radius: float
    origin: Point
    angle: float = 0

    @property
    def row_height(self) -> float:
        return self.radius * {"hexagon": _ROOT_3, "triangle": 3}.get(self.shape, 2)

    @property
    def column_width(self) -> float:
        return self.radius * (_ROOT_3 if self.shape == "triangle" else 2)

    @property
    def least_apart(self) -> float:
        """Of two cells' centers."""
        return self.radius * (1.6 if self.shape == "sector" else 2)

    def centers(self, cells: Sequence[Cell] | Ints) -> Floats:
        columns, rows = np.asarray(cells, dtype=np.int64).reshape(-1, 2).T
        if self.shape == "sector":
            offsets = turned(np.column_stack([0 * rows, -self.row_height * rows]), self._turns(columns, rows))
        else:
            indents = rows % 2 * (self.shape == "hexagon")
            lifts = (columns + rows) % 2 * (self.shape == "triangle")
            offsets = np.column_stack([columns * self.column_width, rows * self.row_height])
            offsets = offsets + np.column_stack([indents, -lifts]) * self.radius
        middles: Floats = (self.origin + turned(offsets, self.angle)).round(3) + 0.0
        return middles

    def _turns(self, columns: Ints, rows: Ints) -> Floats:
        """Of each cell's shape, in the unturned lattice."""
        if self.shape == "sector":
            counts = np.array([cells_in_ring(ring) for ring in range(rows.max(initial=0) + 1)])[rows]
            return np.where(rows, (columns + 0.5) * 360 / counts, 0)
        return (columns + rows) % 2 * (180.0 if self.shape == "triangle" else 0.0)

    def center(self, cell: Cell) -> Point:
        x, y = self.centers([cell])[0].tolist()
        return x, y

    def _unturned(self, points: Floats) -> Floats:
        return turned(points - self.origin, -self.angle)

    def cell_at(self, point: Point) -> Cell:
        x, y = self._unturned(np.array(point, dtype=float)).tolist()
        if self.shape == "sector":
            ring = min(round(math.hypot(x, y) / self.row_height), limits.RINGS)
            return math.floor(math.atan2(x, -y) / math.tau * cells_in_ring(ring)) % cells_in_ring(ring), ring
        column, row = round(x / self.column_width), round(y / self.row_height)
        around = [(column + right, row + down) for right in (0, -1, 1) for down in (0, -1, 1)]
        return around[int(np.hypot(*(self.centers(around) - point).T).argmin())]

    def cells_in(self, outline: BaseGeometry) -> list[Cell]:
        """The cells whose centers lie in an outline, row by row."""
        if outline.is_empty:
            return []
        cells = self._around(self._unturned(shapely.get_coordinates(outline.convex_hull)))
        shapely.prepare(outline)
        return list(map(tuple, cells[shapely.intersects_xy(outline, self.centers(cells))].tolist()))

    def _around(self, points: Floats) -> Ints:
        if self.shape == "sector":
            rings = math.ceil(np.hypot(*points.T).max() / self.row_height)
            _require_few(rings * rings * 4 if rings <= limits.RINGS else math.inf)
            return np.array([(place, ring) for ring in range(rings + 1) for place in range(cells_in_ring(ring))])
        first, last = (end(points, axis=0) / (self.column_width, self.row_height) for end in (np.min, np.max))
        _require_few(np.prod(last - first))
        columns, rows = (np.arange(round(first[axis]) - 2, round(last[axis]) + 3) for axis in (0, 1))
        return np.stack(np.meshgrid(columns, rows), axis=-1).reshape(-1, 2)

    def spaces(
        self, cells: Sequence[Cell], ids: Iterable[str], colors: Sequence[Color | None] = ()
    ) -> tuple[Space, ...]:
        columns, rows = np.asarray(cells, dtype=np.int64).reshape(-1, 2).T
        angles = ((self._turns(columns, rows) + self.angle) % 360).round(6).tolist()
        rings = (rows * (self.shape == "sector")).tolist()
        facts = zip(self.centers(cells).tolist(), angles, rings, ids, colors or repeat(None), strict=False)
        return tuple(
            Space(id=id, x=x, y=y, color=color, shape=self.shape, radius=self.radius, angle=angle, ring=ring)
            for (x, y), angle, ring, id, color in facts
        )


def _require_few(cells: float) -> None:
    if cells > 4 * limits.SPACES:
        raise BoardError(tr("That many cells would pass the limit of {limit:,} spaces.", limit=limits.SPACES))


def hub_of(sector: Space) -> Point:
    x, y = turned(np.array([0, 2 * sector.ring * sector.radius]), sector.angle).tolist()
    return round(sector.x + x, 3), round(sector.y + y, 3)


def lattice_of(cell: Space, others: Iterable[Space] = ()) -> Lattice:
    """The one that a cell lies on. Only the innermost ring among the `others` tells how a circular one is turned."""
    if cell.shape != "sector":
        return Lattice(cell.shape, cell.radius, (cell.x, cell.y), cell.angle)
    hub = hub_of(cell)
    inner = (each for each in others if each.shape == "sector" and each.ring < cell.ring)
    fellows = [each for each in inner if abs(math.dist((each.x, each.y), hub) / 2 / cell.radius - each.ring) < 0.01]
    first = min(fellows, key=lambda each: each.ring, default=cell)
    span = 360 / cells_in_ring(max(first.ring, 1))
    return Lattice("sector", cell.radius, hub, round(first.angle - (span / 2 if first.ring else 0), 4) % span)
