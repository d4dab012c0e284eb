"""The tokens that a player can hold, as far as they decide anything, as one number. A set of those is an int's bits."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from runeboard_engine.board.components import Token
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE


class Recount(NamedTuple):
    """What one way through an effect does to a token."""

    token: int
    counts: tuple[int, ...]
    """What each count becomes, or NONE if a player who has so many does not go this way."""


Change = tuple[Recount, ...]


class Digit(NamedTuple):
    """The counts of a token that anything on the board tells apart."""

    of_count: Sequence[int]
    counts: Sequence[int]
    """The lowest that has each digit."""
    highest: int
    """That a player may ever hold."""


def _digit(token: Token, recounts: Collection[tuple[int, ...]]) -> Digit:
    """Two counts are alike if each effect sends them the same way, and to counts that are alike again."""
    held, seen = [token.start], {token.start, NONE}
    for count in held:
        held += (new := {each[count] for each in recounts} - seen)
        seen |= new
    held.sort()
    digits, distinct = dict.fromkeys(held, 0), 0
    while distinct < (distinct := max(digits.values()) + 1):
        numbers: dict[tuple[int, ...], int] = {}
        digits = {
            count: numbers.setdefault((own, *(digits.get(each[count], NONE) for each in recounts)), len(numbers))
            for count, own in digits.items()
        }
    lowest = {digit: count for count, digit in reversed(digits.items())}
    return Digit([digits.get(count, 0) for count in range(token.most + 1)], sorted(lowest.values()), held[-1])


class Holdings:
    """Each token's count is a digit of the number."""

    def __init__(self, tokens: Sequence[Token], digits: Sequence[Digit], ignored: Collection[int] = ()) -> None:
        self.tokens, self.digits, self.ignored = tokens, digits, ignored
        self.bases = [1 if token in ignored else len(each.counts) for token, each in enumerate(digits)]
        self._strides = [math.prod(self.bases[:token]) for token in range(len(digits))]
        self.count = math.prod(self.bases)
        self.start = self.number({token.id: token.start for token in tokens})
        self._shifts: dict[Recount, list[tuple[int, int]]] = {}

    @classmethod
    def of(cls, tokens: Sequence[Token], changes: Iterable[Change]) -> Self:
        recounts = defaultdict(set)
        for change in changes:
            for token, counts in change:
                recounts[token].add(counts)
        return cls(tokens, [_digit(token, recounts[number]) for number, token in enumerate(tokens)])

    def at_most(self, count: int) -> "Holdings":
        """Without the tokens that have the most digits, for where a rough answer will do."""
        kept, ignored = 1, set()
        for token, base in sorted(enumerate(self.bases), key=lambda each: each[1]):
            if base > 1 and kept * base > count:
                ignored.add(token)
            else:
                kept *= base
        return Holdings(self.tokens, self.digits, frozenset(ignored)) if ignored else self

    def part(self, token: int, count: int) -> int:
        """What so many of a token add to the number."""
        return 0 if token in self.ignored else self.digits[token].of_count[count] * self._strides[token]

    def number(self, counts: Mapping[str, int]) -> int:
        return sum(self.part(number, counts[token.id]) for number, token in enumerate(self.tokens))

    def counts(self, number: int) -> tuple[int, ...]:
        """The lowest that a number stands for."""
        digits = zip(self.digits, self._strides, self.bases, strict=True)
        return tuple(digit.counts[number // stride % base] for digit, stride, base in digits)

    def _moved(self, recount: Recount) -> tuple[Ints, np.typing.NDArray[np.bool]]:
        """For each number, what is added to it, and whether it goes this way."""
        token, (of_count, counts, _) = recount.token, self.digits[recount.token]
        digits = np.arange(self.count) // self._strides[token] % self.bases[token]
        after = np.array([NONE if (count := recount.counts[each]) == NONE else of_count[count] for each in counts])
        return (after[digits] - digits) * self._strides[token], after[digits] != NONE

    def numbers_after(self, change: Change) -> Ints:
        """What each number becomes, or NONE."""
        numbers, goes = np.arange(self.count), np.ones(self.count, dtype=bool)
        for recount in change:
            if recount.token not in self.ignored:
                added, fits = self._moved(recount)
                numbers, goes = numbers + added, goes & fits
        return np.where(goes, numbers, NONE)

    @cached_property
    def every(self) -> int:
        return (1 << self.count) - 1

    def _shifts_of(self, recount: Recount) -> list[tuple[int, int]]:
        """Sets of numbers, each with what is added to them."""
        if recount not in self._shifts:
            added, fits = self._moved(recount)
            self._shifts[recount] = [
                (int.from_bytes(np.packbits(fits & (added == shift), bitorder="little").tobytes(), "little"), shift)
                for shift in set(added[fits].tolist())
            ]
        return self._shifts[recount]

    def after(self, some: int, change: Change) -> int:
        """The set that some come to."""
        for recount in change:
            before, some = some, 0
            for those, shift in self._shifts_of(recount):
                some |= (before & those) << shift if shift >= 0 else (before & those) >> -shift
        return some

    def before(self, some: int, change: Change) -> int:
        """The set that comes to some."""
        for recount in change:
            after, some = some, 0
            for those, shift in self._shifts_of(recount):
                some |= (after >> shift if shift >= 0 else after << -shift) & those
        return some
