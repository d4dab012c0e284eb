"""A figure's words say what was counted."""

import pytest

from runeboard_engine.balance import summary
from runeboard_engine.balance.assessment import assess
from runeboard_engine.words.places import name_of
from runeboard_samples import sample
from tests.builders import do, typed


def figures(board, games, seats=("expert", "expert")):
    balance = assess(board, seats, games, with_skill=False)
    return balance, dict(summary.figures(board, balance))


@pytest.mark.parametrize(
    ("name", "unit"),
    [
        ("little-loch", "trips a game, from all its ends together"),
        ("valhalla-hex", "tiles a game on its least used end"),
    ],
)
def test_a_passage_is_named_by_both_mouths_and_never_outnumbers_their_landings(name, unit):
    board = sample(name)
    (balance, rows), passage = figures(board, 200), board.passages[0]
    one, other = (name_of(board, board.space(id)) for id in passage.spaces)
    count, _, told = rows[f"Passage between {one} and {other}"].partition(" ")
    assert told == unit
    assert float(count) <= sum(balance.simulation.landings[id] for id in passage.spaces)


@pytest.mark.parametrize("is_quiet", [True, False])
def test_a_type_that_fires_less_often_than_pawns_land_there_says_why(is_quiet):
    board = typed("start @a @b . end", a=[do("move", by=1, quiet=is_quiet)], b=[do("lose")])
    _, rows = figures(board.replace(rules=board.rules.replace(die=1)), 20, ["expert"])
    assert rows["Type 'b'"].startswith("0" if is_quiet else "1.00 a game")
    assert ("in 1.00 landings" in rows["Type 'b'"]) == ("ignore the space" in rows.get("Landings", "")) == is_quiet


@pytest.mark.parametrize(
    ("worth", "told"), [(0.29, "saves 0.29 turns"), (-1, "costs 1.00 turns"), (-0.001, "saves no turns")]
)
def test_a_worth_has_a_verb_and_no_sign(worth, told):
    assert summary.worth_told(worth) == told


@pytest.mark.parametrize("games", [20, 8000])
def test_no_figure_of_luck_follows_too_few_games_to_tell(games):
    balance, rows = figures(sample("little-loch"), games)
    assert ("too few games" in summary.luck_told(balance.luck), "%" in rows["Luck"]) == (games == 20, games != 20)
