"""The tokens that a player can hold, as far as they decide anything, as one number. A set of those is an int's bits."""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import Self

import numpy as np

from runeboard_engine.board.effects import Gain, If
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.inventory import Inventory


class Holdings:
    """Each token's count is a digit, from 0 to its cap."""

    def __init__(self, inventory: Inventory, caps: Mapping[str, int], *, is_exact: bool = True) -> None:
        self._inventory, self.caps, self.is_exact = inventory, caps, is_exact
        self.strides = {id: math.prod(cap + 1 for cap in list(caps.values())[:at]) for at, id in enumerate(caps)}
        self.count = math.prod(cap + 1 for cap in caps.values())
        self.start = self.number({id: token.start for id, token in inventory.tokens.items()})
        self._sets: dict[tuple[str, int], int] = {}

    @classmethod
    def of(cls, inventory: Inventory) -> Self:
        """A token that is never spent counts only up to the most that is asked for, and so not at all if none is."""
        effects, caps = inventory.effects_in_play, {}
        for id, token in inventory.tokens.items():
            asked = max((each.at_least for each in effects if isinstance(each, If) and each.token == id), default=0)
            changes = [0, *(each.count for each in effects if isinstance(each, Gain) and each.token == id)]
            most = token.most if max(changes) > 0 else token.start
            caps[id] = most if asked and min(changes) < 0 else min(most, asked)
        return cls(inventory, caps)

    def at_most(self, count: int) -> "Holdings":
        """Fewer of them, for where a rough answer will do."""
        caps = dict(self.caps)
        while math.prod(cap + 1 for cap in caps.values()) > max(count, 1):
            caps[max(caps, key=caps.__getitem__)] //= 2
        return self if caps == self.caps else Holdings(self._inventory, caps, is_exact=False)

    def number(self, counts: Mapping[str, int]) -> int:
        return sum(min(counts[id], cap) * self.strides[id] for id, cap in self.caps.items())

    def counts(self, number: int) -> dict[str, int]:
        return {id: number // self.strides[id] % (cap + 1) for id, cap in self.caps.items()}

    def digits(self, token: str) -> Ints:
        return np.arange(self.count) // self.strides[token] % (self.caps[token] + 1)

    def after(self, gain: Gain) -> Ints:
        """What each number becomes."""
        digits = self.digits(gain.token)
        change = np.clip(digits + gain.count, 0, self.caps[gain.token]) - digits
        result: Ints = np.arange(self.count) + change * self.strides[gain.token]
        return result

    def passes(self, test: If) -> np.typing.NDArray[np.bool]:
        return self.digits(test.token) >= (
            test.at_least if self.is_exact else min(test.at_least, self.caps[test.token])
        )

    @cached_property
    def every(self) -> int:
        return (1 << self.count) - 1

    def with_at_least(self, token: str, count: int) -> int:
        if (token, count) not in self._sets:
            bits = np.packbits(self.digits(token) >= count, bitorder="little")
            self._sets[token, count] = int.from_bytes(bits.tobytes(), "little")
        return self._sets[token, count]

    def changed(self, some: int, gain: Gain, *, is_backward: bool = False) -> int:
        """The set that some come to by a gain; or, backward, the set that comes to them."""
        cap, stride = self.caps[gain.token], self.strides[gain.token]
        full, not_empty = self.with_at_least(gain.token, cap), self.with_at_least(gain.token, 1)
        unchanged = full if gain.count > 0 else ~not_empty
        for _ in range(min(abs(gain.count), cap)):
            moved = (some & ~full) << stride if (gain.count > 0) != is_backward else (some & not_empty) >> stride
            some = moved | (some & unchanged)
        return some
