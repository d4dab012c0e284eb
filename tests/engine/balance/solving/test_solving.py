"""Known answers, games that go in circles, and what is refused."""

import json
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest

from runeboard_engine import CancelledError, RuneboardError, UnsolvableError, loads, solve
from runeboard_engine.balance.simulation import compiling
from runeboard_engine.balance.simulation.loop import by_reference
from runeboard_engine.balance.solving import chances, exploring, load_solver, ordering, sweeps
from runeboard_engine.balance.solving.bounds import bounds_for, runnable
from runeboard_engine.balance.solving.census import positions_at_least
from runeboard_engine.balance.solving.exploring import Explorer
from runeboard_engine.balance.solving.telling import basis_told, chances_told
from runeboard_engine.balance.solving.walking import walker_of
from runeboard_engine.games.codegen.parts import parts_of
from runeboard_engine.games.codegen.subset import breaches
from runeboard_engine.games.table import GAMES
from runeboard_samples import sample
from tests.builders import FAMILIES, TESTS, do, known, line, typed
from tests.engine.balance.test_interpreted import WITHOUT_NUMBA

COIN_TOSS = line("start end", "dice", one_way=True, die=2)
"""Whoever first throws a 1 wins."""


def choosing(*options, **rules):
    """Each turn is a choice among some lists of effects, with a deck "luck" that wins or else ends the game."""
    card = {"effects": [do("choose", options=[{"effects": each} for each in options])]}
    luck = {"id": "luck", "returns": True, "cards": [{"effects": [do("win")]}, {"effects": [do("end")], "count": 3}]}
    return typed("start end", deck="turn", decks=[{"id": "turn", "cards": [card]}, luck], **rules)


def big_harvest():
    board = json.loads((TESTS / "boards/families/harvest.board.json").read_bytes())
    for token in board["tokens"]:
        token["most"] = board["rules"]["after_turn"][0]["has"][token["id"]] = 10
    basket = board["decks"][0]["cards"][4]
    basket["effects"] *= 2
    ids = ["nest", *(f"step{n}" for n in range(1, 10))]
    board["spaces"] = [{"id": id, "x": 20 + 20 * at, "y": 20} for at, id in enumerate(["home", *ids])]
    for at, kind in ((0, "start"), (1, "start"), (-1, "end")):
        board["spaces"][at]["kind"] = kind
    board["links"] = [{"from": one, "to": other, "one_way": True} for one, other in pairwise(ids)]
    return loads(json.dumps(board))


@pytest.mark.parametrize("name", [name for name, answers in FAMILIES.items() if "first_seat_wins" in answers])
def test_the_known_chances_are_met(name):
    assert solve(known(f"families/{name}")).win_chances[0] == pytest.approx(FAMILIES[name]["first_seat_wins"], abs=1e-6)


def test_ur_has_the_published_positions_for_each_seat_and_its_best_against_a_random_player():
    board = known("families/ur-two-pawns")
    assert solve(board).positions == 2 * 12_869
    best = FAMILIES["ur-two-pawns"]["best_against_random"]
    assert solve(board, random_seats=[2]).win_chances[0] == pytest.approx(best, abs=1e-6)


def test_the_large_harvest_is_won_as_published():
    assert solve(big_harvest(), 1).win_chances[0] == pytest.approx(0.683, abs=0.002)


@pytest.mark.parametrize(("wins", "draws"), [((0.39363, 0.37999), 0.22639), ((0.34596, 0.33290, 0.32114), 0)])
def test_the_goose_has_its_known_chances(wins, draws):
    found = solve(known("effects/goose"), len(wins))
    assert (*found.win_chances, found.draw_chance) == pytest.approx((*wins, draws), abs=1e-5)
    assert not found.has_choices


def test_a_team_of_any_size_plays_for_its_win():
    found = solve(known("families/harvest"), 4)
    assert found.win_chances == pytest.approx([0.631357] * 4, abs=1e-6)
    assert (found.draw_chance, found.defeat_chance) == (0, pytest.approx(1 - 0.631357, abs=1e-6))


