"""Paint a drawing's items with a QPainter whose units are millimeters. Canvas, PNG and printing all do."""

import math
import re
import threading
from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from weakref import WeakKeyDictionary, ref

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from runeboard_engine.board.geometry import Floats
from runeboard_exporters.drawing.pictures.recent import Recent
from runeboard_exporters.drawing.shapes import Bitmap, Box, Figure, Item, Lines, Outline, Raster, Shape, Stamps


class _Cache(threading.local):
    """Each thread has its own paths, because a QPainterPath changes itself as it is painted."""

    def __init__(self) -> None:
        self.paths: WeakKeyDictionary[Outline, QPainterPath] = WeakKeyDictionary()
        self.alike = Recent[QPainterPath](2**18, lambda path: max(path.elementCount(), 2**8))
        """By their points, since an edit draws the board anew but leaves most outlines as they were."""


_WORTH_LOOKING_UP = 12
_RUNS = re.compile("L+|.")
_cache = _Cache()
_images = Recent[QImage](80 * 2**20, lambda image: max(image.sizeInBytes(), 2**15))


def qt_path(outline: Outline) -> QPainterPath:
    path = _cache.paths.get(outline)
    if path is None:
        if len(outline.points) < _WORTH_LOOKING_UP:
            path = _traced(outline)
        else:
            path = _cache.alike.get((outline.verbs, outline.points.tobytes()), lambda: _traced(outline))
        _cache.paths[outline] = path
    return path


def _traced(outline: Outline) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    (xs, ys), at = outline.points.reshape(-1, 2).T.tolist(), 0
    for run in _RUNS.findall(outline.verbs):
        if run == "C":
            path.cubicTo(xs[at], ys[at], xs[at + 1], ys[at + 1], xs[at + 2], ys[at + 2])
            at += 3
        elif run == "M":
            path.moveTo(xs[at], ys[at])
            at += 1
        elif run == "Z":
            path.closeSubpath()
        else:
            # A shore has thousands of lines in a row, and this spares each a turn of a loop in Python.
            deque(map(path.lineTo, xs[at : at + len(run)], ys[at : at + len(run)]), maxlen=0)
            at += len(run)
    return path


def qt_rect(box: Box) -> QRectF:
    return QRectF(QPointF(box[0], box[1]), QPointF(box[2], box[3]))


@lru_cache(1024)
def _brush(ink: str, opacity: float) -> QBrush:
    color = QColor(ink)
    color.setAlphaF(opacity)
    return QBrush(color)


@lru_cache(1024)
def _pen(ink: str, width: float, opacity: float) -> QPen:
    return QPen(_brush(ink, opacity), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _decoded(bitmap: Bitmap, width: int, height: int) -> QImage:
    rows = bitmap.rgba((width, height))
    plain = QImage(rows, width, height, 4 * width, QImage.Format.Format_RGBA8888)
    is_opaque = np.frombuffer(rows, np.uint8)[3::4].min() == 255
    return plain.convertToFormat(QImage.Format.Format_RGB32 if is_opaque else QImage.Format.Format_ARGB32_Premultiplied)


def qt_image(bitmap: Bitmap, across: float, down: float) -> QImage:
    """Halved until it is about as large as it is shown, because a painter skips pixels where a browser blends them."""
    width, height = bitmap.pixels
    times = max(0, int(math.log2(min(width / max(across, 1), height / max(down, 1)))))
    return _images.get((ref(bitmap), times), lambda: _decoded(bitmap, width >> times, height >> times))


def _paint_raster(painter: QPainter, raster: Raster) -> None:
    size = qt_rect(raster.frame).size() * abs(painter.deviceTransform().determinant()) ** 0.5
    image = qt_image(raster.bitmap, size.width(), size.height())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setOpacity(painter.opacity() * raster.opacity)
    painter.setTransform(QTransform(*raster.matrix), combine=True)
    painter.drawImage(QRectF(0, 0, 1, 1), image)
    painter.restore()


def paint_shape(painter: QPainter, shape: Shape | Raster) -> None:
    if isinstance(shape, Raster):
        _paint_raster(painter, shape)
        return
    path = qt_path(shape.outline)
    if shape.is_even_odd:
        (path := QPainterPath(path)).setFillRule(Qt.FillRule.OddEvenFill)
    if shape.fill:
        painter.fillPath(path, _brush(shape.fill, shape.opacity))
    if shape.stroke and shape.width:
        painter.strokePath(path, _pen(shape.stroke, shape.width, shape.opacity))


def paint_figure(painter: QPainter, figure: Figure, x: float = 0, y: float = 0) -> None:
    painter.save()
    painter.translate(x, y)
    for shape in figure.shapes:
        paint_shape(painter, shape)
    painter.restore()


def visible_points(stamps: Stamps, view: Box) -> Floats:
    left, top, right, bottom = stamps.figure.box
    x, y = stamps.points.T
    shown = (x >= view[0] - right) & (x <= view[2] - left) & (y >= view[1] - bottom) & (y <= view[3] - top)
    return np.compress(shown, stamps.points, axis=0)


def paint_item(painter: QPainter, item: Item, view: Box) -> None:
    if isinstance(item, Stamps):
        for x, y in visible_points(item, view).tolist():
            paint_figure(painter, item.figure, x, y)
    else:
        paint_shape(painter, item.shape if isinstance(item, Lines) else item)


def paint(painter: QPainter, items: Iterable[Item], view: Box) -> None:
    """Paint exactly, leaving out only the stamps that lie outside `view`."""
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    for item in items:
        paint_item(painter, item, view)
