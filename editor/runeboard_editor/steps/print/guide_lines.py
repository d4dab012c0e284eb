"""The cuts between sheets, the trim, the safe area and the folds, for the canvas to paint over the board."""

import itertools
import math

import numpy as np

from runeboard_editor.steps.print.choices import Choices, remembered
from runeboard_engine import Board
from runeboard_engine.board.model import Point
from runeboard_exporters.drawing.outlines import joined, polyline, rectangle
from runeboard_exporters.drawing.shapes import Item, Outline, Shape, box_about
from runeboard_exporters.drawing.themes import DARK, WHITE
from runeboard_exporters.formats import FORMATS
from runeboard_exporters.print.options import MOST_SHEETS
from runeboard_exporters.print.placement import Placement, place
from runeboard_exporters.print.presets import PAPERS
from runeboard_exporters.print.stationery import words
from runeboard_exporters.print.tiling import Tiling, tile, tile_name

TRIM_INK, SAFE_INK, FOLD_INK = "#e0245e", "#0a84ff", "#8e24aa"


def guides(board: Board) -> list[Item]:
    """Under the settings that were last used in the Print step."""
    choices = remembered()
    choices = choices if FORMATS[choices.suffix].is_for_print else choices.replace(goal="pdf")
    return _edges(place(board, choices.options()), _pen(board))


def helpful_lines(choices: Choices, board: Board) -> list[Item]:
    """At home, where the sheets meet. For a shop, where it cuts and folds."""
    if choices.is_of_a_book or not FORMATS[choices.suffix].is_for_print:
        return []
    options = choices.options()
    placement, width = place(board, options), _pen(board)
    edges = _edges(placement, width) if options.panels or not options.sheets else []
    return [*edges, *(_seams(tile(placement, PAPERS[options.sheets]), width) if options.sheets else ())]


def _pen(board: Board) -> float:
    return max(board.width, board.height) / 900


def _seams(tiling: Tiling, width: float) -> list[Item]:
    if not 1 < tiling.count <= MOST_SHEETS:
        return []
    left, top, right, bottom = tiling.placement.trim
    corners = [tiling.view(*cell)[:2] for cell in tiling.cells]
    seams = [((x, top), (x, bottom)) for x, _ in corners[1 : tiling.columns]]
    seams += [((left, y), (right, y)) for _, y in corners[tiling.columns :: tiling.columns]]
    size = min(20 * width, (right - left) / tiling.columns / 4)
    items: list[Item] = [
        Shape(joined(map(polyline, seams)), None, WHITE, 4 * width),
        Shape(_dashed(seams, 9 * width), None, DARK, 2.4 * width),
    ]
    for cell, (x, y) in zip(tiling.cells, corners, strict=True):
        x, y = x + 1.5 * size, y + 1.2 * size
        items += [
            Shape(rectangle(box_about(x, y, 2.2 * size, 1.5 * size), 0.4 * size), WHITE, DARK, width),
            words(tile_name(*cell), size, x, y, "center", room=1.9 * size),
        ]
    return items


def _edges(placement: Placement, width: float) -> list[Item]:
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
