"""A way through the corridors as a smooth line: the solution on paper and in the editor, and the trace in play."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from runeboard_engine.appearance.corridors import is_maze, wall_width
from runeboard_engine.appearance.openings import opening_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.common.caching import by_identity
from runeboard_exporters.drawing.outlines import circle, points_along, polygon
from runeboard_exporters.drawing.shapes import Figure, Item, Outline, Shape, Stamps
from runeboard_exporters.drawing.themes import DARK, WHITE, channels, mixed, theme_of
from runeboard_exporters.scene.maze.doorways import doorways, free_halves

WAY_INK, _BETWEEN_RED_WALLS = "#e5202e", "#1565e0"
_CURVES_IN_A_BATCH = 80
_ARROW_EVERY = 3
_MOST_DOTS = 300
_ARROWHEAD = polygon([(1.1, 0), (-0.9, 1.05), (-0.45, 0), (-0.9, -1.05)])


class _Gate(NamedTuple):
    """A point that the line goes through. One in the middle of a space has no heading of its own."""

    x: float
    y: float
    dx: float = 0
    dy: float = 0
    lane: float = 0
    """How far to the right the line keeps."""


@by_identity(2)
def _steps(board: Board) -> dict[tuple[str, str], tuple[int, int]]:
    """For two linked spaces, the place of their link, and the end of it that the first one is."""
    forward = {(link.source, link.target): (at, 0) for at, link in enumerate(board.links)}
    return forward | {(target, source): (at, 1) for (source, target), (at, _) in forward.items()}


def way_width(board: Board) -> float:
    """Of the line."""
    return round(min(0.36 * geometry.median(geometry.radii(board.spaces)), 2.4), 3)


def way_ink(board: Board) -> str:
    """Red, unless the walls are."""
    theme = theme_of(board)
    red, green, blue = channels(theme.wall(theme.setting.walls))
    return _BETWEEN_RED_WALLS if is_maze(board) and red - max(green, blue) > 0.25 else WAY_INK


def way_line(board: Board, ids: Sequence[str], ink: str | None = None, jumps: Container[int] = ()) -> list[Item]:
    """Through these spaces in order, on any board. It is dotted under a bridge, and where it jumps.

    It jumps between two that are not linked, and to the places among the `ids` that `jumps` names.
    Where it goes along a corridor more than once, it keeps to the right and has arrowheads.
    """
    if not ids:
        return []
    width, ink, (runs, gaps) = way_width(board), ink or way_ink(board), _runs(board, ids, jumps)
    half = geometry.median(geometry.radii(board.spaces)) - wall_width(board) / 2
    curves, heads = [np.empty((0, 4, 2))], list[Item]()
    if any(gate.lane for run in runs for gate in run):
        width = min(0.75 * width, 0.55 * geometry.median(free_halves(board)))
    for run in map(np.array, runs):
        points, headings = run[:, :2] + run[:, 3:1:-1] * (-1, 1) * run[:, 4:], run[:, 2:4]
        curves.append(_curves(points, headings, half))
        for at in np.flatnonzero(run[:, 4])[1::_ARROW_EVERY]:
            angle = np.degrees(np.arctan2(headings[at, 1], headings[at, 0]))
            heads.append(Shape(_ARROWHEAD.placed(points[at, 0], points[at, 1], width * 1.2, angle), ink))
    lines = list(_outlines(np.vstack(curves)))
    ends = [(space.x, space.y) for space in map(board.space, (ids[0], ids[-1])) if not opening_of(board, space.id)]
    return [
        *(Shape(line, None, WHITE, width * 1.5) for line in lines),
        *([Stamps(Figure([Shape(circle(width), ink, WHITE, width / 4)]), np.array(ends))] if ends else []),
        *(Shape(line, None, ink, width) for line in lines),
        *heads,
        *_dotted([gap for gap in gaps if not gap[2]], ink, width),
        *_dotted([gap for gap in gaps if gap[2]], mixed(ink, DARK, 0.7), width * 1.15),
    ]


def _gate(point: Floats, heading: Floats, lane: float = 0) -> _Gate:
    return _Gate(point[0], point[1], heading[0], heading[1], lane)


def _runs(
    board: Board, ids: Sequence[str], jumps: Container[int]
) -> tuple[list[list[_Gate]], list[tuple[Floats, Floats, float]]]:
    """The unbroken stretches, and the gaps between them: from where to where, and how far each bows."""
    steps, (points, headings) = _steps(board), doorways(board)
    taken = [None if at in jumps else steps.get(pair) for at, pair in enumerate(pairwise(ids), start=1)]
    times, so_far = Counter(step for step in taken if step), Counter[tuple[int, int]]()
    spreads = np.minimum(free_halves(board), 2 * way_width(board))

    def middle(id: str) -> _Gate:
        return _Gate(board.space(id).x, board.space(id).y)

    way_in, way_out = opening_of(board, ids[0]), opening_of(board, ids[-1])
    runs, gaps = [[_gate(way_in.middle, -way_in.heading) if way_in else middle(ids[0])]], []
    for (here, there), step in zip(pairwise(ids), taken, strict=True):
        if step is None:
            runs[-1].append(middle(here))
            runs.append([middle(there)])
            gaps.append((np.array(middle(here)[:2]), np.array(middle(there)[:2]), 0.16))
            continue
        link, end = step
        is_shared = times[step] + times[link, 1 - end] > 1
        lane = spreads[link] * (so_far[step] + 0.5) / max(times[step], times[link, 1 - end]) if is_shared else 0
        so_far[step] += 1
        leaving, arriving = points[link, end], points[link, 1 - end]
        runs[-1].append(_gate(leaving, headings[link, end], lane))
        if board.links[link].under and (leaving != arriving).any():
            runs.append([_gate(arriving, -headings[link, 1 - end], lane)])
            gaps.append((leaving, arriving, 0))
    is_out = way_out and len(ids) > 1 and board.space(ids[-1]).kind == "end"
    runs[-1].append(_gate(way_out.middle, way_out.heading) if way_out and is_out else middle(ids[-1]))
    return runs, gaps


def _curves(points: Floats, headings: Floats, half: float) -> Floats:
    """From each point to the next, as like an arc as can be, in the shape (curve, point, xy)."""
    chords = np.diff(points, axis=0)
    lengths = np.maximum(np.hypot(*chords.T), 1e-9)[:, None]
    first, last = (
        np.where(each.any(axis=1, keepdims=True), each, chords / lengths) for each in (headings[:-1], headings[1:])
    )
    turns = np.arccos(np.clip((first * last).sum(axis=1), -1, 1))[:, None]
    # Where it turns back, it goes as far as the middle of the cell.
    reach = np.where((turns > 3) & (lengths < 2 * half), 1.7 * half, lengths / (3 * np.cos(turns / 4) ** 2))
    return np.stack([points[:-1], points[:-1] + first * reach, points[1:] - last * reach, points[1:]], axis=1)


def _outlines(curves: Floats) -> Iterator[Outline]:
    for first in range(0, len(curves), _CURVES_IN_A_BATCH):
        batch = curves[first : first + _CURVES_IN_A_BATCH].round(2) + 0.0
        is_kept = np.ones(batch.shape[:2], dtype=bool)
        is_kept[1:, 0] = (batch[1:, 0] != batch[:-1, 3]).any(axis=1)
        yield Outline("".join("MC" if moves else "C" for moves in is_kept[:, 0]), batch[is_kept])


def _dotted(gaps: list[tuple[Floats, Floats, float]], ink: str, width: float) -> list[Item]:
    if not gaps:
        return []
    starts, stops, bows = map(np.array, zip(*gaps, strict=True))
    lines = shapely.linestrings(geometry.curves(starts, stops, bows))
    dots = np.vstack([points_along(line, width * 1.7, _MOST_DOTS) for line in np.asarray(lines)])
    return [Stamps(Figure([Shape(circle(width * 0.42), ink, WHITE, width * 0.2)], ink), dots.round(2))]
