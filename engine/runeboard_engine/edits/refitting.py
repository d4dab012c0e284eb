"""Spread a layout over a page of another size or shape."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely

from runeboard_engine.appearance.footprints import footprints
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.board import geometry, limits
from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.geometry import Floats, Hazard
from runeboard_engine.board.layers import Placed
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Picture, Zone
from runeboard_engine.board.paths import neighbors_of, owners_of, paths_of, places_of, through
from runeboard_engine.board.polygons import valid_polygon
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.arrange import resized, transformed
from runeboard_engine.edits.basic import put, tidy
from runeboard_engine.edits.lattice import seams
from runeboard_engine.edits.live_paths.bending import Flow, course_of, laid
from runeboard_engine.edits.live_paths.counts import rewound
from runeboard_engine.edits.live_paths.making import with_pins
from runeboard_engine.edits.upkeep import carried
from runeboard_engine.language import tr

_MARGIN = 0.04
_FILLS_THE_PAGE = 0.95
_MOST_GROWTH = 1.6
_SLACK_MM = 0.05
_SLIDE = 3
"""In radii."""


def _is_ground(picture: Picture, old: Floats) -> bool:
    covered = shapely.box(0, 0, *old).intersection(room_of(picture)).area
    return picture.role == "background" and bool(covered > _FILLS_THE_PAGE * old.prod())


def _extent(board: Board, pictures: list[Picture]) -> Floats:
    middles, reach = geometry.centers(board.spaces), geometry.half_sizes(board.spaces)
    rooms = [*(room for _, room in footprints(board)), *map(room_of, pictures)]
    rooms += [room_of(art) for art in board.art if art.name != "legend"]
    corners = np.vstack(
        [middles - reach, middles + reach, shapely.get_coordinates(rooms), *(z.polygon for z in board.zones)]
    )
    return np.array([corners.min(axis=0), corners.max(axis=0)])


def _reaching(zone: Zone, points: Floats) -> Zone:
    """With its edge drawn out toward each point that is beyond its danger."""
    corners = list(zone.polygon)
    for point in map(shapely.Point, points):
        edges = [shapely.LineString(pair) for pair in pairwise([*corners, corners[0]])]
        at = int(np.argmin(shapely.distance(edges, point)))
        way = shapely.shortest_line(edges[at], point)
        if way.length > zone.danger and len(corners) < limits.CORNERS:
            tip = way.interpolate(way.length - zone.danger + _SLACK_MM)
            corners.insert(at + 1, (tidy(tip.x), tidy(tip.y)))
    return zone.replace(polygon=corners)


def _with_the_same_dangers(board: Board, before: Board) -> Board:
    """A stretch brings some spaces nearer to a zone than others, and must not change the game."""
    hazards, points = geometry.space_hazards(before), geometry.centers(board.spaces)
    if (geometry.space_hazards(board) == hazards).all():
        return board
    zones = []
    for zone, old in zip(board.zones, before.zones, strict=True):
        apart = np.asarray(shapely.distance(valid_polygon(zone.polygon), shapely.points(points)))
        is_near = geometry.hazards(geometry.centers(before.spaces), [old]) == Hazard.NEAR
        needed = apart[is_near].max(initial=-_SLACK_MM) + _SLACK_MM
        room = apart[hazards == Hazard.NONE].min(initial=np.inf) - 2 * _SLACK_MM
        danger = tidy(max(min(max(zone.danger, needed), room), 0))
        zones.append(_reaching(zone.replace(danger=danger), points[is_near & (apart > danger)]))
    return put(board, *zones)


def _stretched(board: Board, motion: Floats, ground: Mapping[str, Picture]) -> Board:
    def to(x: float, y: float) -> Point:
        return x * motion[0, 0] + motion[2, 0], y * motion[1, 1] + motion[2, 1]

    everything: list[Placed] = [*board.spaces, *board.zones, *board.texts, *board.art, *board.pictures]
    moved = put(board, *(resized(transformed(part, to), float(motion.diagonal().min())) for part in everything))
    return put(moved, *ground.values())


def _fixtures(board: Board) -> set[str]:
    """The forks, and the spots on each side of the edge of a danger."""
    hazards = dict(zip(spaces_by_id(board.spaces), geometry.space_hazards(board).tolist(), strict=True))
    around = neighbors_of(board.links).items()
    return {id for id, others in around if len(others) > 2 or any(hazards[each] != hazards[id] for each in others)}


def _layouts(board: Board, motion: Floats, ground: Mapping[str, Picture]) -> Iterator[Board]:
    """From the most even to the most faithful."""
    stretched, fixtures = _stretched(board, motion, ground), _fixtures(board).intersection(owners_of(board))
    even = _evened(board, stretched, motion)
    # A fork that slid far would drag its branch across other things.
    if all(
        math.dist(*(places_of(each, [id])[0] for each in (even, stretched))) < _SLIDE * even.space(id).radius
        for id in fixtures
    ):
        yield even
    yield _evened(with_pins(board, fixtures, stay=True), stretched, motion)
    yield stretched.replace(paths=[through(stretched, path.id, path.spaces, path.pinned) for path in paths_of(board)])


def _evened(board: Board, stretched: Board, motion: Floats) -> Board:
    """Live paths flow along their stretched curves, and ready shapes are wound afresh."""
    courses = [
        replace(
            course,
            path=carried(course.path, motion),
            radii=np.array([stretched.space(id).radius for id in course.ids]),
            handles=course.handles @ motion[:2] + motion[2],
        )
        for course in (course_of(board, path) for path in paths_of(board))
    ]
    board = laid(stretched, Flow(board).after(courses), ())
    for id in [path.id for path in paths_of(board) if path.shape]:
        board = rewound(board, next(path for path in paths_of(board) if path.id == id))
    return board


def spread(board: Board, old_size: Point) -> Board:
    """Stretch what was laid out on a page of the old size until it fills this one. The game stays the same."""
    old, size = np.array(old_size), np.array([board.width, board.height])
    grounds = [picture for picture in board.pictures if _is_ground(picture, old)]
    pictures, growth = [picture for picture in board.pictures if picture not in grounds], size / old
    if not board.spaces:
        raise BoardError(tr("There is nothing to spread yet. Draw some spaces first."))
    low, high = np.clip(_extent(board, pictures), -old, 2 * old)
    # A lone row is not stretched into waves, nor a few spots into saucers.
    filling = np.minimum((size - 2 * _MARGIN * size.min()) / np.maximum(high - low, 1), _MOST_GROWTH * growth.max())
    ground = {
        picture.id: picture.replace(
            x=tidy(picture.x * growth[0]),
            y=tidy(picture.y * growth[1]),
            **{side: tidy(getattr(picture, side) * growth.max()) for side in ("width", "height")},
        )
        for picture in grounds
    }
    # Cells keep to their grid, and spaces to a picture that they lie on.
    is_rigid = seams.cells_among(board.spaces) or any(
        shapely.intersects_xy(room_of(picture), geometry.centers(board.spaces)).sum() > 2 for picture in pictures
    )
    for factors in (*(() if is_rigid else (filling,)), np.full(2, filling.min())):
        motion = np.vstack([np.diag(factors), size / 2 - (low + high) / 2 * factors])
        for layout in _layouts(board, motion, ground):
            result = _with_the_same_dangers(layout, board)
            if (geometry.space_hazards(result) == geometry.space_hazards(board)).all():
                return result
    return result
