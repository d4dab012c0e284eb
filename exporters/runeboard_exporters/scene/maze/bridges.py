"""Wooden bridges where one corridor passes under another, and the corridors of links between cells that lie apart."""

from collections import defaultdict
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.courses import link_radii
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Space, SpaceShape
from runeboard_engine.board.sides import sides
from runeboard_exporters.drawing.outlines import circle, from_shapely, joined, points_along, polygon, polyline
from runeboard_exporters.drawing.shapes import Figure, Item, Shape, Stamps
from runeboard_exporters.drawing.themes import DARK, WHITE, Theme, mixed
from runeboard_exporters.scene.maze.crossings import crossings, lines_of

_WOOD, _RAIL, _TIMBER = "#f0cf94", "#b0703a", "#4a2c17"
_BOW = 0.3
"""How far a rail bows into its cell, in radii, so that the corridor below is seen to go on."""
_SHADES = ((1.05, 0.09), (0.82, 0.13), (0.6, 0.2), (0.38, 0.36))
"""The shadow of a bridge, in steps: how far each falls from the rail, in radii, and how dark it is."""
_DASHES = (0, 0.3), (0.53, 0.73), (0.96, 1.12)
"""A broken line leads the eye under the bridge. From where to where each dash runs, in radii from the rail."""
_ALONG = np.linspace(0, 1, 9)
_MOST_DOTS = 20_000
Rails = tuple[tuple[Point, ...], ...]


def _timbers(theme: Theme) -> tuple[str, str, str]:
    """Of the planks, the rails, and the outline of both."""
    return (WHITE, WHITE, DARK) if theme.saves_ink else (_WOOD, _RAIL, _TIMBER)


def _decks(board: Board, width: float, theme: Theme) -> list[tuple[tuple[Figure, Figure], Floats]]:
    found, every, middles = crossings(board), sides(board.spaces), geometry.centers(board.spaces)
    mouths, decks = found.mouths.ravel(), found.decks.ravel()
    lines = every.only(mouths).along(_ALONG) - middles[decks, None]
    # Clockwise around the deck.
    lines = np.where((every.cells[mouths, 0] == decks)[:, None, None], lines, lines[:, ::-1]).round(2) + 0.0
    rails: dict[int, set[tuple[Point, ...]]] = defaultdict(set)
    for deck, line in zip(decks.tolist(), lines.tolist(), strict=True):
        rails[deck].add(tuple(map(tuple, line)))
    alike: dict[tuple[Figure, Figure], list[int]] = defaultdict(list)
    for deck, own in rails.items():
        cell = board.spaces[deck]
        bare = _bare(cell.shape, cell.radius, cell.angle, cell.ring)
        alike[_bridge(bare, tuple(sorted(own)), width, theme)].append(deck)
    return [(figures, middles[places]) for figures, places in alike.items()]


@lru_cache(1024)
def _bare(shape: SpaceShape, radius: float, angle: float, ring: int) -> Space:
    return Space(id="deck", x=0, y=0, shape=shape, radius=radius, angle=angle, ring=ring)


