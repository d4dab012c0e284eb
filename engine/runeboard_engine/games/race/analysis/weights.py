"""How likely each part of a turn is, roughly. It decides where a chain of effects is cut short."""

from collections.abc import Sequence
from itertools import repeat

from runeboard_engine.games.race.analysis.turn_graph import TurnGraph

_ASIDE = 1e-3
"""The weight of what takes a crowd, or is only there to compare with."""


class Weights:
    def __init__(self, turns: TurnGraph, certain: Sequence[int]) -> None:
        self._turns, self._weights = turns, dict.fromkeys(certain, 1.0)

    def __getitem__(self, node: int) -> float:
        """About the most that its chance can be, in one turn."""
        return self._weights.get(node, 0)

    def pass_on(self, effects: list[int], stands: list[int], skipped: dict[int, list[int]]) -> None:
        """From effects that have run, and turns that open, as far as the next effects."""
        turns, weights = self._turns, self._weights
        news = {node: weights.get(node, 0) for node in effects} | dict.fromkeys(stands, 1.0)
        for node in (queue := list(news)):
            weight, chances = news.pop(node), turns.chances.get(node)
            shares = [*zip(turns.follows[node], chances or repeat(1.0), strict=False)]
            shares += [(other, _ASIDE) for other, _ in turns.crowd.get(node, ())]
            shares += [(other, _ASIDE) for other in skipped.get(node, ())]
            for other, share in shares:
                known = weights.get(other, 0)
                # Less than this changes no verdict, and junctions would pass it round for ever.
                if (more := min(weight * share, 1 - known)) > known / 100 and not turns.opens_turn(other):
                    weights[other] = known + more
                    if turns.follows[other] or other in turns.crowd:
                        queue += [] if other in news else [other]
                        news[other] = news.get(other, 0) + more
