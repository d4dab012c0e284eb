"""The counts of tokens that win or end a game."""

from collections.abc import Callable
from typing import NamedTuple

from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import EffectList, End, If, OwnEffect, Win, rewritten
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.rule_options import family_of, throws_of


class Goal(NamedTuple):
    """So many of each of some tokens."""

    tokens: tuple[str, ...]
    amount: int

    def is_asked_by(self, effect: OwnEffect) -> bool:
        return self in _goals_in(effect)


def _goals_in(effect: OwnEffect) -> list[Goal]:
    if not (isinstance(effect, If) and any(isinstance(each, Win | End) for each in effect.then)):
        return []
    needs = sorted(effect.needs.items())
    amounts = sorted({amount for _, amount in needs if amount})
    return [Goal(tuple(token for token, need in needs if need == amount), amount) for amount in amounts]


def goals_of(board: Board) -> list[Goal]:
    return list(dict.fromkeys(goal for effect in inventory_of(board).effects_in_play for goal in _goals_in(effect)))


def with_goal(board: Board, goal: Goal, amount: int) -> Board:
    """A token's limit follows if it was the goal, or would be under it."""

    def asked(effect: OwnEffect) -> OwnEffect:
        if not (isinstance(effect, If) and goal.is_asked_by(effect)):
            return effect
        if effect.has is None:
            return effect.replace(at_least=amount)
        return effect.replace(has={**effect.has, **dict.fromkeys(goal.tokens, amount)})

    tokens = [
        each.replace(most=max(amount, each.start))
        if each.id in goal.tokens and (each.most == goal.amount or each.most < amount)
        else each
        for each in board.tokens
    ]
    return with_each_effect(board, asked).replace(tokens=tokens)


def with_each_effect(board: Board, change: Callable[[OwnEffect], OwnEffect]) -> Board:
    def changed(effects: EffectList) -> EffectList:
        return rewritten(effects, lambda effect: (change(effect),))

    family, throws = family_of(board.rules), throws_of(board.rules)
    lists = {"after_turn": changed(family.after_turn), "after_round": changed(family.after_round)}
    special = {"throws": [each.replace(effects=changed(each.effects)) for each in throws]} if throws else {}
    return board.replace(
        rules=board.rules.replace(**lists, **special),
        types=[each.replace(effects=changed(each.effects)) for each in board.types],
        decks=[
            deck.replace(
                effects=changed(deck.effects),
                cards=[card.replace(effects=changed(card.effects)) if card.effects else card for card in deck.cards],
            )
            for deck in board.decks
        ],
    )
