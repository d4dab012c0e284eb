"""The solver, `Match` and a plain reading of the rules agree."""

import random
from collections import Counter
from functools import cache

import numpy as np

from runeboard_engine import Match
from runeboard_engine.checks import check_play
from runeboard_engine.edits.fixes import fix_for
from runeboard_engine.games.core.flow import alternatives
from runeboard_engine.games.core.searching import Positions
from runeboard_engine.games.table import GAMES, graph_of, solution_of
from runeboard_engine.play.match import play_out
from tests.engine.games.puzzle.plain_puzzle import PlainPuzzle, Spot
from tests.random_puzzles import random_puzzle

SEEDS = range(150)
puzzle = cache(random_puzzle)


def spot_of(match, place):
    player = match.position.players[0]
    has_won = match.outcome is not None and match.outcome.ending == "won"
    return Spot(player.space, (), 0, True) if has_won else Spot(player.space, tuple(player.tokens.items()), place)


def test_the_solver_finds_what_a_plain_search_does_and_the_expert_walks_it():
    met = Counter()
    for seed in SEEDS:
        plain, found = PlainPuzzle(board := puzzle(seed)), solution_of(board)
        expected, match = plain.shortest(plain.starts), Match(board)
        outcome = play_out(match, ["expert"])
        assert ("unsolvable" in {issue.code for issue in check_play(board)}) == (expected is None), seed
        if expected is None:
            assert (found, outcome.winner) == (None, None), seed
        else:
            assert (found.fewest_steps, outcome.turns, outcome.winner) == (expected[0], expected[0], 1), seed
            assert found.is_only_shortest == (expected[1] == 1), seed
            assert len(found.spaces) == 1 + found.fewest_steps + len(found.jumps)
            graph = graph_of(board)
            way = [graph.index[id] for id in found.spaces]
            assert all(at in found.jumps or way[at] in graph.ahead[way[at - 1]] for at in range(1, len(way)))
        met[found and (found.is_only, found.is_only_shortest)] += 1
    assert min(met[each] for each in (None, (True, True), (False, True), (False, False))) >= 5


def test_a_wanderer_is_offered_the_legal_steps_and_gets_true_hints():
    for seed in SEEDS[:80]:
        plain, luck = PlainPuzzle(board := puzzle(seed)), random.Random(seed)
        match = Match(board)
        if match.step == "start":
            match.play(luck.choice(match.choices))
        spot = spot_of(match, 0)
        while match.step and match.turns < 8:
            steps = plain.steps(spot)
            assert {choice.space for choice in match.choices} == set(steps), seed
            assert all(match.why_not(space.id) for space in board.spaces if space.id not in steps)
            left, hint = plain.shortest([spot]), match.hint()
            assert (hint is None) == (left is None), seed
            if hint:
                assert plain.shortest(steps[hint.space])[0] == left[0] - 1, seed
            match.play(choice := luck.choice(match.choices))
            while match.step == "passage":
                match.play(luck.choice(match.choices))
            spot = spot_of(
                match, next(iter(steps[choice.space])).place or max(each.place for each in steps[choice.space])
            )
            assert spot in steps[choice.space], seed
        assert match.step or spot.has_won or not plain.steps(spot)


def test_a_position_that_is_written_down_plays_on_alike():
    game, passages = GAMES["puzzle"], 0
    machine, tracing = game.machine, game.machine.tracing
    for seed in SEEDS:
        maze, luck = machine.prepare(graph_of(puzzle(seed)), game), random.Random(seed)
        states, cells = [machine.new_state(maze) for _ in range(2)], np.zeros((2, maze.most_cells), dtype=np.int64)
        for state in states:
            machine.begin(maze, state, 1)
        for _ in range(6):
            if not (options := alternatives(states[0].flow)):
                break
            passages += tracing.write(maze, states[0], cells[0]) > 5
            if others := alternatives(states[1].flow):
                machine.advance(maze, states[1], luck.choice(others))
            tracing.read(maze, states[1], cells[0])
            assert alternatives(states[1].flow) == options
            option = luck.choice(options)
            for state in states:
                machine.advance(maze, state, option)
            one, other = (
                row[: tracing.write(maze, state, row)].tolist() for state, row in zip(states, cells, strict=True)
            )
            assert one == other, seed
    assert passages > 20


def ways_from(after, way):
    return sum(1 if other < 0 else ways_from(after, [*way, other]) for other in after[way[-1]] if other not in way)


def test_a_solution_is_the_only_one_if_no_other_way_avoids_coming_back():
    met = Counter()
    for luck in map(random.Random, range(500)):
        after = [luck.sample([*range(8), ~7], luck.randint(1, 3)) for _ in range(8)]
        positions = Positions(after, [(at, 0) for at in range(8)], after.__getitem__)
        if way := positions.shortest_way([0]):
            met[has_detour := positions.has_detour([0], way.positions)] += 1
            assert has_detour == (ways_from(after, [0]) > 1)
    assert min(met[True], met[False]) > 50


def test_the_fixes_of_a_puzzle_with_no_solution_come_to_an_end():
    mended = 0
    for board in map(puzzle, SEEDS):
        for count in range(20):
            faults = [issue for issue in check_play(board) if issue.code == "unsolvable"]
            if not (faults and (fix := fix_for(board, faults[0]))):
                mended += bool(count) and not faults
                break
            board = fix.apply()
        else:
            raise AssertionError(faults[0].message)
    assert mended >= 15
