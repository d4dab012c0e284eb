"""A key to the signs that this board uses."""

from functools import lru_cache

from runeboard_engine.appearance.legend import (
    ICON,
    ORDER_IN_A_ROW,
    ORDER_PITCH,
    TEXT_SIZE,
    TEXT_WIDTH,
    WIDTH,
    Legend,
    legend_of,
    short_legend_of,
)
from runeboard_engine.appearance.looks import Look
from runeboard_engine.appearance.typesetting import BOLD
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Hazard
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import rectangle
from runeboard_exporters.drawing.shapes import Figure, Raster, Shape
from runeboard_exporters.drawing.themes import DARK, Theme, mixed
from runeboard_exporters.scene import edges, spots


def legend(board: Board, theme: Theme, width: float, angle: float) -> Figure:
    return _sized(legend_of(board), theme, width, angle)


def short_legend(board: Board, theme: Theme, width: float) -> Figure:
    return _sized(short_legend_of(board), theme, width, 0)


@lru_cache(64)
def _sized(content: Legend, theme: Theme, width: float, angle: float) -> Figure:
    return _card(content, theme).placed(0, 0, width / WIDTH, angle)


@lru_cache(16)
def _card(content: Legend, theme: Theme) -> Figure:
    height = content.height
    shapes: list[Shape | Raster] = [
        Shape(rectangle((0, 0, WIDTH, height), 4), theme.blank, theme.border if theme.saves_ink else theme.frame, 1),
        Shape(rectangle((2.2, 2.2, WIDTH - 2.2, height - 2.2), 2.5), None, mixed(theme.trim, DARK, 0.15), 0.4),
    ]
    for look, meaning, y in content.signs:
        if look.hazard == Hazard.INSIDE:
            shapes.append(Shape(edges.edge(look.shape, ICON).placed(12, y), theme.deep))
        sign = look._replace(heading=0) if look.kind == "goto" else look
        shapes += spots.figure(sign, theme).placed(12, y).shapes
        shapes.append(typeset(meaning, TEXT_SIZE, BOLD, TEXT_WIDTH, "left", theme.font).shape(DARK, 21.5, y, "left"))
    heading, y = content.chart_heading
    if content.chart or content.order:
        shapes.append(typeset(heading, TEXT_SIZE, font=theme.font).shape(DARK, 6.5, y, "left"))
    if content.order:
        from runeboard_exporters.scene.order import chain

        shapes += chain(content.order, theme, ORDER_IN_A_ROW).placed(11, y + 11, ORDER_PITCH).shapes
    for color, after, x, y in content.chart:
        shapes.append(symbols.stroked(symbols.CHEVRON, DARK, 2.4, x + 8.3, y))
        for at, each in ((x, color), *((x + 16.5 + 10.4 * step, other) for step, other in enumerate(after))):
            shapes += spots.figure(Look("square", 4.8, each), theme).placed(at, y).shapes
    return Figure(shapes).placed(-WIDTH / 2, -height / 2)
