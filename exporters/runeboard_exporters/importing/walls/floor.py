"""The cells that walls enclose and the ways between them, if they make a maze. Each likely grid is tried."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

import numpy as np

from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.sides import Flags
from runeboard_engine.common.errors import BoardError
from runeboard_exporters.importing.marks import Marks
from runeboard_exporters.importing.walls.grids import Grid, grids_for, on_a_frame
from runeboard_exporters.importing.walls.inks import Ink, inks_of
from runeboard_exporters.importing.walls.mesh import Mesh, mesh_around
from runeboard_exporters.importing.walls.probing import Probed, probed

_FEWEST_CELLS, _FEWEST_SEGMENTS = 8, 6
_LEAST_TOUCHED = 0.72
"""The share of a maze's corners that a wall touches. An open field has fewer."""
_LEAST_JOINED = 0.55
"""The share of the enclosed cells in the largest piece. A ruled grid has next to none."""
_MOST_OPEN, _MOST_DOUBTFUL = 0.2, 0.12
"""Shares of the outer sides, and of all the sides."""
_LEAST_FIT, _BEYOND_DOUBT = 0.65, 0.93


@dataclass(frozen=True, eq=False)
class Floor:
    """Cells are named by their places in `cells`, row by row."""

    ink: Ink
    grid: Grid
    cells: Ints
    centers: Floats
    corners: Floats
    """Both on the lattice."""
    links: Ints
    bridges: Ints
    """The pairs that are linked under the cell between them."""
    is_reached: Flags
    """Whether a cell is in the largest piece."""
    gaps: Ints
    """The cell at each open side of the outer wall."""
    ways_out: Floats
    """From that cell's center to the middle of the side."""
    doubts: Floats
    """The middles of the sides that have only part of a wall."""
    closed_off: int
    """The enclosed cells that are left out."""
    is_used: Flags
    is_of_blocks: bool
    likelihood: float


def _bridges(mesh: Mesh, found: Probed) -> Ints:
    """Where walls have two edges, a corridor that runs up to another's edge on both sides passes under it."""
    is_single = found.is_walled & (found.faces.sum(axis=1) == 1)
    if mesh.corners_of_cells.shape[1] != 4 or found.faces.all(axis=1).sum() < found.is_walled.sum() / 4:
        return np.empty((0, 2), dtype=np.int64)
    pairs, faces = mesh.pairs[is_single], found.faces[is_single]
    stubs = set(zip(pairs[faces].tolist(), pairs[~faces].tolist(), strict=True))
    under = [
        (stub, 2 * over - stub) for over, stub in sorted(stubs) if stub < over and (over, 2 * over - stub) in stubs
    ]
    return np.array(under, dtype=np.int64).reshape(-1, 2)


def _enclosed(mesh: Mesh, found: Probed, is_touched: Flags) -> Flags:
    """The outside does not come in through a gap of one side, which has a wall at each end."""
    parts = mesh.parts(mesh.pairs[~is_touched[mesh.ends].all(axis=1)])
    is_inside = parts != parts[0]
    if not is_inside.any():
        return np.asarray(is_inside)
    # A cell in a wider gap is still the maze's if it completes a rectangle, or joins two pieces.
    low, high = mesh.cells[is_inside].min(axis=0), mesh.cells[is_inside].max(axis=0)
    is_in_box = ((mesh.cells >= low) & (mesh.cells <= high)).all(axis=1)
    ways = mesh.pairs[~found.is_walled]
    inward = np.vstack([ways, ways[:, ::-1]])
    outer, inner = inward[~is_inside[inward[:, 0]] & is_inside[inward[:, 1]]].T
    if (is_in_box & ~is_inside).sum() <= 4 and (np.bincount(outer, minlength=len(parts))[is_in_box & ~is_inside]).all():
        return np.asarray(is_in_box & ~found.is_solid)
    pieces = mesh.parts(ways[is_inside[ways].all(axis=1)])
    is_large = np.bincount(pieces)[pieces[inner]] > 1
    met = np.unique(np.column_stack([outer, pieces[inner]])[is_large], axis=0)[:, 0]
    return np.asarray((is_inside | (np.bincount(met, minlength=len(parts)) > 1)) & ~found.is_solid)


