"""A plain SVG's tree -> its marks. An element that cannot be understood is passed over, as a browser would."""

import math
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import compress
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from fontTools.misc.transform import Identity

from runeboard_engine.board.geometry import Floats
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import tr
from runeboard_exporters.drawing.pictures.svg import areas, colors, reading, typed, values
from runeboard_exporters.drawing.pictures.svg.properties import INHERITED, Style
from runeboard_exporters.drawing.pictures.svg.walking import FARTHEST, Place, Walker, corners_of
from runeboard_exporters.importing.clones import write_out_clones
from runeboard_exporters.importing.flattening import polylines
from runeboard_exporters.importing.graphviz import edges_of
from runeboard_exporters.importing.marks import LAYERS, Heading, Line, Mark, Marks, Paint, Patch, Words

MOST_MARKS, MOST_POINTS = 50_000, 2_000_000
_UNSTATED_VIEW = 1000.0, 1000.0
_FAINT = 0.02
_LABEL_PIXELS = 12
"""The usual size of draw.io's lettering."""


def _area(points: Floats) -> float:
    x, y = (points - points[0]).T
    return abs(float(x[:-1] @ y[1:] - x[1:] @ y[:-1])) / 2


def _plain_paint(text: str, current: str) -> Paint:
    return Paint(*colors.paint("black" if text.startswith("context-") else text, current))


