"""How measured figures are written, so that one reads the same in a sentence, a table and a map."""


def amount(value: float) -> str:
    """Two decimals below 10, one below 100, and none from there on."""
    return f"{value:z,.{2 if abs(value) < 9.995 else 1 if abs(value) < 99.95 else 0}f}"
