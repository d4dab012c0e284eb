"""The cells of a maze from elsewhere -> a board."""

from collections.abc import Mapping
from random import Random

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.lattice import Lattice
from runeboard_engine.board.parts import Link, SpaceShape
from runeboard_engine.board.style import Style
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.basic import blank_board
from runeboard_engine.games.table import GAMES
from runeboard_engine.language import marked, tr, trn
from runeboard_engine.mazes.laying import PAWN_RADIUS
from runeboard_engine.mazes.sheet import A4, arrow_room
from runeboard_engine.mazes.spots import Features, with_spots
from runeboard_exporters.importing.termini import Termini, steps_from

_PENCIL_RADIUS, _LEAST_DRAWN_RADIUS, _LARGEST_DRAWN_RADIUS = 2.0, 1.0, 50.0
_BORDER_MM = 16
_GRIDS = {
    "square": marked("A maze of {columns} × {rows} squares, with {cells} and {links}."),
    "hexagon": marked("A maze of {columns} × {rows} hexagons, with {cells} and {links}."),
    "triangle": marked("A maze of {columns} × {rows} triangles, with {cells} and {links}."),
}


def maze_game() -> str:
    return next(name for name, game in GAMES.items() if game.has_walls)


def maze_margin(radius: float) -> float:
    """Room for the arrows at the openings, and for the board's frame."""
    return arrow_room(radius) + _BORDER_MM


def maze_radius(game: str, extent: Floats, drawn: float | None = None) -> float:
    """Of a cell, in millimeters: as `drawn` if that will do, or else to fill an A4 sheet. `extent` is in radii."""
    has_pawns = not GAMES[game].has_walls
    if drawn and (PAWN_RADIUS / 2 if has_pawns else _LEAST_DRAWN_RADIUS) <= drawn <= _LARGEST_DRAWN_RADIUS:
        return round(drawn, 2)
    room = [side - 2 * maze_margin(PAWN_RADIUS) for side in A4]
    fitting = min(side / (span + 2) for side, span in zip(room, sorted(extent.tolist()), strict=True))
    return PAWN_RADIUS if has_pawns else min(max(int(fitting * 10) / 10, _PENCIL_RADIUS), PAWN_RADIUS)


def counted_cells(shape: SpaceShape, columns: int, rows: int, cells: int, links: int) -> str:
    counts = {
        "cells": trn("{count} cell", "{count} cells", cells),
        "links": trn("{count} link", "{count} links", links),
    }
    return tr(_GRIDS[shape], columns=columns, rows=rows, **counts)


def require_few(cells: int) -> None:
    if cells > limits.SPACES:
        raise BoardError(
            tr(
                "The maze has {count:,} cells, and the limit is {most:,}. Use a smaller one.",
                count=cells,
                most=limits.SPACES,
            )
        )


def maze_board(
    game: str,
    size: Floats,
    lattice: Lattice,
    cells: Ints,
    names: Ints,
    links: Ints,
    bridges: Ints,
    termini: Termini,
    openings: Mapping[int, float],
) -> Board:
    """`names` are the column and row that make each cell's id. Raises `BoardError` past a limit."""
    require_few(len(cells))
    if size.max() > limits.SIDE_MM:
        raise BoardError(
            tr("The maze would pass the limit of {most:,} mm a side. Use a smaller one.", most=limits.SIDE_MM)
        )
    ids = [f"{column},{row}" for column, row in names.tolist()]
    spaces = list(lattice.spaces(cells.tolist(), ids))
    for kind, (cell, _) in (("start", termini.start), ("end", termini.end)):
        spaces[cell] = spaces[cell].replace(kind=kind, opening=openings.get(cell))
    joined = [Link(source=ids[one], target=ids[other]) for one, other in sorted(map(sorted, links.tolist()))]
    joined += [Link(source=ids[one], target=ids[other], under=True) for one, other in bridges.tolist()]
    width, height = size.round(1).tolist()
    style = Style(walls=None if GAMES[game].has_walls else "theme")
    board = blank_board(game).replace(width=width, height=height, style=style, spaces=spaces, links=joined)
    if GAMES[game].has_walls or not GAMES[game].colors_count(board):
        return board
    has_a_way = steps_from(termini.start.cell, len(ids), np.vstack([links, bridges]))[termini.end.cell] > 0
    return with_spots(board, Features(0, 0, 0, 0), Random(0)) if has_a_way else board


def additions(board: Board) -> list[str]:
    """For the account: what `maze_board` has made up."""
    is_colored = any(space.color for space in board.spaces)
    return [
        tr("This game needs colors, so the cells are given some, and the last steps of the way are all ends.")
    ] * is_colored
