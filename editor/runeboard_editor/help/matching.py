"""Compare what somebody types with titles and texts, whatever the case and the accents."""

import re
import unicodedata
from collections.abc import Sequence

_SHORTEST_INSIDE = 4
"""A shorter word must begin one. A longer one may lie inside it, as in German."""


def words_in(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return re.findall(r"\w+", "".join(each for each in letters if not unicodedata.combining(each)))


def has_all(words: Sequence[str], wanted: Sequence[str]) -> bool:
    return all(
        any(word.startswith(each) or (len(each) >= _SHORTEST_INSIDE and each in word) for word in words)
        for each in wanted
    )
