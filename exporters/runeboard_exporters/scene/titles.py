"""The ways to set a title. Each keeps within the room that `appearance.footprints` gives it."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from runeboard_engine.appearance.footprints import TITLE_MARGINS, arch_rise, banner_tail
from runeboard_engine.appearance.typesetting import HEAVY
from runeboard_engine.board.style import TitleStyle
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.lettering import Block, typeset
from runeboard_exporters.drawing.outlines import circle, joined, polygon, polyline, rectangle
from runeboard_exporters.drawing.shapes import Figure, Outline, Shape, grown
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, legible_on, mixed

_WOOD = "#b9793f"
Treatment = Callable[[Block, float, float, float, Theme], list[Shape]]
"""Given the words, half the width and half the height of their room, and the size of the type."""


def _banner(words: Block, x: float, y: float, size: float, theme: Theme) -> list[Shape]:
    corners, line = banner_tail(x, y, size), size * 0.045
    tail, fold = polygon(corners), polygon([(x, y), corners[-1], (corners[-1][0], y)])
    rules = joined(
        polyline([(size * 0.25 - x, level), (x - size * 0.25, level)]) for level in (size * 0.14 - y, y - size * 0.14)
    )
    return [
        Shape(joined([tail, tail.placed(mirrored=True)]), theme.accent, DARK, line),
        Shape(joined([fold, fold.placed(mirrored=True)]), mixed(theme.accent, DARK, 0.45), DARK, line),
        Shape(rectangle((-x, -y, x, y), size * 0.08), theme.blank, DARK, line),
        Shape(rules, None, theme.trim if theme.saves_ink else "#d9a441", line * 0.8),
        words.shape(theme.strong),
    ]


def _edged(words: Outline, size: float, *layers: tuple[str, float, float]) -> list[Shape]:
    """Each layer is an ink, how far it swells the letters, and how far it drops, from the back to the front."""
    return [Shape(words.placed(0, size * drop), ink, ink, size * swell) for ink, swell, drop in layers]


def _sign(words: Block, x: float, y: float, size: float, theme: Theme) -> list[Shape]:
    wood, line = WHITE if theme.saves_ink else _WOOD, size * 0.06
    grain, planks, shapes = mixed(wood, DARK, 0.28), max(2, round(y / size * 2.4)), []
    luck, pitch = np.random.default_rng(5), 2 * y / planks
    for top in (np.arange(planks) * pitch - y).tolist():
        left, right = (x - luck.uniform(0, 0.3, 2) * size) * (-1, 1)
        middle, bottom, notch = top + pitch * luck.uniform(0.35, 0.65), top + pitch, size * 0.08
        ends = [(right, middle - notch), (right - 3 * notch, middle), (right - notch / 2, middle + notch)]
        plank = polygon([(left, top), (right - notch, top), *ends, (right - notch, bottom), (left + notch, bottom)])
        veins = [
            polyline([(start, level), (start + x * 0.4, level + size * 0.02)])
            for start, level in luck.uniform((left + size / 2, top + line * 2), (x * 0.4, bottom - line * 2), (4, 2))
        ]
        nails = (circle(size * 0.055, side * (x - size * 0.62), top + pitch / 2) for side in (-1, 1))
        shapes += [
            Shape(plank, mixed(wood, WHITE, luck.uniform(0, 0.14)), DARK, line),
            Shape(joined(veins), None, grain, line * 0.5),
            Shape(joined(nails), DARK),
        ]
    if not theme.saves_ink:
        for side, level, turn in ((-1, -1, 0), (1, 1, 180)):
            for ink, angle in (("#2e8b47", 15), ("#7cc44f", 62), ("#4fae4f", 110)):
                leaf = symbols.LEAF.placed(0, -0.8).placed(scale=size * 0.45, angle=angle + turn + 90)
                shapes.append(Shape(leaf.placed(side * (x - size * 0.2), level * (y - size * 0.1)), ink, DARK, line))
    return [*shapes, *_edged(words.outline, size, (DARK, 0.17, 0.05), (DARK, 0.17, 0)), words.shape(theme.accent)]


def _sparkles(x: float, y: float, size: float) -> Outline:
    places = (
        (x - size * 0.3, size * 0.35 - y, 0.3),
        (size * 0.3 - x, y - size * 0.45, 0.24),
        (size * 0.5 - x, -y / 2, 0.13),
    )
    return joined(symbols.star(4, 0.3).placed(across, down, size * share) for across, down, share in places)


def _bubble(words: Block, x: float, y: float, size: float, theme: Theme) -> list[Shape]:
    deep = mixed(theme.accent, DARK, 0.6)
    layers = (deep, 0.5, 0.09), (deep, 0.5, 0), (WHITE, 0.38, 0), (deep, 0.09, 0.045), (deep, 0.09, 0)
    return [
        *_edged(words.outline, size, *layers),
        Shape(words.outline, theme.accent, theme.accent, size * 0.02, text=words.text),
        Shape(_sparkles(x, y, size), theme.blank, deep, size * 0.04),
    ]


def _arch(words: Block, x: float, y: float, size: float, theme: Theme) -> list[Shape]:
    rise, line = arch_rise(x, size), size * 0.055
    radius = x * x / (2 * rise)

    def bent(outline: Outline) -> Outline:
        turn, reach = outline.points[:, 0] / radius, radius - outline.points[:, 1]
        return Outline(outline.verbs, np.column_stack([reach * np.sin(turn), radius - reach * np.cos(turn) - rise / 2]))

    def band(left: float, right: float, top: float, bottom: float, notch: float = 0) -> Outline:
        along = np.linspace(left, right, 40)
        tip = [(right - math.copysign(notch, right), (top + bottom) / 2)]
        return bent(polygon([*((at, top) for at in along), *tip, *((at, bottom) for at in along[::-1])]))

    end, drop = x - size * 0.8, size * 0.25
    tails = [band(side * (end - size), side * x, drop - y, y + drop / 2, size * 0.4) for side in (-1, 1)]
    ink = legible_on(theme.accent)
    return [
        *(Shape(tail, mixed(theme.accent, DARK, 0 if theme.saves_ink else 0.3), DARK, line) for tail in tails),
        Shape(band(-end, end, -y, y - drop / 2), theme.accent, DARK, line),
        Shape(
            band(drop / 2 - end, end - drop / 2, drop / 2 - y, y - drop), None, mixed(theme.accent, ink, 0.5), line / 2
        ),
        Shape(bent(words.outline.placed(0, -drop / 4)), ink, text=words.text),
    ]


def _neon(words: Block, x: float, y: float, size: float, theme: Theme) -> list[Shape]:
    night, box = WHITE if theme.saves_ink else mixed(theme.strong, "#000000", 0.55), grown((-x, -y, x, y), -size * 0.1)
    tube, glow = rectangle(grown(box, -size * 0.12), size * 0.6), DARK if theme.saves_ink else theme.accent
    halos = () if theme.saves_ink else ((0.34, 0.1), (0.24, 0.2), (0.15, 0.42), (0.07, 1))
    return [
        Shape(rectangle(box, size * 0.72), night, mixed(night, theme.trim, 0.25), size * 0.05),
        *(Shape(tube, None, mixed(night, theme.trim, share), size * swell * 0.6) for swell, share in halos),
        *(Shape(words.outline, None, mixed(night, glow, share), size * swell) for swell, share in halos),
        words.shape(DARK if theme.saves_ink else mixed(glow, WHITE, 0.85)),
    ]


def _chalkboard(words: Block, x: float, y: float, size: float, theme: Theme) -> list[Shape]:
    wood, line = WHITE if theme.saves_ink else mixed(_WOOD, WHITE, 0.25), size * 0.055
    ledge, chalk = y - size * 0.2, legible_on(theme.accent)
    outer = (size * 0.15 - x, -y, x - size * 0.15, ledge)
    slate = grown(outer, -size * 0.2)
    stars = (symbols.star().placed(side * (x - size * 0.8), -size * 0.1, size * 0.24, side * 14) for side in (-1, 1))

    def on_the_ledge(at: float, length: float, height: float, ink: str) -> Shape:
        return Shape(
            rectangle((at, ledge - height * size, at + length * size, ledge), size * 0.04), ink, DARK, line * 0.6
        )

    return [
        Shape(rectangle(outer, size * 0.14), wood, DARK, line),
        Shape(rectangle(slate, size * 0.05), theme.accent, DARK, line),
        Shape(joined(stars), None, mixed(chalk, theme.trim, 0.7), line * 0.8),
        on_the_ledge(size - x, 0.55, 0.13, WHITE),
        on_the_ledge(1.7 * size - x, 0.35, 0.13, "#f7a8c4"),
        on_the_ledge(x - 2 * size, 0.85, 0.26, "#4a6fb5"),
        Shape(rectangle((-x, ledge, x, y), size * 0.08), mixed(wood, DARK, 0.12), DARK, line),
        words.shape(chalk, 0, -size * 0.12),
    ]


_TREATMENTS: dict[TitleStyle, Treatment] = {
    "banner": _banner,
    "sign": _sign,
    "bubble": _bubble,
    "arch": _arch,
    "neon": _neon,
    "chalkboard": _chalkboard,
}


@lru_cache(128)
def title_figure(text: str, size: float, wrap: float, theme: Theme) -> Figure:
    words, style = typeset(text, size, HEAVY, wrap, font=theme.title_font), theme.setting.titles
    across, down = TITLE_MARGINS[style]
    x, y = (words.width + size * across) / 2, (words.height + size * down) / 2
    return Figure(_TREATMENTS[style](words, x, y, size, theme))
