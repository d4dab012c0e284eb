"""What the canvas points out while editing: the selection, and the issue or finding that was clicked."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QObject, Signal

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.input import Marks
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.document import Document
from runeboard_engine import Issue, Space
from runeboard_engine.board.board import spaces_by_id
from runeboard_engine.edits.basic import space_refs
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.outlines import from_svg
from runeboard_exporters.drawing.shapes import Figure, Item, Shape
from runeboard_exporters.drawing.themes import DANGER, DARK, WHITE


@cache
def _pin(number: int) -> Figure:
    """Its tip is at the origin, and its size in pixels."""
    body = Shape(from_svg("M0 0L-8.5-13A11 11 0 1 1 8.5-13Z"), DARK, WHITE, 1.5)
    return Figure([body, glyph(f"numeric-{number}", WHITE, 12, 0, -20)])


def pin_on(space: Space, number: int, pixel: float) -> Item:
    return _pin(number).placed(scale=pixel).at(space.x, space.y)


class Spotlight(QObject):
    lit = Signal()
    """It shows something else, or nothing."""

    def __init__(self, document: Document, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._document, self._canvas = document, canvas
        self.is_on = True
        self.spaces: Sequence[str] = ()
        self.causes: Sequence[str] = ()
        self.pins: Sequence[str] = ()
        self._route: Sequence[str] = ()
        self._drawn: tuple[float, list[Item]] | None = None
        document.changed.connect(self.clear)
        document.selection_changed.connect(self._redraw)
        canvas.underlays.append(self._marks)

    def show_issue(self, issue: Issue, pins: Sequence[str] = ()) -> None:
        self.show(issue.spaces, issue.causes, issue.route, pins)

    def show(
        self, spaces: Sequence[str], causes: Sequence[str] = (), route: Sequence[str] = (), pins: Sequence[str] = ()
    ) -> None:
        """Select the spaces and zoom to them. The `pins` wear the numbers by which a message calls them."""
        self._light(spaces, causes, route, pins)
        self._document.select(space_refs(self.spaces))
        if self.spaces or self.causes:
            self._canvas.zoom_to([*self.spaces, *self.causes, *self._route, *self.pins])

    def point_out(self, issue: Issue, pins: Sequence[str]) -> None:
        """Without disturbing the work in hand."""
        self._light((), issue.causes if issue.route else (), issue.route, pins)

    def clear(self) -> None:
        self._light((), (), (), ())

    def _light(self, *groups: Sequence[str]) -> None:
        known = spaces_by_id(self._document.board.spaces) if any(groups) else {}
        self.spaces, self.causes, self._route, self.pins = ([id for id in ids if id in known] for ids in groups)
        self._redraw()
        self.lit.emit()

    def _redraw(self) -> None:
        self._drawn = None
        self._canvas.update()

    def _marks(self, pixel: float) -> Marks:
        if not self.is_on:
            return ()
        if self._drawn is None or self._drawn[0] != pixel:
            board = self._document.board
            items: list[Item] = [*marks.line(marks.way(board, self._route), pixel, DARK, 2)] if self._route else []
            items += marks.rings(map(board.space, self.spaces), marks.GLOW, pixel, 6)
            items += marks.rings(map(board.space, self.causes), DANGER, pixel, 8)
            self._drawn = pixel, items
            items += marks.selection(board, self._document.selected, pixel)
            for number, space in enumerate(map(board.space, self.pins), start=1):
                items.append(pin_on(space, number, pixel))
        return self._drawn[1]
