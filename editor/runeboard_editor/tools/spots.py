"""Tools that place one space a click, and link it to the selected one."""

import math

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.input import Click, Gesture, Marks, Pointer
from runeboard_editor.tools.base import Tool, Workbench
from runeboard_engine import Board
from runeboard_engine.board.parts import Space
from runeboard_engine.edits.basic import Ref, add_mouth, apply_special, connect, new_id, new_link, next_color, put, ref
from runeboard_engine.edits.ready_made import own_specials, shown_with, specials_of, start_of
from runeboard_engine.games.core.kinds import SpecialSpace

_NEAR_RADII = 6


class SpotTool(Tool):
    """The selected space is where the chain goes on from, so undo steps the chain back too."""

    def previous(self, pointer: Pointer) -> Space | None:
        return None if pointer.shift else self.document.selected_space

    def _next(self, pointer: Pointer) -> Space:
        previous = self.document.selected_space
        return self.new_space(pointer, next_color(self.bench.cycle, previous.color if previous else None))

    def press(self, pointer: Pointer) -> Gesture | None:
        space, previous = self.space_in_the_way(pointer) or self._next(pointer), self.previous(pointer)

        def place(board: Board) -> tuple[Board, list[Ref]]:
            board = put(board, space)
            return connect(board, previous.id, space.id) if previous else board, [ref(space)]

        return Click(lambda: self.edit("Add spot", place))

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
        new = self.ghost(pointer)
        return self.sketch([new, new_link(self.board, previous.id, new.id)] if previous else [new], self.sketched_on())

    def ghost(self, pointer: Pointer) -> Space:
        return self._next(pointer)

    def sketched_on(self) -> Board:
        return self.board


class SpecialTool(SpotTool):
    """Turns a space into the palette's special space, or places a new one."""

    def special(self) -> SpecialSpace:
        specials, chosen = specials_of(self.board), self.choices.special
        if chosen and chosen.type:
            # Undo may have taken it away, or made it a ready-made one again.
            return next((each for each in own_specials(self.board) if each.type == chosen.type), specials[0])
        return self.choices.special if self.choices.special in specials and self.choices.special else specials[0]

    def previous(self, pointer: Pointer) -> Space | None:
        """The last special space is often far away, and then no link to it is meant."""
        space = super().previous(pointer)
        is_near = space and math.dist((space.x, space.y), pointer.point) <= _NEAR_RADII * space.radius
        return space if is_near and not self.space_in_the_way(pointer) else None

    def ghost(self, pointer: Pointer) -> Space:
        special = self.special()
        return self.new_space(pointer, special.color).replace(kind=special.kind, type=special.type)

    def sketched_on(self) -> Board:
        return shown_with(self.board, self.special())

    def press(self, pointer: Pointer) -> Gesture | None:
        space, previous, special = (
            self.space_in_the_way(pointer) or self.ghost(pointer),
            self.previous(pointer),
            self.special(),
        )

        def place(board: Board) -> tuple[Board, list[Ref]]:
            board = apply_special(board, [space], special)
            return connect(board, previous.id, space.id) if previous else board, [ref(space)]

        return Click(lambda: self.edit(special.name, place))


class StartTool(SpecialTool):
    def special(self) -> SpecialSpace:
        return start_of(self.board)

    def previous(self, pointer: Pointer) -> Space | None:
        return None


class EndTool(SpecialTool):
    def special(self) -> SpecialSpace:
        """The Grotto's two circles take turns."""
        ends = [special for special in specials_of(self.board) if special.kind == "end"]
        return ends[sum(space.kind == "end" for space in self.board.spaces) % len(ends)]


class PassageTool(Tool):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._passage = new_id()

    def _mouths(self) -> list[Space]:
        return [self.board.space(id) for each in self.board.passages if each.id == self._passage for id in each.spaces]

    def press(self, pointer: Pointer) -> Gesture | None:
        space = self.space_in_the_way(pointer) or self.new_space(pointer)
        if not self._mouths():
            # Starting on a mouth goes on with its passage.
            self._passage = next((each.id for each in self.board.passages if space.id in each.spaces), self._passage)
        return Click(
            lambda: self.edit("Add passage mouth", lambda board: (add_mouth(board, self._passage, space), [ref(space)]))
        )

    def back_out(self) -> bool:
        was_open, self._passage = bool(self._mouths()), new_id()
        return was_open

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        mouths = self._mouths()
        items = marks.rings(mouths, marks.GLOW, pixel)
        if pointer:
            space = self.space_in_the_way(pointer) or self.new_space(pointer)
            items += marks.rings([space], marks.GLOW, pixel)
            items += [
                shape
                for mouth in mouths
                for shape in marks.line([(mouth.x, mouth.y), (space.x, space.y)], pixel, width=1)
            ]
        return items
