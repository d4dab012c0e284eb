"""The figures of things on the table: pawns, rivals, laid tiles, cards and dice."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from PySide6.QtGui import QIcon

from runeboard_editor.canvas import pixmaps
from runeboard_editor.steps.test.play.session import Session
from runeboard_engine import Board
from runeboard_engine.appearance.card_faces import CardPicture, face_of
from runeboard_engine.appearance.fonts import PLAIN_FONT, Font
from runeboard_engine.appearance.pieces import PlayingPiece, rival_piece, shared_piece
from runeboard_engine.appearance.typesetting import HEAVY
from runeboard_engine.board.components import Rival
from runeboard_engine.board.inventory import PlacedCard, inventory_of
from runeboard_engine.board.model import Color
from runeboard_engine.board.parts import SpaceShape
from runeboard_engine.games.table import in_the_box
from runeboard_engine.play.motions import Pawn, Walker
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import circle, from_svg, rectangle
from runeboard_exporters.drawing.portraits import badge
from runeboard_exporters.drawing.shapes import Figure, Shape
from runeboard_exporters.drawing.themes import DANGER, DARK, GOLD, SET_INKS, WHITE, Theme, legible_on, mixed, theme_of
from runeboard_exporters.scene import counters
from runeboard_exporters.scene.components import card_picture
from runeboard_exporters.scene.edges import edge

SEAT_INKS = ("#ffffff", "#23222e", "#e0369a", "#00a6c8", "#8bc34a", "#8d5a2b")
_USUAL_SIZE = 9
_HEAD, _HEAD_Y = 0.84, -1.04
HEIGHT = _HEAD - _HEAD_Y
"""Of a pawn of size 1."""
_BASE = from_svg("M-.8.25C-.8-.2.8-.2.8.25V.42C.8.87-.8.87-.8.42Z")
_BODY = from_svg("M-.58.25C-.4.05-.3-.15-.28-.4H.28C.3-.15.4.05.58.25C.4.52-.4.52-.58.25Z")
_ARROW = from_svg("M0-.18L-.52-.8H.52Z")
_CROWN = from_svg("M-.55.1L-.72-.72L-.3-.38L0-.88L.3-.38L.72-.72L.55.1Z")
_PIPS = {1: (4,), 2: (0, 8), 3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def seat_inks(pieces: Sequence[PlayingPiece | None], theme: Theme) -> list[str]:
    """Each player's color: that of the piece, unless there is none or somebody has it already."""
    inks: list[str] = []
    for piece in pieces:
        wanted = [theme.ink(piece.color)] if piece else []
        inks.append(next(ink for ink in (*wanted, *SEAT_INKS) if ink not in inks))
    return inks


@lru_cache(64)
def standing(seat: int, piece: PlayingPiece | None, ink: str, size: float, theme: Theme) -> Figure:
    """A pawn in its player's color, whose base is at (0, 0). A rival has a warning edge.

    Pieces share their drawings with the scenery, so a drawing is only ever the face of a pawn.
    """
    # A screen has no ink to save.
    theme = replace(theme, saves_ink=False)
    if piece and (piece.face or piece.character):
        face = badge(piece, theme, WHITE).placed(0, _HEAD_Y, _HEAD * 0.082).shapes
    elif piece:
        face = [symbols.cue(piece.color, legible_on(ink), _HEAD * 0.55, 0, _HEAD_Y)]
    else:
        face = [typeset(str(seat), _HEAD * 1.3, HEAVY, font=theme.font).shape(legible_on(ink), 0, _HEAD_Y)]
    parts = (_BASE, mixed(ink, DARK, 0.25)), (_BODY, ink), (circle(_HEAD, 0, _HEAD_Y), ink)
    halo = [Shape(outline, None, DANGER, 0.62) for outline, _ in parts if piece and piece.is_rival]
    rim = [*halo, *(Shape(outline, None, WHITE, 0.3) for outline, _ in parts)]
    return Figure([*rim, *(Shape(outline, fill, DARK, 0.1) for outline, fill in parts), *face]).placed(scale=size)


@lru_cache(16)
def over_the_head(size: float, *, has_won: bool) -> Figure:
    """Of a pawn of this size: an arrow if it is its turn, or a crown."""
    outline = (_CROWN if has_won else _ARROW).placed(0, -HEIGHT)
    return Figure([Shape(outline, None, WHITE, 0.3), Shape(outline, GOLD, DARK, 0.11)]).placed(scale=size)


@lru_cache(32)
def count_badge(count: int, size: float) -> Figure:
    """At the foot of a pawn of this size, which stands for so many."""
    # The sign tells it from the number on a pawn's face.
    plate = Shape(rectangle((-0.85, -0.05, 0.85, 0.95), 0.5), GOLD, DARK, 0.11)
    return Figure([plate, typeset(f"×{count}", 0.95, HEAVY).shape(DARK, 0, 0.45)]).placed(scale=size)


def crowned(pawn: Figure) -> Figure:
    """For one of the usual size."""
    return Figure([*pawn.shapes, *over_the_head(_USUAL_SIZE, has_won=True).shapes])


@lru_cache(128)
def tile(
    color: Color,
    rim: str | None,
    shape: SpaceShape,
    radius: float,
    theme: Theme,
    piece: PlayingPiece | None = None,
    angle: float = 0,
) -> Figure:
    """A laid tile has a rim that tells whose it is, and the badge of that player's piece."""
    if rim is None:
        return counters.tile(color, shape, radius, theme, has_paper=False)
    # A sector's tile is round, and stays upright.
    angle *= shape != "sector"
    return Figure(
        [
            Shape(edge(shape, radius * 0.95).placed(angle=angle), rim, DARK, radius * 0.05),
            *counters.tile(color, shape, radius * 0.74, theme, has_paper=False).placed(angle=angle).shapes,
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


def inks_at(session: Session) -> list[str]:
    """Where tiles are laid, colors are part of the rules, so the players get others."""
    match = session.match
    pieces = (None if in_the_box(match.board).chart else session.piece(at + 1) for at in range(len(session.seats)))
    return seat_inks(list(pieces), theme_of(match.board))


def pawn_of(session: Session, seat: int, size: float = _USUAL_SIZE) -> Figure:
    return standing(seat, session.piece(seat), inks_at(session)[seat - 1], size, theme_of(session.match.board))


def rival_of(board: Board, rival: Rival, size: float = _USUAL_SIZE) -> Figure:
    piece, theme = rival_piece(board, rival), theme_of(board)
    return standing(0, piece, theme.of_piece(piece), size, theme)


def figure_of(session: Session, walker: Walker, size: float = _USUAL_SIZE) -> Figure:
    """What stands on the board."""
    board, theme = session.match.board, theme_of(session.match.board)
    if not isinstance(walker, Pawn):
        return rival_of(board, inventory_of(board).rivals[walker], size)
    if piece := shared_piece(board):
        return standing(0, piece, theme.of_piece(piece), size, theme)
    return pawn_of(session, walker.seat, size)


def card(board: Board, placed: PlacedCard | None) -> Figure:
    picture = face_of(board, placed).picture if placed else CardPicture(icon="help")
    return card_picture(picture, theme_of(board), 10, SET_INKS[0])


def vivid_icon(figure: Figure, size: int = 32) -> QIcon:
    """It is never grayed, since its color is part of the game."""
    icon = QIcon(pixmap := pixmaps.figure_pixmap(figure, size))
    icon.addPixmap(pixmap, QIcon.Mode.Disabled)
    return icon
