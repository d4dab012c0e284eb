"""Breaking the words that are too long for any line."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from runeboard_engine.appearance.line_breaks import cluster_ends, part_ends, word_ends
from runeboard_engine.board.wording import Language

DICTIONARIES: dict[Language, str] = {"en": "en_US", "es": "es", "fr": "fr", "de": "de_DE"}
_LETTERS = re.compile(r"[^\W\d_]+")
_TWO_LETTERS = re.compile(r"(?:(?=[A-\u052f])[^\W\d_]){2}")
"""Latin, Greek or Cyrillic, which take a hyphen."""
_LEAST_LETTERS = 3
"""On each side of a hyphen."""


@cache
def _syllable_ends(language: Language) -> Callable[[str], list[int]]:
    import pyphen

    positions: Callable[[str], list[int]]
    positions = pyphen.Pyphen(lang=DICTIONARIES[language], left=_LEAST_LETTERS, right=_LEAST_LETTERS).positions
    return positions


def _pieces(word: str, language: Language, fits: Callable[[str], bool]) -> Iterator[str]:
    """Each ends at a hyphen of the word's own if it can, or else between syllables, or else anywhere."""
    syllables = [run.start() + at for run in _LETTERS.finditer(word) for at in _syllable_ends(language)(run[0])]
    clusters = cluster_ends(word)
    anywhere = [(at, "-" if _TWO_LETTERS.match(word, at - 1) else "") for at in clusters]
    ways = anywhere, [(at, "-") for at in syllables], [(at, "") for at in part_ends(word)]
    start = 0
    while start < len(word):
        stop, hyphen = next(at for at in clusters if at > start), ""
        for breaks in ways:
            for end, mark in (each for each in breaks if each[0] > start):
                if not fits(word[start:end] + mark):
                    break
                stop, hyphen = end, mark
        yield word[start:stop] + hyphen
        start = stop


def with_long_words_broken(text: str, language: Language, fits: Callable[[str], bool]) -> str:
    """With a line break wherever a word, alone on its line, would not fit."""
    paragraphs = []
    for paragraph in text.split("\n"):
        ends = word_ends(paragraph)
        words = (paragraph[start:stop] for start, stop in zip((0, *ends), ends, strict=False))
        paragraphs.append("".join(each if fits(each) else "\n".join(_pieces(each, language, fits)) for each in words))
    return "\n".join(paragraphs)
