"""The Kraken's waters, and the Kraken in them."""

import shapely

from runeboard_engine.appearance.monsters import monsters
from runeboard_engine.appearance.waters import cells_in, extent
from runeboard_engine.board.board import Board
from runeboard_exporters.drawing.outlines import circle, from_shapely, points_along
from runeboard_exporters.drawing.shapes import Figure, Item, Shape, Stamps
from runeboard_exporters.drawing.themes import DANGER, KRAKEN, WHITE, Theme, mixed
from runeboard_exporters.scene.decor import decoration

_DOT = Figure([Shape(circle(0.7), DANGER)])
_DANGER_TINT = "#ffb09c"
_MOST_DOTS = 400


def waters(board: Board, theme: Theme) -> list[Item]:
    page = shapely.box(0, 0, board.width, board.height)
    margins: list[Item] = []
    deeps: list[Item] = []
    for zone in board.zones:
        area, outline, margin = extent(board, zone)
        if margin:
            # Where it only touches the page, the intersection also has lines.
            margin = shapely.MultiPolygon([part for part in shapely.get_parts(margin.intersection(page)) if part.area])
            if not theme.saves_ink:
                margins.append(Shape(from_shapely(margin), _DANGER_TINT, opacity=0.42))
            if margin.area:
                margins.append(Stamps(_DOT, points_along(margin.boundary, 3.5, _MOST_DOTS)))
        if theme.saves_ink:
            deeps.append(Shape(from_shapely(area), None, KRAKEN, 0.6))
            continue
        deeps.append(Shape(from_shapely(area), theme.deep, mixed(theme.deep, WHITE, 0.25), 1.6))
        step = max(2.0, outline.area**0.5 / 9)
        for ring in (1, 2) if outline.area < 1.1 * area.area else ():
            inner = outline.buffer(-step * (ring + 1), quad_segs=4).buffer(step, quad_segs=6)
            deeps.append(Shape(from_shapely(inner), mixed(theme.deep, "#10203a", 0.22 * ring)))
    return margins + deeps


def edges(board: Board) -> list[Item]:
    """Of the zones that follow cells, and of their margins, cased in white to show on any ink."""
    items: list[Item] = []
    for zone in board.zones:
        area, _, margin = extent(board, zone)
        for region, reach, ink, width in ((margin, zone.danger, DANGER, 0.9), (area, 0, KRAKEN, 1.5)):
            if region and cells_in(board, zone, reach):
                outline = from_shapely(region)
                items += [Shape(outline, None, WHITE, width + 1.2), Shape(outline, None, ink, width)]
    return items


def krakens(board: Board) -> list[Item]:
    return [item for monster in monsters(board) for item in decoration(board, monster)]
