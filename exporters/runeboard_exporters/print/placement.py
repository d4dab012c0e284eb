"""Where a board lies on what is printed: its scale, trim, bleed, safe area and folds."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from runeboard_engine.board.board import Board
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr
from runeboard_exporters.drawing.shapes import Box, Drawing, Layer, box_about, grown
from runeboard_exporters.drawing.trimming import trimmed
from runeboard_exporters.print.options import ExportOptions
from runeboard_exporters.print.pages import BAND_MM, OVERLAP_MM, picture_area, size_of
from runeboard_exporters.print.presets import PAPERS, PRESETS, Paper
from runeboard_exporters.scene import draw
from runeboard_exporters.scene.pictures import pictures


@dataclass(frozen=True)
class Placement:
    """Boxes and folds are in the board's own millimeters, each of which prints as `scale` millimeters."""

    scale: float
    trim: Box
    bleed: Box
    safe: Box
    upright_folds: tuple[float, ...]
    level_folds: tuple[float, ...]
    band: float
    """What a home printer's sheet keeps free for marks. A puzzle that is fitted on one has none."""


def place(board: Board, options: ExportOptions, paper: Paper | None = None) -> Placement:
    """A printer's own `paper` stands in for that of the options."""
    preset = PRESETS.get(options.preset or "")
    bleed = options.bleed if options.bleed is not None else preset.bleed if preset else 0
    scale, trim, panels = 1.0, (0.0, 0.0, board.width, board.height), (1, 1)
    band = BAND_MM
    if preset and preset.size:
        is_upright = board.height > board.width
        width, height = preset.size[::-1] if is_upright else preset.size
        panels = preset.panels[::-1] if is_upright else preset.panels
        scale = min(width / board.width, height / board.height)
        trim = box_about(board.width / 2, board.height / 2, width / scale, height / scale)
    elif options.sheets and (options.fit or options.max_sheets):
        sheets = options.max_sheets or 1
        band = 0 if sheets == 1 and game_of(board).is_puzzle else band
        scale = _fitting(board, bleed, size_of(picture_area(paper or PAPERS[options.sheets], band)), sheets)
        # Rounded down, so that the percentage that a sheet states is exact.
        steps = 100 if options.fit else 1000
        scale = math.floor(scale * steps) / steps or scale
    across, down = options.panels or panels
    return Placement(
        scale,
        trim,
        grown(trim, bleed / scale),
        grown(trim, -options.safe_margin / scale),
        _folds(trim[0], trim[2], across),
        _folds(trim[1], trim[3], down),
        band,
    )


def _fitting(board: Board, bleed: float, size: tuple[float, float], sheets: int) -> float:
    """The largest scale, over every grid of so many sheets and both ways to turn them."""

    def room(count: int, side: float) -> float:
        return max(count * (side - OVERLAP_MM) + OVERLAP_MM - 2 * bleed, 1)

    return max(
        min(1, room(columns, width) / board.width, room(sheets // columns, height) / board.height)
        for width, height in (size, size[::-1])
        for columns in range(1, sheets + 1)
    )


def _folds(start: float, end: float, panels: int) -> tuple[float, ...]:
    return tuple(start + (end - start) * index / panels for index in range(1, panels))


@by_identity(1)
def _drawer(board: Board) -> Callable[[float], Drawing]:
    """Preflight, the preview and the export all want the same drawing."""
    return lru_cache(1)(partial(draw, board))


def artwork(board: Board, placement: Placement, *, solution: bool = False) -> Drawing:
    """The board, with its artwork running to the edge of the bleed, and no further. Raises `ExportError`."""
    page = placement.bleed
    drawing = _drawer(board)(max(0, -page[0], -page[1]))
    if solution:
        from runeboard_exporters.scene.solution import with_solution

        drawing = with_solution(drawing, board)
    # A preset of other proportions adds more on two sides than on the others, and pictures follow the real edge.
    layer = Layer("Pictures", pictures(board, page, editing=False))
    layers = [layer if each.name == "Pictures" else each for each in drawing.layers]
    return trimmed(replace(drawing, box=page, layers=layers))


def percent(scale: float) -> str:
    return tr("{number:g}%", number=round(scale * 100, 1))
