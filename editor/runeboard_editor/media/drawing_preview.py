"""What an import takes for spaces and links: over its drawing, or for a map by themselves."""

from collections.abc import Iterable

import numpy as np
import shapely
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from runeboard_editor.widgets.design import scheme
from runeboard_engine import Board
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry, sides
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import MOST_CHARACTERS_INSIDE
from runeboard_engine.language import tr, tr_as
from runeboard_exporters.drawing.shapes import Box
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.importing.guesses import Guess
from runeboard_exporters.importing.importer import Importer

_TAKEN, _POINTED_AT, _VEIL = QColor("#d6007f"), QColor("#0066ff"), QColor(255, 255, 255, 120)
"""They lie on the drawing's white page, in light and dark alike."""
_INSET_PX, _SLACK_PX, _HEAD_PX = 14, 4, 9


def _polygon(points: Floats) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points.tolist()])


class _Preview(QWidget):
    """A page with spaces and links on it, which is painted anew only when they or its size change."""

    def __init__(self, page: Box) -> None:
        super().__init__()
        self._page = page
        self._painted: QPixmap | None = None
        self.setMinimumSize(420, 340)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Preview of the spaces and links"))

    @property
    def to_widget(self) -> QTransform:
        left, top, right, bottom = self._page
        scale = min((self.width() - 2 * _INSET_PX) / (right - left), (self.height() - 2 * _INSET_PX) / (bottom - top))
        x, y = (self.width() - (left + right) * scale) / 2, (self.height() - (top + bottom) * scale) / 2
        return QTransform(scale, 0, 0, scale, x, y)

    def _placed(self, points: Floats) -> Floats:
        view = self.to_widget
        return np.asarray(points * view.m11() + (view.dx(), view.dy()))

    def _paint_board(self, painter: QPainter, board: Board, middles: Floats, radii: Floats) -> None:
        middles, radii = self._placed(middles), radii * self.to_widget.m11()
        ends, width = geometry.link_ends(board), float(np.clip(np.median(radii) / 4, 0.7, 2.5)) if len(radii) else 1
        curves = geometry.curves(
            middles[ends[:, 0]], middles[ends[:, 1]], np.array([link.bend for link in board.links])
        )
        painter.setPen(QPen(_TAKEN, width))
        painter.setBrush(_TAKEN)
        for link, curve in zip(board.links, curves, strict=True):
            painter.drawPolyline(_polygon(curve))
            if link.one_way and (length := np.hypot(*(curve[5] - curve[3]))):
                ahead = (curve[5] - curve[3]) / length * min(_HEAD_PX, length) / 2
                aside = ahead[::-1] * (-0.8, 0.8)
                painter.drawPolygon(_polygon(curve[4] + np.array([ahead, aside - ahead, -aside - ahead])))
        self._paint_spaces(painter, board, middles, radii)

    def _paint_spaces(self, painter: QPainter, board: Board, middles: Floats, radii: Floats) -> None:
        theme, termini = theme_of(board), {"start": tr_as("space", "Start"), "end": tr_as("space", "End")}
        # A little smaller than they will be, so that links between touching cells show, and a maze's walls.
        share = 0.25 if walls_of(board) else 0.62
        for space, middle, radius in zip(board.spaces, middles, radii, strict=True):
            painter.setBrush(QColor(theme.ink(space.color)))
            painter.drawPolygon(_polygon(middle + geometry.corners(space) * (radius / space.radius * share)))
        for space, (x, y), radius in zip(board.spaces, middles.tolist(), radii, strict=True):
            if radius * 1.3 > painter.fontMetrics().height() and len(space.label) <= MOST_CHARACTERS_INSIDE:
                is_dark = QColor(theme.ink(space.color)).lightnessF() < 0.5
                painter.setPen(Qt.GlobalColor.white if is_dark else Qt.GlobalColor.black)
                room = QRectF(x - radius, y - radius, 2 * radius, 2 * radius)
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter, space.label)
            if word := termini.get(space.kind):
                tag = QRectF(painter.fontMetrics().boundingRect(word)).adjusted(-4, -1, 4, 1)
                tag.moveCenter(QPointF(x, max(y - radius * 0.62 - tag.height() / 2, tag.height() / 2)))
                painter.fillRect(tag, _TAKEN)
                painter.setPen(Qt.GlobalColor.white)
                painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, word)

    def _paint_page(self, painter: QPainter, page: QRectF) -> None:
        raise NotImplementedError

    def _repainted(self) -> QPixmap:
        pixmap = QPixmap(self.size() * self.devicePixelRatio())
        pixmap.setDevicePixelRatio(self.devicePixelRatio())
        pixmap.fill(QColor(scheme.colors().desk))
        left, top, right, bottom = self._page
        page = self.to_widget.mapRect(QRectF(left, top, right - left, bottom - top))
        with QPainter(pixmap) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(page, Qt.GlobalColor.white)
            self._paint_page(painter, page)
        return pixmap

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._painted is None or self._painted.size() != self.size() * self.devicePixelRatio():
            self._painted = self._repainted()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._painted)


