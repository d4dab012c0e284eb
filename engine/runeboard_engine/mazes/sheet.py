"""The room that a maze's page keeps for what stands around the maze. Lengths are millimeters."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import Point

A4 = 210.0, 297.0
_LARGER = (297.0, 420.0), (420.0, 594.0), (594.0, 841.0), (841.0, 1189.0)
_MARGIN, _HEAD, _FOOT, _LINE, _PICTURE, _LEGEND = 14, 28, 11, 6, (32, 27), 58
_ARROW_RADII, _ARROW_MM = 2.6, (7, 19)


class Sheet(NamedTuple):
    width: float
    height: float
    has_legend: bool = False
    more_lines: int = 0
    """Of the instruction, beyond the first."""

    @property
    def scale(self) -> float:
        """Of words and pictures, which grow more slowly than the page."""
        times = min(self.width, self.height) / A4[0]
        return float(min(times, times**0.6))

    @property
    def margin(self) -> float:
        return _MARGIN * min(max(self.scale, 0.6), 1.2)

    @property
    def picture(self) -> Floats:
        """The most room for the one at the start, and at the goal."""
        return np.asarray(np.multiply(_PICTURE, self.scale))

    @property
    def legend_width(self) -> float:
        return _LEGEND * self.scale * self.has_legend

    @property
    def inside(self) -> Floats:
        """The lowest and the highest x and y within the frame."""
        edge = self.margin * 0.8
        return np.array([[edge, edge], [self.width - edge, self.height - edge]])

    @property
    def field(self) -> Floats:
        """The same for the maze: between the title and the instruction, and left of the legend."""
        top = self.margin + _HEAD * self.scale
        bottom = self.height - self.margin - (_FOOT + _LINE * self.more_lines) * self.scale
        return np.array([[self.margin, top], [self.width - self.margin - self.legend_width * 1.1, bottom]])


def usual_pages() -> Iterator[Point]:
    """Upright, from A4 on."""
    yield from (A4, *_LARGER)


def arrow_room(radius: float) -> float:
    """From an opening outward."""
    return min(max(_ARROW_RADII * radius, _ARROW_MM[0]), _ARROW_MM[1])
