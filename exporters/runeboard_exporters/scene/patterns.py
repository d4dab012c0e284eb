"""What is strewn over the ground."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.style import Pattern
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.outlines import circle, from_shapely, from_svg, polyline
from runeboard_exporters.drawing.shapes import Box, Figure, Item, Lines, Shape, Stamps, grown
from runeboard_exporters.drawing.themes import DANGER, DARK, WHITE, Theme, mixed

_MOST_MARKS = 900
_VEINS = from_svg("M0 1.15V-.75M0 .55L-.3.25M0 .55L.3.25M0 .15L-.33-.17M0 .15L.33-.17M0-.25L-.22-.5M0-.25L.22-.5")


@dataclass(frozen=True)
class Field:
    theme: Theme
    window: Box
    page: Box
    shore: BaseGeometry | None
    """What lies around the paths, and would cut a small mark in two."""

    def strewn(self, spacing: float, seed: int) -> Floats:
        points = scatter(self.window, spacing, seed)
        return points if self.shore is None else points[~shapely.dwithin(self.shore, shapely.points(points), 4)]


@lru_cache(16)
def scatter(box: Box, spacing: float, seed: int) -> Floats:
    """Points that look strewn, and stay put while the board is edited."""
    left, top, right, bottom = box
    if left >= right or top >= bottom:
        return np.empty((0, 2))
    spacing = max(spacing, ((right - left) * (bottom - top) / (_MOST_MARKS * 21 / spacing)) ** 0.5)
    columns, rows = np.meshgrid(np.arange(left, right, spacing * 1.25), np.arange(top, bottom, spacing * 0.8))
    columns[1::2] += spacing * 0.6
    points = np.column_stack([columns.ravel(), rows.ravel()])
    points += np.random.default_rng(seed).uniform(-0.28, 0.28, points.shape) * spacing
    inside: Floats = points[((points > (left + 6, top + 4)) & (points < (right - 6, bottom - 4))).all(axis=1)]
    return inside


def _dealt(figures: list[Figure], points: Floats) -> list[Item]:
    """Each point gets a figure by where it lies, so that removing one changes no other."""
    which = (points @ (37.3, 91.7)).astype(int) % len(figures)
    return [Stamps(figure, points[which == index]) for index, figure in enumerate(figures)]


def _waves(field: Field) -> list[Item]:
    return [
        Stamps(Figure([Shape(symbols.WAVE.placed(scale=4.5), None, field.theme.texture, 0.6)]), field.strewn(21, 1))
    ]


def _grass(field: Field) -> list[Item]:
    return [
        Stamps(Figure([Shape(symbols.TUFT.placed(scale=2.4), None, field.theme.texture, 0.6)]), field.strewn(21, 1))
    ]


@lru_cache(4)
def _nebulas(window: Box, page: Box, theme: Theme) -> list[Item]:
    """Clouds in steps, since the drawing has no gradients."""
    width, height = window[0] + window[2], window[1] + window[3]
    turns, items = np.linspace(0, 2 * np.pi, 160, endpoint=False), list[Item]()
    for x, y, size, ink in ((0.16, 0.22, 0.5, "#8a3fd0"), (0.88, 0.8, 0.52, "#1f8fd6"), (0.62, 0.4, 0.3, "#e0409a")):
        for step in range(5):
            wobble = 1 + 0.16 * np.sin(3 * turns + step * 0.5 + 9 * x) + 0.06 * np.sin(7 * turns - step + 5 * y)
            reach = size * (1 - step * 0.18) * wobble
            cloud = np.column_stack([(x + reach * np.cos(turns) * 0.8) * width, (y + reach * np.sin(turns)) * height])
            items.append(Shape(from_shapely(shapely.clip_by_rect(shapely.Polygon(cloud), *page)), ink, opacity=0.075))
    return items


def _stars(field: Field) -> list[Item]:
    theme = field.theme
    dots = [
        Figure([Shape(circle(size), mixed(theme.ground, theme.texture, share))])
        for size, share in ((0.28, 0.6), (0.4, 0.75), (0.55, 1))
    ]
    sparks = [
        Figure([Shape(symbols.star(4, 0.24).placed(scale=size), ink)])
        for size, ink in ((2.8, theme.texture), (1.7, theme.trim), (2.1, theme.ink("yellow")))
    ]
    return [
        *_nebulas(field.window, field.page, theme),
        *_dealt(dots, field.strewn(13, 1)),
        *_dealt(sparks, field.strewn(38, 4)),
    ]


@lru_cache(8)
def _fronds(ink: str, size: float) -> list[Figure]:
    leaf = Figure([Shape(symbols.LEAF, ink), Shape(_VEINS, None, mixed(ink, DARK, 0.22), 0.045)]).placed(0, -0.75)
    return [
        Figure([shape for turn in turns for shape in leaf.placed(scale=size, angle=angle + turn).shapes])
        for angle, turns in zip(range(10, 360, 60), ((0, 55, -55), (0, 70), (0,)) * 2, strict=True)
    ]


def _leaves(field: Field) -> list[Item]:
    theme, room = field.theme, grown(field.window, -6)
    return [
        *_dealt(_fronds(theme.texture, 8), scatter(room, 27, 1)),
        *_dealt(_fronds(mixed(theme.ground, "#c6e86a", 0.25), 4), field.strewn(24, 4)),
    ]


def _sprinkles(field: Field) -> list[Item]:
    theme, grain = field.theme, polyline([(-1.6, 0), (1.6, 0)])
    inks = [theme.texture, *(mixed(theme.ink(color), WHITE, 0.3) for color in ("yellow", "green", "purple", "orange"))]
    grains = [
        Figure([Shape(grain.placed(angle=angle), None, inks[index % len(inks)], 1.35)])
        for index, angle in enumerate(range(10, 180, 17))
    ]
    dot = Figure([Shape(circle(6.5), mixed(theme.ground, theme.texture, 0.33))])
    return [Stamps(dot, scatter(grown(field.window, -3), 34, 4)), *_dealt(grains, field.strewn(15, 1))]


def _squares(field: Field) -> list[Item]:
    left, top, right, bottom = field.page
    step = max(7.0, (right - left + bottom - top) / _MOST_MARKS)
    across, down = (np.arange(np.ceil(low / step), high / step) * step for low, high in ((left, right), (top, bottom)))
    lines = [[(x, top), (x, bottom)] for x in across] + [[(left, y), (right, y)] for y in down]
    margin = polyline([(step * 4, top + 0.3), (step * 4, bottom - 0.3)])
    return [
        Lines(np.array(lines).reshape(-1, 2, 2), field.theme.texture, 0.25),
        *([Shape(margin, None, mixed(field.theme.ground, DANGER, 0.45), 0.5)] if step * 4 < right else []),
    ]


PATTERNS: dict[Pattern, Callable[[Field], list[Item]]] = {
    "none": lambda _field: [],
    "waves": _waves,
    "grass": _grass,
    "stars": _stars,
    "leaves": _leaves,
    "sprinkles": _sprinkles,
    "squares": _squares,
}
