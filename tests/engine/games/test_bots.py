"""The expert of the pawn games values every kind of decision."""

import math

import numpy as np
import pytest

from runeboard_engine import RuneboardError, analyze, simulate
from runeboard_engine.balance.assessment import assess
from runeboard_engine.balance.fairness import fairness_of
from runeboard_engine.balance.simulation.runner import Runner
from runeboard_engine.games.core import luck
from runeboard_engine.games.core.flow import OVER, Bot, Now, alternatives, is_chance, take
from runeboard_engine.games.race.bots.advice import Sight
from runeboard_engine.games.race.bots.imagining import MOST_WAYS
from runeboard_engine.games.race.rules.track import Slot
from runeboard_engine.games.table import game_of, graph_of
from runeboard_samples import sample
from tests.builders import act, do, forced, known, line, typed
from tests.random_rules import random_rules

GAMES = 2000
SEEDS = {"dice": [0, 2, 7, 11, 13, 14, 15, 16, 17, 47, 55], "nessie": [0, 1, 4, 7, 9, 10, 11, 13, 15, 16, 17]}
"""Of random boards that are quick to analyze. Of the dice races, 15 has extra turns with lost ones owed,
47 has wins that lie past the Kraken, and 55 has a short way that ends in a wait for company."""
ROAD = " ." * 20 + " end"


def error(played):
    return (played.length.mean.high - played.length.mean.low) / (2 * 1.96)


