"""Small walled mazes on each grid, made without the generator."""

import random

import shapely

from runeboard_engine import Board, Link
from runeboard_engine.board.lattice import Lattice
from runeboard_engine.board.sides import touching

CELL_SHAPES = ("square", "hexagon", "triangle", "sector")


def cells_on(shape, reach=45, radius=5, angle=0):
    """Those within `reach` of the middle of an A4 board."""
    lattice = Lattice(shape, radius, (148, 105), angle)
    cells = lattice.cells_in(shapely.Point(148, 105).buffer(reach))
    return lattice.spaces(cells, ("{},{}".format(*cell) for cell in cells))


def walled_maze(shape="square", seed=0, game="dice", **size):
    """A tree, from the first cell to the last."""
    spaces = cells_on(shape, **size)
    pairs, parts, links = touching(spaces).tolist(), [{at} for at in range(len(spaces))], []
    random.Random(seed).shuffle(pairs)
    for one, other in pairs:
        if parts[one] is not parts[other]:
            links.append(Link(source=spaces[one].id, target=spaces[other].id))
            joined = parts[one] | parts[other]
            parts = [joined if at in joined else part for at, part in enumerate(parts)]
    ends = spaces[0].replace(kind="start"), spaces[-1].replace(kind="end")
    return Board(rules={"game": game}, style={"walls": "theme"}, spaces=(ends[0], *spaces[1:-1], ends[1]), links=links)
