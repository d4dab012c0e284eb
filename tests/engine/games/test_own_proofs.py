"""On boards with rules of their own, the proof, the analysis and the bots are held to the rules that play uses."""

import json
import math
import os
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from runeboard_engine import Match, UnwinnableError, analyze, check, load, replay, simulate
from runeboard_engine.checks import verdict
from runeboard_engine.games.core.flow import ODDS, OVER, Now, alternatives, is_chance
from runeboard_engine.games.core.steps import STEPS
from runeboard_engine.games.race.analysis import equations
from runeboard_engine.games.race.analysis.proof import proof_of
from runeboard_engine.games.race.rules.track import Slot
from runeboard_engine.games.table import game_of, graph_of
from runeboard_samples import sample
from tests.builders import TESTS
from tests.random_rules import random_rules

EXPECTED = json.loads((TESTS / "boards/effects/expected.json").read_bytes())
GAMES = ["dice", "nessie"]
REMEMBERED = [Slot.LANDING, Slot.PHASE, Slot.STEPS, Slot.COLOR, Slot.IS_QUIET, Slot.LAST_WALK, Slot.EFFECTS_RUN]
REMEMBERED += [Slot.AGAIN, Slot.DEPTH]


def known(name):
    return load(TESTS / f"boards/effects/{name}.board.json")


@pytest.mark.parametrize("name", EXPECTED)
def test_known_answers(name):
    board, expected = known(name), EXPECTED[name]
    assert [issue.code for issue in check(board) if issue.severity == "error"] == ["trap"] * expected["trap"]
    if not expected["trap"]:
        assert analyze(board).expected_turns == pytest.approx(expected["expected_turns"], abs=1e-6)
        bots, games = expected["random_bots"], 100_000
        played = simulate(board, ["random"] * bots["players"], games)
        assert abs(played.mean_turns - bots["mean_turns"]) < 4 * bots["deviation"] * math.sqrt(2 / games)
        for count, share in zip(
            (*played.wins_by_seat, played.draws), (*bots["win_shares"], bots["drawn_share"]), strict=True
        ):
            assert abs(count / games - share) <= 4 * math.sqrt(2 * share * (1 - share) / games)


@pytest.mark.parametrize("shares", [(0.39363, 0.37999, 0.22639), (0.34596, 0.33290, 0.32114, 0)])
def test_the_goose_is_won_as_often_as_its_exact_solution_says(shares):
    """Solved from the model of Groote, Wiedijk and Zantema, SIAM Review 58 (2016). The last share is drawn."""
    games = 400_000
    played = simulate(known("goose"), ["expert"] * (len(shares) - 1), games)
    for count, share in zip((*played.wins_by_seat, played.draws), shares, strict=True):
        assert abs(count / games - share) <= 4 * math.sqrt(share * (1 - share) / games)


class Solo:
    """Every state of a lone pawn's game, found by playing the rules. State 0 is the win."""

    def __init__(self, board, most=600):
        graph, machine = graph_of(board), game_of(board).machine
        track = machine.prepare(graph, game_of(board))
        race = machine.new_state(track)
        flow, numbers, waiting = race.flow, {None: 0}, []
        arrays = (flow.now, flow.options, flow.chances, flow.owed, race.slots, race.position, race.tokens)
        arrays += (race.pawns_on, race.suspended)
        self.edges, self.standing = [], {}

        def number():
            now, key = flow.now, None
            if now[Now.STEP] != OVER:
                key = now[Now.STEP], race.position[0], *race.tokens[0], flow.owed[0]
                if not STEPS[now[Now.STEP]].opens_turn:
                    key += (*now[[Now.IS_DELAYED, Now.SPACE, Now.ROW, Now.NEXT_ROW]], *race.slots[REMEMBERED])
                    key += tuple(race.suspended[: race.slots[Slot.DEPTH], 0])
            if key not in numbers:
                numbers[key] = len(numbers)
                waiting.append((numbers[key], [each.copy() for each in arrays]))
                if STEPS[now[Now.STEP]].opens_turn:
                    self.standing[numbers[key]] = int(race.position[0]), race.tokens[0].tolist()
            return numbers[key]

        machine.begin(track, race, 1)
        number()
        while waiting and len(numbers) < most:
            state, saved = waiting.pop()

            def restore(saved=saved):
                memo = race.slots[[Slot.SEARCH, Slot.MEMO_USED]]
                for array, values in zip(arrays, saved, strict=True):
                    array[...] = values
                race.slots[[Slot.SEARCH, Slot.MEMO_USED]], flow.now[[Now.TURNS, Now.EVENTS]] = memo, 0

            restore()
            odds = np.diff(flow.chances[ODDS, : flow.now[Now.COUNT]], prepend=0) if is_chance(flow) else None
            for index, option in enumerate(alternatives(flow)):
                restore()
                machine.advance(track, race, option)
                self.edges.append(
                    (state, number(), flow.now[Now.TURNS], np.nan if odds is None else odds[index] / odds.sum())
                )
        self.size, self.is_whole = len(numbers), not waiting

    def fewest(self):
        cheapest = {}
        for source, target, cost, _ in self.edges:
            cheapest[target, source] = min(cost + 1e-9, cheapest.get((target, source), math.inf))
        backward = csr_array((list(cheapest.values()), tuple(zip(*cheapest, strict=True))), shape=(self.size,) * 2)
        return dijkstra(backward, indices=0).round(3) + 1

    def expected(self):
        """By value iteration. None if that does not settle."""
        sources, targets, costs, chances = np.array(self.edges).T
        sources, targets, is_chosen = sources.astype(int), targets.astype(int), np.isnan(chances)
        turns = np.zeros(self.size)
        for _ in range(6_000):
            worth, before = costs + turns[targets], turns
            turns = np.bincount(sources[~is_chosen], (chances * worth)[~is_chosen], self.size)
            turns[sources[is_chosen]] = np.inf
            np.minimum.at(turns, sources[is_chosen], worth[is_chosen])
            if abs(turns - before).max() < 1e-10:
                return turns[1] + 1
        return None


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("batch", range(2))
def test_the_proof_and_the_exact_length_are_those_of_playing_every_state(game, batch):
    seen = Counter()
    for seed in range(30 * batch, 30 * batch + 30):
        board = random_rules(game, seed, is_lonely=True)
        if not (solo := Solo(board)).is_whole:
            continue
        graph, fewest = graph_of(board), solo.fewest()
        proof = proof_of(graph, game_of(board))
        for state, (space, tokens) in solo.standing.items():
            held = proof.holdings.number(dict(zip(graph.inventory.tokens, tokens, strict=True)))
            assert proof.standing[space] >> held & 1, seed
            assert proof.wins[space] >> held & 1 <= (fewest[state] < math.inf) <= proof.may_win[space] >> held & 1, seed
            if fewest[state] == math.inf:
                seen["trapped"] += 1
                assert {"trap", "dead-end", "no-end", "not-proved"} & {issue.code for issue in check(board)}, seed
        if np.isinf(fewest[1]):
            with pytest.raises(UnwinnableError):
                analyze(board)
        elif (expected := solo.expected()) is not None:
            found, seen["measured"] = analyze(board), seen["measured"] + 1
            assert (found.expected_turns, found.fewest_turns) == (pytest.approx(expected, abs=1e-4), fewest[1]), seed
    assert seen["measured"] >= 8, seen
    assert seen["trapped"], seen


