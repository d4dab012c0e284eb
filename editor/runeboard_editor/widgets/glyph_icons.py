"""Material Design Icons, drawn sharp at whatever size Qt asks for."""

from functools import cache
from pathlib import Path

from fonticon_mdi6 import MDI6
from PySide6.QtCore import QPoint, QRect, QSize, Qt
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


class GlyphIcon(QIconEngine):
    def __init__(self, name: str, ink: Ink) -> None:
        super().__init__()
        self._name, self._role = name, ink
        self._glyph = getattr(MDI6, name.replace("-", "_")).removeprefix("mdi6.")

    def clone(self) -> "GlyphIcon":
        _clones.append(GlyphIcon(self._name, self._role))
        return _clones[-1]

    def _ink(self, mode: QIcon.Mode) -> QColor:
        return QColor(colors().disabled if mode == QIcon.Mode.Disabled else getattr(colors(), self._role))

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, _state: QIcon.State) -> None:
        font = QFont(_family())
        font.setPixelSize(max(1, round(rect.height() * _SHARE_OF_THE_BOX)))
        painter.save()
        painter.setFont(font)
        painter.setPen(self._ink(mode))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, self._glyph)
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        # Qt can ask for an empty one, on which nothing can be painted.
        pixmap = QPixmap(size.expandedTo(QSize(1, 1)))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap
