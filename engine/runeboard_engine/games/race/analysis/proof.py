"""Where a pawn can ever stand, and from where it can win.

On a board without rules of its own, both take about linear time. On any other, `own_proof` has the answers.
"""

import heapq
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from runeboard_engine.board.graph import NONE, Adjacency, Graph, reverse
from runeboard_engine.games.core.effects import Outlook
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.own_proof import proof_of
from runeboard_engine.games.race.movement import holds_one, movement_of
from runeboard_engine.games.race.rules.track import Slot


class Visits(NamedTuple):
    standing: set[int]
    """A pawn could end a turn here, in some game."""
    touched: set[int]
    """A pawn could land on, or jump to, these."""


@lru_cache(1)
def outlooks(graph: Graph, game: Game) -> Sequence[Outlook]:
    return [meaning.outlook for meaning in game.kinds.meanings(graph)]


@lru_cache(1)
def lone_outcomes(graph: Graph, game: Game) -> Adjacency:
    """For each space, where a lone pawn without coins may end a move that lands there."""
    return [
        (outlook.sends_to,) if outlook.sends_to != NONE else (space, *exits) if outlook.offers_exits else (space,)
        for space, (outlook, exits) in enumerate(zip(outlooks(graph, game), graph.exits, strict=True))
    ]


@lru_cache(1)
def visits(graph: Graph, game: Game) -> Visits:
    """Err on the safe side: any space that a pawn can stand on may be taken when it matters.

    Passing other pawns needs no search of its own. The pawn that is passed stands on that space,
    so the moves that go on from there are found already.
    """
    if graph.board.has_own_rules:
        proof = proof_of(graph, game)
        standing = set(proof.standing(proof.may_reach)) if proof else set()
        return Visits(standing, proof.touched if proof else set())
    search = movement_of(game).search(graph)
    outlook_on, outcomes, can_be_taken = outlooks(graph, game), lone_outcomes(graph, game), holds_one(graph, game)
    waiting = graph.starts[: game.most_players]
    standing, landed = set(waiting), set[int]()
    has_coins = game.box(graph.board.rules).coins > 0
    payable: list[int] = []
    holds_a_coin = False
    while waiting:
        origin = waiting.pop()
        holds_a_coin |= has_coins and outlook_on[origin].pile == Slot.STACK
        reached: list[int] = []
        for landing in () if outlook_on[origin].wins else search.landings_from(origin):
            if landing not in landed:
                landed.add(landing)
                reached += outcomes[landing]
                target = outlook_on[landing].sends_to
                if target != NONE and can_be_taken[target]:
                    reached.append(landing)
                elif target != NONE and outlook_on[target].has_toll:
                    payable.append(landing)
        if holds_a_coin:
            reached += payable
            payable.clear()
        for space in reached:
            if space not in standing:
                standing.add(space)
                waiting.append(space)
    return Visits(standing, standing | landed)


@lru_cache(1)
def fewest_turns(graph: Graph, game: Game) -> Sequence[float]:
    """From each space, the turns that a lone pawn without coins needs with the best of luck, or infinity."""
    search = movement_of(game).search(graph)
    landings_for = reverse(lone_outcomes(graph, game))
    lost = [math.floor(outlook.delay) for outlook in outlooks(graph, game)]
    turns = [0 if outlook.wins else math.inf for outlook in outlooks(graph, game)]
    searched = [False] * graph.size
    waiting = [(0.0, space) for space, count in enumerate(turns) if count == 0]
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
    if graph.board.has_own_rules:
        return bool(graph.starts and (proof := proof_of(graph, game)) and not proof.undecided)
    turns = fewest_turns(graph, game)
    return bool(graph.starts) and all(turns[space] < math.inf for space in visits(graph, game).standing)
