import json

import pytest

from runeboard_engine import analyze, check, dumps, load, load_record
from runeboard_engine.board.sides import touching
from tests.builders import TESTS

FROZEN = TESTS / "frozen/v3"


@pytest.mark.parametrize(("name", "steps", "sides"), [("bridged", 38, 71), ("ringed", 20, 60), ("pointed", 23, 44)])
def test_a_frozen_maze_opens_whole_with_its_walls(name, steps, sides):
    board = load(path := FROZEN / f"{name}.board.json")
    assert json.loads(dumps(board)) == json.loads(path.read_bytes())
    assert (check(board), analyze(board).fewest_steps, len(touching(board.spaces))) == ([], steps, sides)


@pytest.mark.parametrize("name", ["bridged", "ringed"])
def test_a_frozen_record_of_a_puzzle_replays(name):
    record = load_record(FROZEN / f"{name}.record.json")
    assert record.was_played_on(load(FROZEN / f"{name}.board.json"))
    assert record.was_played_on(load(FROZEN / f"{name}.game.json"))
    assert record.replay().outcome.ending == "won"
