"""Where mirrored cells meet others: on their lattice, and linked."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat

import numpy as np
import shapely

from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry, sides
from runeboard_engine.board.board import Board
from runeboard_engine.board.lattice import hub_of, lattice_of
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Link, Part, Space
from runeboard_engine.edits.lattice.grid import SLACK_MM


def cells_among(parts: Iterable[Part]) -> list[Space]:
    return [part for part in parts if isinstance(part, Space) and part.shape != "circle"]


def _mirror_lines(cell: Space, axis: int) -> tuple[float, float] | None:
    """One of the lines across an axis that mirror a cell's lattice onto itself, and the step to the next."""
    turn, through = cell.angle - 90 * axis, (cell.x, cell.y)[axis]
    if cell.shape == "sector":
        return hub_of(cell)[axis], math.inf
    period = 90 if cell.shape == "square" else 60
    is_upright, is_between = (abs(math.remainder(turn - each, period)) < 1e-3 for each in (0, period / 2))
    if is_upright:
        return through, cell.radius * (math.sqrt(3) if cell.shape == "triangle" else 1)
    if is_between and cell.shape == "triangle":
        return through + float(geometry.corners(cell)[0, axis]), 3 * cell.radius
    return (through, cell.radius * math.sqrt(2 if cell.shape == "square" else 3)) if is_between else None


def lattice_line(cells: Sequence[Space], axis: int, line: float) -> float:
    """A line that mirrors the cells' lattice onto itself: this one, or else the next one toward the cells."""
    first, step = _mirror_lines(cells[0], axis) or (line, math.inf)
    if math.isinf(step):
        return first
    steps = (line - first) / step
    if abs(steps - round(steps)) * step < SLACK_MM:
        steps = round(steps)
    is_before = geometry.centers(cells)[:, axis].mean() < line
    return float(first + step * (math.floor(steps) if is_before else math.ceil(steps)))


def joining_line(cells: Sequence[Space], axis: int, line: float) -> float:
    """The line for a mirrored copy. Halves that would overlap, or be less than a cell apart, are made to fit."""
    if not cells:
        return line
    along, like = geometry.centers(cells)[:, axis], cells[0]
    beyond, fitting = max(along.min() - line, line - along.max()), lattice_line(cells, axis, line)
    if beyond > 2 * like.radius - SLACK_MM:
        return line
    if like.shape in ("triangle", "sector") or like.angle:
        return lattice_line(cells, axis, float(np.clip(line, along.min() - like.radius, along.max() + like.radius)))
    # Hexagons that only touch the line leave a hole in every other row, so they are taken only if drawn just so.
    reach = like.radius if like.shape == "square" or abs(fitting - line) < SLACK_MM else 0
    return float(np.clip(fitting, along.min() - reach, along.max() + reach))


def _near(ones: Sequence[Space], others: Sequence[Space], radii: float) -> Iterator[tuple[Space, Space, float]]:
    """Pairs within so many of the first's radii, with their distance."""
    tree = shapely.STRtree(np.asarray(shapely.points(geometry.centers(others))))
    found = tree.query(shapely.points(geometry.centers(ones)), "dwithin", geometry.radii(ones) * radii + SLACK_MM)
    for one, other in sorted(found.T.tolist()):
        yield ones[one], others[other], math.dist((ones[one].x, ones[one].y), (others[other].x, others[other].y))


def landed_on(moved: Sequence[Space], others: Sequence[Space]) -> dict[str, Space]:
    """By id, the space that each has come to lie on: the nearest whose center it covers."""
    pairs = sorted(_near(moved, others, 1), key=lambda pair: -pair[2])
    return {one.id: other for one, other, _ in pairs}


def touching(cells: Sequence[Space], others: Sequence[Space]) -> Iterator[tuple[Space, Space]]:
    """Each cell with each of the others that it shares a side with."""
    places = {space.id: at for at, space in enumerate(cells)}, {space.id: at for at, space in enumerate(others)}
    every = list({space.id: space for space in (*others, *cells)}.values())
    pairs = [(every[one].id, every[other].id) for one, other in sides.touching(every).tolist()]
    both_ways = (pair for each in pairs for pair in (each, each[::-1]) if pair[0] in places[0] and pair[1] in places[1])
    for one, other in sorted((places[0][one], places[1][other]) for one, other in both_ways):
        yield cells[one], others[other]


def stitched(before: Board, after: Board, moved: Sequence[Space], others: Sequence[Space]) -> Board:
    """Link cells that have moved to those that they now touch. A wall or an arrow on the seam stays where it was."""
    were = [before.space(cell.id) for cell in moved]
    seam = {frozenset((one.id, other.id)) for one, other in touching(were, others)}
    links, replaced = {frozenset(link.id): link for link in after.links}, landed_on(moved, were)
    ids = {cell.id for cell in moved}
    kept = [link for pair, link in links.items() if pair not in seam and not (link.under and len(pair & ids) == 1)]
    for cell, other in touching(moved, others):
        if cell.id not in replaced:
            kept += [] if walls_of(after) else [Link(source=other.id, target=cell.id)]
        elif old := links.get(frozenset((replaced[cell.id].id, other.id))):
            kept.append(old.replace(target=cell.id) if old.source == other.id else old.replace(source=cell.id))
    return after.replace(links=kept)


def fitting_shift(cells: Sequence[Space], others: Sequence[Space], by: Point) -> Point:
    """The nearest move that puts cells on the grid of others, if they come near those. Otherwise the same."""
    like = cells[0]
    alike = [each for each in others if each.shape == like.shape and abs(each.radius - like.radius) < SLACK_MM]
    if not alike:
        return by
    middles, fixed = geometry.centers(cells) + by, geometry.centers(alike)
    reach = 4 * like.radius
    if (middles.min(axis=0) > fixed.max(axis=0) + reach).any() or (
        middles.max(axis=0) < fixed.min(axis=0) - reach
    ).any():
        return by
    lattice, here = lattice_of(alike[0], alike), (like.x, like.y)
    if like.shape == "sector" and len(cells) == 1:
        goals = fixed
    elif like.shape == "sector":
        here, goals = hub_of(like), np.array([lattice.origin])
    else:
        column, row = lattice.cell_at((like.x + by[0], like.y + by[1]))
        near = lattice.spaces(
            [(column + right, row + down) for right in (0, -1, 1) for down in (0, -1, 1)], repeat("-")
        )
        period = 360 / len(geometry.corners(like))
        goals = geometry.centers(
            [each for each in near if len(cells) == 1 or abs(math.remainder(each.angle - like.angle, period)) < 0.1]
        )
    apart = np.hypot(*(goals - here - by).T)
    if not len(goals) or apart.min() > reach:
        return by
    dx, dy = (goals[apart.argmin()] - here).tolist()
    return dx, dy
