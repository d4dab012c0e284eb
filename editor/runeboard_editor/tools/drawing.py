"""Tools that draw a whole path at once: the brush, and the ready shapes."""

import math

import numpy as np

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.input import Gesture, Marks, Pointer
from runeboard_editor.tools.base import Tool, sketch
from runeboard_editor.tools.strokes import Stroke
from runeboard_engine import Board
from runeboard_engine.board.parts import Space
from runeboard_engine.edits.basic import Ref, ref
from runeboard_engine.edits.live_paths import making
from runeboard_engine.edits.live_paths.shapes import Room
from runeboard_engine.edits.live_paths.weaving import Woven, woven
from runeboard_engine.edits.termini import extended, with_start_and_end
from runeboard_engine.language import tr
from runeboard_exporters.drawing.outlines import rectangle

_REACH_RADII = 1.9
"""From the edge of a space."""
_MARGIN = 0.045
"""Around a shape that fills the page, as a share of its shorter side."""


def _last_spot(drawn: making.Drawn) -> list[Ref]:
    return [ref(part) for part in drawn.parts if isinstance(part, Space)][-1:]


class BrushTool(Tool):
    only_drags = True

    def press(self, pointer: Pointer) -> Gesture | None:
        return Stroke(pointer, self._preview, lambda stroke: self.edit(tr("Draw path"), lambda _: self._added(stroke)))

    def run(self, stroke: Stroke, board: Board, first: Space | None = None) -> Woven:
        """From the `first` space, if one is given, wherever the stroke began."""
        points = [stroke.start.snapped, stroke.end.snapped] if stroke.end.shift else [*stroke.points, stroke.end.point]
        like = self.new_space(stroke.start)
        # A hand that slips off the board draws along its edge.
        inside = np.clip(points, like.radius + 1, np.array([board.width, board.height]) - like.radius - 1)
        first, last = first or self.near(stroke.start), self.near(stroke.end)
        drawn = making.brush(
            board, [(x, y) for x, y in inside.tolist()], like, self.stride, self.bench.cycle, first, last
        )
        return woven(board, drawn, self.stride)

    def near(self, pointer: Pointer) -> Space | None:
        """A run that begins or ends too close to a path for another space between them joins it."""
        reach = _REACH_RADII * self.choices.radius
        if space := picking.space_at(self.board, pointer.point, reach):
            return space
        link = picking.link_at(self.board, pointer.point, self.choices.radius) if self.board.links else None
        ends = map(self.board.space, link.id if link else ())
        return min(ends, key=lambda each: math.dist((each.x, each.y), pointer.point), default=None)

    def _added(self, stroke: Stroke) -> tuple[Board, list[Ref]]:
        before, run = self.board, self.run(stroke, self.board)
        board = run.onto(before)
        board = extended(before, board, run.run) if before.links else with_start_and_end(board, run.run)
        return board, _last_spot(run.drawn)

    def _preview(self, stroke: Stroke, pixel: float) -> Marks:
        joined = marks.rings(filter(None, [self.near(stroke.start)]), marks.GLOW, pixel)
        return [*self.sketch(self.run(stroke, self.board).drawn.parts), *joined, *self.marks(stroke.end, pixel)]

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        if pointer is None:
            return ()
        x, y = pointer.point
        near = self.near(pointer)
        return marks.rings(
            [near or self.new_space(pointer).replace(x=x, y=y)], marks.GLOW if near else marks.ACCENT, pixel, 1.5
        )


class ShapeTool(Tool):
    """A drag fills a box, and a click the page."""

    def press(self, pointer: Pointer) -> Gesture | None:
        return Stroke(pointer, self._preview, lambda stroke: self._add(self._room(stroke)))

    def _room(self, stroke: Stroke) -> Room:
        if len(stroke.points) < 2:
            return self._page()
        (left, right), (top, bottom) = map(sorted, zip(stroke.start.snapped, stroke.end.snapped, strict=True))
        return left, top, right, bottom

    def _page(self) -> Room:
        margin = round(_MARGIN * min(self.board.width, self.board.height))
        return margin, margin, self.board.width - margin, self.board.height - margin

    def _run(self, room: Room) -> making.Drawn:
        return making.ready_shape(self.board, self.choices.shape, room, self.choices.count, self.bench.cycle)

    def _add(self, room: Room) -> None:
        def added(board: Board) -> tuple[Board, list[Ref]]:
            drawn = self._run(room)
            board = drawn.onto(board)
            return making.with_start_and_end(board, drawn.path) if drawn.path else board, _last_spot(drawn)

        # A shape that fills the page leaves no room for copies.
        (self.document if room == self._page() else self).edit(tr("Add ready shape"), added)

    def _preview(self, stroke: Stroke, pixel: float) -> Marks:
        parts = self._run(room := self._room(stroke)).parts
        shown = sketch(self.board, parts) if room == self._page() else self.sketch(parts)
        return [*shown, *marks.outlined(rectangle(room), marks.ACCENT, pixel, 1)]
