"""How measured figures are written, so that one reads the same in a sentence, a table and a map."""

from collections.abc import Callable

from runeboard_engine.language import numeral, tr, trn


def amount(value: float) -> str:
    """Two decimals below 10, one below 100, and none from there on."""
    return numeral(value, f"z,.{2 if abs(value) < 9.995 else 1 if abs(value) < 99.95 else 0}f")


def percent(share: float) -> str:
    return numeral(share, ".1%" if round(100 * share, 1) % 1 else ".0%")


def minutes(value: float) -> str:
    """Of a mean."""
    return numeral(value, ",.1f" if round(value, 1) % 1 else ",.0f")


def whole_minutes(value: float) -> int:
    """Of a single game, such as the median one."""
    return max(1, round(value))


def _count_like(fraction: float) -> int:
    """A count that takes the same form. Below two, French has the singular, as it has for none."""
    return 0 if fraction < 2 else 2


def in_minutes(value: float) -> str:
    count = 1 if (rounded := round(value, 1)) == 1 else _count_like(rounded)
    return trn("{number} minute", "{number} minutes", count, number=minutes(value))


def in_turns(value: float, written: Callable[[float], str]) -> str:
    """Of a mean, which is `written` with decimals."""
    return trn("{number} turn", "{number} turns", _count_like(value), number=written(value))


def span(low: str, high: str) -> str:
    return tr("{low} to {high}", low=low, high=high)
