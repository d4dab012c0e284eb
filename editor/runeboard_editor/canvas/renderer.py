"""Paint a drawing for the screen: cached images for repeated figures, and less detail when zoomed out."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeGuard
from weakref import WeakKeyDictionary

import numpy as np
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QTransform

from runeboard_engine.board.geometry import Floats
from runeboard_exporters.backends.painter import paint_figure, paint_item, visible_points
from runeboard_exporters.drawing.outlines import polyline
from runeboard_exporters.drawing.shapes import Box, Figure, Item, Lines, Shape, Stamps
from runeboard_exporters.print.pages import overlaps

_INVISIBLE_PX = 1.2
_DOT_PX = 6.0
"""Up to this size a figure is a square of its main ink."""
_LARGEST_SPRITE_PX = 400
_REPEATS_FOR_A_SPRITE = 6
_INTRICATE_POINTS, _LARGEST_INTRICATE_PX = 8_000, 1_600
_PIECE = 64
"""The points in each piece of a long edge."""
_MANY = 1000
"""With this many things in view, half a pixel, smooth edges and tiny ornaments no longer show."""

_sprites: WeakKeyDictionary[Figure, tuple[float, dict[int, QImage]]] = WeakKeyDictionary()
_pieces: WeakKeyDictionary[Shape, list[Shape]] = WeakKeyDictionary()
_intricate: WeakKeyDictionary[Figure, bool] = WeakKeyDictionary()
_segments: WeakKeyDictionary[Lines, np.typing.NDArray[np.object_]] = WeakKeyDictionary()


def paint_quickly(painter: QPainter, items: Sequence[Item], view: Box) -> None:
    """The painter's transform must only scale and move."""
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    to_device = painter.deviceTransform()
    stamps = {at: item for at, item in enumerate(items) if isinstance(item, Stamps)}
    in_view = {at: visible_points(item, view) for at, item in stamps.items()}
    # Ornaments have no tone, and even a small board may have thousands.
    is_crowded = sum(len(in_view[at]) for at, item in stamps.items() if item.figure.tone) >= 2 * _MANY
    for at, item in enumerate(items):
        if isinstance(item, Stamps):
            _paint_stamps(painter, item.figure, in_view[at], to_device, is_crowded)
        elif isinstance(item, Lines):
            _paint_lines(painter, item, view, to_device.m11())
        elif _is_long_edge(item):
            _paint_in_pieces(painter, item, view)
        elif overlaps(item.box, view):
            paint_item(painter, item, view)


