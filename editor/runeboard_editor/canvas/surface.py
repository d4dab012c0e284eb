"""The widget that shows a board, and pans and zooms over it."""

from collections.abc import Iterable
from dataclasses import replace
from html import escape
from typing import Any

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QSize, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QHelpEvent, QNativeGestureEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QToolTip, QWidget

from runeboard_editor.canvas import marks, picking
from runeboard_editor.canvas.backdrop import Backdrop, Overlay
from runeboard_editor.canvas.input import Carried, Marks, Shifted
from runeboard_editor.canvas.renderer import paint_carried, paint_quickly
from runeboard_editor.canvas.viewport import Viewport
from runeboard_editor.canvas.wheel import NOTCH, Wheel
from runeboard_editor.widgets.design.scheme import colors
from runeboard_engine import Board
from runeboard_exporters.drawing.shapes import box_about, union

_FRAME_SECONDS = 0.014
_GLIDE_MS = 140
_SHARPEN_MS = 160
_FIT_MARGIN_PX = 19
_WHEEL_STEP = 1.25


class Surface(QWidget):
    view_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.viewport = Viewport()
        self._backdrop, self._wheel = Backdrop(), Wheel()
        self._shows_rulers = False
        self._foot_px = 0
        self._stays_fitted = True
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide_ends = self.viewport, self.viewport
        self._glide.valueChanged.connect(self._glide_to)
        self._sharpen = QTimer(self, singleShot=True, interval=_SHARPEN_MS)
        self._sharpen.timeout.connect(self._render)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(240, 200)

    @property
    def board(self) -> Board:
        return self._backdrop.scene.board

    @property
    def shows_rulers(self) -> bool:
        return self._shows_rulers

    @shows_rulers.setter
    def shows_rulers(self, is_shown: bool) -> None:
        if is_shown != self._shows_rulers:
            self._shows_rulers = is_shown
            self._refit()
            self.update()

    def change_scene(self, **changes: Any) -> None:
        self._backdrop.scene = replace(self._backdrop.scene, **changes)
        self._backdrop.invalidate(only_overlays=changes.keys() == {"overlays"})
        self.update()

    def set_overlay(self, name: str, overlay: Overlay | None) -> None:
        overlays = {key: each for key, each in self._backdrop.scene.overlays.items() if key != name}
        if overlay or name in self._backdrop.scene.overlays:
            self.change_scene(overlays=overlays | ({name: overlay} if overlay else {}))

    def fit(self, *, glide: bool = False) -> None:
        box, ruler = (0, 0, self.board.width, self.board.height), marks.RULER_PX * self._shows_rulers
        fitted = Viewport.showing(box, self.size() - QSize(ruler, ruler + self._foot_px), _FIT_MARGIN_PX)
        self.set_viewport(fitted.panned(QPointF(ruler, ruler)), glide=glide)
        self._stays_fitted = True

    def keep_foot_free(self, pixels: int) -> None:
        """For what floats there, so that it covers nothing of a fitted board."""
        if pixels != self._foot_px:
            self._foot_px = pixels
            self._refit()

    def _refit(self) -> None:
        if self._stays_fitted:
            self.fit()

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

    def _paint(self, painter: QPainter, shown: Marks) -> None:
        """The board, with marks over it."""
        size, ratio = self.size(), self.devicePixelRatio()
        is_current = self._backdrop.is_current(self.viewport, size, ratio)
        if not is_current and (self._backdrop.is_blank or self._backdrop.seconds < _FRAME_SECONDS):
            self._backdrop.render(self.viewport, size, ratio, self._desk())
        elif not is_current and not self._sharpen.isActive():
            self._sharpen.start()
        if not is_current:
            painter.fillRect(self.rect(), self._desk())
        self._backdrop.paint(painter, self.viewport)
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
        self._refit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(1 + event.value(), event.position(), glide=False)
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            space = picking.space_at(self.board, self.viewport.to_board(QPointF(event.pos())))
            notes = [f"<p>{escape(note.text)}</p>" for note in self.board.notes if space and note.space == space.id]
            QToolTip.showText(event.globalPos(), "".join(notes), self)
        elif event.type() == QEvent.Type.PaletteChange:
            self.change_scene()
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if (by := self._wheel.pan(event)) is not None:
            self.set_viewport(self.viewport.panned(by))
        else:
            self.zoom(_WHEEL_STEP ** (event.angleDelta().y() / NOTCH), event.position())
