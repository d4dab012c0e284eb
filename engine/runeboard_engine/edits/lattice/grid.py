"""Fill an outline with cells that are linked to their neighbors."""

import math
from collections.abc import Callable, Iterable

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.lattice import Cell, Lattice, lattice_of
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Link, Space, SpaceShape
from runeboard_engine.board.sides import touching
from runeboard_engine.edits.basic import color_cycle, new_id

SLACK_MM = 0.05


def lattice_for(board: Board, shape: SpaceShape, radius: float, near: Point) -> Lattice:
    """The lattice of the nearest such cell on the board, so that new cells fit the old; else one that starts here."""
    cells = [space for space in board.spaces if space.shape == shape and space.radius == radius]
    nearest = min(cells, key=lambda space: math.dist((space.x, space.y), near), default=None)
    return lattice_of(nearest, cells) if nearest else Lattice(shape, radius, (near[0] + radius, near[1] + radius))


def lattice_in(board: Board, shape: SpaceShape, radius: float, outline: BaseGeometry) -> Lattice:
    """For filling an outline. Rings go round its middle, unless it reaches rings that are there."""
    left, top, right, bottom = outline.bounds
    x, y = round((left + right) / 2, 1), round((top + bottom) / 2, 1)
    if shape != "sector":
        return lattice_for(board, shape, radius, (left, top))
    old = [space for space in board.spaces if space.shape == shape and space.radius == radius]
    if shapely.dwithin(outline, shapely.points(geometry.centers(old)), 2 * radius).any():
        return lattice_for(board, shape, radius, (x, y))
    return Lattice(shape, radius, (x, y))


def cells_in_box(lattice: Lattice, box: BaseGeometry) -> list[Cell]:
    """Of a circular grid with its hub in the middle, only whole rings."""
    left, top, right, bottom = box.bounds
    if lattice.shape != "sector" or box.centroid.distance(hub := shapely.Point(lattice.origin)) > lattice.radius:
        return lattice.cells_in(box)
    rings = max(round(min(right - left, bottom - top) / 2 / lattice.row_height - 0.5), 1)
    return lattice.cells_in(hub.buffer((rings + 0.5) * lattice.row_height, quad_segs=64))


def free_cells(
    board: Board, lattice: Lattice, cells: Iterable[Cell], name: Callable[[Cell], str] | None = None
) -> list[Space]:
    """New spaces for the cells that are free and on the board."""
    cycle = color_cycle(board)
    old = shapely.STRtree(np.asarray(shapely.points(geometry.centers(board.spaces))))
    cells = list(dict.fromkeys(cells))
    ids = [name(cell) if name else new_id() for cell in cells]
    laid = lattice.spaces(cells, ids, [cycle[(column + 3 * row) % len(cycle)] for column, row in cells])
    middles, reach = geometry.centers(laid), geometry.half_sizes(laid) - 1e-3
    fits = ((reach <= middles) & (middles <= (board.width, board.height) - reach)).all(axis=1)
    new = [laid[at] for at in np.flatnonzero(fits).tolist()]
    points = np.asarray(shapely.points(geometry.centers(new)))
    taken = set(old.query(points, "dwithin", lattice.least_apart - 10 * SLACK_MM)[0].tolist())
    return [space for index, space in enumerate(new) if index not in taken]


def fill(
    board: Board, lattice: Lattice, cells: Iterable[Cell], name: Callable[[Cell], str] | None = None
) -> list[Space | Link]:
    """The same, with links to every neighbor, old or new."""
    new = free_cells(board, lattice, cells, name)
    everything = [*board.spaces, *new]
    points = np.asarray(shapely.points(geometry.centers(everything)))
    later, earlier = shapely.STRtree(points).query(
        points[len(board.spaces) :], "dwithin", 2 * lattice.radius + SLACK_MM
    )
    pairs = {*zip((later + len(board.spaces)).tolist(), earlier.tolist(), strict=True)}
    if lattice.shape == "sector":
        pairs = {(max(pair), min(pair)) for pair in touching(everything).tolist() if max(pair) >= len(board.spaces)}
    return [*new, *(Link(source=everything[b].id, target=everything[a].id) for a, b in sorted(pairs) if b < a)]
