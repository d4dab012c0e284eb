"""Where each link leaves its spaces."""

import numpy as np

from runeboard_engine.appearance.openings import outward
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.sides import OUTSIDE, walls
from runeboard_engine.common.caching import by_identity
from runeboard_exporters.scene.maze.crossings import crossings


@by_identity(2)
def doorways(board: Board) -> tuple[Floats, Floats]:
    """The points, and the headings out through them, both in the shape (link, source or target, xy)."""
    found, below, ends = walls(board), crossings(board), geometry.link_ends(board)
    through = np.full(ends.shape, OUTSIDE)
    is_open = found.links != OUTSIDE
    through[found.links[is_open]] = np.flatnonzero(is_open)[:, None]
    through[below.under] = below.mouths
    middles, bends = geometry.centers(board.spaces)[ends], np.array([link.bend for link in board.links], dtype=float)
    # A loose link has one, halfway along.
    chords = middles[:, 1] - middles[:, 0]
    points = np.repeat((middles.mean(axis=1) + chords[:, ::-1] * (-1, 1) * bends[:, None])[:, None], 2, axis=1)
    headings = np.stack([chords, -chords], axis=1) / np.maximum(np.hypot(*chords.T), 1e-9)[:, None, None]
    crossed = found.sides.only(through[has_side := through != OUTSIDE])
    points[has_side] = crossed.middles
    headings[has_side] = outward(crossed) * np.where(crossed.cells[:, 0] == ends[has_side], 1, -1)[:, None]
    return points, headings
