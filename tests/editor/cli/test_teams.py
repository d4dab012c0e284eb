"""The commands that measure, on a team's board."""

import json

import pytest

from runeboard_editor.cli.design import _share
from tests.builders import TESTS

HARVEST = TESTS / "boards/families/harvest.board.json"


def test_simulate_counts_defeats_and_a_win_for_every_seat(run, tmp_path):
    report = tmp_path / "report.html"
    found = json.loads(run("simulate", HARVEST, "--games", 400, "--players", 2, "--json", "--report", report)[1])
    assert (found["wins_by_seat"], found["draws"], found["fairness"]) == ([400 - found["defeats"]] * 2, 0, "team")
    assert found["odds"]["playing_well"] == found["win_rate"]
    page = report.read_text(encoding="utf-8")
    assert page.index("The team wins") < page.index("A game for 2 players")
    assert "by seat" not in page


def test_play_lists_the_winners(run):
    games = [json.loads(run("play", HARVEST, "--seats", "random,random", "--seed", at, "--json")[1]) for at in range(6)]
    assert {(each["ending"], tuple(each["winners"])) for each in games} == {("won", (1, 2)), ("lost", ())}


def test_tune_takes_a_win_rate_however_it_is_written(run, tmp_path):
    assert {_share(text) for text in ("0.75", "0,75", "75", "75%", "3/4")} == {0.75}
    status, out, _ = run("tune", HARVEST, "--win-rate", "3/4", "--bot", "random", "--json", "-o", tmp_path / "a.json")
    assert (status, json.loads(out)["after"]["win_rate"]) == (0, pytest.approx(0.75, abs=0.02))


@pytest.mark.parametrize("share", ["0", "1", "100", "-5", "3/0", "most"])
def test_tune_refuses_a_win_rate_that_is_none(run, tmp_path, share):
    status, _, error = run("tune", HARVEST, "--win-rate", share, "-o", tmp_path / "a.json")
    assert (status, "--win-rate" in error, (tmp_path / "a.json").exists()) == (2, True, False)
