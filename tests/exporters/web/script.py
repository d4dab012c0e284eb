"""Runs the player's modules, linked as the page has them, in Node.js."""

import json

from runeboard_engine.edits.for_players import for_players
from runeboard_engine.formats.board_file import playable_json
from runeboard_engine.games.table import GAMES
from runeboard_exporters.web.document import PLAYER
from runeboard_exporters.web.guide import guide
from runeboard_exporters.web.linker import link
from runeboard_exporters.web.rules import arrays, rules_module
from tests.node import call_in_node

_PRELUDE = """
const { Course } = modules["course.js"];
const { followGuide } = modules["guide.js"];
const { recentLines } = modules["narration.js"];
const courseOf = ({ playable, guide, arrays }) => (followGuide(guide), new Course(playable, arrays));
const { Match } = modules["match.js"];
const { drawForSeats } = modules["seating.js"];
const seatsFor = (controllers) =>
  controllers.map((controller, i) => ({ name: `${i}`, controller, piece: "", stones: [] }));
"""


def run_script(game: str, function: str, *arguments):
    entries, generated = (
        ("playtest.js", "record.js", "seating.js", "narration.js"),
        {"rules.js": rules_module(GAMES[game])},
    )
    modules = link(PLAYER, *entries, generated=generated)
    return call_in_node(modules + _PRELUDE, function, *arguments)


def for_play(board):
    """What a page holds of a board, for `courseOf`."""
    board = for_players(board)
    return {"playable": json.loads(playable_json(board)), "guide": guide(board), "arrays": arrays(board)}
