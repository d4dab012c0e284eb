"""The tools that build and carve, and that make bridges and arrows."""

import math
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

import numpy as np

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.input import Gesture, Marks, Pointer
from runeboard_editor.tools.mazes.base import MazeTool, Tracing, badge, between_centers
from runeboard_engine import Board, BoardError, Space
from runeboard_engine.appearance.corridors import wall_width
from runeboard_engine.appearance.openings import openings
from runeboard_engine.board.model import Point
from runeboard_engine.edits.walling import gates, walls
from runeboard_engine.edits.walling.laying import drawn_as_a_maze
from runeboard_engine.edits.walling.plan import Step
from runeboard_engine.edits.walling.trails import Trail
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr
from runeboard_exporters.drawing.shapes import Item, Lines
from runeboard_exporters.drawing.themes import WHITE, mixed, theme_of
from runeboard_exporters.scene.maze import wall_ink

_ON_A_LINE, _OFF_THE_RIM = 0.36, 0.9
"""In radii: how far from a side the pointer still means it, inside the maze and outside."""
_AT_A_CORNER = 0.5
_LEAST_GRID_PX = 4


class _Aim(NamedTuple):
    at: Literal["cell", "side", "corner", "opening"]
    number: int
    """Of the cell, or else of the nearest side."""
    terminus: Space | None = None


