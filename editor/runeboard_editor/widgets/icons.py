"""Icons from the icon font, and the inks of good and bad news."""

from PySide6.QtGui import QIcon

from runeboard_editor.widgets.glyph_icons import GlyphIcon

GOOD, WARNING, ERROR = "#2e9e5b", "#d98a00", "#d8372b"


def icon(name: str, color: str | None = None) -> QIcon:
    return QIcon(GlyphIcon(name, color))
