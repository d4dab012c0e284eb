"""Dragging what the scene places by itself: a space's label, and the drawing at a start or an end."""

import numpy as np

from runeboard_editor.canvas import picking
from runeboard_editor.canvas.input import Gesture, Marks, Pointer, Shifted
from runeboard_editor.document.document import Document
from runeboard_engine import Board
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Art, Space
from runeboard_engine.edits.basic import Ref, put, ref
from runeboard_engine.edits.decor.belonging import with_landmark_moved
from runeboard_engine.edits.layering import locked_in
from runeboard_engine.language import tr
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene.decor import decoration
from runeboard_exporters.scene.labels import as_printed, label_items


def pull(document: Document, pointer: Pointer, *, landmarks: bool) -> Gesture | None:
    if found := picking.label_at(document.board, pointer.point):
        return None if ref(found[0]) in locked_in(document.board.layers) else _Label(document, *found, pointer)
    art = picking.landmark_at(document.board, pointer.point) if landmarks else None
    return _Landmark(document, art, pointer) if art else None


class _Label(Gesture):
    def __init__(self, document: Document, space: Space, middle: Point, pointer: Pointer) -> None:
        self._document, self._space = document, space
        self._grip = np.subtract(middle, pointer.point) - (space.x, space.y)
        self._moved: Space | None = None
        document.select([ref(space)])

    def drag(self, pointer: Pointer) -> None:
        self._moved = self._space.replace(label_at=(self._grip + pointer.point).round(1).tolist())
        self.lifted = frozenset([Ref("labels", self._space.id)])

    def finish(self, pointer: Pointer) -> None:
        if moved := self._moved:
            self._document.edit(tr("Move label"), lambda board: put(board, moved))

    def marks(self, pixel: float) -> Marks:
        board, offset = self._document.board, self._moved and self._moved.label_at
        return label_items(as_printed(board, self._space), offset, theme_of(board)) if offset else ()


class _Landmark(Gesture):
    def __init__(self, document: Document, art: Art, pointer: Pointer) -> None:
        self._document, self._art, self._start = document, art, pointer.point
        self._by: Point | None = None

    def drag(self, pointer: Pointer) -> None:
        self._by = round(pointer.point[0] - self._start[0], 1), round(pointer.point[1] - self._start[1], 1)
        self.lifted = frozenset([Ref("landmarks", self._art.name)])

    def finish(self, pointer: Pointer) -> None:
        def place(board: Board, by: Point) -> tuple[Board, list[Ref]]:
            board, art = with_landmark_moved(board, self._art.replace(x=self._art.x + by[0], y=self._art.y + by[1]))
            return board, [ref(art)]

        if by := self._by:
            self._document.edit(tr("Move"), lambda board: place(board, by))
        else:
            self._document.select(())

    def marks(self, pixel: float) -> Marks:
        return [Shifted(decoration(self._document.board, self._art), *self._by)] if self._by else ()
