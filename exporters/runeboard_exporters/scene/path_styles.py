"""The ways to draw the paths between spots: paved, as stepping stones, as a ribbon of segments, or as a road."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.courses import flowing_curves, link_radii, needs_path
from runeboard_engine.appearance.looks import looks
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.style import PathStyle
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.words.sides import start_colors
from runeboard_exporters.drawing.outlines import circle, from_shapely, points_along, polygon
from runeboard_exporters.drawing.shapes import Figure, Item, Lines, Shape, Stamps
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, channels, mixed
from runeboard_exporters.scene import spots
from runeboard_exporters.scene.segments import segments
from runeboard_exporters.scene.ways import plain_paths

_MOST_PEBBLES = 6000
_CLEAR_SEAM = 0.13
_SLAB = 1.14
"""A stepping stone's radius, as a share of its spot's."""


def paths(board: Board, theme: Theme, road: BaseGeometry | None, style: PathStyle | None = None) -> list[Item]:
    """`road` is the ground that paths and spaces cover, or None for a quick drawing."""
    if road is None:
        return plain_paths(board, theme)
    size = geometry.median(geometry.radii(board.spaces)) / 9
    if style is None:
        return [*plain_paths(board, theme), Shape(from_shapely(road), None, theme.border, 1.1 * size)]
    return _STYLES[style](board, theme, road, size)


def _paved(_board: Board, theme: Theme, road: BaseGeometry, size: float) -> list[Item]:
    return list(_paving(theme, road, size))


@lru_cache(2)
def _paving(theme: Theme, road: BaseGeometry, size: float) -> list[Item]:
    bed = road.buffer(1.2 * size, quad_segs=3).buffer(-1.2 * size, quad_segs=4).simplify(0.03, preserve_topology=False)
    if theme.saves_ink:
        return [Shape(from_shapely(bed), theme.path, theme.border, 0.45)]
    pebbles = points_along(bed.boundary, 2.5 * size, _MOST_PEBBLES)
    kinds = np.random.default_rng(3).integers(3, size=len(pebbles))
    return [
        Shape(from_shapely(bed), theme.path, theme.border, 1.5 * size),
        *(Stamps(_pebble(theme, size, kind), pebbles[kinds == kind]) for kind in range(3)),
    ]


@lru_cache(32)
def _pebble(theme: Theme, size: float, kind: int) -> Figure:
    ink = mixed(theme.border, WHITE, (0.36, 0.5, 0.64)[kind])
    return Figure([Shape(circle(size * (1.15, 1.0, 1.08)[kind]), ink, theme.border, 0.3 * size)])


def _bands(board: Board, share: float) -> list[tuple[Floats, float]]:
    """The links' curves in groups of one width, which is `share` times that of their spots."""
    drawn = needs_path(board)
    curves, radii = flowing_curves(board)[drawn], link_radii(board)[drawn].round(1)
    return [(curves[radii == radius], 2 * share * radius) for radius in sorted({*radii.tolist()})]


def _between_spots(board: Board, spacing: float, clearance: float) -> list[tuple[Floats, Floats, float]]:
    """Evenly spread places on what shows of each link: their points, their headings, and the link's radius."""
    drawn, found = needs_path(board), []
    radii = geometry.radii(board.spaces)[geometry.link_ends(board)][drawn]
    for curve, (first, last) in zip(flowing_curves(board)[drawn], radii.tolist(), strict=True):
        covered = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(curve, axis=0).T))])
        start, stop = first * clearance, covered[-1] - last * clearance
        if count := min(60, max(0, round((stop - start) / (spacing * min(first, last))))):
            stops = start + (np.arange(count) + 0.5) * (stop - start) / count
            here, ahead = (
                np.column_stack([np.interp(stops + by, covered, axis) for axis in curve.T]) for by in (0, 0.01)
            )
            found.append((here, (ahead - here) * 100, min(first, last)))
    return found


def _slab_edge(theme: Theme) -> str:
    return theme.border if theme.saves_ink else mixed(theme.border, DARK, 0.5)


@lru_cache(64)
def _slab(theme: Theme, radius: float, kind: int) -> Figure:
    turns = np.arange(48) * np.pi / 24
    reach = radius * (1 + 0.045 * np.sin(3 * turns + 2.1 * kind) + 0.028 * np.sin((5 + kind % 2 * 2) * turns + kind))
    top = polygon(np.column_stack([np.cos(turns), np.sin(turns)]) * reach[:, None])
    ink, line = mixed(theme.path, WHITE, kind * 0.08), min(0.55, radius * 0.12)
    edge = _slab_edge(theme)
    side = WHITE if theme.saves_ink else mixed(theme.path, theme.border, 0.65)
    return Figure([Shape(top.placed(0, radius * 0.19), side, edge, line), Shape(top, ink, edge, line)])


def _stones(board: Board, theme: Theme, _road: BaseGeometry, size: float) -> list[Item]:
    steps = [
        (round(radius * 0.33, 1), point) for points, _, radius in _between_spots(board, 0.95, _SLAB) for point in points
    ]
    slabs = [
        (space.radius * _SLAB, point)
        for space, point in zip(board.spaces, geometry.centers(board.spaces), strict=True)
        if space.shape == "circle"
    ]
    # The trail runs up onto the slabs, which would hide all of it between spots that lie close.
    trail = WHITE if theme.saves_ink else mixed(theme.path, WHITE, 0.3)
    return [
        *_laid(theme, slabs),
        *(Lines(curves, _slab_edge(theme), width + 1.1 * size) for curves, width in _bands(board, 0.5)),
        *(Lines(curves, trail, width) for curves, width in _bands(board, 0.5)),
        *_laid(theme, steps),
    ]


