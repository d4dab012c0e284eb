"""Measuring teams, scores, rivals and several pawns."""

import pytest

from runeboard_engine import BoardError, Brief, compare, generate, replay, simulate, sweep
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import assess, play
from runeboard_engine.balance.comparison import with_option
from runeboard_engine.balance.luck import luck_of_a_team
from runeboard_engine.balance.odds import Odds
from runeboard_engine.balance.opening import opening_in_order
from runeboard_engine.balance.simulation.estimates import share
from tests.builders import FAMILIES, do, known, line, typed

HARVEST, CHASE, MARKET = (known(f"families/{name}") for name in ("harvest", "chase", "market"))


def all_that_is_said(board, balance):
    rows = [f"{name}: {value}" for name, value in summary.figures(board, balance)]
    findings = [finding.text for finding in balance.findings]
    return "\n".join(
        [*opening_in_order(board, balance), summary.luck_told(balance.luck, balance.odds), *findings, *rows]
    )


def test_a_team_first_hears_how_often_it_wins_and_nothing_of_seats_or_draws():
    balance = assess(HARVEST, ["random"] * 2, 4000)
    played, said = balance.simulation, all_that_is_said(HARVEST, balance)
    assert played.wins_by_seat == (played.games - played.defeats,) * 2
    assert not balance.odds.at_random.excludes(FAMILIES["harvest"]["random_bots"]["win_shares"][0])
    assert balance.odds.playing_well == simulate(HARVEST, ["expert"] * 2, 1000).win_rate
    assert said.startswith("The team wins ")
    assert "of its games: 'Crow' arrives." in said
    assert not [word for word in ("Seat", "fair", "drawn", "Lead changes", "casual") if word in said]


def test_a_team_without_choices_has_one_chance():
    # One throw in two gets home in the only round.
    board = line("start . . . end", "dice", one_way=True, team=True, rounds=1, finish="any")
    balance = assess(board, ["expert"], 4000)
    assert balance.odds.playing_well == balance.odds.at_random
    assert not balance.odds.at_random.excludes(0.5)
    assert "since nobody has a choice" in opening_in_order(board, balance)[0]
    assert balance.simulation.time_up == {"last-round": balance.simulation.defeats}


@pytest.mark.parametrize(
    ("rounds", "advice"), [(None, "add a rival or"), (2, "make the game easier"), (30, "make the game harder")]
)
def test_a_team_is_told_if_it_wins_or_loses_nearly_always(rounds, advice):
    board = line("start . . . . . . . . . . end", "dice", one_way=True, team=True, rounds=rounds, finish="any")
    assert advice in opening_in_order(board, assess(board, ["expert"] * 2, 1000))[2]


def test_a_teams_luck_is_the_share_of_its_defeats_that_good_play_does_not_save():
    luck = luck_of_a_team(HARVEST, Odds(share(8000, 10_000), share(5000, 10_000), has_choices=True), 2)
    assert luck.share.value == pytest.approx(0.4)
    assert "saves the team 60% of the defeats" in summary.luck_told(luck)


def test_scores_and_ties_are_those_of_the_games_as_played():
    seats = ["random"] * 3
    played = simulate(MARKET, seats, 12, seed=3)
    games = [[each.tokens["coin"] for each in replay(MARKET, seats, 3, at).position.players] for at in range(12)]
    assert played.scores.by_seat == pytest.approx([sum(seat) / 12 for seat in zip(*games, strict=True)])
    assert played.scores.highest.value == pytest.approx(sum(map(max, games)) / 12)
    assert played.scores.margin == pytest.approx(sum(max(each) - sorted(each)[1] for each in games) / 12)
    assert played.draws == sum(each.count(max(each)) > 1 for each in games)
    assert {"Highest score", "Ties"} <= dict(summary.figures(MARKET, assess(MARKET, seats, 200))).keys()


