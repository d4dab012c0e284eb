"""Select, move, nudge, resize and reshape."""

from collections.abc import Set
from functools import partial

import numpy as np
from PySide6.QtCore import Qt

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.input import Click, Draft, Gesture, Marks, Pointer, Shifted
from runeboard_editor.canvas.key_cursor import ARROWS
from runeboard_editor.document.document import Document
from runeboard_editor.tools import bending
from runeboard_editor.tools.base import Tool, Workbench, fragment
from runeboard_editor.tools.handles import grab, handles
from runeboard_editor.tools.pulling import pull
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry
from runeboard_engine.board.layers import Placed
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Art, Link, Part, Picture, Space, Text, Zone
from runeboard_engine.edits import arrange, stamping
from runeboard_engine.edits.basic import Ref, ref
from runeboard_engine.edits.decor.belonging import belonging_to
from runeboard_engine.edits.lattice import seams
from runeboard_engine.edits.layering import LOCKED, locked_in, unlocked, with_their_groups
from runeboard_engine.edits.live_paths.gaps import insert_spots
from runeboard_engine.language import tr
from runeboard_exporters.drawing.outlines import rectangle
from runeboard_exporters.drawing.shapes import Box, Item, Shape
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene.decor import decoration
from runeboard_exporters.scene.pictures import covers_the_board
from runeboard_exporters.scene.ways import PATH_SHARE

_LONG_NUDGE_MM = 10


class SelectTool(Tool):
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._nudges = object()

    def press(self, pointer: Pointer) -> Gesture | None:
        part = picking.part_at(self.board, pointer.point, pointer.slack)
        if gesture := grab(self.document, pointer) or bending.grab_handle(self.bench, pointer, part):
            return gesture
        if isinstance(part, Space | Link) and (chosen := self._chosen_under(pointer)):
            return _Move(self.document, chosen, pointer, {ref(chosen)}, with_their_groups(self.board, [ref(part)]))
        is_locked = part is not None and ref(part) in locked_in(self.board.layers)
        is_under = part is None or self._is_backdrop(part)
        may_pull = not (isinstance(part, Space | Text) or pointer.shift or pointer.control)
        if may_pull and (gesture := pull(self.document, pointer, landmarks=is_under)):
            return gesture
        is_selected = part is not None and ref(part) in self.document.selection
        is_floor = isinstance(part, Space) and self._is_floor(part)
        if part is None or is_locked or ((is_under or is_floor) and not is_selected):
            return _Band(self.document, pointer, None if is_under and isinstance(part, Picture) else part)
        whole = with_their_groups(self.board, [ref(part)])
        if pointer.shift:
            self.document.select(self.document.selection - whole if is_selected else self.document.selection | whole)
            return None
        if pointer.control:
            # A click adds or takes one thing, even of a group. A drag places it by hand, even on a live path.
            toggled = self.document.selection ^ {ref(part)}
            self.document.select(self.document.selection if is_selected else toggled)
            moved = self.document.selection if is_selected else {ref(part)}
            return _Move(self.document, part, pointer, moved, toggled) if isinstance(part, Placed) else None
        if not is_selected:
            self.document.select(whole)
        if len(self.document.selection) == 1 and (path := bending.path_under(self.board, part)):
            return bending.grab_curve(self.bench, path, part, pointer)
        clicked = {ref(part)} if self.document.selection == {ref(part)} else whole
        return (
            _Move(self.document, part, pointer, self.document.selection, clicked) if isinstance(part, Placed) else None
        )

    def _chosen_under(self, pointer: Pointer) -> Picture | Art | None:
        """A selected picture or drawing can be dragged out from under the path. A click still goes to the path."""
        if len(self.document.selection) != 1 or pointer.shift or pointer.control:
            return None
        (chosen,) = self.document.selected
        if not isinstance(chosen, Picture | Art) or self._is_backdrop(chosen):
            return None
        is_free = ref(chosen) not in locked_in(self.board.layers)
        return chosen if is_free and chosen in picking.parts_at(self.board, pointer.point, pointer.slack) else None

    def _is_floor(self, space: Space) -> bool:
        """A drag from a bare cell of a maze selects a region. One from a key or a start moves that."""
        is_bare = (
            space.kind == "plain" and not space.type and not any(space.id in it.spaces for it in self.board.passages)
        )
        return is_bare and space.shape != "circle" and bool(walls_of(self.board))

    def _is_backdrop(self, part: Part) -> bool:
        """These may lie under everything, so they move only once selected: a picture by a double click."""
        if isinstance(part, Picture):
            return part.role == "sketch" or covers_the_board(self.board, part)
        return isinstance(part, Zone)

    def double_click(self, pointer: Pointer) -> Gesture | None:
        part = picking.part_at(self.board, pointer.point, pointer.slack)
        if not isinstance(part, Space | Text) and (label := picking.label_at(self.board, pointer.point)):
            part = label[0]
        if isinstance(part, Link):
            self.document.edit(tr("Insert space"), lambda board: insert_spots(board, [part]))
        elif isinstance(part, Picture):
            self.document.select([ref(part)])
            if not self._is_backdrop(part):
                return Click(self.bench.crop_wanted.emit)
        elif isinstance(part, Text) and not pointer.shift:
            return self.retyping(part)
        elif isinstance(part, Space) and not pointer.shift:
            self.document.select([ref(part)])
            self.bench.editing_wanted.emit("label")
        else:
            return self.press(pointer)
        return None

    def visit(self, space: Space, pointer: Pointer) -> None:
        self.document.select({ref(space), *(self.document.selection if pointer.shift else ())})

    def key(self, key: int, shift: bool, is_repeat: bool) -> bool:
        if key not in ARROWS or not self.document.selection:
            return False
        # A key that is held down is one gesture.
        self._nudges = self._nudges if is_repeat else object()
        dx, dy = (step * (_LONG_NUDGE_MM if shift else 1) for step in ARROWS[key])
        self.document.edit(
            tr("Nudge"),
            lambda board: stamping.nudge(board, unlocked(board, self.document.selection), dx, dy),
            self._nudges,
        )
        return True

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        path = bending.chosen_path(self.bench)
        own = [mark for each in handles(self.document, pixel) for mark in each.marks(pixel)]
        return [*(bending.path_marks(self.board, path, pixel) if path else ()), *own]


