"""The checks of boards with rules of their own, and what they say."""

import pytest

from runeboard_engine import UnwinnableError, analyze, check, load, simulate
from runeboard_engine.board import limits
from runeboard_engine.checks import verdict
from runeboard_engine.edits.basic import Ref, delete
from runeboard_engine.edits.components import delete_component
from runeboard_engine.edits.dropping import converted
from runeboard_engine.edits.fixes import fix_for
from runeboard_engine.edits.ready_made import own_specials
from runeboard_samples import sample
from tests.builders import TESTS, codes, do, grid, issues, typed

GAIN, SPEND = do("gain", token="k"), do("gain", token="k", count=-1)
KEY = {"name": "Key", "stops": True, "effects": [GAIN]}
DOOR = {"name": "Door", "stops": True, "effects": [do("if", token="k", else_=[do("move", by=-1, quiet=True)])]}


def message(board, code):
    (issue,) = issues(board, code)
    return issue.message


def test_a_trap_names_the_token_that_was_missed():
    board = load(TESTS / "boards/effects/key-missed.board.json")
    assert "a player who misses the Key is never sent back far enough to get it" in message(board, "trap")
    assert [board.space(id).type for id in issues(board, "trap")[0].causes] == ["door"]


def test_advice_and_warnings_know_of_stops():
    swap = {"name": "Swap", "effects": [do("swap")]}
    board = typed("start @s . @g . . @d . end", finish="any", die=2, s=swap, g=KEY, d=DOOR)
    assert "or move the swap of 'Swap', which can take a pawn past its stop." in message(board, "trap")
    assert "goes all the way to the next" in message(
        sample("nessies-key").replace(spaces=without_black()), "missing-color"
    )


def without_black():
    return [each.replace(color="red") if each.color == "black" else each for each in sample("nessies-key").spaces]


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (typed("start . @d . end", d=DOOR), "'Door' asks for more of 'Key' than a player can have, since nothing"),
        (typed("start @m . . end", die=2, m={"name": "Mud", "holds": [7]}), "'Mud' is left only with 7, which never"),
        (typed("start . . . . . . end", dice=2, die=2), "no throw moves it from there"),
        (
            typed("start . @b @b end", die=2, b={"name": "Slide", "effects": [do("goto", target="s1")]}),
            "ends on 'Slide'",
        ),
        (
            typed(
                "start @g . @d . end",
                g=[GAIN],
                d={"stops": True, "effects": [do("if", token="k", then=[do("move", by=-1)])]},
            ),
            "has the Key cannot get rid of it",
        ),
    ],
)
def test_a_trap_names_its_cause(board, cause):
    assert cause in message(board, "trap")


def test_a_swap_or_a_meeting_can_leave_a_pawn_without_its_token():
    layout, types = "start @s @k . . @d . . end", {"k": KEY, "d": DOOR, "die": 2}
    assert codes(typed(layout, s=[], **types)) == {"no-effect"}
    assert "trap" in codes(typed(layout, s=[do("swap")], **types))
    toll = {"stops": True, "effects": [do("if", token="k", then=[SPEND, do("move", by=1)], else_=[do("move", by=-1)])]}
    layout, types = "start @k . @t . . . end", {"k": KEY, "t": toll, "die": 2}
    found = {
        each: "trap" in codes(typed(layout, meeting=each, **types)) for each in ("share", "bump", "swap", "return")
    }
    assert found == {"share": False, "bump": False, "swap": True, "return": True}


def test_passing_a_pawn_in_the_maze_can_skip_the_key():
    maze = typed("start red:@g red @d red:end", "nessie", one_way=True, bag={"red": 1}, g=[GAIN], d=DOOR)
    assert analyze(maze).expected_turns == 4
    assert issues(maze, "trap")[0].spaces == ("s1", "s2")


@pytest.mark.parametrize(
    "board",
    [
        typed("start red red:end", "nessie", bag={}),
        typed("start . end", deck="d", decks=[{"id": "d"}]),
        typed("start . end", deck="d", decks=[{"id": "d", "cards": [{"count": 0}]}, {"id": "e", "cards": [{}]}]),
    ],
)
def test_with_nothing_to_draw_no_pawn_leaves_the_start(board):
    assert issues(board, "trap")[0].spaces == ("s0",)


def test_effects_count_as_routes_and_a_win_as_an_end():
    ferry = typed("start . @f . . end", die=1, f=[do("goto", target="s3")])
    assert check(delete(ferry, [Ref("links", ("s2", "s3"))])) == []
    assert check(won := typed("start . . @w", die=1, w=[do("win")])) == []
    assert (analyze(won).expected_turns, simulate(won, games=5).wins_by_seat) == (3, (5, 0))


def test_all_can_be_held_only_if_the_board_is_for_so_few():
    wells = {"text": "start @w . @w . . . . end", "w": {"holds": "company"}}
    assert "With 3 to 6 players, there is no deadlock" in message(typed(**wells), "deadlock")
    assert check(typed(**wells, players=[3, 6])) == []


