"""One page large, beside a strip of all the pages. Both are painted off the GUI thread."""

from collections.abc import Sequence

from PIL import Image
from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QListView, QListWidget, QListWidgetItem, QWidget

from runeboard_editor.steps.print.task import Task
from runeboard_editor.widgets.design.scheme import colors
from runeboard_editor.widgets.design.tokens import CORNER
from runeboard_editor.widgets.pieces import label, tip
from runeboard_engine.common.progress import Progress
from runeboard_engine.language import tr
from runeboard_exporters.backends.page_painter import page_image
from runeboard_exporters.print.pages import Page
from runeboard_exporters.print.press import Press

_BORDER = 12
_THUMBNAIL = 56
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
        self.setMinimumSize(160, 160)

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
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colors().desk))
            painter.drawRoundedRect(self.rect(), CORNER, CORNER)
            if not self.image.isNull():
                size = self.image.size().scaled(self.room, Qt.AspectRatioMode.KeepAspectRatio)
                left, top = (self.width() - size.width()) // 2, (self.height() - size.height()) // 2
                sheet = QRectF(left, top, size.width(), size.height())
                painter.fillRect(sheet.translated(2, 3), QColor(colors().desk).darker(125))
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(sheet, self.image)


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Page] = ()
        self._press: Press | None = None
        self.desk = _Desk()
        self.proof = QCheckBox(tr("Show the shop's inks"))
        self.caption = label("", "muted")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.proof.setChecked(True)
        self.proof.hide()
        self.strip = QListWidget()
        self.strip.setAccessibleName(tr("Pages"))
        self.strip.setViewMode(QListView.ViewMode.IconMode)
        self.strip.setMovement(QListView.Movement.Static)
        self.strip.setWrapping(False)
        self.strip.setFlow(QListView.Flow.TopToBottom)
        self.strip.setIconSize(QSize(_THUMBNAIL, _THUMBNAIL))
        self.strip.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.strip.setFixedWidth(_THUMBNAIL + 26)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.desk, 0, 0)
        layout.addWidget(self.caption, 1, 0)
        layout.addWidget(self.proof, 2, 0)
        layout.addWidget(self.strip, 0, 1, 3, 1)
        layout.setRowStretch(0, 1)
        self._large, self._small = Task(self), Task(self)
        self._large.finished.connect(self.desk.show_image)
        self._small.finished.connect(self._show_thumbnails)
        self.strip.currentRowChanged.connect(self._paint_current)
        self.desk.resized.connect(self._paint_current)
        self.proof.toggled.connect(self._paint_current)

    def show_pages(self, pages: Sequence[Page], press: Press | None = None) -> None:
        """Stays on the page of the same name, if there still is one."""
        names, old = [page.name for page in pages], [page.name for page in self.pages]
        self._small.cancel()
        if names != old:
            current = old[self.strip.currentRow()] if old else None
            self.pages = ()
            self._list(names)
            self.strip.setCurrentRow(names.index(current) if current in names else 0)
        self.pages, self._press = pages, press
        self.proof.setVisible(press is not None)
        for widget in (self.strip, self.caption):
            widget.setVisible(len(pages) > 1)
        self._paint_current()
        if not pages:
            self._large.cancel()
            self.desk.show_image(QImage())
        elif len(pages) > 1:
            side = _THUMBNAIL * self.devicePixelRatio()
            self._small.start(lambda progress: [_picture(page, side, side, press, progress) for page in pages])

    def _list(self, names: Sequence[str]) -> None:
        self.strip.clear()
        for number, name in enumerate(names, start=1):
            item = QListWidgetItem(str(number), self.strip)
            item.setToolTip(tip(name))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, name)
            item.setSizeHint(QSize(_THUMBNAIL + 10, _THUMBNAIL + self.fontMetrics().height() + 8))

    def stop(self) -> None:
        self._large.close()
        self._small.close()

    def _paint_current(self) -> None:
        if self.isVisible() and 0 <= (at := self.strip.currentRow()) < len(self.pages):
            page, room = self.pages[at], self.desk.room * self.devicePixelRatio()
            self.caption.setText(
                tr("Page {number} of {pages}: {name}", number=at + 1, pages=len(self.pages), name=page.name)
            )
            press = self._press if self.proof.isChecked() else None
            self._large.start(lambda progress: _picture(page, room.width(), room.height(), press, progress))

    def _show_thumbnails(self, images: list[QImage]) -> None:
        for row, image in enumerate(images):
            with QPainter(image) as painter:
                painter.setPen(QColor(colors().edge))
                painter.drawRect(image.rect().adjusted(0, 0, -1, -1))
            # On a square, so that the numbers of upright and level pages line up.
            side = max(image.width(), image.height())
            square = QPixmap(side, side)
            square.fill(Qt.GlobalColor.transparent)
            with QPainter(square) as painter:
                painter.drawImage((side - image.width()) // 2, side - image.height(), image)
            self.strip.item(row).setIcon(QIcon(square))
