"""The ways in which a race's dice can fall."""

import math
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import combinations_with_replacement

from runeboard_engine.board.graph import Graph
from runeboard_engine.board.rule_options import DiceRules, Throw
from runeboard_engine.games.core.game import Fall

_MOST_FIELDS, _THINNEST_FIELD = 24, 1 / 72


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


def spinner_of(rules: DiceRules) -> tuple[tuple[str, int], ...]:
    """Each total with its weight. A special throw of several dice has a field of its own, which shows its faces."""
    weights: Counter[str] = Counter()
    for fall in sorted(falls_of(rules), key=lambda fall: fall.total):
        weights["+".join(map(str, fall.faces)) if fall.throws else str(fall.total)] += fall.weight
    can_be_read = 2 <= len(weights) <= _MOST_FIELDS and min(weights.values()) >= _THINNEST_FIELD * weights.total()
    return tuple(weights.items()) if can_be_read else ()
