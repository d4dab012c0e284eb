"""An exported SVG says which board it shows, since a road or a ribbon does not show where each link runs."""

import base64
import json
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from runeboard_engine.appearance.corridors import is_maze
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.board.wording import Sheet
from runeboard_engine.edits.assets import without_files
from runeboard_engine.edits.for_players import for_players, with_only_these_cards
from runeboard_engine.edits.layering import without_loose_mentions
from runeboard_engine.formats.board_file import to_json

OWN_NAMESPACE = "urn:runeboard"
_PACKED = "zlib:"


class Record(NamedTuple):
    """What lets a drawing be imported as the board that it was."""

    text: str
    middles: Sequence[Point]
    """Of the spaces. What is drawn at each gets its place in this list, so that it can be moved in another program."""


def record_of(board: Board) -> Record:
    """With nothing that a reader of the printed board should not have: no cards and no files either."""
    shown = without_files(with_only_these_cards(for_players(board), ()))
    shown = without_loose_mentions(shown).replace(sheet=Sheet(), pieces=())
    if is_maze(board):
        # A cell cannot be moved without its walls.
        return Record(packed_record(shown), ())
    # The curves run through the spaces, and let them be bent again.
    return Record(_text(shown.replace(paths=board.paths)), [(space.x, space.y) for space in board.spaces])


def packed_record(board: Board) -> str:
    """Of a board that is already only what players may have."""
    return _packed(_text(board))


def _text(board: Board) -> str:
    """In ASCII, since XML cannot hold every character that a label can."""
    return json.dumps(to_json(board), separators=(",", ":"))


def _packed(text: str) -> str:
    """The list of a maze's cells and links would be many times as large as its drawing."""
    return _PACKED + base64.b64encode(zlib.compress(text.encode(), 4)).decode()


def unpacked(text: str) -> str | bytes:
    """The board file that a record holds. Of a damaged one, something that does not load."""
    if not text.lstrip().startswith(_PACKED):
        return text
    try:
        return zlib.decompressobj().decompress(base64.b64decode(text.partition(_PACKED)[2]), limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        return text
