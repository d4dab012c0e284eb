"""Saving and restoring all that a turn can change, so that the expert can try things out on the game itself."""

from runeboard_engine.games.core.flow import ODDS, OUTCOMES, Now, Result, compiled, is_chance
from runeboard_engine.games.race.rules.pawns import pawn_count, put
from runeboard_engine.games.race.rules.track import Race, Slot, Track

# The slots past these describe caches, which stay as the trial has left them.
_NOW, _SLOTS = Now.LISTED.value, Slot.SEARCH.value
_PLAIN_SLOTS = Slot.FALL.value
"""The others make a difference only to the families."""


@compiled
def save(track: Track, race: Race, row: int) -> None:
    flow, saved, at = race.flow, race.snapshots, _NOW + _SLOTS
    for cell in range(_NOW):
        saved[row, cell] = flow.now[cell]
    for cell in range(_SLOTS if track.has_family_rules else _PLAIN_SLOTS):
        saved[row, _NOW + cell] = race.slots[cell]
    for pawn in range(pawn_count(track, race)):
        saved[row, at] = race.position[pawn]
        at += 1
    for seat in range(flow.now[Now.PLAYERS]):
        saved[row, at], saved[row, at + 1] = flow.owed[seat], race.purse[seat]
        at += 2
        for token in range(len(race.tokens[seat])):
            saved[row, at] = race.tokens[seat, token]
            at += 1
        for place in range(track.hand):
            saved[row, at] = race.hands[seat, place]
            at += 1
    for rival in range(len(race.rivals)):
        saved[row, at] = race.rivals[rival]
        at += 1
    for card in range(len(race.cards_left)):
        saved[row, at] = race.cards_left[card]
        at += 1
    for depth in range(race.slots[Slot.DEPTH]):
        saved[row, at], saved[row, at + 1] = race.suspended[depth, 0], race.suspended[depth, 1]
        at += 2
    for index in range(flow.now[Now.COUNT]):
        saved[row, at] = flow.chances[OUTCOMES, index] if is_chance(flow) else flow.options[index]
        saved[row, at + 1] = flow.chances[ODDS, index]
        at += 2


@compiled
def restore(track: Track, race: Race, row: int) -> None:
    flow, saved, at = race.flow, race.snapshots, _NOW + _SLOTS
    for cell in range(_NOW):
        flow.now[cell] = saved[row, cell]
    for cell in range(_SLOTS if track.has_family_rules else _PLAIN_SLOTS):
        race.slots[cell] = saved[row, _NOW + cell]
    for pawn in range(pawn_count(track, race)):
        put(race, pawn, saved[row, at])
        at += 1
    for seat in range(flow.now[Now.PLAYERS]):
        flow.owed[seat], race.purse[seat], flow.results[seat] = saved[row, at], saved[row, at + 1], Result.OPEN.value
        at += 2
        for token in range(len(race.tokens[seat])):
            race.tokens[seat, token] = saved[row, at]
            at += 1
        for place in range(track.hand):
            race.hands[seat, place] = saved[row, at]
            at += 1
    for rival in range(len(race.rivals)):
        race.rivals[rival] = saved[row, at]
        at += 1
    for card in range(len(race.cards_left)):
        race.cards_left[card] = saved[row, at]
        at += 1
    for depth in range(race.slots[Slot.DEPTH]):
        race.suspended[depth, 0], race.suspended[depth, 1] = saved[row, at], saved[row, at + 1]
        at += 2
    for index in range(flow.now[Now.COUNT]):
        if is_chance(flow):
            flow.chances[OUTCOMES, index], flow.chances[ODDS, index] = saved[row, at], saved[row, at + 1]
        else:
            flow.options[index] = saved[row, at]
        at += 2
