"""Drawing from a deck, for a turn or for an effect."""

from runeboard_engine.games.core.flow import apart, await_chance, compiled, list_outcome, report
from runeboard_engine.games.core.steps import Event, new_event
from runeboard_engine.games.race.rules.track import CardColumn, DeckColumn, Race, Slot, Track, run_list

DREW_CARD = new_event(Event("card", ("card",), subject="card"))


@apart
@compiled
def ask_card(track: Track, race: Race, deck: int, step: int) -> None:
    """A deck that is used up offers all of its cards, and is shuffled anew when one is taken."""
    count = _list_cards(track, race, deck, False)
    await_chance(race.flow, step, count if count else _list_cards(track, race, deck, True))


@compiled
def _list_cards(track: Track, race: Race, deck: int, is_whole: bool) -> int:
    count = total = 0
    for card in range(track.decks[deck, DeckColumn.FIRST_CARD], track.decks[deck, DeckColumn.END]):
        copies = track.cards[card, CardColumn.COUNT] if is_whole else race.cards_left[card]
        total += copies
        count = list_outcome(race.flow, count, card, copies, total)
    return count


@compiled
def take_card(track: Track, race: Race, deck: int, card: int) -> None:
    if race.cards_left[card] == 0:
        for each in range(track.decks[deck, DeckColumn.FIRST_CARD], track.decks[deck, DeckColumn.END]):
            race.cards_left[each] = track.cards[each, CardColumn.COUNT]
    if not track.decks[deck, DeckColumn.RETURNS]:
        race.cards_left[card] -= 1
    race.slots[Slot.CARD] = card
    report(race.flow, DREW_CARD, card, 0)
    run_list(race, track.cards[card, CardColumn.EFFECTS])
