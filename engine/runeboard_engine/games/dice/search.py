"""Whole-board searches that agree with `pawns.moves` on a board without rules of its own."""

from collections.abc import Callable, Iterator

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE, Adjacency, Graph
from runeboard_engine.board.rule_options import DiceRules
from runeboard_engine.games.race.analysis.ranks import edge_arrays, lowest


def dice_rules(graph: Graph) -> DiceRules:
    assert isinstance(graph.board.rules, DiceRules)
    return graph.board.rules


class WalkSearch:
    """Follows a walk only while no earlier walk could do all that it can.

    `finish` makes no difference here: an end that a high roll may stop at, a lower roll hits exactly.
    """

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._sides = dice_rules(graph).die
        # For each space, the fewest steps so far, the space that walk came from, and the fewest from another.
        self._shortest = [(self._sides + 1, NONE, self._sides + 1)] * graph.size

    def landings_from(self, origin: int) -> Iterator[int]:
        return self._walk(self._graph.ahead, origin)

    def origins_of(self, landing: int) -> Iterator[int]:
        return self._walk(self._graph.behind, landing)

    def _walk(self, adjacent: Adjacency, origin: int) -> Iterator[int]:
        walks = [(origin, NONE, 0)]
        for space, came_from, steps in walks:
            steps += 1
            for other in adjacent[space]:
                fewest, fewest_from, runner_up = self._shortest[other]
                if other == came_from or steps >= (fewest if fewest_from == space else runner_up):
                    continue
                if steps < fewest:
                    self._shortest[other] = steps, space, runner_up if fewest_from == space else fewest
                else:
                    self._shortest[other] = fewest, fewest_from, steps
                yield other
                if self._graph.kinds[other] != "end":
                    walks.append((other, space, steps))


def sweep(graph: Graph) -> Callable[[Ints], Ints]:
    rules, size = dice_rules(graph), graph.size
    sources, targets = edge_arrays(graph.ahead)
    meets_end = np.isin(targets, graph.ends)

    def lowest_by_roll(rank: Ints) -> Ints:
        result = np.full((rules.die + 1, size), size, dtype=np.int64)
        by_first_link = rank[targets]
        for roll in range(1, rules.die + 1):
            result[roll] = best = lowest(sources, by_first_link, size)
            best_step = lowest(sources, np.where(by_first_link == best[sources], targets, size), size)
            otherwise = lowest(sources, np.where(targets == best_step[sources], size, by_first_link), size)
            by_first_link = np.where(best_step[targets] == sources, otherwise[targets], best[targets])
            by_first_link[meets_end] = rank[targets[meets_end]] if rules.finish == "any" else size
        return result[1:]

    return lowest_by_roll
