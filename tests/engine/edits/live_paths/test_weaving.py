import math
import random

import pytest

from runeboard_engine import Space, check
from runeboard_engine.board.paths import neighbors_of, paths_of
from runeboard_engine.edits.basic import blank_board, color_cycle, connect, put
from runeboard_engine.edits.live_paths import making
from runeboard_engine.edits.live_paths.weaving import woven
from runeboard_engine.edits.termini import with_start_and_end
from runeboard_engine.edits.upkeep import followed

LIKE, SPACING = Space(id="like", x=0, y=0), 21
FAULTS = {"overlap", "looks-linked", "crossing", "unreachable"}


def shaky(corners, luck, wobble=2.0):
    points = []
    for (x, y), (to_x, to_y) in zip(corners, corners[1:], strict=False):  # noqa: RUF007
        steps = max(1, round(math.dist((x, y), (to_x, to_y)) / 6))
        points += [(x + (to_x - x) * at / steps, y + (to_y - y) * at / steps) for at in range(steps)]
    return [(x + luck.uniform(-wobble, wobble), y + luck.uniform(-wobble, wobble)) for x, y in [*points, corners[-1]]]


def stroked(board, points, first=None):
    run = woven(board, making.brush(board, points, LIKE, SPACING, color_cycle(board), first), SPACING)
    return followed(board, with_start_and_end(run.onto(board), run.run))


def faults(board):
    return FAULTS & {issue.code for issue in check(board)}


def forks(board):
    return sorted(len(each) for each in neighbors_of(board.links).values() if len(each) > 2)


@pytest.fixture(scope="module")
def row():
    return stroked(blank_board("nessie"), [(30, 150), (390, 150)])


@pytest.mark.parametrize("x", [190, 196, 203, 210])
@pytest.mark.parametrize("slant", [0, 40, 80])
def test_a_stroke_that_crosses_a_path_meets_it_in_one_space(row, x, slant):
    board = stroked(row, shaky([(x - slant, 40), (x + slant, 260)], random.Random(x)))
    assert (forks(board), faults(board)) == ([4], set())
    assert board.spaces[: len(row.spaces)] == row.spaces
    assert {id for path in paths_of(board) for id in path.spaces} == {space.id for space in board.spaces}


def test_a_stroke_that_brushes_a_path_keeps_clear_and_does_not_join_it(row):
    board = stroked(row, [(93, 150), (95, 80), (160, 80), (210, 138), (260, 80), (300, 60)], row.spaces[3])
    assert (forks(board), faults(board)) == ([3], set())


def test_a_stroke_that_crosses_itself_has_a_crossroads():
    board = stroked(blank_board("nessie"), [(30, 150), (260, 150), (260, 60), (170, 60), (170, 270)])
    assert (forks(board), faults(board)) == ([4], set())


def test_retracing_a_path_adds_nothing(row):
    assert stroked(row, shaky([(93, 150), (300, 150)], random.Random(1)), row.spaces[3]) == row


def test_a_long_link_gets_a_space_where_it_is_crossed():
    ends = Space(id="a", x=30, y=150, kind="start"), Space(id="b", x=390, y=150, kind="end")
    board = stroked(connect(put(blank_board("nessie"), *ends), "a", "b"), [(200, 40), (200, 260)])
    assert (forks(board), faults(board)) == ([4], set())


def test_a_stroke_in_the_open_stays_as_it_was_drawn(row):
    drawn = making.brush(row, [(30, 40), (200, 70), (390, 40)], LIKE, SPACING, color_cycle(row))
    assert woven(row, drawn, SPACING).drawn is drawn


@pytest.mark.parametrize("seed", range(12))
def test_shaky_branches_all_over_a_maze_leave_no_fault(seed):
    luck = random.Random(seed)
    board = stroked(
        blank_board("nessie"), shaky([(30, 50), (390, 50), (390, 150), (30, 150), (30, 250), (390, 250)], luck)
    )
    for _ in range(2):
        fork, corners = luck.choice(board.spaces), [(luck.uniform(20, 400), luck.uniform(20, 277)) for _ in range(2)]
        board = stroked(board, shaky([(fork.x, fork.y), *corners], luck), fork)
    assert faults(board) == set()
