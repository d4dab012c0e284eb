"""What a book shows of a level: all of it, only what is played on, or its solution."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from runeboard_engine.appearance.landmarks import is_small
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.edits.decor.scattered import SCATTERED
from runeboard_exporters.drawing.shapes import Box, Drawing, Layer, box_about, grown, union
from runeboard_exporters.drawing.trimming import trimmed
from runeboard_exporters.print.pages import Window, centered, size_of
from runeboard_exporters.scene import draw
from runeboard_exporters.scene.decor import art_box, text_box
from runeboard_exporters.scene.maze.way_line import way_line

INSTRUCTION = "instruction"
"""The id of the text that tells a new maze's solver what to do. A book prints it above the maze."""
_MOST_ENLARGED = 1.5
_RIM_MM = 2.5


def without_instruction(board: Board) -> Board:
    return board.model_copy(update={"texts": tuple(each for each in board.texts if each.id != INSTRUCTION)})


def shows_its_title(board: Board) -> bool:
    return any(each.style == "title" for each in board.texts)


def essential(board: Board) -> Board:
    """For a small place on a page: without its title and its scattered scenery, which would keep the maze small."""
    texts = tuple(each for each in without_instruction(board).texts if each.style != "title")
    art = tuple(each for each in board.art if not each.id.startswith(SCATTERED))
    return board.model_copy(update={"texts": texts, "art": art})


def _about_spaces(board: Board) -> Box:
    middles, halves = geometry.centers(board.spaces), geometry.half_sizes(board.spaces)
    left, top, right, bottom = np.hstack([(middles - halves).min(axis=0), (middles + halves).max(axis=0)]).tolist()
    return left, top, right, bottom


def extent(board: Board) -> Box:
    """About all that is on it but its ground. It is known without drawing."""
    if not board.spaces or not all(is_small(board, each) for each in board.pictures if each.role == "background"):
        return 0, 0, board.width, board.height
    return union(
        [
            _about_spaces(board),
            *(art_box(board, each) for each in board.art),
            *(text_box(board, each) for each in board.texts),
            *(box_about(each.x, each.y, each.width, each.height) for each in board.pictures if each.role != "sketch"),
        ]
    )


def whole(board: Board) -> Drawing:
    return trimmed(draw(board))


def cut_out(board: Board, over: Sequence[Layer] = ()) -> Drawing:
    """On the white of the page, and no larger than what it shows."""
    drawing = draw(board, has_ground=False)
    layers = [*drawing.layers, *over]
    boxes = [item.box for layer in layers for item in layer.items if hasattr(item, "box")]
    boxes += [each.box for each in drawing.captions]
    left, top, right, bottom = grown(union([extent(board), *boxes]), _RIM_MM)
    box = max(left, 0), max(top, 0), min(right, board.width), min(bottom, board.height)
    is_on_its_page = box[0] < box[2] and box[1] < box[3]
    return trimmed(replace(drawing, box=box if is_on_its_page else drawing.box, layers=layers))


def solved(board: Board, way: Sequence[str]) -> Drawing:
    """In thin walls of ink and with no pictures, so that the way shows however small it is printed."""
    style = board.style.replace(walls="ink", saves_ink=True) if walls_of(board) else board.style
    style = style.replace(start="none", end="none")
    bare = board.model_copy(update={"style": style, "texts": (), "art": (), "pictures": ()})
    return cut_out(bare, [Layer("Solution", way_line(bare, way))])


def scale_into(view: Box, area: Box) -> float:
    return min(_MOST_ENLARGED, *(room / size for room, size in zip(size_of(area), size_of(view), strict=True)))


def window_in(drawing: Drawing, area: Box) -> Window:
    return centered(drawing, drawing.box, area, scale_into(drawing.box, area))