class BoardPreview(_Preview):
    def __init__(self) -> None:
        super().__init__((0, 0, 1, 1))
        self._board: Board | None = None

    def show_board(self, board: Board | None) -> None:
        self._board, self._painted = board, None
        self._page = (0, 0, board.width, board.height) if board else self._page
        self.update()

    def _paint_page(self, painter: QPainter, _page: QRectF) -> None:
        if not (board := self._board):
            return
        if walls_of(board):
            painter.setPen(QPen(Qt.GlobalColor.black, 1.5))
            painter.drawLines(
                [QLineF(*ends) for ends in self._placed(sides.walls(board).standing.ends).reshape(-1, 4).tolist()]
            )
        self._paint_board(painter, board, geometry.centers(board.spaces), geometry.radii(board.spaces))


class DrawingPreview(_Preview):
    clicked = Signal(int, bool)
    """With one of the importer's shapes, and whether it is meant without the rest of its sort."""

    def __init__(self, importer: Importer, image: QImage | None) -> None:
        super().__init__(importer.marks.page)
        self._importer, self._image = importer, image
        self._guess: Guess | None = None
        self._pointed_at: tuple[int, ...] = ()
        self._tree = shapely.STRtree(importer.shapes.outlines)
        self.setMouseTracking(True)

    def show_guess(self, guess: Guess | None) -> None:
        self._guess, self._painted = guess, None
        self.update()

    def point_at(self, shapes: tuple[int, ...]) -> None:
        if shapes != self._pointed_at:
            self._pointed_at = shapes
            self.update()

    def _shape_at(self, event: QMouseEvent) -> int | None:
        """The smallest, since a space lies on the panel behind it."""
        point = shapely.Point(self.to_widget.inverted()[0].map(event.position()).toTuple())
        hits = self._tree.query(point, "dwithin", _SLACK_PX / self.to_widget.m11())
        return int(hits[self._importer.shapes.sizes[hits].argmin()]) if len(hits) else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shape = self._shape_at(event)
        self.setCursor(Qt.CursorShape.ArrowCursor if shape is None else Qt.CursorShape.PointingHandCursor)
        self.point_at(
            () if shape is None else (shape,) if event.modifiers() else self._importer.shapes.sort_of(shape).members
        )

    def leaveEvent(self, _event: QEvent) -> None:
        self.point_at(())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (shape := self._shape_at(event)) is not None:
            self.clicked.emit(shape, bool(event.modifiers()))

    def _outline(self, painter: QPainter, shapes: Iterable[int], pen: QPen) -> None:
        painter.setPen(pen)
        for shape in shapes:
            painter.drawPolygon(_polygon(self._placed(shapely.get_coordinates(self._importer.shapes.outlines[shape]))))

    def _paint_page(self, painter: QPainter, page: QRectF) -> None:
        if self._image:
            painter.drawImage(page, self._image)
            painter.fillRect(page, _VEIL)
        else:
            self._outline(painter, range(len(self._importer.shapes)), QPen(Qt.GlobalColor.gray))
        if self._guess:
            self._paint_board(painter, self._guess.board, self._guess.middles, self._guess.radii)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._outline(painter, self._pointed_at, QPen(_POINTED_AT, 2))
