"""The page's bots, saved games, undo and seating."""

import json
from collections import Counter
from pathlib import Path

import pytest
from scipy.stats import chisquare

from runeboard_engine.board.model import COLORS
from runeboard_engine.formats.record import load_record, record_from_json
from runeboard_samples import sample
from tests.exporters.web.script import for_play, run_script
from tests.random_boards import row


def test_nobody_wins_nessies_key_without_the_key_as_some_did_by_the_old_ruling():
    keys, of_old = run_script(
        "nessie",
        """(board) => {
          const course = courseOf(board);
          return ["go-on", "stay"].map((ruling) => Array.from({ length: 90 }, (_, seed) => {
            const seats = seatsFor(new Array(4).fill(["expert", "casual", "random"][seed % 3]));
            const match = new Match(course, seats, seed, [], ruling);
            while (!match.flow.ending) match.play(match.suggest());
            return match.flow.winners.map((seat) => match.sitting.position().tokens[seat][0]);
          }));
        }""",
        for_play(sample("nessies-key")),
    )
    assert keys == [[1]] * 90
    assert [0] in of_old


def test_a_game_saved_before_the_new_ruling_goes_on_by_the_old_one_and_its_record_replays():
    old = load_record(Path(__file__).parents[2] / "frozen/v2/leaking-door.record.json")
    seats = [{"name": seat.name, "controller": "human", "piece": "Nessie", "stones": []} for seat in old.seats]
    actions = [action.model_dump(exclude_none=True) for action in old.actions]
    text, by_the_new = run_script(
        "nessie",
        """(board, saved) => {
          const { Playtest } = modules["playtest.js"];
          const game = Playtest.restored(courseOf(board), Playtest.restored(courseOf(board), saved).saved());
          game.undo();
          saved.actions.slice(game.match.actions.length).forEach((action) => game.play(action));
          const byTheNew = Playtest.restored(courseOf(board), { ...saved, ruling: "go-on" });
          return [modules["record.js"].recordText(board.playable, game), byTheNew];
        }""",
        for_play(old.board),
        {"seats": seats, "seed": old.seed, "actions": actions, "comment": "Old"},
    )
    record = record_from_json(json.loads(text))
    assert (record.taken_spaces, record.comment, by_the_new) == ("stay", "Old", None)
    assert record.replay().log == old.replay().log


def test_undo_does_not_roll_again_whatever_is_chosen_instead():
    first, second = run_script(
        "dice",
        """(playable) => {
          const playOn = (match, pick) => {
            while (match.flow.turns < 9) match.play(match.flow.isChance ? match.suggest() : pick(match.flow.choices));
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


SEATINGS = """(bag) => Array.from({ length: 300 }, (_, seed) =>
  drawForSeats(bag, seatsFor(["human", "human", "human"]), seed))"""


@pytest.mark.parametrize("bag", [dict.fromkeys(COLORS, 1), {"red": 2, "yellow": 2, "blue": 1}])
def test_the_higher_rune_plays_earlier_and_every_order_is_as_likely(bag):
    seatings = run_script("nessie", SEATINGS, bag)
    for seats in seatings:
        ranks = [[COLORS.index(stone) for stone in seat["stones"]] for seat in seats]
        assert ranks == sorted(ranks)
        assert Counter(seat["stones"][0] for seat in seats) <= Counter(bag)
    orders = Counter("".join(seat["name"] for seat in seats) for seats in seatings)
    assert len(orders) == 6
    assert chisquare(list(orders.values())).pvalue > 0.001


@pytest.mark.parametrize("bag", [{"red": 9}, {"red": 1, "blue": 1}])
def test_a_bag_that_cannot_settle_the_order_leaves_it(bag):
    assert {"".join(seat["name"] for seat in seats) for seats in run_script("nessie", SEATINGS, bag)} == {"012"}
