"""The frame of a chart: where its values go, and its axes. Sizes are in pixels of a screen."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from runeboard_engine.appearance.typesetting import REGULAR
from runeboard_engine.board.model import Point
from runeboard_exporters.drawing.lettering import Align, typeset
from runeboard_exporters.drawing.outlines import joined, polyline
from runeboard_exporters.drawing.shapes import Box, Shape

ROOM_BELOW, ROOM_BESIDE = 32, 34
"""For the lettering of the two axes."""
_TYPE, _TICK = 10.5, 3
_GRID_OPACITY, _AXIS_OPACITY = 0.14, 0.6
_DASH = 5


def round_steps(most: float, count: float) -> list[float]:
    """Multiples of 1, 2 or 5 times a power of ten, from 0 up to `most` in no more than `count` steps."""
    power = 10.0 ** math.floor(math.log10(most / count))
    step = next(each * power for each in (1, 2, 5, 10) if each * power * count >= most)
    return [at * step for at in range(math.floor(round(most / step, 9)) + 1)]


@dataclass(frozen=True)
class Plot:
    box: Box
    most_x: float
    most_y: float
    """Both axes begin at 0."""
    ink: str

    def at(self, x: float, y: float) -> Point:
        left, top, right, bottom = self.box
        return left + (right - left) * x / self.most_x, bottom - (bottom - top) * y / self.most_y

    def words(self, text: str, x: float, y: float, anchor: Align = "center") -> Shape:
        return typeset(text, _TYPE, REGULAR).shape(self.ink, x, y, anchor)

    def axis(self, title: str, labels: Mapping[float, str]) -> Iterator[Shape]:
        left, _, right, bottom = self.box
        ticks = {_sharp(self.at(value, 0)[0]): label for value, label in labels.items()}
        y = _sharp(bottom)
        lines = [[(left, y), (right, y)], *([(x, y), (x, y + _TICK)] for x in ticks)]
        yield Shape(joined(map(polyline, lines)), None, self.ink, 1, _AXIS_OPACITY)
        yield from (self.words(label, x, bottom + 11) for x, label in ticks.items())
        yield self.words(title, (left + right) / 2, bottom + 24)

    def grid(self, labels: Mapping[float, str]) -> Iterator[Shape]:
        left, _, right, _ = self.box
        for value, label in labels.items():
            y = _sharp(self.at(0, value)[1])
            yield Shape(polyline([(left, y), (right, y)]), None, self.ink, 1, _GRID_OPACITY)
            yield self.words(label, left - 4, y, "right")

    def dashed(self, value: float) -> Shape:
        (left, _, right, _), y = self.box, _sharp(self.at(0, value)[1])
        dashes = (polyline([(x + 0.5, y), (x + 2.5, y)]) for x in range(round(left), round(right) - 2, _DASH))
        return Shape(joined(dashes), None, self.ink, 1, _AXIS_OPACITY)


def _sharp(place: float) -> float:
    """A thin line is blurred unless it runs through the middles of pixels."""
    return math.floor(place) + 0.5