class _Band(Gesture):
    def __init__(self, document: Document, pointer: Pointer, clicked: Part | None) -> None:
        self._document, self._start, self._clicked = document, pointer, clicked
        self._box: Box | None = None

    def drag(self, pointer: Pointer) -> None:
        (left, right), (top, bottom) = (sorted(each) for each in zip(self._start.point, pointer.point, strict=True))
        self._box = left, top, right, bottom

    def finish(self, pointer: Pointer) -> None:
        found = (
            picking.parts_in(self._document.board, self._box) if self._box else [self._clicked] if self._clicked else []
        )
        if self._box and not found and self._clicked and ref(self._clicked) in locked_in(self._document.board.layers):
            self._document.refused.emit(tr(LOCKED))
        kept = self._document.selection if self._start.shift or self._start.control else frozenset()
        self._document.select(kept | with_their_groups(self._document.board, map(ref, found)))

    def marks(self, pixel: float) -> Marks:
        if self._box is None:
            return ()
        return [
            Shape(rectangle(self._box), marks.ACCENT, opacity=0.12),
            *marks.outlined(rectangle(self._box), marks.ACCENT, pixel, 1),
        ]


class _Move(Gesture):
    """What moves as one is drawn once. Only the links that stretch are drawn for each frame."""

    def __init__(
        self, document: Document, grabbed: Placed, pointer: Pointer, moved: Set[Ref], clicked: Set[Ref]
    ) -> None:
        """`clicked` is what to select if the pointer never moves."""
        self._document, self._grabbed, self._start = document, grabbed, pointer
        self._moved, self._clicked = moved, clicked
        self._by: Point = (0, 0)

    def _lift(self) -> None:
        board = self._document.board
        chosen = arrange.placed(board, self._moved - locked_in(board.layers))
        spaces = [part for part in chosen if isinstance(part, Space)]
        ids = {space.id for space in spaces}
        touching = [link for link in board.links if link.source in ids or link.target in ids]
        stretched = [link for link in touching if (link.source in ids) != (link.target in ids)]
        anchors = {id: board.space(id).replace(label="") for link in stretched for id in link.id if id not in ids}
        self._anchors = fragment(board, list(anchors.values()), ())
        carried = [art for art in belonging_to(board, ids) if art not in chosen]
        self._rigid: list[Item] = [
            item
            for part in (*carried, *chosen)
            if isinstance(part, Art | Text | Picture)
            for item in decoration(board, part)
        ]
        self._rigid += fragment(board, spaces, [link for link in touching if link.source in ids and link.target in ids])
        self._zones = [part for part in chosen if isinstance(part, Zone)]
        ends = [[board.space(link.source), board.space(link.target)] for link in stretched]
        self._ends = np.array([[(end.x, end.y) for end in pair] for pair in ends]).reshape(-1, 2, 2)
        self._moving = np.array([[end.id in ids for end in pair] for pair in ends]).reshape(-1, 2, 1)
        self._bends = np.array([link.bend for link in stretched], dtype=float)
        self._width = 2 * PATH_SHARE * min((end.radius for pair in ends for end in pair), default=0)
        self._cells, self._rest = stamping.piece_and_rest(board, self._moved)
        if self._cells:
            self._ends, self._moving, self._bends, self._anchors = self._ends[:0], self._moving[:0], self._bends[:0], []
        self.lifted = frozenset(map(ref, chosen))

    def drag(self, pointer: Pointer) -> None:
        if not self.lifted:
            self._lift()
        anchor = self._grabbed.polygon[0] if isinstance(self._grabbed, Zone) else (self._grabbed.x, self._grabbed.y)
        dx, dy = np.subtract(pointer.point, self._start.point)
        x, y = arrange.snapped((anchor[0] + dx, anchor[1] + dy), pointer.step)
        self._by = x - anchor[0], y - anchor[1]
        if pointer.shift:
            self._by = (self._by[0], 0) if abs(dx) > abs(dy) else (0, self._by[1])
        if self._cells:
            self._by = seams.fitting_shift(self._cells, self._rest, self._by)

    def draft(self) -> Draft | None:
        return partial(stamping.move, refs=self.lifted, dx=self._by[0], dy=self._by[1]) if self.lifted else None

    def finish(self, pointer: Pointer) -> None:
        if move := self.draft():
            self._document.edit(tr("Move"), lambda board: (move(board), self._moved))
        else:
            self._document.select(self._clicked)

    def marks(self, pixel: float) -> Marks:
        if not self.lifted:
            return ()
        board, theme = self._document.board, theme_of(self._document.board)
        ends = self._ends + self._moving * self._by
        curves = geometry.curves(ends[:, 0], ends[:, 1], self._bends)
        zones = [zone for each in self._zones if isinstance(zone := arrange.shifted(each, *self._by), Zone)]
        return [
            *marks.draft_links(curves, theme, self._width),
            *self._anchors,
            *(marks.live_zones(board, zones, pixel) if zones else ()),
            Shifted(self._rigid, *self._by),
        ]
