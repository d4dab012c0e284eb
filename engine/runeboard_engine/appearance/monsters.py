"""The theme's monster in each zone, where the paths leave it to be seen."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.footprints import footprints
from runeboard_engine.appearance.landmarks import drawings_of, picture_rooms
from runeboard_engine.appearance.proportions import HEIGHTS, room_of
from runeboard_engine.appearance.room import EDGE_MM, Taken, clearance, taken_by_play, usual_radius
from runeboard_engine.appearance.settings import setting_of
from runeboard_engine.appearance.waters import extent
from runeboard_engine.appearance.yards import yard_rooms
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import Art, Zone
from runeboard_engine.board.polygons import plain_outline
from runeboard_engine.common.caching import by_identity

_MOST = 30
_LEAST_MM = 4
"""The radius of the smallest monster's room."""
_LARGE_ENOUGH = 1.5
"""In radii of a usual spot. With less room in its zone, a monster leans out of it."""
_SNUG = 0.9
"""A drawing is not quite round."""
_SAMPLES = 36
_OUTSIDE_COST, _OFF_CENTER_COST = 0.15, 0.03
"""In millimeters of size, for each millimeter that it reaches out of its zone, or lies from the zone's middle."""


def placed_monsters(board: Board) -> list[Art]:
    return [art for art in board.art if art.name in ("kraken", setting_of(board).monster)]


def _without_a_monster(board: Board) -> list[Zone]:
    """One that the designer has placed stands for the nearest zone."""
    zones = board.zones[:_MOST]
    outlines = [plain_outline(zone.polygon) for zone in zones]
    served = {int(shapely.distance(outlines, shapely.Point(art.x, art.y)).argmin()) for art in placed_monsters(board)}
    return [zone for at, zone in enumerate(zones) if at not in served]


@by_identity(3)
def monsters(board: Board) -> tuple[Art, ...]:
    """None where the designer has placed one, and none in a zone that is too small."""
    name = setting_of(board).monster
    if not board.zones or name not in HEIGHTS or not (zones := _without_a_monster(board)):
        return ()
    decor = [room for _, room in footprints(board)] + picture_rooms(board) + yard_rooms(board)
    decor += [room_of(art).buffer(-art.width / 10) for art in drawings_of(board) if art.name != "legend"]
    # The waters show through a cell that has nothing on it.
    opaque = [
        bool(each.color or each.type or each.icon or each.picture or each.kind != "plain") for each in board.spaces
    ]
    found: list[Art] = []
    for zone in zones:
        area = extent(board, zone)[1]
        if not area.buffer(-_LEAST_MM, quad_segs=1).is_empty:
            x, y, room = _place(board, area, opaque, Taken.of([*decor, *map(room_of, found)]))
            found += (
                [Art(id=zone.id, name=name, x=x, y=y, width=min(round(room * 2), limits.SIDE_MM))]
                if room > _LEAST_MM
                else []
            )
    return tuple(found)


def _middle(area: BaseGeometry) -> tuple[Floats, float]:
    """The center and the radius of the largest circle in an area."""
    reach = shapely.maximum_inscribed_circle([area], [max(0.5, area.area**0.5 / 100)])[0]
    # In a long zone many places are as roomy, and the middle looks best.
    is_central = area.contains(area.centroid) and area.boundary.distance(area.centroid) > 0.9 * reach.length
    return np.array((area.centroid if is_central else reach).coords[0]), reach.length


def _place(board: Board, area: BaseGeometry, opaque: Sequence[bool], decor: Taken) -> tuple[float, float, float]:
    """Its x and y, and the radius of its room."""
    (middle, whole), enough = _middle(area), _LARGE_ENOUGH * usual_radius(board)
    around = shapely.box(*area.bounds).buffer(3 * enough, join_style="mitre")
    taken = [*taken_by_play(board, around, cells=opaque), decor]
    if clearance(middle[None], taken)[0] >= 0.9 * whole:
        return middle[0], middle[1], whole
    page, (low, high) = np.array([board.width, board.height]), np.reshape(around.bounds, (2, 2))
    axes = np.linspace(np.maximum(low + enough / 2, 0), np.minimum(high - enough / 2, page), _SAMPLES).T
    points = np.column_stack([axis.ravel() for axis in np.meshgrid(*axes)])
    depth = shapely.distance(area.boundary, shapely.points(points)) * np.where(shapely.contains_xy(area, points), 1, -1)
    room = np.minimum(_SNUG * clearance(points, taken), np.minimum(points, page - points).min(axis=1) - EDGE_MM)
    room = np.minimum(room, np.maximum(depth, enough))
    worth = room - _OUTSIDE_COST * np.maximum(room - depth, 0) - _OFF_CENTER_COST * np.hypot(*(points - middle).T)
    x, y = points[best := np.where(room > _LEAST_MM, worth, -np.inf).argmax()].round(1).tolist()
    return x, y, float(room[best])
