"""A lone pawn's expected turns, as tables."""

from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.expectation import expectation
from runeboard_engine.games.race.analysis.own_expectation import forecast
from runeboard_engine.games.race.analysis.proof import outlooks

ADVISED_STATES = 50_000


class Values(NamedTuple):
    standing: Floats
    arriving: Floats
    blocks: Ints
    is_settled: np.typing.NDArray[np.bool]


def values(graph: Graph, game: Game, *, in_a_race: bool) -> Values:
    spaces, blocks = outlooks(graph, game), np.zeros((len(graph.inventory.tokens), 1), dtype=np.int64)
    if not graph.board.has_own_rules:
        settling = expectation(graph, game).on_arrival[None]
        standing = np.maximum(settling - [each.delay for each in spaces], 0)
    elif found := forecast(graph, game, ADVISED_STATES, in_a_race=in_a_race):
        standing, settling = (found.worth[found.rows(each)].T for each in (found.web.stands, found.web.settles))
        caps, strides = (
            np.array([*each.values()], dtype=np.int64) for each in (found.holdings.caps, found.holdings.strides)
        )
        blocks = np.minimum(np.arange(caps.max(initial=0) + 1), caps[:, None]) * strides[:, None]
    else:
        standing = settling = np.array([[graph.size if each == NONE else each for each in graph.to_end]], dtype=float)
    arriving, is_settled = settling.copy(), np.ones(graph.size, dtype=bool)
    for space, each in enumerate(spaces):
        ends = [each.sends_to] if each.sends_to != NONE else [space, *(graph.exits[space] if each.offers_exits else ())]
        arriving[:, space] = settling[:, ends].min(axis=1)
        has_effects = (own := graph.types[space]) is not None and own.effects
        is_settled[space] = ends == [space] and not (has_effects or each.has_toll or each.pile != NONE)
    return Values(standing, arriving, blocks, is_settled)
