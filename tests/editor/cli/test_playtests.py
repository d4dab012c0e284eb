"""`runeboard playtests`, and its report."""

import json
from html import escape
from statistics import fmean

import pytest

from runeboard_engine import load, save
from runeboard_samples import sample
from tests.testers import game, send

LOCH = sample("little-loch")
HOSTILE = '<script>alert(1)</script><img src="x"> & \x1b[31m{{ 7 * 7 }}'


@pytest.fixture
def sent(tmp_path):
    remark = {"space": LOCH.spaces[3].id, "text": HOSTILE}
    records = [
        game(LOCH, 1, turn=lambda _: 8, remarks=[remark], feedback={"fun": 5, "confusing": HOSTILE}),
        game(LOCH, 2, ("human", "expert", "human")),
        game(LOCH, 3, stop=6),
    ]
    for number, record in enumerate(records):
        send(tmp_path / "sent", f"{number}.json", record)
    send(tmp_path / "sent", "old.json", game(LOCH.replace(rules=LOCH.rules.replace(coins=2)), comment="Before"))
    (tmp_path / "sent" / "cut.json").write_text("{")
    return tmp_path / "sent", [record.replay().outcome for record in records[:2]]


def test_the_json_counts_this_board_alone(run, sent):
    folder, outcomes = sent
    status, said, _ = run("playtests", "little-loch", folder, "--json")
    found, winners = json.loads(said), [each.winner for each in outcomes]
    assert (status, found["games"], found["unfinished"], found["earlier"]["games"]) == (0, 3, 1, 1)
    assert found["wins_by_seat"] == [winners.count(seat) for seat in (1, 2, 3)]
    assert found["mean_turns"] == fmean(each.turns for each in outcomes)
    assert [each["file"] for each in found["skipped"]] == [str(folder / "cut.json")]
    assert found["people"]["remarks"][0]["text"] == HOSTILE
    assert found["earlier"]["revisions"][0]["people"]["feedback"][0]["comment"] == "Before"


def test_an_empty_folder_has_no_figures(run, tmp_path):
    found = json.loads(run("playtests", "little-loch", tmp_path, "--json")[1])
    assert [found[key] for key in ("games", "wins_by_seat", "mean_turns", "skipped")] == [0, [], None, []]
    assert run("playtests", "little-loch", tmp_path, "--report", tmp_path / "r.html")[1].startswith("No game has")
    assert run("playtests", "little-loch", tmp_path / "typo")[0] == 2


def test_remarks_stay_text_in_the_terminal_and_the_report(run, sent, tmp_path):
    status, said, _ = run("playtests", "little-loch", sent[0], "--report", report := tmp_path / "report.html")
    assert (status, "\x1b" in said) == (0, False)
    for part in ("3 games came back, of which 1 was left", "simulated: ", "An earlier revision: 1 game", "cut.json: "):
        assert part in said
    assert "simulated: " in said.partition("An earlier revision")[2].partition("Turns")[2].splitlines()[0]
    page = report.read_text("utf-8")
    assert ("<script" in page, '<img src="x"' in page, "\x1b" in page) == (False, False, False)
    for part in (escape("<script>alert(1)"), "{{ 7 * 7 }}", "Where people went", "Where bots go", "Before", "cut.json"):
        assert part in page


def test_it_writes_the_board_with_the_measured_pace(run, sent, tmp_path):
    folder, (outcome, _) = sent
    assert run("playtests", "little-loch", folder, "--json", "-o", paced := tmp_path / "paced.json")[0] == 0
    timed = len(json.loads((folder / "0.json").read_bytes())["turn_times"])
    assert load(paced) == LOCH.replace(rules=LOCH.rules.replace(seconds_per_turn=round(8 * timed / outcome.turns, 1)))
    status, _, complaint = run("playtests", "little-loch", folder / "1.json", "-o", tmp_path / "none.json")
    assert (status, "no times" in complaint, (tmp_path / "none.json").exists()) == (2, True, False)


@pytest.mark.parametrize("flag", ["--report", "-o"])
def test_it_overwrites_neither_the_board_nor_a_record(run, sent, tmp_path, flag):
    save(LOCH, board := tmp_path / "loch.json")
    for kept in (board, sent[0] / "0.json", sent[0] / "cut.json"):
        before = kept.read_bytes()
        assert (run("playtests", board, sent[0], flag, kept)[0], kept.read_bytes()) == (2, before)
