"""Board -> Drawing."""

from runeboard_engine.board.board import Board
from runeboard_exporters.drawing.shapes import Drawing, Layer, grown
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.scene import (
    decor,
    effort,
    jumps,
    labels,
    path_styles,
    pictures,
    spots,
    terrain,
    trails,
    ways,
    zones,
)

MOST_SPOTS_WITH_SCENERY = 500
"""A square or a hexagon counts as half a spot. Past this, shores and pebbled borders would slow every edit."""


def draw(
    board: Board, bleed: float = 0, *, editing: bool = False, has_ground: bool = True, draft: bool = False
) -> Drawing:
    """Draw a board, with artwork that runs `bleed` millimeters past each edge.

    `editing` adds the sketches. A `draft` has no ground, zones or art, and is quick enough for a drag.
    Unless editing, raises `TooLargeError` past the limits of an export.
    """
    if editing:
        board = effort.abridged(board)
    else:
        effort.require_drawable(board)
    theme = theme_of(board)
    page = grown((0, 0, board.width, board.height), bleed)
    is_plain = draft or sum(1 if space.shape == "circle" else 0.5 for space in board.spaces) > MOST_SPOTS_WITH_SCENERY
    road = None if is_plain else ways.road(board)
    trailed, arrows = jumps.trailed(board), ways.arrows(board, road is not None and theme.setting.paths != "paved")
    texts, text_captions = decor.texts(board)
    names, captions = labels.labels(board, theme, text_captions)
    layers = [
        Layer("Background", terrain.ground(board, theme, page, road) if has_ground and not draft else []),
        Layer("Pictures", pictures.pictures(board, page, editing)),
        Layer("Zones", [] if draft else [*zones.waters(board, theme), *zones.krakens(board, theme)]),
        Layer("Art", [] if draft else decor.artworks(board)),
        Layer("Paths", path_styles.paths(board, theme, road)),
        Layer("Spaces", spots.spaces(board, theme, trailed, path_styles.has_segments(board, theme, road))),
        Layer("Trails", trails.trails(board)),
        Layer("Marks", [*ways.walls(board, theme), *arrows, *jumps.climbers(board, theme), *spots.badges(board)]),
        Layer("Labels", names),
        Layer("Text", texts),
    ]
    drawing = Drawing(board.title, page, layers, [*captions, *text_captions])
    if not editing:
        effort.require_few_points(drawing)
    return drawing
