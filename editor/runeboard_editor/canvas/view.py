"""The canvas widget."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from html import escape
from typing import Any

from PySide6.QtCore import QEasingCurve, QEvent, QPoint, QPointF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QNativeGestureEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.backdrop import Backdrop, Overlay
from runeboard_editor.canvas.input import Carried, Draft, Gesture, Handler, Marks, Pointer, Shifted
from runeboard_editor.canvas.renderer import paint_carried, paint_quickly
from runeboard_editor.canvas.viewport import Viewport
from runeboard_editor.canvas.wheel import NOTCH, Wheel
from runeboard_editor.widgets.design.scheme import colors
from runeboard_engine import Board
from runeboard_engine.edits.arrange import snapped
from runeboard_engine.edits.basic import tidy
from runeboard_exporters.drawing.shapes import box_about, union

_FRAME_SECONDS = 0.014
_GLIDE_MS = 140
_SHARPEN_MS = 160
_FIT_MARGIN_PX = 28
_WHEEL_STEP = 1.25
_Button, _Modifier = Qt.MouseButton, Qt.KeyboardModifier


class Canvas(QWidget):
    pointed = Signal(float, float)
    view_changed = Signal()
    menu_wanted = Signal(object, QPoint)
    """With the `Pointer`, and the position on the screen."""
    dragged = Signal()
    """A gesture has moved on, or has ended."""
    escaped = Signal()
    """Escape was pressed and nothing here had a use for it."""

    def __init__(self) -> None:
        super().__init__()
        self.viewport = Viewport()
        self.snap: float | None = 5
        self.shows_rulers = False
        self.handler = Handler()
        self.underlays: list[Callable[[float], Marks]] = []
        """Marks, such as the selection, to paint beneath the handler's."""
        self.pointer: Pointer | None = None
        self._backdrop, self._wheel = Backdrop(), Wheel()
        self._gesture: Gesture | None = None
        self._pressed_at: QPointF | None = None
        self._panning_from: QPointF | None = None
        self._is_space_down = False
        self._stays_fitted = True
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide_ends = self.viewport, self.viewport
        self._glide.valueChanged.connect(self._glide_to)
        self._sharpen = QTimer(self, singleShot=True, interval=_SHARPEN_MS)
        self._sharpen.timeout.connect(self._render)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMinimumSize(240, 200)
        self.setAccessibleName("Board")

    @property
    def board(self) -> Board:
        return self._backdrop.scene.board

    def show_board(self, board: Board) -> None:
        is_resized = (board.width, board.height) != (self.board.width, self.board.height)
        self.cancel_gesture()
        self.change_scene(board=board)
        if is_resized:
            self.fit()

    def change_scene(self, **changes: Any) -> None:
        self._backdrop.scene = replace(self._backdrop.scene, **changes)
        self._backdrop.invalidate()
        self.update()

    def set_overlay(self, name: str, overlay: Overlay | None) -> None:
        overlays = {key: each for key, each in self._backdrop.scene.overlays.items() if key != name}
        if overlay or name in self._backdrop.scene.overlays:
            self.change_scene(overlays=overlays | ({name: overlay} if overlay else {}))

    def set_handler(self, handler: Handler) -> None:
        self.cancel_gesture()
        self.handler = handler
        self.setCursor(handler.cursor)
        self.update()

    def draft(self) -> Draft | None:
        return self._gesture.draft() if self._gesture else None

    def cancel_gesture(self) -> bool:
        had_one, self._gesture = self._gesture is not None, None
        if self._backdrop.scene.lifted:
            self.change_scene(lifted=frozenset())
        self.update()
        if had_one:
            self.dragged.emit()
        return had_one

    def fit(self, *, glide: bool = False) -> None:
        box = (0, 0, self.board.width, self.board.height)
        fitted = Viewport.showing(box, self.size().shrunkBy(marks.RULERS), _FIT_MARGIN_PX - marks.RULER_PX / 2)
        self.set_viewport(fitted.panned(QPointF(marks.RULER_PX, marks.RULER_PX)), glide=glide)
        self._stays_fitted = True

    def zoom_to(self, ids: Iterable[str]) -> None:
        spaces = [self.board.space(id) for id in ids]
        box = union(box_about(space.x, space.y, 4 * space.radius, 4 * space.radius) for space in spaces)
        if spaces:
            self.set_viewport(Viewport.showing(box, self.size(), 60, 36 / spaces[0].radius), glide=True)

    def zoom(self, factor: float, about: QPointF | None = None, *, glide: bool = True) -> None:
        base = self._glide_ends[1] if self._glide.state() == QVariantAnimation.State.Running else self.viewport
        self.set_viewport(base.zoomed(factor, QPointF(self.rect().center()) if about is None else about), glide=glide)

    def set_viewport(self, viewport: Viewport, *, glide: bool = False) -> None:
        self._stays_fitted = False
        self._glide.stop()
        self._glide_ends = self.viewport, viewport
        if glide:
            self._glide.start()
        else:
            self._glide_to(1)

    def _glide_to(self, share: float) -> None:
        start, goal = self._glide_ends
        self.viewport = goal if share >= 1 else start.toward(goal, share)
        self.view_changed.emit()
        self.update()

    def _desk(self) -> QColor:
        return QColor(colors().desk)

    def _render(self) -> None:
        if not self._backdrop.is_current(self.viewport, self.size(), self.devicePixelRatio()):
            self._backdrop.render(self.viewport, self.size(), self.devicePixelRatio(), self._desk())
            self.update()

    def paintEvent(self, _event: QEvent) -> None:
        size, ratio, pixel = self.size(), self.devicePixelRatio(), 1 / self.viewport.scale
        is_current = self._backdrop.is_current(self.viewport, size, ratio)
        if not is_current and (self._backdrop.is_blank or self._backdrop.seconds < _FRAME_SECONDS):
            self._backdrop.render(self.viewport, size, ratio, self._desk())
        elif not is_current and not self._sharpen.isActive():
            self._sharpen.start()
        with QPainter(self) as painter:
            if not is_current:
                painter.fillRect(self.rect(), self._desk())
            self._backdrop.paint(painter, self.viewport)
            if self._gesture and self._gesture.lifted:
                shown = list(self._gesture.marks(pixel))
            else:
                shown = [mark for underlay in self.underlays for mark in underlay(pixel)]
                shown += self.handler.marks(None if self._gesture else self.pointer, pixel)
                shown += self._gesture.marks(pixel) if self._gesture else ()
            for mark in shown:
                if isinstance(mark, Carried):
                    painter.setTransform(self.viewport.transform)
                    paint_carried(painter, mark.figures, mark.points, mark.links)
                    continue
                moved = mark if isinstance(mark, Shifted) else Shifted([mark], 0, 0)
                viewport = self.viewport.panned(QPointF(moved.dx, moved.dy) * self.viewport.scale)
                painter.setTransform(viewport.transform)
                paint_quickly(painter, moved.items, viewport.box(size))
            painter.resetTransform()
            if self.shows_rulers:
                marks.paint_rulers(painter, self.viewport, size, self.palette())

    def resizeEvent(self, _event: QEvent) -> None:
        if self._stays_fitted:
            self.fit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(1 + event.value(), event.position(), glide=False)
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            space = picking.space_at(self.board, self.viewport.to_board(QPointF(event.pos())))
            notes = [f"<p>{escape(note.text)}</p>" for note in self.board.notes if space and note.space == space.id]
            QToolTip.showText(event.globalPos(), "".join(notes), self)
        elif event.type() == QEvent.Type.PaletteChange:
            self.change_scene()
        elif event.type() == QEvent.Type.Leave:
            self.pointer = None
            self.update()
        elif event.type() == QEvent.Type.FocusOut:
            self._is_space_down = False
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if (by := self._wheel.pan(event)) is not None:
            self.set_viewport(self.viewport.panned(by))
        else:
            self.zoom(_WHEEL_STEP ** (event.angleDelta().y() / NOTCH), event.position())

    def pointer_at(self, position: QPointF, held: Qt.KeyboardModifier = _Modifier.NoModifier) -> Pointer:
        x, y = self.viewport.to_board(position)
        step = self.snap if self.snap and not held & _Modifier.AltModifier else 0.1
        shift, control = bool(held & _Modifier.ShiftModifier), bool(held & _Modifier.ControlModifier)
        return Pointer((tidy(x), tidy(y)), snapped((x, y), step), 1 / self.viewport.scale, step, shift, control)

    def _point(self, event: QMouseEvent) -> Pointer:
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
        self.pointed.emit(*pointer.point)
        if self._gesture is None:
            self.handler.hover(pointer)
        elif (
            self._pressed_at is None
            or (event.position() - self._pressed_at).manhattanLength() >= QApplication.startDragDistance() / 2
        ):
            self._pressed_at = None
            self._gesture.drag(pointer)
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
        if event.key() == Qt.Key.Key_Escape:
            if not self.cancel_gesture() and not self.handler.back_out():
                self.escaped.emit()
        elif self.handler.key(event.key(), bool(event.modifiers() & _Modifier.ShiftModifier), event.isAutoRepeat()):
            return
        elif event.key() == Qt.Key.Key_Space:
            self._is_space_down = True
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._is_space_down = False
