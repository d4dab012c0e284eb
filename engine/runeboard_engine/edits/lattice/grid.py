"""Fill an outline with square or hexagonal cells that are linked to their neighbors."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board import geometry, limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Link, Space, SpaceShape
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.basic import color_cycle, new_id, tidy
from runeboard_engine.language import tr

Cell = tuple[int, int]
SLACK_MM = 0.05


@dataclass(frozen=True)
class Lattice:
    """Cells that touch, with cell (0, 0) centered on `origin`. Odd rows of hexagons are half a cell to the right."""

    shape: SpaceShape
    radius: float
    origin: Point

    @property
    def row_height(self) -> float:
        return self.radius * (math.sqrt(3) if self.shape == "hexagon" else 2)

    def center(self, cell: Cell) -> Point:
        column, row = cell
        indent = row % 2 if self.shape == "hexagon" else 0
        return tidy(self.origin[0] + (2 * column + indent) * self.radius), tidy(self.origin[1] + row * self.row_height)

    def cell_at(self, point: Point) -> Cell:
        column = round((point[0] - self.origin[0]) / (2 * self.radius))
        row = round((point[1] - self.origin[1]) / self.row_height)
        around = [(column + right, row + down) for right in (0, -1, 1) for down in (0, -1, 1)]
        return min(around, key=lambda cell: math.dist(self.center(cell), point))

    def cells_in(self, outline: BaseGeometry) -> list[Cell]:
        """The cells whose centers lie in an outline."""
        if outline.is_empty:
            return []
        left, top, right, bottom = outline.bounds
        (first_column, first_row), (last_column, last_row) = (
            self.cell_at((left, top)),
            self.cell_at((right, bottom)),
        )
        if (last_column - first_column) * (last_row - first_row) > 4 * limits.SPACES:
            raise BoardError(tr("That many cells would pass the limit of {limit:,} spaces.", limit=limits.SPACES))
        cells = [(c, r) for r in range(first_row - 1, last_row + 2) for c in range(first_column - 1, last_column + 2)]
        inside = shapely.intersects_xy(outline, np.array([self.center(cell) for cell in cells]))
        return [cell for cell, is_inside in zip(cells, inside, strict=True) if is_inside]


def lattice_for(board: Board, shape: SpaceShape, radius: float, near: Point) -> Lattice:
    """The lattice of the nearest such cell on the board, so that new cells fit the old; else one that starts here."""
    cells = [space for space in board.spaces if space.shape == shape and space.radius == radius]
    nearest = min(cells, key=lambda space: math.dist((space.x, space.y), near), default=None)
    return Lattice(shape, radius, (nearest.x, nearest.y) if nearest else (near[0] + radius, near[1] + radius))


def fill(
    board: Board, lattice: Lattice, cells: Iterable[Cell], name: Callable[[Cell], str] | None = None
) -> list[Space | Link]:
    """New spaces for the cells that are free and on the board, with links to every neighbor, old or new."""
    cycle = color_cycle(board)
    reach = np.abs(geometry.OUTLINES[lattice.shape]).max(axis=0) * lattice.radius - 1e-3
    old = shapely.STRtree(np.asarray(shapely.points(geometry.centers(board.spaces))))
    new = [
        Space(
            id=name(cell) if name else new_id(),
            x=x,
            y=y,
            shape=lattice.shape,
            radius=lattice.radius,
            color=cycle[(cell[0] + 3 * cell[1]) % len(cycle)],
        )
        for cell in dict.fromkeys(cells)
        for x, y in [lattice.center(cell)]
        if reach[0] <= x <= board.width - reach[0] and reach[1] <= y <= board.height - reach[1]
    ]
    points = np.asarray(shapely.points(geometry.centers(new)))
    taken = set(old.query(points, "dwithin", 2 * lattice.radius - 10 * SLACK_MM)[0].tolist())
    new = [space for index, space in enumerate(new) if index not in taken]
    everything = [*board.spaces, *new]
    points = np.asarray(shapely.points(geometry.centers(everything)))
    later, earlier = shapely.STRtree(points).query(
        points[len(board.spaces) :], "dwithin", 2 * lattice.radius + SLACK_MM
    )
    pairs = sorted(zip((later + len(board.spaces)).tolist(), earlier.tolist(), strict=True))
    return [*new, *(Link(source=everything[b].id, target=everything[a].id) for a, b in pairs if b < a)]
