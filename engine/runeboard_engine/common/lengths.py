"""Lengths as people type them. Runeboard's own unit is the millimeter."""

import math
import re

from runeboard_engine.common.errors import RuneboardError
from runeboard_engine.common.faults import quote
from runeboard_engine.common.numerals import read_number
from runeboard_engine.language import tr

INCH = 25.4
POINT = INCH / 72
_UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "pt": POINT} | dict.fromkeys(("in", "inch", "inches", '"', "″", "”"), INCH)
_LENGTH = re.compile(
    r"(?:(?:(?P<whole>\d+)[ -])?(?P<over>\d+)/(?P<under>0*[1-9]\d*)|(?P<decimal>[.,]?\d(?:[\d., ]*[\d.,])?))"
    r" ?(?P<unit>\D*)",
    re.ASCII,
)
_MOST_CHARACTERS = 40


def parse_length(text: str, least: float = 0, most: float = math.inf, *, doubts_dots: bool = False) -> float:
    """Read "210", "21,5 cm", "8.5in" or '8 1/2"' as millimeters, as `read_number` would. Raises `RuneboardError`."""
    found = len(text) <= _MOST_CHARACTERS and _LENGTH.fullmatch(" ".join(text.lower().split()))
    if not found or found["unit"] not in _UNITS:
        raise RuneboardError(
            tr("{text} is not a length. Type one such as 210, 210 mm, 8.5 in or 1/8 in.", text=quote(text))
        )
    unit = _UNITS[found["unit"]]
    if found["decimal"]:
        number = read_number(found["decimal"], least / unit, most / unit, doubts_dots=doubts_dots)
    else:
        number = int(found["whole"] or 0) + int(found["over"]) / int(found["under"])
    return round(number * unit, 6)
