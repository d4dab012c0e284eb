"""The designer's own rules, in the order of the manual."""

import pytest

from runeboard_engine import Choice, IllegalActionError, Match, analyze, simulate
from runeboard_engine.board import limits
from tests.builders import act, do, forced, offered, player, typed

GAIN, AGAIN = do("gain", token="k"), do("again")
RED_AND_BLUE = {"red": 1, "blue": 1}


def places(match):
    return [each.space for each in match.position.players]


def card(number):
    return {"deck": "d", "number": number}


def test_a_pawn_alone_waits_for_company_and_all_held_is_a_draw():
    board = typed("start @w @w . end", w={"holds": "company"})
    match = act(forced(board), 1, "s1", 1, "s1")
    assert (match.seat, match.step) == (1, "roll")
    act(match, 2, "s3")
    assert (match.seat, match.turns, "waits for company" in str(match.log[-1])) == (1, 5, True)
    outcome = act(forced(board), 1, "s1", 2, "s2").outcome
    assert (outcome.ending, outcome.turns) == ("drawn", 2)


def test_a_list_holds_until_its_total_or_color_comes():
    match = act(forced(typed("start @m . . . end", m={"holds": [2]}), 1), 1, "s1", 1)
    assert (places(match), match.turns) == (["s1"], 3)
    assert offered(act(match, 2)) == {"s3"}
    maze = typed("start red:@m blue red:end", "nessie", bag=RED_AND_BLUE, m={"holds": ["blue"]})
    assert act(forced(maze, 1), "red", "s1", "red").step == "stone"


def test_several_dice_are_summed_and_the_first_special_throw_that_fits_counts():
    throws = [
        {"faces": [2, 1], "from": "s0", "effects": [do("goto", target="s5")]},
        {"faces": [1, 2], "effects": [GAIN]},
    ]
    match = forced(typed("start . . . . . . . end", dice=2, faces=[1, 2, 2], throws=throws), 1)
    assert [str(each) for each in match.choices] == ["roll 1+1", "roll 1+2", "roll 2+2"]
    act(match, *[{"number": 3, "faces": (1, 2)}] * 2)
    assert (places(match), player(match).tokens) == (["s5"], {"k": 1})


def test_a_turn_can_be_a_card_and_a_deck_is_shuffled_when_it_is_empty():
    cards = [{"effects": [do("move", by=1)], "count": 2}, {"effects": [GAIN]}]
    match = forced(typed("start . . . . end", deck="d", decks=[{"id": "d", "cards": cards}]), 1)
    assert [each.number for each in act(match, card(2)).choices] == [1]
    assert len(act(match, card(1), "s1", card(1), "s2").choices) == 2
    bag = typed("start . end", deck="d", decks=[{"id": "d", "cards": cards, "returns": True}])
    assert len(act(forced(bag, 1), card(2)).choices) == 2


def test_a_tester_fetches_a_discarded_card_and_no_other():
    deck = {"id": "d", "cards": [{}, {}], "effects": [GAIN]}
    match = act(forced(typed("start . end", deck="d", decks=[deck]), 1), card(1))
    with pytest.raises(IllegalActionError, match="discarded"):
        match.play(Choice(step="fetch", **card(2)))
    match.play(Choice(step="fetch", **card(1)))
    act(match, card(1)).rewind(len(match.actions))
    assert player(match).tokens == {"k": 2}


def test_again_gives_one_turn_however_often_and_a_lost_one_stays_owed():
    match = act(forced(typed("start rest:@a . . end", a=[AGAIN, AGAIN])), 1, "s1")
    assert (match.seat, match.turns, player(match).lost_turns) == (1, 2, 1)
    assert act(match, 1, "s2").seat == 2


def test_again_comes_before_the_offer_to_buy_a_turn():
    maze = typed("start red:coin:@a blue red:end", "nessie", bag=RED_AND_BLUE, a=[AGAIN])
    match = act(forced(maze), "red", "s1")
    assert (match.step, act(match, "blue", "s2").step) == ("stone", "buy")


def test_a_bounce_takes_the_rest_backward_and_repeat_follows_it():
    match = act(forced(typed("start . . . . @g . end", finish="bounce", g=[do("repeat")]), 1), 4, "s4", 5)
    assert match.route(match.choices[0]) == ("s4", "s5", "s6", "s7", "s6", "s5")
    assert offered(act(match, "s5")) == {"s0"}


def test_a_walk_backward_goes_toward_a_start_and_stops_early():
    board = typed("start . @b . end", one_way=False, faces=[-1, 0, 2], b=[do("move", by=-5)])
    match = act(forced(board, 1), -1, 0)
    assert (match.turns, offered(act(match, 2, "s2"))) == (3, {"s0"})


@pytest.mark.parametrize("finish", ["exact", "any", "bounce"])
def test_a_stop_ends_every_move_that_reaches_it(finish):
    match = act(forced(typed("start . @s . @b . end", finish=finish, s={"stops": True}, b=[do("move", by=-4)]), 1), 5)
    assert offered(match) == {"s2"}
    assert offered(act(match, "s2", 2, "s4")) == {"s2"}
    maze = typed("start @s red:end", "nessie", bag=RED_AND_BLUE, s={"stops": True})
    assert offered(act(forced(maze), "red", "s1", "blue")) == {"s1"}


