"""Where a maze's outer wall opens: at each start and end that lies on the outside."""

import math
from typing import NamedTuple

import numpy as np

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.parts import Space
from runeboard_engine.board.sides import OUTSIDE, Sides, sides
from runeboard_engine.common.caching import by_identity

_MOST = 64
_PROBES = np.array([0.9, 2.4, 4, 6, 9, 13])
"""How far beyond a side it is tried for free room, in radii. An arrow needs the first two."""
_SLIDES = np.array([0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9])[:, None]
_STEPS_OUT = np.array([0, 0.3, -0.5])[:, None]


class Opening(NamedTuple):
    space: Space
    sides: Ints
    """Their places among the board's sides. An arc may be in two."""
    middle: Floats
    heading: Floats
    """Outward, and 1 long."""

    @property
    def arrow_room(self) -> float:
        """How far out the arrow reaches."""
        return min(max(2.6 * self.space.radius, 7), 16)


def outward(found: Sides) -> Floats:
    """Across the middle of each side, from its first cell to its second."""
    chords = found.ends[:, 1] - found.ends[:, 0]
    return np.asarray(chords[:, ::-1] * (1, -1) / np.hypot(*chords.T)[:, None])


@by_identity(4)
def openings(board: Board) -> tuple[Opening, ...]:
    if not is_maze(board):
        return ()
    termini = [at for at, space in enumerate(board.spaces) if space.kind in ("start", "end")]
    return tuple(filter(None, (_opening(board, at) for at in termini[:_MOST])))


def opening_of(board: Board, id: str) -> Opening | None:
    return next((each for each in openings(board) if each.space.id == id), None)


def _opening(board: Board, at: int) -> Opening | None:
    space, every = board.spaces[at], sides(board.spaces)
    places = np.flatnonzero((every.cells[:, 0] == at) & (every.cells[:, 1] == OUTSIDE))
    if not len(places):
        return None
    own = every.only(places)
    middles, headings, groups = own.middles, outward(own), [places[[each]] for each in range(len(places))]
    if space.ring and (arc := own.turns > 0).sum() > 1:
        middles[arc], headings[arc] = own.ends[arc][0, 1], geometry.turned(np.array([0.0, -1.0]), space.angle)
        groups = [places[arc] if is_arc else group for is_arc, group in zip(arc, groups, strict=True)]
    if space.opening is not None:
        merits = headings @ (math.sin(math.radians(space.opening)), -math.cos(math.radians(space.opening)))
    else:
        merits = _merits(board, space, middles, headings)
    best = int(merits.round(6).argmax())
    return Opening(space, groups[best], middles[best], headings[best]) if np.isfinite(merits[best]) else None


def _merits(board: Board, space: Space, middles: Floats, headings: Floats) -> Floats:
    """Free room counts most, then facing away from the maze, and then having room on the page."""
    centers, radii = geometry.centers(board.spaces), geometry.radii(board.spaces)
    near = np.abs(centers - (space.x, space.y)).max(axis=1) < (_PROBES[-1] + 2) * space.radius + 2 * radii
    probes = middles[:, None] + headings[:, None] * _PROBES[:, None] * space.radius
    is_taken = (np.linalg.norm(probes[:, :, None] - centers[near], axis=3) < 1.45 * radii[near]).any(axis=2)
    free = np.cumprod(~is_taken, axis=1).sum(axis=1)
    away = ((space.x, space.y) - centers.mean(axis=0)) / (np.ptp(centers, axis=0) + space.radius)
    margins = np.minimum(probes[:, 3], (board.width, board.height) - probes[:, 3]).min(axis=1)
    return np.where(free >= 2, free + headings @ away + np.minimum(margins / (6 * space.radius), 1) / 2, -np.inf)


def rooms_before(board: Board, opening: Opening, size: Floats, wall: float) -> Floats:
    """The middles of boxes of a size that keep clear of the cells and the arrow: straight ahead first, then aside."""
    half, way = size / 2, opening.heading
    across, reach = np.array([way[1], -way[0]]), opening.arrow_room
    before = opening.middle + way * (reach + half @ abs(way) + 0.5) + across * _SLIDES * half
    aside = across * (half @ abs(across) + min(0.4 * reach, 7) + 0.5)
    outs = opening.middle + way * (half @ abs(way) + wall + 1 + _STEPS_OUT * reach)
    middles = np.vstack([before, outs + aside, outs - aside]).round(1)
    centers, halves = geometry.centers(board.spaces), geometry.half_sizes(board.spaces) + wall
    near = (abs(centers - opening.middle) < halves + reach + 3 * size.max()).all(axis=1)
    covers = (abs(middles[:, None] - centers[near]) < half * 0.94 + halves[near]).all(axis=2).any(axis=1)
    return np.asarray(middles[~covers])
