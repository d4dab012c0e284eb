"""What an alternative leads to, found by playing the rest of the turn by the rules and taking it back.

Chance is averaged and each later decision is made for the best. Nothing here knows what an effect does.
"""

from enum import IntEnum

import numpy as np

from runeboard_engine.games.core.flow import (
    ODDS,
    OUTCOMES,
    TURN_ENDS,
    TURN_LIMIT,
    Awaits,
    Now,
    apart,
    as_usual,
    compiled,
    is_chance,
    is_usual,
)
from runeboard_engine.games.core.kraken import ESCAPE
from runeboard_engine.games.core.packed_move import landing_of
from runeboard_engine.games.race.bots.advice import Advice, Shortcut, Sight
from runeboard_engine.games.race.bots.appraisal import appraise
from runeboard_engine.games.race.bots.prospects import cost_of_arriving, cost_of_standing, threat
from runeboard_engine.games.race.bots.snapshots import restore, save
from runeboard_engine.games.race.rules.between_turns import follow_turn
from runeboard_engine.games.race.rules.cards import DEAL
from runeboard_engine.games.race.rules.moves import MOVE
from runeboard_engine.games.race.rules.own_effects import CARD
from runeboard_engine.games.race.rules.track import MOST_FORKS, CardColumn, Column, Race, Slot, Track
from runeboard_engine.games.race.rules.turn import carry_on, decide

MOST_WAYS = 2**MOST_FORKS
"""In which the rest of a turn is followed, for one alternative. A fork shares its allowance among its own."""
_MOST_SORTS = 32
_UNKNOWN = -1.0


class _Fork(IntEnum):
    """The columns of `Race.forks`."""

    COST = 0
    """So far: the lowest of a decision, or the weighted sum of chance."""
    TRIED = 1
    COUNT = 2
    CHANCE = 3
    """Of the alternative that is being tried. It is negative at a decision."""
    ALLOWANCE = 4
    GUESS = 5


@compiled
def will_arrive(race: Race) -> bool:
    return bool(race.flow.now[Now.STEP] == MOVE and not race.slots[Slot.IS_QUIET])


@compiled
def is_afresh(race: Race) -> bool:
    """Whether nothing in the turn so far bears on an arrival, and nothing follows it."""
    return not (race.slots[Slot.DEPTH] or race.slots[Slot.AGAIN] or race.flow.owed[race.flow.now[Now.SEAT]])


@compiled
def shortcut_column(race: Race) -> int:
    return Sight.SHORTCUT.value if race.flow.now[Now.PLAYERS] > 1 else Sight.SHORTCUT_ALONE.value


@compiled
def is_settled(track: Track, race: Race, shortcut: int, space: int) -> bool:
    """Whether the tables tell all that comes of arriving there afresh."""
    if shortcut <= Shortcut.ALWAYS or shortcut == Shortcut.WITH_A_COIN:
        return bool(shortcut == Shortcut.ALWAYS)
    if shortcut == Shortcut.IF_PENNILESS:
        return bool(race.purse[race.flow.now[Now.SEAT]] + race.slots[Slot.HOARD] == 0)
    in_the_way = race.pawns_on[space]
    for link in range(track.spaces[space, Column.EXITS], track.spaces[space + 1, Column.EXITS]):
        in_the_way += race.pawns_on[track.links[link]]
    return bool(in_the_way == 0)


@apart
@compiled
def imagine(track: Track, advice: Advice, race: Race, option: int) -> float:
    """The cost of an alternative. A win has none, and what cannot be won costs the turn limit or more.

    In a plain race it is one's own turns, scaled by how it changes the threat from the others.
    """
    return _imagine(as_usual(track), advice, race, option) if is_usual(track) else _imagine(track, advice, race, option)


