"""The measure of luck against skill."""

from itertools import pairwise

import pytest

from runeboard_engine import simulate
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import assess
from runeboard_engine.balance.luck import measure_luck
from runeboard_engine.balance.simulation.estimates import Estimate
from runeboard_engine.games.table import game_of
from runeboard_samples import sample
from tests.builders import known


def luck_of(name, games):
    board = sample(name)
    return measure_luck(board, simulate(board, ["expert"] * game_of(board).seats(board), games))


@pytest.mark.parametrize("name", ["snakes-and-ladders", "game-of-the-goose", "sweet-lane", "candy-trail"])
@pytest.mark.parametrize("games", [5, 500])
def test_a_pure_race_is_all_luck(name, games):
    luck = luck_of(name, games)
    assert (luck.share, luck.decides) == (Estimate(1, 1, 1), True)


def test_games_with_choices_differ_beyond_their_intervals():
    names = "nessies-maze", "valhalla-hex", "little-loch", "jungle-maze", "quiz-race"
    shares = [luck_of(name, 10_000).share for name in names]
    assert all(less.high < more.low for less, more in pairwise(shares))


def test_for_two_it_is_twice_the_casual_players_share():
    board = sample("little-loch")
    first, second = (simulate(board, seats, 500, 3) for seats in (["expert", "casual"], ["casual", "expert"]))
    luck = measure_luck(board, simulate(board, ["random"], 4000, 3))
    assert luck.share.value == pytest.approx(2 * (first.wins_by_seat[1] + second.wins_by_seat[0]) / 1000)


def test_a_quiz_is_not_said_to_be_decided_by_luck_alone():
    balance = assess(sample("class-quiz"), ["expert"] * 2, 400)
    assert "a player who knows more" in summary.luck_told(balance.luck)
    assert not any("luck" in finding.text.lower() for finding in balance.findings)


def test_it_says_when_it_cannot_tell():
    assert "too few games" in summary.luck_told(luck_of("little-loch", 20))
    assert assess(known("goto-wall"), ["expert"] * 2, 3).luck is None
