"""Where a lone pawn's next two moves can land, and how likely it is that they can."""

from collections import defaultdict

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.turn_graph import TurnGraph
from runeboard_engine.games.race.analysis.unfolding import Detail, turn_graph

_MOST_NODES = 100
"""That are looked at for one space. In a maze with more landings than that, no pawn is safe anywhere."""
_MOST_LANDINGS = 24
_SECOND_MOVE = 0.6
"""What it counts beside the first."""


def reach_of(graph: Graph, game: Game) -> list[dict[int, float]]:
    """By space, the likeliest."""
    turns = turn_graph(graph, game, Detail.ALONE)
    firsts = [_from(turns, space) if turns else {} for space in range(graph.size)]
    reach = []
    for first in firsts:
        both, ways = defaultdict(float, first), max(sum(first.values()), 1)
        for space, chance in first.items():
            for other, further in firsts[space].items():
                both[other] += _SECOND_MOVE * chance * further / ways
        reach.append(_likeliest(both))
    return reach


def _likeliest(chances: dict[int, float]) -> dict[int, float]:
    rounded = {space: round(min(chance, 1.0), 9) for space, chance in chances.items()}
    return dict(sorted(rounded.items(), key=lambda each: -each[1])[:_MOST_LANDINGS])


def _from(turns: TurnGraph, origin: int) -> dict[int, float]:
    found, waiting, effort = defaultdict[int, float](float), [(origin, 1.0)], 0
    while waiting and effort < _MOST_NODES:
        node, chance = waiting.pop()
        follows, effort = turns.follows[node], effort + 1
        for other, share in zip(follows, turns.chances.get(node) or [1.0] * len(follows), strict=True):
            if turns.space[other] not in (NONE, origin):
                found[turns.space[other]] += chance * share
            elif not turns.opens_turn(other):
                waiting.append((other, chance * share))
    return _likeliest(found)