@compiled
def _imagine(track: Track, advice: Advice, race: Race, option: int) -> float:
    flow, forks, seat = race.flow, race.forks, race.flow.now[Now.SEAT]
    threat_before, coins_before = threat(track, advice, race), race.purse[seat]
    # A long chain of effects has many decisions, and gets less for each.
    depth, allowance = 0, max(MOST_WAYS // (1 + race.slots[Slot.EFFECTS_RUN] // 4), _MOST_SORTS)
    guess = _UNKNOWN  # What the tables say of the latest arrival, for when the allowance runs out.
    save(track, race, 0)
    while True:
        cost = _UNKNOWN
        if will_arrive(race) and not track.has_family_rules:
            space = landing_of(option)
            guess = cost_of_arriving(track, advice, race, space, race.purse[seat] - coins_before)
            if is_afresh(race) and is_settled(track, race, advice.sights[space, shortcut_column(race)], space):
                cost = guess
        if cost == _UNKNOWN:
            _play_on(track, race, option)
            if is_chance(flow):
                _sort_outcomes(track, race)
            goes_on = flow.now[Now.AWAITS] == Awaits.CHANCE or flow.now[Now.AWAITS] == Awaits.PLAYER
            if goes_on and flow.now[Now.COUNT] <= allowance:
                option = flow.chances[OUTCOMES, 0] if is_chance(flow) else flow.options[0]
                if flow.now[Now.COUNT] > 1:
                    depth, allowance = depth + 1, allowance // flow.now[Now.COUNT]
                    _open_fork(track, race, depth, allowance, guess)
                continue
            if track.has_family_rules:
                cost = TURN_LIMIT * appraise(track, advice, race, seat)
            else:
                cost = cost_of_standing(track, advice, race, race.purse[seat] - coins_before)
            if goes_on and guess != _UNKNOWN:
                # Trusting the guess alone would make it always seem best to put the outcome off.
                cost = (cost + guess) / 2
        cost *= threat(track, advice, race) / threat_before
        while depth > 0 and _is_last_of_fork(race, depth, cost):
            cost, depth = forks[depth, _Fork.COST], depth - 1
        restore(track, race, depth)
        if depth == 0:
            return cost
        index, allowance = int(forks[depth, _Fork.TRIED]), int(forks[depth, _Fork.ALLOWANCE])
        option, guess = flow.options[index], forks[depth, _Fork.GUESS]
        if is_chance(flow):
            option, weight = flow.chances[OUTCOMES, index], flow.chances[ODDS, index] - flow.chances[ODDS, index - 1]
            forks[depth, _Fork.CHANCE] = weight / flow.chances[ODDS, flow.now[Now.COUNT] - 1]


@compiled
def _play_on(track: Track, race: Race, option: int) -> None:
    """Until a step is awaited, the game ends, or all that follows the turn is done."""
    decide(track, race, option)
    while True:
        carry_on(track, race)
        if not (track.has_epilogue and race.flow.now[Now.STEP] == TURN_ENDS and follow_turn(track, race)):
            return


@compiled
def _open_fork(track: Track, race: Race, depth: int, allowance: int, guess: float) -> None:
    flow, forks = race.flow, race.forks
    save(track, race, depth)
    forks[depth, _Fork.TRIED], forks[depth, _Fork.COUNT] = 0, flow.now[Now.COUNT]
    forks[depth, _Fork.ALLOWANCE], forks[depth, _Fork.GUESS] = allowance, guess
    forks[depth, _Fork.COST], forks[depth, _Fork.CHANCE] = np.inf, -1
    if is_chance(flow):
        forks[depth, _Fork.COST] = 0
        forks[depth, _Fork.CHANCE] = flow.chances[ODDS, 0] / flow.chances[ODDS, flow.now[Now.COUNT] - 1]


@compiled
def _is_last_of_fork(race: Race, depth: int, cost: float) -> bool:
    """Count in the cost of the alternative that was being tried."""
    forks = race.forks
    if forks[depth, _Fork.CHANCE] < 0:
        forks[depth, _Fork.COST] = min(forks[depth, _Fork.COST], cost)
    else:
        forks[depth, _Fork.COST] += forks[depth, _Fork.CHANCE] * cost
    forks[depth, _Fork.TRIED] += 1
    return bool(forks[depth, _Fork.TRIED] == forks[depth, _Fork.COUNT])


@compiled
def _sort_outcomes(track: Track, race: Race) -> None:
    """Let one outcome of chance stand for all that act alike. Past so many sorts, the first stand for the rest."""
    chances, sorts, earlier = race.flow.chances, 0, 0
    for index in range(race.flow.now[Now.COUNT]):
        outcome, weight, sort = chances[OUTCOMES, index], chances[ODDS, index] - earlier, 0
        earlier += weight
        own = _sort_of(track, race, outcome)
        while sort < sorts and _sort_of(track, race, chances[OUTCOMES, sort]) != own:
            sort += 1
        if sort == sorts and sorts < _MOST_SORTS:
            chances[OUTCOMES, sort], chances[ODDS, sort] = outcome, weight
            sorts += 1
        else:
            chances[ODDS, sort if sort < sorts else index % sorts] += weight
    for sort in range(1, sorts):
        chances[ODDS, sort] += chances[ODDS, sort - 1]
    race.flow.now[Now.COUNT] = sorts


@compiled
def _sort_of(track: Track, race: Race, outcome: int) -> int:
    """This only saves allowance, at the steps that have many outcomes."""
    if race.flow.now[Now.STEP] == CARD:
        return int(track.cards[outcome, CardColumn.EFFECTS])
    if track.hand and race.flow.now[Now.STEP] == DEAL:
        return 0
    return int(outcome > track.kraken_escape) if race.flow.now[Now.STEP] == ESCAPE else outcome
