"""Tracing a puzzle with a finger and with the arrow keys."""

import random
from itertools import pairwise

import pytest

from runeboard_engine import Board, Link, Match
from runeboard_engine.board.sides import touching
from runeboard_engine.games.table import solution_of
from runeboard_engine.play.trace import Trace
from tests.random_mazes import CELL_SHAPES, cells_on
from tests.traced_puzzles import KEY_AND_DOOR, PUZZLES, generated, middle, squares

ENDS = {"a1": {"kind": "start"}, "e1": {"kind": "end"}}
KEYS = (1, 0), (0, 1), (-1, 0), (0, -1)


def line(trace):
    return " ".join(trace.graph.names(space for space, _ in trace.line))


def drag(trace, *points):
    for start, stop in pairwise(middle(each) if isinstance(each, str) else each for each in points):
        trace.follow(start, stop, 0)
    return line(trace)


def test_a_quick_finger_is_followed_and_going_back_rubs_out():
    trace = Trace(squares(["a1 a2 a3 b3 c3 d3 e3 e2 e1"], ENDS))
    assert drag(trace, "a1", "a3", "e3") == "a1 a2 a3 b3 c3 d3 e3"
    assert drag(trace, "e3", "b3") == "a1 a2 a3 b3"
    drag(trace, "b3", "e3", "e1")
    assert (trace.now.is_won, trace.steps) == (True, 8)


def test_a_finger_may_cut_the_end_of_a_wall_but_not_cross_its_middle():
    board = squares(["a1 b1 c1 c2 b2 a2"], ENDS)
    assert drag(Trace(board), "a1", "a2") == "a1"
    assert drag(Trace(board), "a1", "b1", "b2") == "a1 b1"
    assert drag(Trace(board), "a1", (34, 20), (34, 30), "a2") == "a1 b1 c1 c2 b2 a2"


@pytest.mark.parametrize("cheat", [("e1", "e1"), ("a1", "e1"), ("a1", (20, 5), (60, 5), "e1")])
def test_the_goal_is_not_reached_by_a_tap_across_the_walls_or_round_the_outside(cheat):
    trace = Trace(squares(["a1 a2 a3 b3 c3 d3 e3 e2 e1", "b3 b2 b1 c1 d1"], ENDS))
    assert drag(trace, *cheat) == "a1"


def test_a_door_says_what_it_needs_and_the_way_back_from_its_key_is_no_undo():
    special = ENDS | {"b3": {"type": "key"}, "c1": {"type": "door"}}
    trace = Trace(squares(["a1 b1 c1 d1 e1", "b1 b2 b3"], special, **KEY_AND_DOOR))
    assert drag(trace, "a1", "c1") == "a1 b1"
    assert "Key" in trace.refusal
    assert trace.taken == trace.opened == []
    assert drag(trace, "b1", "b3", "b1") == "a1 b1 b2 b3 b2 b1"
    assert trace.graph.names(trace.taken + trace.opened) == ("b3", "c1")
    assert drag(trace, "b1", "b3") == "a1 b1 b2 b3"


def test_an_arrow_is_not_walked_back_and_a_hint_says_that_the_pawn_is_stranded():
    trace = Trace(squares(["a1 b1 c1 d1 e1", "b1>b2 b3"], ENDS))
    assert drag(trace, "a1", "b1", "b2", "b1") == "a1 b1 b2"
    assert trace.refusal == "The arrow points the other way."
    drag(trace, "b2", "b3")
    assert not trace.hint().way
    trace.retreat()
    assert (line(trace), trace.hint().steps) == ("a1 b1", 3)
    trace.start_again()
    trace.undo()
    assert line(trace) == "a1 b1"


@pytest.mark.parametrize("shape", CELL_SHAPES)
@pytest.mark.parametrize("angle", [0, 45])
def test_two_arrow_keys_reach_every_neighbor(shape, angle):
    cells = cells_on(shape, reach=22, angle=angle)
    links = [Link(source=cells[one].id, target=cells[other].id) for one, other in touching(cells).tolist()]
    for at in range(0, len(cells), 3):
        spaces = [cell.replace(kind="start") if place == at else cell for place, cell in enumerate(cells)]
        trace, reached = Trace(Board(rules={"game": "puzzle"}, spaces=spaces, links=links)), set()
        for first, second in ((first, second) for first in KEYS for second in KEYS):
            trace.steer(*first)
            if trace.fork:
                trace.steer(*second)
            reached |= {space for space, _ in trace.line[1:]}
            trace.start_again()
        assert reached == set(trace.ways)


@pytest.mark.parametrize("name", ["keys and bridges", "arrows", "circle"])
def test_a_shaky_finger_along_the_solution_wins(name):
    board, shake = generated(name), random.Random(1)
    trace, way = Trace(board), [board.space(id) for id in solution_of(board).spaces]
    drag(trace, *(tuple(at + shake.uniform(-0.6, 0.6) * each.radius for at in (each.x, each.y)) for each in way))
    assert (trace.now.is_won, trace.steps) == (True, len(way) - 1)


@pytest.mark.parametrize("name", PUZZLES)
def test_hints_lead_the_shortest_way_and_the_line_is_a_game(name):
    trace, fewest = Trace(generated(name)), solution_of(generated(name)).fewest_steps
    while not trace.now.is_won:
        hint = trace.hint()
        assert trace.steps + hint.steps == fewest
        trace.choose(hint.exit)
        assert all(map(trace.step, hint.way[1:]))
    match, again = Match(trace.board), Trace(trace.board)
    for action in trace.actions:
        match.play(action)
    again.replay(match.actions)
    assert (match.outcome.winner, match.turns, again.line) == (1, fewest, trace.line)
