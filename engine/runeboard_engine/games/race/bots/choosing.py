"""The bots of the pawn games."""

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import argument
from runeboard_engine.games.core.flow import Bot, Now, compiled
from runeboard_engine.games.core.luck import pick, slips, weigh
from runeboard_engine.games.race.bots.advice import Advice, Sight
from runeboard_engine.games.race.rules.moves import MOVE, landing_of, walked
from runeboard_engine.games.race.rules.own_effects import CHOOSE, SWAP, option_entry
from runeboard_engine.games.race.rules.spaces import CHOOSE_EXIT, COIN_IN_TURNS, PAY
from runeboard_engine.games.race.rules.track import Column, Meeting, Race, Slot, Track, is_taken
from runeboard_engine.games.race.rules.turn import BUY

_SLIP_PERCENT = 30
_HOME_STRETCH = 6.0
"""With anyone this few turns from winning, a coin kept back may never be used."""
_NO_WALK = limits.WALK


@compiled
def choose(track: Track, advice: Advice, race: Race, bot: int, key: np.uint64) -> int:
    """The index of the alternative that a bot takes.

    The casual bot heads for what looks nearest, overlooks gotos, delays and tokens, takes any option, clings to its
    last coin, and now and then does not look at all.
    """
    flow = race.flow
    step = flow.now[Now.STEP]
    if bot == Bot.RANDOM or (bot == Bot.CASUAL and (step == CHOOSE or slips(flow, key, _SLIP_PERCENT))):
        return pick(flow, key)
    if step == BUY:
        has_spare = race.purse[flow.now[Now.SEAT]] > 1
        return 1 if has_spare or (bot == Bot.EXPERT and _should_spend_last_coin(track, advice, race)) else 0
    held = _holding(advice, race, flow.now[Now.SEAT])
    run = held + advice.first_runs[_NO_WALK + race.slots[Slot.LAST_WALK]]
    if step == PAY:
        unpaid = _cost_of_ending_on(advice, race, run, flow.now[Now.SPACE])
        return 1 if bot == Bot.CASUAL or _cost_of_paying(advice, run, race.slots[Slot.LANDING]) < unpaid else 0
    if step != MOVE and step != CHOOSE_EXIT and step != CHOOSE and step != SWAP:
        raise LookupError("The bots have come to a step that they do not know.")
    best, lowest, ties = 0, np.inf, 0
    for index in range(flow.now[Now.COUNT]):
        space = race.position[flow.options[index]] if step == SWAP else landing_of(flow.options[index])
        if step == CHOOSE:
            cost = _cost_of_option(track, advice, race, index, held)
        elif bot == Bot.CASUAL:
            cost = float(advice.sights[space, Sight.STEPS])
        elif step == CHOOSE_EXIT:
            cost = _cost_of_ending_on(advice, race, run, space)
        elif step == SWAP or race.slots[Slot.IS_QUIET]:
            cost = advice.turns[held + space]
        elif track.meeting == Meeting.RETURN and race.pawns_on[space] and not track.spaces[space, Column.IS_SAFE]:
            cost = advice.turns[held + race.slots[Slot.ORIGIN]]
        else:
            run = held + advice.first_runs[_NO_WALK + walked(race, flow.options[index])]
            cost = _cost_of_landing_on(track, advice, race, run, space)
        is_best, ties = weigh(flow, key, cost, lowest, ties)
        if is_best:
            best, lowest = index, cost
    return best


@compiled
def remaining(track: Track, advice: Advice, race: Race, seat: int) -> float:
    return float(advice.turns[_holding(advice, race, seat) + race.position[seat]])


@compiled
def _holding(advice: Advice, race: Race, seat: int) -> int:
    """Where the block begins that is for the tokens which a seat holds."""
    number = 0
    for token in range(len(advice.tokens)):
        number += min(race.tokens[seat, token], advice.tokens[token, 0]) * advice.tokens[token, 1]
    return number


@compiled
def _cost_of_option(track: Track, advice: Advice, race: Race, index: int, held: int) -> float:
    """Where only a crowd brings a pawn to a choice, all options look alike."""
    number = argument(track.effects, option_entry(track, race, index), 0)
    wanted, low, high = number * len(race.pawns_on) + race.position[race.flow.now[Now.SEAT]], 0, len(advice.options)
    while low < high:
        middle = (low + high) // 2
        if advice.options[middle] == wanted:
            return float(advice.turns[held + advice.block - len(advice.options) + middle])
        low, high = (middle + 1, high) if advice.options[middle] < wanted else (low, middle)
    return np.inf


@compiled
def _cost_of_ending_on(advice: Advice, race: Race, run: int, space: int) -> float:
    pile = advice.sights[space, Sight.PILE]
    return float(advice.turns[run + space] - (COIN_IN_TURNS if pile != NONE and race.slots[pile] > 0 else 0.0))


@compiled
def _cost_of_paying(advice: Advice, run: int, landing: int) -> float:
    """Paying only to save the Lair's lost turn gains nothing on buying a turn, and feeds the hoard."""
    return float(
        advice.turns[run + landing] + COIN_IN_TURNS if advice.sights[landing, Sight.SENDS_TO] != NONE else np.inf
    )


@compiled
def _cost_of_landing_on(track: Track, advice: Advice, race: Race, run: int, space: int) -> float:
    seat = race.flow.now[Now.SEAT]
    origin, target = race.position[seat], advice.sights[space, Sight.SENDS_TO]
    if target != NONE and (target == origin or not is_taken(track, race, target)):
        cost = _cost_of_ending_on(advice, race, run, target)
        if advice.sights[target, Sight.HAS_TOLL] and race.purse[seat] > 0:
            cost = min(cost, _cost_of_paying(advice, run, space))
        return cost
    cost = _cost_of_ending_on(advice, race, run, space)
    if advice.sights[space, Sight.OFFERS_EXITS]:
        for index in range(track.spaces[space, Column.EXITS], track.spaces[space + 1, Column.EXITS]):
            mouth = track.links[index]
            if mouth == origin or not is_taken(track, race, mouth):
                cost = min(cost, _cost_of_ending_on(advice, race, run, mouth))
    return cost


@compiled
def _should_spend_last_coin(track: Track, advice: Advice, race: Race) -> bool:
    if not advice.keeps_a_coin:
        return True
    nearest = np.inf
    for seat in range(race.flow.now[Now.PLAYERS]):
        nearest = min(nearest, remaining(track, advice, race, seat) - race.purse[seat])
    return bool(nearest < _HOME_STRETCH)
