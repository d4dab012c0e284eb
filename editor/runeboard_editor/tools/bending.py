"""Dragging a live path by any part of it, or by a handle."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.input import Carried, Draft, Gesture, Marks, Pointer, Shifted
from runeboard_editor.tools.base import Workbench
from runeboard_editor.tools.handles import REACH_PX
from runeboard_engine import Board
from runeboard_engine.board import geometry
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import Link, LivePath, Part, Space
from runeboard_engine.board.paths import held_spaces, links_by_pair, owners_of, path_along, places_of
from runeboard_engine.edits import symmetry
from runeboard_engine.edits.basic import Ref, ref, space_refs
from runeboard_engine.edits.decor.belonging import belonging_to
from runeboard_engine.edits.layering import hidden_in, locked_in
from runeboard_engine.edits.live_paths.bending import GRIP_SPOTS, Course, Flow, course_of, laid
from runeboard_engine.edits.live_paths.making import paths_in
from runeboard_engine.language import tr
from runeboard_exporters.drawing.shapes import Item
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene.decor import decoration
from runeboard_exporters.scene.labels import whole_spaces
from runeboard_exporters.scene.ways import PATH_SHARE


def chosen_path(bench: Workbench) -> LivePath | None:
    """The path of a lone selected spot or link, if it shows."""
    board, selection = bench.document.board, bench.document.selection
    is_one = board.paths and len(selection) == 1 and not selection & (hidden_in(board.layers) | locked_in(board.layers))
    return next(iter(paths_in(board, selection)), None) if is_one else None


def path_under(board: Board, part: Part | None) -> LivePath | None:
    """The path that a drag from here would bend."""
    if isinstance(part, Space) and part.id not in held_spaces(board):
        return owners_of(board).get(part.id)
    if isinstance(part, Link) and not held_spaces(board).issuperset(part.id):
        return path_along(board, part)
    return None


def grips_of(board: Board, path: LivePath) -> Floats:
    """Where the designer sees handles: on every few links, so that they hide no spot."""
    pairs, links = list(pairwise(path.spaces)), links_by_pair(board.links)
    gripped = [links[pair] for pair in pairs[min(1, len(pairs) // 2) :: GRIP_SPOTS]]
    ends = places_of(board, [link.source for link in gripped]), places_of(board, [link.target for link in gripped])
    return geometry.curves(*ends, np.array([link.bend for link in gripped]))[:, geometry.CURVE_POINTS // 2]


def path_marks(board: Board, path: LivePath, pixel: float) -> list[Item]:
    pinned = [board.space(id) for id in path.pinned]
    return [*marks.pins(pinned, pixel), *marks.handles(grips_of(board, path), pixel)]


def grab_handle(bench: Workbench, pointer: Pointer, under: Part | None) -> Gesture | None:
    """A handle shapes the curve between the two beside it, and no further."""
    if (path := chosen_path(bench)) is None or pointer.shift or pointer.control:
        return None
    apart = np.hypot(*((grips := grips_of(bench.document.board, path)) - pointer.point).T)
    if apart[at := int(apart.argmin())] > REACH_PX * pointer.pixel or _is_on_a_spots_middle(under, pointer):
        return None
    course = course_of(bench.document.board, path)
    for beside in grips[max(at - 1, 0) : at + 2]:
        course, _ = course.gripped(beside)
    return Bend(bench, *course.gripped(grips[at]), pointer, under, is_soft=False)


def _is_on_a_spots_middle(part: Part | None, pointer: Pointer) -> bool:
    """Seen from far away, a handle's reach covers the spots beside it."""
    return isinstance(part, Space) and math.dist((part.x, part.y), pointer.point) < part.radius / 2


def grab_curve(bench: Workbench, path: LivePath, part: Part, pointer: Pointer) -> Gesture:
    course = course_of(bench.document.board, path)
    return Bend(bench, *course.gripped((part.x, part.y) if isinstance(part, Space) else pointer.point), pointer, part)


