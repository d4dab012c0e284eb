"""Nessie's Maze and the dice race, between hedges."""

import pytest

from runeboard_engine import Brief, OutOfReachError, RuneboardError, check, generate, simulate
from runeboard_engine.board.geometry import space_hazards
from runeboard_engine.checks import prove
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.courses import course_of
from runeboard_engine.mazes.making import make_maze
from runeboard_samples import sample

AHEAD = [{"do": "move", "by": 2}]


@pytest.mark.parametrize(
    ("game", "grid", "cells"),
    [("nessie", "square", None), ("nessie", "hex", (6, 6)), ("nessie", "circle", (12, 12)), ("dice", "triangle", None)],
)
def test_a_race_is_proved_and_has_room_for_pawns(game, grid, cells):
    board = make_maze(MazeBrief(game=game, grid=grid, cells=cells, seed=4))
    assert (check(board), prove(board).is_complete, bool(board.passages)) == ([], True, True)
    assert (board.spaces[0].radius >= 9.5, "legend" in {art.name for art in board.art}) == (True, True)
    assert (space_hazards(board).max(), len(board.links) >= len(board.spaces)) == (2 * (game == "nessie"), True)


def test_the_way_is_long_and_a_passage_saves_only_part_of_it():
    board = make_maze(MazeBrief(game="nessie"))
    course, place = course_of(board), {space.id: at for at, space in enumerate(board.spaces)}
    gone, left = course.steps_from(course.start), course.steps_from(course.goal)
    assert (length := gone[course.goal]) > len(board.spaces) / 3
    for one, other in (map(place.get, passage.spaces) for passage in board.passages):
        assert 0 < length - gone[one] - left[other] < length / 3
    assert make_maze(MazeBrief(game="dice", passages=0)).passages == ()


def test_a_race_that_one_turn_could_win_is_refused():
    with pytest.raises(OutOfReachError, match="Ask for more cells"):
        make_maze(MazeBrief(game="dice", cells=(3, 2)))


@pytest.mark.parametrize(
    "wishes",
    [
        {"game": "dice", "grid": "hex", "cells": (4, 4), "difficulty": 1, "seed": 15},
        {"game": "nessie", "grid": "circle", "cells": (6, 6), "algorithm": "prim", "seed": 69},
        {"game": "nessie", "cells": (3, 5), "bridges": 1, "seed": 7},
    ],
)
def test_however_a_small_race_is_carved_no_first_turn_wins_it(wishes):
    assert check(make_maze(MazeBrief(**wishes))) == []


def test_the_template_is_fair_at_a_full_table_and_rewards_thought():
    board = sample("hedge-maze")
    experts = simulate(board, ["expert"] * 4, 600, jobs=1)
    assert (experts.unfinished, round(experts.minutes(experts.mean_turns))) == (0, 8)
    assert max(share.value for share in experts.seat_shares) < 0.32
    assert simulate(board, ["expert", *["casual"] * 3], 150, jobs=1).seat_shares[0].value > 0.4


def test_a_brief_for_hedges_is_met_with_the_designers_own_spaces():
    brief = Brief(game="dice", hedges=True, players=2, turns=14, passages=0, types=[{"id": "wind", "effects": AHEAD}])
    found = generate(brief)
    assert (found.board.style.walls, check(found.board), found.board.passages) == ("theme", [], ())
    assert {space.type for space in found.board.spaces} == {None, "wind"}
    assert found.figures.turns == pytest.approx(14, rel=0.1)


def test_a_game_without_pawns_has_no_hedges():
    with pytest.raises(RuneboardError, match="Valhalla Quest has no hedges"):
        generate(Brief(game="valhalla", hedges=True))
