"""Find the parts at a point or in a box. What is hidden is never found."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from runeboard_engine import Board
from runeboard_engine.appearance.courses import needs_path
from runeboard_engine.appearance.landmarks import landmarks
from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Art, Link, Part, Picture, Space, Text, Zone
from runeboard_engine.board.polygons import valid_polygon
from runeboard_engine.board.stacking import Decor, bands_of
from runeboard_engine.common.caching import by_identity
from runeboard_engine.edits.basic import Ref, ref, space_refs
from runeboard_engine.edits.layering import hidden_in, locked_in
from runeboard_exporters.drawing.shapes import Box
from runeboard_exporters.scene.decor import art_box, text_box
from runeboard_exporters.scene.labels import label_boxes
from runeboard_exporters.scene.pictures import picture_box, picture_frame
from runeboard_exporters.scene.ways import PATH_SHARE

_REACH_RADII = 2.5
"""No corner of any shape is further from its center."""


def box_of(board: Board, part: Text | Art | Picture | Zone) -> Box:
    if isinstance(part, Zone):
        return valid_polygon(part.polygon).bounds
    if isinstance(part, Picture):
        return picture_box(board, part)
    return art_box(board, part) if isinstance(part, Art) else text_box(board, part)


def space_at(board: Board, point: Point, slack: float = 0) -> Space | None:
    offsets = point - geometry.centers(board.spaces)
    distances, radii = np.hypot(*offsets.T), geometry.radii(board.spaces)
    near = np.flatnonzero(distances <= radii * _REACH_RADII + slack)
    for index in near[np.argsort(distances[near])].tolist():
        space: Space = board.spaces[index]
        outline = shapely.Polygon(geometry.corners(space))
        if shapely.dwithin(outline, shapely.Point(offsets[index]), slack) and ref(space) not in hidden_in(board.layers):
            return space
    return None


@by_identity(2)
def _link_boxes(board: Board) -> tuple[geometry.Floats, geometry.Floats]:
    curves = geometry.link_curves(board)
    reach = geometry.radii(board.spaces)[geometry.link_ends(board)].min(axis=1)[:, None] * PATH_SHARE
    return curves.min(axis=1) - reach, curves.max(axis=1) + reach


def link_at(board: Board, point: Point, slack: float) -> Link | None:
    low, high = _link_boxes(board)
    has_walls = bool(walls_of(board))
    found = []
    for index in np.flatnonzero(((low - slack <= point) & (high + slack >= point)).all(axis=1)).tolist():
        link, curve = board.links[index], geometry.link_curves(board)[index]
        radius = min(board.space(id).radius for id in link.id)
        if has_walls and not link.one_way and all(board.space(id).shape != "circle" for id in link.id):
            # In a maze, nothing shows between two cells but an arrow.
            continue
        if needs_path(board)[index]:
            distance = shapely.LineString(curve).distance(shapely.Point(point)) - radius * PATH_SHARE
        else:
            # Between cells that touch, the link is the middle of their common edge.
            distance = float(np.hypot(*(curve[geometry.CURVE_POINTS // 2] - point))) - radius * 0.2
        if not hidden_in(board.layers) & space_refs(link.id):
            found.append((distance, index))
    return board.links[min(found)[1]] if found and min(found)[0] <= slack else None


def _holds(box: Box, point: Point) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def _decor_at(board: Board, parts: Sequence[Decor], point: Point) -> Iterator[Decor]:
    for part in parts[::-1]:
        if isinstance(part, Picture):
            is_hit = shapely.Polygon(picture_frame(part).points).intersects(shapely.Point(point))
        else:
            is_hit = _holds(box_of(board, part), point)
        if is_hit and ref(part) not in hidden_in(board.layers):
            yield part


def parts_at(board: Board, point: Point, slack: float) -> Iterator[Part]:
    """From the top down, but a space comes first even from under a text."""
    space, link, bands = space_at(board, point), link_at(board, point, 0), bands_of(board)
    if (
        link
        and space
        and all(board.space(id).shape != "circle" for id in link.id)
        and not needs_path(board)[board.links.index(link)]
    ):
        yield link
    if space:
        yield space
    yield from _decor_at(board, bands.on_top, point)
    if nearby := link or space_at(board, point, slack) or link_at(board, point, slack):
        yield nearby
    yield from _decor_at(board, bands.below_spaces, point)
    here, zones = shapely.Point(point), (zone for zone in board.zones[::-1] if ref(zone) not in hidden_in(board.layers))
    yield from (zone for zone in zones if shapely.dwithin(valid_polygon(zone.polygon), here, slack))
    yield from _decor_at(board, [*bands.ground, *bands.below_zones], point)


def label_at(board: Board, point: Point) -> tuple[Space, Point] | None:
    """The space whose label is there, and the middle of that label."""
    for id, (left, top, right, bottom) in reversed(label_boxes(board).items()):
        if _holds((left, top, right, bottom), point) and Ref("spaces", id) not in hidden_in(board.layers):
            return board.space(id), ((left + right) / 2, (top + bottom) / 2)
    return None


def landmark_at(board: Board, point: Point) -> Art | None:
    return next((art for art in landmarks(board) if _holds(box_of(board, art), point)), None)


def part_at(board: Board, point: Point, slack: float) -> Part | None:
    return next(parts_at(board, point, slack), None)


def spaces_within(board: Board, outline: shapely.Geometry) -> list[Space]:
    """By their centers."""
    inside = np.flatnonzero(shapely.intersects_xy(outline, geometry.centers(board.spaces))).tolist()
    return [board.spaces[index] for index in inside if ref(board.spaces[index]) not in hidden_in(board.layers)]


def parts_in(board: Board, box: Box) -> list[Part]:
    """Spaces whose centers are in the box, and other things that are wholly in it. None that is locked."""
    middles = geometry.centers(board.spaces)
    inside = np.flatnonzero(((middles >= box[:2]) & (middles <= box[2:])).all(axis=1))
    others: list[Text | Art | Picture | Zone] = [*board.texts, *board.art, *board.zones, *board.pictures]
    found: list[Part] = [
        *(board.spaces[index] for index in inside.tolist()),
        *(part for part in others for each in [box_of(board, part)] if _holds(box, each[:2]) and _holds(box, each[2:])),
    ]
    passed_over = hidden_in(board.layers) | locked_in(board.layers)
    return [part for part in found if ref(part) not in passed_over]
