"""What the canvas points out while editing: the selection, and the issue or finding that was clicked."""

from collections.abc import Sequence

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.input import Marks
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.document.document import Document
from runeboard_engine import Issue
from runeboard_engine.board.board import spaces_by_id
from runeboard_engine.edits.basic import space_refs
from runeboard_exporters.drawing.shapes import Item
from runeboard_exporters.drawing.themes import DANGER, DARK


class Spotlight:
    def __init__(self, document: Document, canvas: Canvas) -> None:
        self._document, self._canvas = document, canvas
        self.is_on = True
        self.spaces: Sequence[str] = ()
        self.causes: Sequence[str] = ()
        self._route: Sequence[str] = ()
        self._drawn: tuple[float, list[Item]] | None = None
        document.changed.connect(self.clear)
        document.selection_changed.connect(self._redraw)
        canvas.underlays.append(self._marks)

    def show_issue(self, issue: Issue) -> None:
        self.show(issue.spaces, issue.causes, issue.route)

    def show(
        self, spaces: Sequence[str], causes: Sequence[str] = (), route: Sequence[str] = (), pins: Sequence[str] = ()
    ) -> None:
        known = spaces_by_id(self._document.board.spaces)
        self.spaces, self.causes, self._route = ([id for id in ids if id in known] for ids in (spaces, causes, route))
        self._document.select(space_refs(self.spaces))
        self._canvas.zoom_to([*self.spaces, *self.causes, *self._route])
        self._redraw()

    def clear(self) -> None:
        self.spaces = self.causes = self._route = ()
        self._redraw()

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
            self._drawn = pixel, items + marks.selection(board, self._document.selected, pixel)
        return self._drawn[1]
