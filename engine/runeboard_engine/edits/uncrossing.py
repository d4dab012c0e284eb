"""Bend a link round whatever it crosses."""

import math
from collections.abc import Collection

import numpy as np
import shapely

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Link
from runeboard_engine.checks.layout import LOOKS_LINKED_MM, OVERLAP_MM

_BENDS = [side * bend for bend in (0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 1.1) for side in (1, -1)]


def _met(board: Board, at: int, line: shapely.Geometry, gap: float) -> tuple[list[int], bool]:
    """The links that a line in place of a link would cross, and whether it comes within `gap` of another space."""
    ends = geometry.link_ends(board)
    crossed = ~np.isin(ends, ends[at]).any(axis=1) & shapely.intersects(geometry.link_lines(board), line)
    reach = geometry.radii(board.spaces) * np.where(geometry.shapes(board.spaces) == "circle", 1, math.sqrt(2))
    is_near = shapely.distance(np.asarray(shapely.points(geometry.centers(board.spaces))), line) <= reach + gap
    is_near[ends[at]] = False
    return np.flatnonzero(crossed).tolist(), bool(is_near.any())


def _bent_clear(board: Board, at: int) -> Link | None:
    for bend in _BENDS:
        curve = geometry.link_curve(board, link := board.links[at].replace(bend=bend))
        is_inside = (curve >= 0).all() and (curve <= (board.width, board.height)).all()
        if is_inside and _met(board, at, shapely.LineString(curve), LOOKS_LINKED_MM) == ([], False):
            return link
    return None


def link_bent_clear(board: Board, ids: Collection[str]) -> Link | None:
    """The one link to blame for all crossings among these spaces, bent as little as will do. Two paths stay crossed."""
    lines = geometry.link_lines(board)
    lengths = shapely.length(lines)
    among = (at for at, link in enumerate(board.links) if link.source in ids and link.target in ids)
    met = {at: found for at in among if any(found := _met(board, at, lines[at], -OVERLAP_MM))}
    for at in sorted(met, key=lambda at: -lengths[at]):
        is_to_blame = all(found == ([at], False) for other, found in met.items() if other != at)
        if is_to_blame and (link := _bent_clear(board, at)):
            return link
    return None
