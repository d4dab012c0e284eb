"""Board -> Drawing."""

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.appearance.landmarks import landmarks
from runeboard_engine.board.board import Board
from runeboard_engine.board.rule_options import order_of
from runeboard_engine.board.stacking import bands_of
from runeboard_engine.board.style import PathStyle
from runeboard_exporters.drawing.shapes import Drawing, Item, Layer, grown
from runeboard_exporters.drawing.themes import Theme, theme_of
from runeboard_exporters.scene import (
    decor,
    effort,
    jumps,
    labels,
    lanes,
    mouths,
    path_styles,
    pictures,
    spots,
    terrain,
    trails,
    walls,
    ways,
    zones,
)


def draw(
    board: Board,
    bleed: float = 0,
    *,
    editing: bool = False,
    has_ground: bool = True,
    draft: bool = False,
    whole: Board | None = None,
) -> Drawing:
    """Draw a board, with artwork that runs `bleed` millimeters past each edge.

    `editing` adds the sketches. A `draft` has no ground, zones, art or walls, and is quick enough for a drag.
    A piece of a board has the numbers, the owners and the legend of the `whole`.
    Unless editing, raises `TooLargeError` past the limits of an export.
    """
    if editing:
        board = effort.abridged(board)
    else:
        effort.require_drawable(board)
    theme, whole = theme_of(board), effort.abridged(whole) if whole else board
    page = grown((0, 0, board.width, board.height), bleed)
    style = None if draft else ways.style_of(board)
    shown = _ways(board, theme, style, draft)
    marks = [*shown.marks, *([] if draft else lanes.dots(board, whole, style))]
    bands = bands_of(board)
    text_captions = decor.captions(board)
    names, captions = labels.labels(board, theme, text_captions, whole)
    plates, places = ([], []) if draft else (lanes.plates(board, whole, theme), lanes.places(board, whole, theme))
    layers = [
        Layer("Background", terrain.ground(board, theme, page, shown.road) if has_ground and not draft else []),
        Layer("Pictures", pictures.pictures(board, page, editing)),
        Layer("Backdrop", decor.painted(whole, bands.below_zones, page, editing)),
        Layer("Floor", shown.floor),
        Layer("Zones", [] if draft else [*zones.waters(board, theme), *zones.krakens(board)]),
        Layer("Art", [] if draft else decor.painted(whole, [*bands.below_spaces, *landmarks(board)], page, editing)),
        Layer("Paths", [*plates, *shown.paths, *lanes.bands(board, whole, theme, style)]),
        Layer("Walls", shown.walls),
        Layer("Spaces", [*spots.spaces(board, theme, jumps.trailed(board), style == "ribbon", whole), *places]),
        Layer("Trails", trails.trails(board)),
        Layer("Marks", [*marks, *jumps.climbers(board, theme), *mouths.badges(board)]),
        Layer("Labels", names),
        Layer("Text", [*decor.painted(whole, bands.on_top, page, editing), *([] if draft else _order(board, theme))]),
    ]
    drawing = Drawing(board.title, page, layers, [*captions, *text_captions])
    if not editing:
        effort.require_few_points(drawing)
    return drawing


def _ways(board: Board, theme: Theme, style: PathStyle | None, draft: bool) -> ways.Ways:
    if is_maze(board):
        from runeboard_exporters.scene import maze

        return maze.ways(board, theme, draft=draft)
    road = ways.road(board) if not draft and ways.has_scenery(board) else None
    # A piece of a board lacks some of the links between its spaces.
    marks = [
        *([] if draft else walls.walls(board, theme, style)),
        *ways.bridges(board, theme),
        *ways.arrows(board, style),
    ]
    return ways.Ways(road, [], path_styles.paths(board, theme, road, style), [], marks)


def _order(board: Board, theme: Theme) -> list[Item]:
    if not order_of(board.rules):
        return []
    from runeboard_exporters.scene.order import strip

    return strip(board, theme)
