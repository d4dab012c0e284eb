"""An exported SVG says which board it shows, since a road or a ribbon does not show where each link runs."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.model import Point
from runeboard_engine.board.wording import Sheet
from runeboard_engine.edits.assets import without_files
from runeboard_engine.edits.for_players import for_players, with_only_these_cards
from runeboard_engine.edits.layering import without_loose_mentions
from runeboard_engine.formats.board_file import to_json

OWN_NAMESPACE = "urn:runeboard"


class Record(NamedTuple):
    """What lets a drawing be imported as the board that it was."""

    text: str
    middles: Sequence[Point]
    """Of the spaces. What is drawn at each gets its place in this list, so that it can be moved in another program."""


def record_of(board: Board) -> Record:
    """With nothing that a reader of the printed board should not have: no cards and no files either."""
    shown = without_files(with_only_these_cards(for_players(board), ()))
    # The curves run through the spaces, and let them be bent again.
    content = to_json(without_loose_mentions(shown).replace(sheet=Sheet(), pieces=(), paths=board.paths))
    # In ASCII, since XML cannot hold every character that a label can.
    text = json.dumps(content, separators=(",", ":"))
    return Record(text, [(space.x, space.y) for space in board.spaces])
