"""Pins on the canvas, at the places where testers said something or stumbled."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from html import escape

import shapely
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QToolTip

from runeboard_editor.canvas.input import Marks
from runeboard_editor.canvas.view import Canvas
from runeboard_engine.board.board import spaces_by_id
from runeboard_engine.board.model import Point
from runeboard_engine.language import tr, trn
from runeboard_engine.playtests.moments import Line, Topic
from runeboard_engine.words.text import briefly
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.outlines import from_shapely
from runeboard_exporters.drawing.shapes import Figure, Shape
from runeboard_exporters.drawing.themes import DARK, WHITE

SIGNS: dict[Topic, tuple[str, str]] = {
    "remark": ("message-text", "#c26f00"),
    "rating": ("star", "#1f8a4c"),
    "stop": ("flag", "#d8372b"),
    "hesitation": ("timer-sand", "#7b4bd6"),
    "undo": ("undo-variant", "#1f6fd0"),
}
"""An icon and its ink."""
_SIGN_PX, _TAIL_PX, _PADDING_PX = 17, 7, 2.5
_MOST_IN_A_TIP = 6


@lru_cache(64)
def _bubble(topics: tuple[Topic, ...], pixel: float) -> Figure:
    """Its tail ends at (0, 0). A round pin would look like one more spot."""
    half, top = len(topics) * _SIGN_PX / 2, -_TAIL_PX - _SIGN_PX - 2 * _PADDING_PX
    body = shapely.box(-half, top + _PADDING_PX, half, -_TAIL_PX - _PADDING_PX).buffer(_PADDING_PX)
    tail = shapely.Polygon([(0, 0), (-5, -_TAIL_PX - 1), (5, -_TAIL_PX - 1)])
    signs = [
        glyph(*SIGNS[topic], _SIGN_PX * 0.52, (at + 0.5) * _SIGN_PX - half, (top - _TAIL_PX) / 2)
        for at, topic in enumerate(topics)
    ]
    return Figure([Shape(from_shapely(body | tail), WHITE, DARK, 1.4), *signs], WHITE).placed(scale=pixel)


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

    def _standing(self, pixel: float) -> Iterator[tuple[Figure, Point, Sequence[Line]]]:
        """An earlier revision may have had spaces that are gone."""
        for id, places in self._places.items():
            if space := spaces_by_id(self._canvas.board.spaces).get(id):
                bubble = _bubble(tuple(place.topic for place in places if place.topic), pixel)
                yield bubble, (space.x, space.y - space.radius * 0.6), places

    def _marks(self, pixel: float) -> Marks:
        # Remarks come first, and go on top.
        return [bubble.at(*tip) for bubble, tip, _ in self._standing(pixel)][::-1]

    def _at(self, position: QPointF) -> Sequence[Line]:
        """Its tail leaves the click to the space."""
        (x, y), pixel = self._canvas.viewport.to_board(position), 1 / self._canvas.viewport.scale
        for bubble, (tip_x, tip_y), places in self._standing(pixel):
            left, top, right, _ = bubble.box
            if left <= x - tip_x <= right and top <= y - tip_y <= -_TAIL_PX * pixel:
                return places
        return ()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            lines = [each for place in self._at(QPointF(event.pos())) for each in place.below]
            if lines:
                more = (
                    [trn("And {count} more.", "And {count} more.", left)]
                    if (left := len(lines[_MOST_IN_A_TIP:]))
                    else []
                )
                texts = [*(briefly(each.text, 300) for each in lines[:_MOST_IN_A_TIP]), *more, tr("Click to replay.")]
                QToolTip.showText(event.globalPos(), "".join(f"<p>{escape(text)}</p>" for text in texts), self._canvas)
            return bool(lines)
        if event.type() != QEvent.Type.MouseButtonPress or not isinstance(event, QMouseEvent):
            return False
        if event.button() == Qt.MouseButton.LeftButton and (places := self._at(event.position())):
            self.chosen.emit(places[0])
            return True
        return False
