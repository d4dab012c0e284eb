"""Where a paragraph may be broken into lines."""

import itertools
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from unicode_segmentation_rs import graphemes, line_break_units

_SPACED = "[!-\u0dff\u1e00-\u1fff\u2010-\u2bff]"
_INSIDE_A_WORD = re.compile(_SPACED * 2)
_HELD = re.compile(r"(?<=«) +| +(?=»)|(?<=\d) (?=[+−×÷=] \d)|(?<=\d [+−×÷=]) (?=\d)|(?<=\d) (?=× )|(?<=\d ×) ")
"""Inside French quotes, in a sum and in "3 × Coin", people type plain spaces and mean no break."""
_THAI = re.compile("[\u0e01-\u0e5b]{2,}")
_INSIDE_A_SYLLABLE = re.compile("[เแโใไເແໂໃໄ\u1039\u17d2].|.[ะาๅๆฯະາໆ]")
_WITHOUT_A_WORD_LIST = re.compile("[\u0e80-\u0eff\u1000-\u109f\u1780-\u17ff]")
"""Lao, Myanmar and Khmer put no spaces between words."""


@cache
def _thai_words() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_thai_parser().parse


def _ends(pieces: list[str], start: int = 0) -> Iterator[int]:
    return (start + end for end in itertools.accumulate(map(len, pieces)))


def _is_inside(pattern: re.Pattern[str], text: str, at: int) -> bool:
    return bool(pattern.match(text, at - 1, at + 1))


def cluster_ends(text: str) -> list[int]:
    """The last resort. A letter keeps its marks and its vowels."""
    return [at for at in _ends(graphemes(text, True)) if not _is_inside(_INSIDE_A_SYLLABLE, text, at)]


def part_ends(word: str) -> list[int]:
    """After its hyphens and the like, and at its end."""
    return list(_ends(line_break_units(word)))


@lru_cache(4096)
def word_ends(paragraph: str) -> tuple[int, ...]:
    """By Unicode's rules, except that a word with a hyphen stays whole. A word ends after its space."""
    ends = {at for at in part_ends(paragraph) if not _is_inside(_INSIDE_A_WORD, paragraph, at)}
    ends -= {space.end() for space in _HELD.finditer(paragraph) if space.end() < len(paragraph)}
    for stretch in _THAI.finditer(paragraph):
        ends.update(list(_ends(_thai_words()(stretch[0]), stretch.start()))[:-1])
    return tuple(sorted(ends if paragraph.isascii() else ends.intersection(cluster_ends(paragraph))))


def is_a_phrase(word: str) -> bool:
    """Whether it may be many words, which cannot be told apart."""
    return bool(_WITHOUT_A_WORD_LIST.search(word))
