from random import Random

import pytest

from runeboard_engine import BoardError
from runeboard_engine.appearance.landmarks import drawings_of
from runeboard_engine.games.table import solution_of
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.making import make_maze
from runeboard_engine.mazes.regrowing import grow_around, regrow
from tests.engine.mazes.solvers import doors_of, loops_in, parts, shortest
from tests.random_mazes import CELL_SHAPES, walled_maze


def ids_of(board):
    return [space.id for space in board.spaces]


def locking(board, ids):
    return board.replace(spaces=[each.replace(locked=each.id in ids) for each in board.spaces])


def links_at(board, ids):
    return {link for link in board.links if not set(ids).isdisjoint(link.id)}


@pytest.mark.parametrize("shape", CELL_SHAPES)
def test_a_region_is_carved_afresh_and_a_tree_stays_one(shape):
    board = walled_maze(shape)
    board = locking(board, locked := Random(1).sample(ids_of(board), 8))
    region = [space.id for space in board.spaces if space.x < 160]
    grown = regrow(board, region, 3)
    assert grown == regrow(board, region, 3)
    assert len(set(grown.links) - set(board.links)) > 2
    kept = [*locked, *set(ids_of(board)).difference(region)]
    assert links_at(grown, kept) == links_at(board, kept)
    assert (len(parts(grown)), loops_in(grown)) == (len(parts(board)), 0)


@pytest.mark.parametrize(
    "wishes",
    [
        {"keys": 3},
        {"keys": 2, "loops": 8, "passages": 1, "bridges": 3, "is_unique": True},
        {"keys": 1, "arrows": 4, "grid": "hex"},
        {"order": ("red", "green", "blue"), "loops": 6},
    ],
)
def test_a_puzzle_stays_solvable_and_its_doors_still_matter(wishes):
    board = first = make_maze(MazeBrief(cells=(12, 12), **wishes))
    for seed, share in enumerate((1, 0.5, 0.8, 1)):
        grown = regrow(board, ids_of(board)[: int(144 * share)], seed)
        assert grown.links != board.links
        board = grown
        assert (len(parts(board)), loops_in(board)) == (1, loops_in(first))
        assert shortest(board).ways == 1 or not wishes.get("is_unique")
        assert all(shortest(board, without=[door.id]) is None for door in doors_of(board))
        assert not board.passages or shortest(board.replace(passages=())) is None
        assert {x for x in board.links if x.under or x.one_way} == {x for x in first.links if x.under or x.one_way}


def test_a_crowded_maze_keeps_all_its_loops():
    board = make_maze(MazeBrief(cells=(7, 7), keys=3, loops=16))
    assert [loops_in(regrow(board, ids_of(board), seed)) for seed in range(6)] == [16] * 6


def test_bare_cells_become_a_maze_and_join_the_rest():
    board = walled_maze(game="puzzle")
    half = ids_of(board)[:30]
    for region in (ids_of(board), half):
        grown = regrow(board.replace(links=[x for x in board.links if x not in links_at(board, region)]), region)
        assert (len(parts(grown)), loops_in(grown)) == (1, 0)


def test_with_nothing_to_change_the_board_comes_back():
    board = walled_maze()
    assert regrow(board, []) is board
    assert regrow(board, ["nowhere"]) is board


@pytest.mark.parametrize("shape", CELL_SHAPES)
def test_the_drawn_way_becomes_the_solution(shape):
    way = shortest(walled_maze(shape, 1, "puzzle")).way[::-1][1:]
    for board in (walled_maze(shape, 2, "puzzle"), walled_maze(shape, 2, "puzzle").replace(links=())):
        grown = grow_around(board, way, 4)
        assert list(solution_of(grown).spaces) == way
        assert (len(parts(grown)), loops_in(grown)) == (1, 0)


def test_the_pictures_follow_the_start_and_the_goal():
    board = make_maze(MazeBrief(cells=(8, 8), page=(420, 210)))
    grown = grow_around(board, [f"{column},4" for column in range(8)])
    at = {each.name: each.x for each in drawings_of(grown)}
    assert at[board.style.start] < grown.space("1,4").x < grown.space("6,4").x < at[board.style.end]


def test_locked_cells_keep_their_walls_around_a_drawn_way():
    board = make_maze(MazeBrief(cells=(8, 8)))
    board = locking(board, locked := ["3,3", "4,3", "5,6"])
    grown = grow_around(board, [f"{column},0" for column in range(8)])
    assert links_at(grown, locked) == links_at(board, locked)
    with pytest.raises(BoardError, match="locked cell"):
        grow_around(locking(board.replace(links=()), locked), ["2,3", "3,3"])


@pytest.mark.parametrize(
    ("way", "words"),
    [(["0,0"], "two cells"), (["0,0", "2,0"], "gap"), (["0,0", "1,0", "0,0"], "into itself"), (["0,0", "?"], "two")],
)
def test_a_way_that_cannot_be_one_is_explained(way, words):
    with pytest.raises(BoardError, match=words):
        grow_around(make_maze(MazeBrief(cells=(4, 4))), way)


def test_a_door_on_the_drawn_way_is_explained():
    board = make_maze(MazeBrief(cells=(8, 8), keys=1))
    with pytest.raises(BoardError, match="Doors"):
        grow_around(board, shortest(board.replace(types=[each.replace(needs={}) for each in board.types])).way)