def paint_carried(painter: QPainter, figures: Sequence[Figure], points: Floats, links: Sequence[Lines]) -> None:
    to_device = painter.deviceTransform()
    scale = to_device.m11()
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform, False)
    for lines in links:
        painter.setPen(QPen(QColor(lines.stroke), lines.width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
        pairs = np.concatenate([lines.points[:, :-1], lines.points[:, 1:]], axis=2)
        painter.drawLines([QLineF(*pair) for pair in pairs.reshape(-1, 4).tolist()])
    large = []
    painter.setWorldTransform(to_device.inverted()[0], combine=True)
    for at, (x, y) in enumerate((points * scale + (to_device.dx(), to_device.dy())).tolist()):
        left, top, right, bottom = figures[at].box
        if max(right - left, bottom - top) * scale > _LARGEST_SPRITE_PX:
            large.append(at)
        else:
            painter.drawImage(round(x + left * scale - 1), round(y + top * scale - 1), _sprite(figures[at], scale, 0))
    painter.restore()
    for at in large:
        paint_figure(painter, figures[at], *points[at].tolist())


def _is_long_edge(item: Item) -> TypeGuard[Shape]:
    if not (isinstance(item, Shape) and item.stroke and item.opacity == 1):
        return False
    return len(item.outline.points) > 4 * _PIECE and "C" not in item.outline.verbs


def _paint_in_pieces(painter: QPainter, shape: Shape, view: Box) -> None:
    """Qt's time for one stroke grows faster than its length. With round caps, pieces look the same."""
    if shape not in _pieces:
        pieces = [replace(shape, stroke=None)] if shape.fill else []
        at = 0
        for verbs in shape.outline.verbs.split("M")[1:]:
            line = shape.outline.points[at : (at := at + 1 + verbs.count("L"))]
            line = np.vstack([line, line[:1]]) if verbs.endswith("Z") else line
            starts = range(0, len(line) - 1, _PIECE)
            pieces += [
                Shape(polyline(line[each : each + _PIECE + 1]), None, shape.stroke, shape.width) for each in starts
            ]
        _pieces[shape] = pieces
    for piece in _pieces[shape]:
        if overlaps(piece.box, view):
            paint_item(painter, piece, view)


def _paint_stamps(painter: QPainter, figure: Figure, points: Floats, to_device: QTransform, is_crowded: bool) -> None:
    scale = to_device.m11()
    left, top, right, bottom = figure.box
    size = max(right - left, bottom - top) * scale
    if size < (_DOT_PX if is_crowded else _INVISIBLE_PX) and not figure.tone:
        return
    is_repeated = len(points) >= _REPEATS_FOR_A_SPRITE and size <= _LARGEST_SPRITE_PX
    if not is_repeated and not (figure.tone is None and size <= _LARGEST_INTRICATE_PX and _is_intricate(figure)):
        for x, y in points.tolist():
            paint_figure(painter, figure, x, y)
        return
    pixels = points * scale + (to_device.dx(), to_device.dy())
    painter.save()
    painter.setWorldTransform(to_device.inverted()[0], combine=True)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform, False)
    if size <= _DOT_PX and figure.tone:
        painter.setPen(QPen(QColor(figure.tone), max(1, round(size * 0.85))))
        painter.drawPointsNp(*np.ascontiguousarray(pixels.T))
    else:
        _blit(painter, figure, pixels + (left * scale - 1, top * scale - 1), scale, is_crowded)  # noqa: RUF005
    painter.restore()


def _is_intricate(figure: Figure) -> bool:
    """Whether it is too slow to paint for each frame of a drag, as a designer's SVG may be."""
    if figure not in _intricate:
        _intricate[figure] = sum(len(shape.outline.points) + 20 for shape in figure.shapes) > _INTRICATE_POINTS
    return _intricate[figure]


def _blit(painter: QPainter, figure: Figure, corners: Floats, scale: float, is_crowded: bool) -> None:
    """Images land on whole pixels, so there is one for each half-pixel offset."""
    halves = 2 * np.round(corners).astype(int) if is_crowded else np.round(corners * 2).astype(int)
    phases = halves[:, 0] % 2 + 2 * (halves[:, 1] % 2)
    draw_image = painter.drawImage
    for phase in sorted({*phases.tolist()}):
        sprite = _sprite(figure, scale, phase)
        for x, y in (halves[phases == phase] // 2).tolist():
            draw_image(x, y, sprite)


def _sprite(figure: Figure, scale: float, phase: int) -> QImage:
    if figure not in _sprites or _sprites[figure][0] != scale:
        _sprites[figure] = scale, {}
    sprites = _sprites[figure][1]
    if phase not in sprites:
        left, top, right, bottom = figure.box
        width, height = (math.ceil(side * scale) + 3 for side in (right - left, bottom - top))
        sprites[phase] = sprite = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        sprite.fill(Qt.GlobalColor.transparent)
        with QPainter(sprite) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(1 + phase % 2 / 2, 1 + phase // 2 / 2)
            painter.scale(scale, scale)
            paint_figure(painter, figure, -left, -top)
    return sprites[phase]


def _paint_lines(painter: QPainter, lines: Lines, view: Box, scale: float) -> None:
    low, high = lines.corners
    shown = ((high >= np.subtract(view[:2], lines.width)) & (low <= np.add(view[2:], lines.width))).all(axis=1)
    count, pixels = int(shown.sum()), lines.width * scale
    if count == 0 or (lines.is_edging and pixels < 12 and count >= _MANY):
        return
    if count < _MANY // 4:
        paint_item(painter, Lines(lines.points[shown], lines.stroke, lines.width), view)
        return
    if lines not in _segments:
        pairs = np.concatenate([lines.points[:, :-1], lines.points[:, 1:]], axis=2)
        _segments[lines] = segments = np.empty(pairs.shape[:2], dtype=object)
        segments.ravel()[:] = [QLineF(*pair) for pair in pairs.reshape(-1, 4).tolist()]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, count < _MANY)
    # Qt has fast paths for hairlines, and for wide lines whose caps are not round.
    cap = Qt.PenCapStyle.FlatCap if lines.points.shape[1] == 2 else Qt.PenCapStyle.SquareCap
    painter.setPen(QPen(QColor(lines.stroke), lines.width if pixels > _DOT_PX / 2 else 0, Qt.PenStyle.SolidLine, cap))
    painter.drawLines(_segments[lines][shown].ravel().tolist())
    painter.restore()