def test_a_chain_is_endless_only_if_nothing_leads_out():
    back, ahead = do("move", by=-3), [do("move", by=3)]
    layout = "start . . . . @a . . @b . . . . . . end"
    assert issues(typed(layout, a=ahead, b=[back]), "endless-chain")[0].spaces == ("s5", "s8")
    closed = {"id": "d", "cards": [{"effects": [back]}, {"effects": [back, GAIN]}]}
    assert "endless-chain" in codes(typed(layout, a=ahead, b=[do("draw", deck="d")], decks=[closed]))
    for way_out in (
        [do("ask", wrong=[back, do("lose")])],
        [do("choose", options=[{"effects": [back]}, {}])],
        [GAIN, do("if", token="k", at_least=3, else_=[back])],
    ):
        assert check(typed(layout, a=ahead, b=way_out)) == []


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (typed("start . >0:@a . . end", die=2, a=[GAIN]), "never run on"),
        (
            typed("start . . . end", deck="d", decks=[{"id": "d", "cards": [{"effects": [do("move", by=1)]}, {}]}]),
            "Card 2",
        ),
        (typed("start @a . end", die=2, a=[do("draw", deck="d")], decks=[{"id": "d"}]), "has no cards"),
        (typed("start . . . end", die=2, throws=[{"faces": [3]}]), "the dice never fall so"),
        (typed("start . . . end", die=2, throws=[{"faces": [2]}, {"faces": [2], "from": "s1"}]), "an earlier one"),
        (typed("start . . @a end", die=2, a=[do("win"), do("lose")]), "'miss a turn' can never happen"),
        (
            typed("start @a @g end", die=2, finish="any", a=[do("if", token="k", then=[do("lose")])], g=[GAIN]),
            "nobody gets there with 1 of 'Key'",
        ),
        (
            typed("start @a . end", die=2, a=[do("if", token="k", then=[do("lose")])]),
            "Nothing on the board gives 'Key'",
        ),
        (
            typed("start @a . end", die=2, a=[do("if", token="k", else_=[do("lose")])]),
            "Nothing on the board gives 'Key'",
        ),
        (
            typed("start @a @g end", die=2, finish="any", a=[do("if", token="k", else_=[do("lose")])], g=[GAIN]),
            "with 1 of 'Key'. Put a space that gives it earlier",
        ),
        (typed("start @a . end", die=2, a=[do("if", token="k")]), "has no rule"),
    ],
)
def test_effects_that_can_never_run(board, words):
    assert words in message(board, "no-effect")
    assert fix_for(board, issues(board, "no-effect")[0]) is None


def test_types_do_nothing_in_valhalla_quest():
    sea = grid("S.S ... .E.")
    spaces = [each.replace(type="t") if each.id == "b1" else each for each in sea.spaces]
    board = sea.replace(spaces=spaces, types=[{"id": "t", "stops": True, "effects": [do("win")]}])
    assert "does nothing in Valhalla Quest" in message(board, "no-effect")
    assert simulate(board, games=50).wins_by_seat == simulate(sea, games=50).wins_by_seat


def with_tokens(tested):
    ids = "abcde"
    effects = [do("gain", token=id, count=count) for id in ids for count in (2, -1)]
    effects += [do("if", token=id, at_least=2, then=[do("again")]) for id in ids[:tested]]
    board = typed("start . @t . . . . . . end", t=[])
    return board.replace(tokens=[{"id": id} for id in ids], types=[{"id": "t", "effects": effects}])


def test_past_the_limit_of_states_nothing_is_called_proved_and_the_bots_still_play():
    board = with_tokens(5)
    assert "2,000,000 states" in message(board, "not-proved")
    assert verdict(board, check(board)).headline.startswith("Not proved")
    with pytest.raises(UnwinnableError, match="400,000 states"):
        analyze(board)
    assert simulate(board, games=20).unfinished == 0


def test_past_the_limit_of_forks_the_refusal_blames_no_token_and_the_proof_holds(monkeypatch):
    monkeypatch.setattr(limits, "FORKS", 50)
    board = grid("S..... ...... ...... .....E").replace(rules={"game": "dice"})
    with pytest.raises(UnwinnableError, match=r"too many ways.*smaller dice"):
        analyze(board)
    assert "not-proved" not in codes(board)
    assert simulate(board, games=20).unfinished == 0


def test_tokens_that_nothing_asks_for_make_no_states():
    assert check(with_tokens(0)) == []


def test_a_door_in_a_quiz_needs_a_key():
    quiz = sample("class-quiz")
    door, key = (next(each for each in own_specials(quiz) if each.type == id) for id in ("door", "key"))
    locked = converted(quiz, quiz.spaces[13].id, door)
    assert "Nothing on the board gives 'Key', which 'Door' asks for" in message(locked, "no-effect")
    assert not issues(converted(locked, quiz.spaces[9].id, key), "no-effect")


def test_spaces_whose_deck_is_gone_are_marked():
    quiz = sample("class-quiz")
    (issue,) = issues(delete_component(quiz, ("decks", quiz.decks[0].id)), "no-effect")
    assert ("has no rule" in issue.message, len(issue.spaces)) == (True, 12)
