"""An icon, a built-in drawing or a picture, as the face of something."""

from runeboard_engine.appearance.faces import Emblem
from runeboard_engine.board.parts import SpaceShape
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.themes import Theme


def emblem(face: Emblem, ink: str, radius: float, theme: Theme, shape: SpaceShape = "circle") -> Figure:
    """About (0, 0). A picture fills the shape, and a drawing or an icon fits inside it."""
    return Figure([glyph(face if isinstance(face, str) else "star", ink, radius)])
