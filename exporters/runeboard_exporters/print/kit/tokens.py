"""The flat components: rune stones, coins, tiles and the color chart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from runeboard_engine.appearance.typesetting import HEAVY
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Token
from runeboard_engine.board.model import Color
from runeboard_engine.board.parts import SpaceShape
from runeboard_engine.words.catalog import Words
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.outlines import circle, joined, rectangle
from runeboard_exporters.drawing.shapes import Figure, Outline, Shape, box_about, grown
from runeboard_exporters.drawing.stones import SHINE, rune_stone
from runeboard_exporters.drawing.themes import DARK, GOLD, WHITE, Theme, legible_on, mixed
from runeboard_exporters.print.stationery import MARK_MM, accent, words
from runeboard_exporters.scene.components import token
from runeboard_exporters.scene.spots import edge

STONE_MM = 27.0
COIN_MM = 21.0
_CHART_MM = 84.0
_BRONZE = "#8a5a12"


@dataclass(frozen=True)
class Component:
    """A figure about (0, 0), and the size to which it is cut."""

    figure: Figure
    width: float
    height: float


def cut_line(outline: Outline) -> Shape:
    return Shape(outline, None, DARK, MARK_MM)


def _beads(count: int, reach: float, radius: float) -> Outline:
    angles = np.arange(count) * 2 * np.pi / count
    return joined(circle(radius, reach * np.sin(angle), reach * np.cos(angle)) for angle in angles)


def stone(color: Color, theme: Theme, said: Words) -> Component:
    r = STONE_MM / 2
    shapes = [*rune_stone(color, said.rune(color), r, theme).shapes, cut_line(circle(r))]
    return Component(Figure(shapes), STONE_MM, STONE_MM)


def coin(theme: Theme) -> Component:
    r = COIN_MM / 2
    if theme.saves_ink:
        shapes = [Shape(_beads(28, r * 0.86, r * 0.045), GOLD), Shape(circle(r * 0.72), None, GOLD, r * 0.05)]
    else:
        shapes = [
            Shape(circle(r), mixed(GOLD, _BRONZE, 0.3)),
            Shape(_beads(28, r * 0.87, r * 0.05), mixed(GOLD, WHITE, 0.55)),
            Shape(circle(r * 0.74), GOLD, _BRONZE, r * 0.035),
            Shape(SHINE.placed(scale=r * 0.72), None, mixed(GOLD, WHITE, 0.75), r * 0.06),
            symbols.rune("fehu", mixed(GOLD, WHITE, 0.7), r * 0.48, r * 0.005, r * 0.04),
        ]
    shapes += [symbols.rune("fehu", _BRONZE, r * 0.48, -r * 0.03), cut_line(circle(r))]
    return Component(Figure(shapes), COIN_MM, COIN_MM)


def own_token(board: Board, own: Token) -> Component:
    return Component(Figure([*token(board, own, COIN_MM / 2).shapes, cut_line(circle(COIN_MM / 2))]), COIN_MM, COIN_MM)


def tile(color: Color, shape: SpaceShape, radius: float, theme: Theme) -> Component:
    """A Viking's shield, with the color's cue for its boss."""
    r, ink = radius, theme.ink(color)
    if theme.saves_ink:
        shapes = [Shape(circle(r * 0.72), None, ink, r * 0.13), symbols.cue(color, mixed(ink, DARK, 0.2), r * 0.4)]
    else:
        deep, pale = mixed(ink, DARK, 0.5), mixed(ink, WHITE, 0.8)
        shapes = [
            Shape(edge(shape, r), ink),
            Shape(circle(r * 0.7), mixed(ink, WHITE, 0.16), deep, r * 0.16),
            Shape(_beads(12, r * 0.7, r * 0.04), pale),
            symbols.cue(color, legible_on(ink), r * 0.4),
        ]
    width, height = np.ptp(geometry.OUTLINES[shape], axis=0) * r
    return Component(Figure([*shapes, cut_line(edge(shape, r))]), float(width), float(height))


def color_chart(follows: Mapping[Color, Sequence[Color]], shape: SpaceShape, theme: Theme, said: Words) -> Component:
    longest = max(map(len, follows.values()))
    step = min(13.0, (_CHART_MM - 10) / (longest + 2))
    row = step + 3.2
    height = 22 + row * len(follows)
    box = box_about(0, 0, _CHART_MM, height)
    shapes = [
        Shape(rectangle(box, 4), theme.blank if theme.saves_ink else theme.frame),
        Shape(rectangle(grown(box, -2), 2.5), theme.blank, theme.trim, 0.5),
        words(said("kit.chart-heading"), 4.6, 0, box[1] + 9.5, "center", ink=accent(theme), weight=HEAVY),
    ]
    left = -step * (longest + 1) / 2
    for index, (color, after) in enumerate(follows.items()):
        y = box[1] + 15 + step / 2 + row * index
        shapes.append(symbols.stroked(symbols.CHEVRON, DARK, step * 0.22, left + step, y))
        for column, each in ((0, color), *enumerate(after, start=2)):
            x = left + step * column
            shapes += tile(each, shape, step * 0.41, theme).figure.placed(x, y).shapes
            shapes.append(words(said.color(each), min(2.5, step * 0.26), x, y + step * 0.47 + 1.6, "center"))
    return Component(Figure([*shapes, cut_line(rectangle(box, 4))]), _CHART_MM, height)
