"""A game's identity, and the ruling that it is played by, came with version 3."""

import json
from pathlib import Path

import pytest

from runeboard_engine import GameRecord, IllegalActionError, Match, load_record, save_record
from runeboard_engine.formats.record import record_from_json
from runeboard_engine.playtests.reading import read_returns
from tests.builders import line

FROZEN = Path(__file__).parents[2] / "frozen/v3/identified.record.json"
OLD = {"taken_spaces": "stay"}


@pytest.mark.parametrize(
    ("keys", "version"), [({}, 3), (OLD, 1), (OLD | {"game_id": "g"}, 3), (OLD | {"changes": 1}, 3)]
)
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


@pytest.mark.parametrize(
    ("name", "ruling", "other"), [("v2/leaking-door", "stay", "go-on"), ("v3/locked-door", "go-on", "stay")]
)
def test_a_record_replays_whole_by_its_own_ruling_and_keeps_it(name, ruling, other, tmp_path):
    record = load_record(frozen := FROZEN.parents[1] / f"{name}.record.json")
    assert (record.taken_spaces, record.replay().outcome.ending) == (ruling, "won")
    with pytest.raises(IllegalActionError):
        record.replace(taken_spaces=other).replay()
    assert [each.record for each in read_returns([frozen]).games] == [record]

    continued = record.replace(actions=record.actions[:3]).replay()
    for action in record.actions[3:]:
        continued.play(action)
    save_record(GameRecord.of(continued), again := tmp_path / "again.json")
    assert json.loads(again.read_bytes()) == json.loads(frozen.read_bytes())
