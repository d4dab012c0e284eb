"""The bots of the pawn games."""

from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.flow import Bot, Now, compiled
from runeboard_engine.games.game import Game
from runeboard_engine.games.luck import pick, slips, weigh
from runeboard_engine.games.pawns.expectation import expectation
from runeboard_engine.games.pawns.proof import outlooks
from runeboard_engine.games.pawns.rules import BUY, MOVE
from runeboard_engine.games.pawns.spaces import CHOOSE_EXIT, COIN_IN_TURNS, PAY
from runeboard_engine.games.pawns.track import Race, Slot, Track, is_taken

_SLIP_PERCENT = 30
_HOME_STRETCH = 6.0
"""With anyone this few turns from winning, a coin kept back may never be used."""


class Advice(NamedTuple):
    turns: Floats
    """Expected turns after ending a move on each space."""
    steps: Floats
    """How far each space looks from an end."""
    sends_to: Ints
    offers_exits: Ints
    has_toll: Ints
    gain: Floats
    pile: Ints
    """These five are each space's `Outlook`."""
    keeps_a_coin: bool
    """Whether paying the Vikings can save more than a coin buys."""


def advise(graph: Graph, game: Game) -> Advice:
    steps = np.array([graph.size if steps == NONE else steps for steps in graph.to_end], dtype=float)
    expected, spaces = expectation(graph, game), outlooks(graph, game)
    # Among hopeless spaces the nearer wins, so that a trapped expert shows where the trap is.
    turns = np.round(expected.on_arrival, 9) + np.where(np.isinf(expected.fewest), steps, 0)
    tolls = [
        turns[outlook.sends_to] - turns[goto]
        for goto, outlook in enumerate(spaces)
        if outlook.sends_to != NONE and spaces[outlook.sends_to].has_toll
    ]
    return Advice(
        turns,
        steps,
        sends_to=np.array([outlook.sends_to for outlook in spaces], dtype=np.int64),
        offers_exits=np.array([outlook.offers_exits for outlook in spaces], dtype=np.int64),
        has_toll=np.array([outlook.has_toll for outlook in spaces], dtype=np.int64),
        gain=np.array([outlook.gain for outlook in spaces], dtype=float),
        pile=np.array([outlook.pile for outlook in spaces], dtype=np.int64),
        keeps_a_coin=bool(max(tolls, default=0) > COIN_IN_TURNS),
    )


@compiled
def choose(track: Track, advice: Advice, race: Race, bot: int, key: np.uint64) -> int:
    """The index of the alternative that a bot takes.

    The casual bot heads for what looks nearest, overlooks gotos and delays, clings to its last coin,
    and now and then does not look at all.
    """
    flow = race.flow
    step = flow.now[Now.STEP]
    if bot == Bot.RANDOM or (bot == Bot.CASUAL and slips(flow, key, _SLIP_PERCENT)):
        return pick(flow, key)
    if step == BUY:
        has_spare = race.purse[flow.now[Now.SEAT]] > 1
        return 1 if has_spare or (bot == Bot.EXPERT and _should_spend_last_coin(advice, race)) else 0
    if step == PAY:
        unpaid = _cost_of_ending_on(advice, race, flow.now[Now.SPACE])
        return 1 if bot == Bot.CASUAL or _cost_of_paying(advice, race.slots[Slot.LANDING]) < unpaid else 0
    if step != MOVE and step != CHOOSE_EXIT:
        raise LookupError("The bots have come to a step that they do not know.")
    best, lowest, ties = 0, np.inf, 0
    for index in range(flow.now[Now.COUNT]):
        space = flow.options[index]
        if bot == Bot.CASUAL:
            cost = advice.steps[space]
        elif step == MOVE:
            cost = _cost_of_landing_on(track, advice, race, space)
        else:
            cost = _cost_of_ending_on(advice, race, space)
        is_best, ties = weigh(flow, key, cost, lowest, ties)
        if is_best:
            best, lowest = index, cost
    return best


@compiled
def remaining(track: Track, advice: Advice, race: Race, seat: int) -> float:
    return float(advice.turns[race.position[seat]])


@compiled
def _cost_of_ending_on(advice: Advice, race: Race, space: int) -> float:
    pile = advice.pile[space]
    return float(advice.turns[space] - (advice.gain[space] if pile == NONE or race.slots[pile] > 0 else 0.0))


@compiled
def _cost_of_paying(advice: Advice, landing: int) -> float:
    """Paying only to save the Lair's lost turn gains nothing on buying a turn, and feeds the hoard."""
    return float(advice.turns[landing] + COIN_IN_TURNS if advice.sends_to[landing] != NONE else np.inf)


@compiled
def _cost_of_landing_on(track: Track, advice: Advice, race: Race, space: int) -> float:
    seat = race.flow.now[Now.SEAT]
    origin, target = race.position[seat], advice.sends_to[space]
    if target != NONE and (target == origin or not is_taken(track, race, target)):
        cost = _cost_of_ending_on(advice, race, target)
        if advice.has_toll[target] and race.purse[seat] > 0:
            cost = min(cost, _cost_of_paying(advice, space))
        return cost
    cost = _cost_of_ending_on(advice, race, space)
    if advice.offers_exits[space]:
        for index in range(track.first_exit[space], track.first_exit[space + 1]):
            mouth = track.exits[index]
            if mouth == origin or not is_taken(track, race, mouth):
                cost = min(cost, _cost_of_ending_on(advice, race, mouth))
    return cost


@compiled
def _should_spend_last_coin(advice: Advice, race: Race) -> bool:
    if not advice.keeps_a_coin:
        return True
    nearest = np.inf
    for seat in range(race.flow.now[Now.PLAYERS]):
        nearest = min(nearest, advice.turns[race.position[seat]] - race.purse[seat])
    return bool(nearest < _HOME_STRETCH)
