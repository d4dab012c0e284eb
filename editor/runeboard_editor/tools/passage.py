"""Make a secret passage with two clicks, or with one drag."""

from collections.abc import Sequence

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.input import Gesture, Marks, Pointer
from runeboard_editor.tools.base import Tool, Workbench
from runeboard_editor.tools.placing import space_for, with_space
from runeboard_editor.tools.strokes import Stroke
from runeboard_engine import Board
from runeboard_engine.board.board import spaces_by_id
from runeboard_engine.board.parts import Passage, Space
from runeboard_engine.edits.basic import Ref, add_mouth, new_id, ref
from runeboard_engine.language import tr


class PassageTool(Tool):
    """The first click changes nothing yet, so that no passage is ever left with one mouth."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._first: Pointer | None = None

    def begin_at(self, space: Space) -> None:
        self._first = Pointer((space.x, space.y), (space.x, space.y), pixel=0.01, step=0.1)

    def _passage_at(self, space: Space | None) -> Passage | None:
        return next((each for each in self.board.passages if space and space.id in each.spaces), None)

    def _open(self, pointer: Pointer) -> list[Space]:
        """The mouths that a click would add to. With Shift, those of the selected space's passage, or of the last."""
        if self._first:
            return [space_for(self, self._first)]
        passage = self._passage_at(self.document.selected_space) or next(reversed(self.board.passages), None)
        return [self.board.space(id) for id in passage.spaces] if passage and pointer.shift else []

    def _is_one_place(self, one: Space, other: Space) -> bool:
        return abs(complex(one.x - other.x, one.y - other.y)) < one.radius + other.radius - 1

    def press(self, pointer: Pointer) -> Gesture | None:
        return Stroke(pointer, self._preview, self._finish)

    def _preview(self, stroke: Stroke, pixel: float) -> Marks:
        return self._reaching([space_for(self, stroke.start)], stroke.end, pixel)

    def _finish(self, stroke: Stroke) -> None:
        first, last = space_for(self, stroke.start), space_for(self, stroke.end)
        mouths = self._open(stroke.start) if self._is_one_place(first, last) else [first]
        self._first = None if mouths else stroke.start
        if mouths and not any(self._is_one_place(each, last) for each in mouths):
            self._join(mouths[0], last)

    def _join(self, one: Space, other: Space) -> None:
        old = self._passage_at(one) or self._passage_at(other)
        id, before = old.id if old else new_id(), spaces_by_id(self.board.spaces)

        def joined(board: Board) -> tuple[Board, list[Ref]]:
            for mouth in (one, other):
                board, space = with_space(board, mouth)
                board = add_mouth(board, id, space)
            return board, [ref(space)]

        if not self.edit(tr("Add secret passage"), joined):
            return
        if any(each.id in before and self.board.space(each.id).color != each.color for each in (one, other)):
            self.document.remarked.emit(tr("In this game, a space with a secret passage takes the passages' color."))

    def back_out(self) -> bool:
        had_first, self._first = self._first is not None, None
        return had_first

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        if pointer is None:
            return marks.rings([space_for(self, self._first)], marks.GLOW, pixel) if self._first else ()
        return self._reaching(self._open(pointer), pointer, pixel)

    def _reaching(self, mouths: Sequence[Space], pointer: Pointer, pixel: float) -> Marks:
        space = space_for(self, pointer)
        lines = [each for mouth in mouths for each in marks.line([(mouth.x, mouth.y), (space.x, space.y)], pixel)]
        return [*lines, *marks.rings([*mouths, space], marks.GLOW, pixel)]
