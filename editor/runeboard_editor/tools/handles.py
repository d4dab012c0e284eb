"""The handles of a lone selected part: a zone's corners, a link's bend, a picture's size and angle."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.input import Click, Draft, Gesture, Marks, Pointer
from runeboard_editor.document.document import Document
from runeboard_editor.tools.base import sketch
from runeboard_engine import Board, BoardError
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Art, Link, Part, Picture, Text, Zone
from runeboard_engine.board.paths import path_along
from runeboard_engine.edits.arrange import resized
from runeboard_engine.edits.basic import put, put_one, ref
from runeboard_engine.edits.layering import hidden_in, locked_in
from runeboard_engine.language import tr
from runeboard_exporters.drawing.shapes import Shape
from runeboard_exporters.scene.decor import decoration
from runeboard_exporters.scene.pictures import picture_frame

REACH_PX = 8
_STEM_PX = 24
_ROOM_MM = 7
_TURN_STEP, _CATCH_DEGREES = 15, 3
_STRAIGHT_ENOUGH = 0.03


@dataclass(frozen=True)
class Handle:
    point: Point
    label: str
    pulled: Callable[[Pointer], Part]
    """The part, with the handle dragged to the pointer."""
    is_minor: bool = False
    removed: Callable[[], Part] | None = None
    stem: Point | None = None
    """Where it is joined to its part, if it stands off."""

    def marks(self, pixel: float) -> list[Shape]:
        line = marks.line([self.stem, self.point], pixel, width=1.5) if self.stem else []
        return [*line, marks.handle(self.point, pixel, is_minor=self.is_minor)]


def handles(document: Document, pixel: float = 0.25) -> list[Handle]:
    part = document.selected[0] if len(document.selection) == 1 else None
    layers = document.board.layers
    if part and ref(part) in hidden_in(layers) | locked_in(layers):
        return []
    if isinstance(part, Zone):
        found = [_corner(part, index) for index in range(len(part.polygon))]
        # Between corners that are close, another handle would only hide them.
        roomy = [(one, mid) if math.dist(one.point, mid.point) > _ROOM_MM else (one,) for one, mid in found]
        return [each for pair in roomy for each in pair]
    if isinstance(part, Link):
        return [] if path_along(document.board, part) or walls_of(document.board) else [_bend(document.board, part)]
    if isinstance(part, Picture):
        return [*(_size(part, corner) for corner in _corners(part)), _turn(part, pixel)]
    return [_size(part, picking.box_of(document.board, part)[2:])] if isinstance(part, Art | Text) else []


def _corner(zone: Zone, index: int) -> tuple[Handle, Handle]:
    before, (here, *after) = zone.polygon[:index], zone.polygon[index:]
    following = zone.polygon[(index + 1) % len(zone.polygon)]
    middle = (here[0] + following[0]) / 2, (here[1] + following[1]) / 2
    return (
        Handle(
            here,
            tr("Reshape zone"),
            lambda to: zone.replace(polygon=(*before, to.snapped, *after)),
            removed=lambda: zone.replace(polygon=(*before, *after)),
        ),
        Handle(
            middle,
            tr("Add corner"),
            lambda to: zone.replace(polygon=(*before, here, to.snapped, *after)),
            is_minor=True,
        ),
    )


def _bend(board: Board, link: Link) -> Handle:
    curve = geometry.link_curve(board, link).tolist()

    def pulled(pointer: Pointer) -> Link:
        bend = geometry.bend_through(curve[0], curve[-1], pointer.point)
        return link.replace(bend=bend if abs(bend) > _STRAIGHT_ENOUGH else 0)

    return Handle(tuple(curve[len(curve) // 2]), tr("Bend link"), pulled)


def _corners(picture: Picture) -> list[Point]:
    return [(x, y) for x, y in picture_frame(picture).points.tolist()]


def _turn(picture: Picture, pixel: float) -> Handle:
    """It stands above the picture's top edge, and catches at right angles. Shift turns in steps."""

    def above(by: float) -> Point:
        turn, reach = math.radians(picture.angle), picture.height / 2 + by
        return picture.x + reach * math.sin(turn), picture.y - reach * math.cos(turn)

    def pulled(pointer: Pointer) -> Picture:
        angle = math.degrees(math.atan2(pointer.point[0] - picture.x, picture.y - pointer.point[1]))
        step = _TURN_STEP if pointer.shift else 90 if abs(math.remainder(angle, 90)) < _CATCH_DEGREES else 1
        return picture.replace(angle=round(angle / step) * step)

    return Handle(above(_STEM_PX * pixel), tr("Rotate"), pulled, stem=above(0))


def _size(part: Art | Text | Picture, corner: Point) -> Handle:
    middle = part.x, part.y
    reach = max(math.dist(corner, middle), 0.1)
    return Handle(
        corner, tr("Resize"), lambda to: resized(part, round(max(0.05, math.dist(to.point, middle) / reach), 2))
    )


def grab(document: Document, pointer: Pointer) -> Gesture | None:
    nearest = min(handles(document, pointer.pixel), key=lambda each: math.dist(each.point, pointer.point), default=None)
    if nearest is None or math.dist(nearest.point, pointer.point) > REACH_PX * pointer.pixel:
        return None
    if pointer.control and (removed := nearest.removed):
        return Click(lambda: document.edit(tr("Remove corner"), lambda board: put(board, removed())))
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

    def draft(self) -> Draft | None:
        return partial(put_one, part=self._part) if self._part else None

    def finish(self, pointer: Pointer) -> None:
        if pull := self.draft():
            self._document.edit(self._handle.label, pull)

    def marks(self, pixel: float) -> Marks:
        board, part = self._document.board, self._part
        if isinstance(part, Zone):
            return marks.live_zones(board, [part], pixel)
        if isinstance(part, Link):
            return sketch(board, [part])
        return decoration(board, part) if isinstance(part, Art | Text | Picture) else ()