def lead_in_errors(board, other, games=GAMES):
    """Of the expert's wins over the other bot's, from both seats."""
    first = simulate(board, ["expert", other], games // 2, jobs=1).wins_by_seat
    second = simulate(board, [other, "expert"], games // 2, seed=1, jobs=1).wins_by_seat
    return (first[0] + second[1] - first[1] - second[0]) / math.sqrt(sum(first + second) or 1)


def boards_with_choices(game, seeds, *, is_lonely):
    """With their analysis. Those that are hard to win would take long, and show little."""
    for seed in seeds:
        board = random_rules(game, seed, is_lonely=is_lonely)
        try:
            found = analyze(board)
        except RuneboardError:
            continue
        if found.expected_turns < 60 and simulate(board, ["expert"] * 2, 10, jobs=1).real_choices:
            yield seed, board, found


def choice_of(*options):
    return {"effects": [do("choose", options=[{"effects": effects} for effects in options])], "stops": True}


@pytest.mark.parametrize("game", ["dice", "nessie"])
def test_a_lone_expert_takes_the_turns_that_analyze_says(game):
    compared = 0
    for seed, board, found in boards_with_choices(game, SEEDS[game], is_lonely=True):
        if not any("cut short" in each for each in found.assumes):
            played, compared = simulate(board, ["expert"], GAMES, jobs=1), compared + 1
            assert not played.unfinished, seed
            assert abs(played.mean_turns - found.expected_turns) <= 4 * error(played) + 1e-6, seed
    assert compared >= 3


@pytest.mark.parametrize("game", ["dice", "nessie"])
def test_an_expert_never_does_worse_than_the_other_bots(game):
    boards = list(boards_with_choices(game, SEEDS[game], is_lonely=False))
    leads = {
        (seed, other): lead_in_errors(board, other, 600) for seed, board, _ in boards for other in ("random", "casual")
    }
    assert len(boards) >= 3
    assert min(leads.values()) > -4, leads
    assert max(leads.values()) > 4


def test_an_expert_swaps_when_behind_so_a_fair_game_is_called_fair():
    balance = assess(known("faults/choose-swap"), ["expert"] * 2, 8000)
    assert fairness_of(balance.simulation).verdict == "fair"
    assert balance.skill.low > 0.5
    assert not balance.luck.decides


def test_an_expert_doubles_a_high_roll_and_not_a_low_one():
    board = known("faults/choose-repeat")
    assert act(forced(board, 1), 4, "s4").suggest().number == 1
    assert act(forced(board, 1), 3, "s3", 1, "s4").suggest().number == 2
    played = simulate(board, ["expert"], 20_000)
    assert abs(played.mean_turns - analyze(board).expected_turns) < 4 * error(played)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_experts_do_not_stall_each_other(players):
    assert simulate(known("faults/expert-stalemate"), ["expert"] * players, GAMES).unfinished == 0


def test_six_experts_finish_with_more_holdings_than_their_tables_tell_apart():
    assert simulate(known("faults/five-tokens"), ["expert"] * 6, 200).unfinished == 0


@pytest.mark.parametrize(("meeting", "number"), [("share", 2), ("bump", 1), ("return", 2)])
def test_an_expert_gives_up_a_step_to_bump_a_rival(meeting, number):
    steps = choice_of([do("move", by=1)], [do("move", by=2)])
    match = forced(typed("start" + " ." * 9 + " @c" + ROAD, finish="any", meeting=meeting, c=steps))
    match.put(1, "s9")
    match.put(2, "s11")
    assert act(match, 1, "s10").suggest().number == number


def test_an_expert_swaps_with_the_leader_but_takes_a_win_before_that():
    def chosen(board, step):
        match = forced(board, 3)
        match.put(2, "s5")
        match.put(3, "s20")
        act(match, 1, "s1")
        assert match.step == step
        return match.suggest().number

    assert chosen(typed("start @s" + ROAD, s=[do("swap")]), "swap") == 3
    assert chosen(typed("start @c" + ROAD, c=choice_of([do("swap"), do("again")], [do("win")])), "choose") == 2


def test_an_expert_pays_the_vikings_only_to_save_more_than_a_turn():
    board = line(
        "start blue:coin red:lair" + " green" * 9 + " yellow:>2 green green:end",
        bag=dict.fromkeys(("red", "blue", "green", "yellow"), 1),
    )
    with_a_coin = act(forced(board), "blue", "s1", False, "green", "s3")
    assert not act(with_a_coin, "red", "s2").suggest().accept
    with_a_coin = act(forced(board), "blue", "s1", False, "green", "s3")
    assert act(with_a_coin, "yellow", "s12").suggest().accept


@pytest.mark.parametrize(("good_cards", "number"), [(MOST_WAYS * 3 // 2, 1), (MOST_WAYS // 4, 2)])
def test_an_expert_weighs_a_large_deck_by_its_cards(good_cards, number):
    cards = [{"effects": [do("lose")]}] * MOST_WAYS + [{"effects": [do("move", by=4)]}] * good_cards
    board = typed(
        "start @c" + ROAD, finish="any", decks=[{"id": "d", "cards": cards}], c=choice_of([do("draw", deck="d")], [])
    )
    assert act(forced(board), 1, "s1").suggest().number == number


@pytest.mark.parametrize("name", ["nessies-maze", "little-loch"])
@pytest.mark.parametrize("players", [1, 3])
def test_the_shortcuts_change_no_game(name, players):
    runner = Runner(sample(name), (Bot.EXPERT.value,) * players, 0)
    quick, _ = runner.play_afresh(0, 300)
    sights = runner.advice.sights.copy()
    sights[:, Sight.STEPS + 1 :] = 0
    runner.advice = runner.advice._replace(sights=sights, may_touch_others=True)
    assert np.array_equal(quick.events, runner.play_afresh(0, 300)[0].events)


@pytest.mark.parametrize("name", ["nessies-key", "game-of-the-goose", "quiz-race"])
def test_the_machine_code_of_plain_races_plays_as_that_of_the_families(name):
    runner = Runner(sample(name), (Bot.EXPERT.value, Bot.RANDOM.value, Bot.CASUAL.value), 0)
    usual, _ = runner.play_afresh(0, 200)
    # With no totals to enter by, tries change nothing but the code that runs.
    runner.course = runner.course._replace(tries=2)
    assert np.array_equal(usual.events, runner.play_afresh(0, 200)[0].events)


@pytest.mark.parametrize("name", ["dice", "nessie"])
def test_looking_ahead_leaves_the_game_as_it_was(name):
    """Every array of the state is compared but the scratch ones, so one that is added cannot be forgotten."""
    scratch, asked = {"flow", "slots", "suspended", "memo_at", "memo", "scratch", "snapshots", "forks"}, 0

    def table(race):
        flow, arrays = race.flow, [array for name, array in race._asdict().items() if name not in scratch]
        arrays += [race.slots[: Slot.SEARCH], race.suspended[: race.slots[Slot.DEPTH]], flow.now[: Now.LISTED]]
        return [array.tolist() for array in (*arrays, flow.owed, flow.results, np.array(alternatives(flow)))]

    for seed in SEEDS[name][:6]:
        board = random_rules(name, seed)
        graph, game, key = graph_of(board), game_of(board), luck.game_key(seed, 0)
        machine = game.machine
        track, advice = machine.prepare(graph, game), machine.advise(graph, game)
        machine.begin(track, race := machine.new_state(track), 3)
        for _ in range(40):
            if race.flow.now[Now.STEP] == OVER:
                break
            if is_chance(race.flow):
                index = luck.draw(race.flow, key)
            else:
                before, asked = table(race), asked + 1
                index = machine.choose(track, advice, race, Bot.EXPERT, key)
                assert table(race) == before
            machine.advance(track, race, take(race.flow, index))
    assert asked > 20
