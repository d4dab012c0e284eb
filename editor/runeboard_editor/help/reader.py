"""Shows one page of the manual, and follows its links."""

from math import ceil

from PIL import Image
from PySide6.QtCore import QEvent, QRegularExpression, QTimer, QUrl, Signal
from PySide6.QtGui import QColor, QDesktopServices, QImage, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from runeboard_editor.help import pages
from runeboard_editor.widgets.design.scheme import colors
from runeboard_editor.widgets.design.tokens import GAP, TITLE_FONT, WIDE_GAP
from runeboard_engine.language import tr

_SETTLE_MS = 120
_SCROLL_BAR_PX = 14


def _style() -> str:
    inks = colors()
    return (  # not a message
        f"h1, h2, h3 {{ font-family: '{TITLE_FONT}'; font-weight: 500; margin-top: {WIDE_GAP}px; }}"
        f"a {{ color: {inks.accent}; }}"
        f"code, pre {{ font-family: 'DejaVu Sans Mono', Consolas, Menlo, monospace; background: {inks.hover}; }}"
        "pre { white-space: pre-wrap; }"
        f"table {{ border-collapse: collapse; margin: {GAP}px 0; }}"
        f"th, td {{ border: 1px solid {inks.line}; padding: 4px {GAP}px; }}"
        f"th {{ background: {inks.window}; text-align: left; }}"
    )


def _picture(source: str, widest: int, ratio: float) -> QImage:
    """Read by Pillow, since the installers have none of Qt's plugins for pictures."""
    with Image.open(pages.picture_file(source)) as file:
        picture = file.convert("RGBA")
    width = ceil(min(picture.width, widest) * ratio)
    picture = picture.resize((width, ceil(picture.height * width / picture.width)), Image.Resampling.LANCZOS)
    image = QImage(picture.tobytes(), picture.width, picture.height, QImage.Format.Format_RGBA8888).copy()
    image.setDevicePixelRatio(ratio)
    return image


class Reader(QTextBrowser):
    turned = Signal()

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Manual"))
        self.name, self._marked = "", ""
        self.trail: list[tuple[str, float]] = []
        """The pages that led here, each with how far down it was read."""
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._set_anew)
        self._set_for = 0
        self.anchorClicked.connect(self.follow)

    def follow(self, link: QUrl) -> None:
        if link.scheme():
            QDesktopServices.openUrl(link)
        else:
            self.turn_to(link.path().removesuffix(".md") or self.name, link.fragment())

    def turn_to(self, name: str, anchor: str = "", marked: str = "") -> None:
        """`marked` has the words that were looked for."""
        if self.name:
            self.trail.append((self.name, self._share_read()))
        self._marked = marked
        self._set(name, 0)
        if anchor:
            self.scrollToAnchor(anchor)

    def go_back(self) -> None:
        if self.trail:
            self._set(*self.trail.pop())

    def _share_read(self) -> float:
        return self.verticalScrollBar().value() / max(1, self.document().size().height())

    def _set(self, name: str, share_read: float) -> None:
        page, document = pages.page(name), self.document()
        self.name, self._set_for = name, self.width()
        document.clear()
        document.setDefaultStyleSheet(_style())
        document.setDocumentMargin(WIDE_GAP)
        room = max(1, self.contentsRect().width() - 2 * WIDE_GAP - _SCROLL_BAR_PX)
        for source in page.pictures:
            image = _picture(source, room, self.devicePixelRatio())
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(source), image)
        self.setHtml(page.html)
        self.verticalScrollBar().setValue(round(share_read * document.size().height()))
        self._mark_words()
        self.turned.emit()

    def _mark_words(self) -> None:
        marks = []
        for word in self._marked.split():
            pattern = QRegularExpression(QRegularExpression.escape(word))
            found = self.document().find(pattern)
            while not found.isNull():
                marks.append(mark := QTextEdit.ExtraSelection())
                mark.cursor = found
                mark.format.setBackground(QColor(colors().note))
                found = self.document().find(pattern, found)
        self.setExtraSelections(marks)

    def _set_anew(self) -> None:
        if self.name:
            self._set(self.name, self._share_read())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.name and self.width() != self._set_for:
            self._settle.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self._settle.start()
