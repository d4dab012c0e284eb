"""The board as an image, so that a frame costs one copy and whatever the tool draws."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from runeboard_editor.canvas import marks
from runeboard_editor.canvas.renderer import paint_quickly
from runeboard_editor.canvas.viewport import Viewport
from runeboard_engine import Board
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.edits.basic import Ref, delete, ref
from runeboard_engine.edits.layering import hidden_in
from runeboard_exporters.drawing.shapes import Drawing, Item
from runeboard_exporters.scene import draw

Overlay = Callable[[Board], Sequence[Item]]


@dataclass
class Scene:
    """What the backdrop shows."""

    board: Board = field(default_factory=Board)
    lifted: frozenset[Ref] = frozenset()
    """Parts that a gesture is drawing itself."""
    overlays: dict[str, Overlay] = field(default_factory=dict)
    grid: float | None = 5
    vision: str | None = None


class Backdrop:
    def __init__(self) -> None:
        self.scene = Scene()
        self.viewport = Viewport()
        self.seconds = 0.0
        """How long the last image took to paint."""
        self._drawn: tuple[Board, Drawing] | None = None
        self._items: list[Item] | None = None
        self._overlaid: list[Item] | None = None
        self._plain: QImage | None = None
        """Without the overlays, which come and go by themselves."""
        self._image: QImage | None = None

    def invalidate(self, *, only_overlays: bool = False) -> None:
        self._overlaid = self._image = None
        if not only_overlays:
            self._items = self._plain = None

    def is_current(self, viewport: Viewport, size: QSize, ratio: float) -> bool:
        return self._image is not None and self.viewport == viewport and self._image.size() == size * ratio

    @property
    def is_blank(self) -> bool:
        return self._image is None

    def _collect(self) -> list[Item]:
        board = self.scene.board
        if self._drawn is None or self._drawn[0] is not board:
            self._drawn = board, draw(board, editing=True)
        items, hidden = self._drawn[1].items, hidden_in(board.layers)
        # Or the theme would put up its own in place of a hidden one.
        hidden |= {Ref("landmarks", art.name) for art in board.art if ref(art) in hidden}
        if left_out := self.scene.lifted | hidden:
            # The land stays as it is.
            rest = draw(delete(board, left_out), editing=True, has_ground=False, whole=board)
            items = [*self._drawn[1].layers[0].items, *rest.items]
        return items

    def _paint_onto(self, image: QImage, items: Sequence[Item], ratio: float, size: QSize, grid: float | None) -> None:
        viewport = self.viewport
        with QPainter(image) as painter:
            painter.scale(ratio, ratio)
            painter.setTransform(viewport.transform, combine=True)
            paint_quickly(painter, items, viewport.box(size))
            if grid:
                marks.paint_grid(painter, self.scene.board, viewport.box(size), grid, viewport.scale)

    def render(self, viewport: Viewport, size: QSize, ratio: float, desk: QColor) -> None:
        board = self.scene.board
        if self._items is None:
            self._items = self._collect()
        if self._overlaid is None:
            self._overlaid = [item for overlay in self.scene.overlays.values() for item in overlay(board)]
        began, is_moved, self.viewport = time.perf_counter(), viewport != self.viewport, viewport
        if is_fresh := self._plain is None or is_moved or self._plain.size() != size * ratio:
            self._plain = QImage(size * ratio, QImage.Format.Format_RGB32)
            self._plain.fill(desk)
            # Lines over a maze would make graph paper of it.
            grid = None if walls_of(board) and board.spaces else self.scene.grid
            self._paint_onto(self._plain, self._items, ratio, size, grid)
        assert self._plain is not None
        image = self._plain.copy()
        self._paint_onto(image, self._overlaid, ratio, size, None)
        if self.scene.vision:
            _filter(image, self.scene.vision)
        image.setDevicePixelRatio(ratio)
        self._image, self.seconds = image, time.perf_counter() - began if is_fresh else self.seconds

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        """Stretch the image if the view has moved since it was made."""
        assert self._image is not None
        if viewport == self.viewport:
            painter.drawImage(0, 0, self._image)
        else:
            size = self._image.deviceIndependentSize() * (viewport.scale / self.viewport.scale)
            painter.drawImage(QRectF(viewport.to_widget(self.viewport.left, self.viewport.top), size), self._image)


def _filter(image: QImage, vision: str) -> None:
    from runeboard_exporters.drawing.vision import as_seen

    # In memory a pixel is blue, green, red and a filler.
    pixels = np.frombuffer(image.bits(), np.uint8).reshape(image.height(), -1, 4)[..., 2::-1]
    pixels[...] = as_seen(pixels, vision)
