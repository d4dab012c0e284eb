"""Drawing -> SVG. Only this module uses svgwrite."""

import base64
import io
from collections.abc import Iterable
from typing import Any

import svgwrite
from svgwrite.extensions import Inkscape

from runeboard_engine.typesetting import printable
from runeboard_exporters.drawing import Drawing, Figure, Item, Lines, Outline, Raster, Shape, Stamps


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").removesuffix(".")


def path_data(outline: Outline) -> str:
    return "".join(verb + " ".join(map(_number, numbers)) for verb, numbers in outline.commands())


class _Writer:
    def __init__(self, drawing: Drawing, scale: float) -> None:
        box = " ".join(map(_number, (*drawing.box[:2], drawing.width, drawing.height)))
        size = f"{_number(drawing.width * scale)}mm", f"{_number(drawing.height * scale)}mm"
        self.svg = svgwrite.Drawing(size=size, viewBox=box, debug=False)
        self._ids: dict[int, str] = {}

    def elements(self, item: Item) -> list[Any]:
        if isinstance(item, Stamps):
            return self._stamps(item)
        if isinstance(item, Raster):
            left, top, right, bottom = item.box
            address = f"data:{item.media_type};base64,{base64.b64encode(item.data).decode()}"
            size = (right - left, bottom - top)
            return [self.svg.image(address, (left, top), size, opacity=item.opacity, preserveAspectRatio="none")]
        return self._paths([item.shape if isinstance(item, Lines) else item])

    def _paths(self, shapes: Iterable[Shape]) -> list[Any]:
        return [self._path(shape) for shape in shapes if shape.outline.verbs]

    def _path(self, shape: Shape) -> Any:
        path = self.svg.path(path_data(shape.outline), fill=shape.fill or "none")
        if shape.stroke:
            path.stroke(shape.stroke, _number(shape.width))
        if shape.opacity != 1:
            path.update({"fill-opacity": shape.opacity, "stroke-opacity": shape.opacity})
        if shape.text:
            path.set_desc(title=shape.text)
        return path

    def _group(self, figure: Figure, **attributes: str) -> Any:
        group = self.svg.g(**attributes)
        group.elements += self._paths(figure.shapes)
        return group

    def _stamps(self, stamps: Stamps) -> list[Any]:
        places = [(_number(x), _number(y)) for x, y in stamps.points.tolist()]
        if len(places) < 2:
            return [self._group(stamps.figure, transform=f"translate({x} {y})") for x, y in places]
        if id(stamps.figure) not in self._ids:
            self._ids[id(stamps.figure)] = name = f"figure-{len(self._ids) + 1}"
            self.svg.defs.add(self._group(stamps.figure, id=name))
        return [self.svg.use(f"#{self._ids[id(stamps.figure)]}", place) for place in places]


def to_svg(drawing: Drawing, scale: float = 1) -> bytes:
    """Sized in millimeters, with an Inkscape layer for each layer that has anything in it."""
    writer = _Writer(drawing, scale)
    svg = writer.svg
    svg.update({"stroke-linecap": "round", "stroke-linejoin": "round", "fill-rule": "nonzero"})
    svg.set_desc(title=printable(drawing.title) or None)
    inkscape = Inkscape(svg)
    for layer in drawing.layers:
        if layer.items:
            group = svg.add(inkscape.layer(layer.name, id=layer.name.lower().replace(" ", "-")))
            group.elements += [element for item in layer.items for element in writer.elements(item)]
    svg.write(text := io.StringIO())
    return text.getvalue().encode()
