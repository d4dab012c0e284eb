"""How many positions a game has at least, judged by how often random games come to the same ones."""

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.games.core.flow import compiled

STEPS_OF_A_GAME = 250
TRAITS = 2**14
"""A position's traits are hashes of each cell's place and number."""
_HASH_BITS, _RAREST = 48, 2**14
_GRADES_OF_RARITY = 4
"""For each factor of e."""


@compiled
def sighting(rarity: int, bits: int) -> int:
    """A position as one number: the sum of its traits' rarities, and below that its hash of 62 bits, cut short."""
    return (min(rarity, _RAREST) << _HASH_BITS) + (bits >> (62 - _HASH_BITS))


def rarities_of(times_seen: Ints) -> Ints:
    """Both are by trait."""
    return np.array(_GRADES_OF_RARITY * np.log(1 + times_seen.max() / (times_seen + 0.5)), dtype=np.int64)


def once_a_game(sightings: Ints) -> Ints:
    """Each game has a row, filled up with zeros."""
    sightings = np.sort(sightings)
    return np.extract(np.diff(sightings, prepend=0), sightings)


def positions_at_least(sightings: Ints) -> int:
    """Chao's estimate, from those that were seen once and twice, errs low, and the more so the more they differ.

    So it is made for each band of rarity. Two games may share a whole run of positions or none, so a band has at least
    as many that were seen twice as a game has steps.
    """
    seen, times = np.unique(sightings, return_counts=True)
    rarities = seen >> _HASH_BITS
    total, once, twice = float(len(seen)), 0.0, 0.0
    for more_once, more_twice in zip(np.bincount(rarities, times == 1), np.bincount(rarities, times == 2), strict=True):
        once, twice = once + more_once, twice + more_twice
        if twice >= STEPS_OF_A_GAME:
            total, once, twice = total + once**2 / (2 * twice), 0, 0
    return int(total + once**2 / (2 * (twice + STEPS_OF_A_GAME)))
