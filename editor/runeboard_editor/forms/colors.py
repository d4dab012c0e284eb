"""The game's colors, as the editor names and shows them."""

from PySide6.QtGui import QIcon

from runeboard_editor.canvas import pixmaps
from runeboard_engine.appearance.looks import Look
from runeboard_engine.board.model import Color
from runeboard_engine.language import marked, tr
from runeboard_exporters.drawing.themes import THEMES, Theme
from runeboard_exporters.scene.spots import figure

_NAMES: dict[Color | None, str] = {
    "red": marked("Red"),
    "orange": marked("Orange"),
    "yellow": marked("Yellow"),
    "green": marked("Green"),
    "blue": marked("Blue"),
    "purple": marked("Purple"),
    "black": marked("Black"),
    None: marked("No color"),
}


def color_name(color: Color | None) -> str:
    return tr(_NAMES[color])


def color_icon(color: Color | None, theme: Theme = THEMES["loch"]) -> QIcon:
    return pixmaps.figure_icon(figure(Look(color=color), theme))