class WallTool(MazeTool):
    """A drag along the lines builds, and one through the cells carves."""

    bridges = False

    def _aim(self, pointer: Pointer) -> _Aim | None:
        plan, point, cell = self.plan, pointer.point, self.cell_at(pointer)
        side, apart = plan.nearest_side(point) or (-1, math.inf)
        radius = plan.radius_at(side) if plan else 0
        if cell is not None and apart > _ON_A_LINE * radius:
            return _Aim("cell", cell)
        for each in openings(self.board):
            ahead, aside = (point - each.middle) @ each.heading, (point - each.middle) @ (each.heading[::-1] * (1, -1))
            if -radius / 2 < ahead < each.arrow_room and abs(aside) < 0.6 * each.space.radius:
                return _Aim("opening", int(each.sides[0]), each.space)
        if apart > _OFF_THE_RIM * radius:
            return None
        ends = plan.sides.ends[side]
        is_at_a_corner = np.hypot(*(ends - point).T).min() < _AT_A_CORNER * min(radius, math.dist(*ends) / 2)
        return _Aim("corner" if is_at_a_corner else "side", side)

    def drags_from(self, pointer: Pointer) -> bool:
        aim = self._aim(pointer)
        return aim is None or aim.at != "side"

    def stops_near(self, point: Point) -> list[Point]:
        near = self.plan.near(point)
        on_lines = np.vstack([self.plan.middles[near], self.plan.sides.ends[near].reshape(-1, 2)])
        return [*super().stops_near(point), *((x, y) for x, y in on_lines.tolist())]

    def press(self, pointer: Pointer) -> Gesture | None:
        aim = self._aim(pointer)
        if aim is None or aim.at == "cell":
            return super().press(pointer)
        if aim.terminus:
            return _MovingOpening(self, aim.terminus)
        trail = Trail(self.plan.corners, self.plan.corners.nearest(pointer.point) or 0, pointer.point)
        removes = pointer.control

        def sides(tracing: Tracing) -> list[int]:
            passed = [trail.net.around(one)[other] for one, other in trail.steps]
            return [aim.number, *passed] if aim.at == "side" else passed

        def commit(tracing: Tracing) -> None:
            if {*sides(tracing)} <= {aim.number} and not (aim.at == "corner" and trail.steps):
                self._click(aim.number)
            else:
                self._change(self._across(sides(tracing)), builds=not removes)

        def preview(tracing: Tracing, pixel: float) -> Marks:
            steps = self._across(sides(tracing))
            shown = self._carving(steps, pixel) if removes else self._building(steps, pixel)
            return [*shown, marks.handle(trail.net.place(trail.head), pixel, is_minor=True)]

        return Tracing(trail, preview, commit)

    def begin(self, cell: int, pointer: Pointer) -> Gesture | None:
        def steps(tracing: Tracing) -> list[Step]:
            drawn = self.with_images(tracing.trail.steps)
            return walls.passing_under(self.board, drawn) if self.bridges or tracing.has_shift else drawn

        def commit(tracing: Tracing) -> None:
            if tracing.trail.steps:
                self._change(steps(tracing), builds=False)
            else:
                self.click_cell(cell)

        def preview(tracing: Tracing, pixel: float) -> Marks:
            head = self.board.spaces[tracing.trail.head]
            return [*self._carving(steps(tracing), pixel), *marks.rings([head], marks.ACCENT, pixel, 1.5)]

        return Tracing(Trail(self.plan.cells, cell, pointer.point), preview, commit)

    def click_cell(self, cell: int) -> None:
        self.document.remarked.emit(tr("Drag on to other cells to carve a way, or click a line between two cells."))

    def _across(self, sides: Sequence[int]) -> list[Step]:
        return self.with_images([step for side in sides if (step := self.plan.between(side))])

    def _click(self, side: int) -> None:
        cell = self.board.spaces[int(self.plan.sides.cells[side, 0])]
        if steps := self._across([side]):
            self._change(steps, builds=walls.link_through(self.board, steps[0]) is not None)
        elif cell.kind in ("start", "end"):
            self.move_opening(cell, side)
        else:
            self.document.remarked.emit(
                tr("The outer wall opens only for the start and the end. Drag one of those here.")
            )

    def move_opening(self, terminus: Space, side: int) -> None:
        self.document.edit(tr("Move opening"), lambda board: gates.with_opening(board, terminus, side))

    def _change(self, steps: Sequence[Step], *, builds: bool) -> None:
        edit = walls.built if builds else walls.carved
        self.edit_walls(tr("Build walls") if builds else tr("Carve"), lambda board: edit(board, steps))

    def edit_walls(self, label: str, change: Callable[[Board], Board]) -> None:
        def changed(board: Board) -> Board:
            self.require_symmetry()
            return board if (after := change(board)) is board else drawn_as_a_maze(after)

        self.document.edit(label, changed)

    def _thickness(self, pixel: float) -> float:
        return max(wall_width(self.board), 2 * pixel)

    def _lines(self, steps: Sequence[Step]) -> np.typing.NDArray[np.float64]:
        around = self.plan.cells.around
        return self.plan.lines([around(one)[other] for one, other in steps if other in around(one)])

    def _building(self, steps: Sequence[Step], pixel: float) -> list[Item]:
        return [Lines(self._lines(steps), wall_ink(self.board), self._thickness(pixel))] if steps else []

    def _carving(self, steps: Sequence[Step], pixel: float) -> list[Item]:
        """The floor is painted over each wall, but for its posts."""
        if not steps:
            return []
        lines, width, floor = self._lines(steps), self._thickness(pixel), theme_of(self.board).floor
        middles, lengths = lines.mean(axis=1, keepdims=True), np.linalg.norm(lines[:, -1] - lines[:, 0], axis=1)
        gaps = middles + (lines - middles) * np.maximum(1 - 2.3 * width / lengths, 0.1)[:, None, None]
        way = between_centers(self.plan, steps, mixed(floor, marks.ACCENT, 0.55), max(width / 2, 1.5 * pixel))
        return [Lines(gaps, floor, 1.4 * width), *way]

    def _grid_near(self, point: Point, pixel: float) -> list[Item]:
        """Only around the pointer, and only where no wall stands, so that the rest still looks like a maze."""
        plan = self.plan
        near = plan.near(point, 1.6)
        if not len(near) or plan.radius_at(int(near[0])) < _LEAST_GRID_PX * pixel:
            return []
        steps = (plan.between(side) for side in near.tolist())
        unbuilt = [step for step in steps if step and walls.link_through(self.board, step)]
        ink = mixed(theme_of(self.board).floor, wall_ink(self.board), 0.3)
        return [Lines(self._lines(unbuilt), ink, pixel)] if unbuilt else []

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        if pointer is None or (aim := self._aim(pointer)) is None:
            return ()
        grid, plan = self._grid_near(pointer.point, pixel), self.plan
        if aim.at == "cell":
            return [*grid, *self.cell_marks(pointer, pixel, "bridge" if self.bridges or pointer.shift else "shovel")]
        steps = self._across([aim.number])
        lines, width = self._lines(steps) if steps else plan.lines([aim.number]), self._thickness(pixel)
        lit: list[Item] = [Lines(lines, WHITE, width + 3 * pixel), Lines(lines, marks.ACCENT, width)]
        if aim.at == "corner":
            lit += [marks.handle(plan.corners.place(plan.corners.nearest(pointer.point) or 0), pixel)]
        icon = "cursor-move" if aim.terminus else "eraser" if pointer.control else "wall"
        return [*grid, *lit, *badge(icon, pointer.point, pixel)]


