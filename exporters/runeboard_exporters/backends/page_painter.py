"""Paint a page with a QPainter whose units are millimeters. The PNG, the preview and the printer all do."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from runeboard_engine.common.progress import Progress, ignore
from runeboard_exporters.backends.painter import paint, qt_rect
from runeboard_exporters.drawing.shapes import Box, Item, Raster, Shape
from runeboard_exporters.print.pages import Page, overlaps


def _paint_within(painter: QPainter, items: Sequence[Item], view: Box, progress: Progress = ignore) -> None:
    for index, item in enumerate(items):
        progress(index / len(items))
        if not isinstance(item, Shape | Raster) or overlaps(item.box, view):
            paint(painter, [item], view)


def paint_page(painter: QPainter, page: Page, part: Box | None = None, progress: Progress = ignore) -> None:
    """What lies outside `part` of the page may be left out."""
    part = part or (0, 0, page.width, page.height)
    for window in page.windows:
        x, y, _, _ = window.on_page((0, 0, 0, 0))
        left, top, right, bottom = ((at - by) / window.scale for at, by in zip(part, (x, y, x, y), strict=True))
        view = window.view
        view = max(left, view[0]), max(top, view[1]), min(right, view[2]), min(bottom, view[3])
        painter.save()
        try:
            painter.setClipRect(qt_rect(window.box))
            painter.translate(x, y)
            painter.scale(window.scale, window.scale)
            _paint_within(painter, window.drawing.items, view, progress)
        finally:
            painter.restore()
    _paint_within(painter, page.items, part)


def page_image(page: Page, width: int, height: int, rows: range | None = None, progress: Progress = ignore) -> QImage:
    """A page on white, filling exactly so many pixels, or only some of their rows. Needs no display."""
    rows = rows or range(height)
    image = QImage(width, len(rows), QImage.Format.Format_RGB32)
    if image.isNull():
        raise MemoryError
    image.fill(Qt.GlobalColor.white)
    row_mm = page.height / height
    with QPainter(image) as painter:
        painter.translate(0, -rows.start)
        painter.scale(width / page.width, 1 / row_mm)
        paint_page(painter, page, (0, (rows.start - 1) * row_mm, page.width, (rows.stop + 1) * row_mm), progress)
    return image
