"""Split a paragraph into runs of one direction, script and font."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from unicode_segmentation_rs import graphemes

from runeboard_engine.appearance.directions import places_of
from runeboard_engine.appearance.fallbacks import font_for
from runeboard_engine.appearance.fonts import Font
from runeboard_engine.appearance.typefaces import draws, is_invisible

_EUROPEAN = re.compile("[ -\u02ff\u0370-\u052f\u1e00-\u1fff\u2010-\u2027\u202f-\u205f]*")
"""Latin, Greek and Cyrillic are shaped alike, so they can share a run."""
_OF_ANY_SCRIPT = {"Zyyy", "Zinh", "Zzzz"}
_RIGHT_TO_LEFT_MARK = "\u200f"
_WORDS_OF_A_SENTENCE = 3


class Run(NamedTuple):
    start: int
    stop: int
    font: Font
    is_right_to_left: bool = False
    script: str = ""
    from_left: int = 0
    """Orders it among the paragraph's other runs, on whichever line they meet."""


def is_right_to_left(paragraph: str) -> bool:
    """Its first letter decides, except that a sentence which only begins with such a name runs left to right."""
    if _EUROPEAN.fullmatch(paragraph):
        return False
    from bidi import get_base_level

    kinds = [set(map(unicodedata.bidirectional, word)) for word in paragraph.split()]
    leftward = sum(not each.isdisjoint(("R", "AL")) for each in kinds)
    rightward = sum("L" in each for each in kinds)
    is_only_a_name = rightward >= _WORDS_OF_A_SENTENCE and rightward > leftward
    return paragraph.startswith(_RIGHT_TO_LEFT_MARK) or (not is_only_a_name and bool(get_base_level(paragraph)))


def _scripts(clusters: Sequence[str]) -> list[str]:
    """Digits and punctuation go with the letters before them, or at the start with those after."""
    from fontTools.unicodedata import script

    own = [script(cluster[0]) for cluster in clusters]
    last = next((each for each in own if each not in _OF_ANY_SCRIPT), "")
    return [last := last if each in _OF_ANY_SCRIPT else each for each in own]


@lru_cache(4096)
def runs_of(paragraph: str, font: Font) -> tuple[Run, ...]:
    """In the order of reading."""
    if _EUROPEAN.fullmatch(paragraph) and all(draws(font, each) for each in set(paragraph)):
        return (Run(0, len(paragraph), font),)
    clusters = graphemes(paragraph, True)
    places = places_of(clusters, is_right_to_left(paragraph))
    runs: list[Run] = []
    for at, (cluster, script, place) in enumerate(zip(clusters, _scripts(clusters), places, strict=True)):
        start = runs[-1].stop if runs else 0
        # A joiner or a mark of direction must not part the letters around it.
        chosen = runs[-1].font if runs and all(map(is_invisible, cluster)) else font_for(cluster, script, font)
        if runs and (runs[-1].font, runs[-1].script, places[at - 1].next) == (chosen, script, place):
            runs[-1] = runs[-1]._replace(stop=start + len(cluster))
        else:
            runs.append(Run(start, start + len(cluster), chosen, place.is_right_to_left, script, place.from_left))
    return tuple(runs)


def left_to_right(sentence: str) -> str:
    """A sentence of the catalog's keeps its direction, however much of it is a right-to-left name."""
    is_mixed = any(unicodedata.bidirectional(each) in ("R", "AL") for each in sentence)
    return "\u200e" + sentence if is_mixed else sentence
