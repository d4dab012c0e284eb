"""Tools that place one space a click."""

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.input import Click, Gesture, Marks, Pointer
from runeboard_editor.tools.base import Tool
from runeboard_editor.tools.placing import place, preview
from runeboard_engine import Board
from runeboard_engine.board.parts import Space
from runeboard_engine.edits.basic import Ref, connect, new_link, next_color, put, ref
from runeboard_engine.edits.ready_made import own_specials, specials_of, start_of
from runeboard_engine.edits.termini import extended, next_goal
from runeboard_engine.games.core.kinds import SpecialSpace
from runeboard_engine.language import tr


class SpotTool(Tool):
    """The selected space is where the chain goes on from, so undo steps the chain back too."""

    def previous(self, pointer: Pointer) -> Space | None:
        return None if pointer.shift else self.document.selected_space

    def _next(self, pointer: Pointer) -> Space:
        previous = self.document.selected_space
        return self.new_space(pointer, next_color(self.bench.cycle, previous.color if previous else None))

    def press(self, pointer: Pointer) -> Gesture | None:
        space, previous = self.space_in_the_way(pointer) or self._next(pointer), self.previous(pointer)

        def added(board: Board) -> tuple[Board, list[Ref]]:
            after = put(board, space)
            if previous:
                after = extended(board, connect(after, previous.id, space.id), [previous.id, space.id])
            return after, [ref(space)]

        return Click(lambda: self.edit(tr("Add space"), added))

    def back_out(self) -> bool:
        had_chain = self.document.selected_space is not None
        self.document.select(())
        return had_chain

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        if pointer is None:
            return ()
        old, previous = self.space_in_the_way(pointer), self.previous(pointer)
        if old:
            joint = marks.line([(previous.x, previous.y), (old.x, old.y)], pixel) if previous else []
            return [*joint, *marks.rings([old], marks.GLOW, pixel)]
        new = self._next(pointer)
        return self.sketch([new, new_link(self.board, previous.id, new.id)] if previous else [new])


class SpecialTool(Tool):
    """Turns a space into the palette's special space, or places a new one."""

    def special(self) -> SpecialSpace:
        specials, chosen = specials_of(self.board), self.choices.special
        if chosen and chosen.type:
            # Undo may have taken it away, or made it a ready-made one again.
            return next((each for each in own_specials(self.board) if each.type == chosen.type), specials[0])
        return self.choices.special if self.choices.special in specials and self.choices.special else specials[0]

    def press(self, pointer: Pointer) -> Gesture | None:
        return Click(lambda: place(self.bench, self.special(), pointer))

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        return preview(self.bench, self.special(), pointer, pixel) if pointer else ()


class StartTool(SpecialTool):
    def special(self) -> SpecialSpace:
        return start_of(self.board)


class EndTool(SpecialTool):
    def special(self) -> SpecialSpace:
        return next_goal(self.board)
