"""A picture with a frame on it, which is moved and resized with the mouse, the wheel or the keys."""

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from runeboard_editor.widgets.design import scheme
from runeboard_engine.board.assets import Shares
from runeboard_engine.board.geometry import Floats
from runeboard_engine.language import tr
from runeboard_exporters.backends.painter import qt_image, qt_rect
from runeboard_exporters.drawing.shapes import Bitmap

Grip = tuple[int, int]
"""Which edges follow the mouse, across and down: -1 for the first, 1 for the second, 0 for neither."""
_MARGIN_PX, _REACH_PX, _LEAST_PX, _HANDLE_PX, _KEY_PX = 16, 12, 24, 5, 4
_ZOOM_STEP = 1.08
_Cursor, _Key = Qt.CursorShape, Qt.Key
_ARROWS: dict[int, Grip] = {_Key.Key_Left: (-1, 0), _Key.Key_Right: (1, 0), _Key.Key_Up: (0, -1), _Key.Key_Down: (0, 1)}
_ZOOMS: dict[int, float] = {_Key.Key_Plus: _ZOOM_STEP, _Key.Key_Equal: _ZOOM_STEP, _Key.Key_Minus: 1 / _ZOOM_STEP}


class CropFrame(QWidget):
    """`crop` is in shares of the picture as it is stored, and the widget shows that mirrored and turned."""

    changed = Signal()

    def __init__(self, bitmap: Bitmap, mask: Floats | None) -> None:
        """`mask` has the corners of what will show, about (0, 0). The frame keeps its proportions."""
        super().__init__()
        self._bitmap, self._mask = bitmap, mask
        self.crop: Shares = (0, 0, 1, 1)
        self.quarters, self.mirrored = 0, False
        self._held: tuple[Grip, QPointF, QRectF] | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(360, 280)
        self.setAccessibleName(tr("Crop frame"))
        self.setAccessibleDescription(tr("The arrow keys move it, and + and − change its size."))

    def sizeHint(self) -> QSize:
        return QSize(640, 460)

    @property
    def _aspect(self) -> float | None:
        return None if self._mask is None else float(np.ptp(self._mask[:, 0]) / np.ptp(self._mask[:, 1]))

    def _to_widget(self) -> QTransform:
        """From shares of the picture."""
        width, height = self._bitmap.pixels
        across, down = (height, width) if self.quarters % 2 else (width, height)
        scale = min((self.width() - 2 * _MARGIN_PX) / across, (self.height() - 2 * _MARGIN_PX) / down)
        turned = QTransform.fromTranslate(self.width() / 2, self.height() / 2).rotate(90 * self.quarters)
        return turned.scale(width * scale * (-1 if self.mirrored else 1), height * scale).translate(-0.5, -0.5)

    @property
    def picture_rect(self) -> QRectF:
        return self._to_widget().mapRect(QRectF(0, 0, 1, 1))

    @property
    def frame_rect(self) -> QRectF:
        return self._to_widget().mapRect(qt_rect(self.crop))

    def _set_frame(self, middle: QPointF, size: QSizeF) -> None:
        """As near to this as lies on the picture, in the mask's proportions."""
        room = self.picture_rect
        if aspect := self._aspect:
            size = QSizeF(aspect, 1).scaled(size.boundedTo(room.size()), Qt.AspectRatioMode.KeepAspectRatio)
        size = size.boundedTo(room.size())
        x = min(max(middle.x() - size.width() / 2, room.left()), room.right() - size.width())
        y = min(max(middle.y() - size.height() / 2, room.top()), room.bottom() - size.height())
        part = self._to_widget().inverted()[0].mapRect(QRectF(QPointF(x, y), size))
        left, top, right, bottom = (
            min(max(round(share, 4), 0), 1) + 0.0 for share in (part.left(), part.top(), part.right(), part.bottom())
        )
        if left < right and top < bottom:
            self.crop = left, top, right, bottom
        self.changed.emit()
        self.update()

    def show_part(self, crop: Shares, quarters: int, mirrored: bool) -> None:
        self.crop, self.quarters, self.mirrored = crop, quarters % 4, mirrored
        if self._aspect:
            self._set_frame(self.frame_rect.center(), self.frame_rect.size())
        self.changed.emit()
        self.update()

    def _grip_at(self, point: QPointF) -> Grip | None:
        frame = self.frame_rect
        if not frame.adjusted(-_REACH_PX, -_REACH_PX, _REACH_PX, _REACH_PX).contains(point):
            return None

        def side(offset: float, length: float) -> int:
            return int(np.sign(offset)) if abs(offset) > max(length / 2 - _REACH_PX, length / 4) else 0

        offset = point - frame.center()
        return side(offset.x(), frame.width()), side(offset.y(), frame.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            if (grip := self._grip_at(event.position())) is None:
                self._set_frame(event.position(), self.frame_rect.size())
            self._held = grip or (0, 0), event.position(), self.frame_rect

    def mouseReleaseEvent(self, _event: QMouseEvent) -> None:
        self._held = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is None:
            self.setCursor(_cursor(self._grip_at(event.position())))
            return
        grip, start, frame = self._held
        if grip == (0, 0):
            self._set_frame(frame.center() + event.position() - start, frame.size())
        else:
            self._pull(np.array(grip), frame, event.position() - start)

    def _pull(self, grip: Floats, frame: QRectF, by: QPointF) -> None:
        """The opposite edge or corner stays where it is."""
        room, size = self.picture_rect, np.array([frame.width(), frame.height()])
        anchor = np.array([frame.center().x(), frame.center().y()]) - grip * size / 2
        low, high = np.array([room.left(), room.top()]), np.array([room.right(), room.bottom()])
        most = np.select([grip > 0, grip < 0], [high - anchor, anchor - low], high - low)
        wanted = size + grip * (by.x(), by.y())
        if self._aspect:
            factor = max((wanted / size)[grip != 0].mean(), _LEAST_PX / size.max())
            size = size * min(factor, (most / size).min())
        else:
            size = np.minimum(np.maximum(wanted, np.minimum(size, _LEAST_PX)), most)
        self._set_frame(QPointF(*(anchor + grip * size / 2)), QSizeF(*size))

    def _zoom(self, factor: float) -> None:
        frame = self.frame_rect
        self._set_frame(
            frame.center(), frame.size() * max(factor, min(1, _LEAST_PX / max(frame.width(), frame.height())))
        )

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom(_ZOOM_STEP ** (-event.angleDelta().y() / 120))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._set_frame(self.frame_rect.center() + QPointF(*_ARROWS[event.key()]) * _KEY_PX, self.frame_rect.size())
        elif event.key() in _ZOOMS:
            self._zoom(_ZOOMS[event.key()])
        else:
            super().keyPressEvent(event)

    def _kept(self) -> QPainterPath:
        frame, path = self.frame_rect, QPainterPath()
        if self._mask is None:
            path.addRect(frame)
        else:
            corners = self._mask / np.ptp(self._mask, axis=0) * (frame.width(), frame.height())
            path.addPolygon(QPolygonF([frame.center() + QPointF(x, y) for x, y in corners.tolist()]))
            path.closeSubpath()
        return path

    def paintEvent(self, _event: QEvent) -> None:
        room, frame, kept = self.picture_rect, self.frame_rect, self._kept()
        longest = max(room.width(), room.height()) * self.devicePixelRatio() / max(self._bitmap.pixels)
        colors = scheme.colors()
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.rect(), QColor(colors.desk))
            painter.fillRect(room, QColor("white"))
            painter.setTransform(self._to_widget())
            painter.drawImage(
                QRectF(0, 0, 1, 1), qt_image(self._bitmap, *(each * longest for each in self._bitmap.pixels))
            )
            painter.resetTransform()
            shade = QPainterPath(kept)
            shade.addRect(room)
            painter.fillPath(shade, QColor(20, 20, 28, 165))
            painter.setPen(QPen(QColor(255, 255, 255, 120), 1))
            painter.drawRect(frame)
            for third in (1 / 3, 2 / 3) if self._held else ():
                x, y = frame.left() + frame.width() * third, frame.top() + frame.height() * third
                painter.drawLines(
                    [QLineF(x, frame.top(), x, frame.bottom()), QLineF(frame.left(), y, frame.right(), y)]
                )
            painter.strokePath(kept, QPen(QColor("white"), 2))
            painter.setPen(QPen(QColor(colors.accent), 2))
            painter.setBrush(QColor("white"))
            for x, y in (
                (x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if (x and y) or ((x or y) and not self._aspect)
            ):
                point = frame.center() + QPointF(x * frame.width(), y * frame.height()) / 2
                painter.drawEllipse(point, _HANDLE_PX, _HANDLE_PX)
            if self.hasFocus():
                painter.setPen(QPen(QColor(colors.focus), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(QRectF(self.rect()).adjusted(1, 1, -1, -1))


def _cursor(grip: Grip | None) -> Qt.CursorShape:
    if grip is None or grip == (0, 0):
        return _Cursor.SizeAllCursor if grip else _Cursor.ArrowCursor
    if 0 in grip:
        return _Cursor.SizeHorCursor if grip[0] else _Cursor.SizeVerCursor
    return _Cursor.SizeFDiagCursor if grip[0] == grip[1] else _Cursor.SizeBDiagCursor
