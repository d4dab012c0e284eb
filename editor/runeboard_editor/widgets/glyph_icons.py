"""Material Design Icons, drawn sharp at whatever size Qt asks for."""

from functools import cache, lru_cache
from pathlib import Path

from fonticon_mdi6 import MDI6
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QIconEngine, QPainter, QPixmap

from runeboard_editor.widgets.design.scheme import colors
from runeboard_editor.widgets.design.tokens import Ink

_SHARE_OF_THE_BOX = 0.875
_clones: list["GlyphIcon"] = []
"""Qt owns a clone, but PySide would free it as soon as Python lets go."""


@cache
def _family() -> str:
    # Not by name: on Windows, FreeType cannot open a path with letters from outside the system's code page.
    font = QFontDatabase.addApplicationFontFromData(Path(MDI6.__font_file__).read_bytes())
    return QFontDatabase.applicationFontFamilies(font)[0]


def blank_pixmap(size: QSize, ratio: float) -> QPixmap:
    # Qt can ask for an empty one, on which nothing can be painted.
    pixmap = QPixmap((size * ratio).expandedTo(QSize(1, 1)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@lru_cache(512)
def _picture(glyph: str, ink: str, width: int, height: int, ratio: float) -> QPixmap:
    pixmap, font = blank_pixmap(QSize(width, height), ratio), QFont(_family())
    font.setPixelSize(max(1, round(height * _SHARE_OF_THE_BOX)))
    with QPainter(pixmap) as painter:
        painter.setFont(font)
        painter.setPen(QColor(ink))
        painter.drawText(QRect(0, 0, width, height), Qt.AlignmentFlag.AlignCenter, glyph)
    return pixmap


class GlyphIcon(QIconEngine):
    def __init__(self, name: str, ink: Ink) -> None:
        super().__init__()
        self._name, self._role = name, ink
        self._glyph = getattr(MDI6, name.replace("-", "_")).removeprefix("mdi6.")

    def clone(self) -> "GlyphIcon":
        _clones.append(GlyphIcon(self._name, self._role))
        return _clones[-1]

    def _ink(self, mode: QIcon.Mode) -> str:
        return colors().disabled if mode == QIcon.Mode.Disabled else str(getattr(colors(), self._role))

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, _state: QIcon.State) -> None:
        ratio = painter.device().devicePixelRatio()
        painter.drawPixmap(rect.topLeft(), _picture(self._glyph, self._ink(mode), rect.width(), rect.height(), ratio))

    def pixmap(self, size: QSize, mode: QIcon.Mode, _state: QIcon.State) -> QPixmap:
        return _picture(self._glyph, self._ink(mode), size.width(), size.height(), 1)
