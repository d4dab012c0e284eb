"""A plain SVG's tree -> filled shapes, where they show it exactly. Anything else raises `ValueError`."""

import math
from collections.abc import Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from fontTools.misc.transform import Identity

from runeboard_exporters.drawing.outlines import joined, rectangle
from runeboard_exporters.drawing.pictures.base import Size
from runeboard_exporters.drawing.pictures.svg import areas, values
from runeboard_exporters.drawing.pictures.svg.colors import paint
from runeboard_exporters.drawing.pictures.svg.properties import INHERITED, MARKERS
from runeboard_exporters.drawing.pictures.svg.styles import kept_style
from runeboard_exporters.drawing.pictures.svg.walking import Place, Walker
from runeboard_exporters.drawing.shapes import Outline, Shape, grown

MOST_POINTS = 60_000
"""More are quicker to show as pixels."""
_MOST_FADED = 300
_SLACK = 1e-3
_EFFECTS = ("filter", "mask", "pathLength", *MARKERS)


def _put(outline: Outline, place: Place) -> Outline:
    return Outline(outline.verbs, place.put(outline.points))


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


class _Tracer(Walker[Shape]):
    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._scissors, self._points = areas.Scissors(), 0

    def drawn(self, element: Element, place: Place) -> list[Shape]:
        if element.tag in areas.SHAPES:
            return self._painted(self._outline(element, place), place)
        if "".join(element.itertext()).strip() or element.get("href"):
            raise ValueError("text or a picture")
        return []

    def framed(self, found: list[Shape], size: Size, place: Place) -> list[Shape]:
        return clipped(found, _put(rectangle((0, 0, *size)), place), self._scissors)

    def finished(self, element: Element, place: Place, found: list[Shape]) -> list[Shape]:
        is_blended = kept_style(element).get("mix-blend-mode", "normal") != "normal"
        if is_blended or any(element.get(name, "none") != "none" for name in _EFFECTS):
            raise ValueError("an effect")
        if (clip := element.get("clip-path", "none")) != "none":
            found = clipped(found, self._clip(clip, place), self._scissors)
        return self._faded(found, float(element.get("opacity", 1)))

    def _outline(self, element: Element, place: Place) -> Outline:
        return self._counted(areas.outline_of(element, place.view))

    def _counted(self, outline: Outline) -> Outline:
        self._points += max(len(outline.points), 1)
        if self._points > MOST_POINTS:
            raise ValueError("too many points")  # not a message
        return outline

    def _painted(self, outline: Outline, place: Place) -> list[Shape]:
        style, found = place.style, []
        scale = math.hypot(*place.matrix[:4])
        if len(outline.points) < 2 or not scale:
            return []
        place.put(outline.points)
        order = [*style["paint-order"].split(), "fill", "stroke"]
        for part in sorted(("fill", "stroke"), key=order.index):
            ink, opacity = paint(style[part], style["color"])
            if opacity := opacity * float(style[f"{part}-opacity"]):
                area = outline if part == "fill" else self._counted(areas.stroked(outline, style, place.view, scale))
                is_even_odd = part == "fill" and style["fill-rule"] == "evenodd"
                found.append(Shape(_put(area, place), ink, opacity=round(opacity, 3), is_even_odd=is_even_odd))
        # Some readers of PDF draw a fill that has no area as a hairline.
        return [each for each in found if len(each.outline.points) > 2 and np.ptp(each.outline.points, axis=0).all()]

    def _clip(self, address: str, place: Place) -> Outline:
        path = self.named.get(found[1]) if (found := values.ADDRESS.fullmatch(address)) else None
        if path is None or path.tag != "clipPath" or path.get("clipPathUnits", "userSpaceOnUse") != "userSpaceOnUse":
            raise ValueError("an unusual clip")  # not a message
        parts, place = [], replace(place, style=INHERITED).entered(path)
        for element in path:
            inner, chain = place.entered(element), [path, element]
            if element.tag == "use" and (used := self.named.get(element.get("href", ""))) is not None:
                inner, chain = inner.at(element).entered(used), [*chain, used]
            is_plain = not any(
                each.get("clip-path", "none") != "none" or each.get("display") == "none" for each in chain
            )
            if chain[-1].tag not in areas.SHAPES or not is_plain or inner.style["visibility"] != "visible":
                raise ValueError("an unusual clip")  # not a message
            parts.append((_put(self._outline(chain[-1], inner), inner), inner.style["clip-rule"] == "evenodd"))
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
            raise ValueError("too many to compare")  # not a message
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
        return _Tracer(root).walk(root, Place(Identity.scale(scale), size))
