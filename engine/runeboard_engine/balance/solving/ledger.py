"""The positions that have been found, packed into bytes, and a hash table that gives each one's number."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from runeboard_engine.balance.solving.web import ENDS, Indexes
from runeboard_engine.board.geometry import Ints
from runeboard_engine.games.core.flow import compiled

MOST_BYTES_OF_A_CELL = 10
_MIX, _BITS = 0x1E3779B97F4A7C15, 2**62 - 1
_POORLY_MIXED = 30


class Count(IntEnum):
    FOUND = 0
    """Positions, with the ends."""
    LISTED = 1
    """Those that the table has."""
    FOLLOWED = 2
    """Those whose ways are known."""
    WAYS = 3
    CHOICES = 4
    """1 once a player has had one."""
    IS_FULL = 5
    LUCK = 6
    """The state of the sample's random numbers."""
    SCOUTS = 7


class Ledger(NamedTuple):
    counts: Ints
    table: Indexes
    """Positions, by their hash, and else 0. Its length is a power of two, and over twice their number."""
    key_at: Indexes
    """By position, where its bytes begin. They end where the next one's begin."""
    keys: NDArray[np.int8]
    firsts: Indexes
    """This and the next are the `Web`'s."""
    ways: Indexes


def new_ledger(positions: int, most_cells: int) -> Ledger:
    """With room for so many to begin with, which is a power of two."""
    counts = np.zeros(len(Count), dtype=np.int64)
    counts[[Count.FOUND, Count.LISTED, Count.FOLLOWED]] = ENDS
    table, key_at, firsts, ways = (np.zeros(positions * each, dtype=np.int32) for each in (2, 1, 1, 8))
    keys = np.zeros(16 * positions + MOST_BYTES_OF_A_CELL * most_cells, dtype=np.int8)
    return Ledger(counts, table, key_at, keys, firsts, ways)


@compiled
def mixed(bits: int, number: int) -> int:
    """The mask makes Python's numbers agree with machine words, which wrap around."""
    return (bits + number + 1) * _MIX & _BITS


@compiled
def below(bits: int, bound: int) -> int:
    """Of what `mixed` gave."""
    return (bits >> _POORLY_MIXED) * bound >> 32


@compiled
def _pack(ledger: Ledger, at: int, cells: Ints, count: int) -> int:
    """Seven bits a byte, with the sign lowest. A byte below 0 says that more follow. Returns the end."""
    for index in range(count):
        number = int(cells[index] << 1 ^ cells[index] >> 63)
        while number > 127:
            ledger.keys[at] = (number & 127) - 128
            at, number = at + 1, number >> 7
        ledger.keys[at] = number
        at += 1
    return at


@compiled
def unpack(ledger: Ledger, position: int, cells: Ints) -> None:
    index = number = shift = 0
    for at in range(ledger.key_at[position], ledger.key_at[position + 1]):
        byte = int(ledger.keys[at])
        number, shift = number + ((byte & 127) << shift), shift + 7
        if byte >= 0:
            cells[index] = number >> 1 ^ -(number & 1)
            index, number, shift = index + 1, 0, 0


@compiled
def _first_slot(ledger: Ledger, position: int) -> int:
    bits = 0
    for at in range(ledger.key_at[position], ledger.key_at[position + 1]):
        bits = mixed(bits, int(ledger.keys[at]))
    return below(mixed(bits, bits >> _POORLY_MIXED), len(ledger.table))


@compiled
def _are_alike(ledger: Ledger, one: int, other: int) -> bool:
    at, other_at, end = int(ledger.key_at[one]), int(ledger.key_at[other]), int(ledger.key_at[one + 1])
    if end - at != ledger.key_at[other + 1] - other_at:
        return False
    while at < end and ledger.keys[at] == ledger.keys[other_at]:
        at, other_at = at + 1, other_at + 1
    return at == end


@compiled
def list_next(ledger: Ledger) -> None:
    """Put the next position into a table that has been made anew."""
    position = int(ledger.counts[Count.LISTED])
    slot = _first_slot(ledger, position)
    while ledger.table[slot] != 0:
        slot = (slot + 1) & (len(ledger.table) - 1)
    ledger.table[slot] = position
    ledger.counts[Count.LISTED] += 1


@compiled
def number_of(ledger: Ledger, cells: Ints, count: int) -> int:
    """Of the position in some cells, which is added if it is new. With no room for that, the ledger says it is full."""
    new = int(ledger.counts[Count.FOUND])
    at = int(ledger.key_at[new])
    if new + 2 > len(ledger.key_at) or at + MOST_BYTES_OF_A_CELL * count > len(ledger.keys):
        ledger.counts[Count.IS_FULL] = 1
        return 0
    ledger.key_at[new + 1] = _pack(ledger, at, cells, count)
    slot = _first_slot(ledger, new)
    while ledger.table[slot] != 0:
        if _are_alike(ledger, new, int(ledger.table[slot])):
            return int(ledger.table[slot])
        slot = (slot + 1) & (len(ledger.table) - 1)
    ledger.table[slot] = new
    ledger.counts[Count.FOUND] = ledger.counts[Count.LISTED] = new + 1
    return new


@compiled
def add_way(ledger: Ledger, entry: int) -> None:
    if ledger.counts[Count.WAYS] == len(ledger.ways):
        ledger.counts[Count.IS_FULL] = 1
    else:
        ledger.ways[ledger.counts[Count.WAYS]] = entry
        ledger.counts[Count.WAYS] += 1
