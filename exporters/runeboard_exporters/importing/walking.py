"""An SVG's tree -> its marks. An element that cannot be understood is passed over, as a browser would."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import compress
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from fontTools.misc.transform import Identity, Transform

from runeboard_engine.board.geometry import Floats
from runeboard_engine.common.errors import BoardError
from runeboard_exporters.drawing.pictures.base import Size
from runeboard_exporters.drawing.pictures.svg import areas, reading, stated_size, styles, values
from runeboard_exporters.drawing.pictures.svg.styles import Style
from runeboard_exporters.importing import typed
from runeboard_exporters.importing.clones import write_out_clones
from runeboard_exporters.importing.flattening import polylines
from runeboard_exporters.importing.graphviz import edges_of
from runeboard_exporters.importing.marks import LAYERS, Heading, Line, Marks, Paint, Patch, Words

MOST_MARKS, MOST_POINTS = 50_000, 2_000_000
_INHERITED = styles.INHERITED | {"text-anchor": "start", "font-size": "16"}
_INHERITED |= dict.fromkeys(("marker-start", "marker-mid", "marker-end"), "none")
_GROUPS = ("svg", "g", "a", "switch")
_ADDRESS = re.compile(r"""url\(\s*["']?(#[^"')\s]+)""")
_UNSTATED_VIEW = 1000.0, 1000.0
_FARTHEST = 1e7
_FAINT = 0.02


@dataclass(frozen=True)
class _Place:
    matrix: Transform
    view: Size
    style: Style
    opacity: float = 1
    node: Element | None = None
    edge: Element | None = None
    layer: str = ""

    @property
    def scale(self) -> float:
        a, b, c, d, _, _ = self.matrix
        return math.sqrt(abs(a * d - b * c))

    def put(self, points: Floats) -> Floats:
        a, b, c, d, x, y = self.matrix
        placed: Floats = points @ np.array([[a, b], [c, d]]) + (x, y)
        if not abs(placed).max() < _FARTHEST:
            raise ValueError("too far out")
        return placed


def _area(points: Floats) -> float:
    x, y = (points - points[0]).T
    return abs(float(x[:-1] @ y[1:] - x[1:] @ y[:-1])) / 2


@lru_cache(256)
def _share(text: str) -> float:
    with suppress(ValueError):
        return min(max(values.length(text, 1), 0), 1)
    return 1


class _Walker:
    def __init__(self, root: Element, layers: Mapping[Element, str]) -> None:
        self._layers = layers
        try:
            self._styles = styles.styles_of(root, is_lenient=True)
        except (ValueError, RecursionError):
            raise BoardError("The SVG's styles are too long. Save it with presentation attributes.") from None
        self._named, self._marks, self._points = reading.by_id(root), 0, 0
        self._is_in_a_marker = False
        self._gradient, self._pointing = cache(self._mean_of_gradient), cache(self._pointing_of_marker)

    def _own(self, element: Element) -> Style:
        own = {name: value for name, value in element.items() if value != "inherit"} | self._styles[element]
        return (
            dict.fromkeys(("marker-start", "marker-mid", "marker-end"), own["marker"]) | own if "marker" in own else own
        )

    def _entered(self, element: Element, place: _Place) -> _Place | None:
        own = self._own(element)
        if own.get("display") == "none":
            return None
        style = place.style | {name: own[name] for name in own.keys() & _INHERITED.keys()}
        if "font-size" in own or "font" in own:
            style["font-size"] = str(typed.font_size(own, float(place.style["font-size"])))
        matrix, classes = place.matrix, own.get("class", "").split() if element.tag == "g" else ()
        with suppress(ValueError):
            if "transform" in own:
                matrix = matrix.transform(values.transform(re.sub("px|deg", "", own["transform"])))
        opacity = place.opacity * _share(own["opacity"]) if "opacity" in own else place.opacity
        node, edge = (element if "node" in classes else place.node), (element if "edge" in classes else place.edge)
        name = self._layers.get(element, own.get("id", "")).strip().lower() if element.tag == "g" else ""
        return _Place(matrix, place.view, style, opacity, node, edge, name if name in LAYERS else place.layer)

    def walk(self, element: Element, outer: _Place, found: Marks) -> None:
        try:
            if not (place := self._entered(element, outer)):
                return
            if element.tag in _GROUPS:
                self._group(element, place, found)
            elif place.style["visibility"] != "visible":
                return
            elif element.tag in areas.SHAPES:
                self._shape(element, place, found)
            elif element.tag == "text":
                self._text(element, place, found)
            elif element.tag in ("image", "use") and element.get("href"):
                found.has_images = True
        except BoardError:
            raise
        except (ValueError, ArithmeticError):
            return

    def _group(self, element: Element, place: _Place, found: Marks) -> None:
        if element.tag == "svg":
            x, y, width, height = (
                values.length(element.get(name, "0" if at < 2 else "100%"), place.view[at % 2])
                for at, name in enumerate(("x", "y", "width", "height"))
            )
            matrix, view = values.viewport(element, (width, height))
            place = replace(place, matrix=place.matrix.translate(x, y).transform(matrix), view=view)
        children = list(element)
        if element.tag == "switch":
            children = [each for each in children if "requiredExtensions" not in each.attrib][:1]
        for child in children:
            self.walk(child, place, found)

    def _count(self, marks: int, points: int) -> None:
        self._marks, self._points = self._marks + marks, self._points + points
        if self._marks > MOST_MARKS:
            raise BoardError(f"The SVG has more than the limit of {MOST_MARKS:,} shapes, lines and texts. Simplify it.")
        if self._points > MOST_POINTS:
            raise BoardError(f"The SVG has more than the limit of {MOST_POINTS:,} points. Simplify it.")

    def _shape(self, element: Element, place: _Place, found: Marks) -> None:
        fill, stroke = self._paint("fill", place), self._paint("stroke", place)
        width = 1.0
        with suppress(ValueError):
            width = values.length(place.style["stroke-width"], areas.diagonal(place.view))
        width, stroke = max(width, 0) * place.scale, stroke if width > 0 else None
        if not (fill or stroke):
            return
        groups: dict[str, Any] = {"node": place.node, "edge": place.edge, "layer": place.layer}
        for run, is_closed in polylines(element, place.view, self._count):
            points = place.put(run)
            span = float((points.max(axis=0) - points.min(axis=0)).max())
            is_closed = is_closed or not stroke or math.dist(points[0], points[-1]) < span / 50
            if is_closed and _area(points) > span**2 / 1e4:
                found.patches.append(Patch(element, points, fill, stroke, width if stroke else 0, **groups))
            elif stroke and span:
                found.lines.append(Line(element, points, stroke, width, self._headings(place.style), **groups))

    def _text(self, element: Element, place: _Place, found: Marks) -> None:
        def enter(child: Element, style: Style) -> Style | None:
            inner = self._entered(child, replace(place, style=style))
            return inner.style if inner else None

        for row in typed.rows(element, place.style, enter, place.view):
            self._count(1, 4)
            corners = place.put(row.corners)
            x, y = corners.mean(axis=0).tolist()
            found.words.append(
                Words(element, row.text, (x, y), row.size * place.scale, corners, node=place.node, edge=place.edge)
            )

    def _paint(self, part: str, place: _Place) -> Paint | None:
        text = place.style[part]
        if address := _ADDRESS.match(text):
            ink, opacity = self._gradient(address[1])
        else:
            ink, opacity = _plain_paint(text, place.style["color"])
        opacity *= place.opacity * _share(place.style[f"{part}-opacity"])
        return Paint(ink, opacity) if opacity > _FAINT else None

    def _mean_of_gradient(self, address: str) -> Paint:
        """A pattern counts as gray."""
        for _ in range(3):
            gradient = self._named.get(address, Element(""))
            if stops := [self._own(stop) for stop in gradient.findall("stop")]:
                paints = [_plain_paint(each.get("stop-color", "black"), "black") for each in stops]
                red, green, blue = np.mean([list(bytes.fromhex(each.ink[1:])) for each in paints], axis=0).astype(int)
                opacity = max(_share(each.get("stop-opacity", "1")) for each in stops)
                return Paint(f"#{red:02x}{green:02x}{blue:02x}", opacity)
            address = gradient.get("href", "")
        return Paint("#999999", 1)

    def _headings(self, style: Style) -> frozenset[Heading]:
        found: set[Heading] = set()
        for where in ("start", "mid", "end"):
            address = _ADDRESS.match(style[f"marker-{where}"])
            if address and (marker := self._named.get(address[1])) is not None and not self._is_in_a_marker:
                is_turned = where == "start" and marker.get("orient") == "auto-start-reverse"
                if pointing := self._pointing(marker):
                    found.add(1 if (pointing > 0) != is_turned else -1)
        return frozenset(found)

    def _pointing_of_marker(self, marker: Element) -> int:
        """1 or -1 for one that tapers to the right or the left, and 0 for a dot or a bar."""
        inside = Marks(marker, (0, 0, 0, 0), False)
        self._is_in_a_marker = True
        for child in marker:
            self.walk(child, _Place(Identity, (3, 3), _INHERITED | {"stroke": "black"}), inside)
        self._is_in_a_marker = False
        points = [each.points for each in inside.patches] + [each.points for each in inside.lines]
        hull = shapely.MultiPoint(np.concatenate([np.empty((0, 2)), *points])).convex_hull
        if not hull.area:
            return 0
        left, _, right, _ = hull.bounds
        lean = ((left + right) / 2 - hull.centroid.x) / (right - left)
        return 0 if abs(lean) < 0.04 else 1 if lean > 0 else -1


@lru_cache(1024)
def _plain_paint(text: str, current: str) -> Paint:
    if text.startswith("context-"):
        text = "black"
    with suppress(ValueError):
        return Paint(*styles.paint(text.partition(" icc-color")[0].strip().lower(), current))
    return Paint("#999999", 1)


def _corners(marks: Marks) -> list[Floats]:
    return (
        [each.points for each in marks.patches]
        + [each.points for each in marks.lines]
        + [each.corners for each in marks.words]
    )


def _without_the_pasteboard(marks: Marks) -> Marks:
    """Spare parts are often parked beside the page. But if most of the drawing is there, the page means nothing."""

    corners = _corners(marks)
    points, firsts = np.concatenate(corners), np.cumsum([0, *map(len, corners[:-1])])
    is_on = (np.maximum.reduceat(points, firsts) > marks.page[:2]) & (
        np.minimum.reduceat(points, firsts) < marks.page[2:]
    )
    shown = set(compress(marks.all, map(all, is_on.tolist())))
    if len(shown) < 0.7 * len(marks.all):
        return marks
    patches, lines = [each for each in marks.patches if each in shown], [each for each in marks.lines if each in shown]
    return replace(marks, patches=patches, lines=lines, words=[each for each in marks.words if each in shown])


def marks_of(root: Element, remarks: reading.Remarks) -> Marks:
    """The tree is given its size, and its clones are written out. Raises `BoardError` past a limit."""
    write_out_clones(root)
    stated = stated_size(root)
    size = stated if stated and 0 < min(stated) <= max(stated) < _FARTHEST else None
    marks = Marks(root, (0, 0, *(size or _UNSTATED_VIEW)), root.get("width", "").lower().endswith(("mm", "cm", "in")))
    marks.edges = edges_of(remarks.titles)
    root.attrib.update(x="0", y="0", width=str(marks.page[2]), height=str(marks.page[3]))
    try:
        values.view_box(root)
    except ValueError:
        del root.attrib["viewBox"]
    with np.errstate(all="ignore"):
        _Walker(root, remarks.layers).walk(root, _Place(Identity, marks.page[2:], _INHERITED), marks)
    if not marks.all:
        return marks
    if size:
        return _without_the_pasteboard(marks)
    points = np.concatenate(_corners(marks))
    margin = np.ptp(points, axis=0).max() / 20 + 1
    (left, top), (right, bottom) = (points.min(axis=0) - margin).tolist(), (points.max(axis=0) + margin).tolist()
    width, height = str(right - left), str(bottom - top)
    root.attrib.update(viewBox=f"{left} {top} {width} {height}", width=width, height=height)
    return replace(marks, page=(left, top, right, bottom))
