"""Several pawns, teams, rivals, scores and hands: the known answers, and the rules that a player would argue about."""

import math

import pytest

from runeboard_engine import Board, Choice, IllegalActionError, Match, simulate
from runeboard_engine.board import limits
from tests.builders import FAMILIES, act, do, forced, known, line, offered, player, typed

GAMES = 40_000


def moves(match):
    return {(choice.origin, choice.space) for choice in match.choices}


def move(origin, space):
    return {"origin": f"s{origin}", "space": f"s{space}"}


def placed(board, *seats):
    """With each seat's pawns put on these spaces."""
    match = forced(board, len(seats))
    for seat, spaces in enumerate(seats, 1):
        for space in spaces:
            match.put(seat, f"s{space}", "s0")
    return match


@pytest.mark.parametrize("name", FAMILIES)
def test_random_bots_are_within_four_standard_errors_of_the_known_answers(name):
    known_, games = FAMILIES[name]["random_bots"], GAMES // 4
    played = simulate(known(f"families/{name}"), ["random"] * known_["players"], games, seed=1)
    margin = 4 * math.sqrt(1 / games + 1 / known_["games"])
    assert abs(played.mean_turns - known_["mean_turns"]) <= margin * known_["deviation"]
    shares = *known_["win_shares"], known_["drawn_share"], known_["defeat_share"]
    for count, share in zip((*played.wins_by_seat, played.draws, played.defeats), shares, strict=True):
        assert abs(count / games - share) <= margin * math.sqrt(share * (1 - share))


def test_four_random_players_of_cross_and_circle_take_as_long_as_in_openspiel():
    played = simulate(known("families/cross-and-circle"), ["random"] * 4, games := 5_000, seed=1)
    assert abs(played.mean_turns - 436.5) <= 4 * 106 * math.sqrt(1 / games + 1 / GAMES)


def test_a_pawn_enters_only_with_its_total_and_must_then_clear_the_way():
    match = forced(typed("start . . . . . . . . end", pawns=2, enter=[6], must_enter=True, again_on=[6]))
    assert (act(match, 5).seat, moves(act(match, 6))) == (2, {("s0", "s1")})
    assert moves(act(match, move(0, 1), 6)) == {("s1", "s7")}
    assert (act(match, move(1, 7)).seat, moves(act(match, 6))) == (2, {("s0", "s1")})


def test_three_tries_are_only_for_a_player_with_no_pawn_out():
    board = typed("start . . . . . . . . end", pawns=2, enter=[6], tries=3)
    assert [act(forced(board), *[1] * throws).seat for throws in (1, 2, 3)] == [1, 1, 2]
    assert act(placed(board, [8], []), 5).seat == 2


def test_the_third_six_moves_nothing_and_ends_the_turn():
    match = act(forced(typed("start " + ". " * 20 + "end", again_on=[6], streak=3)), 6, "s6", 6, "s12", 6)
    assert (match.seat, player(match).space) == (2, "s12")
    assert act(match, 6, "s6", 6, "s12").seat == 2


def test_a_blockade_stops_others_but_not_its_owner():
    board = typed("start . . . . . . end", pawns=3, blockades=True, meeting="bump")
    assert moves(act(placed(board, [1, 4], [3, 3]), 2)) == {("s0", "s2"), ("s4", "s6")}
    assert moves(act(placed(board, [1, 4], [3, 3]), 3)) == {("s4", "s7")}
    assert ("s0", "s4") in moves(act(placed(board, [3, 3], []), 4))


def test_a_walk_that_was_remembered_is_still_stopped_by_a_later_blockade():
    match = act(placed(typed("start . . . . . . end", pawns=2, blockades=True), [], [1, 2]), 4, move(0, 4))
    assert (act(match, 1, move(1, 2), 4).seat, player(match).pawns) == (2, ("s4", "s0"))


