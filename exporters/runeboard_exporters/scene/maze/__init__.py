"""A board whose cells are drawn as a maze."""

import numpy as np

from runeboard_engine.appearance.corridors import wall_width
from runeboard_engine.appearance.courses import link_radii
from runeboard_engine.appearance.openings import openings
from runeboard_engine.board import geometry, sides
from runeboard_engine.board.board import Board
from runeboard_exporters.drawing.shapes import Item, Lines, Shape
from runeboard_exporters.drawing.themes import Theme, lightness, mixed, theme_of
from runeboard_exporters.scene.maze import arrows, bridges, strokes, wall_styles
from runeboard_exporters.scene.maze.crossings import crossings
from runeboard_exporters.scene.maze.floor import floor_of
from runeboard_exporters.scene.ways import PATH_SHARE, Ways, in_a_few_sizes

_CLEAR_CONTRAST = 0.2


def wall_ink(board: Board) -> str:
    """Of a wall that is only a line, as while it is being drawn."""
    theme = theme_of(board)
    return wall_styles.line_ink(theme.setting.walls, theme)


def ways(board: Board, theme: Theme, *, draft: bool) -> Ways:
    """A `draft` may lack some of its links, so it shows the cells and no walls."""
    floor, width = floor_of(board.spaces), wall_width(board)
    # Where the outer wall would be lost against the ground, the floor reaches a little past it.
    is_lost = abs(lightness(wall_ink(board)) - lightness(theme.ground)) < _CLEAR_CONTRAST
    ground: list[Item] = [Shape(floor.outline, theme.floor, theme.floor, width * 1.2 + 0.6 if is_lost else width * 0.8)]
    if draft:
        grid = strokes.strokes(sides.sides(board.spaces))
        ground += [Shape(each, None, mixed(theme.floor, wall_ink(board), 0.4), width / 4) for each in grid]
        return Ways(None, ground, _paths(board, theme), [], [])
    marks = [*arrows.at_openings(board, theme), *arrows.one_ways(board)]
    return Ways(floor.land, ground, _paths(board, theme), walls(board, theme), marks)


def walls(board: Board, theme: Theme) -> list[Item]:
    """With the bridges, and the corridors that cut through them."""
    found, width = sides.walls(board), wall_width(board)
    stands = found.links == sides.OUTSIDE
    for gaps in (crossings(board).mouths, *(opening.sides for opening in openings(board))):
        stands[gaps] = False
    lower, higher = bridges.bridges(board, width, theme)
    return [
        *lower,
        *wall_styles.walls(found.sides.only(stands), theme.setting.walls, width, theme, len(board.spaces)),
        *higher,
        *bridges.corridors(board, width, wall_ink(board), theme),
    ]


def _paths(board: Board, theme: Theme) -> list[Item]:
    """Between round spots."""
    if not len(links := crossings(board).paths):
        return []
    curves, widths = geometry.link_curves(board)[links], 2 * PATH_SHARE * in_a_few_sizes(link_radii(board)[links])
    return [
        Lines(curves[np.equal(widths, width)], ink, width * share)
        for ink, share in ((wall_ink(board), 1.1), (theme.floor, 0.88))
        for width in sorted({*widths.tolist()})
    ]
