"""The cells that walls enclose and the ways between them, if they make a maze. Each likely grid is tried."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product

import numpy as np

from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.sides import Flags
from runeboard_engine.common.errors import BoardError
from runeboard_exporters.importing.marks import Marks
from runeboard_exporters.importing.walls.grids import Grid, grids_for, largest_piece, on_a_frame
from runeboard_exporters.importing.walls.inks import Ink, inks_of
from runeboard_exporters.importing.walls.mesh import Mesh, mesh_around
from runeboard_exporters.importing.walls.probing import Probed, probed

_FEWEST_CELLS, _FEWEST_SEGMENTS = 8, 6
_LEAST_TOUCHED = {3: 0.9, 4: 0.72, 6: 0.72}
"""By a cell's corners, the share of all that a wall touches. An open field has fewer, as have hexagons cut in six."""
_LEAST_JOINED = 0.55
"""The share of the enclosed cells in the largest piece. A ruled grid has next to none."""
_MOST_OPEN, _LEAST_CLEAR = 0.13, 0.88
"""The share of the outer sides that are open, and of all the sides that have a whole wall or none."""
_LEAST_FIT, _LEAST_LIKELIHOOD, _BEYOND_DOUBT = 0.7, 0.48, 0.93
_LEAST_IF_UNUSUAL = 0.85
"""Pale cells, or all the inks of a crowded drawing together, look a little like a maze on any grid."""
_LEAST_INK = 0.07
"""Its length for each unit of its box's area, on the lattice. A maze that fills its box has 0.5."""
_MOST_STRETCHED = 4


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

    @property
    def knots(self) -> tuple[int, int]:
        """Its forks and its loops, which are the same however finely it is divided."""
        exits = np.bincount(np.concatenate([self.links.ravel(), self.gaps]))
        return int((exits - 2).clip(0).sum()), len(self.links) - len(self.cells)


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


class _Survey:
    """What an ink encloses on one grid."""

    def __init__(self, mesh: Mesh, found: Probed, is_floor: bool) -> None:
        self.mesh, self.found, self.is_touched = mesh, found, np.zeros(len(mesh.corners), dtype=bool)
        self.is_touched[mesh.ends[found.is_walled]] = True
        self.is_inside = ~found.is_solid if is_floor else _enclosed(mesh, found, self.is_touched)
        bridges, ways = _bridges(mesh, found), mesh.pairs[~found.is_walled]
        self.bridges = bridges[self.is_inside[bridges].all(axis=1)]
        self.parts = mesh.parts(np.vstack([ways[self.is_inside[ways].all(axis=1)], self.bridges]))
        self.is_main = self.is_inside & (self.parts == np.bincount(self.parts, self.is_inside).argmax())

    def _beside_main(self, chosen: Flags) -> Flags:
        """Those of the chosen cells that touch the largest piece, or touch others that do."""
        clumps = self.mesh.parts(self.mesh.pairs[chosen[self.mesh.pairs].all(axis=1)])
        return np.asarray(chosen & (clumps == clumps[self.is_main.argmax()]))

    @cached_property
    def is_kept(self) -> Flags:
        """A piece that is walled off stays if it is a bit of maze. One with no wall in it is a hole in the outline."""
        ones, others = self.parts[self.mesh.pairs[self.found.is_walled]].T
        return self._beside_main(self.is_main | (self.is_inside & np.isin(self.parts, ones[ones == others])))

    @cached_property
    def enclosed(self) -> int:
        return int((self.is_inside & self._beside_main(self.is_inside | self.found.is_solid)).sum())

    @cached_property
    def kept_beside(self) -> Ints:
        """For each side, how many of its two cells are the maze's."""
        return np.asarray(self.is_kept[self.mesh.pairs].sum(axis=1))

    @cached_property
    def links(self) -> Ints:
        return np.asarray(self.mesh.pairs[(self.kept_beside == 2) & ~self.found.is_walled])

    @cached_property
    def is_gap(self) -> Flags:
        return np.asarray((self.kept_beside == 1) & ~self.found.is_walled)

    @cached_property
    def corners(self) -> Ints:
        return np.unique(self.mesh.corners_of_cells[self.is_kept])

    @cached_property
    def inner_walls(self) -> int:
        return int((self.found.is_walled & (self.kept_beside == 2)).sum())

    @cached_property
    def blocks(self) -> int:
        """The solid cells that lie among the maze's."""
        cells, kept = self.mesh.cells, self.mesh.cells[self.is_kept]
        return int((self.found.is_solid & ((cells > kept.min(axis=0)) & (cells < kept.max(axis=0))).all(axis=1)).sum())

    def _winds(self) -> bool:
        """Whether it forks, and has walls or blocks inside it. A room or a lone corridor is no maze."""
        forks = (np.bincount(self.links.ravel()) > 2).sum()
        count = self.is_kept.sum()
        return bool(forks > (count > 40) and (self.inner_walls > 2 or self.blocks > count / 5))

    def likelihood(self) -> float:
        """That it is a maze, and that this is its grid: from 0 to 1."""
        if self.is_main.sum() < _FEWEST_CELLS or self.found.fit < _LEAST_FIT:
            return 0
        touched, joined = self.is_touched[self.corners].mean(), self.is_main.sum() / self.enclosed
        clear = 1 - self.found.is_doubtful[self.kept_beside > 0].mean()
        is_closed = self.is_gap.sum() <= max(_MOST_OPEN * (self.kept_beside == 1).sum(), 4)
        least = _LEAST_TOUCHED[self.mesh.corners_of_cells.shape[1]]
        # The rest of the walls would be those of a maze that was not understood.
        walls = self.found.is_walled & ~self.found.is_solid[self.mesh.pairs].all(axis=1)
        is_whole = self.is_inside[self.mesh.pairs[walls]].any(axis=1).mean() > _LEAST_JOINED
        is_one = touched > least and joined > _LEAST_JOINED and clear > _LEAST_CLEAR and is_closed and is_whole
        return float(touched * joined * clear * self.found.fit) if is_one and self._winds() else 0