def _laid(theme: Theme, stones: list[tuple[float, Floats]]) -> list[Item]:
    places: dict[tuple[float, int], list[Floats]] = defaultdict(list)
    for radius, point in stones:
        places[radius, int(point.sum() * 7) % 3].append(point)
    return [Stamps(_slab(theme, *key), np.array(points)) for key, points in sorted(places.items())]


def _road(board: Board, theme: Theme, _road: BaseGeometry, size: float) -> list[Item]:
    strips = [
        shapely.buffer(shapely.linestrings(curves), width / 2, quad_segs=6) for curves, width in _bands(board, 1.2)
    ]
    spaces = geometry.outlines(board.spaces, 1.8 * size)
    bed = shapely.union_all([*(strip for group in strips for strip in np.asarray(group)), *spaces])
    bed = bed.simplify(0.04, preserve_topology=False)
    dashes = _dashes(board)
    paint = theme.border if theme.saves_ink else theme.ink("yellow")
    items: list[Item] = [Shape(from_shapely(bed), theme.path, theme.border if theme.saves_ink else DARK, 2.2 * size)]
    if theme.saves_ink:
        items.append(Shape(from_shapely(bed), None, WHITE, 1.4 * size))
    else:
        items += [Shape(from_shapely(bed), None, theme.blank, 1.4 * size), *_curb(bed, theme, size)]
    return [*items, *([Lines(dashes, paint, 0.9 * size)] if len(dashes) else [])]


def _dashes(board: Board) -> Floats:
    """The center line, which gives way to the arrows."""
    dashes = [
        np.stack([points - heading * radius * 0.2, points + heading * radius * 0.2], axis=1)
        for points, heading, radius in _between_spots(board, 0.85, 1)
    ]
    lines = np.vstack([np.empty((0, 2, 2)), *dashes])
    one_way = np.array([link.one_way for link in board.links], dtype=bool)
    arrows = shapely.multipoints(flowing_curves(board)[one_way, geometry.CURVE_POINTS // 2])
    return lines[~shapely.dwithin(shapely.linestrings(lines), arrows, 2.5)] if len(lines) else lines


def _curb(bed: BaseGeometry, theme: Theme, size: float) -> list[Item]:
    pieces = []
    for ring in shapely.get_parts(bed.boundary):
        points = points_along(ring, 1.3 * size, max(6, round(_MOST_PEBBLES * 3 * ring.length / bed.length)))
        pieces.append(points[: len(points) // 6 * 6].reshape(-1, 6, 2)[:, :3])
    return [Lines(np.vstack(pieces), theme.ink("red"), 1.4 * size)] if sum(map(len, pieces)) else []


def _ribbon(board: Board, theme: Theme, _road: BaseGeometry, size: float) -> list[Item]:
    shapes, graph = segments(board), graph_of(board)
    is_free = not game_of(board).colors_count(board) and not theme.saves_ink and not start_colors(board)
    by_ink: dict[str, list[BaseGeometry]] = defaultdict(list)
    for space, look, shape in zip(board.spaces, looks(board), shapes, strict=True):
        if is_free and not look.color and not look.hazard and look.mark is None and not look.is_dyed:
            # Colors mean nothing in this game, so the ribbon may have a rainbow of its own.
            ink = mixed(theme.ink(COLORS[graph.from_start[graph.index[space.id]] % 6]), WHITE, 0.45)
        else:
            ink = spots.fill_of(look, theme)
        by_ink[ink].append(shape)
    whole = from_shapely(shapely.union_all(shapely.buffer(shapes, 0.05, quad_segs=1)))
    seam = theme.border if theme.saves_ink else theme.path
    # Segments in the seam's own ink would run into one. They come first, so that their neighbors' seams stay.
    blend_in = {ink for ink in by_ink if abs(channels(ink) - channels(seam)).max() < _CLEAR_SEAM}
    seams = {ink: mixed(seam, theme.border, 0.3) if ink in blend_in else seam for ink in by_ink}
    edging = [
        Shape(whole.placed(0, 1.3 * size), None, mixed(theme.border, theme.ground, 0.55), 3.6 * size),
        Shape(whole, None, theme.border, 3.6 * size),
        Shape(whole, theme.path, theme.path, 2.4 * size),
    ]
    return [
        *([] if theme.saves_ink else edging),
        *(
            Shape(from_shapely(shapely.geometrycollections(group)), ink, seams[ink], 0.7 * size)
            for ink, group in sorted(by_ink.items(), key=lambda each: each[0] not in blend_in)
        ),
    ]


_STYLES: dict[PathStyle, Callable[[Board, Theme, BaseGeometry, float], list[Item]]] = {
    "paved": _paved,
    "stones": _stones,
    "ribbon": _ribbon,
    "road": _road,
}
"""Given the ground that the paths cover, and the size of a usual spot as a share of the default."""
