"""Which sides of a grid's cells have a wall: those where the way from center to center crosses the ink."""

from typing import NamedTuple

import numpy as np
import shapely

from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.sides import Flags
from runeboard_exporters.importing import near
from runeboard_exporters.importing.walls.grids import Grid
from runeboard_exporters.importing.walls.inks import Ink
from runeboard_exporters.importing.walls.mesh import Mesh

_REACH = 0.82
"""Of a probe, in radii from the side. A solution's line through the centers is out of it."""
_STEEPEST = 1.4
"""The slope against the side at which a line is no wall of it. A rounded corner has less."""
_THIN = 0.2
"""Half a wall's thickness, in radii."""
_ASKEW = 0.35
"""The sine of the angle by which a wall may be off its side, as those of a squat hexagon are."""
_ASTRAY, _LOOSE = 0.2, 0.5
"""In radii: of a wall from its place, and of a sign or a doodle from every corner, besides the walls' thickness."""


class Probed(NamedTuple):
    is_walled: Flags
    is_doubtful: Flags
    """Only part of the side has ink."""
    faces: Flags
    """In the shape (side, 2): whether the wall has an edge toward each cell. Of use only if the walls are thick."""
    is_solid: Flags
    """For each cell, whether it lies inside a wall."""
    is_used: Flags
    """For each of the ink's marks, whether it is part of a wall."""
    fit: float = 1
    """The share of the crossings that lie where the others do: on the side, or at the faces of a thick wall."""


def _crossings(middles: Floats, ways: Floats, ends: Floats) -> tuple[Ints, Ints, Floats]:
    """The probes and the segments that cross them, and how far along the probe."""
    probes = np.asarray(shapely.linestrings(np.stack([middles - ways * _REACH, middles + ways * _REACH], axis=1)))
    segment, probe = near.boxes_met(np.asarray(shapely.linestrings(ends)), probes, 0.03)
    offsets = ends[segment] - middles[probe, None]
    ahead, aside = ((offsets * each[probe, None]).sum(axis=2) for each in (ways, ways[:, ::-1] * (-1, 1)))
    run, rise = aside[:, 1] - aside[:, 0], ahead[:, 1] - ahead[:, 0]
    is_across = (aside.min(axis=1) < 0.03) & (aside.max(axis=1) > -0.03) & (abs(rise) < _STEEPEST * abs(run))
    places = ahead[:, 0] - aside[:, 0] * rise / np.where(is_across, run, 1)
    is_across &= abs(places) < _REACH
    return probe[is_across], segment[is_across], places[is_across]


def _anchored(mesh: Mesh, ends: Floats, owners: Ints, marks: int, reach: float) -> Flags:
    from scipy.spatial import cKDTree

    apart = np.min(cKDTree(mesh.corners).query(ends)[0], axis=1)
    is_long = np.hypot(*(ends[:, 1] - ends[:, 0]).T) > 2
    # A mark without segments was taken for a frame, and may be the outer edge of a thick wall.
    return np.isin(np.arange(marks), owners[(apart < reach) | is_long]) | ~np.isin(np.arange(marks), owners)


def _rubbed_out(ink: Ink, grid: Grid, places: Floats, ways: Floats, owners: Ints) -> Flags:
    """Whether the paper's color was painted over a stroke afterward, across most of its width."""
    if not (ink.paper and len(owners)) or ink.paper.turns.max() < ink.turns[owners].min():
        return np.zeros(len(owners), dtype=bool)
    across = ways @ grid.axes
    across *= (0.3 * ink.widths[owners] / np.hypot(*across.T) + 0.01)[:, None]
    over = [ink.paper.covering(grid.in_drawing(places) + across * side) for side in (-1, 1)]
    return np.asarray(np.minimum(*over) > ink.turns[owners])


def _of_corridors(ink: Ink, grid: Grid, mesh: Mesh) -> Probed:
    is_solid, is_walled = (~ink.is_solid_at(grid.in_drawing(each)) for each in (mesh.centers, mesh.middles))
    is_walled |= is_solid[mesh.pairs].any(axis=1)
    faces = np.zeros(mesh.pairs.shape, dtype=bool)
    return Probed(is_walled, faces[:, 0], faces, is_solid, np.ones(len(ink.marks), dtype=bool))


def probed(ink: Ink, ends: Floats, owners: Ints, grid: Grid, mesh: Mesh) -> Probed:
    """`ends` are the ink's segments on the lattice, and `owners` their marks."""
    if ink.is_floor:
        return _of_corridors(ink, grid, mesh)
    middles, ways, count = mesh.middles, mesh.ways, len(mesh.pairs)
    side, segment, place = _crossings(middles, ways, ends)
    thickness = float(np.quantile(abs(place), 0.7)) if len(place) else 0
    is_anchored = _anchored(mesh, ends, owners, len(ink.marks), _LOOSE + 1.2 * thickness)
    is_wall = is_anchored[owners[segment]]
    is_wall &= ~_rubbed_out(ink, grid, middles[side] + ways[side] * place[:, None], ways[side], owners[segment])
    side, segment, place = side[is_wall], segment[is_wall], place[is_wall]
    is_met, is_used = np.bincount(side, minlength=count) > 0, np.bincount(owners[segment], minlength=len(ink.marks)) > 0
    # Two more probes tell a wall from a line that only strays over the side.
    asides, votes = np.diff(mesh.corners[mesh.ends], axis=1)[:, 0] * (1 - thickness) / 4, is_met.astype(int)
    for aside in (asides, -asides):
        other, piece, at = _crossings(middles + aside, ways, ends)
        is_wall = is_anchored[owners[piece]]
        spots = (middles + aside)[other] + ways[other] * at[:, None]
        is_wall &= ~_rubbed_out(ink, grid, spots, ways[other], owners[piece])
        votes += np.bincount(other[is_wall], minlength=count) > 0
    faces = np.column_stack([np.bincount(side[sign * place > thickness / 2], minlength=count) > 0 for sign in (-1, 1)])
    is_solid = (ink if is_anchored.all() else ink.only(is_anchored)).is_solid_at(grid.in_drawing(mesh.centers))
    is_solid &= ((mesh.centers > ends.min(axis=(0, 1)) - 1.1) & (mesh.centers < ends.max(axis=(0, 1)) + 1.1)).all(
        axis=1
    )
    is_walled = (votes >= 2) | is_solid[mesh.pairs].any(axis=1)
    is_doubtful = (votes > 0) & (votes < 3) & ~is_solid[mesh.pairs].any(axis=1)
    steps = ends[segment, 1] - ends[segment, 0]
    is_in_place = (abs(place) < _ASTRAY) | (abs(abs(place) - thickness) < _ASTRAY)
    is_in_place &= abs((steps * ways[side]).sum(axis=1)) < _ASKEW * np.hypot(*steps.T)
    # The corners of thick walls tell too little of a grid of triangles.
    fit = float(is_in_place.mean()) if len(place) and (grid.shape != "triangle" or thickness < _THIN) else 0
    return Probed(is_walled, is_doubtful, faces & (thickness > _THIN / 4), is_solid, is_used, fit)
