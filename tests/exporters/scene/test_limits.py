"""Small files that ask for a great deal are cheap, or are refused by a stated limit. They still open."""

import io
import random

import pytest
from PIL import Image

from runeboard_engine import Board, Passage, RuneboardError, Space, Text, dumps, loads
from runeboard_exporters import preflight, render
from runeboard_exporters.scene import draw
from tests.exporters.picture_files import board_with


def crowd(count, **fields):
    spaces = [Space(id=f"s{at}", x=20 + at % 50 * 20, y=20 + at // 50 * 20, **fields) for at in range(count)]
    return Board(width=1040, height=1040, spaces=spaces)


def riddled(count):
    luck, board = random.Random(1), crowd(count)
    ids = [space.id for space in board.spaces]
    return board.replace(passages=[Passage(id=f"p{at}", spaces=luck.sample(ids, 50)) for at in range(1000)])


def flat_pictures():
    Image.new("1", (7600, 7600)).save(file := io.BytesIO(), "PNG")
    boards = [board_with(file.getvalue() + bytes(at)) for at in range(20)]
    pictures = [board.pictures[0].replace(id=str(at)) for at, board in enumerate(boards)]
    return Board(pictures=pictures, assets=[board.assets[0] for board in boards])


TOO_LARGE = {
    "250 million": flat_pictures,
    "250,000 characters": lambda: crowd(500, label="Long " * 100),
    "50,500 characters": lambda: Board(
        title="W" * 500, texts=[Text(id=str(at), x=9, y=9, style="title") for at in range(101)]
    ),
    "points": lambda: Board(texts=[Text(id=str(at), x=9, y=9, text=f"{at} {'@8& ' * 100}") for at in range(100)]),
}


@pytest.mark.parametrize("words", TOO_LARGE)
def test_a_board_past_a_limit_opens_but_is_not_exported(words):
    board = loads(dumps(TOO_LARGE[words]()))
    for suffix in (".svg", ".pdf", ".png", ".html"):
        with pytest.raises(RuneboardError, match=words):
            render(board, suffix)
    assert [(issue.code, issue.severity) for issue in preflight(board)] == [("too-large", "error")]


def test_the_canvas_cuts_words_short_past_the_limit():
    captions = draw(crowd(500, label="Long " * 100), editing=True).captions
    assert (len(captions), {caption.text[-1] for caption in captions}) == (500, {"…"})


@pytest.mark.parametrize("suffix", [".svg", ".html", ".json"])
def test_dense_passages_make_a_small_file(suffix):
    assert len(render(riddled(100), suffix)) < 2 * 2**20


def test_too_many_exits_are_refused():
    with pytest.raises(RuneboardError, match="limit of 8 MB"):
        render(riddled(2500), ".json")
