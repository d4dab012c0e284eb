"""Tools that follow the pointer: the grid fills and the eraser."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.input import Click, Draft, Gesture, Marks, Pointer
from runeboard_editor.document.document import Selection
from runeboard_editor.tools.base import Filling, Tool, Workbench
from runeboard_engine import Board, BoardError
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board.lattice import Cell, Lattice
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Link, Part, Picture, Space
from runeboard_engine.board.polygons import valid_polygon
from runeboard_engine.edits.basic import Ref, delete, put, ref
from runeboard_engine.edits.decor.belonging import without_landmark
from runeboard_engine.edits.lattice import grid
from runeboard_engine.edits.layering import unlocked
from runeboard_engine.edits.live_paths.gaps import delete_closing
from runeboard_engine.edits.symmetry import symmetric, with_twins
from runeboard_engine.edits.termini import with_first_cells_playable
from runeboard_engine.language import tr
from runeboard_exporters.drawing.outlines import polygon
from runeboard_exporters.drawing.shapes import Item
from runeboard_exporters.drawing.themes import DANGER

_MOST_PREVIEWED_CELLS = 600


class Stroke(Gesture):
    """Collects the pointer's trail. What a trail previews and commits is up to the tool."""

    def __init__(
        self, start: Pointer, preview: Callable[["Stroke", float], Marks], commit: Callable[["Stroke"], object]
    ) -> None:
        self.start = self.end = start
        self.points = [start.point]
        self._preview, self._commit = preview, commit
        self._marks: Marks | None = None

    def drag(self, pointer: Pointer) -> None:
        self.end, self._marks = pointer, None
        self.points.append(pointer.point)

    def finish(self, pointer: Pointer) -> None:
        self._commit(self)

    def marks(self, pixel: float) -> Marks:
        if self._marks is None:
            try:
                self._marks = self._preview(self, pixel)
            except BoardError:
                # Committing will say which limit has been passed.
                self._marks = ()
        return self._marks

    def every(self, step: float) -> list[Point]:
        """The trail with no gap longer than `step`, since a quick hand skips over things."""
        line = (
            shapely.LineString([*self.points, self.points[-1]]).segmentize(step) if len(set(self.points)) > 1 else None
        )
        return [(x, y) for x, y in line.coords] if line else self.points[:1]


class GridTool(Tool):
    """Fills a rectangle."""

    only_drags = True

    def __init__(self, bench: Workbench, filling: Filling | None = None) -> None:
        super().__init__(bench)
        self._filling = filling

    def _ground(self, stroke: Stroke) -> Board:
        """What the cells are laid on: the board, or its bare page if they replace a maze."""
        board = self.board
        if self.only_drags and board.spaces and walls_of(board):
            from runeboard_editor.tools.maze_grids import is_drawn_over, without_maze

            lattice = self._lattice(stroke, board)
            if is_drawn_over(board, self._area(stroke), lattice, self.cells(stroke, lattice)):
                return without_maze(board)
        return board

    def _lattice(self, stroke: Stroke, board: Board) -> Lattice:
        shape, radius = self.choices.cell_shape, self.choices.radius
        if self.choices.symmetry:
            # A first grid has a cell at the very middle.
            return grid.lattice_for(board, shape, radius, (board.width / 2 - radius, board.height / 2 - radius))
        if shape == "sector" and (area := self._area(stroke)).area:
            return grid.lattice_in(board, shape, radius, area)
        return grid.lattice_for(board, shape, radius, stroke.start.snapped)

    def corners(self, stroke: Stroke) -> Sequence[Point]:
        (left, top), (right, bottom) = stroke.start.snapped, stroke.end.snapped
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def _area(self, stroke: Stroke) -> BaseGeometry:
        corners = self.corners(stroke)
        return valid_polygon((*corners, corners[-1], corners[-1]))

    def cells(self, stroke: Stroke, lattice: Lattice) -> list[Cell]:
        if len(stroke.points) < 2:
            return [lattice.cell_at(stroke.start.point)]
        area = self._area(stroke)
        is_a_box = not area.is_empty and area.equals(area.envelope)
        return grid.cells_in_box(lattice, area) if is_a_box else lattice.cells_in(area)

    def press(self, pointer: Pointer) -> Gesture | None:
        return Stroke(pointer, self._preview, self._fill)

    def _fill(self, stroke: Stroke) -> None:
        filling, old = self._filling or self.choices.filling, self.board.spaces

        def filled(before: Board) -> tuple[Board, Selection]:
            board = self._ground(stroke) if before.spaces else before
            cells = self.cells(stroke, lattice := self._lattice(stroke, board))
            if filling or walls_of(board):
                from runeboard_editor.tools.maze_grids import laid

                return laid(board, lattice, cells, filling, self.choices.symmetry), frozenset()
            after = put(board, *grid.fill(board, lattice, cells))
            if self.choices.symmetry:
                # It would repeat the starts and the end.
                return symmetric(board, after, self.choices.symmetry), frozenset()
            return after if board.spaces else with_first_cells_playable(after), frozenset()

        self.document.edit(tr("Fill with cells"), filled)
        new = self.board.spaces
        if not (self.only_drags and walls_of(self.board) and len(new) > 1):
            return
        if not old:
            self.bench.tool_wanted.emit("wall")
        elif new[0].id != old[0].id:
            self.document.remarked.emit(tr("The new cells have replaced the old maze. Undo brings it back."))

    def _preview(self, stroke: Stroke, pixel: float) -> Marks:
        ground = self._ground(stroke)
        cells = self.cells(stroke, lattice := self._lattice(stroke, ground))
        if self._filling or self.choices.filling or walls_of(self.board):
            from runeboard_editor.tools.maze_grids import outlines

            return [*outlines(ground, lattice, cells, pixel), *self.outline(stroke, pixel)]
        new = grid.fill(self.board, lattice, cells) if len(cells) <= _MOST_PREVIEWED_CELLS else []
        return [*self.sketch(new), *self.outline(stroke, pixel)]

    def outline(self, stroke: Stroke, pixel: float) -> Sequence[Item]:
        return marks.outlined(polygon(self.corners(stroke)), marks.ACCENT, pixel, 1.5)


