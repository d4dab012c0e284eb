import hashlib
import re
from collections import Counter
from itertools import chain
from random import Random
from statistics import mean

import pytest
import shapely

from runeboard_engine import BoardError, CancelledError, OutOfReachError, check, dumps
from runeboard_engine.board.sides import touching
from runeboard_engine.games.table import solution_of
from runeboard_engine.mazes.brief import MazeBrief
from runeboard_engine.mazes.making import make_maze
from tests.engine.mazes.solvers import blind_steps, cells_tried, doors_of, loops_in, parts, shortest

GRIDS = "square", "hex", "triangle", "circle"
RING = shapely.Point(0, 0).buffer(10) - shapely.Point(0, 0).buffer(3)
THREE = "red", "yellow", "blue"
WISHES = [
    {},
    {"loops": 9, "algorithm": "wilson"},
    {"keys": 3, "algorithm": "backtracker"},
    {"keys": 2, "loops": 12, "passages": 2, "is_unique": True},
    {"keys": 2, "loops": 4, "bridges": 3, "arrows": 4, "difficulty": 4.8},
    {"bridges": 4, "loops": 2},
    {"arrows": 6, "passages": 1, "is_unique": True},
    {"order": THREE, "is_unique": True},
    {"order": THREE, "keys": 2},
    {"order": THREE[:2], "keys": 3, "loops": 8, "is_unique": True},
    {"order": THREE[:2], "loops": 14, "passages": 1, "is_unique": True},
    {"loops": 25, "is_unique": True},
    {"keys": 1, "loops": 3, "outline": RING, "cells": (18, 18)},
]


def maze(**wishes):
    return make_maze(MazeBrief(**wishes))


def assert_is_as_asked(board, brief):
    found, solution = shortest(board), solution_of(board)
    assert len(parts(board)) == 1
    assert loops_in(board) == (brief.loops or 0) + brief.arrows - brief.arrows // 3
    assert solution.fewest_steps == len(found.way) - 1
    assert not brief.is_unique or (found.ways == 1 and solution.is_only_shortest)
    sides = {frozenset(board.spaces[at].id for at in pair) for pair in touching(board.spaces).tolist()}
    assert [link for link in board.links if frozenset(link.id) not in sides] == [x for x in board.links if x.under]
    assert sum(link.under for link in board.links) == brief.bridges

    assert len(doors_of(board)) == brief.keys
    for door in doors_of(board):
        walled = board.replace(links=[link for link in board.links if door.id not in link.id])
        kinds = [{board.space(id).kind for id in part} for part in parts(walled)]
        assert not any({"start", "end"} <= each for each in kinds)
    links_at = Counter(chain(*(link.id for link in board.links)))
    assert [links_at[space.id] for space in board.spaces if "key" in (space.type or "")] == [1] * brief.keys

    assert len(board.passages) == (brief.passages or 0)
    for passage in board.passages:
        assert shortest(board.replace(passages=set(board.passages) - {passage})) is None

    arrows = [link for link in board.links if link.one_way]
    assert len(arrows) == brief.arrows
    for arrow in arrows:
        turned = arrow.replace(source=arrow.target, target=arrow.source)
        then = shortest(board.replace(links=[turned if link is arrow else link for link in board.links]))
        assert then is None or len(then.way) != len(found.way)

    if brief.order:
        assert len(shortest(board.replace(rules={"game": "puzzle"})).way) < len(found.way)


@pytest.mark.parametrize(("number", "grid"), [(at, grid) for at in range(len(WISHES)) for grid in GRIDS[at % 2 :: 2]])
def test_a_maze_is_solvable_and_all_that_is_in_it_matters(grid, number):
    brief = MazeBrief(grid=grid, seed=number, cells=(19, 10) if grid == "triangle" else (14, 14))
    brief = brief.replace(**WISHES[number])
    brief = brief.replace(bridges=0) if grid == "triangle" else brief
    board = make_maze(brief)
    assert_is_as_asked(board, brief)
    assert check(board) == []


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_cells_are_as_many_as_asked(grid):
    board = maze(grid=grid, cells=(6, 9))
    assert sorted(Counter(space.y for space in board.spaces).values()) == [6] * 9


def test_a_seed_gives_the_same_maze_everywhere():
    wishes = {"cells": (12, 12), "difficulty": 4.5, "keys": 1, "loops": 3, "bridges": 2}
    board = maze(seed=7, **wishes)
    assert dumps(board) == dumps(maze(seed=7, **wishes))
    assert board.links != maze(seed=8, **wishes).links
    carved = repr([link.id for link in maze(seed=7, cells=(12, 12), algorithm="wilson").links])
    assert hashlib.sha256(carved.encode()).hexdigest()[:12] == "015d870e10b7"


