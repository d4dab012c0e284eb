import json
import random

import pytest

from runeboard_engine import Link, Space, dumps, loads
from runeboard_engine.board.numbering import numbers_of
from runeboard_engine.edits import basic
from runeboard_engine.edits.live_paths import gaps
from runeboard_engine.formats.board_file import playable_json
from runeboard_engine.games.wording.phrases import phrases_of
from runeboard_engine.words.places import name_of
from runeboard_exporters.scene import draw
from runeboard_samples import TITLES, sample
from tests.builders import line


def numbered(*arguments, **options):
    return line(*arguments, **options).replace(numbered_from=1)


def in_order(board):
    return " ".join(numbers_of(board))


def test_numbers_follow_links_and_not_jumps():
    board = numbered(". end . >1 . start", passages=[[2, 4]])
    assert (in_order(board), list(numbers_of(board).values())) == ("s5 s4 s3 s2 s0 s1", [1, 2, 3, 4, 5, 6])
    assert numbers_of(board.replace(numbered_from=0))["s5"] == 0


@pytest.mark.parametrize("one_way", [False, True])
def test_numbers_rise_on_both_ways_from_a_fork(one_way):
    board = numbered("start . . . . end", "dice", one_way=one_way)
    side = [Space(id=id, x=x, y=50) for id, x in (("a", 50), ("b", 75), ("c", 100))]
    links = [Link(source=one, target=other, one_way=one_way) for one, other in (("s1", "a"), "ab", "bc", ("c", "s4"))]
    assert in_order(basic.put(board, *side, *links)) == "s0 s1 a b c s2 s3 s4 s5"


def test_without_a_start_they_run_as_the_path_was_drawn():
    assert in_order(numbered(". . . .")) == "s0 s1 s2 s3"


def test_they_follow_edits_and_touch_no_field():
    board = basic.update(numbered("start . . . end", "dice"), basic.space_refs(["s3"]), label="The well", number=7)
    after = gaps.delete_closing(board, basic.space_refs(["s1"]))
    assert (numbers_of(after)["s3"], after.space("s3"), after.space("s2").label) == (3, board.space("s3"), "")
    assert (after.version, loads(dumps(after))) == (2, after)


def test_a_short_label_shows_in_place_of_a_number_and_a_long_one_beside_it():
    board = numbered("start . . end", "dice")
    board = basic.put(board, board.space("s1").replace(label="X"), board.space("s2").replace(label="The well"))
    assert [(each.space, each.text) for each in draw(board).captions] == [
        ("s0", "1"), ("s1", "X"), ("s2", "3"), ("s3", "4"), ("s2", "The well"),
    ]  # fmt: skip


def test_messages_rules_and_other_programs_know_them():
    board = numbered("start . . end", "dice")
    assert (name_of(board, board.space("s2")), phrases_of(board).landmark("s2")) == ("space 3", "space 3")
    assert [space["route_number"] for space in json.loads(playable_json(board))["spaces"]] == [1, 2, 3, 4]
    assert loads(playable_json(board)) == board


@pytest.mark.parametrize("name", TITLES)
def test_every_space_gets_its_own_whatever_the_order_of_the_file(name):
    board = sample(name).replace(numbered_from=1)
    mixed = {
        key: random.Random(1).sample(parts, len(parts))
        for key in ("spaces", "links")
        for parts in [getattr(board, key)]
    }
    assert numbers_of(board.replace(**mixed)) == numbers_of(board)
    assert sorted(numbers_of(board).values()) == list(range(1, len(board.spaces) + 1))
