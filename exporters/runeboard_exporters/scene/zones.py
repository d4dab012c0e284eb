"""The Kraken's waters, and the Kraken in them."""

import shapely

from runeboard_engine.board.board import Board
from runeboard_engine.board.polygons import plain_outline, valid_polygon
from runeboard_exporters.drawing.outlines import circle, from_shapely, points_along
from runeboard_exporters.drawing.shapes import Figure, Item, Shape, Stamps
from runeboard_exporters.drawing.themes import DANGER, KRAKEN, WHITE, Theme, mixed
from runeboard_exporters.scene.decor import sized_art

_DOT = Figure([Shape(circle(0.7), DANGER)])
_DANGER_TINT = "#ffb09c"
_MOST_DOTS = 400
_MOST_KRAKENS = 30
_LEAST_KRAKEN_MM = 8


def waters(board: Board, theme: Theme) -> list[Item]:
    page = shapely.box(0, 0, board.width, board.height)
    margins: list[Item] = []
    deeps: list[Item] = []
    for zone in board.zones:
        area, outline = valid_polygon(zone.polygon), plain_outline(zone.polygon)
        if zone.danger:
            margin = outline.buffer(zone.danger, quad_segs=10).intersection(page)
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


def krakens(board: Board, theme: Theme) -> list[Item]:
    """A Kraken in each zone that has room, unless the designer has placed one on the board."""
    if any(art.name == "kraken" for art in board.art):
        return []
    items: list[Item] = []
    for zone in board.zones[:_MOST_KRAKENS]:
        area = plain_outline(zone.polygon)
        if not area.buffer(-_LEAST_KRAKEN_MM / 2, quad_segs=1).is_empty:
            reach = shapely.maximum_inscribed_circle([area], [max(0.5, area.area**0.5 / 100)])[0]
            # In a long zone many places are as roomy, and the middle looks best.
            is_central = area.contains(area.centroid) and area.boundary.distance(area.centroid) > 0.9 * reach.length
            if reach.length > _LEAST_KRAKEN_MM / 2:
                items.append(
                    sized_art("kraken", round(reach.length * 2), 0, False, theme).at(
                        *(area.centroid if is_central else reach).coords[0]
                    )
                )
    return items
