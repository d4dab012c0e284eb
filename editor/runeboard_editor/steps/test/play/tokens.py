"""The figures of things on the table: pawns, laid tiles and dice."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from runeboard_engine.appearance.fonts import PLAIN_FONT, Font
from runeboard_engine.appearance.pieces import PlayingPiece
from runeboard_engine.appearance.typesetting import HEAVY
from runeboard_engine.board.model import Color
from runeboard_engine.board.parts import SpaceShape
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import circle, from_svg, rectangle
from runeboard_exporters.drawing.portraits import badge, edged, portrait
from runeboard_exporters.drawing.shapes import Figure, Shape
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, legible_on
from runeboard_exporters.scene import counters
from runeboard_exporters.scene.spots import edge

SEAT_INKS = ("#ffffff", "#23222e", "#e0369a", "#00a6c8", "#8bc34a", "#8d5a2b")
_PAWN = from_svg("M-.7.75C-.7.3-.3.2-.25-.35A.46.46 0 1 1 .25-.35C.3.2.7.3.7.75C.4.95-.4.95-.7.75Z")
_PIPS = {1: (4,), 2: (0, 8), 3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


@lru_cache(64)
def standing(seat: int, piece: PlayingPiece | None, size: float, theme: Theme) -> Figure:
    """It stands with its feet a little below (0, 0). Without a piece, it is a pawn with the seat's number."""
    if piece:
        # A screen has no ink to save.
        figure = portrait(piece, replace(theme, saves_ink=False)).placed(0, -size * 0.6, size * 0.0185)
        return Figure([Shape(circle(size * 0.66), WHITE, DARK, size * 0.08), *edged(figure, size * 0.22).shapes])
    ink = SEAT_INKS[seat - 1]
    number = typeset(str(seat), 0.75, HEAVY, font=theme.font).shape(legible_on(ink), 0, 0.42)
    shapes = [Shape(_PAWN, None, WHITE, 0.24), Shape(_PAWN, ink, DARK, 0.09), number]
    return Figure(shapes).placed(0, -size * 0.15, size * 0.85)


@lru_cache(128)
def tile(
    color: Color, seat: int | None, shape: SpaceShape, radius: float, theme: Theme, piece: PlayingPiece | None = None
) -> Figure:
    """A laid tile has a rim that tells whose it is, and the badge of that player's piece."""
    if seat is None:
        return counters.tile(color, shape, radius, theme, has_paper=False)
    return Figure(
        [
            Shape(edge(shape, radius * 0.95), SEAT_INKS[seat - 1], DARK, radius * 0.05),
            *counters.tile(color, shape, radius * 0.74, theme, has_paper=False).shapes,
            *(badge(piece, theme).placed(radius * 0.5, -radius * 0.5, radius * 0.042).shapes if piece else ()),
        ]
    )


def die(number: int, *, has_pips: bool = True, font: Font = PLAIN_FONT) -> Figure:
    face = Shape(rectangle((-1, -1, 1, 1), 0.3), WHITE, DARK, 0.08)
    if has_pips and number in _PIPS:
        return Figure(
            [face, *(Shape(circle(0.18, (at % 3 - 1) * 0.52, (at // 3 - 1) * 0.52), DARK) for at in _PIPS[number])]
        )
    return Figure([face, typeset(str(number), 1.2 if len(str(number)) < 3 else 0.9, HEAVY, font=font).shape(DARK)])


def dice(faces: Sequence[int], font: Font = PLAIN_FONT) -> Figure:
    across = math.ceil(math.sqrt(len(faces)))
    placed = (die(face, font=font).placed(at % across * 2.3, at // across * 2.3) for at, face in enumerate(faces))
    return Figure([shape for figure in placed for shape in figure.shapes])