class LassoGridTool(GridTool):
    """Fills a freehand outline."""

    def corners(self, stroke: Stroke) -> Sequence[Point]:
        return stroke.points


class CellTool(GridTool):
    """Paints cells in, or out if the stroke begins on one."""

    only_drags = False

    def _area(self, stroke: Stroke) -> BaseGeometry:
        return shapely.Point(stroke.start.point).buffer(self.choices.radius)

    def cells(self, stroke: Stroke, lattice: Lattice) -> list[Cell]:
        return list(dict.fromkeys(map(lattice.cell_at, stroke.every(lattice.radius / 3))))

    def outline(self, stroke: Stroke, pixel: float) -> Sequence[Item]:
        return ()

    def press(self, pointer: Pointer) -> Gesture | None:
        if picking.space_at(self.board, pointer.point):
            return _Erasing(self, pointer, lambda point: picking.space_at(self.board, point))
        return super().press(pointer)


class EraseTool(Tool):
    def press(self, pointer: Pointer) -> Gesture | None:
        first = picking.part_at(self.board, pointer.point, pointer.slack)
        if first is None and (art := picking.landmark_at(self.board, pointer.point)):
            return Click(lambda: self.document.edit(tr("Erase"), lambda board: without_landmark(board, art)))

        def find(point: Point) -> Part | None:
            # Only the part that was aimed at goes if it is scenery: a sweep takes spaces and links.
            part = first if point == pointer.point else picking.part_at(self.board, point, pointer.slack)
            return part if isinstance(part, Space | Link) or (part is first and not isinstance(part, Picture)) else None

        return _Erasing(self, pointer, find)

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        part = picking.part_at(self.board, pointer.point, pointer.slack) if pointer else None
        return marks.selection(self.board, [part], pixel, DANGER) if part and not isinstance(part, Picture) else ()


class _Erasing(Gesture):
    def __init__(self, tool: Tool, pointer: Pointer, find: Callable[[Point], Part | None]) -> None:
        self._tool, self._find, self._last = tool, find, pointer
        self._doomed: dict[Ref, Part] = {}
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        (x, y), (to_x, to_y) = self._last.point, pointer.point
        steps = max(1, math.ceil(math.dist(self._last.point, pointer.point) / pointer.slack))
        for step in range(1, steps + 1):
            if part := self._find((x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)):
                self._doomed[ref(part)] = part
        self._last = pointer

    def _erasure(self, leaves_gaps: bool) -> Draft:
        board, symmetry = self._tool.board, self._tool.choices.symmetry
        refs = unlocked(board, with_twins(board, self._doomed, symmetry) if symmetry else self._doomed)
        return partial(delete if leaves_gaps else delete_closing, refs=refs)

    def draft(self) -> Draft | None:
        with suppress(BoardError):
            return self._erasure(self._last.shift)
        return None

    def finish(self, pointer: Pointer) -> None:
        self._tool.document.edit(tr("Erase"), lambda board: self._erasure(pointer.shift)(board))

    def marks(self, pixel: float) -> Marks:
        return marks.selection(self._tool.board, list(self._doomed.values()), pixel, DANGER)
