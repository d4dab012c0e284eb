"""A board as it is sent to a background process."""

import pickle
from functools import lru_cache

from runeboard_engine import Board
from runeboard_engine.common.caching import by_identity


@by_identity(1)
def packed(board: Board) -> bytes:
    """Without its files, which may be many megabytes. A drag sends the same board again and again."""
    assets = tuple(each.model_copy(update={"data": ""}) for each in board.assets)
    return pickle.dumps(board.model_copy(update={"assets": assets}))


@lru_cache(1)
def unpacked(parcel: bytes) -> Board:
    board: Board = pickle.loads(parcel)
    return board
