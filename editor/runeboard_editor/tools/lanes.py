"""The tools that give spaces to one side: a player's lane, and a rival with its track."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.input import Gesture, Marks, Pointer
from runeboard_editor.tools.base import Workbench, sketch
from runeboard_editor.tools.drawing import BrushTool
from runeboard_editor.tools.next_steps import advise_on_lanes, advise_on_rival
from runeboard_editor.tools.strokes import Stroke
from runeboard_engine import Board, BoardError
from runeboard_engine.board.board import spaces_by_id
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Space
from runeboard_engine.edits.basic import Ref, ref
from runeboard_engine.edits.lanes import (
    LIKELY,
    foreseen_owner,
    swept_lane,
    with_lane_along,
    with_lane_over,
    with_whole_laps,
)
from runeboard_engine.edits.owning import rivals_spaces
from runeboard_engine.edits.rivals import with_rival_at, with_track_along
from runeboard_engine.edits.symmetry import symmetric, with_a_start_for_each, with_lanes_at_even_steps
from runeboard_engine.language import tr
from runeboard_engine.words.sides import sides_of
from runeboard_exporters.drawing.themes import WHITE, theme_of

_STRAY_RADII = 0.9
"""From the edge of a space. A stroke that goes further from all of them, and from their links, draws new ones."""
_RING_PX = 5


class LaneTool(BrushTool):
    """Along spaces it paints them, and over empty ground it draws new ones."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._likely: tuple[Board, Callable[[Space], str | None]] | None = None

    def press(self, pointer: Pointer) -> Gesture | None:
        return Stroke(pointer, self._preview, self._commit)

    def _swept(self, stroke: Stroke) -> list[str] | None:
        """None if the stroke draws."""
        swept = dict[str, None]()
        for point in stroke.every(self.choices.radius / 2):
            if space := picking.space_at(self.board, point, stroke.start.slack):
                swept[space.id] = None
            elif self.choices.owner is not None and self._is_astray(point):
                return None
        return list(swept)

    def _is_astray(self, point: Point) -> bool:
        board, reach = self.board, _STRAY_RADII * self.choices.radius
        return not (picking.space_at(board, point, reach) or (board.links and picking.link_at(board, point, reach)))

    def _commit(self, stroke: Stroke) -> None:
        owner, symmetry, swept = self.choices.owner, self.choices.symmetry, self._swept(stroke)
        first = self.near(stroke.start)
        is_for_players = owner is not None and rivals_spaces(self.board).keys().isdisjoint([owner, first and first.id])

        def changed(board: Board) -> Board:
            if swept is not None:
                return with_lane_over(board, swept, owner)
            run = self.run(stroke, board)
            return with_lane_along(board, run.onto(board), run.run, owner or LIKELY)

        def repeated(board: Board) -> tuple[Board, list[Ref]]:
            if not symmetry or swept == []:
                return changed(board), []
            if swept is None and owner == LIKELY:
                run = self.run(stroke, board)
                if even := with_lanes_at_even_steps(board, run.onto(board), run.run, symmetry):
                    return even, []
            board = with_a_start_for_each(board, symmetry) if first and is_for_players else board
            board = symmetric(board, changed(board), symmetry, swept_lane(board, swept or ()))
            return with_whole_laps(board) if is_for_players else board, []

        label = tr("Erase lane") if owner is None else tr("Paint lane")
        if self.document.edit(label, repeated) and is_for_players:
            advise_on_lanes(self.document)

    def _ink(self, first: Space | None) -> str:
        """That of whoever would own a lane from there."""
        board, owner = self.board, self.choices.owner
        if owner is None:
            return WHITE
        if not self._likely or self._likely[0] is not board:
            self._likely = board, lru_cache(64)(partial(foreseen_owner, board))
        side = sides_of(board).get(owner or (first and self._likely[1](first)) or "")
        return theme_of(board).of_side(side) if side else marks.ACCENT

    def _preview(self, stroke: Stroke, pixel: float) -> Marks:
        if (swept := self._swept(stroke)) is not None:
            spaces = [*map(self.board.space, swept_lane(self.board, swept))]
            return marks.rings(spaces, self._ink(self.board.space(swept[0]) if swept else None), pixel, _RING_PX)
        parts = self.run(stroke, self.board).drawn.parts
        spaces = [part for part in parts if isinstance(part, Space)]
        return [*self.sketch(parts), *marks.rings(spaces, self._ink(self.near(stroke.start)), pixel, _RING_PX)]

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        near = pointer and self.near(pointer)
        return marks.rings([near], self._ink(near), pixel, _RING_PX) if near else super().marks(pointer, pixel)


class RivalTool(BrushTool):
    """A click places a rival, and a drag draws its track too. From a rival that is there, it draws on."""

    def press(self, pointer: Pointer) -> Gesture | None:
        return Stroke(pointer, self._preview, self._commit)

    def _setting_out(self, pointer: Pointer) -> tuple[Board, Space]:
        near = self.near(pointer)
        if near and near.id in rivals_spaces(self.board):
            return self.board, near
        return with_rival_at(self.board, self.space_in_the_way(pointer) or self.new_space(pointer))

    def _drawn(self, stroke: Stroke) -> tuple[Board, Space]:
        board, first = self._setting_out(stroke.start)
        start = rivals_spaces(board)[first.id].start
        if math.dist(stroke.start.point, stroke.end.point) > self.choices.radius:
            run = self.run(stroke, board, first)
            board = with_track_along(board, run.onto(board), run.run, start)
        return board, board.space(start)

    def _commit(self, stroke: Stroke) -> None:
        def drawn(_board: Board) -> tuple[Board, list[Ref]]:
            board, start = self._drawn(stroke)
            return board, [ref(start)]

        # A rival is one of a kind, whatever the symmetry.
        if self.document.edit(tr("Place rival") if self._is_new(stroke.start) else tr("Draw track"), drawn):
            advise_on_rival(self.document)

    def _is_new(self, pointer: Pointer) -> bool:
        near = self.near(pointer)
        return not (near and near.id in rivals_spaces(self.board))

    def _preview(self, stroke: Stroke, pixel: float) -> Marks:
        after, _ = self._drawn(stroke)
        old, linked = spaces_by_id(self.board.spaces), {link.id for link in self.board.links}
        spaces = [space for space in after.spaces if old.get(space.id) != space]
        joined = marks.rings(filter(None, [self.near(stroke.end)]), marks.GLOW, pixel)
        return [*sketch(after, [*spaces, *(link for link in after.links if link.id not in linked)]), *joined]

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        if pointer and self._is_new(pointer):
            with suppress(BoardError):
                board, start = self._setting_out(pointer)
                return sketch(board, [start])
        return super().marks(pointer, pixel)