@lru_cache(1024)
def _bridge(cell: Space, rails: Rails, width: float, theme: Theme) -> tuple[Figure, Figure]:
    """What lies lower than the walls, and what lies higher."""
    (wood, rail, timber), r = _timbers(theme), cell.radius
    deck: BaseGeometry = shapely.Polygon(geometry.corners(cell))
    shadows, bowed = list[Shape](), []
    for line in map(np.array, rails):
        chord = line[-1] - line[0]
        inward = chord[::-1] * (-1, 1) / np.hypot(*chord)
        bow = line + inward * min(_BOW * r, 0.16 * np.hypot(*chord)) * np.sin(np.pi * _ALONG)[:, None]
        deck = deck.difference(shapely.Polygon([*bow, *(line[::-1] - inward * r / 10)]).buffer(0))
        arch = -inward * r * np.sin(np.pi * _ALONG)[:, None] ** 0.5
        for reach, darkness in _SHADES[1:3] if theme.saves_ink else _SHADES:
            shadows.append(Shape(polygon([*bow, *(bow + arch * reach)[::-1]]), DARK, opacity=darkness))
        dashes = joined(polyline(bow[len(bow) // 2] - np.outer(dash, inward) * r) for dash in _DASHES)
        shadows += [Shape(dashes, None, WHITE, r * 0.17), Shape(dashes, None, DARK, r * 0.08)]
        bowed.append(bow)
    along = (bowed[0][-1] - bowed[0][0]) / np.hypot(*(bowed[0][-1] - bowed[0][0]))
    across = along[::-1] * (-4 * r, 4 * r)
    seams = shapely.multilinestrings([(along * at - across, along * at + across) for at in np.arange(-5.5, 6) * r / 3])
    planks = [
        Shape(from_shapely(deck), wood),
        Shape(from_shapely(seams.intersection(deck.buffer(r / 100))), None, mixed(wood, timber, 0.4), r * 0.045),
    ]
    bars, posts = joined(map(polyline, bowed)), np.vstack([bow[[0, -1]] for bow in bowed])
    knobs = joined(circle(max(r * 0.17, width * 0.42), x, y) for x, y in posts)
    railing = [
        Shape(bars, None, timber, r * 0.24),
        Shape(bars, None, rail, r * 0.12),
        Shape(knobs, rail, timber, r * 0.07),
    ]
    return Figure([*shadows, *planks], wood), Figure(railing)


def bridges(board: Board, width: float, theme: Theme) -> tuple[list[Item], list[Item]]:
    """What lies lower than the walls, and what lies higher."""
    found = crossings(board)
    if not len(found.under):
        return [], []
    decks = _decks(board, width, theme)
    lower: list[Item] = [Stamps(figures[0], points) for figures, points in decks]
    higher: list[Item] = [Stamps(figures[1], points) for figures, points in decks]
    # Where a tunnel runs under several cells, dots lead from one mouth to the other.
    if len(long := found.under[found.decks[:, 0] != found.decks[:, 1]]):
        r = float(link_radii(board)[long].min())
        dots = points_along(shapely.MultiLineString(list(lines_of(board, long))), r / 2, _MOST_DOTS)
        higher.append(Stamps(Figure([Shape(circle(r * 0.1), _timbers(theme)[2], WHITE, r * 0.04)]), dots))
    return lower, higher


def corridors(board: Board, width: float, ink: str, theme: Theme) -> list[Item]:
    """They are painted over the walls, which cuts a gap in each. One that crosses a third space is a footbridge."""
    links = crossings(board).corridors
    if not len(links):
        return []
    ends, lines, halves = geometry.link_ends(board)[links], lines_of(board, links), link_radii(board)[links] * 0.5
    shapes, middles = geometry.outlines(board.spaces), geometry.centers(board.spaces)
    strips = shapely.buffer(lines, halves, quad_segs=2, cap_style="flat")
    crossing, crossed = shapely.STRtree(shapes).query(strips, "intersects")
    is_raised = np.isin(np.arange(len(links)), crossing[(crossed[:, None] != ends[crossing]).all(axis=1)])
    radii, rails = geometry.radii(board.spaces), shapely.boundary(strips)
    for cells in ends.T:
        # Within its own cells it reaches just through the wall.
        inner = shapely.buffer(shapes[cells], -np.minimum(width * 0.62, radii[cells] * 0.6), join_style="mitre")
        hub = shapely.buffer(shapely.points(middles[cells]), halves * 1.02, quad_segs=4)
        strips, rails = shapely.difference(strips, inner), shapely.difference(rails, shapely.union(inner, hub))
    (wood, _, timber), items, thickness = _timbers(theme), list[Item](), 0.55 * min(width, float(halves.min()))
    for chosen, fill, edge in ((~is_raised, theme.floor, ink), (is_raised, wood, timber)):
        for strip, rail in zip(strips[chosen], rails[chosen], strict=True):
            items += [Shape(from_shapely(strip), fill), Shape(from_shapely(rail), None, edge, thickness)]
    return items
