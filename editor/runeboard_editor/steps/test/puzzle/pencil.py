"""Tracing on the canvas: the mouse and the keys, the line and the pawn, and the view that follows it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt, QTimer

from runeboard_editor.canvas import key_cursor, marks
from runeboard_editor.canvas.input import Click, Gesture, Handler, Marks, Pointer
from runeboard_editor.canvas.view import Canvas
from runeboard_editor.steps.test.puzzle.tracer import Tracer
from runeboard_engine.appearance.typesetting import HEAVY
from runeboard_engine.board.graph import NONE
from runeboard_engine.board.model import Point
from runeboard_engine.play import steering
from runeboard_engine.play.trace import Trace
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import circle
from runeboard_exporters.drawing.shapes import Figure, Item, Shape
from runeboard_exporters.drawing.themes import DARK, GOLD, WHITE
from runeboard_exporters.scene import tracing
from runeboard_exporters.scene.maze.way_line import WAY_INK, way_line

_Key = Qt.Key
_Piece = tuple[tuple[int, bool], ...]
_UNDO, _ENTER = (_Key.Key_U, _Key.Key_Z, _Key.Key_Backspace), (_Key.Key_Return, _Key.Key_Enter)
_DIGITS = range(_Key.Key_1, _Key.Key_9 + 1)
_FINGERTIP_PX, _LEAST_CELL_PX, _EASY_CELL_PX = 30, 12, 20
_EDGE_PX, _SCROLL_PX, _SCROLL_MS = 56, 5, 16
_PIECE = 150
"""The line is drawn in pieces of so many steps, so that a step has only the last one drawn again."""
_HINTED, _OFFERED = "#8fc1ff", "#ffe838"
_DOT = Figure([Shape(circle(3), DARK, WHITE, 0.8)])


@lru_cache(32)
def _offer(number: int, ink: str) -> Figure:
    return Figure([Shape(circle(8.5), ink, DARK, 1.4), typeset(str(number), 12, HEAVY).shape(DARK)])


@lru_cache(64)
def _sized(figure: Figure, radius: float) -> Figure:
    return figure.placed(scale=radius / 10)


class _Drag(Gesture):
    """It acts as it goes. A pawn that is held near the edge of the view makes it scroll."""

    def __init__(self, pencil: "Pencil", pointer: Pointer) -> None:
        self._pencil, self._point, self._has_jumped = pencil, pointer.point, False

    def drag(self, pointer: Pointer) -> None:
        self.move_to(pointer.point)

    def finish(self, pointer: Pointer) -> None:
        self.move_to(pointer.point)
        self._pencil.look()

    def move_to(self, point: Point) -> None:
        start, self._point = self._point, point
        if not self._has_jumped:
            self._pencil.tracer.act(lambda trace: self._follow(trace, start))

    def _follow(self, trace: Trace, start: Point) -> None:
        self._has_jumped = not trace.follow(start, self._point, self._pencil.fingertip)

    def scroll(self, canvas: Canvas) -> None:
        push = self._pencil.overhang()
        if not push.isNull() and not self._has_jumped and self._pencil.grasps(self._point):
            held = canvas.viewport.to_widget(*self._point)
            by = (max(-_SCROLL_PX, min(-each, _SCROLL_PX)) for each in (push.x(), push.y()))
            canvas.set_viewport(canvas.viewport.panned(QPointF(*by)))
            self.move_to(canvas.viewport.to_board(held))


class Pencil(Handler):
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, tracer: Tracer, canvas: Canvas) -> None:
        self.tracer, self._trace, self._canvas = tracer, tracer.trace, canvas
        board = self._trace.board
        self._pawn = Figure([Shape(circle(10), GOLD, DARK, 0.7), *tracing.pawn(board).placed(scale=0.84).shapes])
        self._pieces: dict[_Piece, list[Item]] = {}
        self._items: list[Item] | None = None
        self._drag: _Drag | None = None
        self._scroller = QTimer(tracer, interval=_SCROLL_MS)
        self._scroller.timeout.connect(self._scroll)
        self.has_zoomed = False

    @property
    def fingertip(self) -> float:
        return _FINGERTIP_PX / self._canvas.viewport.scale

    def grasps(self, point: Point) -> bool:
        return steering.grasps(self._trace.corridors, self._trace.here, *point, self.fingertip)

    def _pawn_in_view(self) -> QPointF:
        space = self._trace.graph.spaces[self._trace.here]
        return self._canvas.viewport.to_widget(space.x, space.y)

    def overhang(self, margin: float = _EDGE_PX) -> QPointF:
        """How far the pawn is within a margin of the view, but no further than the board goes on."""
        canvas, at = self._canvas, self._pawn_in_view()
        low, high = canvas.viewport.to_widget(0, 0), canvas.viewport.to_widget(canvas.board.width, canvas.board.height)

        def along(place: float, first: float, last: float, size: int) -> float:
            reach = min(margin, size / 2)
            return min(max(place - reach, first), 0) + max(min(place + reach, last) - size, 0)

        across, down = (
            along(at.x(), low.x(), high.x(), canvas.width()),
            along(at.y(), low.y(), high.y(), canvas.height()),
        )
        return QPointF(across, down)

    def zoom_in(self) -> None:
        """If the cells are too small to trace."""
        across = 2 * self._trace.graph.spaces[self._trace.here].radius * self._canvas.viewport.scale
        if across < _LEAST_CELL_PX:
            self.has_zoomed = True
            self._canvas.zoom(_EASY_CELL_PX / across, self._pawn_in_view(), glide=False)
        self.look()

    def look(self) -> None:
        """Bring the pawn back toward the middle, if it is near an edge."""
        if self.overhang().manhattanLength() >= 1:
            self._canvas.set_viewport(self._canvas.viewport.panned(-self.overhang(math.inf)), glide=True)

    def refresh(self) -> None:
        self._items = None
        self._canvas.update()
        if not self._canvas.is_dragging:
            self.look()

    def _scroll(self) -> None:
        if self._drag and self._canvas.is_dragging:
            self._drag.scroll(self._canvas)
        else:
            self._scroller.stop()

    def press(self, pointer: Pointer) -> Gesture | None:
        trace = self._trace
        for space in trace.offers:
            if steering.is_within(trace.corridors, space, *pointer.point, 1, pointer.slack):
                return Click(lambda: self._choose(space))  # noqa: B023
        if not trace.now.step:
            return None
        if not self.grasps(pointer.point):
            return Click(lambda: self.tracer.act(lambda _: None, self.tracer.words("page.trace.missed")))
        self._drag = _Drag(self, pointer)
        self._scroller.start()
        return self._drag

    def _choose(self, space: int) -> None:
        self.tracer.act(lambda trace: trace.choose(space))

    def key(self, key: int, shift: bool, is_repeat: bool) -> bool:
        trace, offers = self._trace, self._trace.offers
        if heading := key_cursor.ARROWS.get(key):
            # A key that is held runs along a corridor, and stops where there is something to decide.
            if not (is_repeat and (offers or not trace.strides or trace.strides[-1].onto != trace.here)):
                self.tracer.act(lambda _: trace.steer(*map(int, heading)))
        elif key in _DIGITS[: len(offers)] or (key in _ENTER and len(offers) == 1):
            if not is_repeat:
                self._choose(offers[0 if key in _ENTER else _DIGITS.index(key)])
        elif key in _UNDO:
            self.tracer.act(Trace.undo)
        elif key == _Key.Key_N:
            self.tracer.act(Trace.start_again)
        elif key == _Key.Key_H:
            self.tracer.advise()
        else:
            return False
        return True

    def marks(self, pointer: Pointer | None, pixel: float) -> Marks:
        if self._items is None:
            self._items = list(self._drawn())
        refused = [self._trace.graph.spaces[space] for space in {self._trace.refused} - {NONE}]
        return [*self._items, *marks.rings(refused, WAY_INK, pixel)]

    def _on(self, spaces: Sequence[int], figure: Figure) -> Iterator[Item]:
        for space in map(self._trace.graph.spaces.__getitem__, spaces):
            yield _sized(figure, space.radius).at(space.x, space.y)

    def _line(self) -> Iterator[Item]:
        line = tuple(self._trace.line)
        pieces = (line[first : first + _PIECE + 1] for first in range(0, len(line) - 1, _PIECE))
        self._pieces = {piece: self._pieces.get(piece) or self._piece(piece) for piece in pieces}
        return (item for items in self._pieces.values() for item in items)

    def _piece(self, piece: _Piece) -> list[Item]:
        ids, jumps = (
            self._trace.graph.names(space for space, _ in piece),
            {at for at, each in enumerate(piece) if each[1]},
        )
        return way_line(self._trace.board, ids, jumps=jumps)

    def _drawn(self) -> Iterator[Item]:
        trace, hint = self._trace, self._trace.advice
        yield from self._line()
        yield from self._on(trace.taken, tracing.TAKEN)
        yield from self._on(trace.opened, tracing.OPENED)
        yield from self._on(hint.way[1:] if hint else (), _DOT)
        yield from self._on([trace.here], self._pawn)
        for number, space in enumerate(trace.offers, start=1):
            yield from self._on([space], _offer(number, _HINTED if hint and hint.exit == space else _OFFERED))