def test_the_heat_maps_show_where_a_rival_catches_and_ends():
    balance = assess(CHASE, ["random"] * 2, 2000)
    caught, played = balance.heat_maps["Pawns caught"], balance.simulation
    assert sum(caught.values()) >= played.time_up["rival-caught"] / played.games > 0.2
    assert [caught[safe] for safe in ("s0", "s8", "s16", "s24", "d1")] == [0] * 5
    assert sum(balance.heat_maps["Rivals at the end"].values()) == pytest.approx(100)
    assert "Expected turns left" not in balance.heat_maps


def test_a_pawn_that_is_sent_back_counts_where_it_stood():
    ur = simulate(known("families/ur-two-pawns"), ["random"] * 2, 500)
    assert ur.caught_at.keys() == {f"m{at}" for at in range(8)} - {"m3"}
    assert sum(ur.caught_at.values()) == pytest.approx(ur.captures)
    board = CHASE.replace(rivals=[CHASE.rivals[0].replace(catches="bump")])
    caught = simulate(board, ["random"] * 2, 500).caught_at
    assert ("s13" in caught, "s0" in caught) == (True, False)


def test_every_pawn_counts_in_the_landings():
    board = line("start . . end", "dice", one_way=True, pawns=3, die=1)
    assert list(simulate(board, ["random"], 10).landings.values()) == [0, 3, 3, 3]


def test_games_that_are_cut_short_by_time_are_the_first_ones():
    board, seats = known("families/cross-and-circle"), ["random"] * 4
    few = play(board, seats, 100_000, seconds=0.002).simulation
    assert few.games < 100_000
    assert few == simulate(board, seats, few.games)


@pytest.mark.parametrize(
    ("board", "option", "harder", "easier"),
    [
        (HARVEST, "rivals.crow.steps", 4, 6),
        (HARVEST, "tokens.plum.goal", "5", "3"),
        (HARVEST, "decks.spinner.cards.6.effects.by", 2, 1),
        (CHASE, "after_round.by", 4, 2),
        (CHASE, "rounds", "6", "12"),
        (known("families/before-dawn"), "pawns", 4, 2),
    ],
)
def test_sweep_has_the_dials_of_a_team(board, option, harder, easier):
    first, *others = compare(*sweep(board, option, [harder, easier], ["random"] * 2, 1000))
    assert (first.name, first.change.low > 0) == ("The team wins", True)
    assert {each.name for each in others} == {"Mean turns", "Mean minutes", "Unfinished"}


def test_sweep_varies_what_is_gained_in_passing():
    first, second = sweep(MARKET, "types.gate.passing.coin", [0, 5], ["random"] * 3, 300)
    assert second.scores.highest.low > first.scores.highest.high


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("rivals.crow.steps", 0, "whole number from 1"),
        ("rivals.crow.steps", 500, "no room"),
        ("rivals.crow.step", 3, "rivals.crow.steps"),
        ("after_turn.at_least", 3, "no number called"),
    ],
)
def test_a_dial_that_cannot_be_set_says_why(option, value, message):
    with pytest.raises(BoardError, match=message):
        with_option(HARVEST, option, value)


def test_a_team_is_compared_with_a_race_by_what_they_share():
    race, team = (simulate(board, ["random"] * 2, 100) for board in (MARKET, CHASE))
    assert [each.name for each in compare(race, team)] == ["Mean turns", "Mean minutes", "Unfinished"]


def test_types_that_a_generated_board_cannot_have_are_refused_with_the_reason():
    howl = CHASE.types[0].replace(effects=[do("advance", rival="wolf")])
    with pytest.raises(BoardError, match="will have no rival"):
        Brief().with_types_of(CHASE.replace(types=[howl]))
    with pytest.raises(BoardError, match="counts as home"):
        Brief().with_types_of(known("families/cross-and-circle"))


def test_a_generated_board_hands_out_a_token_before_a_gate_that_needs_it():
    gate = [do("if", has={"k": 1}, then=[do("move", by=2)])]
    source = typed("start @g @w end", g=gate, w={"passing": {"k": 1}})
    board = generate(Brief(game="dice", minutes=8, typed=1).with_types_of(source)).board
    order = [space.type for space in board.spaces if space.type]
    assert order == ["w", "g"]
