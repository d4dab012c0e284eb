"""A cache that is limited by the weight of what it holds, since one picture may weigh as much as a thousand others."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

_Value = TypeVar("_Value")


class Recent(Generic[_Value]):
    """The heaviest value is held over and above the budget, so that it is not made again for each use."""

    def __init__(self, budget: int, weigh: Callable[[_Value], int]) -> None:
        self._budget, self._weigh = budget, weigh
        self._held: dict[Hashable, tuple[_Value, int]] = {}
        self._weight = self._heaviest = 0
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], _Value]) -> _Value:
        with self._lock:
            if key in self._held:
                self._held[key] = entry = self._held.pop(key)
                return entry[0]
        value = make()
        with self._lock:
            if key not in self._held:
                self._held[key] = value, (weight := self._weigh(value))
                self._weight, self._heaviest = self._weight + weight, max(self._heaviest, weight)
            value = self._held[key][0]
            while self._weight - self._heaviest > self._budget:
                self._weight -= (lost := self._held.pop(next(iter(self._held)))[1])
                if lost == self._heaviest:
                    self._heaviest = max(each for _, each in self._held.values())
        return value
