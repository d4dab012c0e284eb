"""Where each letter of a paragraph is seen, and which way it runs, by Unicode's bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}
_FIRST_TAG = 0xE0000
"""From here Unicode has an invisible copy of ASCII, which the algorithm passes over."""
_TO_TAGS = {code: _FIRST_TAG + code for code in range(0x20, 0x80)}
_FROM_TAGS = {tag: code for code, tag in _TO_TAGS.items()}
_TAGS_AS_JOINERS = dict.fromkeys(_FROM_TAGS, "\u2060")
"""A flag's own tags must not be taken for labels. The algorithm passes over a joiner too."""
_ENDING = "\u202c" * 125 + "."
"""Without a full stop, outside every embedding, the last label would count as trailing space and lose its direction."""


class Place(NamedTuple):
    from_left: int
    is_right_to_left: bool

    @property
    def next(self) -> "Place":
        """That of a letter which simply goes on from this one."""
        return Place(self.from_left + (-1 if self.is_right_to_left else 1), self.is_right_to_left)


def _labeled(number: int, cluster: str) -> str:
    cluster = cluster.translate(_TAGS_AS_JOINERS)
    return cluster[0] + f"<{number}>".translate(_TO_TAGS) + cluster[1:]


def places_of(clusters: Sequence[str], is_right_to_left: bool) -> list[Place]:
    """Of each cluster of a paragraph that runs that way, if all of it were on one line.

    The library promises only to reorder a text. So each cluster carries its number in invisible characters, which
    take the direction of the character before them (UAX #9, section 5.2), and come back reversed if that is so.
    """
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, "".join(clusters))):
        return [Place(at, False) for at in range(len(clusters))]
    from bidi import get_display

    text = "".join(_labeled(*each) for each in enumerate(clusters)) + _ENDING
    seen = get_display(text, base_dir="R" if is_right_to_left else "L")
    # All else goes first, since the library may move an accent into a label.
    labels = "".join(chr(_FROM_TAGS[code]) for code in map(ord, seen) if code in _FROM_TAGS)
    places = {}
    for from_left, label in enumerate(re.findall(r"<\d+>|>\d+<", labels)):
        is_reversed = label.startswith(">")
        places[int(label.strip("<>")[:: -1 if is_reversed else 1])] = Place(from_left, is_reversed)
    return [places[at] for at in range(len(clusters))]
