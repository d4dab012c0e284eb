"""The checks of the picture, on the four grids."""

import random

import pytest
import shapely

from runeboard_engine import Board, Link, check
from runeboard_engine.board import geometry
from runeboard_engine.checks.layout import OVERLAP_MM
from tests.builders import codes, issues
from tests.random_mazes import CELL_SHAPES, cells_on, walled_maze
from tests.random_puzzles import as_puzzle


@pytest.mark.parametrize("angle", [0, 17])
@pytest.mark.parametrize("shape", CELL_SHAPES)
def test_a_tidy_maze_raises_nothing_even_at_the_edge(shape, angle):
    board = walled_maze(shape, game="puzzle", angle=angle, reach=70)
    _, _, right, bottom = shapely.total_bounds(geometry.outlines(board.spaces))
    assert check(board.replace(width=right, height=bottom)) == []
    assert codes(board.replace(width=right, height=bottom - 0.5)) == {"off-board"}


@pytest.mark.parametrize("shape", CELL_SHAPES)
def test_a_cell_that_is_out_of_place_overlaps_as_its_outline_does(shape):
    luck, met = random.Random(1), set()
    for _ in range(15):
        *others, moved = luck.sample(spaces := cells_on(shape, reach=22), len(spaces))
        moved = moved.replace(x=moved.x + luck.uniform(-1, 1), angle=moved.angle - luck.choice([0, 0, 2, 20]))
        *cores, core = geometry.outlines([*others, moved], -OVERLAP_MM / 2)
        met.add(overlaps := bool(shapely.intersects(cores, core).any()))
        assert bool(issues(Board(spaces=[*others, moved]), "overlap")) == overlaps
    assert met == {True, False}


@pytest.mark.parametrize("game", ["puzzle", "dice", "nessie", "valhalla"])
def test_a_bridge_is_no_crossing(game):
    board = as_puzzle([[1], [0, 2], [1], [], []], [(0, 1), (1, 1), (2, 1), (1, 0), (1, 2)], rules={"game": game})
    for under in (True, False):
        woven = board.replace(links=[*board.links, Link(source="c3", target="c4", under=under)])
        assert codes(woven) & {"crossing", "overlap"} == (set() if under else {"crossing"})
