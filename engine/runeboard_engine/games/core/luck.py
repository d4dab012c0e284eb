"""Randomness that depends only on the seed, the game's number and how far the game has come.

It is SplitMix64 (Steele, Lea and Flood, 2014), read by position. Chance and the bots read separate streams,
so asking a bot never changes a draw, and rewinding cannot roll again.
"""

import numpy as np

from runeboard_engine.games.core.flow import ODDS, Flow, Now, compiled

_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)
_CHANCE, _PICKS, _SLIPS, _TIES = 0, 1, 2, 3
_STREAMS = 4
_BEFORE_THE_GAME = -1
_MOST_ALTERNATIVES = 2**20
_STRIDE = 4
"""A ticket is first looked for among every so many alternatives."""


@compiled
def splitmix(key: np.uint64, position: int) -> np.uint64:
    # The operators would warn of overflow when interpreted; numpy's functions wrap around silently.
    bits = np.add(key, np.multiply(np.uint64(position + 1), _GAMMA))
    bits = np.multiply(bits ^ (bits >> np.uint64(30)), _FIRST_MIX)
    bits = np.multiply(bits ^ (bits >> np.uint64(27)), _SECOND_MIX)
    return np.uint64(bits ^ (bits >> np.uint64(31)))


@compiled
def game_key(seed: int, game_number: int) -> np.uint64:
    return splitmix(splitmix(np.uint64(seed), 0), game_number)


@compiled
def _scaled(bits: np.uint64, bound: int) -> int:
    """A number from 0 to `bound - 1`. Bounds are under 2**20, so the bias is under 2**-22."""
    return int(np.int64(bits >> np.uint64(22)) * bound >> 42)


@compiled
def _below(key: np.uint64, stream: int, position: int, bound: int) -> int:
    return _scaled(splitmix(key, position * _STREAMS + stream), bound)


@compiled
def chance_bits(key: np.uint64, draws: int) -> np.uint64:
    """For the draw that follows so many others."""
    return splitmix(key, draws * _STREAMS + _CHANCE)


@compiled
def draw(flow: Flow, key: np.uint64) -> int:
    """The index of the alternative that chance takes at this step."""
    return draw_with(flow, chance_bits(key, flow.now[Now.DRAWS]))


@compiled
def draw_with(flow: Flow, bits: np.uint64) -> int:
    count = flow.now[Now.COUNT]
    ticket = _scaled(bits, flow.chances[ODDS, count - 1])
    if flow.chances[ODDS, count - 1] == count:
        # Each alternative has one ticket.
        return ticket
    first = 0
    for earlier in range(_STRIDE - 1, count - 1, _STRIDE):
        first += _STRIDE if flow.chances[ODDS, earlier] <= ticket else 0
    index = first
    for place in range(_STRIDE - 1):
        index += 1 if flow.chances[ODDS, min(first + place, count - 1)] <= ticket else 0
    return index


@compiled
def pick(flow: Flow, key: np.uint64) -> int:
    """The index of one of a decision's alternatives, each as likely as the others."""
    return _below(key, _PICKS, flow.now[Now.DECISIONS], flow.now[Now.COUNT])


@compiled
def seating_ticket(key: np.uint64, position: int, bound: int) -> int:
    """For the draw that settles the order of play, which leaves the game's own draws as they are."""
    return _below(splitmix(key, _BEFORE_THE_GAME), _CHANCE, position, bound)


@compiled
def slips(flow: Flow, key: np.uint64, percent: int) -> bool:
    """Whether a bot's attention wanders at this decision."""
    return _below(key, _SLIPS, flow.now[Now.DECISIONS], 100) < percent


@compiled
def weigh(flow: Flow, key: np.uint64, cost: float, lowest: float, ties: int) -> tuple[bool, int]:
    """Whether an alternative replaces the cheapest so far, and how many now share the lowest cost.

    Equal ones are equally likely. Any fixed order would follow the spaces' ids, and favor one side of a fair board.
    """
    if cost > lowest:
        return False, ties
    ties = ties + 1 if cost == lowest else 1
    return ties == 1 or _below(key, _TIES, flow.now[Now.DECISIONS] * _MOST_ALTERNATIVES + ties, ties) == 0, ties
