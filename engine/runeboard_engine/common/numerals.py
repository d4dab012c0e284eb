"""Numbers as people type them: with a decimal point or a decimal comma, in lists and in ranges."""

import math
import re
from functools import cache
from itertools import pairwise

from runeboard_engine.common.errors import RuneboardError
from runeboard_engine.common.faults import quote
from runeboard_engine.language import marked, spoken, tr

_PLAIN = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,3})?", re.ASCII)
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d*)?", re.ASCII)
_WHOLE = r"[+-]?\d{1,9}"
_JOINING_WORDS = {
    "de": ("von", "bis", "oder|und"),
    "es": ("del?", "al?|hasta", "[oyu]"),
    "fr": ("de", "[àa]", "ou|et"),
}
"""For "from", "to", and "or" or "and". The English ones always count too."""
_DASHES = str.maketrans("−–—‑", "----")
_LONGEST_RANGE = 1_000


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
        message = marked("{text} is not a whole number.") if is_whole else marked("{text} is not a number.")
        raise NumberError(tr(message, text=quote(text)))
    fitting = [each for each in readings if least <= each <= most]
    if len(fitting) > 1:
        # With a point, as a decimal comma would be in doubt again.
        one, other = (f"{each:.10g}" for each in fitting)
        raise NumberError(
            tr("{text} could mean {one} or {other}. Type one of those.", text=quote(text), one=one, other=other)
        )
    return (fitting or readings)[0]


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Of a range, and of what parts the words of a list."""
    since, to, joint = (f"|{words}" for words in _JOINING_WORDS[language]) if language in _JOINING_WORDS else [""] * 3
    between = rf"\s*(?:to|through|thru{to}|\.{{2,3}}|…|~)\s*|-|\s+-\s+|-\s+"
    return (
        re.compile(rf"(?<![\w.+-])(?:(?:from{since})\s+)?({_WHOLE})(?:{between})({_WHOLE})(?![\w.-])", re.IGNORECASE),
        re.compile(rf"[\s,;/]+|\b(?:or|and{joint})\b|(?<=\d)\s*\+\s*(?=\d)|(?<=\d)-(?=-?\d)", re.IGNORECASE),
    )


def _written_out(found: re.Match[str]) -> str:
    first, last = int(found[1]), int(found[2])
    if abs(last - first) >= _LONGEST_RANGE:
        raise NumberError(tr("{text} is more than {most:,} numbers.", text=quote(found[0]), most=_LONGEST_RANGE))
    step = 1 if first <= last else -1
    return ",".join(map(str, range(first, last + step, step)))


def with_ranges_written_out(text: str) -> str:
    """So "1-3" and "1 to 3" become "1,2,3". But "1 -3" is two numbers, and "1-2-3" is a list already."""
    ranges, _ = _patterns(spoken())
    return ranges.sub(_written_out, text.translate(_DASHES))


def read_list(text: str, *, has_ranges: bool = True) -> list[str]:
    """The words of "1, 2, 2", "1 2 2", "6 or red" or "1 to 6". Without ranges, "3-6" is a 3 and a 6."""
    text = " ".join(text.split())
    text = with_ranges_written_out(text) if has_ranges else text.translate(_DASHES).replace(" - ", " ")
    _, gaps = _patterns(spoken())
    return [word for word in gaps.split(text) if word]


def read_span(text: str) -> list[str]:
    """The first and the last of "2 to 4", "2, 4", "2, 3 or 4" or just "3". What is no span is left as a list."""
    words = read_list(text)
    if words and all(re.fullmatch(_WHOLE, word) for word in words):
        numbers = sorted(map(int, words))
        if len(numbers) == 2 or all(after - before == 1 for before, after in pairwise(numbers)):
            return [str(numbers[0]), str(numbers[-1])]
    return words
