"""The page's luck, undo, seating and bots."""

from collections import Counter
from itertools import pairwise

import pytest
from scipy.stats import chisquare

from runeboard_engine import Choice, Match
from runeboard_engine.board.model import COLORS
from runeboard_engine.games.table import graph_of
from runeboard_samples import NAMES, sample
from tests.builders import known
from tests.exporters.web.script import for_play, run_script
from tests.random_boards import random_board, row

pytestmark = pytest.mark.usefixtures("qapp")

BOT_GAMES = """(playable, controllers, games) => Array.from({ length: games }, (_, seed) => {
  const match = new Match(courseOf(playable), seatsFor(controllers), seed);
  while (!match.flow.ending && match.flow.turns < 600) match.play(match.suggest());
  return { actions: match.actions, ending: match.flow.ending, seat: match.flow.seat, events: match.flow.events };
})"""


@pytest.mark.parametrize("name", NAMES)
def test_bots_finish_games_that_the_engine_accepts(name):
    games = run_script(BOT_GAMES, for_play(sample(name)), ["casual", "expert"], 4)
    assert all(game["ending"] for game in games)
    assert any(game["ending"] == "won" for game in games)
    match = Match(sample(name), 2, auto_draw=False)
    for action in games[0]["actions"]:
        match.play(Choice(**action))
    assert match.outcome.winner == (games[0]["seat"] + 1 if games[0]["ending"] == "won" else None)


@pytest.mark.parametrize("limit", [1, 2])
def test_the_clever_bot_finishes_with_a_small_hand(limit):
    board = known("faults/tiny-hand")
    games = run_script(
        BOT_GAMES, for_play(board.replace(rules=board.rules.replace(hand_limit=limit))), ["expert"] * 2, 8
    )
    assert "unfinished" not in [game["ending"] for game in games]


def test_the_clever_bot_beats_the_easy_one_from_the_second_seat():
    games = run_script(BOT_GAMES, for_play(sample("little-loch")), ["casual", "expert"], 150)
    wins = Counter(game["seat"] for game in games)
    assert wins[1] > wins[0] > 0


def test_stones_come_as_often_as_the_bag_holds_them():
    bag = {"red": 1, "green": 2, "black": 5}
    (game, *others) = run_script(
        BOT_GAMES, for_play(row({"game": "nessie", "bag": bag}, {"kind": "start"})), ["expert"], 5
    )
    drawn = Counter(action["color"] for each in (game, *others) for action in each["actions"])
    expected = [drawn.total() * count / sum(bag.values()) for count in bag.values()]
    assert chisquare([drawn[color] for color in bag], expected).pvalue > 0.001
    assert all(game["actions"] != other["actions"] for other in others)


def test_undo_does_not_roll_again_whatever_is_chosen_instead():
    first, second = run_script(
        """(playable) => {
          const playOn = (match, pick) => {
            while (match.draws < 8) match.play(match.flow.weights ? match.suggest() : pick(match.flow.choices));
            return match.actions;
          };
          let match = new Match(courseOf(playable), seatsFor(["human", "human"]), 5);
          const before = playOn(match, (choices) => choices[0]);
          while (match.prompts.length) match = match.undone();
          return [before, playOn(match, (choices) => choices[choices.length - 1])];
        }""",
        for_play(row({"game": "dice"}, *[{}] * 50, {"kind": "start"}, *[{}] * 50)),
    )
    assert first != second
    assert [each for each in first if each["step"] == "roll"] == [each for each in second if each["step"] == "roll"]


@pytest.mark.parametrize("game", ["nessie", "dice"])
def test_pawns_are_shown_walking_along_links(game):
    walks = 0
    for seed in range(8):
        graph = graph_of(random_board(game, seed))
        roll = None
        for event in run_script(BOT_GAMES, for_play(graph.board), ["casual"] * 3, 1)[0]["events"]:
            roll = event["number"] if event["kind"] == "rolled" else roll
            if event["kind"] == "moved":
                way = [graph.index[id] for id in event["way"]]
                walks += 1
                assert event["way"][-1] == event["space"]
                assert all(b in graph.ahead[a] for a, b in pairwise(way))
                assert all(a != c for a, c in zip(way, way[2:], strict=False))
                assert roll in (None, len(way) - 1) or graph.kinds[way[-1]] == "end"
    assert walks > 20


SEATINGS = """(bag) => Array.from({ length: 300 }, (_, seed) =>
  drawForSeats(bag, seatsFor(["human", "human", "human"]), seed))"""


@pytest.mark.parametrize("bag", [dict.fromkeys(COLORS, 1), {"red": 2, "yellow": 2, "blue": 1}])
def test_the_higher_rune_plays_earlier_and_every_order_is_as_likely(bag):
    seatings = run_script(SEATINGS, bag)
    for seats in seatings:
        ranks = [[COLORS.index(stone) for stone in seat["stones"]] for seat in seats]
        assert ranks == sorted(ranks)
        assert Counter(seat["stones"][0] for seat in seats) <= Counter(bag)
    orders = Counter("".join(seat["name"] for seat in seats) for seats in seatings)
    assert len(orders) == 6
    assert chisquare(list(orders.values())).pvalue > 0.001


@pytest.mark.parametrize("bag", [{"red": 9}, {"red": 1, "blue": 1}])
def test_a_bag_that_cannot_settle_the_order_leaves_it(bag):
    assert {"".join(seat["name"] for seat in seats) for seats in run_script(SEATINGS, bag)} == {"012"}
