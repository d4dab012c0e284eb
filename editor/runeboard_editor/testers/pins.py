"""Numbered pins on the canvas, at the places where testers said something or stumbled."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from html import escape

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QToolTip

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.input import Marks
from runeboard_editor.canvas.view import Canvas
from runeboard_engine import Space
from runeboard_engine.appearance.typesetting import BOLD
from runeboard_engine.board.board import spaces_by_id
from runeboard_engine.board.model import Point
from runeboard_engine.playtests.moments import Line, Topic
from runeboard_engine.words.english import briefly
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import circle
from runeboard_exporters.drawing.shapes import Figure, Item, Shape
from runeboard_exporters.drawing.themes import DARK, WHITE, legible_on

INKS: dict[Topic, str] = {
    "remark": "#ffd21f",
    "rating": "#1f8a4c",
    "stop": "#d8372b",
    "hesitation": "#7b4bd6",
    "undo": "#1f6fd0",
}
_HEAD_PX, _LEAN_PX = 10, (7, -16)
_MOST_IN_A_TIP = 6


@lru_cache(256)
def pin_head(number: int | None, topic: Topic, scale: float = 1) -> Figure:
    ink = INKS[topic]
    shapes = [Shape(circle(_HEAD_PX + 1.5), WHITE), Shape(circle(_HEAD_PX), ink, DARK, 1)]
    shapes += [typeset(str(number), 12, BOLD).shape(legible_on(ink))] if number else []
    return Figure(shapes, ink).placed(scale=scale)


class Pins(QObject):
    chosen = Signal(object)
    """The `Line` of a place whose pin was clicked."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._places: Mapping[str, Sequence[Line]] = {}
        canvas.underlays.append(self._marks)
        canvas.installEventFilter(self)

    def show(self, places: Mapping[str, Sequence[Line]]) -> None:
        self._places = places
        self._canvas.update()

    def _standing(self) -> list[tuple[Space, Sequence[Line]]]:
        """An earlier revision may have had spaces that are gone."""
        spaces = spaces_by_id(self._canvas.board.spaces) if self._places else {}
        return [(spaces[id], places) for id, places in self._places.items() if id in spaces]

    def _foot(self, space: Space) -> Point:
        return space.x + space.radius * 0.4, space.y - space.radius * 0.5

    def head(self, space: Space) -> Point:
        (x, y), pixel = self._foot(space), 1 / self._canvas.viewport.scale
        return x + _LEAN_PX[0] * pixel, y + _LEAN_PX[1] * pixel

    def _marks(self, pixel: float) -> Marks:
        needles: list[Item] = []
        heads: list[Item] = []
        for space, (first, *_) in self._standing():
            needles += marks.line([self._foot(space), self.head(space)], pixel, DARK, 1.5)
            heads.append(pin_head(first.pin, first.topic, pixel).at(*self.head(space)))
        return needles + heads

    def _at(self, position: QPointF) -> Sequence[Line]:
        point, reach = self._canvas.viewport.to_board(position), _HEAD_PX / self._canvas.viewport.scale
        under = (places for space, places in self._standing()[::-1] if math.dist(self.head(space), point) <= reach)
        return next(under, ())

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            lines = [each for place in self._at(QPointF(event.pos())) for each in place.below]
            if lines:
                more = [f"And {len(lines) - _MOST_IN_A_TIP:,} more."] if lines[_MOST_IN_A_TIP:] else []
                texts = [*(briefly(each.text, 300) for each in lines[:_MOST_IN_A_TIP]), *more, "Click to replay."]
                QToolTip.showText(event.globalPos(), "".join(f"<p>{escape(text)}</p>" for text in texts), self._canvas)
            return bool(lines)
        if event.type() != QEvent.Type.MouseButtonPress or not isinstance(event, QMouseEvent):
            return False
        if event.button() == Qt.MouseButton.LeftButton and (places := self._at(event.position())):
            self.chosen.emit(places[0])
            return True
        return False
