"""Runes, the cue of each color, and other small signs. Each fits a circle of radius 1."""

import numpy as np

from runeboard_engine.board.model import Color, Rune
from runeboard_exporters.drawing.outlines import circle, from_svg, joined, polygon
from runeboard_exporters.drawing.shapes import Outline, Shape

_RUNES: dict[Rune, Outline] = {
    "gebo": from_svg("M-.6-.85L.6.85M.6-.85L-.6.85"),
    "othala": from_svg("M-.6.9L.52-.35L0-.95L-.52-.35L.6.9"),
    "fehu": from_svg("M-.35-.95V.95M-.35-.35L.3-.92M-.35.2L.6-.6"),
    "hagal": from_svg("M-.48-.9V.9M.48-.9V.9M-.48-.3L.48.3"),
    "laguz": from_svg("M-.28.95V-.95L.48-.3"),
    "ehwaz": from_svg("M-.56.88V-.88L0-.25L.56-.88V.88"),
    "thorn": from_svg("M-.3-.95V.95M-.3-.5L.48 0L-.3.5"),
}


def star(points: int = 5, inner: float = 0.45) -> Outline:
    angles = np.arange(2 * points) * np.pi / points
    reach = np.where(np.arange(2 * points) % 2, inner, 1)
    return polygon(np.column_stack([np.sin(angles) * reach, -np.cos(angles) * reach]))


CUES: dict[Color, Outline] = {
    "red": from_svg("M0 .9C-.5.5-.95.1-.95-.3C-.95-.9-.2-1 0-.42C.2-1 .95-.9.95-.3C.95.1.5.5 0 .9Z"),
    "orange": polygon([(0, -0.95), (0.92, 0.62), (-0.92, 0.62)]),
    "yellow": star().placed(0, 0.05, 1.1),
    "green": joined(
        [
            circle(0.45, 0, -0.5),
            circle(0.45, -0.5, 0.2),
            circle(0.45, 0.5, 0.2),
            polygon([(0, -0.5), (0.22, 0.98), (-0.22, 0.98)]),
        ]
    ),
    "blue": from_svg("M0-1C.25-.5.68-.12.68.3C.68 1.17-.68 1.17-.68.3C-.68-.12-.25-.5 0-1Z"),
    "purple": polygon([(0, -1), (0.75, 0), (0, 1), (-0.75, 0)]),
    "black": from_svg("M.3-.9C-1.25-.95-1.25.95.3.9C.5.88.7.75.8.62C-.45.7-.5-.55.3-.9Z"),
}
"""Solid shapes, so that they are never taken for runes, and colors can be told apart in gray."""
TENTACLE = from_svg("M-.55.9C-.9-.1-.5-.85.15-.85C.85-.85.9.1.3.15C-.1.15-.15-.3.15-.35")
CHEVRON = from_svg("M-.45-.8L.45 0L-.45.8")
WAVE = from_svg("M-1 0C-.75.25-.45.2-.33-.1C-.2.25.2.25.33-.1C.45.2.75.25 1 0")
EXCLAMATION = joined([polygon([(-0.17, -0.68), (0.17, -0.68), (0.1, 0.2), (-0.1, 0.2)]), circle(0.16, 0, 0.52)])
LEAF = from_svg("M0-1C.55-.5.75.45 0 .9C-.75.45-.55-.5 0-1Z")
BOLT = from_svg("M.25-.8L-.5.15H-.05L-.25.8L.5-.15H.05Z")
ARROW = from_svg("M-.85 0H.85M.2-.62L.85 0L.2.62")
TUFT = from_svg("M-.2.5L-.75-.25M0 .5V-.6M.2.5L.75-.25")
_IN_PLACE_OF: dict[Rune, Outline] = {
    "ehwaz": from_svg(
        "M-.95.9V-.05C-.95-1.3.95-1.3.95-.05V.9ZM-.76.71H.76V-.05C.76-1.05-.76-1.05-.76-.05Z"
        "M-.52.8V0C-.52-.76.52-.76.52 0V.8Z"
    ),
    "fehu": joined([circle(1), circle(0.78).placed(mirrored=True), star().placed(scale=0.62)]),
    "thorn": joined(
        [
            from_svg("M-.5.95V.55C-1.2.1-1-1 0-1C1-1 1.2.1.5.55V.95H.26V.68H.12V.95H-.12V.68H-.26V.95Z"),
            *(circle(0.24, x, -0.08).placed(mirrored=True) for x in (-0.37, 0.37)),
            polygon([(0, 0.18), (-0.13, 0.45), (0.13, 0.45)]),
        ]
    ),
}


def stroked(outline: Outline, ink: str, size: float, x: float = 0, y: float = 0) -> Shape:
    return Shape(outline.placed(x, y, size), None, ink, 0.27 * size)


def rune(name: Rune, ink: str, size: float, x: float = 0, y: float = 0) -> Shape:
    return stroked(_RUNES[name], ink, size, x, y)


def in_place_of(name: Rune, ink: str, size: float, x: float = 0, y: float = 0) -> Shape:
    """On a board without runes: an archway for a passage's, a coin for a coin's, and a skull for a lair's."""
    return Shape(_IN_PLACE_OF[name].placed(x, y, size), ink)


def cue(color: Color, ink: str, size: float, x: float = 0, y: float = 0) -> Shape:
    return Shape(CUES[color].placed(x, y, size), ink)


def target(size: float, ink: str, paper: str, middle: str) -> list[Shape]:
    rings = ((1, ink), (0.76, paper), (0.53, ink), (0.28, middle))
    return [Shape(circle(size * share), fill) for share, fill in rings]
