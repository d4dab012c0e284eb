"""Figures and boards as small pictures, for buttons and labels."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from runeboard_editor.canvas.renderer import paint_quickly
from runeboard_engine import Board
from runeboard_exporters.backends.painter import paint_figure
from runeboard_exporters.drawing.shapes import Figure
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
