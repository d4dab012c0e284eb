"""Every text that a board stores for its players, with its place."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Card, Component, Deck, SpaceType
from runeboard_engine.board.effects import Choose, EffectList, OwnEffect, rewritten
from runeboard_engine.board.model import Model
from runeboard_engine.board.rule_options import throws_of
from runeboard_engine.board.wording import Names, Sheet

_Record = TypeVar("_Record", bound=Model)
_Component = TypeVar("_Component", bound=Component)


class Place(NamedTuple):
    field: str
    """Of the board."""
    key: str = ""
    """Of the record there. The text of an option, however deep it lies, is under "option"."""
    id: str = ""
    at: int | None = None
    """The index of a card in its deck, a piece, a throw or an extra rule."""


class Phrase(NamedTuple):
    """A question and its answer are one, since neither holds without the other."""

    text: str
    answer: str = ""


Retell = Callable[[Place, Phrase], Phrase]


def _changed(record: _Record, **values: object) -> _Record:
    """Most records stay as they are, and need not be validated again."""
    changes = {key: value for key, value in values.items() if value != getattr(record, key)}
    return record.replace(**changes) if changes else record


class _Teller(NamedTuple):
    retell: Retell

    def text(self, place: Place, text: str) -> str:
        return self.retell(place, Phrase(text)).text if text.strip() else text

    def keys(self, record: _Record, place: Place, *keys: str) -> _Record:
        return _changed(record, **{key: self.text(place._replace(key=key), getattr(record, key)) for key in keys})

    def effects(self, place: Place, effects: EffectList) -> EffectList:
        def rewrite(effect: OwnEffect) -> EffectList:
            if not isinstance(effect, Choose):
                return (effect,)
            at = place._replace(key="option")
            return (_changed(effect, options=tuple(_changed(o, text=self.text(at, o.text)) for o in effect.options)),)

        return rewritten(effects, rewrite)

    def component(self, field: str, part: _Component) -> _Component:
        # Players read the id of one that has no name.
        name = self.text(Place(field, "name", part.id), part.title)
        return part if name == part.title else _changed(part, name=name)

    def space_type(self, own: SpaceType) -> SpaceType:
        place = Place("types", id=own.id)
        named = self.keys(self.component("types", own), place, "caption")
        return _changed(named, effects=self.effects(place, own.effects))

    def card(self, place: Place, card: Card) -> Card:
        phrase = Phrase(card.text, card.answer)
        text, answer = self.retell(place, phrase) if any(phrase) else phrase
        return _changed(card, text=text, answer=answer, effects=card.effects and self.effects(place, card.effects))

    def deck(self, deck: Deck) -> Deck:
        return _changed(
            self.component("decks", deck),
            effects=self.effects(Place("decks", id=deck.id), deck.effects),
            cards=tuple(self.card(Place("decks", "cards", deck.id, at), card) for at, card in enumerate(deck.cards)),
        )

    def sheet(self, sheet: Sheet) -> Sheet:
        return _changed(
            self.keys(sheet, Place("sheet"), "story", "ages", "credits"),
            rules=tuple(self.text(Place("sheet", "rules", at=at), rule) for at, rule in enumerate(sheet.rules)),
            reworded=tuple(
                _changed(own, text=self.text(Place("sheet", "reworded", own.id), own.text)) for own in sheet.reworded
            ),
        )

    def board(self, board: Board) -> Board:
        throws = tuple(
            _changed(throw, effects=self.effects(Place("rules", at=at), throw.effects))
            for at, throw in enumerate(throws_of(board.rules))
        )
        return _changed(
            board,
            rules=_changed(board.rules, throws=throws) if throws else board.rules,
            title=self.text(Place("title"), board.title),
            sheet=self.sheet(board.sheet),
            names=self.keys(board.names, Place("names"), *Names.model_fields),
            pieces=tuple(self.keys(each, Place("pieces", at=at), "name") for at, each in enumerate(board.pieces)),
            texts=tuple(self.keys(each, Place("texts", id=each.id), "text") for each in board.texts),
            spaces=tuple(
                self.keys(each, Place("spaces", id=each.id), "label") if each.label else each for each in board.spaces
            ),
            types=tuple(map(self.space_type, board.types)),
            tokens=tuple(self.component("tokens", each) for each in board.tokens),
            rivals=tuple(self.component("rivals", each) for each in board.rivals),
            decks=tuple(map(self.deck, board.decks)),
        )


def retold(board: Board, retell: Retell) -> Board:
    """With what `retell` gives for each phrase that is not empty."""
    return _Teller(retell).board(board)


def phrases_on(board: Board) -> list[tuple[Place, Phrase]]:
    found = []

    def note(place: Place, phrase: Phrase) -> Phrase:
        found.append((place, phrase))
        return phrase

    retold(board, note)
    return found
