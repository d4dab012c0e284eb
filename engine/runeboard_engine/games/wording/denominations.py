"""The counters that stand for a token: single ones, or denominations where that would take too many."""

import math
from collections.abc import Mapping

from runeboard_engine.board.components import Token
from runeboard_engine.board.effects import Gain
from runeboard_engine.board.inventory import Inventory

_MOST_SINGLE_COUNTERS = 120
_VALUES = (1, 5, 10, 50, 100, 500)
"""Each divides the next, so change can always be made."""


def counters_for(token: Token, inventory: Inventory, players: int) -> dict[int, int]:
    """How many of each value let all the players hold any amounts at once, and each exchange a counter for smaller."""
    if token.most * players <= _MOST_SINGLE_COUNTERS:
        return {1: token.most * players}
    gains = (each.count for each in inventory.effects_in_play if isinstance(each, Gain) and each.token == token.id)
    step = math.gcd(token.start, token.most, *gains)
    least = max(value for value in _VALUES if step % value == 0)
    values = [least, *(value for value in _VALUES if least < value <= token.most / 2)]
    return {value: above // value * players for value, above in zip(values, [*values[1:], token.most], strict=True)}


def has_values(counters: Mapping[int, int]) -> bool:
    return list(counters) != [1]