class _MarkFinder(Walker[Mark]):
    def __init__(self, root: Element, remarks: reading.Remarks) -> None:
        super().__init__(root)
        self._remarks, self._marks, self._points = remarks, 0, 0
        self._is_in_a_marker = self.has_images = False
        self._gradient, self._pointing = cache(self._mean_of_gradient), cache(self._pointing_of_marker)
        self._groups = cache(self._groups_among)

    def walk(self, element: Element, outer: Place) -> list[Mark]:
        try:
            return super().walk(element, outer)
        except BoardError:
            raise
        except (ValueError, ArithmeticError):
            return []

    def drawn(self, element: Element, place: Place) -> list[Mark]:
        if element.tag in areas.SHAPES:
            return self._shape(element, place)
        if element.tag == "text":
            return self._words(element, place.rows(element), place)
        if words := self._remarks.lettered.get(element):
            x, y = corners_of(element, place).mean(axis=0).tolist()
            return self._words(element, [typed.Row(x, y + _LABEL_PIXELS / 3, _LABEL_PIXELS, "middle", words)], place)
        self.has_images |= "href" in element.attrib
        return []

    def _groups_among(self, outer: tuple[Element, ...]) -> dict[str, Any]:
        """The fields of a `Mark` that tell of the groups that it lies in."""
        found: dict[str, Any] = {}
        for group in (each for each in outer if each.tag == "g"):
            found |= {name: group for name in ("node", "edge") if name in group.get("class", "").split()}
            if (name := self._remarks.layers.get(group, group.get("id", "")).strip().lower()) in LAYERS:
                found["layer"] = name
        return found

    def _count(self, marks: int, points: int) -> None:
        self._marks, self._points = self._marks + marks, self._points + points
        if self._marks > MOST_MARKS:
            raise BoardError(
                tr("The SVG has more than the limit of {most:,} shapes, lines and texts. Simplify it.", most=MOST_MARKS)
            )
        if self._points > MOST_POINTS:
            raise BoardError(tr("The SVG has more than the limit of {most:,} points. Simplify it.", most=MOST_POINTS))

    def _shape(self, element: Element, place: Place) -> list[Mark]:
        fill, stroke = self._paint("fill", place), self._paint("stroke", place)
        width = 1.0
        with suppress(ValueError):
            width = values.length(place.style["stroke-width"], areas.diagonal(place.view))
        width, stroke = width * place.scale, stroke if width > 0 else None
        groups, found = self._groups(place.trail[:-1]), list[Mark]()
        even_odd = place.style["fill-rule"] == "evenodd"
        for run, is_closed in polylines(element, place.view, self._count) if fill or stroke else ():
            points = place.put(run)
            span = float((points.max(axis=0) - points.min(axis=0)).max())
            is_a_ring = is_closed or not stroke or math.dist(points[0], points[-1]) < span / 50
            if is_a_ring and _area(points) > span**2 / 1e4:
                found.append(Patch(element, points, fill, stroke, width * bool(stroke), is_closed, even_odd, **groups))
            elif stroke and span:
                found.append(Line(element, points, stroke, width, self._headings(place.style), **groups))
        return found

    def _words(self, element: Element, rows: list[typed.Row], place: Place) -> list[Mark]:
        groups, found = self._groups(place.trail[:-1]), list[Mark]()
        for row in rows:
            self._count(1, 4)
            corners = place.put(row.corners)
            x, y = corners.mean(axis=0).tolist()
            found.append(Words(element, row.text, (x, y), row.size * place.scale, corners, **groups))
        return found

    def _paint(self, part: str, place: Place) -> Paint | None:
        text = place.style[part]
        if address := values.ADDRESS.match(text):
            ink, opacity = self._gradient(address[1])
        else:
            ink, opacity = _plain_paint(text, place.style["color"])
        opacity *= place.opacity * float(place.style[f"{part}-opacity"])
        return Paint(ink, opacity) if opacity > _FAINT else None

    def _mean_of_gradient(self, address: str) -> Paint:
        """A pattern counts as gray."""
        for _ in range(3):
            gradient = self.named.get(address, Element(""))
            if stops := gradient.findall("stop"):
                paints = [_plain_paint(each.get("stop-color", "black"), "black") for each in stops]
                red, green, blue = np.mean([list(bytes.fromhex(each.ink[1:])) for each in paints], axis=0).astype(int)
                opacity = max(float(each.get("stop-opacity", 1)) for each in stops)
                return Paint(f"#{red:02x}{green:02x}{blue:02x}", opacity)
            address = gradient.get("href", "")
        return Paint("#999999", 1)

    def _headings(self, style: Style) -> frozenset[Heading]:
        found: set[Heading] = set()
        for where in ("start", "mid", "end"):
            address = values.ADDRESS.match(style[f"marker-{where}"])
            if address and (marker := self.named.get(address[1])) is not None and not self._is_in_a_marker:
                is_turned = where == "start" and marker.get("orient") == "auto-start-reverse"
                if pointing := self._pointing(marker):
                    found.add(1 if (pointing > 0) != is_turned else -1)
        return frozenset(found)

    def _pointing_of_marker(self, marker: Element) -> int:
        """1 or -1 for one that tapers to the right or the left, and 0 for a dot or a bar."""
        self._is_in_a_marker = True
        inside = self.inside(marker, Place(Identity, (3, 3), INHERITED | {"stroke": "black"}))
        self._is_in_a_marker = False
        points = [each.points for each in inside if isinstance(each, Patch | Line)]
        hull = shapely.MultiPoint(np.concatenate([np.empty((0, 2)), *points])).convex_hull
        if not hull.area:
            return 0
        left, _, right, _ = hull.bounds
        lean = ((left + right) / 2 - hull.centroid.x) / (right - left)
        return 0 if abs(lean) < 0.04 else 1 if lean > 0 else -1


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
    # Half of a stroke along the page's edge shows.
    reaches = np.array([[vars(mark).get("width", 0) / 2] for mark in marks.all])
    is_on = (np.maximum.reduceat(points, firsts) + reaches > marks.page[:2]) & (
        np.minimum.reduceat(points, firsts) - reaches < marks.page[2:]
    )
    shown = set(compress(marks.all, map(all, is_on.tolist())))
    if len(shown) < 0.7 * len(marks.all):
        return marks
    patches, lines = [each for each in marks.patches if each in shown], [each for each in marks.lines if each in shown]
    return replace(marks, patches=patches, lines=lines, words=[each for each in marks.words if each in shown])


def marks_of(root: Element, remarks: reading.Remarks) -> Marks:
    """The tree is given its size, and its clones are written out. Raises `BoardError` past a limit."""
    write_out_clones(root)
    stated = values.stated_size(root)
    size = stated if stated and 0 < min(stated) <= max(stated) < FARTHEST else None
    marks = Marks(root, (0, 0, *(size or _UNSTATED_VIEW)), root.get("width", "").lower().endswith(("mm", "cm", "in")))
    marks.edges = edges_of(remarks.titles)
    root.attrib.update(x="0", y="0", width=str(marks.page[2]), height=str(marks.page[3]))
    with np.errstate(all="ignore"):
        found = (finder := _MarkFinder(root, remarks)).walk(root, Place(Identity, marks.page[2:]))
    marks.patches = [each for each in found if isinstance(each, Patch)]
    marks.lines = [each for each in found if isinstance(each, Line)]
    marks.words, marks.has_images = [each for each in found if isinstance(each, Words)], finder.has_images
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