class Bend(Gesture):
    """Each spot is drawn once. A frame only works out where the spots go, and draws the links."""

    def __init__(
        self,
        bench: Workbench,
        course: Course,
        handle: int,
        pointer: Pointer,
        clicked: Part | None,
        *,
        is_soft: bool = True,
    ) -> None:
        self._document, self._board, self._symmetry = bench.document, bench.document.board, bench.choices.symmetry
        self._course, self._handle, self._start, self._is_soft = course, handle, pointer, is_soft
        self._flow, self._flowed = Flow(self._board), list[Course]()
        self._clicked = clicked

    def _lift(self) -> None:
        board, path = self._board, self._course.path
        twins = symmetry.twin_paths(board, path, self._symmetry) if self._symmetry else []
        self._twins = [(self._flow.course(twin), motion) for twin, motion in twins]
        self._cast = _Cast(board, self._flow.reach([path, *(twin for twin, _ in twins)]))
        self.lifted = space_refs(self._cast.moving)

    def drag(self, pointer: Pointer) -> None:
        if not self.lifted:
            self._lift()
        by = np.subtract(pointer.point, self._start.point)
        course = self._course.pulled(self._handle, by, is_soft=self._is_soft)
        self._flowed = self._flow.after([course, *(symmetry.imitating(course, *each) for each in self._twins)])

    def draft(self) -> Draft | None:
        return partial(laid, courses=self._flowed) if self._flowed else None

    def finish(self, pointer: Pointer) -> None:
        if bend := self.draft():
            self._document.edit(tr("Bend path"), bend)
        elif self._clicked:
            self._document.select([ref(self._clicked)])

    def marks(self, pixel: float) -> Marks:
        if not self._flowed:
            return ()
        course = self._flowed[0]
        return [*self._cast.marks(self._flowed), *marks.handles(course.handles[[self._handle]], pixel)]


class _Cast:
    """The spaces that may move, and the links that reach them."""

    def __init__(self, board: Board, paths: Sequence[LivePath]) -> None:
        hidden = hidden_in(board.layers)
        self.moving = {id for path in paths for id in path.spaces}
        links = [link for link in board.links if link.source in self.moving or link.target in self.moving]
        links = [link for link in links if not (hidden and hidden & space_refs(link.id))]
        ids = [
            id for id in {*self.moving, *(id for link in links for id in link.id)} if Ref("spaces", id) not in hidden
        ]
        spaces = [board.space(id) if id in self.moving else board.space(id).replace(label="") for id in ids]
        self._index, self._theme = {id: at for at, id in enumerate(ids)}, theme_of(board)
        self._places, self._figures = geometry.centers(spaces), whole_spaces(board, spaces)
        drawings = [
            art for art in belonging_to(board, self.moving) if art.space in self._index and ref(art) not in hidden
        ]
        self._drawings = [(decoration(board, art), self._index[art.space or ""]) for art in drawings]
        self._ends = np.array([[self._index[link.source], self._index[link.target]] for link in links], dtype=int)
        self._bends = np.array([link.bend for link in links], dtype=float)
        self._links = {(link.source, link.target): (at, 1) for at, link in enumerate(links)}
        self._links |= {(link.target, link.source): (at, -1) for at, link in enumerate(links)}
        self._width = 2 * PATH_SHARE * min((space.radius for space in spaces), default=0)

    def marks(self, courses: Sequence[Course]) -> Marks:
        places, bends = self._places.copy(), self._bends.copy()
        for course in courses:
            for id, place in zip(course.ids, course.spots[0], strict=True):
                if id in self._index and id not in course.anchors:
                    places[self._index[id]] = place
            for pair, bend in zip(pairwise(course.ids), course.spots[1].tolist(), strict=True):
                if pair in self._links:
                    bends[self._links[pair][0]] = bend * self._links[pair][1]
        ends = places[self._ends.reshape(-1, 2)]
        curves = geometry.curves(ends[:, 0], ends[:, 1], bends)[:, ::4]
        drawings = [Shifted(items, *(places[at] - self._places[at]).tolist()) for items, at in self._drawings]
        return [*drawings, Carried(self._figures, places, marks.draft_links(curves, self._theme, self._width))]
