"""A board -> a map of objects, which needs no other file.

The map has a record of the whole board. Its objects show the spaces, links and zones, and an import takes from them
only what differs from the record. So nothing drifts by Tiled's rounding.
"""

import json
import math
from collections.abc import Iterable, Mapping
from itertools import count
from typing import get_args

import numpy as np
import shapely

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.board import geometry, limits, sides
from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import Color
from runeboard_engine.board.parts import Link, Space, Zone
from runeboard_engine.formats.json_text import Json
from runeboard_engine.language import tr
from runeboard_exporters.drawing.errors import ExportError
from runeboard_exporters.drawing.record import packed_record
from runeboard_exporters.drawing.themes import theme_of
from runeboard_exporters.tiled.tmx import to_xml

PIXELS_A_MM = 4
RECORD, GUIDE = "runeboard", "guide"
"""The map's property that holds the board, and the class of the objects that are only to be looked at."""
SPACE_PROPERTIES = ("id", "type", "target", "owner", "number", "rune", "icon", "opening")
LINK_PROPERTIES = ("from", "to", "one_way", "under")
Value = str | int | float | bool
_TYPES = {str: "string", bool: "bool", int: "int", float: "float"}


def shown(text: str) -> str:
    """XML cannot hold every character."""
    return text if text.isprintable() and text == text.strip() else json.dumps(text)


def properties_of(part: Space | Link, names: Iterable[str]) -> dict[str, Value]:
    given = part.model_dump(exclude_defaults=True)
    return {name: shown(value) if isinstance(value := given[name], str) else value for name in names if name in given}


def name_of(space: Space) -> str:
    """Tiled writes it above the object."""
    return shown(space.label) or ("" if space.kind == "plain" else f"({space.kind})")


def _pixels(length: float) -> float:
    return round(length * PIXELS_A_MM, 3) + 0.0


def _object(sort: str, place: Iterable[float], properties: Mapping[str, Value], **more: object) -> Json:
    x, y = map(_pixels, place)
    record = {"name": "", "type": sort, "x": x, "y": y, "width": 0, "height": 0, "rotation": 0, "visible": True}
    return record | _with(properties) | more


def _with(properties: Mapping[str, Value]) -> Json:
    listed = [{"name": name, "type": _TYPES[type(value)], "value": value} for name, value in properties.items()]
    return {"properties": listed} if listed else {}


def _corners(points: Floats) -> list[Json]:
    return [{"x": _pixels(x), "y": _pixels(y)} for x, y in points.tolist()]


def _space(space: Space) -> Json:
    properties, name = properties_of(space, SPACE_PROPERTIES), name_of(space)
    if space.shape not in ("circle", "square"):
        outline = _corners(geometry.turned(geometry.corners(space), -space.angle))
        return _object(space.kind, (space.x, space.y), properties, name=name, rotation=space.angle, polygon=outline)
    # Tiled places these by their top left corners, and turns them about those.
    corner = (space.x, space.y) - geometry.turned(np.full(2, space.radius), space.angle)
    side, form = _pixels(2 * space.radius), {"ellipse": True} if space.shape == "circle" else {}
    size = {"width": side, "height": side, "rotation": space.angle}
    return _object(space.kind, corner.tolist(), properties, name=name, **size, **form)


def _link(board: Board, link: Link) -> Json:
    ends = [(each.x, each.y) for each in map(spaces_by_id(board.spaces).__getitem__, (link.source, link.target))]
    points = geometry.link_curve(board, link) if link.bend else np.array(ends)
    properties = {"one_way": False} | properties_of(link, LINK_PROPERTIES)
    return _object("link", ends[0], properties, polyline=_corners(points - ends[0]))


def _zone(zone: Zone) -> Json:
    properties: dict[str, Value] = {"id": shown(zone.id), "danger": float(zone.danger)}
    return _object(zone.kind, zone.polygon[0], properties, polygon=_corners(np.subtract(zone.polygon, zone.polygon[0])))


def _walls(board: Board) -> list[Json]:
    standing = sides.walls(board).standing
    runs = standing.along(np.linspace(0, 1, 5)) if standing.turns.any() else standing.ends
    merged = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(runs.round(1))))
    lines = map(shapely.get_coordinates, shapely.simplify(merged, 0.05))
    return [_object(GUIDE, line[0].tolist(), {}, polyline=_corners(line - line[0])) for line in lines]


def _layer(name: str, ink: str, objects: list[Json], **more: object) -> Json:
    record = {"type": "objectgroup", "name": name, "color": ink, "opacity": 1, "visible": True, "x": 0, "y": 0}
    return record | more | {"draworder": "index", "objects": objects}


def _content(board: Board) -> Json:
    layers = [
        _layer("Zones", "#2a7f9e", list(map(_zone, board.zones))),
        _layer("Links", "#d6007f", [_link(board, link) for link in board.links]),
        _layer("Spaces", "#a0a0a4", [_space(each) for each in board.spaces if not each.color]),
    ]
    # Tiled colors an object by its layer.
    for color in get_args(Color):
        if spaces := [_space(each) for each in board.spaces if each.color == color]:
            layers.append(_layer(f"Spaces, {color}", theme_of(board).ink(color), spaces, **_with({"color": color})))
    if is_maze(board):
        layers.append(_layer("Walls, as exported", "#000000", _walls(board), locked=True))  # not a message
    ids = count(1)
    for number, layer in enumerate(layers, 1):
        layer["id"], layer["objects"] = number, [{"id": next(ids), **each} for each in layer["objects"]]
    tile = max(round(_pixels(geometry.median(geometry.radii(board.spaces)))), 4) if board.spaces else 32
    width, height = (math.ceil(_pixels(side) / tile) for side in (board.width, board.height))
    return {
        "type": "map",
        "version": "1.8",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        "width": width,
        "height": height,
        "tilewidth": tile,
        "tileheight": tile,
        "backgroundcolor": "#ffffff",
        "nextlayerid": len(layers) + 1,
        "nextobjectid": next(ids),
        "tilesets": [],
        **_with({RECORD: packed_record(board)}),
        "layers": layers,
    }


def _within_the_limit(data: bytes) -> bytes:
    if len(data) > limits.FILE_BYTES:
        raise ExportError(
            tr(
                "The map would pass the limit of {most} MB, and could not be imported again. "
                "Use fewer spaces or smaller pictures.",
                most=limits.FILE_BYTES // 2**20,
            )
        )
    return data


def to_tmj(board: Board) -> bytes:
    return _within_the_limit(json.dumps(_content(board), separators=(",", ":")).encode() + b"\n")


def to_tmx(board: Board) -> bytes:
    return _within_the_limit(to_xml(_content(board)))
