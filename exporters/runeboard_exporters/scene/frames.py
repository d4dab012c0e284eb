"""What runs around a board. A frame fills the page, bleed and all, up to a window."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board.style import FrameStyle
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.outlines import circle, from_shapely, joined, points_along, polyline, rectangle
from runeboard_exporters.drawing.shapes import Box, Figure, Item, Lines, Shape, Stamps, grown
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, legible_on, mixed

_MOST_ORNAMENTS = 1200


def _rim(page: Box, inner: Box) -> BaseGeometry:
    return shapely.box(*page).difference(shapely.box(*grown(inner, -inner[0])).buffer(inner[0]))


def _around(inner: Box, spacing: float) -> np.typing.NDArray[np.float64]:
    return points_along(shapely.box(*grown(inner, inner[0] * 0.45)).exterior, spacing, _MOST_ORNAMENTS)


def _plain(theme: Theme, page: Box, inner: Box) -> list[Item]:
    return [
        Shape(from_shapely(_rim(page, inner)), theme.frame),
        Shape(rectangle(inner, inner[0]), None, theme.trim, inner[0] * 0.16),
    ]


def _studs(theme: Theme, page: Box, inner: Box) -> list[Item]:
    stud = Shape(symbols.star(4, 0.45).placed(scale=inner[0] * 0.24), mixed(theme.frame, theme.trim, 0.7))
    return [*_plain(theme, page, inner), Stamps(Figure([stud]), _around(inner, 7))]


def _lights(theme: Theme, page: Box, inner: Box) -> list[Item]:
    places, size, inks = _around(inner, 11), inner[0], (theme.trim, theme.accent, theme.ink("yellow"))

    def lamp(ink: str) -> Figure:
        rings = (0.33, mixed(theme.frame, ink, 0.3)), (0.2, ink), (0.09, WHITE)
        return Figure([Shape(circle(size * share), fill) for share, fill in rings])

    return [*_plain(theme, page, inner), *(Stamps(lamp(ink), places[at :: len(inks)]) for at, ink in enumerate(inks))]


def _bamboo(theme: Theme, page: Box, inner: Box) -> list[Item]:
    width, cane = inner[0], mixed(theme.trim, "#9bb04a", 0.35)
    left, top, right, bottom = grown(inner, width * 0.3)
    items: list[Item] = [Shape(from_shapely(shapely.box(*page).difference(shapely.box(*inner))), theme.frame)]
    for start, end in (
        ((left, top), (left, bottom)),
        ((right, top), (right, bottom)),
        ((left, top), (right, top)),
        (
            (left, bottom),
            (right, bottom),
        ),
    ):
        line = np.array([start, end])
        along = np.sign(line[1] - line[0])
        joint = polyline(np.outer((-0.42, 0.42), along[::-1]) * width)
        knot = Figure(
            [Shape(joint, None, DARK, width * 0.34), Shape(joint, None, mixed(cane, DARK, 0.2), width * 0.17)]
        )
        items += [
            Shape(polyline(line), None, DARK, width * 0.92),
            Shape(polyline(line), None, cane, width * 0.74),
            Shape(polyline(line - along[::-1] * width * 0.15), None, mixed(cane, WHITE, 0.55), width * 0.16),
            Stamps(knot, points_along(shapely.LineString(line), width * 7, _MOST_ORNAMENTS)[1:]),
        ]
    cross = joined(polyline(np.array([(-0.4, -0.4 * side), (0.4, 0.4 * side)]) * width) for side in (-1, 1))
    lashing = Figure([Shape(cross, None, DARK, width * 0.44), Shape(cross, None, "#b9793f", width * 0.26)])
    return [*items, Stamps(lashing, np.array([(x, y) for x in (left, right) for y in (top, bottom)]))]


def _stripes(theme: Theme, page: Box, inner: Box) -> list[Item]:
    left, top, right, bottom = page
    span, rim = right - left + bottom - top, _rim(page, inner)
    pitch = max(inner[0] * 2.6, span / _MOST_ORNAMENTS)
    # Counted from the trimmed corner, so that bleed does not move them.
    sums = np.arange(np.floor((left + top) / pitch), (right + bottom) / pitch + 1) * pitch
    corners = np.array([(-top, top), (pitch / 2 - top, top), (pitch / 2 - bottom, bottom), (-bottom, bottom)])
    stripes = shapely.multipolygons(shapely.polygons(corners + sums[:, None, None] * (1, 0)))
    return [
        Shape(from_shapely(rim), theme.blank),
        Shape(from_shapely(rim.intersection(stripes)), mixed(theme.frame, theme.accent, 0.6)),
        Shape(rectangle(inner, inner[0]), None, theme.frame, inner[0] * 0.16),
    ]


def _ruler(theme: Theme, page: Box, inner: Box) -> list[Item]:
    left, top, right, bottom = inner
    width, ticks = inner[0], []
    step = max(2.0, (right + bottom) / _MOST_ORNAMENTS)
    for axis, (low, high), sides in ((0, (left, right), (top, bottom)), (1, (top, bottom), (left, right))):
        along = np.arange(low + step, high, step)
        lengths = np.where(np.arange(len(along)) % 5 == 4, 0.6, 0.3) * width
        for level, outward in zip(sides, (-1, 1), strict=True):
            ends = [np.column_stack([along, level + outward * lengths * share]) for share in (0, 1)]
            ticks.append(np.stack(ends, axis=1)[..., :: 1 - 2 * axis])
    ink = legible_on(theme.trim)
    return [
        Shape(from_shapely(shapely.box(*page).difference(shapely.box(*inner))), theme.trim),
        Lines(np.vstack(ticks), mixed(theme.trim, ink, 0.75), width * 0.06),
        Shape(rectangle(inner), None, theme.frame, width * 0.14),
    ]


_FRAMES: dict[FrameStyle, Callable[[Theme, Box, Box], list[Item]]] = {
    "none": lambda _theme, _page, _inner: [],
    "studs": _studs,
    "lights": _lights,
    "bamboo": _bamboo,
    "stripes": _stripes,
    "ruler": _ruler,
}


@lru_cache(4)
def frame(theme: Theme, page: Box, window: Box) -> list[Item]:
    return _FRAMES[theme.setting.frame](theme, page, window)
