"""The board that a drawn maze makes, and the account of what was taken for what."""

import math
from functools import cached_property

import numpy as np
import shapely

from runeboard_engine.board import limits
from runeboard_engine.board.geometry import Floats, Ints, turned
from runeboard_engine.board.lattice import Lattice
from runeboard_engine.language import spoken, tr, trn
from runeboard_engine.words.catalog import catalog
from runeboard_exporters.importing import near, sizing
from runeboard_exporters.importing.candidates import Candidates
from runeboard_exporters.importing.cells import (
    additions,
    counted_cells,
    maze_board,
    maze_game,
    maze_margin,
    maze_radius,
)
from runeboard_exporters.importing.colors import game_color
from runeboard_exporters.importing.guesses import Guess
from runeboard_exporters.importing.marks import Mark, Marks, Paint
from runeboard_exporters.importing.sizing import Frame
from runeboard_exporters.importing.walls.floor import Floor
from runeboard_exporters.importing.walls.inks import Drawn, lightness
from runeboard_exporters.importing.walls.signs import Signs

_TOO_PALE_FOR_PAPER, _LIKELY = 600, 0.7


def _in_words(ink: str) -> str:
    """White and gray have no name among the game's colors, and keep their codes."""
    color = game_color(Paint(ink, 1))
    return catalog(spoken(), maze_game()).color(color) if color else ink


