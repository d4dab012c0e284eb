"""Where a new maze's outer wall opens. Lengths are radii of a cell."""

from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Floats, turned
from runeboard_engine.board.lattice import Cell, Lattice

_NORMALS = {"square": (0, 90, 180, 270), "hexagon": (30, 90, 150, 210, 270, 330), "triangle": (60, 180, 300)}
_TRIED = 150
_LANE = 1.3, 1.9
"""No cell may lie further ahead of an opening than the first, and less than the second to its side."""
_TURN_COST, _CRAMPED_COST = 9, 12


class Opening(NamedTuple):
    at: int
    """Its cell's place."""
    degrees: float
    """Clockwise from up."""


def heading(degrees: float) -> Floats:
    return turned(np.array([0.0, -1.0]), degrees)


def opening_near(
    lattice: Lattice, cells: list[Cell], centers: Floats, point: Floats, facing: float, room: float, but: int = -1
) -> Opening:
    """One that leads out into the open, best with `room` for a picture before it, and `facing` the wanted way."""
    apart = np.hypot(*(centers - point).T)
    nearest = [at for at in apart.argsort(kind="stable")[:_TRIED].tolist() if at != but]
    # The cell that lies furthest out can always be left.
    furthest = [at for at in (-centers @ heading(facing)).argsort(kind="stable")[:2].tolist() if at != but]
    places = [*nearest, *furthest]
    turns = [space.angle for space in lattice.spaces([cells[at] for at in places], ["-"] * len(places))]
    ways = [
        Opening(at, round(turn + normal, 4) % 360)
        for at, turn in zip(places, turns, strict=True)
        for normal in _NORMALS.get(lattice.shape, _NORMALS["square"])
    ]

    def least_cost(way: Opening) -> float:
        return float(apart[way.at] + _TURN_COST * (1 - heading(way.degrees) @ heading(facing)))

    best, lowest = ways[-1], np.inf
    for way in sorted(ways, key=least_cost):
        if (cost := least_cost(way)) >= lowest:
            break
        aside, behind = turned(centers - centers[way.at], -way.degrees).T
        if not ((-behind > _LANE[0]) & (abs(aside) < _LANE[1])).any():
            cost += _CRAMPED_COST * ((-behind > 3) & (-behind < 3 + room) & (abs(aside) < room / 2)).any()
            best, lowest = (way, cost) if cost < lowest else (best, lowest)
    return best
