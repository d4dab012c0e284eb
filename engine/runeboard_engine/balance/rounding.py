"""How measured figures are written, so that one reads the same in a sentence, a table and a map."""


def amount(value: float) -> str:
    """Two decimals below 10, one below 100, and none from there on."""
    return f"{value:z,.{2 if abs(value) < 9.995 else 1 if abs(value) < 99.95 else 0}f}"


def percent(share: float) -> str:
    return f"{100 * share:.1f}".removesuffix(".0") + "%"


def minutes(value: float) -> str:
    """Of a mean."""
    return f"{value:,.1f}".removesuffix(".0")


def whole_minutes(value: float) -> str:
    """Of a single game, such as the median one."""
    return f"{max(1, round(value)):,}"


def in_minutes(number: str) -> str:
    return f"{number} minute{'' if number == '1' else 's'}"
