"""Drawing -> SVG. Only this module uses svgwrite."""

import base64
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any
from xml.etree.ElementTree import Element

import svgwrite
from svgwrite.extensions import Inkscape

from runeboard_engine.appearance.typesetting import printable
from runeboard_exporters.drawing.record import OWN_NAMESPACE, Record
from runeboard_exporters.drawing.shapes import Bitmap, Box, Drawing, Figure, Item, Lines, Outline, Raster, Shape, Stamps
from runeboard_exporters.drawing.trimming import trimmed
from runeboard_exporters.print.pages import size_of

_COMMANDS = {"M": "M%.3f %.3f", "L": "L%.3f %.3f", "C": "C" + " ".join(["%.3f"] * 6), "Z": "Z"}
_NEEDLESS_ZEROS = re.compile(r"(?:\.000|00?)(?![\d.])")


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").removesuffix(".")


def path_data(outline: Outline) -> str:
    text = "".join(map(_COMMANDS.__getitem__, outline.verbs)) % tuple(outline.points.ravel().tolist())
    return _NEEDLESS_ZEROS.sub("", text)


class _Writer:
    def __init__(self, svg: Any, items: Iterable[Item]) -> None:
        self.svg = svg
        self._ids: dict[Figure | Bitmap, str] = {}
        self._showings = Counter[Figure | Bitmap]()
        self._count(items)

    def _count(self, items: Iterable[Item]) -> None:
        for item in items:
            if isinstance(item, Stamps):
                if item.figure not in self._showings:
                    self._count(item.figure.shapes)
                self._showings[item.figure] += len(item.points)
            elif isinstance(item, Raster):
                self._showings[item.bitmap] += 1

    def elements(self, item: Item) -> list[Any]:
        if isinstance(item, Stamps):
            return self._stamps(item)
        return self._paths([item.shape if isinstance(item, Lines) else item])

    def _defined(self, shared: Figure | Bitmap, make: Callable[[], Any]) -> str:
        """The address of the one definition of something that is shown more than once."""
        if shared not in self._ids:
            self._ids[shared] = name = f"figure-{len(self._ids) + 1}"
            self.svg.defs.add(make())["id"] = name
        return f"#{self._ids[shared]}"

    def _image(self, bitmap: Bitmap, box: Box, **attributes: float | str) -> Any:
        address = f"data:{bitmap.file.media_type};base64,{base64.b64encode(bitmap.file.data).decode()}"
        return self.svg.image(address, box[:2], size_of(box), preserveAspectRatio="none", **attributes)

    def _raster(self, raster: Raster) -> Any:
        bitmap, (across, down) = raster.bitmap, raster.bitmap.pixels
        is_shared = self._showings[bitmap] > 1
        if not (is_shared or raster.angle or raster.mirrored):
            return self._image(bitmap, raster.frame, opacity=raster.opacity)
        steps = (number / side for number, side in zip(raster.matrix, (across, across, down, down, 1, 1), strict=True))
        matrix = f"matrix({' '.join(f'{round(step, 12):.9g}' for step in steps)})"
        if not is_shared:
            return self._image(bitmap, (0, 0, across, down), transform=matrix, opacity=raster.opacity)
        address = self._defined(bitmap, lambda: self._image(bitmap, (0, 0, across, down)))
        return self.svg.use(address, transform=matrix, opacity=raster.opacity)

    def _paths(self, shapes: Iterable[Shape | Raster]) -> list[Any]:
        drawn = (shape for shape in shapes if shape.outline.verbs)
        return [self._raster(shape) if isinstance(shape, Raster) else self._path(shape) for shape in drawn]

    def _path(self, shape: Shape) -> Any:
        path = self.svg.path(path_data(shape.outline), fill=shape.fill or "none")
        if shape.stroke:
            path.stroke(shape.stroke, _number(shape.width))
        if shape.opacity != 1:
            path.update({"fill-opacity": shape.opacity, "stroke-opacity": shape.opacity})
        if shape.is_even_odd:
            path["fill-rule"] = "evenodd"
        if shape.text:
            path.set_desc(title=shape.text)
        return path

    def _group(self, figure: Figure, **attributes: str) -> Any:
        group = self.svg.g(**attributes)
        group.elements += self._paths(figure.shapes)
        return group

    def _stamps(self, stamps: Stamps) -> list[Any]:
        places = [(_number(x), _number(y)) for x, y in stamps.points.tolist()]
        if self._showings[stamps.figure] < 2:
            return [self._group(stamps.figure, transform=f"translate({x} {y})") for x, y in places]
        address = self._defined(stamps.figure, lambda: self._group(stamps.figure))
        return [self.svg.use(address, place) for place in places]


def markup(figure: Figure) -> str:
    """The elements of a figure, which refer to nothing else. Their parent has to give them round caps and joins."""
    writer = _Writer(svgwrite.Drawing(debug=False), ())
    return "".join(element.tostring() for shape in figure.shapes for element in writer.elements(shape))


def _add_record(svg: Any, record: Record) -> None:
    svg["xmlns:runeboard"] = OWN_NAMESPACE
    (board := Element("runeboard:board")).text = record.text
    svg.set_metadata(board)


def _name_the_spaces(record: Record, drawn: Iterable[tuple[Item, list[Any]]]) -> None:
    places = {middle: place for place, middle in enumerate(record.middles)}
    for item, elements in drawn:
        if isinstance(item, Stamps):
            for (x, y), element in zip(item.points.tolist(), elements, strict=True):
                if (x, y) in places:
                    element["runeboard:space"] = places[x, y]


def to_svg(drawing: Drawing, scale: float = 1, record: Record | None = None) -> bytes:
    """Sized in millimeters, with an Inkscape layer for each layer that has anything in it. It holds only what shows."""
    drawing = trimmed(drawing)
    box = " ".join(map(_number, (*drawing.box[:2], drawing.width, drawing.height)))
    size = f"{_number(drawing.width * scale)}mm", f"{_number(drawing.height * scale)}mm"
    svg = svgwrite.Drawing(size=size, viewBox=box, debug=False)
    writer = _Writer(svg, drawing.items)
    svg.update({"stroke-linecap": "round", "stroke-linejoin": "round", "fill-rule": "nonzero"})
    svg.set_desc(title=printable(drawing.title) or None)
    inkscape = Inkscape(svg)
    for layer in drawing.layers:
        if layer.items:
            group = svg.add(inkscape.layer(layer.name, id=layer.name.lower().replace(" ", "-")))
            drawn = [(item, writer.elements(item)) for item in layer.items]
            group.elements += [element for _, elements in drawn for element in elements]
            if record and layer.name == "Spaces":
                _name_the_spaces(record, drawn)
    if record:
        _add_record(svg, record)
    svg.write(text := io.StringIO())
    return text.getvalue().encode()
