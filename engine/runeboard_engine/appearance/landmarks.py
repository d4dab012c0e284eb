"""The large drawings at a board's starts, ends and Lairs: which they are, and where there is room for them."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.corridors import is_maze, wall_width
from runeboard_engine.appearance.footprints import footprints
from runeboard_engine.appearance.proportions import HEIGHTS, room_of
from runeboard_engine.appearance.room import EDGE_MM
from runeboard_engine.appearance.settings import drawing_for, setting_of
from runeboard_engine.appearance.yards import yard_rooms
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.drawings import ArtName
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import Art, Picture, Space
from runeboard_engine.board.polygons import plain_outline
from runeboard_engine.common.caching import by_identity
from runeboard_engine.words.sides import side_of

MOST = 4
"""Of starts, and of ends."""
PICTURED = ("start", "end", "lair")
_WIDTHS = (8.4, 7.6, 6.8, 6, 5.2, 4.4, 3.6)
"""In radii of a usual spot."""
_CRAMPED_WIDTHS = (3, 2.4)
_SHARES_AT_A_MAZE = (1, 0.85, 0.72, 0.6, 0.5, 0.4, 0.32)
_TURNS = np.tile(np.arange(-12, 12) * np.pi / 12, 4)
_GAPS = np.repeat([0.6, 1.3, 2.4, 3.6], 24)
"""From the space's center, in its radii: tucked a little behind it, clear of the spaces beside it, or beyond them."""
_CLOSE_BY = 2
_HEADINGS = np.column_stack([np.sin(_TURNS), -np.cos(_TURNS)])
_TURN_COST = 1.2
"""In steps of size, for each radian away from straight above its space, where a building stands best."""
_ASTRAY_COST = 2.5
"""In steps of size, for standing nearer to another space, whose drawing it would seem to be."""
_SMALL_PICTURE = 0.25
"""A picture that covers more of the board than this is its background."""


def is_small(board: Board, picture: Picture) -> bool:
    return picture.width * picture.height < _SMALL_PICTURE * board.width * board.height


def picture_rooms(board: Board) -> list[BaseGeometry]:
    return [room_of(each) for each in board.pictures if each.role == "background" and is_small(board, each)]


def decor_rooms(board: Board) -> list[BaseGeometry]:
    """What is on the board beside its paths, and should not be covered."""
    return [
        *(shape for _, shape in footprints(board)),
        *(room_of(art) for art in board.art if art.name != "legend"),
        *picture_rooms(board),
        *yard_rooms(board),
        *(plain_outline(zone.polygon).buffer(zone.danger, quad_segs=3) for zone in board.zones),
    ]


def serves(art: Art, space: Space) -> bool:
    """Whether a space is near enough to share the drawing of another."""
    return math.dist((art.x, art.y), (space.x, space.y)) < 1.5 * art.width


def _is_the_players(board: Board, space: Space, kind: str) -> bool:
    return space.kind == kind and not ((side := side_of(board, space)) and side.rival)


def put_up_at(board: Board, kind: str) -> ArtName | None:
    """The drawing that the theme puts there by itself. In a maze, every theme has one."""
    return drawing_for(board, kind) if is_maze(board) else getattr(setting_of(board), kind)


@by_identity(3)
def landmarks(board: Board) -> tuple[Art, ...]:
    """Those that the theme puts up by itself: none of a drawing that the board has."""
    placed = {art.name for art in board.art}
    wanted = [(kind, name) for kind in ("end", "start") if (name := put_up_at(board, kind)) in HEIGHTS]
    found: list[Art] = []
    for kind, name in wanted:
        spaces = [] if name in placed else [space for space in board.spaces if _is_the_players(board, space, kind)]
        for space in sorted(spaces, key=lambda each: each.id)[:MOST]:
            has_its_own = is_maze(board) and any(art.space == space.id for art in board.art)
            if not (has_its_own or any(each.name == name and serves(each, space) for each in found)):
                found += filter(None, [beside(board, space, name, [*decor_rooms(board), *map(room_of, found)])])
    return tuple(found)


def drawings_of(board: Board) -> tuple[Art, ...]:
    return (*board.art, *landmarks(board))


def _are_astray(middles: Floats, own: Floats, others: Floats) -> np.typing.NDArray[np.bool]:
    nearest = np.linalg.norm(middles[:, None] - others, axis=2).min(axis=1, initial=math.inf)
    return np.asarray(nearest < np.linalg.norm(middles - own, axis=1))


