"""One test for each sentence of the rulebook of Valhalla Quest, in its order, and then our rulings."""

import pytest

from runeboard_engine import IllegalActionError, Match, RuneboardError
from tests.builders import act, forced, grid, offered, player

WIDE = "S........E .......... .......... S........E"
HAND = ("red", "blue", "green")


def dealt(text=WIDE, players=2, **options):
    return act(forced(grid(text, **options), players), *HAND * players)


def opened(text=WIDE, **options):
    """Red on a0 and on a3. Both hold blue, green and yellow."""
    return act(dealt(text, **options), ("a0", "red"), "yellow", ("a3", "red"), "yellow")


def alone(text, **options):
    """Red on a0, with red, blue, green and yellow in hand, about to roll for laying."""
    return act(dealt(text, 1, **options), ("a0", "red"), "yellow", 1, "red")


def held(match, seat=1):
    return sum(player(match, seat).hand.values())


def test_the_goal_is_a_path_of_tiles_to_the_end():
    assert act(alone("S.E"), 2, ("b0", "blue"), ("c0", "red")).outcome.winner == 1


def test_the_board_is_laid_out_with_its_spaces_open():
    assert dealt().why_not("a0") is None


def test_at_most_two_play():
    with pytest.raises(RuneboardError, match="1 to 2"):
        Match(grid(WIDE), 3)


def test_the_bag_has_twenty_of_each_color():
    assert forced(grid(WIDE)).position.bag == {"red": 20, "yellow": 20, "green": 20, "blue": 20}


def test_tiles_capture_spaces():
    assert opened().position.tiles == {"a0": (1, "red"), "a3": (2, "red")}


def test_each_player_draws_three():
    assert [held(dealt(), seat) for seat in (1, 2)] == [3, 3]


def test_each_keeps_a_hand_of_their_own():
    match = act(forced(grid(WIDE)), "red", "red", "red", "blue", "blue", "green")
    assert [each.hand for each in match.position.players] == [{"red": 3}, {"green": 1, "blue": 2}]


def test_the_rest_stay_in_the_bag():
    assert sum(dealt().position.bag.values()) == 74


def test_no_tile_is_laid_before_the_first_round():
    assert (dealt().position.tiles, dealt().turns) == ({}, 1)


def test_the_dice_have_six_sides():
    assert [choice.number for choice in opened().choices] == [1, 2, 3, 4, 5, 6]


def test_the_players_decide_who_goes_first():
    match = Match(grid(WIDE), names=["Second listed", "First listed"], seed=0)
    assert match.names[match.seat - 1] == "Second listed"


def test_the_first_tile_goes_on_any_start():
    assert offered(dealt()) == {"a0", "a3"}


def test_the_first_tile_may_be_any_color():
    assert {choice.color for choice in dealt().choices} == set(HAND)


def test_one_tile_is_then_drawn_and_the_turn_passes():
    match = act(dealt(), ("a0", "red"), "yellow")
    assert (held(match), match.seat) == (3, 2)


def test_later_turns_begin_with_a_roll_for_tiles():
    match = act(opened(), 4, "red", "red", "red", "red")
    assert (held(match), match.step) == (7, "roll-to-lay")


def test_a_second_roll_says_how_many_to_lay():
    match = act(opened(), 1, "red", 2, ("b0", "blue"), ("c0", "red"))
    assert (len(match.position.tiles), match.seat) == (4, 2)


def test_with_too_few_tiles_as_many_as_possible_are_laid():
    match = act(opened(), 1, "red", 6, ("b0", "green"), ("c0", "blue"), ("d0", "yellow"), ("e0", "red"))
    assert (held(match), match.seat) == (0, 2)


def test_a_tile_decides_which_colors_may_follow():
    with pytest.raises(IllegalActionError):
        act(opened(), 1, "red", 1, ("b0", "yellow"))


def test_a_hand_holds_at_most_twelve():
    match = act(opened(), 6, *["red"] * 6, 1, ("b0", "blue"), 1, "red", 1, ("b3", "blue"), 6, *["blue"] * 6)
    assert (held(match), match.step) == (14, "discard")
    assert act(match, "red", "red").step == "roll-to-lay"


def test_extra_tiles_go_back_to_the_bag():
    match = act(opened(hand_limit=3), 1, "red")
    before = match.position.bag["green"]
    assert act(match, "green").position.bag["green"] == before + 1


def test_play_then_passes_on():
    assert act(opened(), 1, "red", 1, ("b0", "blue")).seat == 2


def test_turns_repeat_until_valhalla_is_reached():
    match = act(opened(), 1, "red", 1, ("b0", "blue"), 1, "red", 1, ("b3", "blue"))
    assert (match.seat, match.step, match.outcome) == (1, "roll-to-draw", None)


