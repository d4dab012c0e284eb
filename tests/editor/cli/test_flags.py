"""No flag is ignored in silence."""

import base64
import json

import pytest

from runeboard_editor.cli import balance
from runeboard_engine import Picture, load, save
from runeboard_engine.balance.assessment import assess
from runeboard_exporters import render
from runeboard_samples import sample
from tests.drawings import cell, row, stroke, svg
from tests.exporters.picture_files import exif, saved, unpacked


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("generate --typed 3 -o new.json", "needs --types"),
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


def test_a_board_is_written_without_an_old_photos_metadata(run, tmp_path):
    photo = base64.b64encode(saved("JPEG", exif=exif({0x010E: "Hidden"}))).decode()
    board = sample("quiz-race")
    save(board.replace(pictures=[Picture(id="p", x=9, y=9, width=9, height=9, data=photo)]), old := tmp_path / "a.json")
    (table := tmp_path / "a.csv").write_text("question,answer\nWhy?,So\n")
    assert run("cards", old, table, "--deck", board.decks[0].id, "-o", new := tmp_path / "b.json")[0] == 0
    assert (b"Hidden" in unpacked(new.read_bytes()), len(load(new).pictures)) == (False, 1)


def test_jobs_beside_a_scheduler_is_not_passed_over_in_silence(run, monkeypatch):
    monkeypatch.setattr(balance, "assess", lambda board, bots, games, *_, **__: assess(board, bots, games))
    status, _, said = run("simulate", "little-loch", "--games", 5, "--jobs", 2, "--scheduler", "unused")
    assert (status, "does nothing with --scheduler" in said) == (0, True)