def _read(ink: Ink, ends: Floats, owners: Ints, grid: Grid) -> Floor | None:
    ends = grid.in_lattice(ends)
    is_sparse = np.hypot(*(ends[:, 1] - ends[:, 0]).T).sum() < _LEAST_INK * np.ptp(ends, axis=(0, 1)).prod()
    if is_sparse or not (mesh := mesh_around(grid.shape, ends.reshape(-1, 2))):
        return None
    survey = _Survey(mesh, found := probed(ink, ends, owners, grid, mesh), ink.is_floor)
    if (likelihood := survey.likelihood()) < (
        _LEAST_IF_UNUSUAL if ink.is_floor or len(ink.inks) > 1 else _LEAST_LIKELIHOOD
    ):
        return None
    is_kept, is_gap = survey.is_kept, survey.is_gap
    places, is_first = np.cumsum(is_kept) - 1, is_kept[mesh.pairs[is_gap, 0]]
    return Floor(
        ink=ink,
        grid=grid,
        cells=mesh.cells[is_kept],
        centers=mesh.centers[is_kept],
        corners=mesh.corners[survey.corners],
        links=places[survey.links],
        bridges=places[survey.bridges[is_kept[survey.bridges].all(axis=1)]],
        is_reached=survey.is_main[is_kept],
        gaps=places[np.where(is_first, *mesh.pairs[is_gap].T)],
        ways_out=mesh.ways[is_gap] * np.where(is_first, 1, -1)[:, None],
        doubts=mesh.middles[found.is_doubtful & (survey.kept_beside > 0)],
        closed_off=survey.enclosed - int(is_kept.sum()),
        is_used=found.is_used,
        is_of_blocks=survey.blocks > int(is_kept.sum()) / 5,
        likelihood=likelihood,
    )


def _doubled(fine: Floor) -> Iterator[Grid]:
    """Where every other row and column of blocks is only for walls."""
    for x, y in product((0, 1), repeat=2):
        if not (fine.cells % 2 != (x, y)).all(axis=1).any():
            yield fine.grid.from_((2 * x, 2 * y), 2)


def _coarser(fine: Floor, ends: Floats, owners: Ints, others: Iterable[Grid]) -> Floor:
    """Blocks may be only thick walls, if a wider grid has the same forks and loops."""
    best = fine
    for grid in chain(_doubled(fine), others):
        coarse = _read(fine.ink, ends, owners, grid)
        if coarse and coarse.knots == fine.knots and len(coarse.cells) < len(best.cells):
            best = coarse
        if not best.is_of_blocks:
            break
    return best


def _floors(ink: Ink) -> Iterator[Floor]:
    ends, owners = ink.segments
    if len(ends) >= _FEWEST_SEGMENTS:
        is_wall = ~on_a_frame(ends)
        ends, owners = ends[is_wall], owners[is_wall]
        if not (is_in := largest_piece(ends)).all():
            yield from _floors_between(ink, ends[is_in], owners[is_in])
        yield from _floors_between(ink, ends, owners)


def _floors_between(ink: Ink, ends: Floats, owners: Ints) -> Iterator[Floor]:
    grids = (each for each in grids_for(ends) if np.linalg.cond(each.axes) < _MOST_STRETCHED)
    for grid in grids:
        # Strokes that are corridors run through the centers, and not along the sides.
        is_through = ink.is_floor and not ink.fills and grid.shape == "square"
        if floor := _read(ink, ends, owners, grid.from_((1, 1)) if is_through else grid):
            may_be_coarser = floor.is_of_blocks and grid.shape == "square" and floor.likelihood > _BEYOND_DOUBT
            yield _coarser(floor, ends, owners, grids) if may_be_coarser else floor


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
