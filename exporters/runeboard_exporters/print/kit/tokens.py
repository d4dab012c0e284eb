"""The flat components: stones, coins, tiles and the color chart."""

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
from runeboard_exporters.drawing.outlines import circle, rectangle
from runeboard_exporters.drawing.shapes import Figure, Outline, Raster, Shape, box_about, grown
from runeboard_exporters.drawing.stones import rune_stone
from runeboard_exporters.drawing.themes import DARK, Theme, lightness
from runeboard_exporters.print.stationery import MARK_MM, accent, cased, words
from runeboard_exporters.scene import counters
from runeboard_exporters.scene.components import token
from runeboard_exporters.scene.edges import edge

STONE_MM = 27.0
COIN_MM = 21.0
_CHART_MM = 84.0
_TOO_DARK = 0.36
"""For a dark line to show on it."""


@dataclass(frozen=True)
class Component:
    """A figure about (0, 0), and the size to which it is cut."""

    figure: Figure
    width: float
    height: float


def cut_line(outline: Outline) -> Shape:
    return Shape(outline, None, DARK, MARK_MM)


def stone(color: Color, theme: Theme, said: Words) -> Component:
    r = STONE_MM / 2
    shapes = [*rune_stone(color, said.rune(color), r, theme).shapes, cut_line(circle(r))]
    return Component(Figure(shapes), STONE_MM, STONE_MM)


def coin(theme: Theme) -> Component:
    r = COIN_MM / 2
    return Component(Figure([*counters.coin(r, theme).shapes, cut_line(circle(r))]), COIN_MM, COIN_MM)


def own_token(board: Board, own: Token, value: int | None = None) -> Component:
    return Component(
        Figure([*token(board, own, COIN_MM / 2, value).shapes, cut_line(circle(COIN_MM / 2))]), COIN_MM, COIN_MM
    )


def tile(color: Color, shape: SpaceShape, radius: float, theme: Theme) -> Component:
    r, shapes = radius, counters.tile(color, shape, radius, theme).shapes
    width, height = np.ptp(geometry.OUTLINES[shape], axis=0) * r
    # Between two dark squares there is no paper to show where one ends.
    line = cut_line(edge(shape, r))
    lines = cased(line) if shape == "square" and lightness(theme.ink(color)) < _TOO_DARK else [line]
    # A triangle's center is not the middle of its box.
    drawn = Figure([*shapes, *lines]).placed(0, r / 2) if shape == "triangle" else Figure([*shapes, *lines])
    return Component(drawn, float(width), float(height))


def color_chart(follows: Mapping[Color, Sequence[Color]], shape: SpaceShape, theme: Theme, said: Words) -> Component:
    longest = max(map(len, follows.values()))
    step = min(13.0, (_CHART_MM - 10) / (longest + 2))
    row, size = step + 3.2, step * (0.26 if shape == "triangle" else 0.41)
    height = 22 + row * len(follows)
    box = box_about(0, 0, _CHART_MM, height)
    shapes: list[Shape | Raster] = [
        Shape(rectangle(box, 4), theme.blank if theme.saves_ink else theme.frame),
        Shape(rectangle(grown(box, -2), 2.5), theme.blank, theme.trim, 0.5),
        words(
            said("kit.chart-heading"),
            4.6,
            0,
            box[1] + 9.5,
            "center",
            ink=accent(theme),
            weight=HEAVY,
            room=_CHART_MM - 10,
            font=theme.title_font,
        ),
    ]
    left = -step * (longest + 1) / 2
    for index, (color, after) in enumerate(follows.items()):
        y = box[1] + 15 + step / 2 + row * index
        shapes.append(symbols.stroked(symbols.CHEVRON, DARK, step * 0.22, left + step, y))
        for column, each in ((0, color), *enumerate(after, start=2)):
            x = left + step * column
            sample = [*counters.tile(each, shape, size, theme).shapes, cut_line(edge(shape, size))]
            shapes += Figure(sample).placed(x, y).shapes
            shapes.append(
                words(
                    said.color(each),
                    min(2.5, step * 0.26),
                    x,
                    y + step * 0.47 + 1.6,
                    "center",
                    room=step - 0.5,
                    font=theme.font,
                )
            )
    return Component(Figure([*shapes, cut_line(rectangle(box, 4))]), _CHART_MM, height)
