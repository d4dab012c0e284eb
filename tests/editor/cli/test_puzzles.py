"""The commands, on a puzzle."""

import json

import pytest

from runeboard_engine import save
from tests.builders import do, typed

BOARD = typed("@k start @d end", "puzzle", k=[do("gain", token="k")], d={"needs": {"k": 1}})


@pytest.fixture
def puzzle(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(BOARD, "p.json")
    return "p.json"


def test_it_is_analyzed_solved_played_and_its_records_are_read(run, puzzle):
    figures = {"fewest_steps": 4, "solution": ["s1", "s0", "s1", "s2", "s3"], "dead_ends": 2, "difficulty": 1}
    for command in ("analyze", "solve"):
        assert json.loads(run(command, puzzle, "--json")[1]).items() >= figures.items()
    assert "It is the only solution" in run("check", puzzle)[1]
    played = json.loads(run("play", puzzle, "--seats", "expert", "--record", "r.json", "--json")[1])
    assert (played["winner"], played["turns"]) == (1, 4)
    status, out, _ = run("playtests", puzzle, "r.json", "--report", "r.html", "--json")
    assert (status, json.loads(out)["skipped"]) == (0, [])


@pytest.mark.parametrize(
    "call",
    [
        "simulate p.json",
        "compare p.json p.json",
        "sweep p.json --option order --values red",
        "tune p.json --turns 5 -o t.json",
        "generate --game puzzle -o t.json",
    ],
)
def test_a_command_for_games_of_chance_says_what_to_use(run, puzzle, call):
    status, _, said = run(*call.split())
    assert (status, "runeboard maze" in said, said.count("\n")) == (2, True, 1)


def test_one_with_no_solution_has_no_figures(run, puzzle):
    save(BOARD.replace(links=BOARD.links[1:]), puzzle)
    assert json.loads(run("analyze", puzzle, "--json")[1])["issues"][0]["code"] == "unsolvable"
    status, out, _ = run("analyze", puzzle, "--json", "--force")
    assert (status, json.loads(out)["fewest_steps"]) == (1, None)
