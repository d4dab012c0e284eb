"""Scenery that was scattered, which gives way to whatever the designer places."""

import shapely

from runeboard_engine.appearance.footprints import footprints
from runeboard_engine.appearance.landmarks import picture_rooms
from runeboard_engine.appearance.proportions import HEIGHTS, room_of
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Art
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


def cleared(board: Board) -> Board:
    """Without the scattered scenery that a text, a legend, a picture or a space's drawing has come to cover."""
    scattered = _scattered(board)
    if not scattered:
        return board
    owned = (room_of(art) for art in board.art if art.space and art.name in HEIGHTS and art not in scattered)
    covers = shapely.union_all([*(room for _, room in footprints(board)), *picture_rooms(board), *owned])
    under = [art for art in scattered if covers.intersects(room_of(art).buffer(-art.width * _EMPTY_RIM))]
    return delete(board, map(ref, under))
