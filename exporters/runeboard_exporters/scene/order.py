"""A puzzle's order of colors, as a chain of spots."""

from collections.abc import Sequence
from functools import lru_cache

from runeboard_engine.appearance.looks import Look
from runeboard_engine.appearance.order_strip import HEIGHT, PADDING, PITCH, TEXT_SIZE, order_strip
from runeboard_engine.appearance.typesetting import BOLD
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Color
from runeboard_engine.board.rule_options import order_of
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import rectangle
from runeboard_exporters.drawing.shapes import Figure, Item, Raster, Shape, box_about
from runeboard_exporters.drawing.themes import DARK, Theme
from runeboard_exporters.scene import spots


@lru_cache(16)
def chain(order: Sequence[Color], theme: Theme, in_a_row: int) -> Figure:
    """The first spot is at (0, 0), and each is 1 from the next. The sign at the end says "and again"."""
    shapes: list[Shape | Raster] = []
    for at, color in enumerate(order):
        y, x = divmod(at, in_a_row)
        shapes += spots.figure(Look(color=color), theme).placed(x, y, 0.36 / Look().radius).shapes
        shapes.append(symbols.stroked(symbols.CHEVRON, DARK, 0.13, x + 0.5, y))
    y, x = divmod(len(order), in_a_row)
    return Figure([*shapes, glyph("repeat", DARK, 0.3, x, y)])


def strip(board: Board, theme: Theme) -> list[Item]:
    if not (found := order_strip(board)):
        return []
    order, half = order_of(board.rules), found.width / 2
    shapes = [
        Shape(rectangle(box_about(0, 0, found.width, HEIGHT), 3), theme.blank, theme.strong, 0.6),
        typeset(found.heading, TEXT_SIZE, BOLD, font=theme.font).shape(DARK, PADDING - half, 0, "left"),
        *chain(order, theme, len(order) + 1).placed(half - PADDING - (len(order) + 0.35) * PITCH, 0, PITCH).shapes,
    ]
    return [Figure(shapes).placed(scale=found.scale).at(found.x, found.y)]
