"""The whole board on one sheet, for a print shop."""

from dataclasses import replace

import shapely

from runeboard_engine.board.board import Board
from runeboard_exporters.drawing.outlines import from_shapely
from runeboard_exporters.drawing.shapes import Box, Figure, Layer, Shape, grown
from runeboard_exporters.drawing.themes import WHITE
from runeboard_exporters.print.options import ExportOptions
from runeboard_exporters.print.pages import Page, Window, size_of
from runeboard_exporters.print.placement import Placement, artwork, place
from runeboard_exporters.print.presets import Size
from runeboard_exporters.print.stationery import corner_marks, stamp

SLUG_MM = 10.0
"""The white border that holds the crop marks."""


def _page_box(placement: Placement, options: ExportOptions) -> Box:
    return grown(placement.bleed, SLUG_MM / placement.scale if options.crop_marks else 0)


def sheet_size(board: Board, options: ExportOptions) -> Size:
    """Known without drawing, so that an absurd size is refused at once."""
    placement = place(board, options)
    width, height = size_of(_page_box(placement, options))
    return width * placement.scale, height * placement.scale


def one_sheet(board: Board, options: ExportOptions) -> Page:
    placement = place(board, options)
    drawing, box = artwork(board, placement, solution=options.solution), _page_box(placement, options)
    window = Window(drawing, box, scale=placement.scale)
    trim, bleed = window.on_page(placement.trim), window.on_page(placement.bleed)
    if options.crop_marks:
        # White over the border hides what lies off the board, in renderers that disagree about clipping too.
        border = shapely.box(*grown(window.box, 1)).difference(shapely.box(*bleed))
        shapes = [
            Shape(from_shapely(border), WHITE),
            corner_marks(trim, bleed, 2, 5),
            *stamp(board, trim[0] + size_of(trim)[0] / 20, bleed[3] + SLUG_MM / 2, size_of(trim)[0] * 0.9),
        ]
        layer = Layer("Crop marks", Figure(shapes).placed(box[0], box[1], 1 / placement.scale).shapes)
        window = replace(window, drawing=replace(drawing, box=box, layers=[*drawing.layers, layer]))
    return Page("Board", *size_of(window.box), window, trim=trim, bleed=bleed)
