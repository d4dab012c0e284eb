"""The ground: its pattern, the shores around the paths, and the frame."""

from copy import copy
from functools import lru_cache

import numpy as np
import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.appearance.landmarks import drawings_of
from runeboard_engine.appearance.settings import SETTINGS
from runeboard_engine.appearance.waters import cells_in
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.polygons import plain_outline
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.outlines import from_shapely, joined, polyline, rectangle
from runeboard_exporters.drawing.shapes import Box, Figure, Item, Shape, Stamps, grown
from runeboard_exporters.drawing.themes import Theme, mixed
from runeboard_exporters.scene.decor import art_box
from runeboard_exporters.scene.frames import frame
from runeboard_exporters.scene.patterns import PATTERNS, Field, scatter

FRAME_MM = 5.0
_AFLOAT = {"nessie", "mermaid", "longship", "fish", "whale"}
_ON_LAND = {"grotto", "baby-nessie", "coins", "valhalla", "castle", "pines", "stones", "mountains", "flowers"}
_ON_LAND |= {name for each in SETTINGS.values() for name in (each.start, each.end) if name}
_SMOOTHING_MM = 7.0
_LEAST_AROUND_A_MAZE = 0.7
"""Its shores go with the whole of it, however small the cells are."""


def ground(board: Board, theme: Theme, page: Box, road: BaseGeometry | None) -> list[Item]:
    inner = grown((0, 0, board.width, board.height), -min(FRAME_MM, board.width / 12, board.height / 12))
    if theme.saves_ink:
        return [Shape(rectangle(page), theme.ground), Shape(rectangle(inner, 4), None, theme.trim, 0.3)]
    window = shapely.box(*(page if theme.setting.frame == "none" else inner))
    items: list[Item] = [Shape(rectangle(page), theme.ground)]
    if theme.has_rhumb_lines:
        items.append(_rhumb_lines(board, theme, window))
    bands = [] if road is None or road.is_empty or not theme.shores else _shores(board, theme, road, window)
    items += PATTERNS[theme.setting.pattern](Field(theme, inner, page, bands[0] if bands else None))
    items += [Shape(from_shapely(band), ink) for band, (_, ink) in zip(bands, theme.shores, strict=False)]
    if bands and theme.has_rhumb_lines:
        items.append(Shape(from_shapely(bands[-1]), None, theme.border, 0.35))
    if bands and theme.tuft:
        grass = scatter(inner, 9.5, seed=2)
        grass = grass[shapely.contains_xy(bands[-1].buffer(-2), grass)]
        items.append(Stamps(Figure([Shape(symbols.TUFT.placed(scale=1.6), None, theme.tuft, 0.45)]), grass))
    return items + frame(theme, page, inner)


def _footprints(board: Board, names: set[str]) -> list[BaseGeometry]:
    """An oval under the lower half of each such drawing."""
    return [
        shapely.affinity.scale(
            shapely.Point((left + right) / 2, top * 0.27 + bottom * 0.73).buffer(1, quad_segs=6),
            (right - left) / 2,
            (bottom - top) / 4,
        )
        for left, top, right, bottom in (art_box(board, art) for art in drawings_of(board) if art.name in names)
    ]


def _shores(board: Board, theme: Theme, road: BaseGeometry, window: BaseGeometry) -> list[BaseGeometry]:
    """They follow the paths, and lie under the art that needs them: as land in a loch, and as sea on a chart."""
    least = _LEAST_AROUND_A_MAZE if is_maze(board) else 0.3
    scale = float(np.clip(geometry.median(geometry.radii(board.spaces)) / 9, least, 1.3)) ** 1.5
    islands, waters = [], None
    if theme.has_water:
        islands = _footprints(board, _ON_LAND if theme.tuft else _AFLOAT)
        zones = [plain_outline(zone.polygon) for zone in board.zones if not cells_in(board, zone)]
        waters = (*zones, *(_footprints(board, _AFLOAT) if theme.tuft else []))
    reaches = tuple(further for further, _ in theme.shores)
    # Copies, since a geometry that is prepared for tests cannot be shared between threads.
    bands = [copy(band) for band in _bands(road, tuple(islands), waters, reaches, scale, window)]
    shapely.prepare(bands[0])
    return bands


@lru_cache(2)
def _bands(
    road: BaseGeometry,
    islands: tuple[BaseGeometry, ...],
    waters: tuple[BaseGeometry, ...] | None,
    reaches: tuple[float, ...],
    scale: float,
    window: BaseGeometry,
) -> list[BaseGeometry]:
    """Most edits move nothing, and so need not wait for this."""
    reach = reaches[-1] * scale
    land = _land(road, islands, reach, scale, window, is_wavy=waters is not None)
    if waters is not None and land.area:
        land = land.difference(shapely.union_all(shapely.buffer(list(waters), 4)))
        land = land.buffer(-2.5 * scale, quad_segs=4).buffer(2.5 * scale, quad_segs=5)
    land = land.simplify(0.06, preserve_topology=False)
    return [land.buffer(further * scale - reach, quad_segs=6).intersection(window) for further in reaches]


@lru_cache(2)
def _land(
    road: BaseGeometry,
    islands: tuple[BaseGeometry, ...],
    reach: float,
    scale: float,
    window: BaseGeometry,
    *,
    is_wavy: bool,
) -> BaseGeometry:
    """Before the waters are cut out of it, so that it stays as it is when a zone moves."""
    smoothing = _SMOOTHING_MM * scale
    land: BaseGeometry = shapely.union_all([road.simplify(0.8, preserve_topology=False), *islands])
    land = land.buffer(reach + smoothing, quad_segs=4).buffer(-smoothing, quad_segs=6).intersection(window.buffer(30))
    if is_wavy and land.area:
        land = shapely.transform(land.segmentize(max(2.5, land.length / 6000)), _wavy).buffer(0)
    return land


def _wavy(points: Floats) -> Floats:
    x, y = points.T
    return np.column_stack(
        [
            x + 1.5 * np.sin(y / 7.3 + x / 23) + 0.6 * np.sin(y / 3.1),
            y + 1.5 * np.sin(x / 6.7 - y / 19) + 0.6 * np.sin(x / 2.9),
        ]
    )


def _rhumb_lines(board: Board, theme: Theme, window: BaseGeometry) -> Shape:
    roses = [(art.x, art.y) for art in board.art if art.name == "compass"][:3] or [(board.width / 2, board.height / 2)]
    angles = np.arange(16) * np.pi / 16
    reach = np.column_stack([np.cos(angles), np.sin(angles)]) * (board.width + board.height)
    lines = shapely.intersection(
        shapely.linestrings(np.vstack([np.stack([rose - reach, rose + reach], axis=1) for rose in roses])), window
    )
    return Shape(
        joined(polyline(line.coords) for line in np.asarray(lines) if line.length),
        None,
        mixed(theme.ground, theme.frame, 0.22),
        0.25,
    )
