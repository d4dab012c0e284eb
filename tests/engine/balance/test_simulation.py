import math
import re
from collections import Counter

import pytest

from runeboard_engine import (
    BoardError,
    CancelledError,
    RuneboardError,
    UnwinnableError,
    analyze,
    compare,
    replay,
    simulate,
    sweep,
)
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import assess
from runeboard_engine.balance.comparison import Difference, with_option
from runeboard_engine.balance.fairness import UNFAIR_LEAD
from runeboard_engine.balance.simulation import estimates, workers
from runeboard_engine.games.table import game_of
from runeboard_samples import NAMES, sample
from tests.builders import EXPECTED, SOUND, grid, known, line
from tests.random_boards import random_board

PAWN_BOARDS = [name for name in SOUND if "expected_turns" in EXPECTED[name]]


@pytest.mark.parametrize("name", PAWN_BOARDS)
def test_exact_analysis_gives_the_known_answers(name):
    found = analyze(known(name))
    assert found.expected_turns == pytest.approx(EXPECTED[name]["expected_turns"], abs=1e-6)
    assert found.fewest_turns == EXPECTED[name].get("fewest_turns", found.fewest_turns)


def test_our_snakes_and_ladders_has_the_published_length():
    assert analyze(sample("snakes-and-ladders")).expected_turns == pytest.approx(39.225122, abs=1e-6)


def test_the_fewest_tiles_include_the_start():
    assert analyze(grid("S..E .... S...")).fewest_tiles == {"a0": 4, "a2": 6}


@pytest.mark.parametrize(("name", "words"), [("goto-wall", "no draws take"), ("one-way-pocket", "stuck for good")])
def test_a_board_that_cannot_be_won_says_so(name, words):
    with pytest.raises(UnwinnableError, match=words):
        analyze(known(name))


@pytest.mark.parametrize("name", SOUND)
def test_random_bots_agree_with_the_separate_implementation(name):
    expected = EXPECTED[name]["random_bots"]
    games = expected["games"]
    found = simulate(known(name), ["random"] * expected["players"], games, seed=1)
    error = (found.length.mean.high - found.length.mean.value) / 1.96
    assert abs(found.mean_turns - expected["mean_turns"]) < 4 * math.hypot(error, expected["mean_turns_error"])
    for ours, theirs in zip(
        [*found.wins_by_seat, found.draws], [*expected["wins_by_seat"], expected["draws"]], strict=True
    ):
        assert abs(ours - theirs) <= 4 * math.sqrt((ours + theirs) * (1 - (ours + theirs) / 2 / games))
    assert found.unfinished == 0


@pytest.mark.parametrize("name", PAWN_BOARDS)
def test_a_lone_expert_without_coins_takes_the_expected_turns(name):
    board = known(name)
    board = with_option(board, "coins", 0) if board.rules.game == "nessie" else board
    mean = simulate(board, ["expert"], 100_000).length.mean
    assert abs(mean.value - analyze(board).expected_turns) < mean.high - mean.low


@pytest.mark.parametrize("name", ["maze", "toll-road", "dice-maze", "sea", "sea-tip"])
@pytest.mark.parametrize(("better", "worse"), [("expert", "casual"), ("casual", "random")])
def test_the_better_bot_wins_more(name, better, worse):
    first = simulate(known(name), [better, worse], 4000).wins_by_seat
    second = simulate(known(name), [worse, better], 4000, seed=1).wins_by_seat
    share = estimates.share(first[0] + second[1], sum(first + second))
    assert share.low > 0.5


@pytest.mark.parametrize("name", ["maze", "toll-road", "dice-maze", "sea", "sea-tip"])
def test_compiled_and_interpreted_games_are_identical(name):
    board = known(name)
    seats = ["expert", "casual", "random"][: game_of(board).most_players]
    for bots in (seats, seats[::-1], ["random"] * len(seats))[:: 1 if name != "maze" else 2]:
        found, matches = simulate(board, bots, 5, seed=9), [replay(board, bots, 9, number) for number in range(5)]
        winners = Counter(match.outcome.winner for match in matches)
        assert found.length.histogram == Counter(match.turns for match in matches)
        assert (*found.wins_by_seat, found.draws) == (*(winners[seat + 1] for seat in range(len(bots))), winners[None])
        arrivals = Counter(
            line.space
            for match in matches
            for line in match.log
            if re.search(" (moves to|is sent|climbs|slides|passage to|lays) ", line.text) and line.space
        )
        assert {id: round(5 * each) for id, each in found.landings.items() if each} == arrivals
        assert matches[found.longest_game].turns == max(match.turns for match in matches)


@pytest.mark.parametrize("name", ["maze", "sea"])
def test_results_depend_on_the_seed_and_not_on_the_workers(name):
    one, three, other = (
        simulate(known(name), games=1500, seed=seed, jobs=jobs) for seed, jobs in ((4, 1), (4, 3), (5, 1))
    )
    assert one == three
    assert one.length != other.length


def test_unfinished_games_are_left_out_of_the_mean():
    found = simulate(known("one-way-pocket"), ["random"], 200)
    assert 0 < found.unfinished < 200
    assert found.mean_turns < 100
    assert simulate(known("goto-wall"), games=3).mean_turns is None


