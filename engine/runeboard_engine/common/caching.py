"""Remember what was worked out from an immutable value, without hashing its contents."""

import weakref
from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import Generic, TypeVar

from runeboard_engine.language import spoken

_Value = TypeVar("_Value")
_Result = TypeVar("_Result")


class _Same(Generic[_Value]):
    """A cache key that keeps its value alive, so that the value's address cannot be reused."""

    __slots__ = ("value",)

    def __init__(self, value: _Value) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


def by_identity(size: int) -> Callable[[Callable[[_Value], _Result]], Callable[[_Value], _Result]]:
    """Cache a function's results for the last `size` objects that it was given.

    Results are not kept on the board itself, because the undo history would keep them all alive.
    """

    def decorate(function: Callable[[_Value], _Result]) -> Callable[[_Value], _Result]:
        @lru_cache(size)
        def cached(key: _Same[_Value]) -> _Result:
            return function(key.value)

        return wraps(function)(lambda value: cached(_Same(value)))

    return decorate


def by_identity_and_language(size: int) -> Callable[[Callable[[_Value], _Result]], Callable[[_Value], _Result]]:
    """The same, for results that hold messages to the designer."""

    def decorate(function: Callable[[_Value], _Result]) -> Callable[[_Value], _Result]:
        @lru_cache(size)
        def cached(key: _Same[_Value], _language: str) -> _Result:
            return function(key.value)

        return wraps(function)(lambda value: cached(_Same(value), spoken()))

    return decorate


class WhileAlive(Generic[_Value, _Result]):
    """A function whose result is kept for as long as its argument lives: for each of a book's many levels."""

    def __init__(self, function: Callable[[_Value], _Result]) -> None:
        self._function = function
        self._results: dict[int, tuple[object, _Result]] = {}

    def __call__(self, value: _Value) -> _Result:
        if (kept := self._results.get(key := id(value))) is None:
            results = self._results
            kept = results[key] = weakref.ref(value, lambda _: results.pop(key, None)), self._function(value)
        return kept[1]

    def __len__(self) -> int:
        return len(self._results)

    def known(self, value: object) -> _Result | None:
        kept = self._results.get(id(value))
        return kept[1] if kept else None

    def keep_only(self, values: Iterable[_Value]) -> None:
        """The undo history keeps alive what is no longer worth a large result."""
        for key in self._results.copy().keys() - set(map(id, values)):
            self._results.pop(key, None)
