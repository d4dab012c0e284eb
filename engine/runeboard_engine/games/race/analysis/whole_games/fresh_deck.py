"""The argument for a game whose turns are cards that stay out, where a pawn cannot count on any one card.

Playing on brings the deck back whole. The pawn that draws then can have any cards that the deck has, in any order, as
long as enough harmless ones are left for the turns of the others.
"""

from collections import Counter
from typing import NamedTuple

from runeboard_engine.board.effects import Draw
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.rule_options import turn_deck_of
from runeboard_engine.games.race.analysis.whole_games.argument import Argument
from runeboard_engine.games.race.analysis.whole_games.lucky_turns import Aim, Plight, TurnEnd, Way


class _Plan(NamedTuple):
    """The most that it takes to get from a plight to a win, or to a secure one."""

    cards: Counter[int]
    rounds: int
    """In which each of the others draws."""


def wins_with_fresh_deck(graph: Graph, argument: Argument, players: int) -> bool:
    """Whether a game can be won as long as anybody draws."""
    inventory, deck = graph.inventory, turn_deck_of(graph.board.rules)
    # If an effect draws from it too, it may never be whole between two turns.
    if not deck or sum(isinstance(each, Draw) and each.deck == deck for each in inventory.effects_in_play) > 1:
        return False
    turns = argument.turns
    cards = {card: count for card, count in enumerate(turns.copies) if turns.deck_of[card].id == deck}
    spare = _harmless(argument, cards, players - 1)
    plans = {plight: _Plan(Counter(), 0) for plight in argument.secure}
    while left := [plight for plight in argument.plights if plight not in plans]:
        # The shortest plans come first, which leaves the most cards for those that build on them.
        found = {
            plight: plan
            for plight in left
            for card in cards
            if (plan := _plan(argument, plight, card, plans, players - 1))
            and plan.cards[card] <= cards[card]
            and plan.cards.total() + (players - 1) * plan.rounds <= spare
        }
        if not found:
            return False
        plans |= found
    return True


def _plan(argument: Argument, plight: Plight, card: int, plans: dict[Plight, _Plan], others: int) -> _Plan | None:
    def accepts(end: TurnEnd) -> bool:
        return end.plight in plans and end.plight.space not in argument.company

    if (way := argument.turns.way(plight, Aim(accepts, others, argument.is_secure, card=card))) is None:
        return None
    cards, rounds = Counter[int](), 0
    for end in way.ends:
        if end.plight not in argument.secure:
            cards |= plans[end.plight].cards
            rounds = max(rounds, end.owed + (not end.is_again) + plans[end.plight].rounds)
    return _Plan(cards + Counter([card]), rounds)


def _harmless(argument: Argument, cards: dict[int, int], others: int) -> int:
    """How many cards, at the least, end the turn of any pawn and leave another where it is, wherever that is."""
    if not others:
        return sum(cards.values())
    least, always_pass = sum(cards.values()), set(cards)
    for plight in argument.plights:
        ways: dict[int, Way] = {}
        for card in cards:
            if way := argument.turns.way(plight, Aim(lambda end: not end.is_again, others, card=card)):
                ways[card] = way
        threats = Counter[int]()
        for card, way in ways.items() if argument.turns.displaces else ():
            threats.update(dict.fromkeys(way.spaces, cards[card]))
        least = min(least, sum(cards[card] for card in ways) - max(threats.values(), default=0))
        always_pass &= ways.keys()
    # With such a card as the deck's last, whoever draws from the fresh one owes no turns.
    return least if always_pass else 0
