"""What the manual and the stories say of the family templates."""

from collections import Counter

import pytest

from runeboard_engine import Match, simulate
from runeboard_engine.board.effects import Move
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.edits.decor.scenery import with_theme
from runeboard_engine.play.prompts import prompt
from runeboard_exporters.print.kit.contents import contents
from runeboard_exporters.print.kit.ornaments import mascots
from runeboard_samples import sample


@pytest.mark.parametrize(
    ("name", "players", "rate"),
    [
        ("quick-the-crow", 2, 0.70),
        ("bats-to-bed", 2, 0.77),
        ("bats-to-bed", 3, 0.70),
        ("bats-to-bed", 4, 0.65),
        ("kraken-hunt", 3, 0.73),
    ],
)
def test_a_team_that_plays_well_wins_about_seven_games_in_ten(name, players, rate):
    played = simulate(sample(name), ["expert"] * players, games=3000, jobs=1)
    assert played.won / 3000 == pytest.approx(rate, abs=0.04)


@pytest.mark.parametrize("side", ["lion", "bull"])
def test_ur_has_its_fourteen_squares_with_rosettes_on_the_fourth_eighth_and_last(side):
    board = sample("royal-game-of-ur")
    onward = {link.source: link.target for link in board.links if board.space(link.target).owner in (None, side)}
    way = [board.space(side)]
    while way[-1].kind != "end":
        way.append(board.space(onward[way[-1].id]))
    assert len(way) == 16
    assert {at: each.type for at, each in enumerate(way) if each.type} == {4: "rosette", 8: "refuge", 14: "rosette"}
    assert [at for at, each in enumerate(way) if not each.owner] == list(range(5, 13))


def test_the_fruit_trees_outlast_a_change_of_theme():
    board = with_theme(sample("quick-the-crow"), "candy", swaps_scenery=True)
    assert {f"{token.id}-tree" for token in board.tokens} <= {art.name for art in board.art}


@pytest.mark.parametrize(
    ("name", "drawings"),
    [
        ("bats-to-bed", ["sun", "bat"]),
        ("quick-the-crow", ["crow", "scarecrow"]),
        ("space-race", ["astronaut", "alien"]),
    ],
)
def test_the_box_shows_the_games_own_figures(name, drawings):
    assert mascots(sample(name)) == drawings


def test_the_kit_has_only_the_three_bats_and_the_sun_to_stand_up():
    assert [count for _, count in contents(sample("bats-to-bed"))[0].counts] == [3, 1]


def test_on_a_screen_too_the_harvest_is_spun():
    match = Match(sample("quick-the-crow"), 2, seed=1, auto_draw=False)
    assert prompt(match) == "Spin the spinner"
    match.draw()
    assert any(" spins: " in line.text for line in match.log)


@pytest.mark.parametrize("road", ["farm", "river", "town", "alley"])
def test_every_road_to_the_market_is_worth_taking(road):
    landings = simulate(sample("market-day"), games=200, jobs=1).landings
    assert sum(count for id, count in landings.items() if id.startswith(road)) > 2


def test_nobody_can_walk_to_and_fro_over_the_town_gate():
    board = sample("market-day")
    steps = [effect.by for effect in inventory_of(board).effects_in_play if isinstance(effect, Move)]
    assert (all(link.one_way for link in board.links), min(steps) > 0) == (True, True)


def test_the_wheel_has_as_much_of_each_subject_and_no_question_twice():
    board = sample("wonder-wheel")
    assert Counter(space.type for space in board.spaces) == {None: 1, "hub": 1} | {deck.id: 9 for deck in board.decks}
    assert [len({card.text for card in deck.cards if card.answer}) for deck in board.decks] == [18] * 5
