"""What a book shows of a level: all of it, only what is played on, or its solution."""

from dataclasses import replace

import numpy as np

from runeboard_engine.appearance.landmarks import is_small
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import INSTRUCTION
from runeboard_engine.edits.decor.scattered import SCATTERED
from runeboard_engine.games.core.analyses import Solution
from runeboard_exporters.drawing.shapes import Box, Drawing, Item, Lines, Raster, Shape, Stamps, box_about, grown, union
from runeboard_exporters.drawing.trimming import trimmed
from runeboard_exporters.print.pages import Window, centered, size_of
from runeboard_exporters.scene import draw
from runeboard_exporters.scene.decor import art_box, text_box
from runeboard_exporters.scene.solution import with_solution

_MOST_ENLARGED = 1.5
_RIM_MM = 1.0
_TEXT_LAYER = "Text"  # not a message


def shows_its_title(board: Board) -> bool:
    return any(each.style == "title" for each in board.texts)


def essential(board: Board) -> Board:
    """For a small place on a page: without its title, its instruction and its scenery, so that the maze is larger."""
    texts = tuple(each for each in board.texts if each.style != "title" and each.id != INSTRUCTION)
    art = tuple(each for each in board.art if not each.id.startswith(SCATTERED))
    return board.model_copy(update={"texts": texts, "art": art})


def without_decor(board: Board) -> Board:
    style = board.style.replace(start="none", end="none")
    return board.model_copy(update={"style": style, "texts": (), "art": (), "pictures": ()})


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


def _box_of(item: Item) -> Box:
    if isinstance(item, Stamps):
        own, points = item.figure.box, item.points
        left, top, right, bottom = np.hstack([points.min(axis=0) + own[:2], points.max(axis=0) + own[2:]]).tolist()
        return left, top, right, bottom
    return (item.shape if isinstance(item, Lines) else item).box


def _cropped(drawing: Drawing) -> Drawing:
    """No larger than what it shows."""
    inked = (
        each for each in drawing.items if len(each.outline.points if isinstance(each, Shape | Raster) else each.points)
    )
    left, top, right, bottom = grown(union(map(_box_of, inked)), _RIM_MM)
    box = max(left, 0), max(top, 0), min(right, drawing.box[2]), min(bottom, drawing.box[3])
    return trimmed(replace(drawing, box=box) if box[0] < box[2] and box[1] < box[3] else drawing)


def cut_out(board: Board) -> Drawing:
    """On the white of the page."""
    return _cropped(draw(board, has_ground=False))


def solved(board: Board, solution: Solution) -> Drawing:
    """In thin walls of ink and with no pictures, so that the way shows however small it is printed."""
    bare = without_decor(board)
    style = bare.style.replace(walls="ink", saves_ink=True) if walls_of(board) else bare.style
    drawing = draw(bare.model_copy(update={"style": style}), has_ground=False)
    layers = [replace(each, items=()) if each.name == _TEXT_LAYER else each for each in drawing.layers]
    return _cropped(with_solution(replace(drawing, layers=layers), board, solution))


def scale_into(view: Box, area: Box) -> float:
    return min(_MOST_ENLARGED, *(room / size for room, size in zip(size_of(area), size_of(view), strict=True)))


def window_in(drawing: Drawing, area: Box) -> Window:
    return centered(drawing, drawing.box, area, scale_into(drawing.box, area))
