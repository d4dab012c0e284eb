"""The areas that SVG's shapes and strokes cover, as Skia's paths. What is beyond this raises `ValueError`."""

import math
import re
from xml.etree.ElementTree import Element

import numpy as np
import pathops
from fontTools.svgLib.path import parse_path

from runeboard_exporters.drawing.outlines import OutlinePen
from runeboard_exporters.drawing.pictures.base import Size
from runeboard_exporters.drawing.pictures.svg.properties import Style
from runeboard_exporters.drawing.pictures.svg.values import length, numbers
from runeboard_exporters.drawing.shapes import Box, Outline

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_CAPS = {"butt": pathops.LineCap.BUTT_CAP, "round": pathops.LineCap.ROUND_CAP, "square": pathops.LineCap.SQUARE_CAP}
_JOINS = {
    "miter": pathops.LineJoin.MITER_JOIN,
    "round": pathops.LineJoin.ROUND_JOIN,
    "bevel": pathops.LineJoin.BEVEL_JOIN,
}
_MOST_DASHES = 3_000
_MOST_POINTS_CUT, _MOST_NEAR_EDGES = 4_000, 100_000
_ACROSS = ("x", "cx", "x1", "x2", "rx", "width")


def _path_data(element: Element, view: Size) -> str:
    def of(name: str, default: str = "0") -> float:
        return length(element.get(name, default), diagonal(view) if name == "r" else view[name not in _ACROSS])

    if element.tag == "path":
        # The parser takes "05" for two numbers, which only an arc's flags may be.
        runs = re.split("([aA][^a-df-zA-DF-Z]*)", " ".join(element.get("d", "").split()))
        return "".join(
            run if at % 2 else re.sub(r"(?<![\d.])0+(?=\d)|\.(?=[eE])", "", run) for at, run in enumerate(runs)
        )
    if element.tag == "line":
        return f"M{of('x1')} {of('y1')}L{of('x2')} {of('y2')}"
    if element.tag in ("polyline", "polygon"):
        values = numbers(element.get("points", ""))
        return f"M{' '.join(map(str, values))}{'Z' * (element.tag == 'polygon')}" if len(values) > 3 else ""
    rx, ry = (of(one if one in element.attrib else other) for one, other in (("rx", "ry"), ("ry", "rx")))
    if element.tag != "rect":
        (rx, ry), x, y = (of("r"),) * 2 if element.tag == "circle" else (rx, ry), of("cx"), of("cy")
        return f"M{x + rx} {y}A{rx} {ry} 0 0 1 {x - rx} {y}A{rx} {ry} 0 0 1 {x + rx} {y}Z" if min(rx, ry) > 0 else ""
    x, y, width, height = map(of, ("x", "y", "width", "height"))
    if min(width, height) <= 0:
        return ""
    if min(rx, ry) <= 0:
        return f"M{x} {y}h{width}v{height}H{x}Z"
    rx, ry, right, bottom = min(rx, width / 2), min(ry, height / 2), x + width, y + height
    arc = f"A{rx} {ry} 0 0 1 "
    return (
        f"M{x + rx} {y}H{right - rx}{arc}{right} {y + ry}V{bottom - ry}{arc}{right - rx} {bottom}"
        f"H{x + rx}{arc}{x} {bottom - ry}V{y + ry}{arc}{x + rx} {y}Z"
    )


def diagonal(view: Size) -> float:
    return math.hypot(*view) / math.sqrt(2)


def outline_of(element: Element, view: Size) -> Outline:
    pen = OutlinePen()
    try:
        parse_path(_path_data(element, view), pen)
    except (IndexError, TypeError, ArithmeticError, AssertionError):
        raise ValueError("damaged path") from None
    return pen.outline()


def _to_skia(outline: Outline, is_even_odd: bool = False) -> pathops.Path:
    path = pathops.Path(fillType=pathops.FillType.EVEN_ODD if is_even_odd else pathops.FillType.WINDING)
    steps = {"M": path.moveTo, "L": path.lineTo, "C": path.cubicTo, "Z": path.close}
    for verb, values in outline.commands():
        steps[verb](*values)
    return path


def _from_skia(path: pathops.Path) -> Outline:
    path.convertConicsToQuads(0.1)
    path.draw(pen := OutlinePen())
    return pen.outline()


def stroked(outline: Outline, style: Style, view: Size, scale: float) -> Outline:
    """The area under its stroke. Skia is exact to a quarter of a unit, so the work is done `scale` times as large."""

    def of(text: str) -> float:
        return length(text, diagonal(view)) * scale

    large, width = outline.placed(scale=scale), of(style["stroke-width"])
    dashes = [of(each) for each in style["stroke-dasharray"].replace(",", " ").split() if each != "none"]
    if dashes and (min(dashes) < 0 or not sum(dashes)):
        dashes = []
    if dashes and np.hypot(*np.diff(large.points, axis=0).T).sum() * len(dashes) > _MOST_DASHES * sum(dashes):
        raise ValueError("too many dashes")  # not a message
    cap, join = _CAPS.get(style["stroke-linecap"]), _JOINS.get(style["stroke-linejoin"])
    if cap is None or join is None or width < 0:
        raise ValueError("unknown stroke")
    path = _to_skia(large) if width else pathops.Path()
    limit, offset = length(style["stroke-miterlimit"]), of(style["stroke-dashoffset"])
    path.stroke(width, cap, join, limit, dashes * (1 + len(dashes) % 2) or None, offset)
    return _from_skia(path).placed(scale=1 / scale)


class Scissors:
    """Cuts areas, up to a limit of work: its time grows by the square of the edges that lie near each other."""

    def __init__(self) -> None:
        self._near_edges = 0

    def _count(self, outline: Outline) -> None:
        if len(points := outline.points) > _MOST_POINTS_CUT:
            raise ValueError("too long to cut")  # not a message
        low, high = np.minimum(points[:-1], points[1:]), np.maximum(points[:-1], points[1:])
        reaches = (low[:, None, 0] <= high[:, 0]) & (low[:, None, 1] <= high[:, 1])
        self._near_edges += int((reaches & reaches.T).sum()) // 2
        if self._near_edges > _MOST_NEAR_EDGES:
            raise ValueError("too tangled to cut")  # not a message

    def _combined(self, one: Outline, is_even_odd: bool, other: Outline, how: pathops.PathOp) -> Outline:
        self._count(one)
        self._count(other)
        try:
            return _from_skia(pathops.op(_to_skia(one, is_even_odd), _to_skia(other), how))
        except pathops.PathOpsError:
            raise ValueError("cannot be cut") from None  # not a message

    def inside(self, area: Outline, is_even_odd: bool, clip: Outline) -> Outline:
        """The result is the same by either rule of filling."""
        return self._combined(area, is_even_odd, clip, pathops.PathOp.INTERSECTION)

    def together(self, area: Outline, is_even_odd: bool, other: Outline) -> Outline:
        return self._combined(area, is_even_odd, other, pathops.PathOp.UNION)


def as_box(outline: Outline) -> Box | None:
    """If it is an upright rectangle."""
    points = outline.points
    if outline.verbs not in ("MLLLZ", "MLLLLZ") or len(np.unique(points, axis=0)) != 4:
        return None
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    is_upright = (np.diff(points, axis=0, append=points[:1]) == 0).any(axis=1).all()
    is_cornered = np.isin(points[:, 0], (left, right)).all() and np.isin(points[:, 1], (top, bottom)).all()
    return (left, top, right, bottom) if is_upright and is_cornered else None