@pytest.mark.parametrize(
    ("meeting", "expected", "keys"),
    [("share", ["s3", "s3"], 1), ("return", ["s1", "s3"], 0), ("swap", ["s3", "s1"], 1), ("bump", ["s3", "s0"], 1)],
)
def test_meetings(meeting, expected, keys):
    moves = 1, "s1", 3, "s3", 2, "s3"
    match = act(forced(typed("start . . @g . end", meeting=meeting, g=[GAIN])), *moves)
    assert (places(match), player(match).tokens["k"]) == (expected, keys)
    assert places(act(forced(typed("start . . @g . end", meeting=meeting, g={"safe": True})), *moves)) == ["s3", "s3"]


def test_an_arrival_is_finished_before_the_next_effect_and_a_quiet_move_has_none():
    board = typed("start @a @g . . . end", a=[do("move", by=1), do("if", token="k", then=[do("win")])], g=[GAIN])
    assert act(forced(board), 1, "s1", "s2").outcome.reason == "Player 1 wins, after 1 turn."
    quiet = typed("start @a rest:@g end", a=[do("goto", target="s2", quiet=True)], g=[GAIN])
    assert (player(match := act(forced(quiet), 1, "s1")).lost_turns, player(match).tokens) == (0, {"k": 0})


def test_lose_is_outside_the_cap_of_one_lost_turn():
    board = typed("start rest:@a rest . end", a=[do("lose", turns=2), do("move", by=1)], kraken=[1])
    assert player(act(forced(board), 1, "s1", "s2")).lost_turns == 3


def test_paying_the_vikings_spares_the_type_too():
    maze = typed("start red:coin blue:lair:@g red:end", "nessie", bag=RED_AND_BLUE, g=[GAIN])
    moves = "red", "s1", False, "blue", "s2"
    assert [player(act(forced(maze, 1), *moves, pays)).tokens["k"] for pays in (True, False)] == [0, 1]


def test_a_color_move_counts_only_its_last_space_and_an_end_has_every_color():
    def landings(times, end="end"):
        board = typed(f"start @c red:rest blue red {end}", c=[do("color", color="red", times=times)])
        return offered(match) if (match := act(forced(board), 1, "s1")).step == "move" else None

    assert [landings(1), landings(2), landings(5), landings(3, "blue:end")] == [{"s2"}, {"s4"}, {"s5"}, None]


def test_tokens_stay_between_none_and_the_most():
    board = typed("start @a @b end", a=[do("gain", token="k", count=9)], b=[do("gain", token="k", count=-9)])
    match = act(forced(board, 1), 1, "s1")
    assert [player(match).tokens["k"], player(act(match, 1, "s2")).tokens["k"]] == [3, 0]


def test_people_may_give_an_answer_that_bots_never_do():
    deck = {"id": "d", "cards": [{"text": "2 + 2?", "answer": 4}], "effects": [do("ask", wrong=[GAIN])]}
    board = typed("start @q . . end", die=1, answer_rate=100, decks=[deck], q=[do("draw", deck="d")])
    match = act(forced(board), 1, "s1", card(1))
    assert (match.position.question.answer, player(act(match, False)).tokens) == ("4", {"k": 1})
    assert all(act(Match(board, 2, seed, auto_draw=False), 1, "s1", card(1)).draw().accept for seed in range(20))


def test_a_swap_offers_those_who_stand_elsewhere_or_only_the_leaders():
    for rival, seats in (("any", [1, 2, 3]), ("leader", [1, 3])):
        board = typed("start . @s . rest . end", s=[do("swap", with_=rival)])
        match = act(forced(board, 4), 4, "s4", 3, "s3", 4, "s4", 2, "s2")
        assert [each.number for each in match.choices] == seats
        assert (places(act(match, 3)), player(match, 4).lost_turns) == (["s4", "s3", "s2", "s4"], 0)


def test_a_turn_skips_what_is_past_its_limit_of_effects():
    board = typed("start @a end", most=999, a=[GAIN, do("goto", target="s1"), do("win")])
    match = act(forced(board), 1, "s1")
    assert (match.seat, player(match).tokens["k"]) == (2, limits.EFFECTS_IN_A_TURN // 2)


def test_an_expert_takes_an_extra_turn_over_a_step_but_not_for_ever():
    def choice(*options, players=2):
        shop = do("choose", options=[{"effects": effects} for effects in options])
        board = typed("start @s" + " ." * 20 + " end", finish="any", die=6, s={"effects": [shop], "stops": True})
        return act(forced(board, players), 1, "s1").suggest().number

    assert choice([do("move", by=1)], [do("again")]) == 2
    assert choice([do("move", by=1)], [do("again")], players=1) == 1
    assert choice([do("again"), do("goto", target="s0")], []) == 2


def test_an_expert_fetches_the_key_and_chooses_by_what_it_holds():
    shop = do("choose", options=[{"effects": [do("move", by=2, quiet=True)]}, {"effects": [GAIN]}])
    door = {"stops": True, "effects": [do("if", token="k", else_=[do("goto", target="s0", quiet=True)])]}
    board = typed(
        "start @s . . @s . . . @d . . end", finish="any", die=2, most=1, s={"effects": [shop], "stops": True}, d=door
    )
    match = act(forced(board, 1), 1, "s1", 2, 2, "s3", 1, "s4")
    assert match.suggest().number == 1
    assert act(forced(board, 1), 1, "s1", 1, "s3", 1, "s4").suggest().number == 2
    played = simulate(board, ["expert"], 20_000)
    assert played.length.mean.low - 0.01 < analyze(board).expected_turns < played.length.mean.high + 0.01