class _MovingOpening(Gesture):
    def __init__(self, tool: WallTool, terminus: Space) -> None:
        self._tool, self._terminus = tool, terminus
        self._side: int | None = None

    def drag(self, pointer: Pointer) -> None:
        self._side = gates.outer_side_for(self._tool.board, self._terminus, pointer.point)

    def finish(self, pointer: Pointer) -> None:
        if self._side is not None:
            self._tool.move_opening(self._terminus, self._side)

    def marks(self, pixel: float) -> Marks:
        if self._side is None:
            return ()
        plan = self._tool.plan
        cell, lines = plan.spaces[int(plan.sides.cells[self._side, 0])], plan.lines([self._side])
        width = max(wall_width(self._tool.board), 3 * pixel)
        return [*marks.rings([cell], marks.GLOW, pixel), Lines(lines, marks.ACCENT, width)]


class BridgeTool(WallTool):
    """It carves under each corridor that it crosses. A click on a corridor makes a bridge of it, or unmakes it."""

    bridges = True

    def _aim(self, pointer: Pointer) -> _Aim | None:
        return None if (cell := self.cell_at(pointer)) is None else _Aim("cell", cell)

    def stops_near(self, point: Point) -> list[Point]:
        return MazeTool.stops_near(self, point)

    def click_cell(self, cell: int) -> None:
        def toggled(board: Board) -> Board:
            after, had_one = walls.with_bridge_toggled(board, cell), cell in walls.bridges_of(board)
            for twin in self.with_twins([cell])[1:]:
                if twin in walls.bridges_of(after) if had_one else walls.crossing_at(after, twin):
                    after = walls.with_bridge_toggled(after, twin)
            return after

        self.edit_walls(tr("Bridge"), toggled)


class ArrowTool(MazeTool):
    """A drag along a corridor makes it one-way. A click sets one arrow, the next turns it, and the third removes it."""

    def begin(self, cell: int, pointer: Pointer) -> Gesture | None:
        def preview(tracing: Tracing, pixel: float) -> Marks:
            return self._arrows(self.with_images(tracing.trail.steps), pixel)

        def commit(tracing: Tracing) -> None:
            if steps := tracing.trail.steps:
                self._edit(lambda board: walls.with_arrows(board, self.with_images(steps)))
            else:
                self.turn(pointer)

        return Tracing(Trail(self.plan.cells, cell, pointer.point), preview, commit)

    def _step_at(self, pointer: Pointer) -> Step | None:
        cell = self.cell_at(pointer)
        return None if cell is None else walls.open_step_near(self.board, cell, pointer.point)

    def turn(self, pointer: Pointer) -> bool:
        def turned(board: Board) -> Board:
            if not (step := self._step_at(pointer)):
                raise BoardError(tr("An arrow goes where two cells are open to each other."))
            for each in {frozenset(each): each for each in self.with_images([step])[::-1]}.values():
                board = walls.with_next_arrow(board, each)
            return board

        return self._edit(turned)

    def _edit(self, change: Callable[[Board], Board]) -> bool:
        def allowed(board: Board) -> Board:
            if not game_of(board).follows_arrows:
                raise BoardError(tr("Arrows do nothing in this game."))
            return change(board)

        return self.document.edit(tr("One-way arrow"), allowed)

    def _arrows(self, steps: Sequence[Step], pixel: float) -> list[Item]:
        open_steps = [step for step in steps if walls.link_through(self.board, step)]
        if not open_steps:
            return []
        ends = np.array([[complex(*self.plan.cells.place(cell)) for cell in step] for step in open_steps])
        heads = ends.mean(axis=1, keepdims=True) + np.diff(ends) * np.array([-0.1 + 0.2j, 0.12, -0.1 - 0.2j])
        points = np.stack([heads.real, heads.imag], axis=2)
        return [Lines(points, WHITE, 6 * pixel), Lines(points, marks.ACCENT, 3 * pixel)]

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        step = self._step_at(pointer) if pointer else None
        return self._arrows(self.with_images([step]), pixel) if step else ()
