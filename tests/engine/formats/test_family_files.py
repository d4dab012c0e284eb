"""Files with several pawns, teams, rivals, scores and hands: what is refused, and what stays open for good."""

import json

import pytest

from runeboard_engine import BoardError, dumps, load, load_record, loads
from runeboard_engine.formats.board_file import playable_json
from tests.builders import FAMILIES, TESTS, do, known
from tests.schemas import require_schema

FROZEN = TESTS / "frozen/v3"


def changed(name, path, value):
    data = place = json.loads((TESTS / f"boards/families/{name}.board.json").read_bytes())
    *steps, last = path.split()
    for step in steps:
        place = place[int(step) if step.isdecimal() else step]
    place[last] = value
    return json.dumps(data)


@pytest.mark.parametrize(
    ("name", "path", "value", "said"),
    [
        ("chase", "spaces 3 owner", "d", 'owner of the space "s3" refers to "d", but no space'),
        ("chase", "spaces 3 owner", "s2", 'owner of the space "s3" is "s2", which is no start'),
        ("chase", "rivals 0 start", "den", 'start of the rival "wolf" refers to "den"'),
        ("chase", "rivals 0 start", "s1", 'rival "wolf" begins on "s1", which is no start'),
        ("chase", "rivals 0 seeks", "pawns", "seeks.*pawn"),
        ("chase", "rules after_round 0 rival", "wolff", '"after_round" refers to "wolff", but no rival.*"wolf"'),
        ("chase", "rules after_round 0 by", 201, "after_round.*by.*200"),
        ("chase", "rules after_turn", [do("move", by=1)], '"after_turn" must not move the pawn.*"move"'),
        ("chase", "rules blockades", True, '"team".*"blockades"'),
        ("chase", "rules hand", 2, '"hand" needs a "deck"'),
        ("chase", "rules tries", 3, '"tries" needs totals'),
        ("chase", "rules streak", 3, '"streak" needs totals'),
        ("chase", "rules pawns", 9, "pawns.*8"),
        ("market", "rules after_round", [do("draw", deck="luck")], '"after_round" must not move the pawn'),
        ("market", "rules score", "coins", 'score of the rules refers to "coins", but no token'),
        ("market", "rules team", True, '"team".*"score"'),
        ("market", "rules shared_pawns", True, '"shared_pawns".*"score"'),
        ("market", "rules rounds", 0, "rounds.*1"),
        ("market", "tokens 0 shared", True, '"score" is "coin", which is shared'),
        ("market", "types 0 passing", {"gold": 1}, '"passing" of the type "gate" refers to "gold"'),
        ("harvest", "rules after_turn 0 has", {"fig": 1}, 'refers to "fig", but no token'),
        ("harvest", "rules after_turn 0 token", "pear", 'after_turn.*"has" takes the place of "token"'),
        ("harvest", "rules after_turn 0 has", None, 'after_turn.*needs a "token"'),
        ("harvest", "rules after_round", [do("take", token="pear")], '"take" of "after_round" names "pear"'),
        ("before-dawn", "rules hand", 13, "hand.*12"),
        ("before-dawn", "rules enter", [6], 'go unused with a "deck"'),
        ("cross-and-circle", "rules blockades", True, '"blockades".*"alone"'),
    ],
)
def test_a_missing_or_contradicting_key_is_refused_with_its_place(name, path, value, said):
    with pytest.raises(BoardError, match=said):
        loads(changed(name, path, value))


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("cross-and-circle", "rules enter", ["6", 6.0]),
        ("cross-and-circle", "rules seating", " Spread "),
        ("cross-and-circle", "rules pawns", "4"),
        ("chase", "rivals 0 catches", "GAME"),
        ("market", "types 0 passing", {"coin": "2"}),
    ],
)
def test_keys_as_people_type_them_load_the_same(name, path, value):
    assert loads(changed(name, path, value)) == known(f"families/{name}")


@pytest.mark.parametrize("name", FAMILIES)
def test_a_family_board_and_its_playable_json_hold_the_same_game(name):
    board = known(f"families/{name}")
    game = playable_json(board)
    require_schema(dumps(board), "board")
    require_schema(game, "game")
    assert (loads(dumps(board)), loads(game), json.loads(game)["version"]) == (board, board, 3)


@pytest.mark.parametrize(
    ("name", "ending", "winners"), [("house-rules", "won", (2,)), ("shared-hand", "lost", ()), ("scored", "won", (3,))]
)
def test_the_frozen_files_open_whole_and_replay(name, ending, winners):
    path, record = FROZEN / f"{name}.board.json", load_record(FROZEN / f"{name}.record.json")
    assert json.loads(dumps(board := load(path))) == json.loads(path.read_bytes())
    assert record.was_played_on(board)
    assert record.was_played_on(load(FROZEN / f"{name}.game.json"))
    assert (record.replay().outcome.ending, record.replay().outcome.winners) == (ending, winners)
