"""A table has no effects or faces, so each of its cards keeps those of the card that it replaces."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from runeboard_engine.board.components import Card
from runeboard_engine.board.effects import EffectList
from runeboard_engine.words.text import on_one_line

_Key = tuple[str | None, ...]
_REWORDED = 0.75
"""Texts that are this much alike are one text, retyped."""


class Reloaded(NamedTuple):
    cards: list[Card]
    lost: list[Card]
    """The old cards whose own effects or face no new one has."""


def _key(card: Card, fields: Sequence[str]) -> _Key:
    return tuple(on_one_line(getattr(card, name) or "") for name in fields)


class _Matching:
    def __init__(self, old: Sequence[Card], new: Sequence[Card]) -> None:
        self._old, self._new = dict(enumerate(old)), dict(enumerate(new))
        self.sources: dict[int, int] = {}
        """For each new card that has one, the place of its old one."""

    def _alike(self, fields: Sequence[str]) -> Iterator[tuple[_Key, list[int], list[int]]]:
        groups: dict[_Key, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, cards in enumerate((self._old, self._new)):
            for at, card in cards.items():
                groups[_key(card, fields)][side].append(at)
        return ((key, before, after) for key, (before, after) in groups.items())

    def pair(self, fields: Sequence[str], may: Callable[[_Key, list[int], list[int]], bool]) -> None:
        """Of the cards that are left, those that agree in the fields, in their order."""
        for key, before, after in self._alike(fields):
            for source, at in zip(before, after, strict=False) if may(key, before, after) else ():
                self.sources[at] = source
                del self._old[source], self._new[at]


def _any(key: _Key, _before: list[int], _after: list[int]) -> bool:
    return any(key)


def _only(key: _Key, before: list[int], after: list[int]) -> bool:
    return any(key) and len(before) == len(after) == 1


def _sources(old: Sequence[Card], new: Sequence[Card]) -> tuple[dict[int, int], dict[int, int]]:
    """Of the effects, and of the faces. An effect goes with the text, and a picture with the answer."""
    for_effects, for_faces = _Matching(old, new), _Matching(old, new)
    for matching in (for_effects, for_faces):
        matching.pair(("text", "answer", "color"), lambda *_: True)
        matching.pair(("text", "answer"), _any)
    for_effects.pair(("text",), _any)
    for_effects.pair(
        ("answer",),
        lambda key, before, after: _only(key, before, after) and _is_reworded(old[before[0]], new[after[0]]),
    )
    # The cards of a picture quiz may all ask the same.
    for_faces.pair(("text",), _only)
    for_faces.pair(("answer",), _only)
    return for_effects.sources, for_faces.sources


def _is_reworded(old: Card, new: Card) -> bool:
    return (old.effects is not None or old.forced) and SequenceMatcher(None, old.text, new.text).ratio() >= _REWORDED


def _models_by_text(cards: Sequence[Card]) -> dict[_Key, Card]:
    """For the texts whose cards all play alike, so that a further such card does too."""
    found: dict[_Key, dict[tuple[EffectList | None, bool], Card]] = defaultdict(dict)
    for card in cards:
        found[_key(card, ["text"])][card.effects, card.forced] = card
    return {key: each.popitem()[1] for key, each in found.items() if any(key) and len(each) == 1}


def reloaded(old: Sequence[Card], new: Sequence[Card]) -> Reloaded:
    effects, faces = _sources(old, new)
    by_text, plain, cards = _models_by_text(old), Card(), []
    for at, card in enumerate(new):
        model = old[effects[at]] if at in effects else by_text.get(_key(card, ["text"]), plain)
        face = old[faces[at]] if at in faces else card
        is_forced = card.forced or model.forced
        cards.append(card.replace(effects=model.effects, forced=is_forced, icon=face.icon, picture=face.picture))
    with_effects, with_faces = set(effects.values()), set(faces.values())
    lost = [
        card
        for at, card in enumerate(old)
        if ((card.effects is not None or card.forced) and at not in with_effects)
        or ((card.icon or card.picture) and at not in with_faces)
    ]
    return Reloaded(cards, lost)
