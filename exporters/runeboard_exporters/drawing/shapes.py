"""The one drawing model: layers of filled and stroked paths, in millimeters.

Every output paints only this. Fills use the nonzero rule by default, and strokes have round joins and caps.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Floats

DEFAULT_DPI = 300
Pixels = tuple[int, int]
Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""
_POINTS_OF = {"M": 1, "L": 1, "C": 3, "Z": 0}


@dataclass(frozen=True, eq=False)
class Outline:
    """Move, line, cubic curve and close commands, and the points that they take."""

    verbs: str
    points: Floats

    def commands(self) -> Iterator[tuple[str, list[float]]]:
        numbers, at = self.points.ravel().tolist(), 0
        for verb in self.verbs:
            count = 2 * _POINTS_OF[verb]
            yield verb, numbers[at : at + count]
            at += count

    def placed(
        self, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0, mirrored: bool = False
    ) -> "Outline":
        """Mirror left to right, scale, turn clockwise by degrees, then move."""
        cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
        flip = -1 if mirrored else 1
        return Outline(self.verbs, self.points @ np.array([[cos * flip, sin * flip], [-sin, cos]]) + (x, y))


@dataclass(frozen=True, eq=False)
class Shape:
    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 0
    opacity: float = 1
    """Applies to the fill and to the stroke separately."""
    text: str = ""
    """What the shape says, if it is lettering."""
    is_even_odd: bool = False
    """Its rule of filling, as a designer's SVG may have it."""

    @cached_property
    def box(self) -> Box:
        """Holds all of its ink. It may be loose around curves."""
        if not len(self.outline.points):
            return 0, 0, 0, 0
        reach = self.width / 2 if self.stroke else 0
        low, high = self.outline.points.min(axis=0) - reach, self.outline.points.max(axis=0) + reach
        return float(low[0]), float(low[1]), float(high[0]), float(high[1])

    def placed(self, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0, mirrored: bool = False) -> "Shape":
        return replace(self, outline=self.outline.placed(x, y, scale, angle, mirrored), width=self.width * scale)


class Encoded(NamedTuple):
    """A PNG or a JPEG that holds nothing but upright sRGB pixels."""

    data: bytes
    media_type: str


class Origin(NamedTuple):
    """The picture that a bitmap shows, and how many of that picture's own pixels lie across it."""

    source: object
    across: float


@dataclass(frozen=True, eq=False)
class Bitmap:
    """Pixels that are known to decode. They are made only when an output asks, and no larger than it needs."""

    pixels: Pixels
    rgba: Callable[[Pixels], bytes]
    """Its rows at some size, with four bytes to a pixel."""
    encode: Callable[[], Encoded]
    origin: Origin | None = None
    """None for a drawing, which is sharp at any size."""

    @cached_property
    def file(self) -> Encoded:
        return self.encode()


@dataclass(frozen=True, eq=False)
class Raster:
    """A bitmap, stretched over a frame, then mirrored and turned clockwise about the frame's middle."""

    bitmap: Bitmap
    frame: Box
    opacity: float = 1
    angle: float = 0
    mirrored: bool = False
    # It stands among shapes, and has no ink or words of its own.
    fill: ClassVar[None] = None
    stroke: ClassVar[None] = None
    width: ClassVar[float] = 0
    text: ClassVar[str] = ""

    @property
    def _middle(self) -> tuple[float, float]:
        return (self.frame[0] + self.frame[2]) / 2, (self.frame[1] + self.frame[3]) / 2

    @cached_property
    def outline(self) -> Outline:
        """Where the bitmap's corners end up, clockwise from its top left."""
        corners = np.take(self.frame, [(0, 1), (2, 1), (2, 3), (0, 3)]) - self._middle
        return Outline("MLLLZ", corners).placed(*self._middle, 1, self.angle, self.mirrored)

    @cached_property
    def box(self) -> Box:
        return Shape(self.outline).box if self.angle else self.frame

    @property
    def matrix(self) -> list[float]:
        """The six numbers that take a bitmap of one unit a side to its place, in the order of SVG, PDF and Qt."""
        origin, right, _, below = self.outline.points
        return [float(number) for number in (*(right - origin), *(below - origin), *origin)]

    def placed(
        self, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0, mirrored: bool = False
    ) -> "Raster":
        (middle,) = Outline("M", np.array([self._middle])).placed(x, y, scale, angle, mirrored).points.tolist()
        left, top, right, bottom = self.frame
        frame = box_about(middle[0], middle[1], (right - left) * scale, (bottom - top) * scale)
        angle += -self.angle if mirrored else self.angle
        return Raster(self.bitmap, frame, self.opacity, angle % 360, mirrored != self.mirrored)


@dataclass(frozen=True, eq=False)
class Figure:
    """Shapes that belong together, drawn about (0, 0)."""

    shapes: Sequence[Shape | Raster]
    tone: str | None = None
    """The ink that stands for the figure when it is too small to see. None leaves it out."""

    @cached_property
    def box(self) -> Box:
        return union(shape.box for shape in self.shapes)

    def placed(
        self, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0, mirrored: bool = False
    ) -> "Figure":
        return Figure([shape.placed(x, y, scale, angle, mirrored) for shape in self.shapes], self.tone)

    def at(self, x: float, y: float) -> "Stamps":
        return Stamps(self, np.array([[x, y]], dtype=float))


@dataclass(frozen=True, eq=False)
class Stamps:
    """One figure at many points."""

    figure: Figure
    points: Floats


@dataclass(frozen=True, eq=False)
class Lines:
    """Many polylines, in the shape (line, point, xy). Their ends lie under other things."""

    points: Floats
    stroke: str
    width: float
    is_edging: bool = False
    """Only a border for other lines, which a zoomed-out view may leave out."""

    @cached_property
    def corners(self) -> tuple[Floats, Floats]:
        """The lowest and the highest x and y of each line."""
        return self.points.min(axis=1), self.points.max(axis=1)

    @cached_property
    def shape(self) -> Shape:
        count, each, _ = self.points.shape
        return Shape(
            Outline(("M" + "L" * (each - 1)) * count, self.points.reshape(-1, 2)), None, self.stroke, self.width
        )


Item = Shape | Stamps | Lines | Raster


@dataclass(frozen=True)
class Layer:
    name: str
    items: Sequence[Item]


@dataclass(frozen=True)
class Caption:
    """Where a text ended up, for preflight."""

    text: str
    box: Box
    size: float
    space: str | None = None


@dataclass(frozen=True, eq=False)
class Drawing:
    title: str
    box: Box
    """The page. A board's trimmed corner is at (0, 0), so bleed makes the left and the top negative."""
    layers: Sequence[Layer]
    captions: Sequence[Caption] = ()

    @property
    def width(self) -> float:
        return self.box[2] - self.box[0]

    @property
    def height(self) -> float:
        return self.box[3] - self.box[1]

    @property
    def items(self) -> list[Item]:
        return [item for layer in self.layers for item in layer.items]


def union(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*(list(boxes) or [(0, 0, 0, 0)]), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def box_about(x: float, y: float, width: float, height: float) -> Box:
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2
