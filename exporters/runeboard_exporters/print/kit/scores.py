"""What a score and the rounds are counted with: banknotes, and tracks with their markers."""

import math
from collections.abc import Sequence

from runeboard_engine.appearance.typesetting import HEAVY, printable
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Token
from runeboard_engine.board.model import Color
from runeboard_exporters.drawing.glyphs import glyph
from runeboard_exporters.drawing.lettering import fitted_text
from runeboard_exporters.drawing.outlines import circle, joined, rectangle
from runeboard_exporters.drawing.shapes import Figure, Raster, Shape, box_about, grown
from runeboard_exporters.drawing.themes import DARK, GOLD, WHITE, Theme, mixed, theme_of
from runeboard_exporters.print.kit.tokens import Component, cut_line
from runeboard_exporters.print.stationery import accent, short_title, words
from runeboard_exporters.scene.components import token

_NOTE_MM = 57.0, 30.0
_NOTE_COLORS: dict[int, Color] = {1: "green", 5: "blue", 10: "orange", 50: "purple", 100: "red", 500: "yellow"}
_CELL_MM, _ACROSS, _HEAD_MM, _RIM_MM, _MARKER_MM = 16.5, 10, 13.0, 3.0, 13.0


def banknote(board: Board, own: Token, value: int) -> Component:
    """Notes touch, so each has a white edge for the cut."""
    theme, box = theme_of(board), box_about(0, 0, *_NOTE_MM)
    ink = theme.ink(_NOTE_COLORS[value])
    deep, inner = mixed(ink, DARK, 0.55), grown(box, -1.6)
    shapes: list[Shape | Raster] = [
        Shape(rectangle(inner, 1.5), WHITE if theme.saves_ink else mixed(ink, WHITE, 0.72), deep, 0.5)
    ]
    if not theme.saves_ink:
        rings = joined(circle(radius, x, 0) for x in (-14.5, 14.5) for radius in (8.2, 9.4, 10.6))
        shapes.append(Shape(rings, None, mixed(ink, WHITE, 0.35), 0.3))
    shapes.append(Shape(rectangle(grown(inner, -1.2), 1), None, deep, 0.2))
    for x in (-16.5, 16.5):
        shapes.append(fitted_text(str(value), 11, 16, 14, HEAVY, theme.font).shape(deep, x, 0))
    name = fitted_text(printable(own.title[:40]), 3.2, 40, 4, HEAVY, theme.font)
    game = fitted_text(printable(short_title(board)), 2.4, 40, 3, HEAVY, theme.title_font)
    shapes += [*token(board, own, 7).shapes, name.shape(deep, 0, 9.6), game.shape(deep, 0, -9.7)]
    return Component(Figure([*shapes, cut_line(rectangle(box))]), *_NOTE_MM)


def round_marker(theme: Theme) -> Figure:
    """With a radius of 10, as a piece's badge has."""
    return Figure([Shape(circle(10), WHITE if theme.saves_ink else GOLD), glyph("timer-sand", DARK, 6.5)])


def track(title: str, numbers: range, markers: Sequence[Figure], theme: Theme) -> Component:
    """In rows of ten, with the markers to cut out below it."""
    across, rows = min(max(len(numbers), 4), _ACROSS), math.ceil(len(numbers) / _ACROSS)
    width, height = across * _CELL_MM + 2 * _RIM_MM, _HEAD_MM + rows * _CELL_MM + _RIM_MM
    box, ink = (0, 0, width, height), accent(theme)
    heading = fitted_text(printable(title), 6.5, width - 10, _HEAD_MM - 3, HEAVY, theme.title_font)
    shapes: list[Shape | Raster] = [
        Shape(rectangle(box, 4), WHITE if theme.saves_ink else theme.strong),
        heading.shape(ink if theme.saves_ink else WHITE, width / 2, _HEAD_MM / 2),
    ]
    for at, number in enumerate(numbers):
        row, column = divmod(at, _ACROSS)
        x, y = _RIM_MM + (column + 0.5) * _CELL_MM, _HEAD_MM + (row + 0.5) * _CELL_MM
        fill = mixed(GOLD, WHITE, 0.4) if number == numbers[-1] and not theme.saves_ink else theme.blank
        shapes.append(Shape(rectangle(box_about(x, y, _CELL_MM - 1.2, _CELL_MM - 1.2), 2.5), fill, ink, 0.3))
        shapes.append(words(str(number), 6.5, x, y, "center", ink=ink, weight=HEAVY, font=theme.font))
    shapes.append(cut_line(rectangle(box, 4)))
    for at, marker in enumerate(markers):
        row, column = divmod(at, across)
        cut = Figure([*marker.placed(scale=_MARKER_MM / 20).shapes, cut_line(circle(_MARKER_MM / 2))])
        shapes += cut.placed(_RIM_MM + (column + 0.5) * _CELL_MM, height + (row + 0.5) * _CELL_MM).shapes
    height += math.ceil(len(markers) / across) * _CELL_MM
    return Component(Figure(shapes).placed(-width / 2, -height / 2), width, height)
