"""Icons from the icon font."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QWidget

from runeboard_editor.widgets.design.tokens import Ink
from runeboard_editor.widgets.glyph_icons import GlyphIcon


def icon(name: str, ink: Ink = "text") -> QIcon:
    return QIcon(GlyphIcon(name, ink))


class Sign(QWidget):
    """An icon beside a text. Unlike a label's picture, it follows a change from light to dark."""

    def __init__(self, name: str, ink: Ink = "text", size: int = 18) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.show_icon(name, ink)

    def show_icon(self, name: str, ink: Ink = "text") -> None:
        self.name, self._icon = name, icon(name, ink)
        self.update()

    def paintEvent(self, _event: QEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())