@pytest.mark.parametrize(("returns", "chance"), [(False, 0.6), (True, 5 / 9)])
def test_a_deck_is_used_up_unless_its_cards_go_back(returns, chance):
    deck = {"id": "turn", "returns": returns, "cards": [{"effects": [do("win")]}, {"effects": [], "count": 4}]}
    assert solve(typed("start end", deck="turn", decks=[deck])).win_chances[0] == pytest.approx(chance)


def test_a_player_who_could_wait_for_ever_takes_a_chance():
    found = solve(choosing([], [do("draw", deck="luck")], team=True))
    assert (found.win_chances, found.defeat_chance, found.endless_chance) == ((0.25, 0.25), 0.75, 0)


def test_opponents_wait_for_ever_if_whoever_moves_is_worse_off():
    """To go on is to lose three turns, and once anybody has, the next to move wins."""
    go_on = [do("gain", token="k"), do("lose", turns=3)]
    board = choosing([], go_on, after_turn=[])
    card = {"effects": [do("if", token="k", then=[do("win")], else_=[board.decks[0].cards[0].effects[0].model_dump()])]}
    board = board.replace(decks=[board.decks[0].replace(cards=[card])], tokens=[board.tokens[0].replace(shared=True)])
    found = solve(board)
    assert (found.win_chances, found.endless_chance) == ((0, 0), 1)
    assert "never ends is 100%" in chances_told(board, found)


def test_a_game_that_cannot_always_end_is_solved():
    trap = line("start >3 end .", "dice", one_way=True, die=2)
    found = solve(trap)
    assert (found.win_chances, found.endless_chance) == ((0.5, 0.25), 0.25)


def test_a_game_without_a_single_throw_is_solved():
    assert solve(typed("start:@w end", w={"holds": "company"}), 1).draw_chance == 1


def test_a_game_that_takes_thousands_of_turns_is_exact():
    board = line("start end", "dice", one_way=True, dice=4, faces=[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1], enter=[3])
    hit = 4 * 12 / 13**4
    assert solve(board).win_chances[0] == pytest.approx(1 / (2 - hit), abs=1e-7)


def test_a_game_that_would_take_for_ever_to_settle_is_refused(monkeypatch):
    monkeypatch.setattr(chances, "_SWEEPS_OF_A_LARGE_GAME", 0)
    monkeypatch.setattr("runeboard_engine.balance.solving.bounds_for", lambda _: bounds_for(None)._replace(visits=1000))
    with pytest.raises(UnsolvableError, match="go on for so long"):
        solve(COIN_TOSS)


def test_a_large_game_is_refused_long_before_it_is_explored(monkeypatch):
    found, refuse = [], Explorer._refuse
    monkeypatch.setattr(Explorer, "_refuse", lambda explorer: (found.append(explorer._found), refuse(explorer)))
    with pytest.raises(UnsolvableError, match="over 10,000,000 positions"):
        solve(known("families/cross-and-circle"))
    assert found[0] < 500_000


@pytest.mark.parametrize("name", ["families/ur-two-pawns", "families/chase", "effects/goose"])
def test_the_limit_is_exact(name):
    found = solve(board := known(name))
    assert solve(board, most_positions=found.positions) == found
    with pytest.raises(UnsolvableError, match="too large"):
        solve(board, most_positions=found.positions - 1)


def test_many_moves_count_against_the_memory():
    """So it is refused although it has few positions."""
    wide = line("start" + " ." * 150 + " end", "dice", one_way=True, die=100)
    with pytest.raises(UnsolvableError, match="too much memory"):
        solve(wide, most_positions=50_000)


def test_the_census_errs_low_but_not_by_much():
    seen = np.random.default_rng(0).integers(1, 10**7, 200_000)
    assert 0.8e7 < positions_at_least(seen) < 1.05e7


@pytest.mark.parametrize(
    "options", [{"players": 0}, {"players": 7}, {"random_seats": [3]}, {"random_seats": [0]}, {"most_positions": 0}]
)
def test_a_bad_call_is_refused(options):
    with pytest.raises(RuneboardError):
        solve(COIN_TOSS, **options)


