"""Whether time is up before a team can have won, by counting turns. Each bound errs on the team's side."""

import math
from collections import deque
from collections.abc import Iterator

from runeboard_engine.board.effects import (
    Advance,
    Again,
    Draw,
    EffectList,
    Gain,
    If,
    MovingEffect,
    Swap,
    Take,
    Win,
    branches,
)
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.rule_options import throws_of, turn_deck_of
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.families.courses import (
    Prowl,
    courses_cover_all,
    courses_of,
    has_homes,
    prowls_of,
)
from runeboard_engine.games.race.analysis.proof import Proof
from runeboard_engine.games.race.layout import seated_starts
from runeboard_engine.games.race.movement import movement_of


def misses_the_last_round(graph: Graph, game: Game, players: int) -> bool:
    rounds = graph.inventory.family.rounds
    return bool(rounds and _takes_longer(graph, game, players, rounds=rounds))


def faster_rival(graph: Graph, game: Game, players: int) -> Prowl | None:
    """One that gets to its end first, by the steps that it takes whatever happens."""
    family = graph.inventory.family
    for prowl in (each for each in prowls_of(graph) if each.rival.seeks == "end" and each.has_an_end):
        steps = min(prowl.steps[end] for end in graph.ends if prowl.steps[end] != NONE)
        rounds, turns = (
            math.ceil(steps / pace) if (pace := _pace(graph, effects, prowl)) else math.inf
            for effects in (family.after_round, family.after_turn)
        )
        if _takes_longer(graph, game, players, rounds=rounds, turns=turns):
            return prowl
    return None


def _pace(graph: Graph, effects: EffectList, prowl: Prowl) -> int:
    """A list that draws cards may come to the limit of effects first."""
    if any(isinstance(each, Draw) for each in graph.inventory.following_from([effects])):
        return 0
    return sum(each.by for each in effects if isinstance(each, Advance) and each.rival == prowl.rival.id)


def _takes_longer(graph: Graph, game: Game, players: int, *, rounds: float, turns: float = math.inf) -> bool:
    """Than so many rounds, or than so many turns in which something is thrown or played."""
    family = graph.inventory.family
    has_coins = game.box(graph.board.rules).coins and "coin" in graph.kinds
    if graph.inventory.uses(Again) or family.again_on or family.tries > 1 or has_coins:
        rounds = math.inf
    if (turns := min(turns, rounds * players)) == math.inf:
        return False
    if graph.inventory.uses(Win):
        return not has_homes(graph) and _turns_to_collect(graph) > turns
    needed = _turns_to_get_home(graph, game, players)
    return sum(needed) > turns or (not family.shared_pawns and max(needed) > rounds)


def _turns_to_get_home(graph: Graph, game: Game, players: int) -> list[float]:
    """For each set of pawns. Nothing is known where a pawn gets further by another."""
    family = graph.inventory.family
    if movement_of(game).blocks or graph.inventory.uses(Swap) or not courses_cover_all(graph, game):
        return [0]
    proofs = {start: each.proof for each in courses_of(graph, game) for start in each.view.starts}
    starts = seated_starts(graph, 1 if family.shared_pawns else players)
    fewest = {start: _fewest_turns(proof, start) if (proof := proofs[start]) else 0 for start in set(starts)}
    return [family.pawns * fewest[start] for start in starts]


def _fewest_turns(proof: Proof, start: int) -> float:
    """Whatever the tokens."""
    turns, goals = proof.turns, {proof.turns.win, *proof.turns.graph.ends, *proof.at_home}
    waiting, done = deque([(start, 0)]), set[int]()
    while waiting:
        node, count = waiting.popleft()
        if node in goals:
            return count
        if node not in done:
            done.add(node)
            rough = (each[node] for each in (turns.rough, turns.at_the_limit) if node in each)
            if turns.opens_turn(node):
                waiting.extend((other, count + 1) for other in turns.follows[node])
            else:
                waiting.extendleft((other, count) for other in (*turns.follows[node], *rough))
    return math.inf


def _turns_to_collect(graph: Graph) -> float:
    """What the cheapest win lacks at the set-up, by the most that a turn can gain."""
    inventory, family, rules = graph.inventory, graph.inventory.family, graph.board.rules
    types = [own.effects for own in inventory.types_in_play]
    is_chained = any(isinstance(each, MovingEffect) for each in inventory.following_from(types))
    if is_chained or inventory.uses(Take) or any(own.passing for own in inventory.types_in_play):
        return 0
    cards = {id: {deck.effects_of(card) for card in deck.cards if card.count} for id, deck in inventory.decks.items()}
    openings = cards.get(turn_deck_of(rules) or "") or [throw.effects for throw in throws_of(rules)]

    def gained(effects: EffectList, arrival: float, *, may_draw: bool = True) -> float:
        total = 0.0
        for effect in effects:
            total += max((gained(each, arrival, may_draw=may_draw) for each in branches(effect)), default=0)
            total += (
                max(effect.count, 0) if isinstance(effect, Gain) else arrival if isinstance(effect, MovingEffect) else 0
            )
            if isinstance(effect, Draw):
                ways = (gained(each, arrival, may_draw=False) for each in cards[effect.deck])
                total += max(ways, default=0) if may_draw else math.inf
        return total

    arrival = max((gained(each, 0) for each in types), default=0)
    most = max([arrival, *(gained(each, arrival) for each in openings)])
    most += gained(family.after_turn, 0)
    lists = [
        *types,
        *openings,
        family.after_turn,
        family.after_round,
        *(each for some in cards.values() for each in some),
    ]
    lacking = min((lack for effects in lists for lack in _lacking_for_a_win(graph, effects, 0)), default=0)
    return lacking / most if most and not gained(family.after_round, 0) else 0


def _lacking_for_a_win(graph: Graph, effects: EffectList, lacking: int) -> Iterator[int]:
    for effect in effects:
        if isinstance(effect, Win):
            yield lacking
        elif isinstance(effect, If):
            more = sum(max(count - graph.inventory.tokens[id].start, 0) for id, count in effect.needs.items())
            yield from _lacking_for_a_win(graph, effect.then, max(lacking, more))
            yield from _lacking_for_a_win(graph, effect.otherwise, lacking)
        else:
            yield from (lack for each in branches(effect) for lack in _lacking_for_a_win(graph, each, lacking))