def test_a_path_can_block_the_other():
    match = act(opened(), 1, "red", 4, ("b0", "blue"), ("c0", "red"), ("c1", "green"), ("c2", "yellow"), 1, "red", 2)
    assert "c3" not in offered(act(match, ("b3", "blue")))


def test_the_whole_roll_must_be_laid():
    match = act(opened(), 1, "red", 2, ("b0", "blue"))
    assert {choice.step for choice in match.choices} == {"lay"}


def test_tiles_touch_their_own_path_and_never_the_other():
    match = act(opened(), 1, "red", 1, ("a1", "blue"), 1, "red", 1)
    assert offered(match) == {"b3"}
    assert match.why_not("a2") == "That space touches the opponent's path."


def test_a_kraken_spot_costs_a_turn():
    assert player(act(opened(kraken=["b0"]), 1, "red", 1, ("b0", "blue"))).lost_turns == 1


def test_a_danger_spot_calls_for_both_dice():
    assert [each.number for each in act(opened(danger=["b0"]), 1, "red", 1, ("b0", "blue")).choices] == list(
        range(2, 13)
    )


@pytest.mark.parametrize(("total", "lost"), [(4, 0), (5, 1)])
def test_four_or_less_escapes(total, lost):
    assert player(act(opened(danger=["b0"]), 1, "red", 1, ("b0", "blue"), total)).lost_turns == lost


def test_several_danger_spots_are_one_roll_and_one_lost_turn():
    match = act(opened(danger=["b0", "c0"]), 1, "red", 2, ("b0", "blue"), ("c0", "red"), 12)
    assert (match.seat, player(match).lost_turns) == (2, 1)


@pytest.mark.parametrize(
    ("finish", "may_lay"), [("exact", [3]), ("no-overshoot", [1, 2, 3]), ("any", [1, 2, 3, 4, 5, 6])]
)
def test_near_valhalla_the_roll_must_be_exact(finish, may_lay):
    assert [roll for roll in range(1, 7) if act(alone("S..E", finish=finish), roll).step == "lay"] == may_lay


@pytest.mark.parametrize(
    ("color", "followers"),
    [
        ("red", {"blue", "green"}),
        ("blue", {"yellow", "red"}),
        ("green", {"blue", "yellow"}),
        ("yellow", {"red", "green"}),
    ],
)
def test_the_color_chart(color, followers):
    match = act(forced(grid(WIDE), 1), color, "red", "blue", ("a0", color), "green", 1, "yellow", 1)
    assert {choice.color for choice in match.choices} == followers


def test_the_game_is_over_once_the_end_is_reached():
    match = act(alone("SE..", finish="any"), 3, ("b0", "blue"))
    assert (match.choices, held(match)) == ((), 3)


def test_the_first_on_any_end_spot_wins():
    match = act(opened("S.E ... ... SE."), 1, "red", 6, 1, "red", 1, ("b3", "blue"))
    assert match.outcome.winner == 2


def test_ruling_nearing_means_within_six():
    assert act(alone("S......E"), 2).step == "lay"


def test_ruling_a_path_may_branch_unless_it_grows_from_its_tip():
    choices = {growth: offered(act(opened(growth=growth), 1, "red", 2, ("b0", "blue"))) for growth in ("any", "tip")}
    assert choices == {"any": {"a1", "b1", "c0"}, "tip": {"b1", "c0"}}


def test_ruling_mouths_touch():
    assert offered(act(alone("S........E", passages=[["a0", "c0"]], finish="any"), 1)) == {"b0", "c0"}


def test_ruling_a_rest_acts_as_a_kraken_spot():
    assert act(alone("SR.......E"), 1, ("b0", "blue")).turns == 4


def test_ruling_with_no_open_start_a_player_has_no_path():
    match = act(dealt("SS.......E .........."), ("a0", "red"), "yellow", "yellow")
    assert (held(match, 2), match.seat, match.outcome) == (4, 1, None)


def test_ruling_the_game_is_drawn_when_nobody_has_a_route():
    match = act(dealt("S.E.S"), ("a0", "red"), "yellow", ("e0", "red"), "yellow")
    assert match.outcome is None
    match = act(dealt("S.#E ..## ..## S.##"), ("a0", "red"), "yellow", ("a3", "red"), "yellow")
    assert (match.outcome.ending, match.outcome.winner) == ("drawn", None)
    assert "route" in match.outcome.reason


def test_ruling_the_game_is_drawn_when_no_tile_can_follow():
    assert "nobody can lay" in opened(follows={"blue": ["red"]}).outcome.reason
