"""Drag out a Kraken zone, draw it corner by corner, or reshape one."""

import math

from PySide6.QtCore import Qt

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.input import Click, Gesture, Marks, Pointer
from runeboard_editor.tools.base import Tool, Workbench
from runeboard_editor.tools.handles import grab, handles
from runeboard_editor.tools.strokes import Stroke
from runeboard_engine.board import limits
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Zone
from runeboard_engine.edits.basic import new_id, put, ref
from runeboard_engine.edits.zones import outline_of
from runeboard_engine.words.catalog import in_their_words

_DANGER_MM = 20


class ZoneTool(Tool):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._corners: list[Point] = []

    def _has_zone_selected(self) -> bool:
        return not self._corners and {field for field, _ in self.document.selection} == {"zones"}

    def press(self, pointer: Pointer) -> Gesture | None:
        if self._has_zone_selected() and (gesture := grab(self.document, pointer)):
            return gesture
        return Stroke(pointer, self._preview, self._finish)

    def _dragged(self, stroke: Stroke) -> Zone | None:
        """A click that slips a little is still a click."""
        reach = max(math.dist(stroke.start.point, point) for point in stroke.points)
        if self._corners or reach < 3 * stroke.start.slack:
            return None
        corners = outline_of(self.board, stroke.points)
        return Zone(id=new_id(), polygon=corners, danger=_DANGER_MM) if len(corners) > 2 else None

    def _preview(self, stroke: Stroke, pixel: float) -> Marks:
        zone = self._dragged(stroke)
        return (
            [*marks.live_zones(self.board, [zone], pixel), *marks.line(stroke.points, pixel, width=1)] if zone else ()
        )

    def _finish(self, stroke: Stroke) -> None:
        under = (part for part in picking.parts_at(self.board, stroke.start.point, 0) if isinstance(part, Zone))
        if zone := self._dragged(stroke):
            self._put(zone)
        elif not self._corners and (zone := next(under, None)):
            self.document.select([ref(zone)])
        else:
            self._add(stroke.start)

    def double_click(self, pointer: Pointer) -> Gesture | None:
        return Click(self._close) if self._corners else super().double_click(pointer)

    def _add(self, pointer: Pointer) -> None:
        is_on_first = self._corners and math.dist(self._corners[0], pointer.point) <= 2 * pointer.slack
        if len(self._corners) >= 3 and (is_on_first or pointer.snapped == self._corners[-1]):
            self._close()
        elif pointer.snapped not in self._corners and len(self._corners) < limits.CORNERS - 1:
            self.document.select(())
            self._corners.append(pointer.snapped)

    def _close(self) -> None:
        if len(self._corners) >= 3:
            zone = Zone(id=new_id(), polygon=tuple(self._corners), danger=_DANGER_MM)
            self._corners = []
            self._put(zone)

    def _put(self, zone: Zone) -> None:
        self.edit(in_their_words(self.board, "Add {Kraken.one} zone"), lambda board: (put(board, zone), [ref(zone)]))

    def key(self, key: int, shift: bool, is_repeat: bool) -> bool:
        if closes := bool(self._corners) and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._close()
        return closes

    def back_out(self) -> bool:
        had_corners, self._corners = bool(self._corners), []
        return had_corners

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        if self._has_zone_selected():
            return [marks.handle(each.point, pixel, is_minor=each.is_minor) for each in handles(self.document)]
        corners = [*self._corners, *([pointer.snapped] if pointer else [])]
        dots = [marks.handle(corner, pixel) for corner in corners]
        if len(corners) < 3:
            return [*(marks.line(corners, pixel) if corners else ()), *dots]
        return [
            *marks.live_zones(self.board, [Zone(id="new", polygon=tuple(corners), danger=_DANGER_MM)], pixel),
            *dots,
        ]
