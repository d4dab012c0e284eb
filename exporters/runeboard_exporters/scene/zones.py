"""The Kraken's waters, and the Kraken in them."""

from collections.abc import Sequence
from itertools import compress

import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Space, Zone
from runeboard_engine.board.polygons import are_within, plain_outline, valid_polygon
from runeboard_engine.common.caching import by_identity
from runeboard_exporters.drawing.outlines import circle, from_shapely, points_along
from runeboard_exporters.drawing.shapes import Figure, Item, Shape, Stamps
from runeboard_exporters.drawing.themes import DANGER, KRAKEN, WHITE, Theme, mixed
from runeboard_exporters.scene.decor import sized_art

_DOT = Figure([Shape(circle(0.7), DANGER)])
_DANGER_TINT = "#ffb09c"
_MOST_DOTS = 400
_MOST_CELLS, _MOST_TESTS = 4_000, 200_000
"""Past these, following the cells would slow every edit."""
_SEAM_MM = 0.4
_MOST_KRAKENS = 30
_LEAST_KRAKEN_MM = 8


def cells_in(board: Board, zone: Zone, reach: float = 0) -> list[Space]:
    """The squares and hexagons that a zone takes, if it takes more of them than of spots."""
    if not _has_cells(board):
        return []
    taken = list(compress(board.spaces, are_within(geometry.centers(board.spaces), zone.polygon, reach)))
    cells = [space for space in taken if space.shape != "circle"]
    return cells if len(taken) / 2 < len(cells) <= _MOST_CELLS / len(board.zones) else []


@by_identity(2)
def _has_cells(board: Board) -> bool:
    return len(board.spaces) * len(board.zones) <= _MOST_TESTS and any(each.shape != "circle" for each in board.spaces)


def _covered(cells: Sequence[Space], area: BaseGeometry) -> BaseGeometry:
    """The cells, and the parts of an area that they enclose."""
    joined = shapely.union_all(geometry.outlines(cells, _SEAM_MM))
    holes = [shapely.Polygon(ring) for part in shapely.get_parts(joined) for ring in part.interiors]
    filled = shapely.union_all([joined, *(hole for hole in holes if area.contains(hole.representative_point()))])
    return filled.buffer(-_SEAM_MM, join_style="mitre").simplify(0.05)


def _extent(board: Board, zone: Zone) -> tuple[BaseGeometry, BaseGeometry, BaseGeometry | None]:
    """A zone's exact area, its plain outline, and its danger margin. On a grid they follow the cells."""
    area, outline = valid_polygon(zone.polygon), plain_outline(zone.polygon)
    margin: BaseGeometry | None = outline.buffer(zone.danger, quad_segs=10) if zone.danger else None
    if margin and (cells := cells_in(board, zone, zone.danger)):
        margin = _covered(cells, margin)
    if cells := cells_in(board, zone):
        area = outline = _covered(cells, area)
    return area, outline, margin


def waters(board: Board, theme: Theme) -> list[Item]:
    page = shapely.box(0, 0, board.width, board.height)
    margins: list[Item] = []
    deeps: list[Item] = []
    for zone in board.zones:
        area, outline, margin = _extent(board, zone)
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
        area, _, margin = _extent(board, zone)
        for region, reach, ink, width in ((margin, zone.danger, DANGER, 0.9), (area, 0, KRAKEN, 1.5)):
            if region and cells_in(board, zone, reach):
                outline = from_shapely(region)
                items += [Shape(outline, None, WHITE, width + 1.2), Shape(outline, None, ink, width)]
    return items


def krakens(board: Board, theme: Theme) -> list[Item]:
    """The theme's monster in each zone that has room, unless the designer has placed one on the board."""
    monster = theme.setting.monster
    if monster is None or any(art.name in ("kraken", monster) for art in board.art):
        return []
    items: list[Item] = []
    for zone in board.zones[:_MOST_KRAKENS]:
        area = _extent(board, zone)[1]
        if not area.buffer(-_LEAST_KRAKEN_MM / 2, quad_segs=1).is_empty:
            reach = shapely.maximum_inscribed_circle([area], [max(0.5, area.area**0.5 / 100)])[0]
            # In a long zone many places are as roomy, and the middle looks best.
            is_central = area.contains(area.centroid) and area.boundary.distance(area.centroid) > 0.9 * reach.length
            if reach.length > _LEAST_KRAKEN_MM / 2:
                items.append(
                    sized_art(monster, round(reach.length * 2), 0, False, theme).at(
                        *(area.centroid if is_central else reach).coords[0]
                    )
                )
    return items
