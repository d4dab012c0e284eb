"""Pieces that fold into a tent: a flap, the back, the front and another flap, from the top down."""

import numpy as np

from runeboard_engine.appearance.typesetting import HEAVY, REGULAR
from runeboard_engine.board.model import Color
from runeboard_engine.words.catalog import Words
from runeboard_engine.words.english import capitalized
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.art import line_art, piece
from runeboard_exporters.drawing.outlines import circle, from_svg, joined, rectangle
from runeboard_exporters.drawing.shapes import Figure, Shape
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, legible_on, mixed
from runeboard_exporters.print.kit.tokens import Component, cut_line
from runeboard_exporters.print.stationery import GRAY, fitted, marks, words

_FACE, _FLAP, _NAME = 1.62, 0.62, 0.27
"""Heights, as shares of the width."""
_BODY = from_svg("M-13-14C-12 8-22 26-33 38C-40 45-38 56-28 56H28C38 56 40 45 33 38C22 26 12 8 13-14Z")
_SMILE = from_svg("M-8-31C-4-25 4-25 8-31")


def width_for(radius: float) -> float:
    """About as wide as a space, but neither too small to fold nor too large for six in a row."""
    return min(max(2 * radius + 3, 16), 26)


def character(name: str, color: Color, width: float, theme: Theme, said: Words) -> Component:
    return _standee(line_art(piece(name)) if theme.saves_ink else piece(name), name, color, width, theme, said)


def pawn(color: Color, width: float, theme: Theme, said: Words) -> Component:
    ink = theme.ink(color)
    fill, edge = (WHITE, mixed(ink, DARK, 0.2)) if theme.saves_ink else (ink, DARK)
    shapes = [
        Shape(_BODY, fill, edge, 3),
        Shape(rectangle((-22, -17, 22, -6), 5.5), fill if theme.saves_ink else mixed(ink, DARK, 0.25), edge, 3),
        Shape(circle(25, 0, -39), fill, edge, 3),
        Shape(joined(circle(6.5, x, -43) for x in (-9, 9)), WHITE, DARK, 1.5),
        Shape(joined(circle(3.2, x, -42) for x in (-8, 8)), DARK),
        Shape(_SMILE, None, legible_on(fill), 2.6),
        symbols.cue(color, edge if theme.saves_ink else legible_on(fill), 13, 0, 34),
    ]
    return _standee(Figure(shapes), capitalized(said.color(color)), color, width, theme, said)


def _standee(portrait: Figure, name: str, color: Color, width: float, theme: Theme, said: Words) -> Component:
    half, face, ink = width / 2, width * _FACE, theme.ink(color)
    end, plate = face + width * _FLAP, face - width * _NAME
    if theme.saves_ink:
        ground, lettering = [marks([((-half + 1.5, plate), (half - 1.5, plate))], ink, 0.8)], DARK
    else:
        lettering = legible_on(ink)
        ground = [
            Shape(rectangle((-half, 0, half, plate)), mixed(ink, WHITE, 0.68)),
            Shape(circle(half * 0.9, 0, plate * 0.5), mixed(ink, WHITE, 0.88)),
            Shape(rectangle((-half, plate, half, face)), ink),
        ]
    side = Figure(
        [
            *ground,
            *fitted(portrait, (-half + 0.6, 1.5, half - 0.6, plate - 0.6)).shapes,
            words(name, width * 0.16, 0, (plate + face) / 2, "center", ink=lettering, weight=HEAVY, room=width - 2),
        ]
    )
    dashes = np.linspace(-half, half, 16).reshape(-1, 2).tolist()
    shapes = [
        *side.shapes,
        *side.placed(angle=180).shapes,
        words(said("kit.glue"), 2.6, 0, (face + end) / 2, "center", ink=GRAY, weight=REGULAR),
        marks([((start, y), (stop, y)) for y in (-face, 0, face) for start, stop in dashes], DARK),
        cut_line(rectangle((-half, -end, half, end), 1.5)),
    ]
    return Component(Figure(shapes), width, 2 * end)
