"""A pawn game less all that cannot change who wins, so that it has as few positions as it can."""

from collections import Counter

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.effects import Gain, Repeat, Take, references
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.flow import MOST_SEATS
from runeboard_engine.games.core.positions import Notation, Outline
from runeboard_engine.games.race import notation
from runeboard_engine.games.race.notation import SLOTS, Moment
from runeboard_engine.games.race.rules.track import CardColumn, DeckColumn, Meeting, Slot, Track

_OTHER_CELLS = 16
_IN_A_TURN = frozenset(Moment) - {Moment.BETWEEN_MOVES}
_READ_AT = {
    **dict.fromkeys((Slot.ORIGIN, Slot.LAST_WALK, Slot.EFFECTS_RUN, Slot.DEPTH), _IN_A_TURN),
    **dict.fromkeys((Slot.STEPS, Slot.COLOR, Slot.IS_QUIET, Slot.FALL, Slot.MOVE), frozenset([Moment.MOVING])),
    **dict.fromkeys((Slot.LANDING, Slot.JUMP_EVENT, Slot.PAID), frozenset([Moment.ARRIVING])),
    Slot.PHASE: frozenset([Moment.ARRIVING, Moment.IN_AN_EFFECT]),
    Slot.CARD: frozenset([Moment.PICKING]),
    # It is written with the pawns, since sorting them changes it.
    Slot.PAWN: frozenset(),
}
"""The moments after which a slot may be read before it is set anew. Any other slot is always kept."""


def _outline(graph: Graph, track: Track, keeps_alternatives: bool) -> Outline:
    counts = _tokens_that_count(graph)
    track = track._replace(tokens=track.tokens * counts, most_tokens=track.most_tokens * counts)
    track = _with_cards_merged(_with_falls_merged(track), keeps_alternatives)
    things = MOST_SEATS * (2 + track.pawns + len(track.tokens) + track.hand) + len(track.rivals) + len(track.cards)
    alternatives = max(len(track.spaces) * track.pawns, 2 * len(track.cards)) + 2 * limits.DIE
    return Outline(track, _kept(graph, track), _OTHER_CELLS + SLOTS + things + limits.EFFECTS_IN_A_TURN + alternatives)


def _tokens_that_count(graph: Graph) -> Ints:
    """By token: 0 if it is only ever gained and handed over."""
    inventory = graph.inventory
    readers = (effect for effect in inventory.effects_in_play if not isinstance(effect, Gain | Take))
    named = {("tokens", inventory.family.score), *(each for effect in readers for each in references(effect))}
    return np.array([("tokens", token) in named for token in inventory.tokens], dtype=np.int64)


def _with_falls_merged(track: Track) -> Track:
    if not len(track.falls):
        return track
    falls, which = np.unique(track.falls, axis=0, return_inverse=True)
    return track._replace(falls=falls, draws=np.bincount(which.ravel(), track.draws).astype(np.int64))


def _with_cards_merged(track: Track, keeps_alternatives: bool) -> Track:
    cards: list[list[int]] = []
    decks = track.decks.copy()
    for number, deck in enumerate(decks):
        is_held = number == track.turn_deck and track.hand > 0
        rows = track.cards[deck[DeckColumn.FIRST_CARD] : deck[DeckColumn.END]].copy()
        if number != track.turn_deck or not len(track.releases):
            # A card's own color only frees a pawn that is held.
            rows[:, CardColumn.COLOR] = NONE
        merged = rows.tolist() if is_held and keeps_alternatives else _merged(rows)
        deck[DeckColumn.FIRST_CARD], deck[DeckColumn.END] = len(cards), len(cards) + len(merged)
        if len(merged) == 1 and not is_held:
            deck[DeckColumn.RETURNS] = 1
        cards += merged
    return track._replace(decks=decks, cards=np.array(cards, dtype=np.int64).reshape(-1, len(CardColumn)))


def _merged(cards: Ints) -> list[list[int]]:
    """Equal lists of effects have the same first row."""
    copies, at = Counter[tuple[int, ...]](), CardColumn.COUNT
    for card in cards.tolist():
        copies[*card[:at], *card[at + 1 :]] += card[at]
    return [[*card[:at], count, *card[at:]] for card, count in copies.items() if count]


def _kept(graph: Graph, track: Track) -> Ints:
    is_used = {
        Slot.STACK: track.coins > 0,
        Slot.HOARD: track.coins > 0,
        Slot.ORIGIN: track.meeting in (Meeting.RETURN, Meeting.SWAP),
        Slot.LAST_WALK: graph.inventory.uses(Repeat),
        Slot.PART: track.has_epilogue,
        Slot.TRIES: track.tries > 1,
        Slot.STREAK: track.streak > 0,
        Slot.ROUNDS: track.rounds > 0,
    }
    used = [slot for slot in Slot if slot < SLOTS and is_used.get(slot, True)]
    kept = np.zeros((len(Moment), SLOTS + 1), dtype=np.int64)
    for moment in Moment:
        slots = [slot for slot in used if moment in _READ_AT.get(slot, Moment)]
        kept[moment, : len(slots) + 1] = len(slots), *slots
    return kept


NOTATION = Notation(_outline, notation.write, notation.read)
