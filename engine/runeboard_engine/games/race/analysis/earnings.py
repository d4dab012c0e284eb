"""What each space is worth to a lone pawn that plays for a score, by value iteration over the turn graph."""

import numpy as np

from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.holdings import Holdings
from runeboard_engine.games.race.analysis.turn_graph import TurnGraph
from runeboard_engine.games.race.analysis.unfolding import Detail, turn_graph
from runeboard_engine.games.race.analysis.values import Values, blocks_of, by_steps

_LATER = 0.85
"""What a point is worth for each turn that it is away."""
_SWEEPS = 120
"""Each looks one node further."""
_MOST_WAYS = 40_000
"""Edges times holdings. Past so many, some tokens are ignored."""


def earnings(graph: Graph, game: Game, score: int) -> tuple[Values, float]:
    """By how much less than usual a pawn gains from each space on, and what it usually gains in a turn."""
    if (turns := turn_graph(graph, game, Detail.ALONE)) is None:
        return by_steps(graph, np.zeros(graph.size)), 0.0
    ways = sum(map(len, turns.follows))
    holdings = Holdings(turns.holdings.tokens, turns.holdings.digits, {score}).at_most(max(_MOST_WAYS // ways, 1))
    holdings = Holdings(holdings.tokens, holdings.digits, {score, *holdings.ignored})
    gains = _gains(turns, holdings, score)
    usual = float(np.median(gains[: graph.size][np.array(graph.from_start) != NONE, holdings.start]))
    found = by_steps(graph, np.zeros(graph.size))._replace(
        standing=(usual - gains[: graph.size]).T, arriving=(usual - gains[turns.lands]).T, blocks=blocks_of(holdings)
    )
    return found, round(usual * (1 - _LATER), 9)


def _gains(turns: TurnGraph, holdings: Holdings, score: int) -> Floats:
    """By (node, holding). The score is taken to be halfway to the most that a player can hold."""
    counts = np.array([*map(len, turns.follows)])
    firsts, every = np.cumsum(counts) - counts, np.arange(holdings.count)
    targets = np.array([other for follows in turns.follows for other in follows], dtype=np.int64)
    states, gained = targets[:, None] * holdings.count + every, np.zeros((len(targets), holdings.count))
    held = holdings.digits[score].highest // 2
    for node, changes in turns.changes.items():
        for edge, change in enumerate(changes, firsts[node]):
            after = holdings.numbers_after(change)
            scores = [each.counts[held] for each in change if each.token == score]
            states[edge] += np.where(after == NONE, 0, after - every)
            gained[edge] = np.where((after == NONE) | (NONE in scores), -np.inf, sum(scores) - held * len(scores))
    chances, is_drawn = np.zeros((len(targets), 1)), np.zeros((len(counts), 1), dtype=bool)
    for node, own in turns.chances.items():
        chances[firsts[node] : firsts[node] + len(own), 0], is_drawn[node] = own, True
    delays = np.zeros((len(counts), 1))
    delays[[*range(turns.graph.size), *turns.stands]] = 1
    delays[list(turns.waits), 0] = list(turns.waits.values())
    delays[list(turns.again)] -= 0.9
    shares, goes_on, gains = _LATER**delays, counts > 0, np.zeros((len(counts), holdings.count))
    for _ in range(_SWEEPS):
        offers = gains.ravel()[states] + gained
        best = np.maximum.reduceat(offers, firsts[goes_on])
        average = np.add.reduceat(np.nan_to_num(offers, neginf=0) * chances, firsts[goes_on])
        gains[goes_on] = shares[goes_on] * np.where(is_drawn[goes_on], average, np.nan_to_num(best, neginf=0))
    return gains / _LATER
