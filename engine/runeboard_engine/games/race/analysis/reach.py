"""Where a lone pawn's next move can land, and how likely it is that it can."""

from collections import Counter

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.turn_graph import TurnGraph
from runeboard_engine.games.race.analysis.unfolding import Detail, turn_graph

_MOST_NODES = 100
"""That are looked at for one space. In a maze with more landings than that, no pawn is safe anywhere."""
_MOST_LANDINGS = 24


def reach_of(graph: Graph, game: Game) -> list[dict[int, float]]:
    """By space, the likeliest."""
    turns = turn_graph(graph, game, Detail.ALONE)
    return [_from(turns, space) if turns else {} for space in range(graph.size)]


def _from(turns: TurnGraph, origin: int) -> dict[int, float]:
    found, waiting, effort = Counter[int](), [(origin, 1.0)], 0
    while waiting and effort < _MOST_NODES:
        node, chance = waiting.pop()
        follows, effort = turns.follows[node], effort + 1
        for other, share in zip(follows, turns.chances.get(node) or [1.0] * len(follows), strict=True):
            if turns.space[other] not in (NONE, origin):
                found[turns.space[other]] += chance * share  # type: ignore[assignment]
            elif not turns.opens_turn(other):
                waiting.append((other, chance * share))
    return {space: round(min(chance, 1.0), 9) for space, chance in found.most_common(_MOST_LANDINGS)}
