"""The handles of a lone selected part: a zone's corners, a link's bend, a picture's size."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.input import Click, Gesture, Marks, Pointer
from runeboard_editor.document.document import Document
from runeboard_editor.tools.base import sketch
from runeboard_engine import Board, BoardError
from runeboard_engine.board import geometry
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Art, Link, Part, Picture, Text, Zone
from runeboard_engine.edits.arrange import resized
from runeboard_engine.edits.basic import put, ref
from runeboard_exporters.scene.decor import decoration

_REACH_PX = 8
_STRAIGHT_ENOUGH = 0.03


@dataclass(frozen=True)
class Handle:
    point: Point
    label: str
    pulled: Callable[[Pointer], Part]
    """The part, with the handle dragged to the pointer."""
    is_minor: bool = False
    removed: Callable[[], Part] | None = None


def handles(document: Document) -> list[Handle]:
    part = document.selected[0] if len(document.selection) == 1 else None
    if isinstance(part, Zone):
        return [each for index in range(len(part.polygon)) for each in _corner(part, index)]
    if isinstance(part, Link):
        return [_bend(document.board, part)]
    return [_size(document.board, part)] if isinstance(part, Art | Text | Picture) else []


def _corner(zone: Zone, index: int) -> tuple[Handle, Handle]:
    before, (here, *after) = zone.polygon[:index], zone.polygon[index:]
    following = zone.polygon[(index + 1) % len(zone.polygon)]
    middle = (here[0] + following[0]) / 2, (here[1] + following[1]) / 2
    return (
        Handle(
            here,
            "Reshape zone",
            lambda to: zone.replace(polygon=(*before, to.snapped, *after)),
            removed=lambda: zone.replace(polygon=(*before, *after)),
        ),
        Handle(
            middle, "Add corner", lambda to: zone.replace(polygon=(*before, here, to.snapped, *after)), is_minor=True
        ),
    )


def _bend(board: Board, link: Link) -> Handle:
    curve = geometry.link_curve(board, link).tolist()

    def pulled(pointer: Pointer) -> Link:
        bend = geometry.bend_through(curve[0], curve[-1], pointer.point)
        return link.replace(bend=bend if abs(bend) > _STRAIGHT_ENOUGH else 0)

    return Handle(tuple(curve[len(curve) // 2]), "Bend link", pulled)


def _size(board: Board, part: Art | Text | Picture) -> Handle:
    corner, middle = picking.box_of(board, part)[2:], (part.x, part.y)
    reach = max(math.dist(corner, middle), 0.1)
    return Handle(corner, "Resize", lambda to: resized(part, round(max(0.05, math.dist(to.point, middle) / reach), 2)))


def grab(document: Document, pointer: Pointer) -> Gesture | None:
    nearest = min(handles(document), key=lambda each: math.dist(each.point, pointer.point), default=None)
    if nearest is None or math.dist(nearest.point, pointer.point) > _REACH_PX * pointer.pixel:
        return None
    if pointer.control and (removed := nearest.removed):
        return Click(lambda: document.edit("Remove corner", lambda board: put(board, removed())))
    return _Pull(document, nearest)


class _Pull(Gesture):
    def __init__(self, document: Document, handle: Handle) -> None:
        self._document, self._handle = document, handle
        self._part: Part | None = None

    def drag(self, pointer: Pointer) -> None:
        try:
            self._part = self._handle.pulled(pointer)
        except BoardError:
            # At a limit, the handle stops following.
            return
        self.lifted = self.lifted or frozenset([ref(self._part)])

    def finish(self, pointer: Pointer) -> None:
        if part := self._part:
            self._document.edit(self._handle.label, lambda board: put(board, part))

    def marks(self, pixel: float) -> Marks:
        board, part = self._document.board, self._part
        if isinstance(part, Zone):
            return marks.live_zones(board, [part], pixel)
        if isinstance(part, Link):
            return sketch(board, [part])
        return decoration(board, part) if isinstance(part, Art | Text | Picture) else ()
