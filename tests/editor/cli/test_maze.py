"""`runeboard maze`."""

import json

import pytest
from PIL import Image, ImageDraw

from runeboard_editor.cli.maze import read_cells
from runeboard_engine import load


@pytest.mark.parametrize("text", ["30x40", "30X40", " 30 x 40 ", "30×40", "30*40", "30 by 40", "30,40"])
def test_cells_are_read_as_people_type_them(text):
    assert read_cells(text) == (30, 40)


def test_a_maze_is_what_the_command_says(run, tmp_path):
    words = "--cells 9 x 11 --difficulty 3,5 --keys 1 --loops 2 --unique --language de --walls stone --title Mia --json"
    status, out, _ = run("maze", *words.split(), "--seed", 2, "-o", path := tmp_path / "a.board.json")
    told, found, board = json.loads(out), json.loads(run("analyze", path, "--json")[1]), load(path)
    assert (status, told["spaces"], told["is_only_shortest"], len(board.links)) == (0, 99, True, 100)
    assert (told["difficulty"], told["fewest_steps"]) == (found["difficulty"], found["fewest_steps"])
    assert told["difficulty"] == pytest.approx(3.5, abs=0.3)
    assert (board.title, board.style.walls, board.tokens[0].name) == ("Mia", "stone", "Roter Schlüssel")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--cells 0x5", "from 2 to 1,000"),
        ("--cells big", "such as 30x40"),
        ("--cells 900x900", "50,000"),
        ("--cells 3x3 --difficulty 9", "difficulty from about 1 to"),
        ("--difficulty 11", "10"),
        ("--cells 4x4 --loops 10", "only 9 loops"),
        ("--title Big maze", "Put quotes"),
        ("--keys 40", "6"),
        ("--algorithm wilsen", "wilson"),
        ("--order red,blu", "blue"),
        ("--game valhalla", "nessie"),
    ],
)
def test_bad_input_is_explained_and_nothing_is_written(run, tmp_path, words, message):
    status, _, said = run("maze", *words.split(), "-o", path := tmp_path / "a.board.json")
    assert (status, message in said, path.exists()) == (2, True, False)


def test_a_mask_is_a_picture_or_a_ready_shape_and_is_never_overwritten(run, tmp_path):
    ImageDraw.Draw(image := Image.new("L", (90, 90), 255)).ellipse((5, 5, 70, 70), 0)
    image.putpixel((88, 88), 0)
    image.save(mask := tmp_path / "mask", "PNG")
    status, _, said = run("maze", "--mask", mask, "--cells", "12x12", "-o", path := tmp_path / "a.json")
    assert (status, "1 speck" in said, len(load(path).spaces)) == (0, True, 112)
    assert run("maze", "--mask", "Disc", "--cells", "12x12", "-o", path)[0] == 0
    assert len(load(path).spaces) == 112
    for words, message in (
        (["--mask", mask, "-o", mask], "never overwritten"),
        (["--mask", "hart", "-o", path], "heart"),
        (["--mask", tmp_path / "lost.png", "-o", path], "cannot be read"),
        (["--mask", mask, "--text", "A", "-o", path], "not both"),
        (["--text", "Alexander", "--cells", "12x12", "-o", path], "Ask for at least"),
    ):
        status, _, said = run("maze", *words)
        assert (status, message in said) == (2, True), said
