"""The tools. A new one is a module and a row here."""

from collections.abc import Callable
from dataclasses import dataclass

from runeboard_editor.tools.base import Tool, Workbench
from runeboard_editor.tools.decor import ArtTool, TextTool
from runeboard_editor.tools.drawing import BrushTool, ShapeTool
from runeboard_editor.tools.joins import GotoTool, LinkTool
from runeboard_editor.tools.select import SelectTool
from runeboard_editor.tools.spots import EndTool, PassageTool, SpecialTool, SpotTool, StartTool
from runeboard_editor.tools.strokes import CellTool, EraseTool, GridTool, LassoGridTool
from runeboard_editor.tools.zone import ZoneTool


@dataclass(frozen=True)
class ToolRow:
    title: str
    key: str
    icon: str
    make: Callable[[Workbench], Tool]
    hint: str
    options: tuple[str, ...] = ()
    """The fields of `Choices` that the option bar shows."""


_SIZE, _CELLS = ("radius",), ("radius", "cell_shape")
TOOLS = {
    "select": ToolRow(
        "Select and move",
        "V",
        "cursor-default-outline",
        SelectTool,
        "Click, or drag a box; Shift adds. Drag a live path to bend it. Ctrl+drag places one of its spots by hand.",
    ),
    "spot": ToolRow(
        "Spot",
        "S",
        "circle-slice-8",
        SpotTool,
        "Each click adds a spot, linked to the last. Click an old one to join it. Shift: no link. Esc: stop.",
        _SIZE,
    ),
    "brush": ToolRow(
        "Path brush",
        "B",
        "brush-variant",
        BrushTool,
        "Drag a curve to get a path of spots. Begin or end on a spot to join it. Shift: a straight line.",
        ("radius", "gap"),
    ),
    "shape": ToolRow(
        "Ready shape",
        "U",
        "snail",
        ShapeTool,
        "Choose a shape and a number of spots above. Click to fill the page with it, or drag a box.",
        ("shape", "count"),
    ),
    "link": ToolRow(
        "Link",
        "L",
        "vector-line",
        LinkTool,
        "Drag from one space to another, or click them in turn. Esc ends the chain.",
    ),
    "start": ToolRow(
        "Start",
        "A",
        "flag-variant",
        StartTool,
        "Click a space to make it a start, or click the board to add one.",
        _SIZE,
    ),
    "end": ToolRow(
        "End",
        "E",
        "bullseye",
        EndTool,
        "Click a space to make it an end, or click the board to add one after the selected space.",
        _SIZE,
    ),
    "special": ToolRow(
        "Special space",
        "X",
        "star-circle-outline",
        SpecialTool,
        "Click a space to turn it into the special space chosen in the palette, or click the board to add one.",
        _SIZE,
    ),
    "passage": ToolRow(
        "Secret passage",
        "P",
        "tunnel-outline",
        PassageTool,
        "Click each mouth of the passage. Esc finishes it, and the next click begins another.",
        _SIZE,
    ),
    "goto": ToolRow(
        "Goto, snake or ladder",
        "J",
        "arrow-u-right-top",
        GotoTool,
        "Drag from a space to where it should send a pawn, or click the two in turn.",
    ),
    "zone": ToolRow(
        "Kraken zone",
        "K",
        "vector-polygon",
        ZoneTool,
        "Click the corners, then Enter or the first corner. Click a zone to drag its corners; Ctrl+click removes one.",
    ),
    "grid": ToolRow("Grid fill", "G", "grid", GridTool, "Drag a rectangle to fill it with linked cells.", _CELLS),
    "lasso": ToolRow(
        "Grid fill in an outline", "O", "lasso", LassoGridTool, "Draw any outline to fill it with linked cells.", _CELLS
    ),
    "cells": ToolRow(
        "Paint cells",
        "C",
        "hexagon-multiple-outline",
        CellTool,
        "Drag from an empty place to paint cells in, or from a cell to paint them out.",
        _CELLS,
    ),
    "text": ToolRow("Text", "T", "format-text", TextTool, "Click to add text, then type it."),
    "art": ToolRow(
        "Art",
        "R",
        "image-filter-hdr",
        ArtTool,
        "Click to place the art chosen in the palette. To resize it, select it and drag its corner.",
    ),
    "erase": ToolRow(
        "Erase",
        "D",
        "eraser",
        EraseTool,
        "Click something to remove it, or sweep over spaces and links. A path closes the gap, unless Shift is held.",
    ),
}
