"""The canvas: it hands the mouse and the keyboard to whatever has the board."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
)
from PySide6.QtWidgets import QApplication

from runeboard_editor.canvas import key_cursor, picking
from runeboard_editor.canvas.input import Draft, Gesture, Handler, Marks, Pointer
from runeboard_editor.canvas.surface import Surface
from runeboard_editor.canvas.typist import Typing, Typist
from runeboard_editor.widgets import icons
from runeboard_editor.widgets.pieces import button
from runeboard_engine import Board
from runeboard_engine.board.model import Point
from runeboard_engine.edits.arrange import snapped
from runeboard_engine.edits.basic import tidy
from runeboard_engine.language import tr

_Button, _Modifier = Qt.MouseButton, Qt.KeyboardModifier
_TABBING = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter
_IN_VIEW_PX = 12


class Canvas(Surface):
    keyed = Signal()
    """The keyboard's cursor has appeared."""
    menu_wanted = Signal(object, QPoint)
    """With the `Pointer`, and the position on the screen."""
    dragged = Signal()
    """A gesture has moved on, or has ended."""
    escaped = Signal()
    """Escape was pressed and nothing here had a use for it."""

    def __init__(self) -> None:
        super().__init__()
        self.snap: float | None = 5
        self.handler = Handler()
        self.underlays: list[Callable[[float], Marks]] = []
        """Marks, such as the selection, to paint beneath the handler's."""
        self.pointer: Pointer | None = None
        self.key_point: Point | None = None
        """Where the keyboard's cursor is, while it shows."""
        self.typist: Typist | None = None
        self.title_button = button(tr("Add a title"), self._accept_invitation)
        self.title_button.setIcon(icons.icon("format-title"))
        self.title_button.setParent(self)
        self._gesture: Gesture | None = None
        self._pressed_at: QPointF | None = None
        self._panning_from: QPointF | None = None
        self._is_space_down = False
        self._last_key_point: Point | None = None
        self._shows_focus = False
        self.view_changed.connect(self._place_children)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName(tr("Board"))
        self.setAccessibleDescription(
            tr("The arrow keys move a cursor, and Enter clicks there. With Ctrl they go from space to space.")
        )
        self._place_children()

    def show_board(self, board: Board) -> None:
        is_resized = (board.width, board.height) != (self.board.width, self.board.height)
        self.cancel_gesture()
        if self.typist and board is not self.board:
            self.typist.finish(keeps=False)
        self.change_scene(board=board)
        self._place_children()
        if is_resized:
            self.fit()

    def set_handler(self, handler: Handler) -> None:
        self.cancel_gesture()
        self.handler, handler.type_over = handler, self.type_over
        if handler.stride is None:
            self._hide_key_cursor()
        self.setCursor(handler.cursor)
        self._place_children()
        self.update()

    def type_over(self, typing: Typing) -> None:
        if self.typist:
            self.typist.finish()
            self.typist.deleteLater()
        self.typist = Typist(self, typing, self.viewport)
        self.typist.closed.connect(self._place_children)
        self._place_children()

    def _accept_invitation(self) -> None:
        if typing := self.handler.invitation():
            self.type_over(typing)

    def _place_children(self) -> None:
        """The button stands over the board's top edge, where it covers the least."""
        is_typing = self.typist is not None and self.typist.is_open
        if self.typist and is_typing:
            self.typist.follow(self.viewport)
        size, edge = self.title_button.sizeHint(), self.viewport.to_widget(self.board.width / 2, 0).toPoint()
        self.title_button.setGeometry(
            edge.x() - size.width() // 2, max(edge.y() - size.height() - 4, 2), *size.toTuple()
        )
        self.title_button.setVisible(not is_typing and self.handler.invitation() is not None)

    def draft(self) -> Draft | None:
        return self._gesture.draft() if self._gesture else None

    @property
    def is_dragging(self) -> bool:
        return self._gesture is not None

    def cancel_gesture(self) -> bool:
        had_one, self._gesture = self._gesture is not None, None
        if self._backdrop.scene.lifted:
            self.change_scene(lifted=frozenset())
        self.update()
        if had_one:
            self.dragged.emit()
        return had_one

    def paintEvent(self, _event: QEvent) -> None:
        pixel = 1 / self.viewport.scale
        if self._gesture and self._gesture.lifted:
            shown = list(self._gesture.marks(pixel))
        else:
            shown = [mark for underlay in self.underlays for mark in underlay(pixel)]
            shown += self.handler.marks(None if self._gesture else self.pointer, pixel)
            shown += self._gesture.marks(pixel) if self._gesture else ()
        with QPainter(self) as painter:
            self._paint(painter, shown)
            if self.key_point:
                key_cursor.paint_cursor(painter, self.viewport.to_widget(*self.key_point))
            if self._shows_focus:
                key_cursor.paint_focus(painter, self.rect())

    def leaveEvent(self, _event: QEvent) -> None:
        self.pointer = self.pointer if self.key_point else None
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _TABBING:
            self._shows_focus = True
            if self.handler.stride:
                self._put_key_cursor(self._key_origin())
        self.update()

    def focusOutEvent(self, _event: QFocusEvent) -> None:
        self._is_space_down = False
        self._hide_key_cursor()

    def pointer_at(self, position: QPointF, held: Qt.KeyboardModifier = _Modifier.NoModifier) -> Pointer:
        x, y = self.viewport.to_board(position)
        step = self.snap if self.snap and not held & _Modifier.AltModifier else 0.1
        shift, control = bool(held & _Modifier.ShiftModifier), bool(held & _Modifier.ControlModifier)
        return Pointer((tidy(x), tidy(y)), snapped((x, y), step), 1 / self.viewport.scale, step, shift, control)

    def _point(self, event: QMouseEvent) -> Pointer:
        if self.key_point:
            self._hide_key_cursor()
        self.pointer = self.pointer_at(event.position(), event.modifiers())
        self.update()
        return self.pointer

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pointer = self._point(event)
        if event.button() == _Button.MiddleButton or (event.button() == _Button.LeftButton and self._is_space_down):
            self._panning_from = event.position()
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif event.button() == _Button.LeftButton:
            is_double = event.type() == QEvent.Type.MouseButtonDblClick
            self._pressed_at = event.position()
            self._gesture = self.handler.double_click(pointer) if is_double else self.handler.press(pointer)
        elif event.button() == _Button.RightButton and not self.cancel_gesture() and not self.handler.back_out():
            self.menu_wanted.emit(pointer, event.globalPosition().toPoint())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._panning_from is not None:
            self.set_viewport(self.viewport.panned(event.position() - self._panning_from))
            self._panning_from = event.position()
            return
        pointer = self._point(event)
        if self._gesture is None:
            self.handler.hover(pointer)
        elif (
            self._pressed_at is None
            or (event.position() - self._pressed_at).manhattanLength() >= QApplication.startDragDistance() / 2
        ):
            self._pressed_at = None
            self._drag(self._gesture, pointer)

    def _drag(self, gesture: Gesture, pointer: Pointer) -> None:
        gesture.drag(pointer)
        self.dragged.emit()
        if self._gesture and self._gesture.lifted is not self._backdrop.scene.lifted and self._gesture.lifted:
            self.change_scene(lifted=self._gesture.lifted)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._panning_from is not None:
            self._panning_from = None
            self.setCursor(self.handler.cursor)
        elif event.button() == _Button.LeftButton and (gesture := self._gesture):
            self.cancel_gesture()
            gesture.finish(self._point(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.update()
        is_shifted = bool(event.modifiers() & _Modifier.ShiftModifier)
        if event.key() == Qt.Key.Key_Escape:
            if not self.cancel_gesture() and not self.handler.back_out():
                self.escaped.emit()
        elif self._steers(event) or self.handler.key(event.key(), is_shifted, event.isAutoRepeat()):
            return
        elif self.handler.stride and (event.key() in key_cursor.ARROWS or event.key() in _ENTER):
            self._move_key_cursor(event, self.handler.stride)
        elif event.key() == Qt.Key.Key_Space:
            self._is_space_down = True
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._is_space_down = False

    def _steers(self, event: QKeyEvent) -> bool:
        """The keys that the cursor takes before the handler may."""
        held, heading = event.modifiers(), key_cursor.ARROWS.get(event.key())
        if self.key_point and event.key() in _ENTER:
            if not event.isAutoRepeat():
                self._click(self._put_key_cursor(self.key_point, held))
            return True
        if not (self.handler.stride and heading and held & _Modifier.ControlModifier):
            return False
        origin = self._key_origin()
        here = None if self.key_point or self.handler.origin() else picking.space_at(self.board, origin)
        if space := here or key_cursor.next_space(self.board, origin, heading):
            pointer = self._put_key_cursor((space.x, space.y), held & _Modifier.ShiftModifier)
            if self._gesture:
                self._drag(self._gesture, pointer)
            else:
                self.handler.visit(space, pointer)
        return True

    def _move_key_cursor(self, event: QKeyEvent, stride: float) -> None:
        """The first key only shows it. A stride is a whole number of the grid's steps, and with Shift it is one."""
        step, point = self.snap or 1, self._key_origin()
        if self.key_point and (heading := key_cursor.ARROWS.get(event.key())):
            has_shift = bool(event.modifiers() & _Modifier.ShiftModifier)
            steps, way = 1 if has_shift else math.ceil(stride / step), key_cursor.leaning(heading, other_way=has_shift)
            own = (self._gesture and self._gesture.next_place(way)) or self.handler.next_place(point, way)
            point = own or key_cursor.stepped(self.board, point, heading, steps * step)
        pointer = self._put_key_cursor(point)
        if self._gesture:
            self._drag(self._gesture, pointer)

    def _click(self, pointer: Pointer) -> None:
        """For a handler that only draws by dragging, one Enter presses and the next lets go."""
        gesture = self._gesture or self.handler.press(pointer)
        if self._gesture is None and self.handler.drags_from(pointer):
            self._gesture = gesture
        elif gesture:
            self.cancel_gesture()
            gesture.finish(pointer)

    def _key_origin(self) -> Point:
        step = self.snap or 1
        first = key_cursor.first_place(self.board, math.ceil((self.handler.stride or step) / step) * step)
        last = self._last_key_point and key_cursor.stepped(self.board, self._last_key_point, (0, 0), 0)
        return self.key_point or self.handler.origin() or last or first

    def _put_key_cursor(self, point: Point, held: Qt.KeyboardModifier = _Modifier.NoModifier) -> Pointer:
        if self.key_point is None:
            self.keyed.emit()
        self.key_point = self._last_key_point = point
        self._shows_focus = True
        at, seen = self.viewport.to_widget(*point), self.rect().adjusted(*[_IN_VIEW_PX] * 2, *[-_IN_VIEW_PX] * 2)
        if not seen.contains(at.toPoint()):
            self.set_viewport(self.viewport.panned(QPointF(seen.center()) - at))
        self.pointer = self.pointer_at(self.viewport.to_widget(*point), held)
        self.update()
        return self.pointer

    def _hide_key_cursor(self) -> None:
        if self.key_point:
            self.cancel_gesture()
            self.pointer = None
        self.key_point, self._shows_focus = None, False
        self.update()
