"""How a lab is started, and what passes through its pipes."""

import pickle
import struct
import sys
from collections.abc import Iterator
from functools import lru_cache
from typing import IO, Any

from runeboard_engine import Board
from runeboard_engine.common.caching import by_identity

# -P keeps the current folder, which may hold anybody's files, off the import path.
COMMAND = sys.executable, "-P", "-m", "runeboard_editor.lab"
HEADER = struct.Struct("!Q")
"""The length of the pickled (job number, kind, value) that follows."""


def replies(pipe: IO[bytes]) -> Iterator[tuple[int, str, Any]]:
    while len(header := pipe.read(HEADER.size)) == HEADER.size:
        yield pickle.loads(pipe.read(*HEADER.unpack(header)))


@by_identity(1)
def packed(board: Board) -> bytes:
    """Without its files, which may be many megabytes. A drag sends the same board again and again."""
    assets = tuple(each.model_copy(update={"data": ""}) for each in board.assets)
    pictures = tuple(each.model_copy(update={"data": each.data[:4]}) for each in board.pictures)
    return pickle.dumps(board.model_copy(update={"assets": assets, "pictures": pictures}))


@lru_cache(1)
def unpacked(parcel: bytes) -> Board:
    board: Board = pickle.loads(parcel)
    return board