def test_a_pawn_turns_into_its_own_lane_and_passes_another_s():
    board = line("start start . . . end", "dice", one_way=True, links=[(0, 2), (2, 4), (3, 5)], die=2)
    board = board.replace(spaces=[each.replace(owner="s0") if each.id == "s3" else each for each in board.spaces])
    match = forced(board)
    assert offered(act(match, 2)) == {"s2", "s3"}
    assert (offered(act(match, "s2", 2)), match.why_not("s3")) == ({"s4"}, "That space is in another's lane.")
    with pytest.raises(IllegalActionError, match="lane"):
        match.put(2, "s3")


def test_ways_that_gain_differently_are_a_further_decision_and_have_their_own_trails():
    board = typed("start @g . . end", links=[(0, 2), (1, 3)], g={"passing": {"k": 2}}, die=2)
    match = act(forced(board), 2, "s3")
    ways = {match.route(choice): gains for choice, gains in zip(match.choices, match.position.ways, strict=True)}
    assert ways == {("s0", "s1", "s3"): {"k": 2}, ("s0", "s2", "s3"): {}}
    assert player(act(match, 1)).tokens == {"k": 2}


def test_a_move_with_countless_ways_offers_no_more_than_the_limit():
    side = 9
    cells = {f"{x}-{y}": (x, y) for x in range(side) for y in range(side)}
    board = Board(
        rules={"game": "dice", "faces": [40]},
        tokens=[{"id": f"t{number}"} for number in range(20)],
        types=[{"id": f"t{number}", "passing": {f"t{number}": 1}} for number in range(20)],
        spaces=[
            {"id": id, "x": x, "y": y, "type": f"t{(x * side + y) % 20}", "kind": "plain" if x + y else "start"}
            for id, (x, y) in cells.items()
        ],
        links=[
            {"from": id, "to": other}
            for id, (x, y) in cells.items()
            for other in {f"{x + 1}-{y}", f"{x}-{y + 1}"} & cells.keys()
        ],
    )
    match = act(forced(board, 1), 40, "8-8")
    assert 1 < len(match.choices) <= limits.WAYS
    assert len(match.route(match.choices[-1])) == 41


def test_the_log_never_tells_which_card_went_into_a_hand():
    cards = [{"text": f"Secret {number}", "effects": [do("move", by=1)]} for number in range(8)]
    match = Match(typed("start . . . . . end", decks=[{"id": "d", "cards": cards}], deck="d", hand=2), 2, 1)
    match.play(played := match.choices[0])
    match.play(match.choices[0])
    assert [line.text[-8:] for line in match.log if "Secret" in line.text] == [f"Secret {played.number - 1}"]
    assert [len(each.cards) for each in match.position.players] == [2, 2]


def test_thousands_of_rounds_in_one_step_overrun_nothing():
    noisy = [do("gain", token="k"), do("gain", token="k", count=-1)] * 20 + [do("lose", turns=2)]
    board = typed("start . . end", die=1, after_round=noisy)
    assert act(forced(board, 1), 1, "s1").outcome.ending == "unfinished"
    assert simulate(board, ["random"], 2).unfinished == 2


def test_a_tester_cannot_put_the_last_pawn_home():
    match = placed(typed("start . @h @h", h={"home": True}, pawns=2), [2])
    with pytest.raises(IllegalActionError, match="by playing"):
        match.play(Choice(step="put", number=1, origin="s0", space="s3"))
    assert act(match, 3, move(0, 3)).outcome.winners == (1,)


def test_the_log_tells_all_of_thousands_of_rounds_that_pass_in_one_step():
    after_round = [do("lose"), do("gain", token="k", count=2), do("gain", token="k", count=-2), do("gain", token="k")]
    match = Match(typed("start . . end", die=1, score="k", most=1000, rounds=4000, after_round=after_round), 1, 1)
    match.play(match.choices[0])
    assert (match.turns, len(match.counted("lost turn")), match.log[-1].turn) == (4000, 3999, 4000)
    assert match.outcome.reason.startswith("That was the last round.")