def test_a_named_algorithm_is_left_as_it_carves():
    board = maze(cells=(40, 40), algorithm="backtracker")
    assert len(solution_of(board).dead_ends) / 1600 == pytest.approx(0.102, abs=0.012)


def test_another_solver_works_harder_as_the_difficulty_rises_at_one_size():
    work = []
    for difficulty in (3.5, 4.7, 5.9):
        boards = [maze(cells=(16, 18), difficulty=difficulty, seed=seed) for seed in range(3)]
        assert [solution_of(each).difficulty for each in boards] == pytest.approx([difficulty] * 3, abs=0.3)
        blind = mean(blind_steps(each, Random(seed)) for each in boards for seed in range(40))
        work.append((mean(map(cells_tried, boards)), mean(shortest(each).looked_at for each in boards), blind))
    for easy, middling, hard in zip(*work, strict=True):
        assert easy < middling < hard


def test_a_difficulty_alone_chooses_the_size():
    boards = [maze(difficulty=each, grid=grid) for each, grid in zip((1, 3, 5, 7), GRIDS, strict=True)]
    assert [solution_of(each).difficulty for each in boards] == pytest.approx([1, 3, 5, 7], abs=0.3)
    work = list(map(cells_tried, boards))
    assert work == sorted(work)


def test_a_small_page_keeps_its_corridors_wide_enough():
    with pytest.raises(OutOfReachError, match="hardest such maze that fits"):
        maze(difficulty=8, page=(50, 50))


@pytest.mark.parametrize(("wishes", "difficulty"), [({"cells": (5, 5)}, 9), ({"cells": (18, 18)}, 1)])
def test_the_range_that_is_told_is_true(wishes, difficulty):
    with pytest.raises(OutOfReachError) as refusal:
        maze(difficulty=difficulty, **wishes)
    least, most = map(float, re.search(r"about ([\d.]+) to ([\d.]*\d)", str(refusal.value)).groups())
    assert not least - 1 <= difficulty <= most + 1
    for wanted in (least, (least + most) / 2, most):
        assert solution_of(maze(difficulty=wanted, **wishes)).difficulty == pytest.approx(wanted, abs=0.5)


@pytest.mark.parametrize(("name", "wishes"), [("loops", {}), ("loops", {"keys": 2}), ("bridges", {})])
def test_the_room_that_is_told_is_true(name, wishes):
    with pytest.raises(OutOfReachError) as refusal:
        maze(cells=(7, 7), **wishes, **{name: 100})
    most = int(re.search(r"only (\d+)", str(refusal.value))[1])
    brief = MazeBrief(cells=(7, 7), **wishes, **{name: most})
    assert_is_as_asked(make_maze(brief), brief)
    with pytest.raises(OutOfReachError):
        make_maze(brief.replace(**{name: most + 1}))


@pytest.mark.parametrize("wishes", [{"game": "nessie", "loops": 3}, {"game": "dice", "loops": 0, "bridges": 2}])
def test_a_race_has_its_loops_and_no_errors(wishes):
    board = maze(cells=(8, 6), **wishes)
    assert loops_in(board.replace(passages=())) == wishes["loops"]
    assert [issue for issue in check(board) if issue.severity == "error"] == []


def test_an_open_size_grows_to_hold_what_is_asked():
    assert loops_in(maze(loops=400)) == 400


@pytest.mark.parametrize(
    ("wishes", "words"),
    [
        ({"cells": (2, 2), "keys": 3}, "so many keys"),
        ({"cells": (3, 3), "passages": 5}, "so many passages"),
        ({"cells": (3, 3), "arrows": 20}, "so many arrows"),
        ({"cells": (5, 5), "loops": 16, "is_unique": True}, "equally short"),
        ({"cells": (2, 2), "order": THREE}, "bars nothing"),
        ({"cells": (300, 300)}, "50,000"),
        ({"game": "dice", "cells": (3, 3), "loops": 5}, "only 4 loops"),
        ({"game": "dice", "keys": 1}, "for puzzles"),
        ({"order": ("red", "red")}, "two different"),
        ({"order": THREE, "arrows": 1}, "not go with arrows"),
        ({"grid": "triangle", "bridges": 1}, "another grid"),
    ],
)
def test_what_cannot_be_made_is_explained(wishes, words):
    with pytest.raises((OutOfReachError, BoardError), match=words):
        maze(**wishes)


def test_the_search_can_be_stopped():
    def stop(share):
        assert share < 1
        raise CancelledError

    with pytest.raises(CancelledError):
        make_maze(MazeBrief(cells=(10, 10), difficulty=2), stop)
