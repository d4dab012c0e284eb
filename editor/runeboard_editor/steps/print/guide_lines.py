"""The trim, the safe area and the folds, for the canvas to paint over the board."""

import itertools
import math

import numpy as np

from runeboard_editor.steps.print.choices import remembered
from runeboard_engine import Board
from runeboard_engine.board.model import Point
from runeboard_exporters.drawing.outlines import joined, polyline, rectangle
from runeboard_exporters.drawing.shapes import Item, Outline, Shape
from runeboard_exporters.drawing.themes import WHITE
from runeboard_exporters.formats import FORMATS
from runeboard_exporters.print.placement import place

TRIM_INK, SAFE_INK, FOLD_INK = "#e0245e", "#0a84ff", "#8e24aa"


def guides(board: Board) -> list[Item]:
    """Under the settings that were last used in the export dialog."""
    choices = remembered()
    placement = place(
        board, (choices if FORMATS[choices.suffix].is_for_print else choices.replace(suffix=".pdf")).options()
    )
    width = max(board.width, board.height) / 900
    left, top, right, bottom = placement.safe
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    safe = list(itertools.pairwise(corners)) if left < right and top < bottom else []
    left, top, right, bottom = placement.trim
    folds = [((x, top), (x, bottom)) for x in placement.upright_folds]
    folds += [((left, y), (right, y)) for y in placement.level_folds]
    lines = (
        (rectangle(placement.trim), TRIM_INK),
        (_dashed(safe, 6 * width), SAFE_INK),
        (_dashed(folds, 12 * width), FOLD_INK),
    )
    # White under each line shows it on any artwork.
    return [
        shape
        for outline, ink in lines
        if outline.verbs
        for shape in (Shape(outline, None, WHITE, 2.2 * width, 0.8), Shape(outline, None, ink, width))
    ]


def _dashed(lines: list[tuple[Point, Point]], dash: float) -> Outline:
    return joined(
        polyline(ends)
        for start, end in lines
        for ends in np.linspace(start, end, 2 * min(math.ceil(math.dist(start, end) / dash / 2), 200)).reshape(-1, 2, 2)
    )
