"""What a reader finds the way by, drawn again over spaces that a heat map has covered."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.appearance.looks import Look, looks, numbers_shown
from runeboard_engine.appearance.typesetting import BOLD
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Hazard
from runeboard_engine.board.model import Point
from runeboard_engine.board.numbering import inscription
from runeboard_exporters.drawing.lettering import typeset
from runeboard_exporters.drawing.outlines import circle, rectangle
from runeboard_exporters.drawing.shapes import Figure, Item, Shape, Stamps, box_about
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, theme_of
from runeboard_exporters.scene import decor, effort, jumps, mouths, spots, trails, walls, ways, zones

_CORNERS = {"circle": (-0.7, -0.7), "square": (0.58, -0.58), "hexagon": (-0.42, -0.56)}
"""Where a space's sign goes, in radii: clear of its value, its number and its passage's letter."""
_SIGN_SIZE = 0.42


def across_spaces(board: Board) -> list[Item]:
    """The edges of the zones, the drawings that lie among cells, walls, trails, snakes and ladders."""
    board = effort.abridged(board)
    theme = theme_of(board)
    drawings = [*zones.krakens(board)]
    drawings += [item for art in board.art if art.name != "legend" for item in decor.decoration(board, art)]
    cells = [space for space in board.spaces if space.shape != "circle"]
    middles, reach = geometry.centers(cells), 1.5 * geometry.radii(cells)

    def is_among_cells(item: Item) -> bool:
        return bool(cells and isinstance(item, Stamps) and (np.hypot(*(middles - item.points[0]).T) < reach).any())

    return [
        *zones.edges(board),
        *filter(is_among_cells, drawings),
        *_walls(board, theme),
        *(trails.trails(board) if cells else []),
        *jumps.climbers(board, theme),
    ]


def _walls(board: Board, theme: Theme) -> list[Item]:
    if is_maze(board):
        from runeboard_exporters.scene import maze

        return [*maze.walls(board, theme), *maze.arrows.one_ways(board)]
    return [*walls.walls(board, theme, ways.style_of(board)), *ways.bridges(board, theme)]


def signs(board: Board) -> list[Item]:
    """Each special space in small, the number of each numbered one, and the passages' letters."""
    board = effort.abridged(board)
    theme, numbers = theme_of(board), numbers_shown(board)
    alike: dict[Figure, list[Point]] = defaultdict(list)
    for space, look in zip(board.spaces, looks(board), strict=True):
        if look.hazard or look.mark or look.rune or look.icon or look.lock:
            alike[_sign(look, theme)].append((space.x, space.y))
        if look.is_numbered:
            alike[_tag(inscription(space, numbers), look)].append((space.x, space.y))
    return [*mouths.badges(board), *(Stamps(figure, np.array(points)) for figure, points in alike.items())]


@lru_cache(1024)
def _sign(look: Look, theme: Theme) -> Figure:
    r, (x, y) = look.radius, _CORNERS[look.layout]
    if not (look.mark or look.rune or look.icon or look.lock):
        return spots.hazard_badge(look.hazard, theme).placed(r * x, r * y, r * 0.32)
    plain = look.sample(r)._replace(shape="circle", is_numbered=False, caption="", hazard=Hazard.NONE)
    small = Figure([Shape(circle(r * 1.1), WHITE), *spots.figure(plain, theme).shapes]).placed(r * x, r * y, _SIGN_SIZE)
    danger = spots.hazard_badge(look.hazard, theme).placed(r * x, r * 0.68, r * 0.28).shapes if look.hazard else []
    return Figure([*small.shapes, *danger])


@lru_cache(4096)
def _tag(text: str, look: Look) -> Figure:
    r = look.radius
    block = typeset(text, r * 0.42, BOLD)
    width = block.width + r * 0.2
    x, y = (width / 2 - r * 0.94, -r * 0.7) if look.layout == "square" else (r * 0.2, -r * 0.68)
    plate = rectangle(box_about(x, y, width, r * 0.48), r * 0.14)
    return Figure([Shape(plate, WHITE, DARK, r * 0.02), block.shape(DARK, x, y)])
