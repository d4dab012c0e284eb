"""The ready shapes: a line that fills a box, wound as tightly as a number of spots needs."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from runeboard_engine.board import curves
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import ReadyShape

Room = tuple[float, float, float, float]
"""Left, top, right and bottom."""
_LANE = 1.35
"""From one lane to the next, in spacings of the spots. The eye then follows the path and not across it."""
_RADIUS, _LARGEST_RADIUS_MM = 0.41, 15
"""Of a spot, in spacings."""
_QUARTER = math.pi / 2
_MOST_LANES = 200


class Winding(NamedTuple):
    handles: Floats
    spacing: float
    """Between the centers of the two nearest spots."""

    @property
    def radius(self) -> float:
        return math.floor(min(self.spacing * _RADIUS, _LARGEST_RADIUS_MM) * 10) / 10


def _arc(x: float, y: float, radius: float, start: float, turn: float) -> Floats:
    angles = start + np.linspace(0, turn, 13)
    return np.column_stack([x + radius * np.cos(angles), y + radius * np.sin(angles)])


def _spiral(across: float, down: float, spacing: float) -> Floats:
    """Half circles about two centers, joined by straights: its lanes keep one distance in a box of any shape."""
    if down > across:
        return _spiral(down, across, spacing)[:, ::-1] * (-1, 1)
    lane, right = max(spacing * _LANE, 2 * down / _MOST_LANES), across - down
    left = -right - min(lane / 2, down)
    pieces = [np.array([[left - max(down - lane / 2, 0) * 0.7, down]])]
    for turn in range(_MOST_LANES):
        radius, is_left = down - turn * lane / 2, turn % 2
        x, y = (left, -lane / 2) if is_left else (right, 0)
        if radius < lane / 2:
            return np.vstack([*pieces, [x, pieces[-1][-1, 1]]])
        pieces.append(_arc(x, y, radius, _QUARTER - math.pi * is_left, -math.pi))
    return np.vstack(pieces)


def _serpentine(across: float, down: float, spacing: float) -> Floats:
    turns = min(int(2 * down / (spacing * _LANE)), _MOST_LANES)
    if not turns:
        return np.array([[-across, 0], [across, 0]])
    lane = 2 * down / turns
    radius, pieces = min(lane / 2, across), [np.array([[-across, down]])]
    for turn in range(turns):
        side, y = (-1) ** turn, down - turn * lane
        bend = [_arc(across - radius, y - radius, radius, _QUARTER, -_QUARTER)]
        bend.append(_arc(across - radius, y - lane + radius, radius, 0, -_QUARTER))
        pieces.append(np.vstack(bend) * (side, 1))
    return np.vstack([*pieces, [across * (-1) ** turns, -down]])


def _loop(across: float, down: float, _spacing: float) -> Floats:
    angles = _QUARTER + np.linspace(0, math.tau, 97)[:-1]
    ring = np.column_stack([across * np.cos(angles), down * np.sin(angles)])
    return np.vstack([ring, ring[:1]])


def _frame(across: float, down: float, spacing: float) -> Floats:
    radius = min(spacing * 0.8, across, down)
    corners = [(-1, 1), (-1, -1), (1, -1), (1, 1)]
    arcs = [
        _arc(x * (across - radius), y * (down - radius), radius, _QUARTER * (at + 1), _QUARTER)
        for at, (x, y) in enumerate(corners)
    ]
    return np.vstack([*arcs, arcs[0][:1]])


_LINES: dict[ReadyShape, Callable[[float, float, float], Floats]] = {
    "spiral": _spiral,
    "serpentine": _serpentine,
    "loop": _loop,
    "frame": _frame,
}
"""Each takes half the width and height of its room and the spacing, and winds about (0, 0) from the bottom."""
CLOSED: tuple[ReadyShape, ...] = ("loop", "frame")


def _stepped(line: Floats, step: float, length: float) -> Floats:
    along = curves.distances_along(line)
    places = np.linspace(0, length, max(math.ceil(length / step), 12) + 1)
    return np.column_stack([np.interp(places, along, axis) for axis in line.T])


@lru_cache(32)
def wound(shape: ReadyShape, room: Room, count: int) -> Winding:
    """With the widest spacing at which the room holds so many spots."""
    corners = np.reshape(room, (2, 2))
    half, gaps = np.maximum(np.ptp(corners, axis=0) / 2, 1), count - (shape not in CLOSED)

    def line_for(spacing: float) -> Floats:
        across, down = np.maximum(half - min(spacing / 2, _LARGEST_RADIUS_MM + 3), half / 4).tolist()
        return _LINES[shape](across, down, spacing)

    fitting, too_wide = 0.1, 8 * float(half.max()) / gaps + math.sqrt(float(half.prod()) * 4 / gaps)
    for _ in range(18):
        spacing = (fitting + too_wide) / 2
        fits = curves.lengths(line_for(spacing)).sum() >= gaps * spacing
        fitting, too_wide = (spacing, too_wide) if fits else (fitting, spacing)
    line = line_for(fitting) + corners.mean(axis=0)
    length = float(curves.lengths(line).sum())
    # A spiral may end anywhere in its middle. The others reach their corner, with a little more room between spots.
    points = _stepped(
        line, max(fitting / 4, length / 3_000), min(length, gaps * fitting) if shape == "spiral" else length
    )
    points[-1] = points[0] if shape in CLOSED else points[-1]
    handles = curves.handles_for(points, max(fitting / 50, 0.1))
    places, _ = curves.spread(curves.line_through(handles), np.ones(gaps + 1))
    return Winding(handles, min(float(curves.lengths(places).min()), fitting * 1.15))
