"""What a screen draws for somebody who traces a puzzle. Each figure has a radius of 10."""

from dataclasses import replace

from runeboard_engine.appearance.faces import shown
from runeboard_engine.appearance.locks import keys_of
from runeboard_engine.appearance.pieces import screen_pieces_of
from runeboard_engine.board.assets import Cutout
from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Token
from runeboard_engine.board.model import Color
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.locks import lock_figure
from runeboard_exporters.drawing.outlines import circle, from_svg
from runeboard_exporters.drawing.portraits import badge
from runeboard_exporters.drawing.shapes import Figure, Shape
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, legible_on, theme_of
from runeboard_exporters.scene import components

_DONE = "#1d8a45"
_TICK = from_svg("M-3.6 .3L-1.1 2.8L3.7-2.6")
_LOCK, _SHACKLE = from_svg("M-4.2-.4H1.8V4H-4.2Z"), from_svg("M.4-.4V-2.4C.4-5.2 4.4-5.2 4.4-2.4V-1.4")


def pawn(board: Board) -> Figure:
    """The designer's first piece, or else whoever is drawn waiting at the start."""
    piece, starts = screen_pieces_of(board)[0], {space.id for space in board.spaces if space.kind == "start"}
    hero = next((art.name for art in board.art if art.space in starts and art.name != "legend"), None)
    if hero and not board.pieces:
        piece = piece._replace(face=shown(board, Cutout(art=hero)), character="")
    # A screen has no ink to save.
    return badge(piece, replace(theme_of(board), saves_ink=False))


def held(board: Board, token: Token) -> Figure:
    """A key looks as it did in the maze."""
    if token.picture or not (key := keys_of(board).get(token.id)):
        return components.token(board, token, 10)
    return lock_figure(key, theme_of(board)).placed(scale=9.5)


def swatch(color: Color, theme: Theme) -> Figure:
    ink = theme.ink(color)
    return Figure([Shape(circle(9.5), ink, DARK, 1), symbols.cue(color, legible_on(ink), 5)])


_GROUND = Shape(circle(7.8), WHITE, _DONE, 0.8)
TAKEN = Figure([_GROUND, Shape(_TICK, None, _DONE, 2)])
"""It lies over a key that has been picked up."""
OPENED = Figure([_GROUND, Shape(_SHACKLE, None, _DONE, 1.4), Shape(_LOCK, _DONE, _DONE, 1)])
"""It lies over a door that the pawn may enter."""
