"""No flag is ignored in silence."""

import json

import pytest

from runeboard_exporters import render
from runeboard_samples import sample
from tests.drawings import cell, row, stroke, svg


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("generate --typed 3 -o new.json", "needs --types"),
        ("simulate little-loch --jobs 2 --scheduler none", "cannot go with --scheduler"),
        ("tune little-loch --turns 20 --lock nowhere --lock , -o new.json", "no space 'nowhere'"),
        ("import own.svg --links lines -o new.json", "takes neither"),
        ("import race.svg --spaces 1,curve -o new.json", "curve together with"),
        ("import race.svg --links none,lines -o new.json", "none together with"),
        ("import race.svg --spaces curve --links touching -o new.json", "linked in a row"),
    ],
)
def test_a_flag_that_would_do_nothing_is_refused(run, tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "race.svg").write_bytes(svg(stroke("M100 300H550"), row(), cell(90, 60), cell(150, 60)))
    if "own.svg" in words:
        (tmp_path / "own.svg").write_bytes(render(sample("little-loch"), ".svg"))
    status, _, said = run(*words.split())
    assert (status, message in said, (tmp_path / "new.json").exists()) == (2, True, False)


def test_a_game_number_is_of_the_usual_simulation(run):
    played = run("play", "little-loch", "--seats", "expert,expert", "--game-number", "7", "--json")[1]
    assert json.loads(played)["seed"] == 0


def test_values_may_be_a_range(run):
    told = run("sweep", "little-loch", "--option", "coins", "--values", "1-3,9", "--games", "10", "--json")[1]
    assert [each["value"] for each in json.loads(told)["results"]] == ["1", "2", "3", "9"]
