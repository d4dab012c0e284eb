"""Figures and boards as small pictures, for buttons and labels."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from runeboard_editor.canvas.renderer import paint_quickly
from runeboard_engine import Board
from runeboard_exporters.backends.painter import paint_figure
from runeboard_exporters.drawing.shapes import Drawing, Figure
from runeboard_exporters.scene import draw

_SHARPNESS = 2
"""Device pixels for each logical one, which is enough for a screen at 200%."""


def _blank(width: int, height: int) -> QPixmap:
    pixmap = QPixmap(width * _SHARPNESS, height * _SHARPNESS)
    pixmap.setDevicePixelRatio(_SHARPNESS)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def figure_pixmap(figure: Figure, size: int) -> QPixmap:
    left, top, right, bottom = figure.box
    pixmap = _blank(size, size)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scale = (size - 1) / max(right - left, bottom - top)
        painter.translate(size / 2, size / 2)
        painter.scale(scale, scale)
        paint_figure(painter, figure, -(left + right) / 2, -(top + bottom) / 2)
    return pixmap


def figure_icon(figure: Figure, size: int = 32) -> QIcon:
    return QIcon(figure_pixmap(figure, size))


def thumbnail(board: Board, width: int, height: int) -> QPixmap:
    pixmap, drawing = _blank(width, height), draw(board, editing=True)
    scale = min(width / board.width, height / board.height)
    with QPainter(pixmap) as painter:
        painter.translate((width - board.width * scale) / 2, (height - board.height * scale) / 2)
        painter.scale(scale, scale)
        paint_quickly(painter, drawing.items, drawing.box)
    return pixmap


def side_by_side(pages: Sequence[Drawing], width: int, height: int, gap: int) -> QPixmap:
    """All equally high, as large as fits, and in the middle."""
    pixmap, aspects = _blank(width, height), [page.width / page.height for page in pages]
    if not pages:
        return pixmap
    gaps = gap * (len(pages) - 1)
    tall = max(min(height, (width - gaps) / sum(aspects)), 1)
    left = (width - gaps - tall * sum(aspects)) / 2
    with QPainter(pixmap) as painter:
        for page, aspect in zip(pages, aspects, strict=True):
            painter.save()
            painter.setClipRect(QRectF(left, (height - tall) / 2, tall * aspect, tall))
            painter.translate(left, (height - tall) / 2)
            painter.scale(tall / page.height, tall / page.height)
            paint_quickly(painter, page.items, page.box)
            painter.restore()
            left += tall * aspect + gap
    return pixmap