def beside(
    board: Board, space: Space, name: ArtName, taken: Sequence[BaseGeometry], *, insists: bool = False
) -> Art | None:
    """In free room by its space. One that `insists` may be smaller or further off, and is modest in size."""
    if is_maze(board) and space.shape != "circle":
        return _before_opening(board, space, name, taken)
    here, radii = np.array([space.x, space.y]), geometry.radii(board.spaces)
    usual, is_other = float(np.median(radii)), (geometry.centers(board.spaces) != here).any(axis=1)
    curves, far = geometry.link_curves(board), 2 * _WIDTHS[0] * usual + space.radius
    curves = curves[((curves.max(axis=1) > here - far) & (curves.min(axis=1) < here + far)).all(axis=1)]
    # A drawing would fit between the points of a long link.
    long = shapely.linestrings(curves[np.hypot(*(curves[:, 1] - curves[:, 0]).T) > usual])
    more = shapely.get_coordinates(shapely.segmentize(shapely.clip_by_rect(long, *here - far, *here + far), usual))
    on_links = np.vstack([curves[:, 1:-1].reshape(-1, 2), more])
    on_links = on_links[np.hypot(*(on_links - here).T) > space.radius * 1.6]
    points = np.vstack([geometry.centers(board.spaces)[is_other], on_links])
    reach = np.concatenate([radii[is_other] * 1.2, np.full(len(on_links), usual * 0.8)])
    near = np.flatnonzero(abs(points - here).max(axis=1) < far + reach)
    others, fitting = points[near[near < is_other.sum()]], []
    for step, share in enumerate((*_WIDTHS[2:], *_CRAMPED_WIDTHS) if insists else _WIDTHS):
        width = round(min(share * usual, max(board.width, board.height) * share / 36), 1)
        half = np.array([width, width * HEIGHTS[name] / 100]) / 2
        middles = here + _HEADINGS * space.radius * _GAPS[:, None] + np.clip(_HEADINGS * 1.6, -1, 1) * half
        inside = ((middles - half > EDGE_MM) & (middles + half + EDGE_MM < (board.width, board.height))).all(axis=1)
        gaps = np.linalg.norm(np.maximum(abs(points[near] - middles[:, None]) - half * 0.92, 0), axis=2)
        is_free = inside & (gaps >= reach[near]).all(axis=1) & (width > (1.5 if insists else 3) * usual)
        is_free &= insists | (_GAPS < _CLOSE_BY)
        is_free &= ~shapely.intersects(shapely.box(*(middles - half).T, *(middles + half).T)[:, None], taken).any(
            axis=1
        )
        costs = step + _TURN_COST * abs(_TURNS) + 3 * _GAPS
        if insists:
            costs += _ASTRAY_COST * _are_astray(middles, here, others)
        fitting += [(costs[at], *middles[at].round(1), width) for at in np.flatnonzero(is_free)]
    if not fitting:
        return None
    _, x, y, width = min(fitting)
    return _of(space, name, x, y, width)


def _of(space: Space, name: ArtName, x: float, y: float, width: float) -> Art:
    return Art(id=f"{space.kind}-{space.id}"[:100], name=name, x=x, y=y, width=width, space=space.id)


def _before_opening(board: Board, cell: Space, name: ArtName, taken: Sequence[BaseGeometry]) -> Art | None:
    """As large as fits. A cell without an opening shows its picture itself."""
    from runeboard_engine.appearance.openings import opening_of, rooms_before

    if not (opening := opening_of(board, cell.id)):
        return None
    page, unit = np.array([board.width, board.height]), np.array([1, HEIGHTS[name] / 100])
    for share in _SHARES_AT_A_MAZE:
        width = round(float(min(max(page.min() * 0.16, 6 * cell.radius), page.min() / 3) * share / unit.max()), 1)
        middles, half = rooms_before(board, opening, unit * width, wall_width(board)), unit * width / 2
        is_free = ((middles - half > EDGE_MM) & (middles + half + EDGE_MM < page)).all(axis=1)
        boxes = shapely.box(*(middles - half).T, *(middles + half).T)
        if width > 4 and (is_free := is_free & ~shapely.intersects(boxes[:, None], taken).any(axis=1)).any():
            x, y = middles[is_free.argmax()].tolist()
            return _of(cell, name, x, y, width)
    return None
