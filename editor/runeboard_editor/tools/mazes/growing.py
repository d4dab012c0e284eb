"""Draw the solution and let the rest grow around it, regrow a region, and lock what is to stay."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.input import Gesture, Marks, Pointer
from runeboard_editor.document.document import Selection
from runeboard_editor.tools.mazes.base import MazeTool, Tracing, badge, between_centers
from runeboard_editor.tools.strokes import Stroke
from runeboard_engine import Board, BoardError, Space
from runeboard_engine.board import limits
from runeboard_engine.edits.basic import put, ref, spaces_in
from runeboard_engine.edits.lattice.seams import cells_among
from runeboard_engine.edits.walling.gates import with_termini_at
from runeboard_engine.edits.walling.laying import drawn_as_a_maze, with_a_page_of_cells
from runeboard_engine.edits.walling.plan import plan_of
from runeboard_engine.edits.walling.trails import Trail, Way
from runeboard_engine.edits.walling.walls import ready_for_way
from runeboard_engine.language import tr
from runeboard_engine.mazes.regrowing import grow_around, regrow
from runeboard_exporters.drawing.outlines import polygon
from runeboard_exporters.drawing.shapes import Shape
from runeboard_exporters.drawing.themes import WHITE
from runeboard_exporters.scene.maze.way_line import WAY_INK

_LOOP = 0.3
"""A stroke whose ends are nearer each other than this share of its length goes round a region."""


def regrown(board: Board, selection: Selection) -> Board:
    """The selected cells, or else all."""
    cells = cells_among(spaces_in(board, selection)) or cells_among(board.spaces)
    if not cells:
        raise BoardError(tr("There are no cells to regrow. Lay a grid first."))
    if (after := regrow(board, [cell.id for cell in cells], secrets.randbelow(limits.SEED))) is board:
        raise BoardError(tr("These walls can grow in no other way. Take more cells, or unlock some."))
    return drawn_as_a_maze(after)


class WayTool(MazeTool):
    """On a board that has no cells yet, it fills the page with them."""

    def press(self, pointer: Pointer) -> Gesture | None:
        board, choices = self.board, self.choices
        if not self.plan:
            try:
                board = with_a_page_of_cells(board, choices.cell_shape, choices.radius)
            except BoardError as error:
                self.document.refused.emit(str(error))
                return None
        plan = plan_of(board.spaces)
        if not plan:
            return None
        # A hand often begins outside the maze, before its way in.
        nearest = plan.middles[np.hypot(*(plan.middles - pointer.point).T).argmin()].tolist()
        first = self.cell_at(pointer) if self.plan else plan.cells.nearest(pointer.point)
        first = plan.cells.nearest(nearest) or 0 if first is None else first
        way = Way(board, first, pointer.point)

        def preview(_: Tracing, pixel: float) -> Marks:
            width = max(board.spaces[first].radius * 0.6, 2.5 * pixel)
            ends = [board.spaces[first], board.spaces[way.head]]
            lines = [(WHITE, width * 1.6), (WAY_INK, width)]
            shown = [item for ink, each in lines for item in between_centers(plan, way.steps, ink, each)]
            return [*shown, *marks.rings(ends, marks.GLOW, pixel)]

        def grown(_: Board) -> tuple[Board, Selection]:
            ids = [board.spaces[cell].id for cell in way.nodes]
            return drawn_as_a_maze(
                grow_around(
                    ready_for_way(with_termini_at(board, ids[0], ids[-1]), way.steps),
                    ids,
                    secrets.randbelow(limits.SEED),
                )
            ), frozenset()

        return Tracing(way, preview, lambda _: self.document.edit(tr("Draw the solution"), grown))

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        if pointer is None or (cell := self.cell_at(pointer)) is None:
            return ()
        return [*marks.rings([self.board.spaces[cell]], marks.ACCENT, pixel, 1.5), *badge("draw", pointer.point, pixel)]


class _RegionTool(MazeTool):
    """A drag takes a box of cells, or those that it goes round."""

    def _outline(self, stroke: Stroke) -> BaseGeometry:
        (left, top), (right, bottom) = stroke.points[0], stroke.points[-1]
        if len(stroke.points) > 3:
            line = shapely.LineString(stroke.points)
            if abs(complex(right - left, bottom - top)) < _LOOP * line.length:
                return shapely.make_valid(shapely.Polygon(stroke.points))
        return shapely.box(left, top, right, bottom)

    def region(self, stroke: Stroke) -> list[Space]:
        return cells_among(picking.spaces_within(self.board, self._outline(stroke)))

    def preview(self, stroke: Stroke, pixel: float) -> Marks:
        outline = self._outline(stroke)
        edge = polygon(shapely.get_coordinates(outline) if outline.equals(outline.envelope) else stroke.points)
        return [Shape(edge, marks.ACCENT, opacity=0.12), *marks.outlined(edge, marks.ACCENT, pixel, 1.5)]


class RegrowTool(_RegionTool):
    def press(self, pointer: Pointer) -> Gesture | None:
        return Stroke(pointer, self.preview, self._commit) if self.plan else super().press(pointer)

    def _commit(self, stroke: Stroke) -> None:
        if len(set(stroke.points)) < 2:
            if self.cell_at(stroke.start) is None:
                self.document.select(())
            else:
                self.document.edit(tr("Regrow"), partial(regrown, selection=self.document.selection))
        elif chosen := frozenset(map(ref, self.region(stroke))):
            self.document.edit(tr("Regrow"), lambda board: (regrown(board, chosen), chosen))

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        return badge("sprout", pointer.point, pixel) if pointer and self.plan else ()


class _Brush(MazeTool):
    """Sets a field of the cells that it is dragged over."""

    def brush(self, cell: int, pointer: Pointer, label: str, ink: str, **change: object) -> Gesture:
        def spaces(tracing: Tracing) -> Iterable[Space]:
            return (self.board.spaces[each] for each in self.with_twins(tracing.trail.nodes))

        def commit(tracing: Tracing) -> None:
            self.document.edit(label, lambda board: put(board, *(each.replace(**change) for each in spaces(tracing))))

        trail = Trail(self.plan.cells, cell, pointer.point)
        return Tracing(trail, lambda tracing, pixel: marks.rings(spaces(tracing), ink, pixel), commit)


class LockTool(_Brush, _RegionTool):
    """It unlocks if it begins on a locked cell. With Shift it takes a region."""

    def begin(self, cell: int, pointer: Pointer) -> Gesture | None:
        locks = not self.board.spaces[cell].locked
        label = tr("Lock cells") if locks else tr("Unlock cells")
        if not pointer.shift:
            return self.brush(cell, pointer, label, marks.LOCK if locks else marks.GLOW, locked=locks)

        def changed(board: Board, stroke: Stroke) -> Board:
            cells = self.with_twins([cell, *(self.plan.places[each.id] for each in self.region(stroke))])
            return put(board, *(board.spaces[each].replace(locked=locks) for each in cells))

        middle = replace(pointer, point=self.plan.cells.place(cell))
        return Stroke(middle, self.preview, lambda stroke: self.document.edit(label, partial(changed, stroke=stroke)))

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        cell = self.cell_at(pointer) if pointer else None
        return () if cell is None else self.cell_marks(pointer, pixel, _LOCKS[self.board.spaces[cell].locked])


_LOCKS = "lock", "lock-open-variant"


class ColorTool(_Brush):
    """It takes the palette's color away again if it begins on a cell that has that."""

    def begin(self, cell: int, pointer: Pointer) -> Gesture | None:
        color = next(iter(self.choices.pattern), "red")
        color = None if color == self.board.spaces[cell].color else color
        return self.brush(cell, pointer, tr("Change color"), marks.GLOW, color=color)

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        return self.cell_marks(pointer, pixel, "brush")
