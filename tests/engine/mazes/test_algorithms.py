from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest

from runeboard_engine.board.sides import touching
from runeboard_engine.mazes.algorithms import ALGORITHMS, in_order, neighbors, reached
from tests.random_mazes import CELL_SHAPES, cells_on


def squares(columns, rows):
    count = columns * rows
    across = [(at, at + 1) for at in range(count) if (at + 1) % columns]
    return across + [(at, at + columns) for at in range(count - columns)]


@pytest.mark.parametrize("shape", CELL_SHAPES)
def test_each_algorithm_carves_a_spanning_tree(shape):
    spaces = cells_on(shape)
    sides = {in_order(*pair) for pair in touching(spaces).tolist()}
    around = neighbors(len(spaces), sorted(sides))
    cells = reached(around, len(spaces) // 2)
    for algorithm in ALGORITHMS.values():
        links = algorithm(around, cells[0], Random(1).random)
        assert len(links) == len(cells) - 1
        assert sides.issuperset(in_order(*pair) for pair in links)
        assert set(reached(neighbors(len(spaces), links), cells[0])) == set(cells)


@pytest.mark.parametrize(("name", "is_uniform"), [("wilson", True), ("prim", False)])
def test_wilsons_mazes_are_uniform(name, is_uniform):
    sides, chance, each = squares(3, 3), Random(5).random, 50
    trees = [set(links) for links in combinations(sides, 8) if len(reached(neighbors(9, links), 0)) == 9]
    assert len(trees) == 192
    carvings = (ALGORITHMS[name](neighbors(9, sides), 0, chance) for _ in range(192 * each))
    counts = Counter(frozenset(in_order(*pair) for pair in links) for links in carvings)
    chi_square = sum((counts[frozenset(tree)] - each) ** 2 / each for tree in trees)
    # With 191 degrees of freedom, chance passes 257 once in a thousand.
    assert (chi_square < 257) == is_uniform


@pytest.mark.parametrize(("name", "share"), [("wilson", 0.291), ("backtracker", 0.102)])
def test_the_share_of_dead_ends_is_the_known_one(name, share):
    around = neighbors(1600, squares(40, 40))
    carvings = [ALGORITHMS[name](around, 0, Random(seed).random) for seed in range(12)]
    ends = sum(list(Counter(chain(*links)).values()).count(1) for links in carvings)
    assert ends / 12 / 1600 == pytest.approx(share, abs=0.005)
