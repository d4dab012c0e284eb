"""A puzzle's drawing with its solution."""

from dataclasses import replace

from runeboard_engine.board.board import Board
from runeboard_engine.board.rule_options import order_of
from runeboard_engine.games.core.analyses import Solution
from runeboard_engine.games.table import game_of, solution_of
from runeboard_engine.language import tr
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.drawing.shapes import Drawing, Layer
from runeboard_exporters.scene.maze.way_line import way_line


def with_solution(drawing: Drawing, board: Board, known: Solution | None = None) -> Drawing:
    """Raises `ExportError` if there is none to draw."""
    if not game_of(board).is_puzzle:
        raise ExportError(tr("Only a maze puzzle has a solution to draw. Export this board without one."))
    if not (solution := known or solution_of(board)):
        raise ExportError(tr("No solution was found, so none can be drawn. The checks tell what is wrong."))
    line, layers = way_line(board, solution.spaces, jumps=solution.jumps), list(drawing.layers)
    # Keys and doors stay in view, but spots in every cell would hide the line.
    above = "Trails" if order_of(board.rules) else "Spaces"
    layers.insert([layer.name for layer in layers].index(above), Layer("Solution", line))
    return replace(drawing, layers=layers)
