"""A deck's questions, typed anew as a list."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from runeboard_engine.board.components import Card, Deck
from runeboard_engine.board.effects import Ask

_REWORDED = 0.6
_MOST_COMPARED = 400
"""Pairs of cards, so that a key press stays quick."""


class Retyped(NamedTuple):
    cards: list[Card]
    lost: list[Card]
    """The old cards that are gone, and had more than a list shows."""


def asks(deck: Deck) -> bool:
    return any(isinstance(effect, Ask) for effect in deck.effects)


def _has_more(card: Card) -> bool:
    return card.model_copy(update={"text": "", "answer": ""}) != Card()


def retyped(old: Sequence[Card], pairs: Sequence[tuple[str, str]]) -> Retyped:
    """Each text and answer keeps the copies, color, effects and face of the card that it was."""
    left, new, sources = dict(enumerate(old)), dict(enumerate(pairs)), dict[int, Card]()

    def take(at: int, source: int) -> None:
        sources[at] = left.pop(source)
        del new[at]

    def match(key: Callable[[str, str], Hashable], *, only_if_alone: bool) -> None:
        groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for at, pair in new.items():
            groups[key(*pair)][0].append(at)
        for source, card in left.items():
            groups[key(card.text, card.answer)][1].append(source)
        for shared, (places, before) in groups.items():
            if not only_if_alone or (shared and len(places) == len(before) == 1):
                for at, source in zip(places, before, strict=False):
                    take(at, source)

    match(lambda text, answer: (text, answer), only_if_alone=False)
    match(lambda text, _: text, only_if_alone=True)
    match(lambda _, answer: answer, only_if_alone=True)
    special = [source for source, card in left.items() if _has_more(card)]
    for source in special if len(special) * len(new) <= _MOST_COMPARED else ():
        was = left[source].text + left[source].answer
        likeness = {at: SequenceMatcher(None, was, "".join(pair)).ratio() for at, pair in new.items()}
        if likeness and likeness[best := max(likeness, key=likeness.__getitem__)] >= _REWORDED:
            take(best, source)
    cards = [
        card if (card.text, card.answer) == (text, answer) else card.replace(text=text, answer=answer)
        for at, (text, answer) in enumerate(pairs)
        for card in [sources.get(at, Card())]
    ]
    return Retyped(cards, [card for card in left.values() if _has_more(card)])