def test_counts_on_a_board_with_no_luck():
    found = simulate(line("start red:coin red:rest red red:end", one_way=True, bag={"red": 1}), ["expert"], 10)
    assert (found.mean_turns, found.lost_turns, found.coins_found, found.turns_bought) == (5, 1, 1, 1)
    assert (found.turns_lost_at["s2"], found.coins_found_at, found.real_choices) == (1, {"s1": 1}, 2 / 5)


def test_lead_changes_need_two_who_can_overtake():
    assert simulate(known("ladders"), ["random"], 50).lead_changes == 0
    assert simulate(known("ladders"), games=500).lead_changes > 1


def test_progress_can_stop_an_endless_run():
    def stop(share):
        if share > 0:
            raise CancelledError

    with pytest.raises(CancelledError):
        simulate(known("maze"), games=10**10, progress=stop)


@pytest.mark.parametrize("options", [{"games": 0}, {"seats": ["clever"]}, {"seats": []}, {"seed": -1}, {"jobs": 0}])
def test_a_senseless_request_is_refused(options):
    with pytest.raises(RuneboardError):
        simulate(known("maze"), **options)


def test_wilsons_interval_has_its_textbook_value():
    share = estimates.share(81, 263)
    assert (round(share.low, 4), round(share.high, 4)) == (0.2553, 0.3662)


def test_a_sweep_tells_a_real_change_from_none():
    exact, again, loose = sweep(known("ladders"), "finish", ["exact", "exact", "any"], games=5000)
    assert not any(each.is_clear for each in compare(exact, again))
    assert compare(exact, loose)[0].change.high < 0
    with pytest.raises(BoardError, match='Did you mean "finish"'):
        sweep(known("ladders"), "finnish", ["any"])


def test_findings_are_made_only_where_the_intervals_support_them():
    board = line("start . . . end . . . . start", "dice", finish="any", passages=[[3, 5]])
    assert any(each.text.startswith("Seat 1 wins") for each in assess(board, ["expert"] * 2, 4000).findings)
    assert not any("wins" in each.text for each in assess(board, ["expert"] * 2, 3).findings)
    idle = line("start red blue green orange:end", passages=[[1, 2]], bag={"green": 1, "orange": 1})
    assert any(each.text.startswith("Nobody takes the passage") for each in assess(idle, ["expert"] * 2, 4000).findings)


@pytest.mark.parametrize("name", NAMES)
def test_the_samples_are_balanced(name):
    board = sample(name)
    for players in range(2, min(4, game_of(board).most_players) + 1):
        found = simulate(board, ["expert"] * players, 4000)
        assert all(wins.high < 1 / players + UNFAIR_LEAD for wins in found.wins_by_start.values())
        shortest = 4 if name in ("sweet-lane", "nessies-key") else 10
        assert name == "little-loch" or shortest <= found.minutes(found.mean_turns) <= 25


@pytest.mark.parametrize("walls", [60, 200])
def test_a_game_too_long_for_floating_point_gets_no_wrong_figure(walls):
    board = line("start " + ">0 . " * walls + "end", "dice", one_way=True, die=2)
    with pytest.raises(UnwinnableError, match="over a billion turns"):
        analyze(board)
    assert simulate(board, games=2).unfinished == 2


def test_a_ctrl_c_that_is_swallowed_while_compiling_still_stops_the_run(monkeypatch):
    class Callback:
        def __del__(self):
            raise KeyboardInterrupt

    play = workers.Runner.play
    monkeypatch.setattr(workers.Runner, "play", lambda *arguments: (Callback(), play(*arguments)))
    with pytest.raises(KeyboardInterrupt):
        simulate(known("maze"), games=10)


@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_no_bot_favors_one_side_of_a_symmetric_board(bot):
    for wins in simulate(sample("valhalla-hex"), [bot] * 2, 4000).wins_by_start.values():
        assert wins.value == pytest.approx(0.5, abs=0.035)
    landings = simulate(grid(".S. .#. .#. .#. .E.", "dice"), [bot], 4000).landings
    assert landings["a2"] == pytest.approx(landings["c2"], rel=0.2)


def test_a_change_is_worded_without_negative_zero():
    tiny = Difference("Draws", 0, 0, estimates.Estimate(0, -0.0003, 0.0003), is_share=True)
    assert summary.change(tiny) == "Draws: 0.0% → 0.0%, +0.0 points (+0.0 to +0.0)"
    shorter = Difference("Turns", 12, 10, estimates.Estimate(-2, -2.5, -1.5), is_share=False)
    assert summary.change(shorter) == "Turns: 12.0 → 10.0, -2.0 (-2.5 to -1.5)"


def test_on_little_loch_hardly_a_game_ends_before_all_have_played():
    assert min(simulate(sample("little-loch"), ["expert"] * 4, 4000).length.histogram) >= 4


@pytest.mark.parametrize("seed", [1, 11])
def test_the_turns_left_at_the_finish_have_no_minus_sign(seed):
    assert f"{min(analyze(random_board('dice', seed)).turns_left.values()):.1f}" == "0.0"
