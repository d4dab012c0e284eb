"""Place text and art."""

from PySide6.QtCore import Qt

from runeboard_editor.canvas import picking
from runeboard_editor.canvas.input import Click, Gesture, Marks, Pointer
from runeboard_editor.tools.base import Tool
from runeboard_engine.board.parts import Art, Text
from runeboard_engine.edits.basic import new_id, put, ref
from runeboard_exporters.scene.decor import decoration

_ART_RADII = 6
_LEGEND_MM = 75


class TextTool(Tool):
    cursor = Qt.CursorShape.IBeamCursor

    def press(self, pointer: Pointer) -> Gesture | None:
        old = next((part for part in picking.parts_at(self.board, pointer.point, 0) if isinstance(part, Text)), None)
        text = old or Text(id=new_id(), x=pointer.snapped[0], y=pointer.snapped[1], text="Text", size=7)

        def place() -> None:
            if self.document.edit("Add text", lambda board: (put(board, text), [ref(text)])):
                self.bench.editing_wanted.emit("text")

        return Click(place)


class ArtTool(Tool):
    def _art(self, pointer: Pointer) -> Art:
        width = _LEGEND_MM if self.choices.art == "legend" else _ART_RADII * self.choices.radius
        return Art(id=new_id(), name=self.choices.art, x=pointer.snapped[0], y=pointer.snapped[1], width=width)

    def press(self, pointer: Pointer) -> Gesture | None:
        art = self._art(pointer)
        return Click(lambda: self.document.edit("Add art", lambda board: (put(board, art), [ref(art)])))

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        return decoration(self.board, self._art(pointer)) if pointer else ()
