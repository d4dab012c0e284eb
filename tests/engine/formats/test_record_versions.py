"""A game's identity came with version 3."""

import json
from pathlib import Path

import pytest

from runeboard_engine import GameRecord, Match, load_record, save_record
from runeboard_engine.formats.record import record_from_json
from tests.builders import line

FROZEN = Path(__file__).parents[2] / "frozen/v3/identified.record.json"


@pytest.mark.parametrize(("keys", "version"), [({}, 1), ({"game_id": "g"}, 3), ({"changes": 1}, 3)])
def test_a_record_is_saved_with_the_lowest_version_that_holds_it_and_loads_under_any(keys, version, tmp_path):
    save_record(record := GameRecord.of(Match(line("start end", "dice"))).replace(**keys), path := tmp_path / "a.json")
    written = json.loads(path.read_bytes())
    assert (written["version"], written["board"]["version"]) == (version, 1)
    for each in (1, 2, 3):
        assert record_from_json(written | {"version": each, "board": written["board"] | {"version": each}}) == record


def test_the_frozen_record_that_the_page_wrote_opens_whole(tmp_path):
    save_record(record := load_record(FROZEN), again := tmp_path / "again.json")
    written, rewritten = (json.loads(each.read_bytes()) for each in (FROZEN, again))
    for key in written.keys() - {"board", "feedback"}:
        assert rewritten[key] == written[key]
    assert (record.version, record.replay().outcome.ending, record.feedback.fun) == (3, "won", 4)
