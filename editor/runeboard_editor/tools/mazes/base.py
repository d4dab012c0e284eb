"""What the maze tools share: a trail under the hand, a keyboard that steps over the grid, and symmetry."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

import numpy as np

from runeboard_editor.canvas import key_cursor, marks, picking
from runeboard_editor.canvas.input import Gesture, Marks, Pointer
from runeboard_editor.tools.base import Tool
from runeboard_editor.tools.strokes import GridTool
from runeboard_engine import BoardError
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import Point
from runeboard_engine.edits.symmetry import motions_of
from runeboard_engine.edits.walling.plan import Plan, Step, plan_of
from runeboard_engine.edits.walling.trails import Trail
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.outlines import circle
from runeboard_exporters.drawing.shapes import Item, Lines, Shape
from runeboard_exporters.drawing.themes import WHITE

_BADGE_PX, _BADGE_OFF_PX = 11, 22


def badge(icon: str, point: Point, pixel: float) -> list[Item]:
    """Beside the pointer, to say what a drag from here will do."""
    x, y = point[0] + _BADGE_OFF_PX * pixel, point[1] - _BADGE_OFF_PX * pixel
    disc = Shape(circle(_BADGE_PX * pixel, x, y), marks.ACCENT, WHITE, 1.5 * pixel)
    return [disc, glyph(icon, WHITE, 0.62 * _BADGE_PX * pixel, x, y)]


def between_centers(plan: Plan, steps: Sequence[Step], ink: str, width: float) -> list[Item]:
    points = [(plan.cells.place(one), plan.cells.place(other)) for one, other in steps]
    return [Lines(np.array(points), ink, width)] if points else []


class Tracing(Gesture):
    """What a trail previews and commits is up to the tool."""

    def __init__(
        self, trail: Trail, preview: Callable[["Tracing", float], Marks], commit: Callable[["Tracing"], object]
    ) -> None:
        self.trail, self._preview, self._commit = trail, preview, commit
        self.has_shift = False
        self._marks: tuple[object, Marks] = None, ()

    def drag(self, pointer: Pointer) -> None:
        self.has_shift |= pointer.shift
        self.trail.follow(pointer.point)

    def next_place(self, heading: Point) -> Point | None:
        net, head = self.trail.net, self.trail.head
        return key_cursor.next_among([*map(net.place, net.around(head))], net.place(head), heading)

    def finish(self, pointer: Pointer) -> None:
        self._commit(self)

    def marks(self, pixel: float) -> Marks:
        if self._marks[0] != (key := (pixel, len(self.trail.steps), self.trail.head, self.has_shift)):
            self._marks = key, self._preview(self, pixel)
        return self._marks[1]


class MazeTool(Tool):
    """On a board that has no cells yet, its drag lays some."""

    only_drags = True
    _images: tuple[object, list[Floats], dict[tuple[int, int], int | None]] = None, [], {}

    @property
    def plan(self) -> Plan:
        return plan_of(self.board.spaces)

    def press(self, pointer: Pointer) -> Gesture | None:
        if not self.plan:
            return GridTool(self.bench, self.choices.filling or "walls").press(pointer)
        cell = self.cell_at(pointer)
        return None if cell is None else self.begin(cell, pointer)

    def double_click(self, pointer: Pointer) -> Gesture | None:
        return super().double_click(pointer) if self.cell_at(pointer) is None else self.press(pointer)

    def begin(self, cell: int, pointer: Pointer) -> Gesture | None:
        raise NotImplementedError

    def cell_at(self, pointer: Pointer) -> int | None:
        space = picking.space_at(self.board, pointer.point, pointer.slack / 2)
        return self.plan.places[space.id] if space and space.shape != "circle" else None

    def stops_near(self, point: Point) -> list[Point]:
        """Where the keyboard's cursor can rest."""
        cells = {*self.plan.sides.cells[self.plan.near(point, 2)].ravel().tolist()}
        return [self.plan.cells.place(cell) for cell in sorted(cells) if cell >= 0]

    def next_place(self, point: Point, heading: Point) -> Point | None:
        if not (stops := self.stops_near(point)):
            return None
        return key_cursor.next_among(stops, point, heading) or point

    def cell_marks(self, pointer: Pointer | None, pixel: float, icon: str) -> Marks:
        if pointer is None or (cell := self.cell_at(pointer)) is None:
            return ()
        spaces = [self.board.spaces[each] for each in self.with_twins([cell])]
        return [*marks.rings(spaces, marks.ACCENT, pixel, 1.5), *badge(icon, pointer.point, pixel)]

    def _mappings(self) -> list[Callable[[int], int | None]]:
        """For each copy that the symmetry makes, where a cell goes."""
        plan, symmetry = self.plan, self.choices.symmetry
        if symmetry is None:
            return []
        if self._images[0] != (plan, symmetry):
            motions = []
            with suppress(BoardError):
                motions = motions_of(self.board, symmetry, plan.spaces[int(plan.sides.cells[0, 0])])
            self._images = (plan, symmetry), motions, {}
        _, motions, known = self._images

        def mapping(at: int) -> Callable[[int], int | None]:
            def image(cell: int) -> int | None:
                if (at, cell) not in known:
                    known[at, cell] = plan.image(cell, motions[at])
                return known[at, cell]

            return image

        return [mapping(at) for at in range(len(motions))]

    def with_twins(self, cells: Iterable[int]) -> list[int]:
        cells = list(cells)
        twins = (twin for image in self._mappings() for twin in map(image, cells) if twin is not None)
        return list(dict.fromkeys([*cells, *twins]))

    def with_images(self, steps: Sequence[Step]) -> list[Step]:
        pairs = ((image(one), image(other)) for image in self._mappings() for one, other in steps)
        return [*steps, *((one, other) for one, other in pairs if one is not None and other is not None)]

    def require_symmetry(self) -> None:
        """Raises `BoardError` if the grid cannot have the one that is on."""
        if self.choices.symmetry:
            motions_of(self.board, self.choices.symmetry, self.plan.spaces[int(self.plan.sides.cells[0, 0])])
