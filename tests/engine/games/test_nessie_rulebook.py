"""One test for each sentence of the rulebook of Nessie's Maze, in its order, and then our rulings."""

import pytest

from runeboard_engine import IllegalActionError, Match, RuneboardError, check
from runeboard_engine.board.model import COLORS, RUNES
from runeboard_engine.games.table import NESSIE
from runeboard_engine.play.seating import draw_for_seats
from runeboard_samples import sample
from tests.builders import act, forced, line, offered, player

PLAIN = line("start red blue red green blue red orange:end")
TUNNEL = line("start purple red purple blue purple orange:end", passages=[[1, 3, 5]])
TOLL = line("start yellow:coin black:lair red blue:>2 green orange:end")
PRESETS = {special.name: special for special in NESSIE.kinds.specials}


def with_coin(players=1):
    return act(forced(TOLL, players), "yellow", "s1", False)


def test_two_to_four_play():
    assert [len(Match(PLAIN, count).position.players) for count in (2, 3, 4)] == [2, 3, 4]
    with pytest.raises(RuneboardError, match="1 to 4"):
        Match(PLAIN, 5)


def test_there_are_six_pieces():
    assert NESSIE.pieces == ("Nessie", "Awk-Awk", "Troll", "Mermaid", "Linda", "Craig")


def test_the_aim_is_to_reach_the_grotto_along_the_spots():
    assert act(forced(PLAIN), "orange", "s7").outcome.winner == 1


def test_pawns_keep_to_the_paths_except_by_a_passage():
    match = act(forced(TUNNEL), "purple")
    with pytest.raises(IllegalActionError):
        act(match, "s5")
    assert player(act(match, "s1", "s5")).space == "s5"


def test_a_passage_may_be_declined():
    assert player(act(forced(TUNNEL), "purple", "s1", "s1")).space == "s1"


def test_no_direction_is_wrong():
    assert offered(act(forced(PLAIN, 1), "green", "s4", "blue")) == {"s2", "s5"}


def test_a_pawn_may_turn_around_on_any_turn():
    assert player(act(forced(PLAIN, 1), "green", "s4", "red", "s3", "blue", "s5")).space == "s5"


def test_all_paths_lead_to_the_grotto():
    assert check(sample("nessies-maze")) == []


def test_everyone_draws_a_stone_for_the_order():
    draws = draw_for_seats(PLAIN, 4, seed=1).draws
    assert len({stones[0] for stones in draws}) == 4


def ranks_in_order_of_play(seed):
    seating = draw_for_seats(PLAIN, 4, seed)
    return [COLORS.index(seating.draws[each][0]) for each in seating.order]


def test_the_highest_rune_goes_first():
    assert all(ranks[0] == min(ranks) for ranks in map(ranks_in_order_of_play, range(20)))


def test_the_next_highest_goes_second():
    assert all(ranks[1] == sorted(ranks)[1] for ranks in map(ranks_in_order_of_play, range(20)))


def test_the_rest_follow_by_rank():
    assert all(ranks == sorted(ranks) for ranks in map(ranks_in_order_of_play, range(20)))


def test_othala_plays_before_ehwaz():
    seating = draw_for_seats(line("start", bag={"purple": 1, "orange": 1}), 2, seed=3)
    assert [RUNES[seating.draws[each][0]] for each in seating.order] == ["othala", "ehwaz"]


def test_all_stones_are_in_the_bag_when_play_begins():
    assert [choice.color for choice in forced(PLAIN).choices] == list(COLORS)


def test_a_pawn_moves_to_the_color_drawn():
    assert offered(act(forced(PLAIN), "blue")) == {"s2"}


def test_an_occupied_spot_is_passed_for_the_next_vacant_one():
    assert offered(act(forced(PLAIN, 3), "red", "s1", "red", "s3", "red")) == {"s6"}


@pytest.mark.parametrize("kind", ["lair", "rest"])
def test_the_lair_and_the_visits_are_never_passed(kind):
    assert offered(act(forced(line(f"start blue:{kind} blue red:end")), "blue", "s1", "blue")) == {"s1"}


def test_any_number_can_stand_on_them():
    match = act(forced(line("start blue:rest red:end"), 4), *["blue", "s1"] * 4)
    assert [each.space for each in match.position.players] == ["s1"] * 4


def test_some_circles_send_a_pawn_to_the_lair():
    assert (PRESETS["Go to Vikings' Lair"].kind, PRESETS["Go to Vikings' Lair"].aims_at) == ("goto", "lair")


def test_a_pawn_that_lands_there_must_go():
    match = act(forced(TOLL), "blue", "s4")
    assert (player(match).space, match.seat) == ("s2", 2)


def test_coin_circles_are_yellow():
    assert (PRESETS["Find Gold Coin"].color, RUNES["yellow"]) == ("yellow", "fehu")


def test_a_coin_is_found_there_and_spares_the_lair():
    match = with_coin()
    assert (player(match).coins, match.position.stack) == (1, 9)
    act(match, "blue", "s4", True)
    assert (player(match).space, match.turns) == ("s4", 3)


def test_the_coin_is_paid_into_the_lair():
    match = act(with_coin(), "blue", "s4", True)
    assert (player(match).coins, match.position.hoard, match.position.stack) == (0, 1, 9)


def test_the_next_visitor_takes_a_coin_from_the_lair():
    match = act(with_coin(2), "red", "s3", "blue", "s4", True, "black", "s2")
    assert (player(match, 2).coins, match.position.hoard) == (1, 0)