def _read(ink: Ink, ends: Floats, owners: Ints, grid: Grid) -> Floor | None:
    ends = grid.in_lattice(ends)
    if not (mesh := mesh_around(grid.shape, ends.reshape(-1, 2))):
        return None
    found, is_touched = probed(ink, ends, owners, grid, mesh), np.zeros(len(mesh.corners), dtype=bool)
    is_touched[mesh.ends[found.is_walled]] = True
    is_inside = ~found.is_solid if ink.is_floor else _enclosed(mesh, found, is_touched)
    is_inner, bridges = is_inside[mesh.pairs].all(axis=1), _bridges(mesh, found)
    bridges = bridges[is_inside[bridges].all(axis=1)]
    parts = mesh.parts(np.vstack([mesh.pairs[is_inner & ~found.is_walled], bridges]))
    sizes = np.bincount(parts, is_inside)
    if sizes.max() < _FEWEST_CELLS:
        return None
    # A piece that is walled off stays if it is a bit of maze. One with no wall in it is a hole in the outline.
    of_sides = parts[mesh.pairs]
    is_winding = (
        np.bincount(of_sides[found.is_walled & (of_sides[:, 0] == of_sides[:, 1]), 0], minlength=len(sizes)) > 0
    )
    is_main, is_kept = parts == sizes.argmax(), is_inside & (is_winding[parts] | (parts == sizes.argmax()))
    clumps = mesh.parts(mesh.pairs[is_kept[mesh.pairs].all(axis=1)])
    is_kept &= clumps == clumps[is_main.argmax()]
    around = mesh.parts(mesh.pairs[(is_inside | found.is_solid)[mesh.pairs].all(axis=1)])
    enclosed = int((is_inside & (around == around[is_main.argmax()])).sum())
    kept_beside = is_kept[mesh.pairs].sum(axis=1)
    links, is_gap = mesh.pairs[(kept_beside == 2) & ~found.is_walled], (kept_beside == 1) & ~found.is_walled
    touched, joined = is_touched[np.unique(mesh.corners_of_cells[is_kept])].mean(), sizes.max() / enclosed
    is_doubtful, exits = found.is_doubtful & (kept_beside > 0), np.bincount(np.vstack([links, bridges]).ravel())
    if (
        touched < _LEAST_TOUCHED
        or joined < _LEAST_JOINED
        or found.fit < _LEAST_FIT
        or is_gap.sum() > max(_MOST_OPEN * (kept_beside == 1).sum(), 4)
        or is_doubtful.sum() > _MOST_DOUBTFUL * (kept_beside > 0).sum()
        or (exits > 2).sum() < 1 + (sizes.max() > 40)
        or not (
            (found.is_walled & (kept_beside == 2)).sum() > 2
            or found.is_solid[is_touched[mesh.corners_of_cells].all(axis=1)].sum() > 0.3 * sizes.max()
        )
    ):
        return None
    places, is_first = np.cumsum(is_kept) - 1, is_kept[mesh.pairs[is_gap, 0]]
    return Floor(
        ink,
        grid,
        mesh.cells[is_kept],
        mesh.centers[is_kept],
        mesh.corners[np.unique(mesh.corners_of_cells[is_kept])],
        places[links],
        places[bridges[is_kept[bridges].all(axis=1)]],
        is_main[is_kept],
        places[np.where(is_first, *mesh.pairs[is_gap].T)],
        mesh.ways[is_gap] * np.where(is_first, 1, -1)[:, None],
        mesh.middles[is_doubtful],
        enclosed - int(is_kept.sum()),
        found.is_used,
        is_of_blocks=not (found.is_walled & (kept_beside == 2)).any(),
        likelihood=float(touched * joined * found.fit * (1 - is_doubtful.sum() / (kept_beside > 0).sum())),
    )


def _coarser(fine: Floor, ends: Floats, owners: Ints) -> Floor:
    """Where every other row and column of blocks is only for walls, the blocks between two cells are links."""
    for corner in product((0, 1), repeat=2):
        if not (fine.cells % 2 != corner).all(axis=1).any():
            coarse = _read(fine.ink, ends, owners, fine.grid.from_((2 * corner[0], 2 * corner[1]), 2))
            if coarse and 0 <= len(fine.cells) - len(coarse.cells) - len(coarse.links) <= len(coarse.gaps):
                return coarse
    return fine


def _floors(ink: Ink) -> Iterator[Floor]:
    ends, owners = ink.segments
    if len(ends) < _FEWEST_SEGMENTS:
        return
    is_wall = ~on_a_frame(ends)
    ends, owners = ends[is_wall], owners[is_wall]
    for grid in grids_for(ends):
        # Strokes that are corridors run through the centers, and not along the sides.
        is_through = ink.is_floor and not ink.fills and grid.shape == "square"
        if floor := _read(ink, ends, owners, grid.from_((1, 1)) if is_through else grid):
            yield _coarser(floor, ends, owners) if floor.is_of_blocks and grid.shape == "square" else floor


def floor_in(marks: Marks) -> Floor | None:
    """None unless the drawing has a maze on a grid of squares, hexagons or triangles."""
    found = []
    for ink in inks_of(marks):
        # Ink that lies in a heap is no maze.
        with suppress(BoardError):
            for floor in _floors(ink):
                if floor.likelihood > _BEYOND_DOUBT:
                    return floor
                found.append(floor)
    return max(found, key=lambda floor: floor.likelihood, default=None)
