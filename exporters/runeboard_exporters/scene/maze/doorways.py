"""Where each link leaves its spaces."""

import numpy as np

from runeboard_engine.appearance.corridors import wall_width
from runeboard_engine.appearance.courses import link_radii
from runeboard_engine.appearance.openings import outward
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.sides import OUTSIDE, walls
from runeboard_engine.common.caching import by_identity
from runeboard_exporters.scene.maze.crossings import crossings


@by_identity(2)
def _sides_crossed(board: Board) -> Ints:
    """Their places, in the shape (link, source or target). OUTSIDE for a link with a corridor of its own."""
    found, below = walls(board), crossings(board)
    through, is_open = np.full((len(board.links), 2), OUTSIDE), found.links != OUTSIDE
    through[found.links[is_open]] = np.flatnonzero(is_open)[:, None]
    through[below.under] = below.mouths
    return through


@by_identity(2)
def free_halves(board: Board) -> Floats:
    """For each link, half the room between the walls of its narrower doorway."""
    ends, through, radii = walls(board).sides.ends, _sides_crossed(board), link_radii(board)
    halves = np.append(np.hypot(*(ends[:, 1] - ends[:, 0]).T) / 2, np.inf)[through].min(axis=1)
    return np.asarray(np.maximum(np.minimum(halves, radii) - wall_width(board) / 2, radii / 10))


@by_identity(2)
def doorways(board: Board) -> tuple[Floats, Floats]:
    """The points, and the headings out through them, both in the shape (link, source or target, xy)."""
    found, through, ends = walls(board), _sides_crossed(board), geometry.link_ends(board)
    middles, bends = geometry.centers(board.spaces)[ends], np.array([link.bend for link in board.links], dtype=float)
    # A loose link has one, halfway along.
    chords = middles[:, 1] - middles[:, 0]
    points = np.repeat((middles.mean(axis=1) + chords[:, ::-1] * (-1, 1) * bends[:, None])[:, None], 2, axis=1)
    headings = np.stack([chords, -chords], axis=1) / np.maximum(np.hypot(*chords.T), 1e-9)[:, None, None]
    crossed = found.sides.only(through[has_side := through != OUTSIDE])
    points[has_side] = crossed.middles
    headings[has_side] = outward(crossed) * np.where(crossed.cells[:, 0] == ends[has_side], 1, -1)[:, None]
    return points, headings
