"""The effort of the modelled solver."""

import math
import random
from statistics import correlation, mean, median

import pytest

from runeboard_engine import Passage
from runeboard_engine.board.model import COLORS
from runeboard_engine.edits.ready_made import key_and_door
from runeboard_engine.games.core.difficulty import difficulty, effort_of
from runeboard_engine.games.table import solution_of
from runeboard_engine.words.catalog import catalog
from tests.random_puzzles import as_puzzle, carved, steps_of_a_walker


def mazes(columns, rows, count):
    return [carved(columns, rows, seed, (1, 0.8, 0.3)[seed % 3]) for seed in range(count)]


def effort(maze, **parts):
    return effort_of(*maze, 0, len(maze[0]) - 1, **parts)


def with_loops(maze, count, luck):
    ahead, points = [*map(list, maze[0])], maze[1]
    walls = [
        (a, b)
        for a in range(len(ahead))
        for b in range(a)
        if math.dist(points[a], points[b]) == 1 and a not in ahead[b]
    ]
    for one, other in luck.sample(walls, min(count, len(walls))):
        ahead[one].append(other)
        ahead[other].append(one)
    return ahead, points


def test_a_false_branch_costs_its_cells_beyond_sight_by_the_chance_of_taking_it():
    def fork(length):
        ahead = [[other for other in (at - 1, at + 1) if 0 <= other < 7 + length] for at in range(7 + length)]
        points = [(0, length - at) for at in range(length)] + [(at, 0) for at in range(7)]
        return effort_of(ahead, points, length, len(ahead) - 1)

    heading = ((6 - math.hypot(6, 1)) + (6 - math.hypot(6, 3)) / 3) / 2
    assert (fork(3), fork(8)) == (6, pytest.approx(6 + 2 * 5 / (1 + math.exp(4 * (1 - heading)))))


def test_it_rises_with_size_and_follows_another_solver_at_one_size_too():
    luck = random.Random(0)
    for size, (least, most) in {(5, 5): (1, 1.5), (10, 14): (3, 4), (20, 28): (5.3, 6.5)}.items():
        some = mazes(*size, 30)
        told = [difficulty(effort(maze)) for maze in some]
        assert least <= median(told) <= most
    steps = [math.log(mean(steps_of_a_walker(*maze, luck) for _ in range(6))) for maze in some]
    assert correlation(told, steps) > 0.75
    assert max(told) - min(told) > 2.5


def test_a_field_with_no_walls_is_easier_than_any_maze_of_its_size():
    some = mazes(10, 14, 9)
    assert effort(with_loops(some[0], 999, random.Random(0))) < min(map(effort, some))


@pytest.mark.parametrize("loops", [0, 12])
def test_numbering_scale_and_mirroring_change_nothing(loops):
    luck = random.Random(loops)
    for ahead, points in (with_loops(maze, loops, luck) for maze in mazes(9, 9, 15)):
        old = luck.sample(range(81), 81)
        others = [luck.sample([old.index(each) for each in ahead[at]], len(ahead[at])) for at in old]
        moved = [(100 - 2.5 * points[at][0], 2.5 * points[at][1]) for at in old]
        assert effort_of(others, moved, old.index(0), old.index(80)) == pytest.approx(effort((ahead, points)))


def test_what_the_generator_measures_on_lists_is_what_the_rules_give():
    token, key, door = key_and_door(catalog("en", "puzzle"), "red")
    solved = harder = 0
    for luck in map(random.Random, range(40)):
        maze = with_loops(carved(6, 7, luck.random()), luck.choice([0, 8]), luck)
        lies, shuts, *mouths = luck.sample(range(1, 41), 4)
        order, colors = luck.choice([(), (0, 1)]), [luck.choice([-1] * 12 + [0, 1]) for _ in range(42)]
        changes = {at: {"color": None if color < 0 else COLORS[color]} for at, color in enumerate(colors)}
        changes[lies]["type"], changes[shuts]["type"] = key.id, door.id
        passages = [Passage(id="p", spaces=[f"c{at}" for at in mouths])]
        rules = {"game": "puzzle", "order": [COLORS[each] for each in order]}
        found = solution_of(
            as_puzzle(*maze, changes, tokens=[token], types=[key, door], passages=passages, rules=rules)
        )
        exits = {mouths[0]: mouths[1:], mouths[1]: mouths[:1]}
        expected = effort(maze, exits=exits, keys={lies: 0}, doors={shuts: 0}, colors=colors, order=order)
        assert (found and found.effort) == pytest.approx(expected)
        solved, harder = solved + bool(found), harder + bool(found and expected > effort(maze))
    assert (solved > 20, harder > 5) == (True, True)
