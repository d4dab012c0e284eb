"""The sides of cells: which two cells share each, and which of them are walls. Round spots have none."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, Ints, around_hub, cells_in_ring
from runeboard_engine.board.parts import Space, SpaceShape
from runeboard_engine.common.caching import by_identity

Flags = NDArray[np.bool_]
OUTSIDE = -1
_SLACK_RADII = 0.1
"""Two cells share a side if its ends lie so near each other."""


class Sides(NamedTuple):
    """Each side once. It runs clockwise around the first of its cells."""

    cells: Ints
    """In the shape (side, 2): places among the spaces. The second is OUTSIDE if no cell shares the side."""
    ends: Floats
    """In the shape (side, 2, xy)."""
    turns: Floats
    """The degrees by which an arc turns to the right on its way. 0 for a straight side."""

    def only(self, chosen: Flags | Ints) -> "Sides":
        return Sides(self.cells[chosen], self.ends[chosen], self.turns[chosen])

    def along(self, shares: Floats) -> Floats:
        """The points at these shares of each side's length, in the shape (side, share, xy)."""
        half = np.radians(self.turns)[:, None] / 2
        # A chord of part of an arc is shorter than the whole one, and turned from it, by what the part lacks.
        lengths = shares * np.sinc(half * shares / math.pi) / np.sinc(half / math.pi)
        chords = geometry.turned(np.diff(self.ends, axis=1), np.degrees(half * (shares - 1)))
        points: Floats = self.ends[:, :1] + chords * lengths[..., None]
        return points

    @property
    def middles(self) -> Floats:
        return self.along(np.array([0.5]))[:, 0]


class Walls(NamedTuple):
    sides: Sides
    links: Ints
    """For each side, the place among the board's links of the one through it, or OUTSIDE."""
    loose_links: Ints
    """The places of those that go through no side: under a bridge, from a round spot, or between cells apart."""

    @property
    def standing(self) -> Sides:
        return self.sides.only(self.links == OUTSIDE)


@cache
def _unit_sides(shape: SpaceShape, ring: int) -> tuple[Floats, Floats]:
    """The corner at which each begins, and its turn. An arc is in as many pieces as there are cells beyond it."""
    if shape != "sector":
        return geometry.OUTLINES[shape], np.zeros(len(geometry.OUTLINES[shape]))
    span, pieces = 360 / cells_in_ring(ring), cells_in_ring(ring + 1) // cells_in_ring(ring)
    if not ring:
        return around_hub(0, 1, np.arange(pieces) * span / pieces), np.full(pieces, span / pieces)
    outer = around_hub(ring, 2 * ring + 1, np.linspace(-span / 2, span / 2, pieces + 1))
    inner = around_hub(ring, 2 * ring - 1, np.array([span / 2, -span / 2]))
    return np.vstack([outer, inner]), np.array([*[span / pieces] * pieces, 0, -span, 0])


def _of_each_cell(spaces: Sequence[Space]) -> tuple[Ints, Floats, Floats]:
    cells, ends, turns = [np.empty(0, dtype=np.int64)], [np.empty((0, 2, 2))], [np.empty(0)]
    for form, chosen in geometry.forms(spaces).items():
        if form[0] != "circle":
            unit, its_turns = _unit_sides(*form)
            corners = geometry.turned(unit, geometry.angles(spaces)[chosen, None])
            corners = geometry.centers(spaces)[chosen, None] + corners * geometry.radii(spaces)[chosen, None, None]
            cells.append(np.repeat(chosen, len(unit)))
            ends.append(np.stack([corners, np.roll(corners, -1, axis=1)], axis=2).reshape(-1, 2, 2))
            turns.append(np.tile(its_turns, len(chosen)))
    return np.concatenate(cells), np.concatenate(ends), np.concatenate(turns)


def _twins(ends: Floats, slack: Floats) -> Ints:
    """For each side, the one that runs back along it, or OUTSIDE."""
    twins, middles = np.full(len(ends), OUTSIDE), ends.mean(axis=1)
    # Two points within a third of a bin of each other share a bin in at least one of three shifted grids.
    for size in sorted(set(np.ceil(np.log2(slack * 3)).tolist())):
        for shift in (0.17, 0.5, 0.83):
            left = np.flatnonzero(twins == OUTSIDE)
            bins = np.floor(middles[left] / 2**size + shift).astype(np.int64)
            keys = (bins[:, 0] << 32) + bins[:, 1]
            order = keys.argsort(kind="stable")
            at = np.flatnonzero(np.diff(keys[order]) == 0)
            one, other = left[order[at]], left[order[at + 1]]
            fits = np.abs(ends[one] - ends[other, ::-1]).max(axis=(1, 2), initial=0) <= slack[one]
            # Where cells lie on top of each other, a side could find two.
            fits[1:] &= ~(fits[:-1] & (np.diff(at) == 1))
            twins[one[fits]], twins[other[fits]] = other[fits], one[fits]
    return twins


@by_identity(4)
def sides(spaces: Sequence[Space]) -> Sides:
    """Callers share the result, and must not change it."""
    cells, ends, turns = _of_each_cell(spaces)
    twins = _twins(ends, geometry.radii(spaces)[cells] * _SLACK_RADII)
    pairs = np.column_stack([cells, np.where(twins == OUTSIDE, OUTSIDE, cells[twins])])
    return Sides(pairs, ends, turns).only((twins == OUTSIDE) | (twins > np.arange(len(twins))))


def touching(spaces: Sequence[Space]) -> Ints:
    """The pairs of cells that share a side, as places among the spaces."""
    pairs = sides(spaces).cells
    shared: Ints = pairs[pairs[:, 1] != OUTSIDE]
    return shared


@by_identity(4)
def walls(board: Board) -> Walls:
    """A side is a wall unless a link joins its two cells."""
    found, size = sides(board.spaces), len(board.spaces)
    of_links = np.sort(geometry.link_ends(board), axis=1) @ (size, 1)
    of_sides = np.sort(found.cells, axis=1) @ (size, 1)
    order = np.append(of_links.argsort(), OUTSIDE)
    nearest = order[np.searchsorted(of_links[order[:-1]], of_sides)]
    links = np.where(np.append(of_links, size * size)[nearest] == of_sides, nearest, OUTSIDE)
    is_loose = np.ones(len(of_links), dtype=bool)
    is_loose[links[links != OUTSIDE]] = False
    return Walls(found, links, np.flatnonzero(is_loose))
