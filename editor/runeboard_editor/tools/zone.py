"""Draw a Kraken zone corner by corner, or reshape one."""

import math

from PySide6.QtCore import Qt

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.input import Click, Gesture, Marks, Pointer
from runeboard_editor.tools.base import Tool, Workbench
from runeboard_editor.tools.handles import grab, handles
from runeboard_engine.board import limits
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Zone
from runeboard_engine.edits.basic import new_id, put, ref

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
        under = (part for part in picking.parts_at(self.board, pointer.point, 0) if isinstance(part, Zone))
        if not self._corners and (zone := next(under, None)):
            self.document.select([ref(zone)])
            return None
        return Click(lambda: self._add(pointer))

    def double_click(self, pointer: Pointer) -> Gesture | None:
        return Click(self._close)

    def _add(self, pointer: Pointer) -> None:
        if len(self._corners) >= 3 and math.dist(self._corners[0], pointer.point) <= 2 * pointer.slack:
            self._close()
        elif pointer.snapped not in self._corners and len(self._corners) < limits.CORNERS - 1:
            self.document.select(())
            self._corners.append(pointer.snapped)

    def _close(self) -> None:
        if len(self._corners) >= 3:
            zone = Zone(id=new_id(), polygon=tuple(self._corners), danger=_DANGER_MM)
            self._corners = []
            self.edit("Add Kraken zone", lambda board: (put(board, zone), [ref(zone)]))

    def key(self, key: int, shift: bool, is_repeat: bool) -> bool:
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._close()
        return key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)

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