@pytest.mark.parametrize("when", [0, 0.2, 0.7])
def test_progress_only_grows_and_can_stop_it(when):
    shares = []

    def stop(share):
        shares.append(share)
        if share >= when:
            raise CancelledError

    with pytest.raises(CancelledError):
        solve(known("families/ur-two-pawns"), progress=stop)
    assert shares == sorted(shares)
    assert shares[-1] < when + 0.25


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_without_numba_it_finds_the_same_and_has_a_lower_limit(monkeypatch):
    board = line("start red:coin blue red:end", coins=1, bag={"red": 1, "blue": 1})
    compiled = solve(board)
    monkeypatch.setattr(compiling, "HAS_COMPILER", False)
    assert solve(board) == compiled
    with pytest.raises(UnsolvableError, match="over 30,000 positions"):
        solve(known("families/cross-and-circle"))


def test_one_compilation_serves_every_board_and_keeps_to_the_subset():
    load_solver()
    for name in ("families/chase", "families/harvest", "toll-road"):
        solve(known(name), 1)
    machine = GAMES["dice"].machine
    loops = (
        walker_of(machine.begin, machine.advance, machine.notation),
        sweeps.sweep_positions,
        ordering.find_components,
    )
    assert [len(runnable(loop).signatures) for loop in loops] == [1, 1, 1]
    assert [each for part in parts_of(*loops) for each in breaches(part, [by_reference])] == []


def test_the_words_call_nothing_certain_that_is_not():
    cards = [{"effects": [do("win")], "count": 200}] * 10 + [{"effects": [do("end")]}]
    board = typed("start end", deck="turn", decks=[{"id": "turn", "cards": cards}])
    assert chances_told(board, solve(board)) == (
        "The first player wins over 99.9% of all games, and the second 0%. The chance of a draw is under 0.1%."
    )
    with_hands = board.replace(rules=board.rules.replace(hand=2))
    assert "see each other's cards" in basis_told(with_hands, solve(with_hands))


def test_the_command_prints_the_chances(run):
    board = TESTS / "boards/families/ur-two-pawns.board.json"
    status, out, _ = run("solve", board, "--players", 2, "--json")
    found = json.loads(out)
    assert (status, found["positions"], found["draw_chance"]) == (0, 25_738, 0)
    assert found["win_chances"] == pytest.approx([0.51857, 0.48143], abs=1e-5)
    assert run("solve", board)[1].startswith("The first player wins 51.9% of all games, and the second 48.1%. That is")


@pytest.mark.parametrize(
    ("name", "players", "reason"),
    [
        (TESTS / "boards/families/market.board.json", 3, "three or more opponents"),
        (TESTS / "boards/families/before-dawn.board.json", 3, "too large"),
        ("valhalla-quest", 2, "Valhalla Quest has far too many positions"),
        ("snakes-and-ladders", 9, "takes 1 to 6 players"),
    ],
    ids=["choices", "size", "game", "players"],
)
def test_the_command_says_why_it_cannot(run, name, players, reason):
    status, out, err = run("solve", name, "--players", players, "--json")
    assert (status, out, reason in err) == (2, "", True)


def test_the_command_runs_without_numba():
    words = "solve", "snakes-and-ladders", "--players", "1", "--json"
    done = subprocess.run([sys.executable, "-c", WITHOUT_NUMBA, *words], capture_output=True, text=True)
    assert json.loads(done.stdout)["positions"] == solve(sample("snakes-and-ladders"), 1).positions
    assert "only small games" in done.stderr


def test_a_game_whose_positions_come_too_slowly_is_refused(monkeypatch):
    monkeypatch.setattr(exploring, "_FEWEST_SECONDS", -1)
    monkeypatch.setattr(exploring, "_MOST_SECONDS", -1)
    with pytest.raises(UnsolvableError, match="take too long"):
        solve(known("families/harvest"))