@pytest.mark.parametrize("game", GAMES)
def test_no_pawn_in_a_crowd_is_left_where_the_proof_says_none_can_be(game):
    for seed in (*range(10, 30), 65):
        board, luck = random_rules(game, seed), random.Random(seed)
        graph, match = graph_of(board), Match(board, 4, seed, auto_draw=False)
        proof = proof_of(graph, game_of(board))
        while match.outcome is None and len(match.actions) < 250:
            match.play(luck.choice(match.choices))
            for player in match.position.players if match.step in ("stone", "roll", "turn-card") else ():
                assert proof.standing[graph.index[player.space]] >> proof.holdings.number(player.tokens) & 1, seed


def test_a_type_that_does_nothing_changes_no_verdict_and_no_figure():
    loch = sample("little-loch")
    spaces = [space.replace(type="shell") if space.kind == "plain" else space for space in loch.spaces]
    typed = loch.replace(types=[{"id": "shell"}], spaces=spaces)
    assert (verdict(typed, check(typed)), analyze(typed)) == (verdict(loch, check(loch)), analyze(loch))


def test_many_tokens_are_solved_by_iteration_as_factors_would(monkeypatch):
    five = load(TESTS / "boards/faults/five-tokens.board.json")
    board = five.replace(
        tokens=[token.replace(most=3 if token.id in ("star", "t0", "t1") else 0) for token in five.tokens]
    )
    iterated = analyze(board).turns_left
    monkeypatch.setattr(equations, "_FEW_STATES", math.inf)
    assert analyze(board.replace(title="Again")).turns_left == pytest.approx(iterated, abs=1e-8)
    with pytest.raises(UnwinnableError, match="3,000,000 ways"):
        analyze(five)


@pytest.mark.parametrize("game", GAMES)
def test_compiled_games_are_the_interpreted_ones(game):
    for seed in range(10, 25):
        board, seats = random_rules(game, seed), ["expert", "casual", "random"]
        played = simulate(board, seats, 3, seed, jobs=1)
        if not played.unfinished and played.mean_turns < 200:
            turns = Counter(replay(board, seats, seed, number).turns for number in range(3))
            assert turns == played.length.histogram, seed


def test_no_random_board_reads_or_writes_outside_an_array(tmp_path):
    script = """
from runeboard_engine import simulate
from tests.random_families import random_family
from tests.random_rules import random_rules
from tests.random_boards import row, random_board

bots = ["expert", "casual", "random", "expert", "random", "random"]
for seed in range(10, 40):
    simulate(random_rules("dice", seed), bots[: 1 + seed % 6], 30, jobs=1)
    simulate(random_rules("nessie", seed), bots[: 1 + seed % 4], 30, jobs=1)
    simulate(random_board("valhalla", seed), bots[seed % 3 :][: 1 + seed % 2], 30, jobs=1)
    simulate(random_family(seed)[0], bots[: 1 + seed % 4], 10, jobs=1)
# As deep and as eventful as a turn can be, and then as many turns without a step as there can be.
loop = [{"do": "goto", "target": "s1"}, {"do": "again"}]
for effects in (loop, [{"do": "lose", "turns": 100}] * 100):
    spaces = {"kind": "start"}, {"type": "t", "kind": "rest"}, {"kind": "end"}
    board = row({"game": "dice", "die": 1, "meeting": "bump"}, *spaces, types=[{"id": "t", "effects": effects}])
    simulate(board, bots, 2, jobs=1)
    simulate(board, bots[:1], 2, jobs=1)
"""
    environment = os.environ | {"NUMBA_BOUNDSCHECK": "1", "NUMBA_CACHE_DIR": str(tmp_path)}
    result = subprocess.run([sys.executable, "-c", script], cwd=TESTS.parent, env=environment, capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
