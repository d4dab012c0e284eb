"""Coins and tiles, as the kit, the playtest and the web page all show them. Each is drawn about (0, 0)."""

from functools import lru_cache

import numpy as np

from runeboard_engine.board.model import Color
from runeboard_engine.board.parts import SpaceShape
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.outlines import circle, from_svg, joined
from runeboard_exporters.drawing.shapes import Figure, Outline, Shape
from runeboard_exporters.drawing.stones import SHINE
from runeboard_exporters.drawing.themes import DANGER, DARK, GOLD, WHITE, Theme, legible_on, mixed
from runeboard_exporters.scene.edges import edge

_BRONZE = "#8a5a12"
_BAG = from_svg("M-3-4C-11 2-10 9.5 0 9.5C10 9.5 11 2 3-4L5.5-9C2-7.5-2-10.5-5.5-8.5Z")


def _beads(count: int, reach: float, radius: float) -> Outline:
    angles = np.arange(count) * 2 * np.pi / count
    return joined(circle(radius, reach * np.sin(angle), reach * np.cos(angle)) for angle in angles)


def _device(theme: Theme, ink: str, size: float, x: float, y: float = 0) -> Shape:
    if theme.has_runes:
        return symbols.rune("fehu", ink, size, x - size / 16, y)
    return Shape(symbols.star(inner=0.5).placed(x, y + size * 0.06, size), ink, ink, size * 0.14)


@lru_cache(16)
def coin(r: float, theme: Theme, *, has_paper: bool = True) -> Figure:
    """One that saves ink lets the paper show, so a screen has to give it a white ground."""
    if theme.saves_ink:
        shapes = [] if has_paper else [Shape(circle(r), WHITE, GOLD, r * 0.05)]
        shapes += [Shape(_beads(28, r * 0.86, r * 0.045), GOLD), Shape(circle(r * 0.72), None, GOLD, r * 0.05)]
    else:
        shapes = [
            Shape(circle(r), mixed(GOLD, _BRONZE, 0.3)),
            Shape(_beads(28, r * 0.87, r * 0.05), mixed(GOLD, WHITE, 0.55)),
            Shape(circle(r * 0.74), GOLD, _BRONZE, r * 0.035),
            Shape(SHINE.placed(scale=r * 0.72), None, mixed(GOLD, WHITE, 0.75), r * 0.06),
            _device(theme, mixed(GOLD, WHITE, 0.7), r * 0.48, r * 0.035, r * 0.04),
        ]
    return Figure([*shapes, _device(theme, _BRONZE, r * 0.48, 0)])


@lru_cache(256)
def tile(color: Color, shape: SpaceShape, r: float, theme: Theme, *, has_paper: bool = True) -> Figure:
    """With runes it is a Viking's shield, with the color's cue for its boss. A screen shows that cue larger."""
    ink, cue = theme.ink(color), r * (0.4 if has_paper and theme.has_runes else 0.48)
    deep, pale = mixed(ink, DARK, 0.5), mixed(ink, WHITE, 0.8)
    rim = circle(r * 0.72) if theme.has_runes else edge(shape, r * 0.78)
    if theme.saves_ink:
        ground = [] if has_paper else [Shape(edge(shape, r), WHITE)]
        return Figure([*ground, Shape(rim, None, ink, r * 0.13), symbols.cue(color, mixed(ink, DARK, 0.2), cue)])
    if theme.has_runes:
        face = [
            Shape(circle(r * 0.7), mixed(ink, WHITE, 0.16), deep, r * 0.16),
            Shape(_beads(12, r * 0.7, r * 0.04), pale),
        ]
    else:
        face = [
            Shape(edge(shape, r * 0.81), None, mixed(ink, DARK, 0.22), r * 0.13),
            Shape(rim, mixed(ink, WHITE, 0.1), pale, r * 0.05),
        ]
    return Figure([Shape(edge(shape, r), ink), *face, symbols.cue(color, legible_on(ink), cue)])


def bag(theme: Theme) -> Figure:
    """With a radius of 10."""
    sack = [Shape(_BAG, "#a8683a", DARK, 1.1), Shape(from_svg("M-3.8-4H3.8"), None, DANGER, 2)]
    return Figure(
        [*sack, symbols.rune("othala", WHITE, 3.4, 0, 3.4) if theme.has_runes else _device(theme, WHITE, 3.4, 0, 3.2)]
    )
