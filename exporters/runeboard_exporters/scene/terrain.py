"""The ground: water or grass, the shores around the paths, and the frame."""

from functools import lru_cache

import numpy as np
import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.polygons import plain_outline
from runeboard_exporters.drawing import symbols
from runeboard_exporters.drawing.outlines import from_shapely, joined, points_along, polyline, rectangle
from runeboard_exporters.drawing.shapes import Box, Figure, Item, Shape, Stamps, grown
from runeboard_exporters.drawing.themes import Theme, mixed
from runeboard_exporters.scene.decor import art_box

FRAME_MM = 5.0
_ON_LAND = {"grotto", "baby-nessie", "coins", "valhalla", "castle", "pines", "stones", "mountains", "flowers"}
_AFLOAT = {"nessie", "mermaid", "longship", "fish", "whale"}
_MOST_MARKS = 900
_SMOOTHING_MM = 7.0


def ground(board: Board, theme: Theme, page: Box, road: BaseGeometry | None) -> list[Item]:
    inner = grown((0, 0, board.width, board.height), -min(FRAME_MM, board.width / 12, board.height / 12))
    if theme.saves_ink:
        return [Shape(rectangle(page), theme.ground), Shape(rectangle(inner, 4), None, theme.trim, 0.3)]
    window = shapely.box(*inner)
    items: list[Item] = [Shape(rectangle(page), theme.ground)]
    if theme.has_rhumb_lines:
        items.append(_rhumb_lines(board, theme, window))
    bands = [] if road is None or road.is_empty or not theme.shores else _shores(board, theme, road, window)
    open_ground = _scatter(inner, 21, seed=1)
    if bands:
        open_ground = open_ground[~shapely.dwithin(bands[0], shapely.points(open_ground), 4)]
    mark = Shape(
        symbols.WAVE.placed(scale=4.5) if theme.has_water else symbols.TUFT.placed(scale=2.4), None, theme.texture, 0.6
    )
    items.append(Stamps(Figure([mark]), open_ground))
    items += [Shape(from_shapely(band), ink) for band, (_, ink) in zip(bands, theme.shores, strict=False)]
    if bands and theme.has_rhumb_lines:
        items.append(Shape(from_shapely(bands[-1]), None, theme.border, 0.35))
    if bands and theme.tuft:
        grass = _scatter(inner, 9.5, seed=2)
        grass = grass[shapely.contains_xy(bands[-1].buffer(-2), grass)]
        items.append(Stamps(Figure([Shape(symbols.TUFT.placed(scale=1.6), None, theme.tuft, 0.45)]), grass))
    return items + _frame(theme, page, inner)


def _footprints(board: Board, names: set[str]) -> list[BaseGeometry]:
    """An oval under the lower half of each such drawing."""
    return [
        shapely.affinity.scale(
            shapely.Point((left + right) / 2, top * 0.27 + bottom * 0.73).buffer(1, quad_segs=6),
            (right - left) / 2,
            (bottom - top) / 4,
        )
        for left, top, right, bottom in (art_box(board, art) for art in board.art if art.name in names)
    ]


def _shores(board: Board, theme: Theme, road: BaseGeometry, window: BaseGeometry) -> list[BaseGeometry]:
    """Land follows the paths and lies under the art that stands on land, with a wavy coast."""
    scale = float(np.clip(np.median(geometry.radii(board.spaces)) / 9, 0.3, 1.3)) ** 1.5
    reach, smoothing = theme.shores[-1][0] * scale, _SMOOTHING_MM * scale
    islands = _footprints(board, _ON_LAND) if theme.tuft else []
    land: BaseGeometry = shapely.union_all([road.simplify(0.8, preserve_topology=False), *islands])
    land = land.buffer(reach + smoothing, quad_segs=4).buffer(-smoothing, quad_segs=6).intersection(window.buffer(30))
    if theme.has_water and land.area:
        land = shapely.transform(land.segmentize(max(2.5, land.length / 6000)), _wavy).buffer(0)
        waters = [plain_outline(zone.polygon) for zone in board.zones] + (
            _footprints(board, _AFLOAT) if theme.tuft else []
        )
        land = land.difference(shapely.union_all(shapely.buffer(waters, 4)))
        land = land.buffer(-2.5 * scale, quad_segs=4).buffer(2.5 * scale, quad_segs=5)
    land = land.simplify(0.06, preserve_topology=False)
    bands = [land.buffer(further * scale - reach, quad_segs=6).intersection(window) for further, _ in theme.shores]
    shapely.prepare(bands[0])
    return bands


def _wavy(points: Floats) -> Floats:
    x, y = points.T
    return np.column_stack(
        [
            x + 1.5 * np.sin(y / 7.3 + x / 23) + 0.6 * np.sin(y / 3.1),
            y + 1.5 * np.sin(x / 6.7 - y / 19) + 0.6 * np.sin(x / 2.9),
        ]
    )


@lru_cache(8)
def _scatter(box: Box, spacing: float, seed: int) -> Floats:
    """Points that look strewn, and stay put while the board is edited."""
    left, top, right, bottom = box
    spacing = max(spacing, ((right - left) * (bottom - top) / (_MOST_MARKS * 21 / spacing)) ** 0.5)
    columns, rows = np.meshgrid(np.arange(left, right, spacing * 1.25), np.arange(top, bottom, spacing * 0.8))
    columns[1::2] += spacing * 0.6
    points = np.column_stack([columns.ravel(), rows.ravel()])
    points += np.random.default_rng(seed).uniform(-0.28, 0.28, points.shape) * spacing
    inside: Floats = points[((points > (left + 6, top + 4)) & (points < (right - 6, bottom - 4))).all(axis=1)]
    return inside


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


def _frame(theme: Theme, page: Box, inner: Box) -> list[Item]:
    width = inner[0]
    window = shapely.box(*grown(inner, -width)).buffer(width)
    studs = points_along(shapely.box(*grown(inner, width * 0.45)).exterior, 7, 1200)
    stud = Shape(symbols.star(4, 0.45).placed(scale=width * 0.24), mixed(theme.frame, theme.trim, 0.7))
    return [
        Shape(from_shapely(shapely.box(*page).difference(window)), theme.frame),
        Shape(rectangle(inner, width), None, theme.trim, width * 0.16),
        Stamps(Figure([stud]), studs),
    ]
