"""The cursor that the keyboard moves over the board, in place of the mouse."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from runeboard_editor.widgets.design.scheme import colors
from runeboard_engine import Board
from runeboard_engine.board import geometry
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Space
from runeboard_engine.edits.basic import ref
from runeboard_engine.edits.layering import hidden_in
from runeboard_exporters.drawing.themes import DARK, WHITE

ARROWS: dict[int, Point] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ASIDE_COST, _MOST_ASIDE = 2, 4
"""A row that was drawn by hand is never quite level, and yet its next space does not lie above."""
_SAME_MM, _LEAN = 0.05, 0.03
_RIM_MM = 10
"""The cursor keeps this far inside the board, so that a space put there is whole."""
_RING_PX, _ARM_PX = 8, 17


def first_place(board: Board, stride: float) -> Point:
    """At the start, or on an empty board where a path might begin."""
    space = next((each for each in board.spaces if each.kind == "start"), next(iter(board.spaces), None))
    return (space.x, space.y) if space else stepped(board, (0, 0), (2, 3), stride)


def stepped(board: Board, point: Point, heading: Point, stride: float) -> Point:
    far = np.subtract((board.width, board.height), _RIM_MM)
    x, y = np.clip(np.add(point, np.multiply(heading, stride)), np.minimum(_RIM_MM, far / 2), abs(far)).tolist()
    return x, y


def next_space(board: Board, point: Point, heading: Point) -> Space | None:
    """The nearest that lies that way, by preference straight ahead."""
    found = (board.spaces[at] for at in _that_way(geometry.centers(board.spaces) - point, heading, 0.01))
    return next((space for space in found if ref(space) not in hidden_in(board.layers)), None)


def next_among(stops: Sequence[Point], point: Point, heading: Point) -> Point | None:
    found = _that_way(np.reshape(stops, (-1, 2)) - point, heading, _SAME_MM)
    return stops[found[0]] if found else None


def leaning(heading: Point, *, other_way: bool) -> Point:
    """Among hexagons and triangles, two neighbors may lie equally far ahead."""
    lean = _LEAN * (-1 if other_way else 1)
    return heading[0] - heading[1] * lean, heading[1] + heading[0] * lean


def _that_way(offsets: geometry.Floats, heading: Point, least: float) -> list[int]:
    ahead, aside = offsets @ heading, abs(offsets @ (heading[1], -heading[0]))
    order = (ahead + _ASIDE_COST * aside).argsort(kind="stable")
    is_that_way = ahead > np.maximum(aside / _MOST_ASIDE, least)
    return list(order[is_that_way[order]].tolist())


def paint_cursor(painter: QPainter, at: QPointF) -> None:
    """Dark in a white casing, which shows on any board."""
    arms = [QLineF(at + QPointF(*way) * _RING_PX, at + QPointF(*way) * _ARM_PX) for way in ARROWS.values()]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, width in ((WHITE, 6), (DARK, 2.5)):
        painter.setPen(QPen(QColor(ink), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawEllipse(at, _RING_PX, _RING_PX)
        painter.drawLines(arms)


def paint_focus(painter: QPainter, box: QRect) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(colors().focus), 3))
    painter.drawRoundedRect(box.toRectF().adjusted(1.5, 1.5, -1.5, -1.5), 4, 4)
