"""A playing piece: at full length for a standee or the table, and as a round badge."""

from functools import lru_cache

from runeboard_engine.appearance.faces import Emblem
from runeboard_engine.appearance.pieces import PlayingPiece
from runeboard_exporters.drawing import art, symbols
from runeboard_exporters.drawing.emblems import drawing_in, emblem, encircled, icon_in, within
from runeboard_exporters.drawing.outlines import circle, from_svg, joined, rectangle
from runeboard_exporters.drawing.shapes import Figure, Shape
from runeboard_exporters.drawing.themes import DANGER, DARK, GOLD, WHITE, Theme, legible_on, mixed

_BODY = from_svg("M-13-14C-12 8-22 26-33 38C-40 45-38 56-28 56H28C38 56 40 45 33 38C22 26 12 8 13-14Z")
_SMILE = from_svg("M-8-31C-4-25 4-25 8-31")
_SHOULDERS = from_svg("M-14 20C-28 26-36 38-36 52Q-36 58-30 58H30Q36 58 36 52C36 38 28 26 14 20Z")
_QUARTERS = from_svg("M0 0V-9A9 9 0 0 1 9 0ZM0 0V9A9 9 0 0 1-9 0Z")
_CAMEO_MM = 13
"""Its radius on the largest standee, for which a picture gets its pixels."""
_SHIELDS = {
    "Astrid": (WHITE, Shape(_QUARTERS, DANGER)),
    "Leif": (DARK, Shape(symbols.star(8).placed(scale=8.5), GOLD)),
}


def _inks(piece: PlayingPiece, theme: Theme) -> tuple[str, str, str]:
    """Of a body, its edge and its cue."""
    ink = theme.of_piece(piece)
    return (WHITE, mixed(ink, DARK, 0.2), mixed(ink, DARK, 0.2)) if theme.saves_ink else (ink, DARK, legible_on(ink))


def _pawn(piece: PlayingPiece, theme: Theme) -> Figure:
    fill, edge, mark = _inks(piece, theme)
    return Figure(
        [
            Shape(_BODY, fill, edge, 3),
            Shape(rectangle((-22, -17, 22, -6), 5.5), fill if theme.saves_ink else mixed(fill, DARK, 0.25), edge, 3),
            Shape(circle(25, 0, -39), fill, edge, 3),
            Shape(joined(circle(6.5, x, -43) for x in (-9, 9)), WHITE, DARK, 1.5),
            Shape(joined(circle(3.2, x, -42) for x in (-8, 8)), DARK),
            Shape(_SMILE, None, legible_on(fill), 2.6),
            symbols.cue(piece.color, mark, 13, 0, 34),
        ]
    )


def _cameo(face: Emblem, piece: PlayingPiece, radius: float, theme: Theme) -> Figure:
    """A picture or an icon, in a ring of the piece's color."""
    fill, edge, _ = _inks(piece, theme)
    inside = radius * 0.87
    shown = emblem(face, DARK, inside * (0.66 if icon_in(face) else 1), theme)
    return Figure(
        [Shape(circle(radius * 0.98), fill, edge, radius * 0.04), Shape(circle(inside), WHITE), *shown.shapes]
    )


def _shield(name: str, theme: Theme) -> Figure:
    ground, device = _SHIELDS[name]
    boss = [Shape(circle(2.4), "#c9ced6", DARK, 0.9)] if theme.has_runes else []
    return Figure(
        [Shape(circle(10), WHITE), Shape(circle(9), ground), device, Shape(circle(9.2), None, DARK, 1.5), *boss]
    )


def _has_cameo(piece: PlayingPiece, theme: Theme) -> bool:
    return piece.face is not None and drawing_in(piece.face, theme) is None


@lru_cache(64)
def portrait(piece: PlayingPiece, theme: Theme) -> Figure:
    """About 100 wide, about (0, 0). A picture or an icon is the head of a small body."""
    if piece.face and (drawn := drawing_in(piece.face, theme)):
        return within(drawn, 100, 120)
    if piece.face:
        fill, edge, mark = _inks(piece, theme)
        body = [
            Shape(_SHOULDERS, fill, edge, 2),
            *([] if piece.is_rival else [symbols.cue(piece.color, mark, 9, 0, 45)]),
        ]
        return Figure([*body, *_cameo(piece.face, piece, _CAMEO_MM, theme).placed(0, -16, 48 / _CAMEO_MM).shapes])
    if piece.character in _SHIELDS:
        return _shield(piece.character, theme).placed(scale=5)
    if piece.character:
        return art.line_art(art.piece(piece.character)) if theme.saves_ink else art.piece(piece.character)
    return _pawn(piece, theme)


@lru_cache(64)
def badge(piece: PlayingPiece, theme: Theme, ink: str = "") -> Figure:
    """With a radius of 10. Its ring has the piece's color, unless it is given an ink."""
    ink = ink or theme.of_piece(piece)
    if piece.character in _SHIELDS:
        return _shield(piece.character, theme)
    ground = [Shape(circle(10), WHITE), Shape(circle(8.9), mixed(ink, WHITE, 0.85), ink, 1.3)]
    if piece.face and _has_cameo(piece, theme):
        shown = emblem(piece.face, DARK, 5.6 if icon_in(piece.face) else 8.3, theme)
    else:
        shown = (
            within(art.piece(piece.character), 18.5, 18.5)
            if piece.character
            else encircled(portrait(piece, theme), 9.4)
        )
    return Figure([*ground, *shown.shapes])


def edged(figure: Figure, width: float) -> Figure:
    """A white edge all round lifts a piece off a busy ground."""
    outlined = (shape for shape in figure.shapes if shape.stroke)
    return Figure([*(Shape(shape.outline, None, WHITE, shape.width + width) for shape in outlined), *figure.shapes])
