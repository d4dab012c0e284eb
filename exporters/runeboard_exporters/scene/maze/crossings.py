"""Links that go through no side: under a bridge, or along a corridor of their own."""

from typing import NamedTuple

import numpy as np
import shapely

from runeboard_engine.appearance.courses import is_cell
from runeboard_engine.appearance.openings import outward
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.sides import OUTSIDE, Sides, walls
from runeboard_engine.common.caching import by_identity


class Crossings(NamedTuple):
    """All are places among the board's links, sides or spaces."""

    under: Ints
    """The links that go under a bridge at both ends."""
    mouths: Ints
    """For each of those, the two walls that it goes under, by which it leaves its source and its target."""
    decks: Ints
    """The cell beyond each such wall."""
    corridors: Ints
    """The other loose links of cells."""
    paths: Ints
    """Those between two round spots."""


@by_identity(3)
def crossings(board: Board) -> Crossings:
    found, ends = walls(board), geometry.link_ends(board)
    has_cell = is_cell(board)[ends[found.loose_links]].any(axis=1)
    loose, under = found.loose_links[has_cell], np.empty(0, dtype=np.int64)
    mouths = decks = np.empty((0, 2), dtype=np.int64)
    if len(loose) and len(under := loose[[board.links[at].under for at in loose.tolist()]]):
        curves = _curves(board, under)
        ways = [_way_out(found.sides, ends[under, end], curves[:, 4] - curves[:, -end]) for end in (0, 1)]
        mouths = np.column_stack(ways)
        decks = found.sides.cells[mouths].sum(axis=2) - ends[under]
        is_sound = ((mouths != OUTSIDE) & (decks != OUTSIDE) & (found.links[mouths] == OUTSIDE)).all(axis=1)
        under, mouths, decks = under[is_sound], mouths[is_sound], decks[is_sound]
    return Crossings(under, mouths, decks, loose[~np.isin(loose, under)], found.loose_links[~has_cell])


def _curves(board: Board, links: Ints) -> Floats:
    ends = geometry.centers(board.spaces)[geometry.link_ends(board)[links]]
    return geometry.curves(ends[:, 0], ends[:, 1], np.array([board.links[at].bend for at in links.tolist()]))


def lines_of(board: Board, links: Ints) -> geometry.Geometries:
    return np.asarray(shapely.linestrings(_curves(board, links)))


def _way_out(every: Sides, cells: Ints, headings: Floats) -> Ints:
    """The side of each cell that faces a heading most. OUTSIDE for a round spot."""
    owners = every.cells.ravel()
    order = owners.argsort(kind="stable")
    first, stop = (np.searchsorted(owners[order], cells, side) for side in ("left", "right"))
    options = order[np.clip(np.minimum(first[:, None] + np.arange(6), stop[:, None] - 1), 0, None)]
    normals = outward(every)[options >> 1] * (1 - 2 * (options & 1))[..., None]
    best = (normals * headings[:, None]).sum(axis=2).argmax(axis=1)
    return np.where(stop > first, options[np.arange(len(cells)), best] >> 1, OUTSIDE)
