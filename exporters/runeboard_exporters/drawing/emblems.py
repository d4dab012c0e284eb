"""An icon, a built-in drawing or a picture, as the face of something."""

from functools import lru_cache

import numpy as np
import shapely

from runeboard_engine.appearance.faces import Emblem, Shown
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.icon_names import IconName
from runeboard_engine.board.parts import SpaceShape
from runeboard_exporters.drawing.art import art, line_art
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.outlines import joined
from runeboard_exporters.drawing.pictures import cut_out
from runeboard_exporters.drawing.pictures.sources import sound_source
from runeboard_exporters.drawing.shapes import Figure
from runeboard_exporters.drawing.themes import Theme

MADE_TO_MEASURE: dict[ArtName, IconName] = {
    "legend": "map-legend",
    "snake": "snake",
    "ladder": "ladder",
    "target": "bullseye",
}
"""These drawings are made to fit the board, so an icon stands in for each."""
_ROOM: dict[SpaceShape, float] = {"hexagon": 0.9}


def icon_in(face: Emblem) -> IconName | None:
    """The icon that shows, unless a drawing or a picture does."""
    if isinstance(face, str):
        return face
    if face.art:
        return MADE_TO_MEASURE.get(face.art)
    return None if sound_source(face.data) else face.icon


def drawing_in(face: Emblem, theme: Theme) -> Figure | None:
    """The built-in drawing that shows, if one does."""
    return _drawing(face, theme.saves_ink) if isinstance(face, Shown) and face.art and not icon_in(face) else None


def is_picture(face: Emblem) -> bool:
    """Whether one of the designer's pictures shows."""
    return isinstance(face, Shown) and not face.art and icon_in(face) is None


def covers(face: Emblem) -> bool:
    """Whether it is a picture that reaches all the edges of its face, as a photo does."""
    if not (isinstance(face, Shown) and (source := sound_source(face.data))):
        return False
    from runeboard_exporters.drawing.pictures.faces import fits_inside

    return not fits_inside(source, face.crop)


def emblem(face: Emblem, ink: str, radius: float, theme: Theme, shape: SpaceShape = "circle") -> Figure:
    """About (0, 0). A picture fills the shape, and a drawing or an icon fits inside it."""
    if drawn := drawing_in(face, theme):
        return (
            within(drawn, 2 * radius, 2 * radius)
            if shape == "square"
            else encircled(drawn, radius * _ROOM.get(shape, 1))
        )
    if isinstance(face, Shown) and (picture := cut_out(face, 2 * radius, 2 * radius, shape)):
        return picture
    return Figure([glyph(icon_in(face) or "star", ink, radius)])


def panel(face: Emblem, ink: str, width: float, height: float, theme: Theme) -> Figure:
    """The same for a rectangle."""
    if drawn := drawing_in(face, theme):
        return within(drawn, width, height)
    if isinstance(face, Shown) and (picture := cut_out(face, width, height)):
        return picture
    return emblem(face, ink, min(width, height) / 2, theme)


@lru_cache(256)
def _drawing(face: Shown, saves_ink: bool) -> Figure:
    drawn = art(face.art).placed(angle=face.angle, mirrored=face.mirrored)
    return line_art(drawn) if saves_ink else drawn


def within(drawn: Figure, width: float, height: float) -> Figure:
    left, top, right, bottom = drawn.box
    scale = min(width / (right - left), height / (bottom - top))
    return drawn.placed(-(left + right) / 2 * scale, -(top + bottom) / 2 * scale, scale)


def encircled(drawn: Figure, radius: float) -> Figure:
    (x, y), reach = _enclosing_circle(drawn)
    return drawn.placed(-x * radius / reach, -y * radius / reach, radius / reach)


@lru_cache(256)
def _enclosing_circle(drawn: Figure) -> tuple[tuple[float, float], float]:
    shapes = drawn.shapes
    # The handles of a curve lie outside it, so its ends and its middle stand for it.
    points: list[tuple[float, ...]] = []
    for verb, numbers in joined(shape.outline for shape in shapes).commands():
        own = list(zip(numbers[::2], numbers[1::2], strict=True))
        if verb == "C":
            points.append(tuple(np.array([1, 3, 3, 1]) @ np.array([points[-1], *own]) / 8))
        points += own[-1:]
    cloud = shapely.multipoints(points)
    middle = shapely.minimum_bounding_circle(cloud).centroid
    return (middle.x, middle.y), float(shapely.minimum_bounding_radius(cloud)) + max(each.width for each in shapes) / 2
