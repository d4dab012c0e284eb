"""`runeboard import`."""

import json
import subprocess
import sys

import pytest

from runeboard_editor.shell import launch
from runeboard_engine import load
from tests.drawings import cell, counts, long_track, row, stroke, svg, text
from tests.drawn_mazes import CORRIDOR_MAP


@pytest.fixture
def drawing(tmp_path):
    (path := tmp_path / "race.svg").write_bytes(
        svg(stroke("M100 300H550"), row(), cell(90, 60), cell(150, 60), cell(210, 60))
    )
    return path


def test_it_says_what_it_took(run, drawing, tmp_path):
    status, said, _ = run("import", drawing, "-o", output := tmp_path / "race.board.json")
    assert (status, counts(load(output)), load(output).title) == (0, (4, 3), "race")
    assert "4 spaces, from 4 circles.\n3 links, from lines.\nThe rest" in said
    assert "2  3 squares, 16 mm across\n" in said


def test_flags_correct_the_guess(run, drawing, tmp_path):
    flags = "--spaces", "1, 2", "--links", "Touching", "--game", "Valhalla", "--no-background", "--json"
    told = json.loads(run("import", drawing, "-o", output := tmp_path / "a.json", *flags)[1])
    assert (told["spaces"], told["links"], told["game"]) == (7, 2, "valhalla")
    assert (counts(load(output)), load(output).pictures) == ((7, 2), ())
    assert run("import", drawing, "-o", output, "--spaces", "curve")[0] == 0
    assert len(load(output).paths) == 1


def test_a_map_lists_its_floors_and_goes_there_and_back(run, tmp_path):
    (level := tmp_path / "level.tmj").write_text(CORRIDOR_MAP)
    status, said, _ = run("import", level, "-o", output := tmp_path / "a.json")
    assert (status, counts(load(output)), '2  the tiles of the layer "<b>Walls"' in said) == (0, (4, 3), True)
    assert run("export", output, "-o", level)[0] == run("import", level, "-o", again := tmp_path / "b.json")[0] == 0
    assert load(again) == load(output)
    assert "is a Tiled map. Make a board of it first" in run("check", level)[2]
    level.write_text(CORRIDOR_MAP)
    assert json.loads(run("import", level, "-o", output, "--spaces", "2", "--json")[1])["spaces"] == 8
    assert run("import", level, "-o", output, "--spaces", "3")[0] == 2


def test_a_numbered_track_is_ready_to_play(run, drawing, tmp_path):
    drawing.write_bytes(long_track(30, "one line"))
    assert run("import", drawing, "-o", output := tmp_path / "a.json")[0] == 0
    assert run("check", output, "--strict")[0] == 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("race.svg -o race.svg", "never overwritten"),
        ("race.svg -o other.svg", "writes a board file"),
        ("race.svg -o a.json --game dise", "dice"),
        ("race.svg -o a.json --links line", "It takes lines"),
        ("race.svg -o a.json --spaces 9", "--spaces cannot have"),
        ("missing.svg -o a.json", "cannot be read"),
        (". -o a.json", "cannot be read"),
        ("words.svg -o a.json", "words.svg: Nothing in the drawing"),
    ],
)
def test_what_cannot_be_done_writes_nothing(run, drawing, monkeypatch, words, message):
    monkeypatch.chdir(drawing.parent)
    drawing.with_name("words.svg").write_bytes(svg(text(9, 9, "Hello")))
    before = {path: path.read_bytes() for path in drawing.parent.iterdir()}
    status, said, complaint = run("import", *words.split())
    assert (status, said, message in complaint) == (2, "", True)
    assert {path: path.read_bytes() for path in drawing.parent.iterdir()} == before


def test_a_drawing_in_place_of_a_board(run, drawing, monkeypatch):
    assert "runeboard import" in run("check", drawing)[2]
    opened = []
    monkeypatch.setattr(launch, "open_window", lambda board, path: opened.append((counts(board), path)))
    run(drawing)
    assert opened == [((4, 3), None)]


def test_the_window_opens_without_loading_the_importer():
    code = "import sys, runeboard_editor.cli, runeboard_editor.shell.window; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "runeboard_editor.media.drawings" in loaded
    assert "runeboard_exporters.importing" not in loaded


def test_it_says_what_is_left_out(run, drawing, tmp_path):
    drawing.write_bytes(svg(stroke("M100 300H550"), row(), "<flowRoot><flowPara>Rules</flowPara></flowRoot>"))
    status, _, warned = run("import", drawing, "-o", tmp_path / "a.json")
    assert (status, warned[:32]) == (0, "warning: Flowed text is left out")
