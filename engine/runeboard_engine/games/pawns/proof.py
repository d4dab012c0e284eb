"""Where a pawn can ever stand, and from where it can win. Both take about linear time."""

import heapq
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from runeboard_engine.board.geometry import Hazard
from runeboard_engine.board.graph import NONE, Graph, reverse
from runeboard_engine.games.game import Game
from runeboard_engine.games.pawns.track import SHARED_KINDS

_LOWEST_TOTAL = 2


class Visits(NamedTuple):
    standing: set[int]
    """A pawn could end a turn here, in some game."""
    touched: set[int]
    """A pawn could land on, or jump to, these."""


def lone_outcomes(graph: Graph, landing: int) -> Sequence[int]:
    """Where a lone pawn without coins may end a move that lands here."""
    if graph.targets[landing] != NONE:
        return (graph.targets[landing],)
    if graph.kinds[landing] in ("goto", "end"):
        return (landing,)
    return (landing, *graph.exits[landing])


@lru_cache(1)
def visits(graph: Graph, game: Game) -> Visits:
    """Err on the safe side: any space that a pawn can stand on may be taken when it matters.

    Passing other pawns needs no search of its own. The pawn that is passed stands on that space,
    so the moves that go on from there are found already.
    """
    assert game.movement is not None
    search = game.movement.search(graph)
    waiting = graph.starts[: game.most_players]
    standing, landed = set(waiting), set[int]()
    has_coins = getattr(graph.board.rules, "coins", 0) > 0
    payable: list[int] = []
    holds_a_coin = False
    while waiting:
        origin = waiting.pop()
        holds_a_coin |= has_coins and graph.kinds[origin] == "coin"
        reached: list[int] = []
        for landing in () if graph.kinds[origin] == "end" else search.landings_from(origin):
            if landing not in landed:
                landed.add(landing)
                reached += lone_outcomes(graph, landing)
                target = graph.targets[landing]
                if target != NONE and game.movement.blocks and graph.kinds[target] not in SHARED_KINDS:
                    reached.append(landing)
                elif target != NONE and graph.kinds[target] == "lair":
                    payable.append(landing)
        if holds_a_coin:
            reached += payable
            payable.clear()
        for space in reached:
            if space not in standing:
                standing.add(space)
                waiting.append(space)
    return Visits(standing, standing | landed)


def turns_lost(graph: Graph, in_danger: float) -> list[float]:
    """What it costs to end a move on each space, given the cost of a danger space."""
    by_hazard = {Hazard.NONE.value: 0.0, Hazard.DANGER.value: in_danger, Hazard.KRAKEN.value: 1.0}
    by_kind = {"end": 0.0, "rest": 1.0, "lair": 1.0}
    return [by_kind.get(kind, by_hazard[hazard]) for kind, hazard in zip(graph.kinds, graph.hazards, strict=True)]


@lru_cache(1)
def fewest_turns(graph: Graph, game: Game) -> Sequence[float]:
    """From each space, the turns that a lone pawn without coins needs with the best of luck, or infinity."""
    assert game.movement is not None
    search = game.movement.search(graph)
    landings_for = reverse([lone_outcomes(graph, landing) for landing in range(graph.size)])
    lost = turns_lost(graph, graph.board.rules.kraken_escape < _LOWEST_TOTAL)
    turns = [0 if kind == "end" else math.inf for kind in graph.kinds]
    searched = [False] * graph.size
    waiting = [(0.0, end) for end in graph.ends]
    while waiting:
        cost, space = heapq.heappop(waiting)
        for landing in landings_for[space]:
            if not searched[landing]:
                searched[landing] = True
                for origin in search.origins_of(landing):
                    if turns[origin] == math.inf:
                        turns[origin] = cost + 1
                        heapq.heappush(waiting, (cost + 1 + lost[origin], origin))
    return turns


def wins_alone(graph: Graph, game: Game) -> bool:
    """Whether the board has a start, and a lone pawn can win from wherever a pawn can be left."""
    turns = fewest_turns(graph, game)
    return bool(graph.starts) and all(turns[space] < math.inf for space in visits(graph, game).standing)
