"""A board's rules as one pawn meets them when it plays by itself: with no others, no rivals and no clock."""

from collections.abc import Collection, Iterable
from functools import cached_property

from runeboard_engine.board.board import Board
from runeboard_engine.board.components import Deck, SpaceType, Token
from runeboard_engine.board.effects import (
    Advance,
    Again,
    Choose,
    EffectList,
    End,
    Gain,
    Goto,
    If,
    Move,
    Option,
    OwnEffect,
    Take,
    every_effect,
    rewritten,
)
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.rule_options import Family, RuleOptions, Throw, throws_of, turn_deck_of
from runeboard_engine.games.core.game import Game

_MOST_REPEATED = 200
"""Effects of an `else`, where `has` becomes one `if` within another."""


def changes_of_tokens(graph: Graph) -> dict[str, set[int]]:
    """By token, the counts by which anything in play may change a player's."""
    inventory = graph.inventory
    changes: dict[str, set[int]] = {token: set() for token in inventory.tokens}
    for own in inventory.types_in_play:
        for token, count in own.passing.items():
            changes[token].add(count)
    for effect in inventory.effects_in_play:
        if isinstance(effect, Gain):
            changes[effect.token].add(effect.count)
    for effect in inventory.effects_in_play:
        if isinstance(effect, Take) and max([inventory.tokens[effect.token].start, *changes[effect.token]]) > 0:
            changes[effect.token] |= {effect.count, -effect.count}
    return {token: counts - {0} for token, counts in changes.items()}


def most_held(token: Token, changes: Iterable[int]) -> int:
    return token.most if max(changes, default=0) > 0 else token.start


def _either(*lists: EffectList) -> Choose:
    return Choose.model_construct(options=tuple(Option.model_construct(effects=each) for each in lists))


class LoneRules:
    """If it is lenient, a pawn can do all that it can in any game: see `Lone`."""

    def __init__(self, graph: Graph, game: Game, start: int, barred: Collection[int], *, is_lenient: bool) -> None:
        self._graph, self._game, self._start, self._barred = graph, game, start, barred
        self._is_lenient, self._inventory, self._family = is_lenient, graph.inventory, graph.inventory.family
        self._changes, self._score = changes_of_tokens(graph), None if is_lenient else self._family.score
        self.is_faithful = True
        """Whether no choice stands in for what only a whole game can tell."""
        board = graph.board
        self.board: Board = board.model_copy(
            update={
                "rules": self._rules(),
                "types": tuple(map(self._type, board.types)),
                "decks": tuple(
                    self._deck(deck) if deck in self._inventory.decks_in_play else deck for deck in board.decks
                ),
            }
        )

    @cached_property
    def _loose(self) -> set[str]:
        """The tokens that change by more than the pawn's own turns."""
        inventory, family = self._inventory, self._family
        if not self._is_lenient:
            return set()
        loose = {
            id for id, token in inventory.tokens.items() if token.shared or family.pawns > 1 or family.shared_pawns
        }
        loose.update(each.token for each in inventory.effects_in_play if isinstance(each, Take))
        return loose.union(
            each.token for each in inventory.following_from([family.after_round]) if isinstance(each, Gain)
        )

    @cached_property
    def _counted(self) -> set[str]:
        asked = {token for each in self._inventory.effects_in_play if isinstance(each, If) for token in each.needs}
        return asked - self._loose | ({self._score} if self._score else set())

    def _effects(self, effects: EffectList, *, is_a_clock: bool = False) -> EffectList:
        """An `end` that may come in any turn, wherever the pawn is, is left out as the last round is."""

        def rewrite(effect: OwnEffect) -> EffectList:
            match effect:
                case If():
                    return self._test(effect)
                case Gain() if effect.token not in self._counted:
                    return ()
                case Take() if effect.token == self._score:
                    return (Gain(token=effect.token, count=effect.count),)
                case Goto() if self._graph.index[effect.target] in self._barred:
                    return ()
                case End() if is_a_clock:
                    return ()
            return () if isinstance(effect, Advance | Take) else (effect,)

        return rewritten(effects, rewrite)

    def _test(self, test: If) -> EffectList:
        """Token by token, since each is tried for every count of it."""
        then, otherwise, tokens = test.then, test.otherwise, self._inventory.tokens
        if not (then or otherwise):
            return ()
        needs = {token: count for token, count in test.needs.items() if token not in self._loose}
        loose = [(tokens[id], count, self._changes[id]) for id, count in test.needs.items() if id in self._loose]
        if any(count > most_held(token, changes) for token, count, changes in loose):
            then = otherwise
        elif any(count > (0 if min(changes, default=0) < 0 else token.start) for token, count, changes in loose):
            then, self.is_faithful = (_either(then, otherwise),), False
        if len(needs) > 1 and len(needs) * len([*every_effect(otherwise)]) > _MOST_REPEATED:
            return (If(has=needs, then=then, otherwise=otherwise),)
        for token, count in needs.items():
            then = (If.model_construct(token=token, at_least=count, then=then, otherwise=otherwise),)
        return then if len(then) < 2 else (_either(then),)

    def _type(self, own: SpaceType) -> SpaceType:
        if own not in self._inventory.types_in_play:
            return own
        passing = type(own.passing)({token: count for token, count in own.passing.items() if token in self._counted})
        home = own.home and not self._is_lenient
        return own.model_copy(update={"effects": self._effects(own.effects), "passing": passing, "home": home})

    def _deck(self, deck: Deck) -> Deck:
        is_a_clock = deck.id == turn_deck_of(self._graph.board.rules)
        lists = dict.fromkeys(deck.effects_of(card) for card in deck.cards if card.count)
        new = {each: self._effects(each, is_a_clock=is_a_clock) for each in lists}
        cards = (card.model_copy(update={"effects": new.get(deck.effects_of(card), ())}) for card in deck.cards)
        return deck.model_copy(update={"cards": tuple(cards), "effects": ()})

    def _rules(self) -> RuleOptions:
        rules, family = self._graph.board.rules, self._family
        after_turn, after_round = (
            self._effects(each, is_a_clock=True) for each in (family.after_turn, family.after_round)
        )
        after_round = rewritten(after_round, lambda effect: () if isinstance(effect, Again) else (effect,))
        if after_round and self._is_lenient:
            # It runs for the last seat only.
            after_round, self.is_faithful = (_either(after_round, ()),), False
        changes = Family(after_turn=after_turn + after_round)._asdict() | {"throws": tuple(self._throws())}
        changes |= {"meeting": "share"} if family.team else {}
        return rules.model_copy(update={name: value for name, value in changes.items() if name in vars(rules)})

    def _throws(self) -> Iterable[Throw]:
        """Entering, and the totals that earn a turn, become special throws."""
        rules, family = self._graph.board.rules, self._family

        def throw(faces: tuple[int, ...], origin: str | None, effects: EffectList) -> Throw:
            return Throw.model_construct(faces=faces, origin=origin, effects=effects)

        for fall in self._game.box(rules).falls if family.enter or family.again_on or throws_of(rules) else ():
            again = (Again(),) if fall.total in family.again_on and not self._is_lenient else ()
            if family.enter:
                step = (Move(by=1),) if fall.total in family.enter else ()
                yield throw(fall.faces, self._graph.spaces[self._start].id, again + step)
            for each in fall.throws:
                yield throw(fall.faces, each.origin, again + self._effects(each.effects, is_a_clock=not each.origin))
            if again:
                yield throw(fall.faces, None, (*again, Move(by=fall.total)))
