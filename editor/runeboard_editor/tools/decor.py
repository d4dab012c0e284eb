"""Place text and art."""

from PySide6.QtCore import Qt

from runeboard_editor.canvas import picking
from runeboard_editor.canvas.input import Click, Gesture, Marks, Pointer
from runeboard_editor.tools.base import Tool
from runeboard_editor.tools.placing import place, preview
from runeboard_engine.board.parts import Text
from runeboard_engine.edits.basic import new_id
from runeboard_engine.edits.dropping import Drawing


class TextTool(Tool):
    cursor = Qt.CursorShape.IBeamCursor

    def press(self, pointer: Pointer) -> Gesture | None:
        old = next((part for part in picking.parts_at(self.board, pointer.point, 0) if isinstance(part, Text)), None)
        return self.retyping(old or Text(id=new_id(), x=pointer.snapped[0], y=pointer.snapped[1], size=7))


class ArtTool(Tool):
    def press(self, pointer: Pointer) -> Gesture | None:
        return Click(lambda: place(self.bench, Drawing(self.choices.art), pointer))

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        return preview(self.bench, Drawing(self.choices.art), pointer, pixel) if pointer else ()
