"""What each space is worth to a player who plays best, as the bots look it up."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.graph import NONE, Graph, reverse
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.holdings import Holdings
from runeboard_engine.games.race.analysis.length import STUCK, quick_forecast
from runeboard_engine.games.race.analysis.lone import Lone
from runeboard_engine.games.race.analysis.turn_graph import TurnGraph

_MOST_CELLS_FOR_OWING = 10_000
_WAIT_FOR_COMPANY = 8
"""In turns. It is a guess, which makes a bot prefer a way on which it needs nobody."""


class Values(NamedTuple):
    """Expected turns by (holding, space). They are huge where a pawn may get stuck."""

    standing: Floats
    """From the opening of a turn there. The columns past the spaces' own are those of `owing`."""
    arriving: Floats
    """From ending a turn's first move there, before any jump."""
    owing: Ints
    """By (space, lost turns owed), the column for an extra turn there, or NONE. A win in it forgives those turns."""
    blocks: Ints
    """By (token, count): what it adds to the number of the holding. Higher counts are as the last."""
    is_settled: np.typing.NDArray[np.bool]
    """By space: arriving depends on neither the last walk, coins nor other pawns, apart from meetings and company."""
    wasted: Floats
    """Those of `standing` in which the pawn cannot move. Only for a pawn that is seen as `Lone`."""


def values(graph: Graph, game: Game, *, in_a_race: bool, stuck: float = STUCK, counts_tokens: bool = True) -> Values:
    """On a board that is too large to work out, they are the steps to an end. `stuck` is the price of never winning."""
    wait = _WAIT_FOR_COMPANY * any(each.holds == "company" for each in graph.inventory.types_in_play)
    if (found := quick_forecast(graph, game, in_a_race=in_a_race, wait=wait, counts_tokens=counts_tokens)) is None:
        return by_steps(graph, np.array(graph.comparable(graph.to_end), dtype=float))
    holdings, turns = found.holdings, found.turn_graph
    extra = sorted((node for node in turns.stands if found.row_of[node] != NONE), key=turns.owed.__getitem__)
    extra = extra[: _MOST_CELLS_FOR_OWING // holdings.count]
    owing = np.full((graph.size, 1 + (turns.owed[extra[-1]] if extra else 0)), NONE)
    for column, node in enumerate(extra, start=graph.size):
        owing[turns.stands[node], turns.owed[node]] = column
    worth = found.worth(stuck)
    standing, arriving = (
        np.ascontiguousarray(worth[found.rows(each)].T) for each in ([*range(graph.size), *extra], turns.lands)
    )
    is_settled = ~np.isin(turns.lands, _unsettled(turns))
    wasted = found.wasted[: graph.size].T if isinstance(graph, Lone) else standing[:0]
    return Values(standing, arriving, owing, blocks_of(holdings), is_settled, wasted)


def by_steps(graph: Graph, steps: Floats) -> Values:
    no_tokens = np.zeros((len(graph.inventory.tokens), 1), dtype=np.int64)
    owing, is_settled = np.full((graph.size, 1), NONE), np.zeros(graph.size, dtype=bool)
    return Values(steps[None], steps[None], owing, no_tokens, is_settled, np.zeros((1, graph.size)))


def blocks_of(holdings: Holdings) -> Ints:
    width = 1 + max(
        (each.highest for each, base in zip(holdings.digits, holdings.bases, strict=True) if base > 1), default=0
    )
    blocks = [
        [holdings.part(token, min(count, digit.highest)) for count in range(width)]
        for token, digit in enumerate(holdings.digits)
    ]
    return np.array(blocks, dtype=np.int64).reshape(len(blocks), width)


@lru_cache(1)
def _unsettled(turns: TurnGraph) -> list[int]:
    """The nodes that lead, within their turn, to one that is."""
    found = list(turns.unsettled)
    seen, leads_here = set(found), reverse(turns.follows) if found else []
    for node in found:
        found += (new := {each for each in leads_here[node] if each not in seen and not turns.opens_turn(each)})
        seen |= new
    return found
