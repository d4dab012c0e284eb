"""Numbers as people type them: with a decimal point or a decimal comma."""

import math
import re

from runeboard_engine.common.errors import RuneboardError
from runeboard_engine.common.faults import quote

_PLAIN = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,3})?", re.ASCII)
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d*)?", re.ASCII)


class NumberError(RuneboardError, ValueError):
    """Text that is no number, or could be two."""


def read_number(
    text: str, least: float = -math.inf, most: float = math.inf, *, is_whole: bool = False, doubts_dots: bool = False
) -> float:
    """The range only settles whether "3,175" has a decimal comma or a thousands comma. It is not enforced.

    A lone point is a decimal one. With `doubts_dots`, "1.500" is in doubt too, since no fraction is written so.
    """
    typed, readings = " ".join(text.lower().replace("−", "-").split()), []
    if _PLAIN.fullmatch(typed):
        readings.append(float(typed.replace(",", ".")))
    is_surely_decimal = readings and "." in typed and not (doubts_dots and typed.endswith("0"))
    if not is_surely_decimal and (found := _GROUPED.fullmatch(typed)):
        readings.append(float(found[1].replace(found[2], "") + (found[3] or "").replace(",", ".")))
    readings = [each for each in readings if math.isfinite(each) and (each.is_integer() or not is_whole)]
    if not readings:
        raise NumberError(f"{quote(text)} is not a {'whole number' if is_whole else 'number'}.")
    fitting = [each for each in readings if least <= each <= most]
    if len(fitting) > 1:
        raise NumberError(f"{quote(text)} could mean {fitting[0]:.10g} or {fitting[1]:.10g}. Type one of those.")
    return (fitting or readings)[0]
