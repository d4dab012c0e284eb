"""Any of CSS's colors, in the sRGB that a browser shows. What is no color raises `ValueError`."""

import math
from functools import lru_cache

from tinycss2.color5 import parse_color

CURRENT = "currentColor"


def _shares(text: str, scheme: str) -> tuple[float, ...] | None:
    """Of red, green, blue and alpha. None for the current color."""
    try:
        color = parse_color(text, [scheme])
        if color == "currentcolor":
            return None
        if color.space in ("srgb", "hsl", "hwb"):
            shares = color.to("srgb").coordinates
        else:
            # It takes a tenth of a second to import, and few drawings need it.
            from coloraide import Color

            shares = Color(color.space, [each or 0 for each in color.coordinates]).convert("srgb").coords()
    except (AttributeError, TypeError, ArithmeticError, RecursionError):
        raise ValueError(text) from None
    if not all(map(math.isfinite, shares)):
        raise ValueError(text)
    return *(min(max(share, 0), 1) for share in shares), color.alpha


def _hex(shares: tuple[float, ...]) -> str:
    return "#" + bytes(round(share * 255) for share in shares[:3]).hex()


def plain_color(text: str, scheme: str) -> str:
    """As every renderer reads it. `scheme` is "light" or "dark"."""
    if (shares := _shares(text, scheme)) is None:
        return CURRENT
    if shares[3] == 1:
        return _hex(shares)
    return f"rgba({','.join(str(round(share * 255)) for share in shares[:3])},{shares[3]:.4f})"


@lru_cache(1024)
def paint(text: str, current: str) -> tuple[str, float]:
    """An ink and its opacity, which is 0 for none. Raises `ValueError` for a gradient or a pattern."""
    shares = _shares("transparent" if text == "none" else current if text == CURRENT else text, "light")
    if shares is None:
        raise ValueError(text)
    return _hex(shares), shares[3]
