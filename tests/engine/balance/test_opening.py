"""How long, how fair, and what to change first."""

from dataclasses import replace

import pytest

from runeboard_engine import simulate
from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import assess
from runeboard_engine.balance.fairness import fairness_of
from runeboard_engine.balance.opening import opening
from runeboard_engine.games.table import game_of
from runeboard_samples import TEMPLATES, sample
from tests.builders import do, known, line, typed

LOCH, TWO = sample("little-loch"), ["expert"] * 2
LOPSIDED = line("start . . . end . . . . . . . . start", "dice", finish="any")
SPRINT = line("start . . . . . end", "dice", one_way=True, finish="any")


def said(board, seats=TWO, games=4000):
    return opening(board, assess(board, seats, games))


@pytest.mark.parametrize(
    ("board", "seats", "games", "verdict", "words"),
    [
        (sample("valhalla-quest"), TWO, 2000, "fair", "It is fair: every player"),
        (sample("nessies-maze"), ["expert"] * 3, 10_000, "fair", "only a small edge: the first player wins 34.7%"),
        (sample("space-race"), ["expert"] * 3, 10_000, "borderline", "on the edge of being unfair"),
        (SPRINT, TWO, 4000, "unfair", "It is not fair: the first player wins"),
        (LOPSIDED, TWO, 4000, "unfair", "It is not fair: whoever begins on"),
        (LOCH, TWO, 1, "too-few-games", "with only 1 game won"),
        (LOCH, TWO, 200, "too-few-games", "with only 200 games won"),
        (LOCH, ["expert"], 100, "one-player", "With one player"),
        (LOCH, ["expert", "random"], 4000, "mixed-bots", "bots of different skill"),
        (known("goto-wall"), TWO, 3, "no-winner", "nobody ever won"),
    ],
)
def test_there_are_always_three_sentences_and_one_is_of_fairness(board, seats, games, verdict, words):
    balance = assess(board, seats, games)
    sentences = opening(board, balance)
    assert fairness_of(balance.simulation).verdict == verdict
    assert words in sentences.fairness
    assert [(each[0].isupper(), each[-1], ". " in each) for each in sentences] == [(True, ".", False)] * 3


def test_the_length_owns_up_to_games_that_never_end():
    assert said(known("goto-wall"), games=3).length == "No game ended, even after 5,000 turns."
    assert " if it ends, but " in said(known("one-way-pocket"), ["random"], 200).length
    steady = line("start . . . end", "dice", one_way=True, die=1)
    assert said(steady, ["expert"]).length == "A game for 1 player takes about 1 minute."


@pytest.mark.parametrize(
    ("board", "seats", "words"),
    [
        (line("start red:>0 red:end", bag={"red": 1}), TWO, "First, give pawns that are stuck on"),
        (LOPSIDED, TWO, "so that no start is better than another"),
        (SPRINT, TWO, "so that going first counts for less"),
        (typed("start @a . . . . . end", finish="any", a={"holds": "company"}), ["expert"], "fewer games are drawn"),
        (LOCH.replace(rules=LOCH.rules.replace(seconds_per_turn=600)), ["expert"], "First, shorten the way to"),
        (sample("game-of-the-goose"), ["expert"] * 3, "First, shorten or remove the wait on space"),
        (LOCH, ["expert"] * 3, "First, move 'Visit Baby Nessie'"),
        (typed("start . end", u=[do("again")]), ["expert"], "First, put 'u' on a space"),
        (sample("snakes-and-ladders"), TWO, "With 2 players, nothing needs changing, unless you want skill to count"),
        (sample("nessies-maze"), ["expert"] * 3, "With 3 players, nothing that was measured needs changing"),
    ],
)
def test_the_advice_is_for_the_most_pressing_finding(board, seats, words):
    assert words in said(board, seats).advice


def test_following_the_advice_makes_the_game_fairer():
    longer = line(f"start {'. ' * 60}end", "dice", one_way=True, finish="any")
    before, after = (assess(board, TWO, 4000).simulation.seat_shares[0] for board in (SPRINT, longer))
    assert after.high < before.low


def test_a_few_games_give_no_advice_about_what_never_happened():
    assert said(sample("quiz-race"), games=2).advice.startswith("Change nothing yet")


def test_a_figure_is_rounded_alike_in_a_sentence_a_finding_and_the_table():
    balance = assess(SPRINT, TWO, 4000)
    balance = replace(balance, simulation=replace(balance.simulation, lost_turns=1.4415))
    figures = dict(summary.figures(SPRINT, balance))
    wins = figures["Seat 1 wins"].split()[0]
    assert f" {wins} " in opening(SPRINT, balance).fairness
    assert f" {wins};" in balance.findings[0].text
    assert summary.headline(balance.simulation).lower() in opening(SPRINT, balance).length
    assert figures["Lost turns"] == "1.44 a game"


@pytest.mark.parametrize("name", TEMPLATES)
def test_no_template_starts_a_designer_on_an_unfair_game(name):
    board = sample(name)
    fewest, most = game_of(board).players(board)
    # Experts take ten times as long over the families.
    counts = {fewest, most} if board.has_family_rules else range(fewest, most + 1)
    verdicts = {fairness_of(simulate(board, ["expert"] * count, 4000)).verdict for count in counts}
    assert verdicts <= {"fair", "borderline", "team"}
