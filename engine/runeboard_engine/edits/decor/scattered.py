"""Scenery that was scattered, which gives way to whatever the designer places."""

from collections.abc import Iterable, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from runeboard_engine.appearance.footprints import footprints
from runeboard_engine.appearance.landmarks import picture_rooms
from runeboard_engine.appearance.proportions import HEIGHTS, room_of
from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Art, Space
from runeboard_engine.edits.basic import delete, ref

SCATTERED = "scenery-"
"""Begins the id of each such drawing, so that scattering again replaces it."""
_EMPTY_RIM = 0.1


def _scattered(board: Board) -> set[Art]:
    """What has been locked is the designer's own."""
    locked = board.layers.locked_ids("art")
    return {art for art in board.art if art.id.startswith(SCATTERED) and art.id not in locked}


def without_scenery(board: Board) -> Board:
    """Without what `scatter` put there."""
    scattered = _scattered(board)
    return board.replace(art=[art for art in board.art if art not in scattered]) if scattered else board


def _covers(board: Board) -> list[BaseGeometry]:
    scattered = _scattered(board)
    owned = (room_of(art) for art in board.art if art.space and art.name in HEIGHTS and art not in scattered)
    return [*(room for _, room in footprints(board)), *picture_rooms(board), *owned]


def _under(scenery: Iterable[Art], covers: Sequence[BaseGeometry]) -> list[Art]:
    cover = shapely.union_all(covers)
    return [art for art in scenery if cover.intersects(room_of(art).buffer(-art.width * _EMPTY_RIM))] if covers else []


def cleared(board: Board) -> Board:
    """Without the scattered scenery that a text, a legend, a picture or a space's drawing has come to cover."""
    scattered = _scattered(board)
    return delete(board, map(ref, _under(scattered, _covers(board)))) if scattered else board


def cleared_of_cells(board: Board, cells: Sequence[Space]) -> Board:
    """In a maze, scenery would peep out from under the walls."""
    scattered = _scattered(board)
    return delete(board, map(ref, _under(scattered, list(geometry.outlines(cells))))) if scattered else board


def cleared_since(before: Board, after: Board) -> Board:
    """The same after any edit, for what it has brought, moved or grown. Scenery that it has moved was meant to be so.

    A loose drawing may stand among the scenery, and only takes the place of one whose middle it hides.
    """
    scattered, were = _scattered(after), set(before.art)
    # Another game is often only tried, and its legend shrinks again.
    if not (still := scattered & were) or before.rules.game != after.rules.game:
        return after
    old = set(_covers(before))
    gone = set(_under(still, [room for room in _covers(after) if room not in old]))
    for room in (room_of(art) for art in after.art if art.name in HEIGHTS and art not in were and art not in scattered):
        gone |= {art for art in still if shapely.intersects_xy(room, art.x, art.y)}
    return delete(after, map(ref, gone)) if gone else after
