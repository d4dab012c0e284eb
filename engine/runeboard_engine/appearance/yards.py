"""Where pawns wait at a start that has several: inside it if it is large, or else in free room beside it."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.footprints import footprints
from runeboard_engine.appearance.proportions import room_of
from runeboard_engine.appearance.room import EDGE_MM, Taken, taken_by_play, touches, usual_radius
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Space
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.table import game_of, graph_of

_MOST_PLACES = 12
_SIZES = (0.9, 0.78, 0.66, 0.55)
"""Of a pawn's place, in radii of a usual space."""
_PITCH, _RIM = 2.25, 0.4
"""In radii of a place."""
_GAPS = (1.38, 1.8)
"""From the start's center, in its radii. The first just clears its border."""
_SLIDES = (0, 0.3, -0.3, 0.6, -0.6)
"""Along the side of the start, in its radii. A lane beside it may leave room only a little further over."""
_HEADINGS = np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y])


class Yard(NamedTuple):
    start: str
    places: tuple[Point, ...]
    """One for each pawn that begins there."""
    radius: float
    """Of a place."""
    box: tuple[float, float, float, float] | None
    """None if the places are inside the start."""


def _waiting(board: Board) -> dict[str, int]:
    """The most pawns that begin on each start that is ever taken."""
    graph, family, (fewest, most) = graph_of(board), inventory_of(board).family, game_of(board).players(board)
    seats: Counter[str] = Counter()
    for players in range(fewest, most + 1):
        seats |= Counter(graph.names(game_of(board).seated_starts(graph, 1 if family.shared_pawns else players)))
    return {id: min(count * family.pawns, _MOST_PLACES) for id, count in seats.items()}


def _inside(start: Space, count: int, usual: float) -> Yard | None:
    """In a ring, which leaves the middle for the start's sign."""
    half_step = math.sin(math.pi / max(count, 4))
    radius = min(0.8 * start.radius * half_step / (1.1 + half_step), 0.27 * start.radius, _SIZES[0] * usual)
    if radius < _SIZES[-1] * usual:
        return None
    turns, reach = (np.arange(count) + 0.5) * 2 * np.pi / count, 0.8 * start.radius - radius
    places = np.column_stack([start.x + reach * np.sin(turns), start.y - reach * np.cos(turns)])
    return Yard(start.id, tuple(map(tuple, places.round(2).tolist())), round(radius, 2), None)


def _grids(count: int) -> Iterator[Floats]:
    """Places in rows or in columns, about (0, 0), in radii of a place. The last row may be short."""
    for rows in range(1, math.isqrt(count) + 1):
        across = math.ceil(count / rows)
        lengths = [min(across, count - first) for first in range(0, count, across)]
        grid = np.array(
            [(x - (n - 1) / 2, y - (len(lengths) - 1) / 2) for y, n in enumerate(lengths) for x in range(n)]
        )
        yield from (grid * _PITCH, grid[:, ::-1] * _PITCH)


def _way_out(board: Board, start: Space) -> Floats:
    graph = graph_of(board)
    ahead = [graph.spaces[other] for other in graph.ahead[graph.index[start.id]]]
    step = np.array([sum(each.x - start.x for each in ahead), sum(each.y - start.y for each in ahead)], dtype=float)
    return np.asarray(step / (np.hypot(*step) or 1))


def _beside(board: Board, start: Space, count: int, usual: float, taken: list[Taken], slide: float) -> Yard | None:
    """As large and as square as fits, and best behind the start. Ties go toward the middle, so symmetry is kept."""
    here, size, out = np.array([start.x, start.y]), np.array([board.width, board.height]), _way_out(board, start)
    units = _HEADINGS / np.hypot(*_HEADINGS.T)[:, None]
    corner = units if start.shape == "circle" else _HEADINGS
    tried = [(grid, share * usual, gap) for share in _SIZES for grid in _grids(count) for gap in _GAPS]
    halves = np.array([(abs(grid).max(axis=0) + 1 + _RIM) * radius for grid, radius, _ in tried])[:, None]
    gaps = np.array([gap for *_, gap in tried])[:, None]
    middles = here + corner * gaps[..., None] * start.radius + _HEADINGS * halves
    middles += units[:, ::-1] * (-1, 1) * slide * start.radius
    corners = np.concatenate([middles - halves, middles + halves], axis=2).reshape(-1, 4)
    boxes = np.asarray(shapely.box(*corners.T))
    costs = (
        -6 * np.array([radius / usual for _, radius, _ in tried])[:, None]
        + 0.5 * halves.max(axis=2) / halves.min(axis=2)
        + gaps
        + 0.3 * (units @ out + abs(_HEADINGS).sum(axis=1))
        + 0.01 * np.linalg.norm((middles - size / 2) / size, axis=2)
    ).ravel()
    costs += 1.2 * touches(boxes, [Taken.of([room_of(art) for art in board.art if art.name != "legend"])])
    is_free = (corners[:, :2] > EDGE_MM).all(axis=1) & (corners[:, 2:] < size - EDGE_MM).all(axis=1)
    is_free &= touches(boxes, taken) == 0
    if not is_free.any():
        return None
    best = int(np.where(is_free, costs, np.inf).argmin())
    grid, radius, _ = tried[best // len(_HEADINGS)]
    places = (middles.reshape(-1, 2)[best] + grid * radius).round(2).tolist()
    return Yard(start.id, tuple(map(tuple, places)), round(radius, 2), tuple(corners[best].round(2).tolist()))


@by_identity(3)
def yards_of(board: Board) -> dict[str, Yard]:
    """By the start's id. One with no room has none. Callers must not change it."""
    if inventory_of(board).family.pawns == 1:
        return {}
    usual, found = usual_radius(board), dict[str, Yard]()
    taken = [*taken_by_play(board), Taken.of([room for _, room in footprints(board)])]
    for id, count in _waiting(board).items():
        start = board.space(id)
        beside = (_beside(board, start, count, usual, taken, slide) for slide in _SLIDES)
        if yard := _inside(start, count, usual) or next(filter(None, beside), None):
            found[id] = yard
            taken += [Taken.of([shapely.box(*yard.box)], 1)] if yard.box else []
    return found


def without_a_yard(board: Board) -> list[Space]:
    """The starts that need one, and have no room for it."""
    waiting = _waiting(board) if inventory_of(board).family.pawns > 1 else {}
    return [board.space(id) for id in waiting if id not in yards_of(board)]


def yard_rooms(board: Board) -> list[BaseGeometry]:
    return [shapely.box(*yard.box) for yard in yards_of(board).values() if yard.box]
