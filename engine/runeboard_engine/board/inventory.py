"""A board's types, decks, cards, tokens and rivals: numbered for the rules, and with what play can come to."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from runeboard_engine.board.board import Board, lists_of
from runeboard_engine.board.components import Card, Deck, SpaceType, Token, following_from
from runeboard_engine.board.effects import (
    Choose,
    Draw,
    EffectList,
    Gain,
    Goto,
    If,
    MovingEffect,
    Option,
    OwnEffect,
    Win,
    every_effect,
    references,
    rewritten,
)
from runeboard_engine.board.rule_options import RuleOptions, family_of, has_doors, has_rivals, throws_of, turn_deck_of
from runeboard_engine.common.caching import by_identity


class PlacedCard(NamedTuple):
    deck: Deck
    number: int
    """Its row in the deck, from 1."""
    card: Card

    @property
    def effects(self) -> EffectList:
        return self.deck.effects_of(self.card)


PuzzleEffect = Gain | If | Goto | Win
"""Those that mean something to one player, who has no turns and no dice."""


def as_played(own: SpaceType, rules: RuleOptions) -> SpaceType:
    """Without what does nothing in this game. The board keeps that, and the checks tell of it."""
    if not has_doors(rules):
        return own.replace(needs={}) if own.needs else own
    effects = rewritten(own.effects, lambda effect: (effect,) if isinstance(effect, PuzzleEffect) else ())
    played = own.replace(effects=effects, stops=False, safe=False, holds=None, home=False, passing={})
    return own if played == own else played


class Inventory:
    """Decks, tokens and rivals are numbered in order of id, so that the order of the file never changes play."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.types = {each.id: as_played(each, board.rules) for each in board.types}
        """As this game plays them."""
        self.decks = {deck.id: deck for deck in sorted(board.decks, key=lambda deck: deck.id)}
        self.tokens = {token.id: token for token in sorted(board.tokens, key=lambda token: token.id)}
        rivals = board.rivals if has_rivals(board.rules) else ()
        self.rivals = {rival.id: rival for rival in sorted(rivals, key=lambda rival: rival.id)}
        """Only the pawn games have any."""
        self.family = family_of(board.rules)
        self.cards = [
            PlacedCard(deck, number, card) for deck in self.decks.values() for number, card in enumerate(deck.cards, 1)
        ]

    @cached_property
    def options(self) -> list[Option]:
        effects = (effect for _, effects in lists_of(self._board) for effect in every_effect(effects))
        return list(dict.fromkeys(each for effect in effects if isinstance(effect, Choose) for each in effect.options))

    @property
    def most_subjects(self) -> int:
        """The most that there are of any one thing that an event can be about."""
        return max(map(len, (self._board.spaces, self.cards, self.tokens, self.options, self.rivals)))

    def following_from(self, lists: Iterable[EffectList]) -> list[OwnEffect]:
        """The effects of some lists, and of all the cards that they can draw."""
        return following_from(lists, self.decks)

    def moves_a_pawn(self, effects: EffectList) -> bool:
        """Whether a list, or a card that it draws, may move the player's pawn."""
        return any(isinstance(effect, MovingEffect) for effect in self.following_from([effects]))

    @cached_property
    def types_in_play(self) -> list[SpaceType]:
        """Those that a space has."""
        worn = {space.type for space in self._board.spaces} if self.types else set()
        return [each for each in self.types.values() if each.id in worn]

    @property
    def types_that_hold(self) -> list[SpaceType]:
        return [each for each in self.types_in_play if each.holds is not None]

    @cached_property
    def effects_in_play(self) -> list[OwnEffect]:
        deck = turn_deck_of(self._board.rules)
        turn = [(Draw(deck=deck),)] if deck else [throw.effects for throw in throws_of(self._board.rules)]
        after = self.family.after_turn, self.family.after_round
        return self.following_from([*turn, *after, *(each.effects for each in self.types_in_play)])

    @cached_property
    def _named(self) -> set[tuple[str, str]]:
        tokens = [token for each in self.types_in_play for token in (*each.passing, *each.needs)]
        tokens += filter(None, [self.family.score])
        named = {each for effect in self.effects_in_play for each in references(effect)}
        return named | {("tokens", token) for token in tokens}

    @property
    def decks_in_play(self) -> list[Deck]:
        return [deck for deck in self._board.decks if ("decks", deck.id) in self._named]

    @property
    def tokens_in_play(self) -> list[Token]:
        return [token for token in self._board.tokens if ("tokens", token.id) in self._named]

    @property
    def tokens_in_sight(self) -> list[Token]:
        """With those that players only begin with, and see beside their names."""
        return [token for token in self._board.tokens if token.start or ("tokens", token.id) in self._named]

    def uses(self, *sorts: type[OwnEffect]) -> bool:
        return any(isinstance(effect, sorts) for effect in self.effects_in_play)


@by_identity(4)
def inventory_of(board: Board) -> Inventory:
    return Inventory(board)
