"""One page large, over a strip of all the pages. Both are painted off the GUI thread."""

from collections.abc import Sequence

from PIL import Image
from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QListView, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from runeboard_editor.steps.print.task import Task
from runeboard_engine.common.progress import Progress
from runeboard_exporters.backends.page_painter import page_image
from runeboard_exporters.print.pages import Page
from runeboard_exporters.print.press import Press

_DESK = QColor("#6b7078")
_BORDER = 12
_THUMBNAIL = 64
_SHARPNESS = 2
"""Pages are painted this many times too large and then shrunk, which keeps small print legible."""


def _picture(page: Page, width: float, height: float, press: Press | None, progress: Progress) -> QImage:
    progress(0)
    scale = min(width / page.width, height / page.height)
    size = QSize(max(1, round(page.width * scale)), max(1, round(page.height * scale)))
    image = page_image(page, size.width() * _SHARPNESS, size.height() * _SHARPNESS, progress=progress)
    image = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    return _proof(image, press) if press else image


def _proof(image: QImage, press: Press) -> QImage:
    size, layout = (image.width(), image.height()), QImage.Format.Format_RGBX8888
    plain = image.convertToFormat(layout)
    rows = press.proof(Image.frombytes("RGBX", size, bytes(plain.constBits()))).convert("RGBX").tobytes()
    return QImage(rows, *size, layout).convertToFormat(image.format())


class _Desk(QWidget):
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.setMinimumSize(320, 240)

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    @property
    def room(self) -> QSize:
        return self.size() - QSize(2 * _BORDER, 2 * _BORDER)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.resized.emit()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), _DESK)
            if not self.image.isNull():
                size = self.image.size().scaled(self.room, Qt.AspectRatioMode.KeepAspectRatio)
                left, top = (self.width() - size.width()) // 2, (self.height() - size.height()) // 2
                sheet = QRectF(left, top, size.width(), size.height())
                painter.fillRect(sheet.translated(2, 3), _DESK.darker(140))
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(sheet, self.image)


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Page] = ()
        self._press: Press | None = None
        self.desk = _Desk()
        self.proof = QCheckBox("Show the colors as the shop's &inks print them")
        self.proof.setChecked(True)
        self.proof.hide()
        self.strip = QListWidget()
        self.strip.setAccessibleName("Pages")
        self.strip.setViewMode(QListView.ViewMode.IconMode)
        self.strip.setMovement(QListView.Movement.Static)
        self.strip.setWrapping(False)
        self.strip.setIconSize(QSize(_THUMBNAIL, _THUMBNAIL))
        self.strip.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.strip.setFixedHeight(_THUMBNAIL + self.fontMetrics().height() + 32)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.desk, 1)
        layout.addWidget(self.proof)
        layout.addWidget(self.strip)
        self._large, self._small = Task(self), Task(self)
        self._large.finished.connect(self.desk.show_image)
        self._small.finished.connect(self._show_thumbnails)
        self.strip.currentRowChanged.connect(self._paint_current)
        self.desk.resized.connect(self._paint_current)
        self.proof.toggled.connect(self._paint_current)

    def show_pages(self, pages: Sequence[Page], press: Press | None = None) -> None:
        """Stays on the page of the same name, if there still is one."""
        names, current = [page.name for page in pages], self.strip.currentItem()
        row = names.index(current.text()) if current and current.text() in names else 0
        self.pages = ()
        self.strip.clear()
        self._small.cancel()
        self.pages, self._press = pages, press
        self.proof.setVisible(press is not None)
        for name in names:
            item = QListWidgetItem(name, self.strip)
            width = max(_THUMBNAIL, self.fontMetrics().horizontalAdvance(name)) + 16
            item.setSizeHint(QSize(width, _THUMBNAIL + self.fontMetrics().height() + 10))
        self.strip.setVisible(len(pages) > 1)
        self.strip.setCurrentRow(row)
        if not pages:
            self._large.cancel()
            self.desk.show_image(QImage())
        elif len(pages) > 1:
            side = _THUMBNAIL * self.devicePixelRatio()
            self._small.start(lambda progress: [_picture(page, side, side, press, progress) for page in pages])

    def stop(self) -> None:
        self.pages = ()
        self._large.close()
        self._small.close()

    def _paint_current(self) -> None:
        if 0 <= self.strip.currentRow() < len(self.pages):
            page, room = self.pages[self.strip.currentRow()], self.desk.room * self.devicePixelRatio()
            press = self._press if self.proof.isChecked() else None
            self._large.start(lambda progress: _picture(page, room.width(), room.height(), press, progress))

    def _show_thumbnails(self, images: list[QImage]) -> None:
        for row, image in enumerate(images):
            with QPainter(image) as painter:
                painter.setPen(_DESK)
                painter.drawRect(image.rect().adjusted(0, 0, -1, -1))
            self.strip.item(row).setIcon(QIcon(QPixmap.fromImage(image)))
