"""What CSS says of places and sizes, as the transforms and widths that every renderer reads."""

from collections.abc import Mapping
from contextlib import suppress
from xml.etree.ElementTree import Element

import numpy as np
from fontTools.misc.transform import Identity, Transform

from runeboard_engine.board.geometry import Floats
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import tr
from runeboard_exporters.drawing.pictures.base import Size
from runeboard_exporters.drawing.pictures.svg import areas, reading, values
from runeboard_exporters.drawing.pictures.svg.properties import Style
from runeboard_exporters.drawing.pictures.svg.walking import SEEN, Place, Walker, corners_of, on_the_page
from runeboard_exporters.drawing.shapes import Outline

_UNSTATED_SIZE = 300.0, 150.0
"""As in a browser."""
_MOST_POINTS_MEASURED = 2_000_000


class _Measurer(Walker[Floats]):
    def __init__(self, root: Element) -> None:
        super().__init__(root)
        reading.cost_of(root)
        self._points = 0

    def drawn(self, element: Element, place: Place) -> list[Floats]:
        corners = corners_of(element, place)
        self._points += len(corners) + 10
        if self._points > _MOST_POINTS_MEASURED:
            raise reading.too_complex(tr("The SVG has too many shapes that turn about their own middles."))
        return [place.put(corners)]

    def box(self, element: Element, view: Size) -> tuple[Size, Size]:
        """The corner and the size of what it draws."""
        own = Element(element.tag, {name: value for name, value in element.items() if name != "transform"})
        own.text, own[:] = element.text, element
        points = np.concatenate(self.walk(own, Place(Identity, view)))
        (x, y), (width, height) = points.min(axis=0).tolist(), np.ptp(points, axis=0).tolist()
        return (x, y), (width, height)


def _matrix(element: Element, moves: Style, corner: Size, box: Size, origin: str) -> Transform:
    x, y = np.add(corner, values.origin(origin, box)).tolist()
    matrix = Identity.translate(x, y)
    for name in filter(moves.__contains__, ("translate", "rotate", "scale")):
        matrix = matrix.transform(values.css_move(name, moves[name], box))
    if "transform" in moves:
        return matrix.transform(values.css_transform(moves["transform"], box)).translate(-x, -y)
    return matrix.transform(values.transform(element.get("transform", ""))).translate(-x, -y)


def _set_transform(element: Element, matrix: Transform) -> None:
    element.attrib.pop("transform", None)
    if matrix != Identity and np.isfinite(matrix).all():
        element.set("transform", values.written(matrix))


class _Mover:
    def __init__(self, root: Element, moves: Mapping[Element, Style]) -> None:
        self._root, self._moves = root, moves
        self._measurer: _Measurer | None = None

    def _frame(self, element: Element, view: Size) -> tuple[Size, Size]:
        """The corner and the size of the box that its transform's origin is in."""
        if self._moves.get(element, {}).get("transform-box", "view-box") == "view-box":
            return (0, 0), view
        self._measurer = self._measurer or _Measurer(self._root)
        try:
            return self._measurer.box(element, view)
        except BoardError:
            raise
        except ValueError:
            return (0, 0), view

    def move_inside(self, parent: Element, view: Size) -> None:
        for element in parent:
            inner = view
            with suppress(ValueError):
                if element.tag in ("svg", "symbol"):
                    size = Place(Identity, view).lengths(element, ("width", "height"), "100%")
                    inner = values.viewport(element, size)[1]
            self.move_inside(element, inner)
            origin = element.attrib.pop("transform-origin", "")
            if origin or element in self._moves:
                frame = self._frame(element, view)
                _set_transform(element, _matrix(element, self._moves.get(element, {}), *frame, origin or "0 0"))

    def move_the_whole(self, size: Size) -> None:
        """It turns about the middle of the page, and in the page's units."""
        root, (fitting, view) = self._root, values.viewport(self._root, size)
        self.move_inside(root, view)
        origin = root.attrib.pop("transform-origin", "center")
        matrix = _matrix(root, self._moves.get(root, {}), (0, 0), size, origin)
        root.attrib.pop("transform", None)
        if matrix != Identity:
            (group := Element("g")).extend(root)
            _set_transform(group, fitting.inverse().transform(matrix).transform(fitting))
            root[:] = [group]


class _Strokes(Walker[None]):
    """Gives each stroke that does not scale the width that it has when the drawing is at its own size."""

    def drawn(self, element: Element, place: Place) -> list[None]:
        if element.attrib.pop("vector-effect", "none") == "none" or not place.scale:
            return []
        a, b, c, d, _, _ = place.matrix
        scale, is_stretched = place.scale, not np.allclose((a * c + b * d, a * a + b * b), (0, c * c + d * d))
        refers = any("url(" in value for value in (*element.attrib.values(), *place.style.values()))
        if is_stretched and element.tag in areas.SHAPES and not refers:
            # The stretch goes into the outline, where it no longer touches the stroke.
            outline, own = areas.outline_of(element, place.view), values.transform(element.get("transform", ""))
            outline = Outline(outline.verbs, place.put(outline.points))
            element.tag, scale = "path", 1
            element.set("d", "".join(verb + " ".join(map(str, numbers)) for verb, numbers in outline.commands()))
            _set_transform(element, own.transform(place.matrix.inverse()))
        for name in ("stroke-width", "stroke-dasharray", "stroke-dashoffset"):
            if place.style[name] != "none":
                lengths = (values.length(each, areas.diagonal(place.view)) for each in place.style[name].split())
                element.set(name, " ".join(f"{each / scale:.6g}" for each in lengths))
        return []

    def walk(self, element: Element, outer: Place) -> list[None]:
        try:
            return super().walk(element, outer)
        except (ValueError, ArithmeticError):
            return []


def _without_wrong_values(element: Element) -> None:
    try:
        values.transform(element.get("transform", ""))
    except ValueError:
        del element.attrib["transform"]
    try:
        values.view_box(element)
    except ValueError:
        del element.attrib["viewBox"]


def place(root: Element, moves: Mapping[Element, Style]) -> None:
    """`moves` are the transforms that styles ask for. Raises `BoardError` past a limit."""
    for element in root.iter():
        _without_wrong_values(element)
    stated = values.stated_size(root)
    size = stated if stated and min(stated) > 0 else _UNSTATED_SIZE
    with np.errstate(all="ignore"), suppress(ArithmeticError):
        _Mover(root, moves).move_the_whole(size)
        if any(each.tag in SEEN and each.get("vector-effect", "none") != "none" for each in root.iter()):
            reading.cost_of(root)
            _Strokes(root).walk(on_the_page(root, size), Place(Identity, size))
