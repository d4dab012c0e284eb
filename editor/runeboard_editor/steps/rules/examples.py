"""The questions that come with Runeboard, which give way to the designer's own."""

from functools import cache

from runeboard_engine import Board, Card, Deck
from runeboard_engine.board.wording import Language
from runeboard_engine.edits.questions import asks
from runeboard_engine.edits.ready_made import ready_made_board
from runeboard_engine.words.catalog import ENGLISH, catalog
from runeboard_samples import NAMES, TEMPLATES, sample
from runeboard_samples.translation import in_language


def _questions(board: Board) -> list[Card]:
    return [card for deck in board.decks if asks(deck) for card in deck.cards]


@cache
def _of_the_samples() -> list[Card]:
    return [card for name in (*TEMPLATES, *NAMES) for card in _questions(sample(name))]


@cache
def _examples(language: Language) -> frozenset[Card]:
    translated = (
        card.replace(text=in_language(card.text, language), answer=in_language(card.answer, language))
        for card in _of_the_samples()
    )
    return frozenset([*translated, *_questions(ready_made_board(catalog(language, "dice")))])


def own_cards(board: Board, deck: Deck) -> list[Card]:
    """An example that has been changed in any way is the designer's."""
    if not deck.cards or not asks(deck):
        return list(deck.cards)
    examples = _examples(board.language) | _examples(ENGLISH)
    return [card for card in deck.cards if card not in examples]
