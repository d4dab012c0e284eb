"""An SVG's tree -> filled shapes, where they show it exactly. Anything else raises `ValueError`."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from fontTools.misc.transform import Identity, Transform

from runeboard_exporters.drawing.outlines import joined, rectangle
from runeboard_exporters.drawing.pictures.base import Size
from runeboard_exporters.drawing.pictures.svg import areas, values
from runeboard_exporters.drawing.pictures.svg.reading import by_id
from runeboard_exporters.drawing.pictures.svg.styles import INHERITED, Style, is_beyond_paths, paint, styles_of
from runeboard_exporters.drawing.shapes import Outline, Shape, grown

MOST_POINTS = 60_000
"""More are quicker to show as pixels."""
_MOST_FADED = 300
_FARTHEST = 1e7
_SLACK = 1e-3
_SEEN = (*areas.SHAPES, "svg", "g", "a", "switch", "use", "text", "image")
_ADDRESS = re.compile(r"""url\(\s*["']?(#[^"')\s]+)["']?\s*\)""")


@dataclass(frozen=True)
class _Place:
    matrix: Transform
    view: Size
    style: Style

    def moved(self, matrix: Transform) -> "_Place":
        return replace(self, matrix=self.matrix.transform(matrix))

    def put(self, outline: Outline) -> Outline:
        a, b, c, d, x, y = self.matrix
        points = outline.points @ np.array([[a, b], [c, d]]) + (x, y)
        if not (abs(points) < _FARTHEST).all():
            raise ValueError("too far out")
        return Outline(outline.verbs, points)


def _share(text: str) -> float:
    return min(max(values.length(text, 1), 0), 1)


def clipped(shapes: Sequence[Shape], clip: Outline, scissors: areas.Scissors) -> list[Shape]:
    """What lies outside is gone."""
    (left, top, right, bottom), box = Shape(clip).box, areas.as_box(clip)
    kept = []
    for shape in shapes:
        own = shape.box
        if box and (np.subtract(own, grown(box, _SLACK)) * (1, 1, -1, -1) >= 0).all():
            kept.append(shape)
        elif own[0] < right and left < own[2] and own[1] < bottom and top < own[3]:
            kept.append(replace(shape, outline=scissors.inside(shape.outline, shape.is_even_odd, clip)))
    return [shape for shape in kept if shape.outline.verbs]


class _Tracer:
    def __init__(self, root: Element) -> None:
        self._styles, self._named = styles_of(root), by_id(root)
        self._scissors, self._points = areas.Scissors(), 0

    def _entered(self, element: Element, place: _Place) -> _Place:
        own = self._styles[element]
        if is_beyond_paths(own) or "pathLength" in element.attrib:
            raise ValueError("an effect")
        place = replace(place, style=place.style | {name: own[name] for name in own.keys() & INHERITED.keys()})
        return place.moved(values.transform(element.get("transform", "")))

    def shapes(self, element: Element, place: _Place, user: Element | None = None) -> list[Shape]:
        """`user` is the `use` that shows it."""
        own, tag = self._styles[element], element.tag
        if own.get("display") == "none" or not (tag in _SEEN or (tag == "symbol" and user is not None)):
            return []
        place = self._entered(element, place)
        if tag in areas.SHAPES:
            found = self._painted(self._outline(element, place), place)
        elif tag == "use":
            place = place.moved(Identity.translate(*self._lengths(element, ("x", "y"), "0", place)))
            used = self._named.get(element.get("href", ""))
            found = [] if used is None else self.shapes(used, place, element)
        elif tag in ("svg", "symbol"):
            found = self._in_a_viewport(element, place, user)
        elif "".join(element.itertext()).strip() if tag == "text" else tag == "image" and element.get("href"):
            raise ValueError("text or a picture")
        else:
            children = [each for each in element if each.tag in _SEEN]
            found = [shape for each in children[: 1 if tag == "switch" else None] for shape in self.shapes(each, place)]
        if own.get("clip-path", "none") != "none":
            found = clipped(found, self._clip(own["clip-path"], place), self._scissors)
        return self._faded(found, _share(own.get("opacity", "1")))

    def _lengths(self, element: Element, names: tuple[str, str], default: str, place: _Place) -> Size:
        x, y = (values.length(element.get(name, default), side) for name, side in zip(names, place.view, strict=True))
        return x, y

    def _outline(self, element: Element, place: _Place) -> Outline:
        return self._counted(areas.outline_of(element, place.view))

    def _counted(self, outline: Outline) -> Outline:
        self._points += max(len(outline.points), 1)
        if self._points > MOST_POINTS:
            raise ValueError("too many points")
        return outline

    def _in_a_viewport(self, element: Element, place: _Place, user: Element | None) -> list[Shape]:
        given = {} if user is None else {name: user.attrib[name] for name in user.attrib.keys() & {"width", "height"}}
        size = self._lengths(Element("", element.attrib | given), ("width", "height"), "100%", place)
        place = place.moved(Identity.translate(*self._lengths(element, ("x", "y"), "0", place)))
        matrix, view = values.viewport(element, size)
        found = [shape for each in element for shape in self.shapes(each, replace(place.moved(matrix), view=view))]
        if self._styles[element].get("overflow") in ("visible", "auto"):
            return found
        return clipped(found, place.put(rectangle((0, 0, *size))), self._scissors)

    def _painted(self, outline: Outline, place: _Place) -> list[Shape]:
        style, found = place.style, []
        scale = math.hypot(*place.matrix[:4])
        if style["visibility"] != "visible" or len(outline.points) < 2 or not scale:
            return []
        place.put(outline)
        order = [*style["paint-order"].split(), "fill", "stroke"]
        for part in sorted(("fill", "stroke"), key=order.index):
            ink, opacity = paint(style[part], style["color"])
            if opacity := opacity * _share(style[f"{part}-opacity"]):
                area = outline if part == "fill" else self._counted(areas.stroked(outline, style, place.view, scale))
                is_even_odd = part == "fill" and style["fill-rule"] == "evenodd"
                found.append(Shape(place.put(area), ink, opacity=round(opacity, 3), is_even_odd=is_even_odd))
        # Some readers of PDF draw a fill that has no area as a hairline.
        return [each for each in found if len(each.outline.points) > 2 and np.ptp(each.outline.points, axis=0).all()]

    def _clip(self, address: str, place: _Place) -> Outline:
        found = _ADDRESS.fullmatch(address)
        path = self._named.get(found[1]) if found else None
        if path is None or path.tag != "clipPath" or path.get("clipPathUnits", "userSpaceOnUse") != "userSpaceOnUse":
            raise ValueError("an unusual clip")
        parts, place = [], self._entered(path, replace(place, style=INHERITED))
        for element in path:
            inner, chain = self._entered(element, place), [path, element]
            if element.tag == "use" and (used := self._named.get(element.get("href", ""))) is not None:
                inner = inner.moved(Identity.translate(*self._lengths(element, ("x", "y"), "0", place)))
                inner, chain = self._entered(used, inner), [*chain, used]
            is_plain = not any(self._styles[each].keys() & {"clip-path", "display", "visibility"} for each in chain)
            if chain[-1].tag not in areas.SHAPES or not is_plain:
                raise ValueError("an unusual clip")
            parts.append((inner.put(self._outline(chain[-1], inner)), inner.style["clip-rule"] == "evenodd"))
        if len(parts) == 1 and not parts[0][1]:
            return parts[0][0]
        whole = joined([])
        for outline, is_even_odd in parts:
            whole = self._scissors.together(outline, is_even_odd, whole)
        return whole

    def _faded(self, shapes: list[Shape], opacity: float) -> list[Shape]:
        """A group fades as a whole, which is the same as fading each shape only if none lies over another."""
        if opacity == 1 or not shapes or not opacity:
            return shapes if opacity else []
        if len(shapes) > _MOST_FADED:
            raise ValueError("too many to compare")
        boxes = [shapely.box(*grown(shape.box, -_SLACK)) for shape in shapes]
        for one, other in shapely.STRtree(boxes).query(boxes).T.tolist():
            under, over = shapes[one], shapes[other]
            if one < other:
                plain = self._scissors.together(over.outline, over.is_even_odd, joined([]))
                if self._scissors.inside(under.outline, under.is_even_odd, plain).verbs:
                    raise ValueError("a see-through group")
        return [replace(shape, opacity=round(shape.opacity * opacity, 3)) for shape in shapes]


def shapes_of(root: Element, size: Size, scale: float) -> list[Shape]:
    """`scale` times as large. Strokes become the areas that they cover, so that they can be cut and stretched."""
    with np.errstate(all="ignore"):
        return _Tracer(root).shapes(root, _Place(Identity.scale(scale), size, INHERITED))
