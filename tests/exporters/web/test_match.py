"""The page's undo and seating."""

from collections import Counter

import pytest
from scipy.stats import chisquare

from runeboard_engine.board.model import COLORS
from tests.exporters.web.script import for_play, run_script
from tests.random_boards import row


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
