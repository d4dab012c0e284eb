"""The shapes in which the Kraken's zones are drawn."""

from collections.abc import Sequence
from itertools import compress

import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Space, Zone
from runeboard_engine.board.polygons import are_within, plain_outline, valid_polygon
from runeboard_engine.common.caching import by_identity

_MOST_CELLS, _MOST_TESTS = 4_000, 200_000
"""Past these, following the cells would slow every edit."""
_SEAM_MM = 0.4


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


def _ponds(board: Board, zone: Zone, radius: float) -> list[BaseGeometry]:
    """The small clearings of a maze that a zone reaches into."""
    if not walls_of(board):
        return []
    banks = shapely.union_all(geometry.outlines(cells_in(board, zone, 8 * radius), _SEAM_MM))
    holes = (shapely.Polygon(ring) for part in shapely.get_parts(banks) for ring in part.interiors)
    area = valid_polygon(zone.polygon)
    return [hole.buffer(2 * _SEAM_MM, join_style="mitre") for hole in holes if hole.intersects(area)]


def extent(board: Board, zone: Zone) -> tuple[BaseGeometry, BaseGeometry, BaseGeometry | None]:
    """A zone's exact area, its plain outline, and its danger margin. On a grid they follow the cells."""
    area, outline = valid_polygon(zone.polygon), plain_outline(zone.polygon)
    margin: BaseGeometry | None = outline.buffer(zone.danger, quad_segs=10) if zone.danger else None
    if margin and (cells := cells_in(board, zone, zone.danger)):
        margin = _covered(cells, margin)
    if cells := cells_in(board, zone):
        area = outline = shapely.union_all([_covered(cells, area), *_ponds(board, zone, cells[0].radius)])
    return area, outline, margin
