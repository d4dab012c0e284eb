"""The one walk over a plain SVG's tree: what shows, where, and in which style."""

import math
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar
from xml.etree.ElementTree import Element

import numpy as np
from fontTools.misc.transform import Transform

from runeboard_engine.board.geometry import Floats
from runeboard_exporters.drawing.pictures.base import Size
from runeboard_exporters.drawing.pictures.svg import areas, typed, values
from runeboard_exporters.drawing.pictures.svg.properties import INHERITED, Style
from runeboard_exporters.drawing.pictures.svg.reading import by_id

FARTHEST = 1e7
_DRAWN = (*areas.SHAPES, "text", "image")
SEEN = (*_DRAWN, "svg", "g", "a", "use")
_Found = TypeVar("_Found")


@dataclass(frozen=True)
class Place:
    matrix: Transform
    view: Size
    """What percentages are of."""
    style: Style = field(default_factory=lambda: INHERITED)
    trail: tuple[Element, ...] = ()
    """The elements that have been entered, the outermost first."""

    @property
    def scale(self) -> float:
        a, b, c, d, _, _ = self.matrix
        return math.sqrt(abs(a * d - b * c))

    @property
    def opacity(self) -> float:
        return math.prod(float(each.get("opacity", 1)) for each in self.trail)

    def put(self, points: Floats) -> Floats:
        a, b, c, d, x, y = self.matrix
        placed: Floats = points @ np.array([[a, b], [c, d]]) + (x, y)
        if not (abs(placed) < FARTHEST).all():
            raise ValueError("too far out")  # not a message
        return placed

    def lengths(self, element: Element, names: tuple[str, str], default: str) -> Size:
        x, y = (values.length(element.get(name, default), side) for name, side in zip(names, self.view, strict=True))
        return x, y

    def entered(self, element: Element) -> "Place":
        own, matrix = element.attrib, self.matrix
        style = self.style | {name: own[name] for name in own.keys() & INHERITED.keys()}
        if "font-size" in own:
            style["font-size"] = str(typed.font_size(own["font-size"], float(self.style["font-size"])))
        if "transform" in own:
            matrix = matrix.transform(values.transform(own["transform"]))
        return Place(matrix, self.view, style, (*self.trail, element))

    def at(self, element: Element) -> "Place":
        """Moved by its x and y."""
        return replace(self, matrix=self.matrix.translate(*self.lengths(element, ("x", "y"), "0")))

    def rows(self, text: Element) -> list[typed.Row]:
        def enter(child: Element, style: Style) -> Style | None:
            return None if child.get("display") == "none" else replace(self, style=style).entered(child).style

        return typed.rows(text, self.style, enter, self.view)


class Walker(Generic[_Found]):
    """The tree must be within the limits of `cost_of`. What cannot be understood raises `ValueError`."""

    def __init__(self, root: Element) -> None:
        self.named = by_id(root)

    def drawn(self, element: Element, place: Place) -> list[_Found]:
        """Of a shape, a text or a picture."""
        raise NotImplementedError

    def framed(self, found: list[_Found], size: Size, place: Place) -> list[_Found]:
        """Of what a viewport holds, which shows only inside it."""
        return found

    def finished(self, element: Element, place: Place, found: list[_Found]) -> list[_Found]:
        """Of all that any element shows, before its clip, opacity and other effects."""
        return found

    def walk(self, element: Element, outer: Place) -> list[_Found]:
        is_used = bool(outer.trail) and outer.trail[-1].tag == "use"
        if element.get("display") == "none" or not (element.tag in SEEN or (element.tag == "symbol" and is_used)):
            return []
        place = outer.entered(element)
        if element.tag == "use":
            place = place.at(element)
        if element.tag in ("svg", "symbol"):
            found = self._in_a_viewport(element, place, outer.trail[-1].attrib if is_used else {})
        else:
            found = self.inside(element, place)
        return self.finished(element, place, found)

    def inside(self, element: Element, place: Place) -> list[_Found]:
        """Of an element that has been entered."""
        if element.tag in _DRAWN:
            # Part of a hidden text may be visible.
            shows = place.style["visibility"] == "visible" or element.find(".//*[@visibility='visible']") is not None
            return self.drawn(element, place) if shows else []
        if element.tag == "use":
            used = self.named.get(element.get("href", ""))
            return [] if used is None else self.walk(used, place)
        return [each for child in element for each in self.walk(child, place)]

    def _in_a_viewport(self, element: Element, place: Place, user: dict[str, str]) -> list[_Found]:
        given = {name: user[name] for name in user.keys() & {"width", "height"}}
        size = place.lengths(Element("", element.attrib | given), ("width", "height"), "100%")
        place = place.at(element)
        matrix, view = values.viewport(element, size)
        found = self.inside(element, replace(place, matrix=place.matrix.transform(matrix), view=view))
        return found if element.get("overflow") in ("visible", "auto") else self.framed(found, size, place)


def corners_of(element: Element, place: Place) -> Floats:
    """Points that hold a shape without its stroke, a picture, or roughly a text, before any transform."""
    if element.tag == "text":
        return np.concatenate([np.empty((0, 2)), *(row.corners for row in place.rows(element))])
    if element.tag == "image":
        (x, y), (width, height) = (
            place.lengths(element, ("x", "y"), "0"),
            place.lengths(element, ("width", "height"), ""),
        )
        return np.array([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
    return areas.outline_of(element, place.view).points


def on_the_page(root: Element, size: Size) -> Element:
    """A root to walk from, in a `Place` whose view is that size."""
    sized = Element("svg", root.attrib | {"x": "0", "y": "0", "width": str(size[0]), "height": str(size[1])})
    sized.extend(root)
    return sized
