"""Experts race, capture, keep safe, cooperate and play for a score."""

import math
from itertools import pairwise

import numpy as np
import pytest

from runeboard_engine import Board, simulate
from runeboard_engine.games.core import luck
from runeboard_engine.games.core.flow import OVER, Bot, Now, alternatives, is_chance, take
from runeboard_engine.games.race.rules.track import Slot
from runeboard_engine.games.table import game_of, graph_of
from tests.builders import FAMILIES, act, do, forced, known, line, typed
from tests.engine.games.test_families import placed
from tests.random_families import random_family

ROAD = " ." * 24 + " end"


def won(board, bots, games, seed=0):
    return np.array(simulate(board, bots, games, seed=seed, jobs=1).wins_by_seat) / games


def suggested(match):
    return match.suggest().origin, match.suggest().space


def either(*options):
    return {"effects": [do("choose", options=[{"effects": effects} for effects in options])], "stops": True}


def with_rival(board, way, **rival):
    """Its start is the first of some new spaces in a row, which lead on to the ids given or to an end of its own."""
    *own, last = way
    spaces = [{"id": id, "x": 30 * at + 30, "y": 80, "owner": own[0]} for at, id in enumerate(own)]
    spaces[0]["kind"] = "start"
    spaces += [] if last.startswith("s") else [{"id": last, "x": 10, "y": 10, "kind": "end", "owner": own[0]}]
    links = [{"source": one, "target": other, "one_way": True} for one, other in pairwise(way)]
    data = board | {"rivals": [{"id": "r", "start": own[0], **rival}]}
    return Board.model_validate(data | {"spaces": [*data["spaces"], *spaces], "links": [*data["links"], *links]})


def as_data(board, **rules):
    data = board.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return data | {"rules": {"game": "dice", **data["rules"], **rules}}


def test_experts_come_within_half_a_point_of_the_best_in_the_harvest():
    best = FAMILIES["harvest"]["first_seat_wins"]
    assert abs(won(known("families/harvest"), ["expert"] * 2, 150_000)[0] - best) < 0.005


def test_an_expert_wins_three_games_of_ur_in_four_against_a_random_bot():
    assert won(known("families/ur-two-pawns"), ["expert", "random"], 100_000)[0] >= 0.74


@pytest.mark.parametrize("name", ["cross-and-circle", "ur"])
def test_an_expert_beats_a_casual_bot_and_that_a_random_one(name):
    board, games = known(f"families/{name}"), 1_000
    for better, worse in (("expert", "casual"), ("casual", "random")):
        share = (won(board, [better, worse], games)[0] + won(board, [worse, better], games, 1)[1]) / 2
        assert share > 0.5 + 4 * math.sqrt(0.125 / games), (better, share)


def test_a_team_of_experts_plays_its_hands_better_than_random_bots():
    known_ = FAMILIES["before-dawn"]["random_bots"]["win_shares"][0]
    assert won(known("families/before-dawn"), ["expert"] * 3, 2_000)[0] > known_ + 0.1


def test_experts_treat_every_start_of_a_fair_board_alike():
    shares = won(known("families/cross-and-circle"), ["expert"] * 4, 2_000)
    assert np.ptp(shares) < 0.07


def test_an_expert_captures_and_else_flees():
    board = typed("start" + ROAD, pawns=2, meeting="bump")
    assert suggested(act(placed(board, [8, 15], [11]), 3)) == ("s8", "s11")
    assert suggested(act(placed(board, [10, 19], [5]), 3)) == ("s10", "s13")


def test_an_expert_stays_on_a_safe_space_while_another_pawn_can_move():
    board = typed("start" + " ." * 9 + " @h" + " ." * 14 + " end", pawns=2, meeting="bump", h={"safe": True})
    assert suggested(act(placed(board, [10, 2], [9, 8]), 2)) == ("s2", "s4")


def test_an_expert_robs_the_leader():
    board = typed("start @t" + ROAD, most=20, score="k", rounds=1, t=[do("take", token="k", count=3)])
    rich = [{"faces": [2], "effects": [do("gain", token="k", count=2)]}]
    rich += [{"faces": [3], "effects": [do("gain", token="k", count=5)]}]
    match = act(forced(board.replace(rules=board.rules.replace(throws=rich)), 3), 2, 3, 1, "s1")
    assert (match.step, match.suggest().number) == ("take", 2)


