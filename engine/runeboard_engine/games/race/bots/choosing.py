"""The bots of the pawn games."""

import numpy as np

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import TURN_LIMIT, Bot, Now, compiled
from runeboard_engine.games.core.luck import pick, slips, weigh
from runeboard_engine.games.core.packed_move import landing_of, pawn_in
from runeboard_engine.games.race.bots.advice import Advice, Shortcut, Sight
from runeboard_engine.games.race.bots.imagining import (
    imagine,
    is_afresh,
    is_settled,
    shortcut_column,
    will_arrive,
)
from runeboard_engine.games.race.bots.prospects import cost_of_arriving, lane_for, row_for, turns_left
from runeboard_engine.games.race.rules.between_turns import BUY
from runeboard_engine.games.race.rules.moves import MOVE
from runeboard_engine.games.race.rules.own_effects import SWAP
from runeboard_engine.games.race.rules.pawns import first_pawn, waits_for_company
from runeboard_engine.games.race.rules.picking import PICK
from runeboard_engine.games.race.rules.spaces import CHOOSE_EXIT, PAY
from runeboard_engine.games.race.rules.track import Race, Slot, Track

_SLIP_PERCENT = 30
_MOST_LANDINGS = 64
"""With more to choose from, the expert goes by its tables alone."""
_HOME_STRETCH = 6.0
"""With anyone this few turns from winning, a coin kept back may never be used."""
_PATIENCE_ALONE = 5
"""Times that of a player with company. Alone, only rough tables or a real deck can lead an expert in circles."""


@compiled
def choose(track: Track, advice: Advice, race: Race, bot: int, key: np.uint64) -> int:
    """The index of the alternative that a bot takes."""
    if bot == Bot.EXPERT:
        return _as_an_expert(track, advice, race, key)
    if bot == Bot.CASUAL and not slips(race.flow, key, _SLIP_PERCENT):
        return _casually(track, advice, race, key)
    return pick(race.flow, key)


@compiled
def remaining(track: Track, advice: Advice, race: Race, seat: int) -> float:
    if not track.has_family_rules:
        return turns_left(track, advice, race, seat)
    if track.score != NONE:
        return -float(race.tokens[seat, track.score])
    row, lane, turns = row_for(track, advice, race, seat), lane_for(track, advice, race, seat), 0.0
    for pawn in range(first_pawn(track, seat), first_pawn(track, seat) + track.pawns):
        turns += advice.standing[row, lane + race.position[pawn]]
    return turns


@compiled
def _casually(track: Track, advice: Advice, race: Race, key: np.uint64) -> int:
    """Head for what looks nearest, pay the Vikings, cling to the last coin, and take anything else as it comes."""
    flow, step = race.flow, race.flow.now[Now.STEP]
    if step == PAY:
        return 1
    if step == BUY:
        return 1 if race.purse[flow.now[Now.SEAT]] > 1 else 0
    if step != MOVE and step != CHOOSE_EXIT and step != SWAP and step != PICK:
        return pick(flow, key)
    best, lowest, ties, lane = 0, np.inf, 0, lane_for(track, advice, race, flow.now[Now.SEAT])
    for index in range(flow.now[Now.COUNT]):
        steps = float(advice.sights[lane + landing_of(flow.options[index]), Sight.STEPS])
        is_best, ties = weigh(flow, key, steps, lowest, ties)
        if is_best:
            best, lowest = index, steps
    return best


@compiled
def _as_an_expert(track: Track, advice: Advice, race: Race, key: np.uint64) -> int:
    """Take the cheapest. In a game that has run far too long, experts may be in each other's way, and so they vary."""
    flow, players = race.flow, race.flow.now[Now.PLAYERS]
    patience = advice.patience * (players if players > 1 else _PATIENCE_ALONE)
    varies = flow.now[Now.TURNS] > patience and slips(flow, key, _SLIP_PERCENT)
    if flow.now[Now.STEP] == BUY:
        return 1 if varies or _should_buy(track, advice, race) else 0
    row, column = row_for(track, advice, race, flow.now[Now.SEAT]), shortcut_column(race)
    has_too_many = will_arrive(race) and flow.now[Now.COUNT] > _MOST_LANDINGS
    lands, leaves = will_arrive(race) and is_afresh(race), flow.now[Now.STEP] == CHOOSE_EXIT and is_afresh(race)
    best = _best_by_the_tables(advice, race, row, column) if lands and not varies else NONE
    if best != NONE:
        return best
    best, lowest, ties = 0, np.inf, 0
    for index in range(flow.now[Now.COUNT]):
        option = flow.options[index]
        space = landing_of(option)
        shortcut = advice.sights[space, column] if lands else Shortcut.NEVER.value
        if is_settled(track, race, shortcut, space):
            cost = advice.arriving[row, space]
        elif has_too_many:
            cost = _at_a_glance(track, advice, race, row, option)
        elif shortcut == Shortcut.WITH_A_COIN:
            cost = cost_of_arriving(track, advice, race, space, min(race.slots[Slot.STACK], 1))
        elif leaves and advice.sights[space, Sight.IS_BARE]:
            cost = advice.standing[row, space]
        else:
            cost = imagine(track, advice, race, option)
        if varies and 0 < cost < TURN_LIMIT:
            cost = 1.0
        is_best, ties = weigh(flow, key, cost, lowest, ties)
        if is_best:
            best, lowest = index, cost
    return best


@compiled
def _at_a_glance(track: Track, advice: Advice, race: Race, row: int, move: int) -> float:
    """Of several pawns, what counts is how far the move brings one."""
    lane = lane_for(track, advice, race, race.flow.now[Now.SEAT])
    cost = advice.arriving[row, lane + landing_of(move)]
    if track.pawns > 1:
        cost -= advice.standing[row, lane + race.position[pawn_in(move)]]
    return float(cost)


@compiled
def _best_by_the_tables(advice: Advice, race: Race, row: int, column: int) -> int:
    """NONE if there is a tie, or if the tables do not tell all. Most moves end here, so it has no branch to guess."""
    best, lowest, doubts = 0, np.inf, 0
    for index in range(race.flow.now[Now.COUNT]):
        space = landing_of(race.flow.options[index])
        cost = advice.arriving[row, space]
        doubts += int(advice.sights[space, column] != Shortcut.ALWAYS) + int(cost == lowest)
        best += (index - best) * int(cost < lowest)
        lowest = min(lowest, cost)
    return NONE if doubts else best


@compiled
def _should_buy(track: Track, advice: Advice, race: Race) -> bool:
    """A coin is worth the turn that it buys, so the only question is when. The last may be worth more as a toll."""
    flow, seat = race.flow, race.flow.now[Now.SEAT]
    is_idle = flow.now[Now.PLAYERS] == 1 and flow.owed[seat] == 0
    if is_idle or waits_for_company(track, race, race.slots[Slot.PAWN]):
        return False
    if race.purse[seat] > 1 or not advice.keeps_a_coin:
        return True
    nearest = np.inf
    for each in range(flow.now[Now.PLAYERS]):
        nearest = min(nearest, turns_left(track, advice, race, each) - race.purse[each])
    return bool(nearest < _HOME_STRETCH)
