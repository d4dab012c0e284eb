"""Tools that draw a whole path at once: the brush, and the ready shapes."""

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.input import Gesture, Marks, Pointer
from runeboard_editor.tools.base import Tool, sketch
from runeboard_editor.tools.strokes import Stroke
from runeboard_engine import Board
from runeboard_engine.board.parts import Space
from runeboard_engine.edits.basic import Ref, ref
from runeboard_engine.edits.live_paths import making
from runeboard_engine.edits.live_paths.shapes import Room
from runeboard_exporters.drawing.outlines import rectangle

_MARGIN = 0.045
"""Around a shape that fills the page, as a share of its shorter side."""


def _last_spot(drawn: making.Drawn) -> list[Ref]:
    return [ref(part) for part in drawn.parts if isinstance(part, Space)][-1:]


class BrushTool(Tool):
    def press(self, pointer: Pointer) -> Gesture | None:
        return Stroke(pointer, self._preview, lambda stroke: self.edit("Draw path", lambda _: self._added(stroke)))

    def _run(self, stroke: Stroke) -> making.Drawn:
        points = [stroke.start.snapped, stroke.end.snapped] if stroke.end.shift else [*stroke.points, stroke.end.point]
        like, spacing = self.new_space(stroke.start), 2 * self.choices.radius + self.choices.gap
        return making.brush(
            self.board, points, like, spacing, self.bench.cycle, self._near(stroke.start), self._near(stroke.end)
        )

    def _near(self, pointer: Pointer) -> Space | None:
        """A run that began or ended this close to a space would overlap it, so it joins it."""
        return picking.space_at(self.board, pointer.point, self.choices.radius)

    def _added(self, stroke: Stroke) -> tuple[Board, list[Ref]]:
        drawn = self._run(stroke)
        return drawn.onto(self.board), _last_spot(drawn)

    def _preview(self, stroke: Stroke, pixel: float) -> Marks:
        return [*self.sketch(self._run(stroke).parts), *self.marks(stroke.end, pixel)]

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        if pointer is None:
            return ()
        x, y = pointer.point
        near = self._near(pointer)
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
        (self.document if room == self._page() else self).edit(f"Add {self.choices.shape}", added)

    def _preview(self, stroke: Stroke, pixel: float) -> Marks:
        parts = self._run(room := self._room(stroke)).parts
        shown = sketch(self.board, parts) if room == self._page() else self.sketch(parts)
        return [*shown, *marks.outlined(rectangle(room), marks.ACCENT, pixel, 1)]
