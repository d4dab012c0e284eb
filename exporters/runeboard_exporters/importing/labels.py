"""Which text belongs to which space, and what it says of it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from runeboard_engine.board.geometry import Geometries
from runeboard_exporters.importing import near
from runeboard_exporters.importing.marks import Words

Terminus = Literal["start", "end"]
_SAYING: dict[Terminus, str] = {
    "start": "start|start here|begin|salida|inicio|comienzo|depart|debut|anfang|los",
    "end": "finish|finish line|end|the end|goal|win|winner|you win|meta|fin|final|llegada|arrivee|ziel|ende",
}
_KINDS = {word: kind for kind, words in _SAYING.items() for word in words.split("|")}
_AT_A_MAZE: dict[str, Terminus] = {
    **dict.fromkeys(("in", "enter", "entry", "entrance", "way in", "entrada", "entree", "eingang"), "start"),
    **dict.fromkeys(("out", "exit", "way out", "sortie", "ausgang"), "end"),
}
_NUMBER = re.compile(r"#?(\d{1,5})(?:[.:)]?$|[.:)]? \D)")


def kind_of(text: str, *, of_a_maze: bool = False) -> Terminus | None:
    """In the languages that boards come in."""
    letters = unicodedata.normalize("NFKD", text[:40].casefold())
    words = " ".join("".join(each for each in letters if each.isalpha() or each == " ").split())
    return _KINDS.get(words) or (_AT_A_MAZE.get(words) if of_a_maze else None)


def number_of(rows: Sequence[str]) -> int | None:
    """A row that is only a number counts before one that begins with a number."""
    numbered = (found for row in sorted(rows, key=lambda row: not row.isdecimal()) if (found := _NUMBER.match(row)))
    return next((int(found[1]) for found in numbered), None)


def holders(words: Sequence[Words], shapes: Geometries) -> dict[int, int]:
    """The smallest shape that each row lies in."""
    row, shape = near.pairs(near.as_points([each.middle for each in words]), shapes)
    return near.least(row, shape, shapely.area(shapes[shape]))


def labels_of(words: Sequence[Words], spaces: Geometries, nodes: Mapping[Element, int]) -> list[list[Words]]:
    """For each space, the rows inside it. One with none takes a caption beside it, and a numbered one a "Start"."""
    found: list[list[Words]] = [[] for _ in spaces]
    for each in words:
        if each.node is not None and each.node in nodes:
            found[nodes[each.node]].append(each)
    if len(nodes) == len(spaces) and any(found):
        return found
    words = [each for each in words if each.edge is None and each.node not in nodes]
    sizes, inside = np.sqrt(shapely.area(spaces)), holders(words, spaces)
    # A heading that lies across the spaces belongs to none of them.
    inside = {row: space for row, space in inside.items() if words[row].size < 1.5 * sizes[space]}
    for row, holder in sorted(inside.items()):
        found[holder].append(words[row])
    captions = defaultdict[object, list[Words]](list)
    for row, each in enumerate(words):
        if row not in inside:
            captions[each.element].append(each)
    rows = list(captions.values())
    rooms = shapely.convex_hull(near.as_lines([np.vstack([row.corners for row in each]) for each in rows]))
    is_terminus = np.array([kind_of(each[0].text) is not None for each in rows], dtype=bool)
    heights = np.array([each[0].size for each in rows])
    caption, space = near.pairs(rooms, spaces, heights * np.where(is_terminus, 2, 1))
    is_free = np.array([not each for each in found], dtype=bool)[space]
    is_unnamed = np.array([all(row.text.isdecimal() for row in each) for each in found], dtype=bool)[space]
    is_fit = (is_terminus[caption] & is_unnamed) | (is_free & (heights[caption] < 2.2 * sizes[space]))
    caption, space = caption[is_fit], space[is_fit]
    middles = shapely.centroid(rooms)
    gaps = shapely.distance(rooms[caption], spaces[space]) + shapely.distance(middles[caption], spaces[space]) / 4
    nearest = near.least(caption, space, gaps)
    is_nearest = np.array([nearest[one] == other for one, other in zip(caption, space, strict=True)], dtype=bool)
    for at, taken in near.least(space[is_nearest], caption[is_nearest], gaps[is_nearest]).items():
        found[at] += rows[taken]
    return found
