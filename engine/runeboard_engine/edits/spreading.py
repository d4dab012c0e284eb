"""Spread a layout over a page of another size or shape."""

import numpy as np
import shapely

from runeboard_engine.appearance.footprints import footprints
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats, Hazard
from runeboard_engine.board.layers import Placed
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Picture, Zone
from runeboard_engine.board.paths import paths_of
from runeboard_engine.board.polygons import valid_polygon
from runeboard_engine.edits import seams
from runeboard_engine.edits.arrange import resized, transformed
from runeboard_engine.edits.basic import put, tidy
from runeboard_engine.edits.counts import rewound
from runeboard_engine.edits.following import carried
from runeboard_engine.edits.paths import reflowed

_MARGIN = 0.04
_FILLS_THE_PAGE = 0.95


def _is_ground(picture: Picture, old: Floats) -> bool:
    return bool(shapely.box(0, 0, *old).intersection(room_of(picture)).area > _FILLS_THE_PAGE * old.prod())


def _extent(board: Board, pictures: list[Picture]) -> Floats:
    middles, reach = geometry.centers(board.spaces), geometry.half_sizes(board.spaces)
    rooms = [*(room for _, room in footprints(board)), *map(room_of, pictures)]
    rooms += [room_of(art) for art in board.art if art.name != "legend"]
    corners = np.vstack(
        [middles - reach, middles + reach, shapely.get_coordinates(rooms), *(z.polygon for z in board.zones)]
    )
    return np.array([corners.min(axis=0), corners.max(axis=0)])


def _with_the_same_dangers(board: Board, hazards: geometry.Ints) -> Board:
    """A stretch brings some spaces nearer to a zone than others. Each zone reaches as far as it may."""
    points = np.asarray(shapely.points(geometry.centers(board.spaces)))

    def adjusted(zone: Zone) -> Zone:
        apart = shapely.distance(valid_polygon(zone.polygon), points)
        room = apart[hazards == Hazard.NONE].min(initial=np.inf)
        needed = apart[(hazards == Hazard.NEAR) & (apart < min(room, 3 * zone.danger))].max(initial=0)
        danger = np.clip(zone.danger, needed + 0.01 if needed else 0, max(room - 0.01, 0))
        return zone.replace(danger=tidy(danger))

    is_same = (geometry.space_hazards(board) == hazards).all()
    return board if is_same else put(board, *map(adjusted, board.zones))


def spread(board: Board, old_size: Point) -> Board:
    """Stretch what was laid out on a page of the old size until it fills this one. Nothing is put out of shape."""
    old, size = np.array(old_size), np.array([board.width, board.height])
    grounds = [picture for picture in board.pictures if _is_ground(picture, old)]
    pictures = [picture for picture in board.pictures if picture not in grounds]
    everything: list[Placed] = [*board.spaces, *board.zones, *board.texts, *board.art, *pictures]
    if not (board.spaces or board.zones or board.art or pictures or footprints(board)):
        return board
    low, high = np.clip(_extent(board, pictures), -old, 2 * old)
    factors = (size - 2 * _MARGIN * size.min()) / np.maximum(high - low, 1)
    # Cells keep to their grid, and spaces to a picture that they were traced from.
    is_traced = any(picture.role == "sketch" for picture in board.pictures) or any(
        shapely.intersects_xy(room_of(picture), geometry.centers(board.spaces)).sum() > 2 for picture in pictures
    )
    if seams.cells_among(board.spaces) or is_traced:
        factors[:] = factors.min()
    # A lone row is not stretched into waves, nor a few spots into saucers.
    growth = size / old
    factors = np.minimum(factors, 1.5 * growth.max())
    factor, offset = float(factors.min()), size / 2 - (low + high) / 2 * factors

    def to(x: float, y: float) -> Point:
        return x * factors[0] + offset[0], y * factors[1] + offset[1]

    def covering(picture: Picture) -> Placed:
        if picture.role == "sketch":
            return resized(transformed(picture, to), factor)
        return resized(transformed(picture, lambda x, y: (x * growth[0], y * growth[1])), float(growth.max()))

    motion = np.vstack([np.diag(factors), offset])
    moved = [resized(transformed(part, to), factor) for part in everything]
    stretched = put(board, *moved, *map(covering, grounds), paths=[carried(path, motion) for path in paths_of(board)])
    hazards = geometry.space_hazards(board)
    evened = _with_the_same_dangers(_evened(stretched), hazards)
    return evened if (geometry.space_hazards(evened) == hazards).all() else _with_the_same_dangers(stretched, hazards)


def _evened(board: Board) -> Board:
    board = reflowed(board, paths_of(board))
    for id in [path.id for path in paths_of(board) if path.shape]:
        board = rewound(board, next(path for path in paths_of(board) if path.id == id))
    return board
