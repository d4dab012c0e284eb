"""Drawing from a deck: for a turn, for an effect, or into a hand."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import (
    TURN_ENDS,
    TURN_STARTS,
    Now,
    apart,
    ask,
    await_chance,
    compiled,
    go,
    list_outcome,
    offer,
    report,
)
from runeboard_engine.games.core.steps import Event, Step, new_event, new_step
from runeboard_engine.games.race.rules.track import CardColumn, DeckColumn, Part, Race, Slot, Track, run_list

DEAL = new_step(Step("deal", "card", is_automatic=True))
PLAY = new_step(Step("play", "card", mark="card", opens_turn=True))
DREW_CARD = new_event(Event("card", ("card",), subject="card"))
PLAYED_CARD = new_event(Event("played", ("card",), subject="card"))
REPLENISHED = new_event(Event("replenished"))
"""It does not say which card, since hands are secret."""
EMPTY_HANDED = new_event(Event("empty-handed"))


@apart
@compiled
def ask_card(track: Track, race: Race, deck: int, step: int) -> bool:
    """A deck that is used up offers all of its cards, and is shuffled anew when one is taken. False if it has none."""
    count = _list_cards(track, race, deck, False)
    if count == 0:
        count = _list_cards(track, race, deck, True)
    if count:
        await_chance(race.flow, step, count)
    return count > 0


@compiled
def copies_out_of_hand(track: Track, race: Race, card: int) -> int:
    copies = track.cards[card, CardColumn.COUNT]
    for place in range(track.hand):
        for seat in range(race.flow.now[Now.PLAYERS]):
            copies -= int(race.hands[seat, place] == card)
    # A tester may have dealt a spare one.
    return int(max(copies, 0))


@compiled
def _list_cards(track: Track, race: Race, deck: int, is_whole: bool) -> int:
    count = total = 0
    for card in range(track.decks[deck, DeckColumn.FIRST_CARD], track.decks[deck, DeckColumn.END]):
        copies = copies_out_of_hand(track, race, card) if is_whole else race.cards_left[card]
        total += copies
        count = list_outcome(race.flow, count, card, copies, total)
    return count


@compiled
def _shuffle_if_used_up(track: Track, race: Race, deck: int, card: int) -> None:
    if race.cards_left[card] == 0:
        _shuffle(track, race, deck)


@apart
@compiled
def _shuffle(track: Track, race: Race, deck: int) -> None:
    for card in range(track.decks[deck, DeckColumn.FIRST_CARD], track.decks[deck, DeckColumn.END]):
        race.cards_left[card] = copies_out_of_hand(track, race, card)


@compiled
def take_card(track: Track, race: Race, deck: int, card: int) -> None:
    _shuffle_if_used_up(track, race, deck, card)
    if not track.decks[deck, DeckColumn.RETURNS]:
        race.cards_left[card] -= 1
    report(race.flow, DREW_CARD, card, 0)
    run_card(track, race, card)


@compiled
def run_card(track: Track, race: Race, card: int) -> None:
    race.slots[Slot.CARD] = card
    run_list(race, track.cards[card, CardColumn.EFFECTS])


@apart
@compiled
def deal_on(track: Track, race: Race) -> None:
    """At set-up: wait for the next card of the first hand that is not full, or else begin to play."""
    flow = race.flow
    flow.now[Now.SEAT] += int(race.hands[flow.now[Now.SEAT], track.hand - 1] != NONE)
    if flow.now[Now.SEAT] == flow.now[Now.PLAYERS] or not ask_card(track, race, track.turn_deck, DEAL):
        flow.now[Now.SEAT] = 0
        race.slots[Slot.PART] = Part.IDLE.value
        go(flow, TURN_STARTS)


@apart
@compiled
def take_into_hand(track: Track, race: Race, card: int) -> None:
    seat, place = race.flow.now[Now.SEAT], track.hand - 1
    _shuffle_if_used_up(track, race, track.turn_deck, card)
    race.cards_left[card] -= 1
    while place > 0 and not 0 <= race.hands[seat, place - 1] <= card:
        race.hands[seat, place] = race.hands[seat, place - 1]
        place -= 1
    race.hands[seat, place] = card
    if race.slots[Slot.PART] == Part.SET_UP:
        deal_on(track, race)
    else:
        report(race.flow, REPLENISHED, NONE, 0)
        go(race.flow, TURN_ENDS)


@apart
@compiled
def ask_to_play(track: Track, race: Race) -> None:
    flow, seat, forced, last = race.flow, race.flow.now[Now.SEAT], 0, NONE
    for place in range(track.hand):
        if race.hands[seat, place] != NONE:
            forced = max(forced, track.cards[race.hands[seat, place], CardColumn.IS_FORCED])
    ask(flow, PLAY)
    for place in range(track.hand):
        card = race.hands[seat, place]
        if card > last and track.cards[card, CardColumn.IS_FORCED] == forced:
            offer(flow, card)
            last = card
    if flow.now[Now.COUNT] == 0:
        report(flow, EMPTY_HANDED, NONE, 0)
        go(flow, TURN_ENDS)


@apart
@compiled
def play_card(track: Track, race: Race, card: int) -> None:
    seat, place = race.flow.now[Now.SEAT], 0
    while race.hands[seat, place] != card:
        place += 1
    for later in range(place + 1, track.hand):
        race.hands[seat, later - 1] = race.hands[seat, later]
    race.hands[seat, track.hand - 1] = NONE
    race.cards_left[card] += track.decks[track.turn_deck, DeckColumn.RETURNS]
    report(race.flow, PLAYED_CARD, card, 0)
    run_card(track, race, card)
