"""Remember what was worked out from an immutable value, without hashing its contents."""

from collections.abc import Callable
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