def test_a_coin_buys_an_extra_turn():
    match = act(forced(TOLL), "yellow", "s1", True)
    assert (match.seat, match.step, match.turns) == (1, "stone", 2)


def test_that_coin_goes_back_to_the_stack():
    match = act(forced(TOLL), "yellow", "s1", True)
    assert (player(match).coins, match.position.stack) == (0, 10)


@pytest.mark.parametrize("kind", ["lair", "rest"])
def test_the_lair_and_the_visits_cost_a_turn(kind):
    match = act(forced(line(f"start blue:{kind} red orange:end")), "blue", "s1", "red", "s2")
    assert (match.seat, match.turns) == (2, 4)


@pytest.mark.parametrize(
    ("name", "color", "rune"),
    [("Visit Baby Nessie", "green", "hagal"), ("Visit Mermaid", "blue", "laguz"), ("Vikings' Lair", "black", "thorn")],
    ids=["baby-nessie-on-green-hagal", "the-mermaid-on-blue-laguz", "the-lair-on-black-thorn"],
)
def test_a_place_is_entered_and_left_on_its_own_circle(name, color, rune):
    match = act(forced(line(f"start {color}:{PRESETS[name].kind} red orange:end"), 1), color, "s1", "red")
    assert (PRESETS[name].color, RUNES[color], match.route(match.choices[0])) == (color, rune, ("s1", "s2"))


def test_a_passage_leads_straight_from_one_mouth_to_another():
    assert offered(act(forced(TUNNEL), "purple", "s1")) == {"s1", "s3", "s5"}


def test_the_game_ends_when_one_player_arrives():
    assert act(forced(PLAIN), "orange", "s7").choices == ()


def test_the_grotto_has_two_circles():
    board = line("start orange:end red:end")
    assert [act(forced(board), color, id).outcome.ending for color, id in (("orange", "s1"), ("red", "s2"))] == [
        "won"
    ] * 2


def test_they_bear_othala_and_gebo():
    assert [RUNES[special.color] for special in NESSIE.kinds.specials if special.kind == "end"] == ["othala", "gebo"]


def test_a_pawn_may_pass_the_grotto_and_come_back():
    assert act(forced(line("start orange:end blue"), 1), "blue", "s2", "orange", "s1").outcome.turns == 2


def test_the_runes_rank_as_the_table_lists_them():
    assert list(RUNES.values()) == ["gebo", "othala", "fehu", "hagal", "laguz", "ehwaz", "thorn"]


def test_ruling_ties_draw_again_among_themselves():
    seating = draw_for_seats(line("start", bag={"red": 3, "blue": 1}), 4, seed=0)
    assert len(set(seating.draws)) == 4
    assert seating.draws[seating.order[-1]] == ("blue",)


@pytest.mark.parametrize("bag", [{"red": 9}, {"red": 1, "blue": 1}])
def test_ruling_a_bag_that_cannot_settle_the_order_leaves_it(bag):
    assert draw_for_seats(line("start", bag=bag), 3, seed=0).order == (0, 1, 2)


def test_ruling_a_pawn_that_cannot_move_triggers_nothing():
    assert player(act(with_coin(), "yellow")).coins == 1


def test_ruling_a_goto_whose_target_is_taken_holds_the_pawn():
    assert player(act(forced(line("start red blue:>1 orange:end")), "red", "s1", "blue", "s2"), 2).space == "s2"


def test_ruling_a_pawn_jumps_once():
    board = line("start red:>2 blue:>0 purple purple orange:end", passages=[[2, 3]])
    assert player(act(forced(board), "red", "s1")).space == "s2"


def test_ruling_a_taken_mouth_is_no_exit():
    assert offered(act(forced(TUNNEL), "purple", "s1", "s5", "purple", "s1")) == {"s1", "s3"}


def test_ruling_paying_on_the_lair_itself_spares_the_turn():
    match = act(with_coin(), "black", "s2", True)
    assert (player(match).space, match.turns) == ("s2", 3)


def test_ruling_an_empty_stack_gives_no_coin():
    assert player(act(forced(line("start red:coin orange:end", coins=0)), "red", "s1")).coins == 0


def test_ruling_a_bought_turn_leaves_a_lost_one_owed():
    match = act(with_coin(), "black", "s2", False, True)
    assert (match.step, player(match).lost_turns) == ("stone", 1)


def test_ruling_a_turn_can_be_bought_after_a_lost_one():
    match = act(with_coin(), "black", "s2", False, False)
    assert (match.step, player(match).lost_turns, match.turns) == ("buy", 0, 3)


@pytest.mark.parametrize(("total", "lost"), [(4, 0), (5, 1)])
def test_ruling_the_total_of_two_dice_escapes_danger(total, lost):
    assert player(act(forced(line("start red orange:end", danger=[1])), "red", "s1", total)).lost_turns == lost


def test_ruling_one_turn_costs_at_most_one():
    assert player(act(forced(line("start red:rest orange:end", kraken=[1])), "red", "s1")).lost_turns == 1


def test_starts_are_taken_by_number_then_by_id_and_wrap_around():
    board = line("start start start red:end")
    board = board.replace(spaces=[*board.spaces[:2], board.spaces[2].replace(number=1), board.spaces[3]])
    assert [each.space for each in forced(board, 4).position.players] == ["s2", "s0", "s1", "s2"]
