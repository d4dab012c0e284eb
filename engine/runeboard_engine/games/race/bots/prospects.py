"""How well a player stands, in turns. Less is better, and only a win costs nothing."""

import numpy as np

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import TURN_LIMIT, Now, Result, compiled
from runeboard_engine.games.race.bots.advice import EXTRA_TURN, Advice, Sight
from runeboard_engine.games.race.rules.pawns import first_pawn, mover_at, waits_for_company
from runeboard_engine.games.race.rules.tokens import count_of
from runeboard_engine.games.race.rules.track import Race, Slot, Track

_TO_SPARE = 0.01
"""What a coin is worth besides the turn that it buys, as it can also pay the Vikings."""
_LEAST_SHARE = 0.001
"""Of the turns left, however many extra ones are in hand."""
_FEWEST_TURNS_OF_A_RIVAL = 0.5
_OVERLAP = 3.0
"""How many of a pawn's wasted turns may pass unnoticed in each turn that the last pawn needs."""


@compiled
def row_for(track: Track, advice: Advice, race: Race, seat: int) -> int:
    """The row of the tables for the tokens that a seat holds."""
    row = advice.first_lone_row if race.flow.now[Now.PLAYERS] == 1 else 0
    for token in range(len(track.tokens)):
        block = token + (advice.sights[race.flow.starts[seat], Sight.BLOCKS] if track.has_family_rules else 0)
        row += advice.blocks[block, min(count_of(track, race, seat, token), advice.most_counted)]
    return row


@compiled
def lane_for(track: Track, advice: Advice, race: Race, seat: int) -> int:
    """What is added to a space for its column."""
    return int(advice.sights[race.flow.starts[seat], Sight.LANE]) if track.has_family_rules else 0


@compiled
def turns_left(track: Track, advice: Advice, race: Race, seat: int) -> float:
    """From where the seat's pawn stands, apart from lost turns and coins."""
    pawn = first_pawn(track, seat)
    turns = float(advice.standing[row_for(track, advice, race, seat), race.position[pawn]])
    if track.has_company_holds and waits_for_company(track, race, pawn):
        # The tables count a usual wait, but others may never come.
        turns += turns if race.flow.now[Now.PLAYERS] > 1 else TURN_LIMIT
    return turns


@compiled
def worth_of(track: Track, advice: Advice, race: Race, seat: int, space: int) -> float:
    """What the tables say of one of the seat's pawns there, with the seat's lanes."""
    return float(advice.standing[row_for(track, advice, race, seat), lane_for(track, advice, race, seat) + space])


@compiled
def worth_of_pawns(track: Track, advice: Advice, race: Race, seat: int) -> float:
    """Of all the seat's. Where one pawn can win alone, the best counts most.

    A throw that one pawn cannot use is lost only if no other can, so all but the last waste less than they would alone.
    """
    row, lane = row_for(track, advice, race, seat), lane_for(track, advice, race, seat)
    total, least, most, last, first = 0.0, np.inf, 0.0, NONE, first_pawn(track, seat)
    for pawn in range(first, first + track.pawns):
        worth = advice.standing[row, lane + race.position[pawn]]
        if track.has_company_holds and waits_for_company(track, race, pawn):
            worth += abs(worth)
        total, least = total + worth, min(least, worth)
        if worth > most:
            most, last = worth, pawn
    if not advice.all_count:
        return (least + total / track.pawns) / 2
    for pawn in range(first, first + track.pawns if last != NONE and track.pawns > 1 else first):
        wasted = advice.wasted[row, lane + race.position[pawn]] * int(pawn != last)
        total -= wasted * _OVERLAP * most / (_OVERLAP * most + wasted)
    return total


@compiled
def threat(track: Track, advice: Advice, race: Race) -> float:
    """The rate at which the others finish. Times one's own turns, that is roughly the odds against winning."""
    rate = 1 / TURN_LIMIT
    for seat in range(race.flow.now[Now.PLAYERS] if advice.may_touch_others else 0):
        if seat != race.flow.now[Now.SEAT]:
            turns = turns_left(track, advice, race, seat) + race.flow.owed[seat] - race.purse[seat]
            rate += 1 / max(turns, _FEWEST_TURNS_OF_A_RIVAL)
    return rate


@compiled
def cost_of_standing(track: Track, advice: Advice, race: Race, coins_gained: int) -> float:
    """If the turn ends here."""
    seat = race.flow.now[Now.SEAT]
    owed, space = race.flow.owed[seat], mover_at(race)
    if race.flow.results[seat] == Result.WON:
        return 0.0
    turns = turns_left(track, advice, race, seat) + owed
    if race.slots[Slot.AGAIN] and owed < len(advice.owing[space]) and advice.owing[space, owed] != NONE:
        row = row_for(track, advice, race, seat)
        turns -= advice.standing[row, space] + owed - advice.standing[row, advice.owing[space, owed]]
    return _less_earnings(race, turns, coins_gained)


@compiled
def cost_of_arriving(track: Track, advice: Advice, race: Race, space: int, coins_gained: int) -> float:
    """By the tables alone."""
    seat = race.flow.now[Now.SEAT]
    turns = advice.arriving[row_for(track, advice, race, seat), space]
    return _less_earnings(race, turns + race.flow.owed[seat], coins_gained) if turns > 0 else 0.0


@compiled
def _less_earnings(race: Race, turns: float, coins_gained: int) -> float:
    """Alone, an extra turn counts like any other."""
    extra_turn = EXTRA_TURN if race.flow.now[Now.PLAYERS] > 1 else 0.0
    earned = race.slots[Slot.AGAIN] * extra_turn + coins_gained * (extra_turn + _TO_SPARE)
    return max(turns - earned, turns * _LEAST_SHARE)
