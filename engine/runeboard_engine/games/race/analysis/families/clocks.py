"""A sound argument that time can always be made to run out, whatever becomes of the pawns.

It takes something that can be made to happen again and again, and that brings the end nearer each time: a round of a
counted number, a step of a rival toward its end, or the effect `end`.
"""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from types import UnionType

from runeboard_engine.board import limits
from runeboard_engine.board.components import Deck
from runeboard_engine.board.effects import (
    Advance,
    Again,
    Draw,
    EffectList,
    End,
    Gain,
    If,
    Lose,
    MovingEffect,
    OwnEffect,
    Swap,
    Win,
    branches,
    every_effect,
)
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import turn_deck_of
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.families.courses import prowls_of
from runeboard_engine.games.race.analysis.families.walks import Walks
from runeboard_engine.games.race.analysis.lone_rules import changes_of_tokens
from runeboard_engine.games.race.analysis.whole_games.effort import READS_IN_A_STEP, Effort
from runeboard_engine.games.race.layout import seated_starts
from runeboard_engine.games.race.movement import movement_of
from runeboard_engine.games.race.rules.track import Meeting

_Goal = Callable[[OwnEffect], bool]
_MOST_EFFECTS = limits.EFFECTS_IN_A_TURN // 2
"""Of a list that is counted on to run to its end, and of a card that it draws."""


def may_come_to(graph: Graph, effects: EffectList, sorts: type[OwnEffect] | UnionType) -> bool:
    return any(isinstance(each, sorts) for each in graph.inventory.following_from([effects]))


def _gains(token: str, effect: OwnEffect) -> bool:
    return isinstance(effect, Gain) and effect.token == token and effect.count > 0


class Clocks:
    def __init__(self, graph: Graph, game: Game, walks: Walks, effort: Effort, players: int) -> None:
        self._graph, self._game, self._walks, self._players = graph, game, walks, players
        self._effort, inventory = effort, graph.inventory
        self._inventory = inventory
        self._family, self._box = inventory.family, game.box(graph.board.rules)
        self._deck: Deck | None = inventory.decks.get(turn_deck_of(graph.board.rules) or "")
        self._racing = {each.rival.id for each in prowls_of(graph) if each.rival.seeks == "end" and each.has_an_end}
        self._only_gained = {id for id, changes in changes_of_tokens(graph).items() if min(changes, default=0) > 0}
        self._meeting = movement_of(game).meeting(graph)
        self._moves_are_short = self._meeting != Meeting.RETURN and not any(
            may_come_to(graph, own.effects, Draw | MovingEffect) for own in inventory.types_in_play
        )

    def run_out(self) -> bool:
        if self._family.rounds and self._turns_pass():
            return True
        if not self._inventory.uses(Advance, End, Win):
            return False
        lists, tokens = list(self._recurring()), self._inventory.tokens
        shared = {id for effects in lists for id in self._filled_by(effects) if tokens[id].shared}
        afterward = self._family.after_turn, self._family.after_round
        # Whoever one of those two runs for gains a token of their own there, and is asked for it there.
        return any(
            self._can_run(effects, self._ends, shared.union(self._filled_by(effects) if effects in afterward else ()))
            for effects in lists
        )

    def _ends(self, effect: OwnEffect) -> bool:
        if isinstance(effect, Advance):
            return effect.by > 0 and effect.rival in self._racing
        return isinstance(effect, End | Win)

    def _filled_by(self, effects: EffectList) -> Iterator[str]:
        """The tokens that rise to their most, and stay there."""
        for id in sorted(self._only_gained):
            if self._can_run(effects, partial(_gains, id), ()):
                yield id

    def _can_run(self, effects: EffectList, is_goal: _Goal, full: Collection[str], *, may_draw: bool = True) -> bool:
        """Whether a list that runs again and again comes to such an effect again and again, with luck."""
        for effect in effects if len([*every_effect(effects)]) <= _MOST_EFFECTS else ():
            following = self._inventory.following_from([(effect,)])
            self._effort.spend(len(following) / READS_IN_A_STEP)
            ways = [self._can_run(each, is_goal, full, may_draw=may_draw) for each in branches(effect)]
            if isinstance(effect, If):
                tokens = self._inventory.tokens
                is_met = all(id in full and count <= tokens[id].most for id, count in effect.needs.items())
                ways = ways[:1] if is_met else [all(ways)]
            elif (
                isinstance(effect, Draw) and may_draw and (deck := self._inventory.decks[effect.deck]) is not self._deck
            ):
                lists = (
                    dict.fromkeys(deck.effects_of(card) for card in deck.cards if card.count)
                    if self._draws_any(deck)
                    else ()
                )
                ways = [self._can_run(each, is_goal, full, may_draw=False) for each in lists]
            if is_goal(effect) or any(ways):
                return True
            if any(isinstance(each, Draw if self._moves_are_short else Draw | MovingEffect) for each in following):
                break
        return False

    def _draws_any(self, deck: Deck) -> bool:
        """Whether each card comes in the end to the one effect, or the turn, that draws from a deck."""
        return (
            deck.returns
            or sum(isinstance(each, Draw) and each.deck == deck.id for each in self._inventory.effects_in_play) == 1
        )

    def _recurring(self) -> Iterator[EffectList]:
        """The lists that can be made to run again and again."""
        family, deck = self._family, self._deck
        if family.after_round and self._turns_pass():
            yield family.after_round
        if may_come_to(self._graph, family.after_round, Lose):
            return
        holds = bool(self._inventory.types_that_hold)
        # A player who is home may keep cards for good.
        kept = family.hand * (self._players - 1) * bool((family.team or family.score) and not family.shared_pawns)
        if not deck or deck.total > kept:
            yield family.after_turn
        for fall in () if holds or family.enter else self._box.falls:
            if fall.throws and not fall.throws[0].origin:
                yield fall.throws[0].effects
        if deck and not holds and self._draws_any(deck) and (not family.hand or self._turns_pass()):
            some_are_forced = family.hand and any(card.forced and card.count for card in deck.cards)
            for card in deck.cards:
                if card.count > kept and (card.forced or not some_are_forced):
                    yield deck.effects_of(card)

    def _turns_pass(self) -> bool:
        """Whether no player can be left to take extra turns for ever."""
        graph, family, walks, deck = self._graph, self._family, self._walks, self._deck
        if may_come_to(graph, family.after_turn, Again):
            return False
        if not self._inventory.uses(Again):
            return not family.again_on or bool(family.streak or set(walks.totals) - set(family.again_on))
        if deck:
            earning = [card for card in deck.cards if walks.of_effects(deck.effects_of(card)).earns_a_turn]
            is_free = not (family.hand and any(card.forced for card in earning))
            return (
                is_free
                and self._draws_any(deck)
                and deck.total - sum(card.count for card in earning) > family.hand * (self._players - 1)
            )
        if not walks.totals:
            lucky = [space for space in range(graph.size) if walks.of_arrival(space).earns_a_turn]
            colors = {COLORS.index(color) for color in self._box.drawn_colors} - {graph.colors[at] for at in lucky}
            return bool(colors) and not any(graph.stops[space] for space in lucky)
        is_swapped = self._players > 1 and (self._meeting == Meeting.SWAP or self._inventory.uses(Swap))
        return not is_swapped and all(walks.can_pass(start, NONE) for start in set(seated_starts(graph, self._players)))
