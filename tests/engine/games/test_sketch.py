"""The short cuts of the live checks, held to the rules and to the whole turn graph."""

import json
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings

from runeboard_engine import analyze, dumps, loads
from runeboard_engine.board.graph import NONE
from runeboard_engine.checks import check_play
from runeboard_engine.games.race.analysis import proof, trials
from runeboard_engine.games.race.analysis.landings import TooLargeError
from runeboard_engine.games.race.analysis.outcomes import Dues, leaves
from runeboard_engine.games.race.analysis.stage import Stage
from runeboard_engine.games.race.analysis.unfolding import sketch_of
from runeboard_engine.games.table import game_of, graph_of
from runeboard_samples import sample
from tests.builders import boards
from tests.random_boards import long_board, random_board, row
from tests.random_rules import random_rules

GAMES = ("nessie", "dice")


def findings(board):
    graph = graph_of(board := board.replace())
    found = proof.proof_of(graph, game_of(board))
    touched = found.touched - set(graph.starts)
    return check_play(board), found.standing, found.wins[: graph.size], touched, found.first_turn_wins()


def hold_to_the_whole_graph(board):
    by_a_sketch = findings(board)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(proof, "sketch_of", lambda *_: None)
        assert by_a_sketch == findings(board)
    return {issue.code for issue in by_a_sketch[0]}


@given(boards(GAMES))
@settings(max_examples=150)
def test_a_sketch_proves_what_the_whole_graph_does(board):
    hold_to_the_whole_graph(board)


@pytest.mark.parametrize("game", GAMES)
def test_it_does_so_where_only_long_moves_pass(game):
    seen = Counter()
    for seed in range(150):
        codes, graph = hold_to_the_whole_graph(board := long_board(game, seed)), graph_of(board)
        with suppress(TooLargeError):
            sketch = sketch_of(graph, game_of(board))
            first = proof.Proof(sketch.turns, 1) if sketch else None
            seen.update([*codes, "widened" if first and sketch.adds_to(first.reached, first.wins) else "short"])
    assert min(seen[each] for each in ("widened", "short", "trap", "never-landed", "dead-end")) >= 5, seen


def without_memory(part):
    if isinstance(part, list):
        kept = [each for each in part if not isinstance(each, dict) or each.get("do") not in ("gain", "if", "repeat")]
        return [*map(without_memory, kept)]
    return {key: without_memory(value) for key, value in part.items()} if isinstance(part, dict) else part


@pytest.mark.parametrize("game", GAMES)
def test_it_does_so_among_effects(game):
    sketched = 0
    for seed in range(20):
        board = loads(json.dumps(without_memory(json.loads(dumps(random_rules(game, seed))))))
        hold_to_the_whole_graph(board)
        sketched += proof._by_a_sketch(graph_of(board), game_of(board)) is not None
    assert sketched >= 3


@pytest.mark.parametrize("game", GAMES)
def test_a_widened_origin_has_the_moves_that_the_rules_offer(game):
    compared = 0
    for board in (make(game, seed) for make in (long_board, random_board) for seed in range(25)):
        graph = graph_of(board)
        rules = trials.Trials(graph, game_of(board), lambda _: None)
        moves = [leaf.move for leaf in leaves(rules.opening(0, Dues()))]
        origins = sorted(set(range(graph.size)) - set(graph.ends))
        with suppress(TooLargeError):
            sketch = sketch_of(graph, game_of(board))
            for origin in origins if sketch else ():
                offered = {sketch.turns.lands[each.space] for move in moves for each in rules.landings(origin, move)}
                assert set(sketch.turns.follows[origin]) <= offered
                sketch.widen([origin])
                assert {origin, *sketch.turns.follows[origin]} == {origin, *offered}
                compared += 1
    assert compared > 800


@pytest.mark.parametrize("game", GAMES)
def test_what_was_learned_on_other_boards_changes_no_finding(game):
    rules = long_board(game, 1).rules
    assert not long_board(game, 1).has_own_rules
    for board in (make(game, seed).replace(rules=rules) for make in (long_board, random_board) for seed in range(20)):
        assert board.rules is rules
        assert findings(board) == findings(loads(dumps(board)))


def test_an_edit_runs_no_rule_again(monkeypatch):
    board = sample("nessies-maze")
    check_play(board)
    monkeypatch.setattr(Stage, "set_up", None)
    assert check_play(board.replace(links=board.links[1:]))


def test_gotos_and_mouths_that_are_alike_share_a_trial(monkeypatch):
    def trials_of(count):
        spaces = [{"kind": "goto", "target": f"s{at + 2}"} if at % 4 == 1 else {} for at in range(4 * count)]
        mouths = [{"id": "p", "spaces": [f"s{at}" for at in range(2, 4 * count, 4)]}]
        board = row({"game": "dice"}, {"kind": "start"}, *spaces[1:], {"kind": "end"}, one_way=True, passages=mouths)
        runs.clear()
        assert analyze(board).expected_turns > 1
        assert sum(target != NONE for target in graph_of(board).targets) == count
        return len(runs)

    runs, tree = [], Stage.tree
    monkeypatch.setattr(Stage, "tree", lambda *both: runs.append(1) or tree(*both))
    assert trials_of(3) == trials_of(40)
