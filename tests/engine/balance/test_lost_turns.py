"""A turn is lost when it is missed, in the total and on the map alike."""

import pytest

from runeboard_engine import simulate
from runeboard_engine.games.table import game_of
from runeboard_samples import NAMES, TEMPLATES, sample
from tests.builders import do, line, typed


@pytest.mark.parametrize("name", [*NAMES, *TEMPLATES])
def test_the_spaces_add_up_to_the_total(name):
    board = sample(name)
    played = simulate(board, ["casual"] * game_of(board).seats(board), 300)
    assert sum(played.turns_lost_at.values()) == pytest.approx(played.lost_turns)


def test_the_maze_loses_its_known_number():
    played = simulate(sample("nessies-maze"), ["expert"] * 3, 2000)
    assert [played.lost_turns, sum(played.turns_lost_at.values())] == pytest.approx([1.4415, 1.4415])


def test_a_turn_that_is_still_owed_when_somebody_wins_was_never_lost():
    board = line("start rest end start . rest end", "dice", one_way=True, die=1)
    played = simulate(board, ["expert"] * 2, 5)
    assert (played.wins_by_seat, played.mean_turns) == ((5, 0), 5)
    assert (played.lost_turns, played.turns_lost_at["s1"], played.turns_lost_at["s5"]) == (1, 1, 0)


@pytest.mark.parametrize("spaces", [2, 40])
def test_turns_that_pile_up_through_extra_turns_all_count(spaces):
    board = typed(f"start {'@a ' * spaces}. end", die=1, a=[do("lose", turns=2), do("again")])
    played = simulate(board, ["expert"], 3)
    assert played.turns_lost_at["s1"] == 2
    assert played.lost_turns == sum(played.turns_lost_at.values()) == 2 * spaces
