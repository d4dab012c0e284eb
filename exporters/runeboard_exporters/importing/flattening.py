"""One of SVG's shapes -> polylines."""

import math
import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

import numpy as np

from runeboard_engine.board.geometry import Floats
from runeboard_exporters.drawing.pictures.base import Size
from runeboard_exporters.drawing.pictures.svg import areas, values
from runeboard_exporters.drawing.shapes import Outline

_STEPS = 8
_ALONG = np.linspace(0, 1, _STEPS + 1)[1:, None]
_CUBIC = np.hstack([math.comb(3, power) * _ALONG**power * (1 - _ALONG) ** (3 - power) for power in range(4)])
_TURNS = np.linspace(0, math.tau, 4 * _STEPS + 1)
_RING = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_RING[-1] = _RING[0]
ROUND_INSET = math.cos(_TURNS[1] / 2)
_ROUND = {"circle": ("r", "r"), "ellipse": ("rx", "ry")}
_STRAIGHT = {"line": ("x1", "y1", "x2", "y2"), "rect": ("x", "y", "width", "height")}


def subpaths(outline: Outline) -> Iterator[tuple[Floats, bool]]:
    at = 0
    for verbs in re.findall("M[^M]*", outline.verbs):
        pieces = []
        for stretch in re.findall("[ML]+|C", verbs):
            is_curve = stretch == "C"
            pieces.append(
                _CUBIC @ outline.points[at - 1 : at + 3] if is_curve else outline.points[at : at + len(stretch)]
            )
            at += 3 if is_curve else len(stretch)
        yield np.concatenate(pieces), "Z" in verbs


def polylines(element: Element, view: Size, count: Callable[[int, int], None]) -> list[tuple[Floats, bool]]:
    """Each with whether it is closed. `count` is first told how many lines and points. Raises `ValueError`."""
    radii = _ROUND.get(element.tag)
    # Most spaces are round, and going by way of arcs takes ten times as long.
    if radii and all(name in element.attrib and "%" not in element.attrib[name] for name in radii):
        rx, ry = (values.length(element.attrib[name]) for name in radii)
        middle = [values.length(element.get(name, "0"), side) for name, side in zip(("cx", "cy"), view, strict=True)]
        count(1, len(_RING))
        return [(_RING * (rx, ry) + middle, True)] if min(rx, ry) > 0 else []
    # The same goes for the thousands of lines or blocks of a maze.
    if (names := _STRAIGHT.get(element.tag)) and not {"rx", "ry"} & element.attrib.keys():
        a, b, c, d = (values.length(element.get(name, "0"), side) for name, side in zip(names, view * 2, strict=True))
        if element.tag == "line" or min(c, d) > 0:
            points = [(a, b), (c, d)] if element.tag == "line" else [(a, b), (a + c, b), (a + c, b + d), (a, b + d)]
            count(1, len(points))
            return [(np.array(points, dtype=float), element.tag == "rect")]
    outline = areas.outline_of(element, view)
    count(outline.verbs.count("M"), len(outline.verbs) + outline.verbs.count("C") * (_STEPS - 1))
    return list(subpaths(outline))
