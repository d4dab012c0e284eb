"""Pieces that fold into a tent: a flap, the back, the front and another flap, from the top down."""

import numpy as np

from runeboard_engine.appearance.pieces import PlayingPiece
from runeboard_engine.appearance.typesetting import HEAVY, REGULAR
from runeboard_engine.words.catalog import Words
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.emblems import drawing_in
from runeboard_exporters.drawing.lettering import Block, fitted_text, typeset
from runeboard_exporters.drawing.outlines import circle, rectangle
from runeboard_exporters.drawing.portraits import edged, portrait
from runeboard_exporters.drawing.shapes import Figure, Raster, Shape
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, legible_on, mixed
from runeboard_exporters.print.kit.tokens import Component, cut_line
from runeboard_exporters.print.spot_size import LEAST_PIECE_MM
from runeboard_exporters.print.stationery import GRAY, fitted, marks, words
from runeboard_exporters.scene.livery import swatch

_FACE, _FLAP, _NAME = 1.62, 0.62, 0.27
"""Heights, as shares of the width."""


def width_for(radius: float, scale: float, place: float | None = None) -> float:
    """About as wide as a space that prints at `scale`, or as a `place` of that radius in a yard.

    It is neither too small to fold, nor too large for six in a row.
    """
    width = max(2 * radius + 3, 16) if place is None else 2.1 * place
    return min(max(width * scale, LEAST_PIECE_MM), 26)


def _name(name: str, width: float, theme: Theme) -> Block:
    """On one line, unless two let it be larger."""
    size, room = width * 0.16, width - 2
    share = min(1, room / (typeset(name, size, HEAVY, font=theme.font).width or 1))
    if share < 0.6 and " " in name:
        return fitted_text(name, size * 0.65, room, width * _NAME * 0.96, HEAVY, theme.font)
    return typeset(name, size * share, HEAVY, font=theme.font)


def _backdrop(ink: str, half: float, plate: float, face: float, theme: Theme, has_livery: bool) -> list[Shape | Raster]:
    """The name stands between `plate` and `face`, and the portrait above it."""
    if theme.saves_ink:
        return [marks([((-half + 1.5, plate), (half - 1.5, plate))], ink, 0.8)]
    name_plate = Shape(rectangle((-half, plate, half, face)), ink)
    if not has_livery:
        return [
            Shape(rectangle((-half, 0, half, plate)), mixed(ink, WHITE, 0.68)),
            Shape(circle(half * 0.9, 0, plate * 0.5), mixed(ink, WHITE, 0.88)),
            name_plate,
        ]
    return [
        *swatch(theme, (-half, 0, half, plate), half / 40).shapes,
        name_plate,
        Shape(rectangle((-half, plate - half * 0.04, half, plate + half * 0.03)), theme.trim),
    ]


def front(piece: PlayingPiece, width: float, theme: Theme, *, has_livery: bool, has_cue: bool = False) -> Figure:
    """It hangs from the fold, which runs through (0, 0). The cue of its color matches it to its start and lane."""
    half, face, ink = width / 2, width * _FACE, theme.of_piece(piece)
    plate, margin = face - width * _NAME, 0.6 + has_livery * width * 0.03
    drawn = fitted(portrait(piece, theme), (-half + margin, 1.5, half - margin, plate - margin))
    cue = Figure([Shape(circle(1), ink, WHITE, 0.14), symbols.cue(piece.color, legible_on(ink), 0.62)])
    needs_cue = has_cue and not piece.is_rival and (piece.character or (piece.face and drawing_in(piece.face, theme)))
    return Figure(
        [
            *_backdrop(ink, half, plate, face, theme, has_livery),
            *(edged(drawn, width * 0.045) if has_livery else drawn).shapes,
            *(cue.placed(half * 0.62, half * 0.42, half * 0.3).shapes if needs_cue else ()),
            _name(piece.name, width, theme).shape(DARK if theme.saves_ink else legible_on(ink), 0, (plate + face) / 2),
        ]
    )


def standee(
    piece: PlayingPiece, width: float, theme: Theme, said: Words, *, has_livery: bool, has_cue: bool
) -> Component:
    half, face, side = width / 2, width * _FACE, front(piece, width, theme, has_livery=has_livery, has_cue=has_cue)
    end = face + width * _FLAP
    dashes = np.linspace(-half, half, 16).reshape(-1, 2).tolist()
    shapes = [
        *side.shapes,
        *side.placed(angle=180).shapes,
        words(
            said("kit.glue"),
            2.6,
            0,
            (face + end) / 2,
            "center",
            ink=GRAY,
            weight=REGULAR,
            room=width - 2,
            font=theme.font,
        ),
        marks([((start, y), (stop, y)) for y in (-face, 0, face) for start, stop in dashes], DARK),
        *([marks([((start, 0), (stop, 0)) for start, stop in dashes], legible_on(theme.ground))] if has_livery else []),
        cut_line(rectangle((-half, -end, half, end), 1.5)),
    ]
    return Component(Figure(shapes), width, 2 * end)
