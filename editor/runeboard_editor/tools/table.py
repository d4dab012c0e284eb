"""The tools, and the few entries of the rail that stand for them. A new tool is a module and a row here."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import NamedTuple

from runeboard_editor.tools.base import Tool, Workbench
from runeboard_editor.tools.decor import ArtTool, TextTool
from runeboard_editor.tools.drawing import BrushTool, ShapeTool
from runeboard_editor.tools.joins import GotoTool, LinkTool
from runeboard_editor.tools.lanes import LaneTool, RivalTool
from runeboard_editor.tools.passage import PassageTool
from runeboard_editor.tools.select import SelectTool
from runeboard_editor.tools.spots import EndTool, SpecialTool, SpotTool, StartTool
from runeboard_editor.tools.strokes import CellTool, EraseTool, GridTool, LassoGridTool
from runeboard_editor.tools.zone import ZoneTool
from runeboard_engine import Board
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.games.table import game_of
from runeboard_engine.language import marked


@dataclass(frozen=True)
class ToolRow:
    title: str
    """For `in_their_words`."""
    key: str
    icon: str
    make: Callable[[Workbench], Tool]
    advice: str
    """The first thing to do with it, above the board."""
    hint: str
    """The rest, in the status bar."""
    options: tuple[str, ...] = ()
    """The fields of `Choices` that the option bar shows."""


def _of_mazes(module: str, name: str) -> Callable[[Workbench], Tool]:
    return lambda bench: getattr(import_module(f"runeboard_editor.tools.mazes.{module}"), name)(bench)


_SIZE, _CELLS = ("radius",), ("cell_shape", "filling", "radius")
TOOLS = {
    "select": ToolRow(
        marked("Select and move"),
        "V",
        "cursor-default-outline",
        SelectTool,
        marked("Click anything to change it. Drag it to move it."),
        marked("Click, or drag a box. Drag a path to bend it. Double-click a title to type. Ctrl+arrows: next space."),
    ),
    "brush": ToolRow(
        marked("Draw a path"),
        "B",
        "draw",
        BrushTool,
        marked("Drag across the board."),
        marked("Drag to draw a path. Begin or end near another to join it. Shift: a straight line."),
        _SIZE,
    ),
    "shape": ToolRow(
        marked("Ready shape"),
        "U",
        "snail",
        ShapeTool,
        marked("Click the board."),
        marked("Choose a shape and a number of spaces above. Click to fill the page with it, or drag a box."),
        ("shape", "count"),
    ),
    "link": ToolRow(
        marked("Join spaces"),
        "L",
        "vector-line",
        LinkTool,
        marked("Drag from one space to another."),
        marked("Drag from one space to another, or click them in turn. Esc ends the chain."),
    ),
    "spot": ToolRow(
        marked("One by one"),
        "S",
        "plus-circle-outline",
        SpotTool,
        marked("Click the board."),
        marked(
            "Each click adds a space, joined to the last. Click an old one to join it. Shift: not joined. Esc: stop."
        ),
        _SIZE,
    ),
    "grid": ToolRow(
        marked("Fill a box"),
        "G",
        "grid",
        GridTool,
        marked("Drag a box."),
        marked("Drag a box to fill it with a grid of spaces."),
        _CELLS,
    ),
    "lasso": ToolRow(
        marked("Fill an outline"),
        "O",
        "lasso",
        LassoGridTool,
        marked("Draw an outline."),
        marked("Draw any outline to fill it with a grid of spaces."),
        _CELLS,
    ),
    "cells": ToolRow(
        marked("Paint a grid"),
        "C",
        "hexagon-multiple-outline",
        CellTool,
        marked("Drag across the board."),
        marked("Drag from an empty place to paint spaces in, or from a space to paint them out."),
        _CELLS,
    ),
    "wall": ToolRow(
        marked("Build and carve"),
        "Shift+W",
        "wall",
        _of_mazes("walls", "WallTool"),
        marked("Drag along lines to build, or through cells to carve."),
        marked("Click a line to add or remove one wall. Ctrl removes walls along lines. Drag an opening to move it."),
    ),
    "bridge": ToolRow(
        marked("Bridge"),
        "Shift+B",
        "bridge",
        _of_mazes("walls", "BridgeTool"),
        marked("Drag straight across a corridor."),
        marked("Drag across a corridor to carve a way under it. Click a corridor to add or remove a bridge."),
    ),
    "arrow": ToolRow(
        marked("One-way arrow"),
        "Shift+A",
        "arrow-right-bold",
        _of_mazes("walls", "ArrowTool"),
        marked("Drag along a corridor."),
        marked("Drag the way that players may go. A click adds an arrow, the next turns it, and a third removes it."),
    ),
    "way": ToolRow(
        marked("Draw the solution"),
        "Shift+S",
        "map-marker-path",
        _of_mazes("growing", "WayTool"),
        marked("Drag from the start to the goal. The rest grows around your way."),
        marked("Go back along your way to rub it out. Where it crosses itself, there will be a bridge."),
    ),
    "regrow": ToolRow(
        marked("Regrow"),
        "Shift+R",
        "sprout",
        _of_mazes("growing", "RegrowTool"),
        marked("Drag a box or a loop to give it new walls."),
        marked("Click to regrow the selected cells again, or else the whole maze. Locked cells keep their walls."),
    ),
    "lock": ToolRow(
        marked("Lock cells"),
        "Shift+L",
        "lock-outline",
        _of_mazes("growing", "LockTool"),
        marked("Drag over the cells that should keep their walls."),
        marked("Begin on a locked cell to unlock. Shift takes a box or a loop."),
    ),
    "color": ToolRow(
        marked("Color cells"),
        "Shift+C",
        "brush",
        _of_mazes("growing", "ColorTool"),
        marked("Click or drag over cells."),
        marked("Cells take the color chosen on the left. Begin on one that has it to take it away."),
    ),
    "start": ToolRow(
        marked("Place the start"),
        "A",
        "flag-variant",
        StartTool,
        marked("Click the space where players start."),
        marked("Click where players begin, and the start moves there. Shift adds another."),
    ),
    "end": ToolRow(
        marked("Place {end.the}"),
        "E",
        "bullseye",
        EndTool,
        marked("Click the space where players finish."),
        marked("Click where the game is won, and the end moves there. Shift adds another."),
    ),
    "special": ToolRow(
        marked("Special space"),
        "X",
        "star-circle-outline",
        SpecialTool,
        marked("Click each space that should become this."),
        marked("Click a space to turn it into the special space chosen on the left, or click the board to add one."),
    ),
    "lane": ToolRow(
        marked("Lane"),
        "Y",
        "call-split",
        LaneTool,
        marked("Drag along spaces, or away from the path."),
        marked("Only one color may enter a lane, as in Ludo. Drag along spaces to paint one, or draw a new one."),
        ("owner", "symmetry"),
    ),
    "rival": ToolRow(
        marked("Rival"),
        "Z",
        "bird",
        RivalTool,
        marked("Drag to draw its track, or click the path."),
        marked(
            "A figure that nobody plays. Drag to draw the track that it races along, or click the path for a hunter."
        ),
        _SIZE,
    ),
    "passage": ToolRow(
        marked("{Passage.one}"),
        "P",
        "tunnel-outline",
        PassageTool,
        marked("Click the two spaces that it joins."),
        marked("Click two spaces, or drag from one to the other. Shift+click adds a further way in."),
    ),
    "zone": ToolRow(
        marked("{Kraken.one} zone"),
        "K",
        "alert-decagram-outline",
        ZoneTool,
        marked("Drag over the spaces where players lose a turn."),
        marked("Drag out a zone, draw a loop, or click its corners. Click a zone to reshape it."),
    ),
    "goto": ToolRow(
        marked("Jump, snake or ladder"),
        "J",
        "arrow-u-right-top",
        GotoTool,
        marked("Drag from a space to where it sends a pawn."),
        marked("Drag from a space to where it should send a pawn, or click the two in turn."),
    ),
    "text": ToolRow(
        marked("Add text"),
        "T",
        "format-text",
        TextTool,
        marked("Click the board, then type."),
        marked("Click to add text, or click a text to change it."),
    ),
    "art": ToolRow(
        marked("Place art"),
        "R",
        "image-filter-hdr",
        ArtTool,
        marked("Click the board."),
        marked("Click to place the art chosen on the left. To resize it, select it and drag its corner."),
    ),
    "erase": ToolRow(
        marked("Erase"),
        "D",
        "eraser",
        EraseTool,
        marked("Click what you want to remove."),
        marked("Click something to remove it, or sweep over spaces. A path closes the gap, unless Shift is held."),
    ),
}


class RailRow(NamedTuple):
    label: str
    """For `in_their_words`."""
    icon: str
    tools: tuple[str, ...]
    applies: Callable[[Board], bool] = lambda _board: True


def _is_a_maze(board: Board) -> bool:
    return walls_of(board) is not None


def _has_paths(board: Board) -> bool:
    return not _is_a_maze(board)


def _has_ladders(board: Board) -> bool:
    return game_of(board).kinds["goto"].trail == "climber" and board.has_classic_theme


def _has_jumps(board: Board) -> bool:
    return bool(game_of(board).kinds.sending) and not _has_ladders(board)


def _has_dangers(board: Board) -> bool:
    return not game_of(board).is_puzzle


def _has_sides(board: Board) -> bool:
    """In a maze, only once it has a lane or a rival, or the rail would be too long."""
    return game_of(board).takes_own_rules and _has_dangers(board) and (_has_paths(board) or board.has_family_rules)


RAIL = {
    "select": RailRow(marked("Select"), "cursor-default-outline", ("select",)),
    "path": RailRow(marked("Path"), "draw", ("brush", "shape", "link"), _has_paths),
    "space": RailRow(marked("Space"), "plus-circle-outline", ("spot", "grid", "lasso", "cells"), _has_paths),
    "cells": RailRow(marked("Cells"), "grid", ("grid", "lasso", "cells"), _is_a_maze),
    "walls": RailRow(marked("Walls"), "wall", ("wall", "bridge", "arrow"), _is_a_maze),
    "way": RailRow(marked("Solution"), "map-marker-path", ("way",), _is_a_maze),
    "regrow": RailRow(marked("Regrow"), "sprout", ("regrow", "lock"), _is_a_maze),
    "passage": RailRow(marked("{passage?Passage|{Passage.one}}"), "tunnel-outline", ("passage",)),
    "zone": RailRow(marked("{Kraken.one}"), "alert-decagram-outline", ("zone",), _has_dangers),
    "ladder": RailRow(marked("Snake or ladder"), "ladder", ("goto",), _has_ladders),
    "jump": RailRow(marked("Jump"), "arrow-u-right-top", ("goto",), _has_jumps),
    "lane": RailRow(marked("Lane"), "call-split", ("lane",), _has_sides),
    "rival": RailRow(marked("Rival"), "bird", ("rival",), _has_sides),
    "text": RailRow(marked("Text"), "format-text", ("text",)),
    "erase": RailRow(marked("Erase"), "eraser", ("erase",)),
}
"""The palette stands for the other tools."""


def rail_of(board: Board) -> list[str]:
    return [name for name, row in RAIL.items() if row.applies(board)]


def grouped_with(tool: str, board: Board) -> tuple[str, ...]:
    """It is among them."""
    rows = (row for row in RAIL.values() if tool in row.tools)
    return max(rows, key=lambda row: row.applies(board), default=RailRow("", "", (tool,))).tools


def first_tool(board: Board) -> str:
    """For a board that has just been opened."""
    if not board.spaces:
        return game_of(board).habits.first_tool
    return "wall" if _is_a_maze(board) and not board.links else "select"
