"""The bots of the pawn games."""

from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.flow import Bot, Now, Step, rule
from runeboard_engine.games.game import Game
from runeboard_engine.games.luck import pick, slips, weigh
from runeboard_engine.games.pawns.expectation import expectation
from runeboard_engine.games.pawns.rules import is_taken
from runeboard_engine.games.pawns.track import Kind, Race, Slot, Track

_SLIP_PERCENT = 30
_COIN = 1.0
"""A coin is worth the turn that it can buy."""
_HOME_STRETCH = 6.0
"""With anyone this few turns from winning, a coin kept back may never be used."""


class Advice(NamedTuple):
    turns: Floats
    """Expected turns after ending a move on each space."""
    steps: Floats
    """How far each space looks from an end."""
    keeps_a_coin: bool
    """Whether paying the Vikings can save more than a coin buys."""


def advise(graph: Graph, game: Game) -> Advice:
    steps = np.array([graph.size if steps == NONE else steps for steps in graph.to_end], dtype=float)
    expected = expectation(graph, game)
    # Among hopeless spaces the nearer wins, so that a trapped expert shows where the trap is.
    turns = np.round(expected.on_arrival, 9) + np.where(np.isinf(expected.fewest), steps, 0)
    tolls = [
        turns[target] - turns[goto]
        for goto, target in enumerate(graph.targets)
        if target != NONE and graph.kinds[target] == "lair"
    ]
    return Advice(turns, steps, bool(max(tolls, default=0) > _COIN))


@rule
def choose(track: Track, advice: Advice, race: Race, bot: int, key: np.uint64) -> int:
    """The index of the alternative that a bot takes.

    The casual bot heads for what looks nearest, overlooks gotos and delays, clings to its last coin,
    and now and then does not look at all.
    """
    flow = race.flow
    step = flow.now[Now.STEP]
    if bot == Bot.RANDOM or (bot == Bot.CASUAL and slips(flow, key, _SLIP_PERCENT)):
        return pick(flow, key)
    if step == Step.BUY:
        has_spare = race.purse[flow.now[Now.SEAT]] > 1
        return 1 if has_spare or (bot == Bot.EXPERT and _should_spend_last_coin(advice, race)) else 0
    if step == Step.PAY:
        unpaid = _cost_of_ending_on(track, advice, race, race.table[Slot.BOUND_FOR])
        return 1 if bot == Bot.CASUAL or _cost_of_paying(track, advice, race.table[Slot.LANDING]) < unpaid else 0
    best, lowest, ties = 0, np.inf, 0
    for index in range(flow.now[Now.COUNT]):
        space = flow.options[index]
        if bot == Bot.CASUAL:
            cost = advice.steps[space]
        elif step == Step.MOVE:
            cost = _cost_of_landing_on(track, advice, race, space)
        else:
            cost = _cost_of_ending_on(track, advice, race, space)
        is_best, ties = weigh(flow, key, cost, lowest, ties)
        if is_best:
            best, lowest = index, cost
    return best


@rule
def remaining(track: Track, advice: Advice, race: Race, seat: int) -> float:
    return float(advice.turns[race.position[seat]])


@rule
def _cost_of_ending_on(track: Track, advice: Advice, race: Race, space: int) -> float:
    from_stack = track.kind[space] == Kind.COIN and race.table[Slot.STACK] > 0
    from_hoard = track.kind[space] == Kind.LAIR and race.table[Slot.HOARD] > 0
    return float(advice.turns[space] - (_COIN if from_stack or from_hoard else 0.0))


@rule
def _cost_of_paying(track: Track, advice: Advice, landing: int) -> float:
    """Paying only to save the Lair's lost turn gains nothing on buying a turn, and feeds the hoard."""
    return float(advice.turns[landing] + _COIN if track.kind[landing] == Kind.GOTO else np.inf)


@rule
def _cost_of_landing_on(track: Track, advice: Advice, race: Race, space: int) -> float:
    seat = race.flow.now[Now.SEAT]
    origin, target = race.position[seat], track.target[space]
    if target != NONE and (target == origin or not is_taken(track, race, target)):
        cost = _cost_of_ending_on(track, advice, race, target)
        if track.kind[target] == Kind.LAIR and race.purse[seat] > 0:
            cost = min(cost, _cost_of_paying(track, advice, space))
        return cost
    cost = _cost_of_ending_on(track, advice, race, space)
    if track.kind[space] != Kind.GOTO:
        for index in range(track.first_exit[space], track.first_exit[space + 1]):
            mouth = track.exits[index]
            if mouth == origin or not is_taken(track, race, mouth):
                cost = min(cost, _cost_of_ending_on(track, advice, race, mouth))
    return cost


@rule
def _should_spend_last_coin(advice: Advice, race: Race) -> bool:
    if not advice.keeps_a_coin:
        return True
    nearest = np.inf
    for seat in range(race.flow.now[Now.PLAYERS]):
        nearest = min(nearest, advice.turns[race.position[seat]] - race.purse[seat])
    return bool(nearest < _HOME_STRETCH)
