"""A `text` element -> its rows, and about where they lie."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.geometry import Floats
from runeboard_exporters.drawing.pictures.base import Size
from runeboard_exporters.drawing.pictures.svg import values
from runeboard_exporters.drawing.pictures.svg.properties import Style

LETTER_WIDTH, _CAPITAL_HEIGHT = 0.53, 0.7
"""In sizes of a usual font."""
_BEFORE_THE_ANCHOR = {"middle": 0.5, "end": 1}
_WIDE_GAP = 1.5


@dataclass
class Row:
    x: float
    y: float
    size: float
    anchor: str
    typed: str = ""

    @property
    def text(self) -> str:
        return " ".join(self.typed.split())

    @property
    def width(self) -> float:
        return len(self.text) * self.size * LETTER_WIDTH

    @property
    def corners(self) -> Floats:
        left, top = self.x - self.width * _BEFORE_THE_ANCHOR.get(self.anchor, 0), self.y - self.size * _CAPITAL_HEIGHT
        return np.array([(left, top), (left + self.width, top), (left + self.width, self.y), (left, self.y)])


def _length(text: str, size: float, whole: float, default: float) -> float:
    """The first, where each letter has its own."""
    if not text:
        return default
    first = re.split(r"[\s,]", text.strip())[0]
    with suppress(ValueError):
        return values.length(first[:-2].rstrip("r")) * size if first.endswith("em") else values.length(first, whole)
    return default


def font_size(own: str, inherited: float) -> float:
    return abs(_length(own, inherited, inherited, inherited))


def rows(text: Element, style: Style, enter: Callable[[Element, Style], Style | None], view: Size) -> list[Row]:
    """`enter` gives a child's style, or None if it is hidden. Text along a path is left out."""
    found = [Row(0, 0, 0, "")]

    def add(letters: str | None, style: Style) -> None:
        if not found[-1].typed.strip():
            found[-1].size, found[-1].anchor = float(style["font-size"]), style["text-anchor"]
        found[-1].typed = (found[-1].typed + re.sub(r"\s+", " ", letters or ""))[: limits.LABEL_LENGTH]

    def read(element: Element, style: Style) -> None:
        last, size = found[-1], float(style["font-size"])
        x = _length(element.get("x", ""), size, view[0], last.x)
        y = _length(element.get("y", ""), size, view[1], last.y) + _length(element.get("dy", ""), size, view[1], 0)
        # Illustrator starts a new span at every kerned letter.
        if not last.typed.strip() or abs(y - last.y) > size / 2 or not 0 <= x - last.x < last.width + _WIDE_GAP * size:
            found.append(Row(x + _length(element.get("dx", ""), size, view[0], 0), y, size, ""))
        add(element.text, style)
        for child in element:
            if child.tag in ("tspan", "a") and (inner := enter(child, style)):
                read(child, inner)
            add(child.tail, style)

    read(text, style)
    return [row for row in found if row.size and row.text]