class DrawnMaze:
    def __init__(self, floor: Floor, marks: Marks) -> None:
        self.floor, self._marks = floor, marks
        self.middles = floor.grid.in_drawing(floor.centers)
        self._steps = np.hypot(*floor.grid.axes.T)
        self._pixels = float(np.sqrt(self._steps.prod()))
        """In a cell's radius."""
        self._angle = round(math.degrees(math.atan2(*floor.grid.axes[0, ::-1])), 2) + 0.0
        drawn = list[Drawn]((*marks.lines, *marks.patches))
        lines = near.as_lines([mark.points for mark in drawn])
        hull = shapely.LineString(self.middles).convex_hull
        self._area = hull.buffer(self._steps.max() * 1.3, join_style="mitre")
        shapely.prepare(self._area)
        is_over = shapely.intersects(self._area, lines)
        is_around = shapely.contains(shapely.envelope(lines), hull.envelope.buffer(self._steps.min() / 2))
        self._over: set[Mark] = {mark for mark, is_it in zip(drawn, is_over & ~is_around, strict=True) if is_it}
        self._around = {mark for mark, is_it in zip(drawn, is_around, strict=True) if is_it}
        # What is too short to cross a side, as a post or a wall's cap, is in the walls' ink at a corner.
        is_bit = shapely.length(near.as_lines([mark.points for mark in floor.ink.marks])) < 3 * self._pixels
        parts = (mark for mark, is_it in zip(floor.ink.marks, floor.is_used, strict=True) if is_it)
        self.walls = frozenset[Mark](part for mark in parts for part in vars(mark).get("parts") or [mark])
        self._bits = {mark for mark, is_it in zip(floor.ink.marks, is_bit, strict=True) if is_it}
        self._signs = Signs(
            floor, [mark for mark in drawn if mark not in self.walls and mark not in self._around], marks.words
        )
        self._termini = self._signs.termini()
        self._over |= {each for each in marks.words if shapely.contains_xy(self._area, *each.middle)}

    def has_spots_on_its_walls(self, shapes: Candidates) -> bool:
        """Then the lines are roads between them. A maze's posts are small, or in the walls' own ink."""
        faces = [stack[-1].fill for stack in shapes.stacks]
        is_spot = np.array([bool(fill and fill.ink not in self.floor.ink.inks) for fill in faces], dtype=bool)
        is_spot &= (shapes.sizes > 0.5 * self._pixels) & (shapes.sizes < 1.8 * self._pixels)
        spots = near.as_points(self.floor.grid.in_lattice(shapes.middles[is_spot]))
        corners = np.unique(near.pairs(spots, near.as_points(self.floor.corners), 0.2)[0])
        return len(corners) > len(self.floor.corners) / 2

    @property
    def _is_stretched(self) -> bool:
        right, down = self.floor.grid.axes
        return bool(np.hypot(*(down - right[::-1] * (-1, 1))) > 0.02 * self._pixels)

    @cached_property
    def _names(self) -> Ints:
        """The column and the row of each cell, as one would count them in the drawing."""
        across, rows = self.floor.centers[:, 0], self.floor.cells[:, 1]
        width = Lattice(self.floor.grid.shape, 1, (0, 0)).column_width
        columns = ((across - across.min()) / width + 0.1).astype(np.int64)
        if 45 < self._angle < 135:
            return np.column_stack([rows.max() - rows, columns])
        return np.column_stack([columns, rows - rows.min()])

    @cached_property
    def _beside(self) -> set[Mark]:
        """Titles and art. What shares an element with the maze cannot be kept without it."""
        gone = self.walls | self._over | self._around | self._signs.taken
        elements = {mark.element for mark in gone}
        return {mark for mark in self._marks.all if mark.element not in elements}

    @property
    def _keeps_art(self) -> bool:
        is_pale = min(map(lightness, self.floor.ink.inks)) > _TOO_PALE_FOR_PAPER
        return bool(self._beside or self._marks.has_images) and not (self._is_stretched or is_pale)

    def _account(self) -> list[str]:
        floor, inks = self.floor, ", ".join(sorted(set(map(_in_words, self.floor.ink.inks)))[:4])
        taken = (
            trn(
                "{count} line or shape in {ink} is taken for corridors.",
                "{count} lines or shapes in {ink} are taken for corridors.",
                len(self.walls),
                ink=inks,
            )
            if floor.ink.is_floor
            else trn(
                "{count} line or shape in {ink} is taken for walls.",
                "{count} lines or shapes in {ink} are taken for walls.",
                len(self.walls),
                ink=inks,
            )
        )
        columns, rows = (self._names.max(axis=0) + 1).tolist()
        links = len(floor.links) + len(floor.bridges)
        account = [taken, counted_cells(floor.grid.shape, columns, rows, len(floor.cells), links)]
        if count := len(floor.bridges):
            account.append(trn("{count} link runs under a bridge.", "{count} links run under bridges.", count))
        if self._is_stretched:
            account.append(tr("The cells were drawn stretched, and are made regular."))
        account.append(self._termini.account)
        if count := floor.closed_off:
            account.append(
                trn("{count} cell that is shut in is left out.", "{count} cells that are shut in are left out.", count)
            )
        if count := len(self._over - self.walls - self._bits - self._signs.taken):
            account.append(
                trn(
                    "{count} other thing on the maze, such as a solution or a grid, is left out.",
                    "{count} other things on the maze, such as a solution or a grid, are left out.",
                    count,
                )
            )
        if not self._keeps_art and (count := len(self._beside)):
            account.append(
                trn("{count} thing beside the maze is left out.", "{count} things beside the maze are left out.", count)
            )
        return account

    def _warnings(self, lattice: Lattice) -> list[str]:
        floor, warnings = self.floor, list(self._termini.warnings)
        if floor.likelihood < _LIKELY:
            warnings.append(tr("The walls fit this grid only roughly. Compare the maze with the drawing."))
        if count := len(floor.doubts):
            x, y = lattice.origin + turned(floor.doubts[0] * lattice.radius, lattice.angle)
            warnings.append(
                trn(
                    "{count} wall is only partly drawn. Compare it with the drawing: it is "
                    "{x:.0f} mm from the left and {y:.0f} mm from the top.",
                    "{count} walls are only partly drawn. Compare them with the drawing: the first is "
                    "{x:.0f} mm from the left and {y:.0f} mm from the top.",
                    count,
                    x=x,
                    y=y,
                )
            )
        if count := int((~floor.is_reached).sum()):
            warnings.append(
                trn(
                    "{count} cell is walled off from the rest. Compare it with the drawing.",
                    "{count} cells are walled off from the rest. Compare them with the drawing.",
                    count,
                )
            )
        return warnings

    def _placed(self, game: str) -> tuple[Lattice, Frame | None, Floats]:
        """With the part of the drawing that the board covers, if it keeps any, and the board's size."""
        centers = turned(self.floor.centers, self._angle)
        drawn = self._pixels * sizing.TRUE_SCALE if self._marks.is_measured else None
        radius = maze_radius(game, np.ptp(centers, axis=0), drawn)
        reach = maze_margin(radius) + radius
        low, high = centers.min(axis=0) * radius - reach, centers.max(axis=0) * radius + reach
        scale, origin = radius / self._pixels, self.floor.grid.origin
        page = (np.reshape(self._marks.page, (2, 2)) - origin) * scale
        keeps_art = self._keeps_art and np.ptp(np.vstack([page, low, high]), axis=0).max() < limits.SIDE_MM
        if keeps_art:
            low, high = np.minimum(page[0], low + reach / 2), np.maximum(page[1], high - reach / 2)
        left, top, right, bottom = (origin + np.array([low, high]) / scale).ravel().tolist()
        x, y = (-low).round(3).tolist()
        frame = Frame((left, top, right, bottom), scale) if keeps_art else None
        return Lattice(self.floor.grid.shape, radius, (x, y), self._angle), frame, high - low

    def guess(self, game: str | None) -> Guess:
        """Raises `BoardError` past a limit."""
        floor, game = self.floor, game or maze_game()
        lattice, frame, size = self._placed(game)
        degrees = np.degrees(np.arctan2(floor.ways_out[:, 0], -floor.ways_out[:, 1])) + self._angle
        openings = dict(zip(floor.gaps[::-1].tolist(), (degrees[::-1].round(1) % 360).tolist(), strict=True))
        board = maze_board(
            game, size, lattice, floor.cells, self._names, floor.links, floor.bridges, self._termini, openings
        )
        radii = np.full(len(self.middles), self._steps.min())
        taken = frozenset(self._marks.all) - self._beside
        return Guess(
            board,
            frozenset(),
            frozenset(),
            self.middles,
            radii,
            self._account() + additions(board),
            frame,
            taken,
            self._warnings(lattice),
        )
