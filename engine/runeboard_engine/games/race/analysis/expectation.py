"""Expected turns under best play, exactly, by policy iteration, on a board without rules of its own."""

from functools import lru_cache

import numpy as np

from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.equations import MOST_ROUNDS, SETTLED, STUCK, Expectation, factored, risk_of
from runeboard_engine.games.race.analysis.proof import fewest_turns, lone_outcomes, outlooks
from runeboard_engine.games.race.analysis.ranks import edge_arrays, lowest
from runeboard_engine.games.race.movement import movement_of


class _Solver:
    def __init__(self, graph: Graph, game: Game) -> None:
        from scipy.sparse import eye_array

        self.size = graph.size
        self.identity = eye_array(graph.size, format="csc")
        self.fewest = np.array(fewest_turns(graph, game), dtype=float)
        self.lost = np.array([outlook.delay for outlook in outlooks(graph, game)], dtype=float)
        self.is_stuck = np.isinf(self.fewest)
        self.playing = np.flatnonzero(~self.is_stuck & (self.fewest > 0))
        self.jumps = edge_arrays(lone_outcomes(graph, game))
        self.sweep = movement_of(game).sweep(graph)
        weights = game.machine.prepare(graph, game).draws
        self.draws = np.flatnonzero(weights)
        self.chances = weights[self.draws] / max(1, weights.sum())

    def best_moves(self, on_arrival: Floats) -> Ints:
        """Where a move ends for each (draw, playing space), or `size` where there is no move."""
        by_worth = np.argsort(on_arrival, kind="stable")
        landings, outcomes = self.jumps
        outcome_rank = lowest(landings, np.argsort(by_worth)[outcomes], self.size)
        landing_order = np.argsort(outcome_rank, kind="stable")
        offered = self.sweep(np.argsort(landing_order))[np.ix_(self.draws, self.playing)]
        result: Ints = np.append(by_worth[outcome_rank[landing_order]], self.size)[offered]
        return result

    def evaluate(self, moves: Ints) -> tuple[Floats, Floats]:
        """The turns played until the pawn wins or is stuck, and the chance that it gets stuck."""
        from scipy.sparse import coo_array

        origins = np.broadcast_to(self.playing, moves.shape)
        ends_on = np.where(moves == self.size, origins, moves)
        chances = np.broadcast_to(self.chances[:, None], moves.shape)
        step = coo_array((chances.ravel(), (origins.ravel(), ends_on.ravel())), shape=(self.size,) * 2).tocsc()
        costs = np.zeros(self.size)
        costs[self.playing] = 1 + self.chances @ np.append(self.lost, 0)[moves]
        solver = factored(self.identity, step, costs)
        return solver.solve(costs), risk_of(step, solver, self.is_stuck)


@lru_cache(2)
def expectation(graph: Graph, game: Game) -> Expectation:
    solver = _Solver(graph, game)
    # Heading for the fewest turns finishes or gets stuck for certain, so the first equations can be solved.
    worth = np.where(solver.is_stuck, STUCK, solver.fewest)
    turns, risk = np.zeros(graph.size), solver.is_stuck.astype(float)
    on_arrival = worth + np.floor(solver.lost)
    for number in range(MOST_ROUNDS if len(solver.playing) else 0):
        turns, risk = solver.evaluate(solver.best_moves(on_arrival))
        previous, worth = worth, turns + STUCK * risk
        on_arrival = worth + solver.lost
        # True steps only ever lower the figures, so a rise is rounding, and there is no more to gain.
        is_noise = number > 0 and (np.log1p(abs(worth)) - np.log1p(abs(previous))).sum() >= 0
        if is_noise or np.allclose(worth, previous, rtol=SETTLED, atol=SETTLED):
            break
    return Expectation(np.where(risk > 0, np.inf, turns), on_arrival, solver.fewest)
