"""A fix is a claim: its issue goes, and no error comes."""

import math
from itertools import combinations, pairwise

import pytest

from runeboard_engine import Link, Space, check
from runeboard_engine.checks import check_play, errors_in
from runeboard_engine.checks.layout import crossing
from runeboard_engine.edits.basic import Ref, blank_board, color_cycle, delete, new_link, put
from runeboard_engine.edits.fixes import fix_for
from runeboard_engine.games.table import game_of, graph_of
from tests.builders import codes, grid, issues, line
from tests.engine.checks.test_checks import CASES, GOOD, RED_AND_BLUE
from tests.random_boards import random_board

PAWN_GAMES = pytest.mark.parametrize("game", ["nessie", "dice"])


def fixed(board, code):
    after = fix_for(board, issues(board, code)[0]).apply()
    assert code not in codes(after)
    assert {each.code for each in errors_in(check(after))} <= codes(board)
    return after


def kinds(board):
    return {space.id: space.kind for space in board.spaces if space.kind != "plain"}


def drawn(game):
    """A path from z30 to z01, against the order of its ids, with a short spur in its middle."""
    board = blank_board(game)
    cycle = color_cycle(board)
    spaces = [
        Space(
            id=f"z{30 - at:02}", x=20 + 13 * at, y=150 + 30 * math.sin(at / 3), radius=5, color=cycle[at % len(cycle)]
        )
        for at in range(30)
    ]
    links = [new_link(board, one.id, other.id) for one, other in pairwise(spaces)]
    spur = Space(id="spur", x=spaces[5].x, y=spaces[5].y + 15, radius=5, color=cycle[0])
    return put(board, *spaces, *links, spur, Link(source="z25", target="spur"))


@PAWN_GAMES
@pytest.mark.parametrize("code", ["no-start", "no-end"])
def test_one_click_gives_a_drawn_path_its_start_and_its_end(game, code):
    board = drawn(game)
    assert [each.spaces for each in errors_in(check(board))] == [("z30",), ("z01",)]
    after = fixed(board, code)
    assert errors_in(check(after)) == []
    assert kinds(after) == {"z30": "start", "z01": "end"} | ({"z02": "end"} if game == "nessie" else {})


@PAWN_GAMES
@pytest.mark.parametrize(("has", "code", "gets"), [("z30", "no-end", "z01"), ("z01", "no-start", "z30")])
def test_a_path_gets_only_what_it_lacks(game, has, code, gets):
    board = drawn(game)
    board = put(board, board.space(has).replace(kind="start" if code == "no-end" else "end"))
    after = fixed(board, code)
    assert (after.space(has), after.space(gets).kind) == (board.space(has), code.removeprefix("no-"))


@pytest.mark.parametrize(
    "board",
    [blank_board("dice"), line("."), line(". . . .", "dice", links=[(3, 0)]), grid("....")],
    ids=["blank", "one space", "ring", "sea"],
)
def test_without_a_path_with_loose_ends_nothing_is_guessed(board):
    assert [(each.spaces, fix_for(board, each)) for each in errors_in(check(board))] == [((), None)] * 2


def test_a_link_is_bent_round_a_space():
    after = fixed(CASES["crossing"][0], "crossing")
    assert check(after) == []
    assert after.spaces == GOOD.spaces


def test_a_link_is_bent_to_the_side_that_is_free():
    board = put(GOOD.replace(height=80), Link(source="s1", target="s3"), Space(id="t", x=72, y=46, color="red"))
    board = put(board, Link(source="t", target="s2"))
    assert check(fixed(board, "crossing")) == []


def test_two_paths_that_cross_have_no_fix():
    column = [Space(id=f"t{at}", x=84, y=y, radius=2, color="red") for at, y in enumerate((3, 36, 68))]
    board = put(GOOD, *column, Link(source="t0", target="t1"), Link(source="t1", target="t2"))
    assert fix_for(board, issues(board, "crossing")[0]) is None


def test_whichever_two_spaces_are_linked_a_bend_that_is_offered_clears_the_crossing():
    board, bent = drawn("dice"), 0
    for one, other in combinations(board.spaces[::3], 2):
        tangled = put(board, Link(source=one.id, target=other.id))
        found = list(crossing(graph_of(tangled), game_of(tangled)))
        if len(found) == 1 and (fix := fix_for(tangled, found[0])):
            bent += 1
            assert codes(fix.apply()) == codes(board)
    assert bent > 5


@pytest.mark.parametrize(
    "board",
    [
        line("start red blue red end", **RED_AND_BLUE),
        line("start blue red:>0 blue end", **RED_AND_BLUE),
        delete(line("start red . red:end red", passages=[[2, 4]]), [Ref("links", ("s2", "s3"))]),
    ],
)
def test_a_space_that_no_stone_stops_on_gets_a_color(board):
    assert errors_in(check(fixed(board, "trap"))) == []


def test_on_any_board_a_color_that_is_offered_ends_that_trap_and_adds_no_error():
    tried = 0
    for seed in range(60):
        board = random_board("nessie", seed)
        board = put(board, *(each.replace(color=None) for each in board.spaces if each.kind == "end"))
        before = errors_in(check_play(board))
        for issue in (each for each in before if each.code == "trap"):
            if (fix := fix_for(board, issue)) and fix.label.startswith("Make that space"):
                tried += 1
                after = errors_in(check_play(fix.apply()))
                assert issue.message not in [each.message for each in after], seed
                assert {each.code for each in after} <= {each.code for each in before}, seed
    assert tried > 5


def test_tiles_are_added_unless_the_chart_is_to_blame():
    assert errors_in(check(fixed(CASES["too-few-tiles"][0], "too-few-tiles"))) == []
    board = grid("S..E .... S..E", tiles={"red": 9}, follows={"red": []})
    assert fix_for(board, issues(board, "too-few-tiles")[0]) is None


@PAWN_GAMES
def test_on_any_board_a_missing_start_or_end_is_gone_after_its_fix(game):
    tried = 0
    for seed in range(45):
        board = random_board(game, seed)
        gone = ("start", "end")[seed % 3 // 2 : 1 + (seed % 3 > 0)]
        board = put(board, *(each.replace(kind="plain") for each in board.spaces if each.kind in gone))
        for issue in check_play(board):
            if issue.code in ("no-start", "no-end") and (fix := fix_for(board, issue)):
                tried += 1
                assert issue.code not in {each.code for each in check_play(fix.apply())}
    assert tried > 5


def test_a_bent_link_that_leaves_the_board_is_marked_at_its_spaces():
    board = put(GOOD, Link(source="s1", target="s2", bend=-2))
    assert issues(board, "off-board")[0].causes == ("s1", "s2")
