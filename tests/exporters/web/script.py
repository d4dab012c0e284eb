"""Runs the player's modules, linked as the page has them, in Qt's JavaScript engine."""

import json
from importlib.resources import files

from PySide6.QtQml import QJSEngine

from runeboard_engine.edits.for_players import for_players
from runeboard_engine.formats.board_file import playable_json
from runeboard_exporters.web.guide import guide
from runeboard_exporters.web.linker import link

_PRELUDE = """
const { Course } = modules["rules/course.js"];
const { followGuide, words } = modules["guide.js"];
const { recentLines } = modules["narration.js"];
const courseOf = (given) => (followGuide(given.guide), new Course(given));
const { Match } = modules["match.js"];
const { drawForSeats } = modules["seating.js"];
const seatsFor = (controllers) =>
  controllers.map((controller, i) => ({ name: `${i}`, controller, piece: "", stones: [] }));
"""


def run_script(function: str, *arguments):
    """Call a JavaScript function. Its arguments and its result pass as JSON."""
    engine = QJSEngine()
    modules = link(files("runeboard_exporters.web") / "player", "match.js", "seating.js", "narration.js")
    engine.globalObject().setProperty("given", json.dumps(arguments))
    result = engine.evaluate(f"{modules}{_PRELUDE}JSON.stringify(({function})(...JSON.parse(given)))")
    assert not result.isError(), f"{result.toString()}\n{result.property('stack').toString()}"
    return json.loads(result.toString())


def for_play(board):
    """All that the rules may read of the playable JSON: no geometry, no links and no zones. And the guide."""
    playable = json.loads(playable_json(board))
    keys = ("id", "kind", "color", "neighbors", "exits", "effects", "shared", "type", "behind")
    spaces = [{key: space[key] for key in keys} for space in playable["spaces"]]
    rest = {key: playable[key] for key in ("rules", "starts", "types", "decks", "tokens")}
    return {**rest, "spaces": spaces, "guide": guide(for_players(board))}
