"""Split a paragraph into runs of one direction, script and font, and order a line's runs as they are seen."""

import itertools
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from unicode_segmentation_rs import graphemes

from runeboard_engine.appearance.fallbacks import font_for
from runeboard_engine.appearance.fonts import Font
from runeboard_engine.appearance.typefaces import draws, is_invisible

_EUROPEAN = re.compile("[ -\u02ff\u0370-\u052f\u1e00-\u1fff\u2010-\u2027\u202f-\u205f]*")
"""Latin, Greek and Cyrillic are shaped alike, so they can share a run."""
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}
_OF_ANY_SCRIPT = {"Zyyy", "Zinh", "Zzzz"}
_RIGHT_TO_LEFT_MARK = "\u200f"
_WORDS_OF_A_SENTENCE = 3


class Run(NamedTuple):
    start: int
    stop: int
    font: Font
    level: int = 0
    """As in Unicode's bidirectional algorithm: odd levels run right to left."""
    script: str = ""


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


def _levels(paragraph: str) -> list[int]:
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, paragraph)):
        return [0] * len(paragraph)
    from bidi import get_display

    # The library gives levels only in this report, one for each byte of UTF-8.
    report = str(get_display(paragraph, base_dir="R" if is_right_to_left(paragraph) else "L", debug=True))
    levels = re.findall(r"\d+", report[report.rindex("levels:") : report.rindex("paragraphs:")])
    starts = itertools.accumulate((len(each.encode()) for each in paragraph[:-1]), initial=0)
    return [int(levels[start]) for start in starts]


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
    clusters, levels = graphemes(paragraph, True), _levels(paragraph)
    runs: list[Run] = []
    for cluster, script in zip(clusters, _scripts(clusters), strict=True):
        start = runs[-1].stop if runs else 0
        # A joiner or a mark of direction must not part the letters around it.
        chosen = runs[-1].font if runs and all(map(is_invisible, cluster)) else font_for(cluster, script, font)
        if runs and runs[-1][2:] == (chosen, levels[start], script):
            runs[-1] = runs[-1]._replace(stop=start + len(cluster))
        else:
            runs.append(Run(start, start + len(cluster), chosen, levels[start], script))
    return tuple(runs)


def as_seen(runs: Sequence[Run]) -> list[Run]:
    """From left to right, by rule L2 of the bidirectional algorithm."""
    order = list(runs)
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        groups = ((turns, list(group)) for turns, group in itertools.groupby(order, lambda run: run.level >= level))  # noqa: B023
        order = [run for turns, group in groups for run in (group[::-1] if turns else group)]
    return order


def left_to_right(sentence: str) -> str:
    """A sentence of the catalog's keeps its direction, however much of it is a right-to-left name."""
    is_mixed = any(unicodedata.bidirectional(each) in ("R", "AL") for each in sentence)
    return "\u200e" + sentence if is_mixed else sentence
