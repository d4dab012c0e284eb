"""The ways in which a race's dice can fall."""

import math
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import combinations_with_replacement

from runeboard_engine.board.graph import Graph
from runeboard_engine.board.rule_options import DiceRules, Throw
from runeboard_engine.games.core.game import Fall


def dice_rules(graph: Graph) -> DiceRules:
    assert isinstance(graph.board.rules, DiceRules)
    return graph.board.rules


@lru_cache(8)
def falls_of(rules: DiceRules) -> tuple[Fall, ...]:
    """Lowest faces first. There are none if turns are drawn from a deck."""
    sides, falls = Counter(rules.numbers), []
    throws: dict[tuple[int, ...], list[Throw]] = defaultdict(list)
    for throw in rules.throws:
        throws[tuple(sorted(throw.faces))].append(throw)
    for faces in () if rules.deck else combinations_with_replacement(sorted(sides), rules.dice):
        orders = math.factorial(rules.dice) // math.prod(map(math.factorial, Counter(faces).values()))
        falls.append(Fall(faces, sum(faces), orders * math.prod(sides[face] for face in faces), tuple(throws[faces])))
    return tuple(falls)
