"""What the rule sheet and the box's label share: a frame in the game's inks, and its art."""

from collections.abc import Sequence

import shapely

from runeboard_engine.appearance.settings import setting_of
from runeboard_engine.board.board import Board
from runeboard_engine.games.table import game_of
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.emblems import MADE_TO_MEASURE
from runeboard_exporters.drawing.outlines import from_shapely, points_along, rectangle
from runeboard_exporters.drawing.shapes import Box, Shape, grown
from runeboard_exporters.drawing.themes import Theme, mixed


def mascots(board: Board) -> Sequence[str]:
    """Two drawings. The designer's rivals and pieces come first, and then what is on their board."""
    usual = setting_of(board).pieces or game_of(board).mascots
    pictures = *(rival.picture for rival in board.rivals), *(piece.picture for piece in board.pieces)
    cast = [picture.art for picture in pictures if picture and picture.art]
    names = [*cast, *(art.name for art in board.art), *usual] if cast else usual
    return [name for name in dict.fromkeys(names) if name not in MADE_TO_MEASURE][:2]


def other_art(board: Board) -> list[str]:
    """What else is drawn on the board, each once."""
    return [name for name in dict.fromkeys(art.name for art in board.art) if name not in ("legend", *mascots(board))]


def frame(box: Box, theme: Theme) -> list[Shape]:
    if theme.saves_ink:
        return [Shape(rectangle(box, 4), None, theme.trim, 0.3)]
    inner, stud = grown(box, -3.6), symbols.star(4, 0.45)
    return [
        Shape(from_shapely(shapely.box(*grown(box, -4)).buffer(4)), theme.frame),
        Shape(rectangle(inner, 3), theme.blank, theme.trim, 0.7),
        *(
            Shape(stud.placed(x, y, 0.9), mixed(theme.frame, theme.trim, 0.7))
            for x, y in points_along(shapely.box(*grown(box, -4)).buffer(2.3).exterior, 7, 200).tolist()
        ),
    ]
