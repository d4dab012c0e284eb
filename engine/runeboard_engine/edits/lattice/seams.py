"""Where mirrored squares or hexagons meet others: on their lattice, and linked."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import shapely

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.lattice import Lattice
from runeboard_engine.board.parts import Link, Part, Space
from runeboard_engine.edits.lattice.grid import SLACK_MM


def cells_among(parts: Iterable[Part]) -> list[Space]:
    return [part for part in parts if isinstance(part, Space) and part.shape != "circle"]


def lattice_line(cells: Sequence[Space], axis: int, line: float) -> float:
    """A line that mirrors the cells' lattice onto itself: this one, or else the next one toward the cells."""
    along, like = geometry.centers(cells)[:, axis], cells[0]
    is_between_rows = like.shape == "hexagon" and axis == 1
    step = Lattice(like.shape, like.radius, (0, 0)).row_height if is_between_rows else like.radius
    steps = (line - along[0]) / step
    if abs(steps - round(steps)) * step < SLACK_MM:
        steps = round(steps)
    return float(along[0] + step * (math.floor(steps) if along.mean() < line else math.ceil(steps)))


def joining_line(cells: Sequence[Space], axis: int, line: float) -> float:
    """The line for a mirrored copy. Halves that would overlap, or be less than a cell apart, are made to fit."""
    if not cells:
        return line
    along, like = geometry.centers(cells)[:, axis], cells[0]
    beyond, fitting = max(along.min() - line, line - along.max()), lattice_line(cells, axis, line)
    if beyond > 2 * like.radius - SLACK_MM:
        return line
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
    for one, other, distance in _near(cells, others, 2):
        if (one.shape, one.radius) == (other.shape, other.radius) and distance > 2 * one.radius - SLACK_MM:
            yield one, other


def stitched(before: Board, after: Board, moved: Sequence[Space], others: Sequence[Space]) -> Board:
    """Link cells that have moved to those that they now touch. A wall or an arrow on the seam stays where it was."""
    were = [before.space(cell.id) for cell in moved]
    seam = {frozenset((one.id, other.id)) for one, other in touching(were, others)}
    links, replaced = {frozenset(link.id): link for link in after.links}, landed_on(moved, were)
    kept = [link for pair, link in links.items() if pair not in seam]
    for cell, other in touching(moved, others):
        if cell.id not in replaced:
            kept.append(Link(source=other.id, target=cell.id))
        elif old := links.get(frozenset((replaced[cell.id].id, other.id))):
            kept.append(old.replace(target=cell.id) if old.source == other.id else old.replace(source=cell.id))
    return after.replace(links=kept)