@pytest.mark.parametrize(("rounds", "option"), [(10, 2), (1, 1)])
def test_an_expert_invests_unless_the_game_is_about_to_end(rounds, option):
    sells = [do("if", token="cart", then=[do("gain", token="coin", count=5)])]
    parts = {
        "types": [
            {"id": "shop", **either([do("gain", token="coin", count=2)], [do("gain", token="cart")])},
            {"id": "fair", "effects": sells},
        ],
        "tokens": [{"id": "coin", "most": 99}, {"id": "cart", "most": 1}],
    }
    board = line("start @shop" + " @fair" * 60 + " end", "dice", one_way=True, parts=parts, score="coin", rounds=rounds)
    assert act(forced(board), 1, "s1").suggest().number == option


@pytest.mark.parametrize(("way", "option"), [(["r0", "r1", "r2"], 2), ([f"r{at}" for at in range(21)], 1)])
def test_a_team_lets_the_rival_step_only_while_it_is_far_from_its_end(way, option):
    data = as_data(typed("start @c" + ROAD, c=[]), team=True)
    hurry = either([do("move", by=6), do("advance", rival="r")], [])
    cards = [{"faces": [6], "effects": [do("advance", rival="r")]}]
    board = with_rival(data | {"types": [{"id": "c", **hurry}], "rules": data["rules"] | {"throws": cards}}, way)
    assert act(forced(board), 1, "s1").suggest().number == option


def test_an_expert_hides_from_a_hunter():
    data = as_data(typed("start . @c @h" + ROAD, c=either([do("move", by=1)], [do("move", by=2)]), h={"safe": True}))
    data["rules"] |= {"team": True, "after_round": [do("advance", rival="r", by=5)]}
    board = with_rival(data, ["r0", "s0"], seeks="pawn", catches="game")
    assert act(forced(board), 2, "s2").suggest().number == 1


def test_an_expert_does_not_look_at_other_hands():
    cards = [{"effects": [do("move", by=by)], "count": 4} for by in range(1, 7)]
    board = typed("start" + ROAD, decks=[{"id": "d", "cards": cards}], deck="d", hand=2, meeting="bump")
    hints = set()
    for others in ((1, 2), (5, 6), (3, 3)):
        match = forced(board)
        for card in (3, 4, *others):
            match.play(match.choices[card - 1])
        hints.add(match.suggest())
    assert len(hints) == 1


def test_experts_pick_the_scarcest_fruit_where_there_are_too_many_holdings_for_their_tables():
    data = as_data(known("families/harvest"))
    data["tokens"] = [each | {"most": 12} for each in data["tokens"]]
    data["rules"]["after_turn"][0]["has"] = dict.fromkeys(("apple", "pear", "plum", "cherry"), 12)
    match = forced(Board.model_validate(data))
    for card in (0, 1, 3, 4):
        match.play(match.choices[card])
    assert match.suggest().number == 3


@pytest.mark.parametrize("spaces", ["", ". .", "start", "start end"])
@pytest.mark.parametrize("rules", [{"team": True}, {"score": "k"}, {"pawns": 2, "meeting": "bump"}])
def test_there_is_advice_for_a_board_that_is_hardly_begun(spaces, rules):
    board = typed(spaces or ".", **rules)
    board = board if spaces else board.replace(spaces=[])
    assert np.isfinite(game_of(board).machine.advise(graph_of(board), game_of(board)).standing).all()


def test_looking_ahead_leaves_any_game_as_it_was():
    scratch = {"flow", "slots", "suspended", "memo_at", "memo", "scratch", "ways", "trail", "snapshots", "forks"}

    def table(race):
        flow, arrays = race.flow, [array for name, array in race._asdict().items() if name not in scratch]
        arrays += [race.slots[: Slot.SEARCH], race.suspended[: race.slots[Slot.DEPTH]], flow.now[: Now.LISTED]]
        return [array.tolist() for array in (*arrays, flow.owed, flow.results, np.array(alternatives(flow)))]

    asked = 0
    for seed in range(30):
        board, players = random_family(seed)
        graph, game, key = graph_of(board), game_of(board), luck.game_key(seed, 0)
        machine = game.machine
        if game.obstacle(board):
            continue
        track, advice = machine.prepare(graph, game), machine.advise(graph, game)
        assert all(np.isfinite(each).all() for each in advice if isinstance(each, np.ndarray)), seed
        machine.begin(track, race := machine.new_state(track), players)
        for _ in range(25):
            if race.flow.now[Now.STEP] == OVER:
                break
            index = luck.draw(race.flow, key) if is_chance(race.flow) else 0
            if not is_chance(race.flow) and race.flow.now[Now.COUNT] > 1:
                before, asked = table(race), asked + 1
                index = machine.choose(track, advice, race, Bot.EXPERT, key)
                assert table(race) == before, seed
            machine.advance(track, race, take(race.flow, index))
    assert asked > 50
