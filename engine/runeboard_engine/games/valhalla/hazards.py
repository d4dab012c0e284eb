"""What the Kraken costs, learned by running the rules."""

import numpy as np

from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.effects import Phase, next_row, open_list
from runeboard_engine.games.core.flow import ODDS, Now, alternatives, is_chance, reset
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.valhalla.sea import REPERTOIRE, Quest, Sea, new_quest, prepare


def chances_of_delay(graph: Graph, game: Game) -> Floats:
    """By space, the chance that a tile there costs a turn."""
    sea = prepare(graph, game)
    _, spaces, alike = np.unique(sea.effects.first[:, Phase.HAZARD], return_index=True, return_inverse=True)
    quest = new_quest(sea)
    return np.array([_chance_of_delay(sea, quest, space) for space in spaces], dtype=float)[alike]


def _chance_of_delay(sea: Sea, quest: Quest, space: int) -> float:
    flow = quest.flow
    reset(flow, 1)
    open_list(flow, sea.effects, space, Phase.HAZARD)
    if (row := next_row(flow, sea.effects)) != NONE:
        REPERTOIRE.run(sea, quest, row)
    if not is_chance(flow):
        return float(flow.owed[0])
    weights, lost = np.diff(flow.chances[ODDS, : flow.now[Now.COUNT]], prepend=0), []
    for outcome in alternatives(flow):
        flow.owed[0] = flow.now[Now.IS_DELAYED] = 0
        REPERTOIRE.answer(sea, quest, outcome)
        lost.append(flow.owed[0])
    return float(np.average(lost, weights=weights))
