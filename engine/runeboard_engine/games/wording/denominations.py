"""What stands for a token: single counters, denominations where that would take too many, banknotes or a track."""

import math
from collections.abc import Mapping
from typing import Literal

from runeboard_engine.board.components import Token
from runeboard_engine.board.effects import Gain, Take
from runeboard_engine.board.inventory import Inventory

_MOST_SINGLE_COUNTERS = 120
_LEAST_SCORE, _LONGEST_TRACK = 10, 100
_VALUES = (1, 5, 10, 50, 100, 500)
"""Each divides the next, so change can always be made."""


def _changes(token: Token, inventory: Inventory) -> list[int]:
    """What one player takes, another gives."""
    effects = [each for each in inventory.effects_in_play if isinstance(each, Gain | Take) and each.token == token.id]
    return [
        *(-abs(each.count) if isinstance(each, Take) else each.count for each in effects),
        *(each.passing.get(token.id, 0) for each in inventory.types_in_play),
    ]


def kept_with(token: Token, inventory: Inventory) -> Literal["counters", "banknotes", "track"]:
    """A score that is also paid is money, and one that only grows is points."""
    if token.id != inventory.family.score or token.most < _LEAST_SCORE:
        return "counters"
    is_paid = any(change < 0 for change in _changes(token, inventory))
    return "banknotes" if is_paid or token.most > _LONGEST_TRACK else "track"


def counters_for(token: Token, inventory: Inventory, players: int) -> dict[int, int]:
    """How many of each value let all the players hold any amounts at once, and each exchange a counter for smaller."""
    holders = 1 if token.shared else players
    if token.most * holders <= _MOST_SINGLE_COUNTERS and kept_with(token, inventory) != "banknotes":
        return {1: token.most * holders}
    step = math.gcd(token.start, token.most, *_changes(token, inventory))
    least = max(value for value in _VALUES if step % value == 0)
    values = [least, *(value for value in _VALUES if least < value <= token.most / 2)]
    return {value: above // value * holders for value, above in zip(values, [*values[1:], token.most], strict=True)}


def has_values(counters: Mapping[int, int]) -> bool:
    return list(counters) != [1]
