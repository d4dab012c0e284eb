"""Sides of cells, joined into long strokes with true arcs."""

import numpy as np

from runeboard_engine.board.geometry import Floats, Ints, turned
from runeboard_engine.board.sides import Flags, Sides
from runeboard_exporters.drawing.shapes import Outline

_NONE = -1
_PIECES_IN_A_BATCH = 110
"""Qt's time for one path grows faster than its length, and a view leaves out the batches that it does not show."""
_CURVE_DEGREES = 60
"""One cubic stands in for so much of a circle."""


def corners(found: Sides) -> Ints:
    """A number for each end of each side, which those that meet have in common. End `2 * n` begins side n."""
    points = found.ends.reshape(-1, 2)
    size, numbers = 0.3 * np.hypot(*np.diff(found.ends, axis=1)[:, 0].T).min(), np.arange(len(points))
    # Points within a third of a bin of each other share a bin in at least one of three shifted grids.
    for shift in (0.17, 0.5, 0.83):
        keys = np.floor(points / size + shift).astype(np.int64) @ (1 << 32, 1)
        order = keys.argsort()
        firsts = np.flatnonzero(np.diff(keys[order], prepend=keys.min() - 1))
        numbers[order] = np.repeat(np.minimum.reduceat(numbers[order], firsts), np.diff(firsts, append=len(keys)))
    return numbers


def _headings(found: Sides) -> Floats:
    """In degrees, in which each side is entered from each of its ends."""
    dx, dy = (found.ends[:, 1] - found.ends[:, 0]).T
    chords = np.degrees(np.arctan2(dy, dx))
    return np.column_stack([chords - found.turns / 2, chords + found.turns / 2 + 180]).ravel()


def _pair_up(partners: Ints, keys: Ints) -> None:
    """The ends that are still free and have one key, two by two."""
    free = np.flatnonzero(partners == _NONE)
    order = free[keys[free].argsort(kind="stable")]
    ranks = np.arange(len(order)) - np.searchsorted(keys[order], keys[order])
    at = np.flatnonzero((np.diff(keys[order]) == 0) & (ranks[:-1] % 2 == 0))
    partners[order[at]], partners[order[at + 1]] = order[at + 1], order[at]


def _walk(partners: Ints, beginnings: Ints) -> tuple[Ints, Flags]:
    """The ends by which the sides are entered, stroke after stroke, and which of them begin a stroke."""
    onward, is_done, entries, firsts = partners.tolist(), [False] * (len(partners) // 2), list[int](), []
    for end in beginnings.tolist():
        if not is_done[end >> 1]:
            firsts.append(len(entries))
        while end != _NONE and not is_done[end >> 1]:
            is_done[end >> 1] = True
            entries.append(end)
            end = onward[end ^ 1]
    is_first = np.zeros(len(entries), dtype=bool)
    is_first[firsts] = True
    return np.array(entries), is_first


def _merged(found: Sides, entries: Ints, is_first: Flags) -> tuple[Sides, Flags]:
    """Sides that go on in one line or one circle become one."""
    points, headings = found.ends.reshape(-1, 2), _headings(found)[entries]
    turns = found.turns[entries >> 1] * (1 - 2 * (entries & 1))
    kinks = (headings[1:] - headings[:-1] - turns[:-1] + 180) % 360 - 180
    breaks = is_first | np.append(True, (abs(kinks) > 0.5) | (np.diff(turns) != 0))
    places = np.arange(len(entries))
    ranks = places - np.maximum.accumulate(places * breaks)
    breaks |= ranks % np.maximum(_CURVE_DEGREES // np.maximum(abs(turns), 1e-6), 1) == 0
    firsts = np.flatnonzero(breaks)
    lasts = np.append(firsts[1:], len(entries)) - 1
    ends = np.stack([points[entries[firsts]], points[entries[lasts] ^ 1]], axis=1)
    return Sides(found.cells[entries[firsts] >> 1], ends, np.add.reduceat(turns, firsts)), is_first[firsts]


def outline_of(pieces: Sides, is_first: Flags) -> Outline:
    """Each piece goes on from the one before, unless it is a first."""
    starts, stops, is_arc = pieces.ends[:, 0], pieces.ends[:, 1], pieces.turns != 0
    handles = (stops - starts) / (3 * np.cos(np.radians(pieces.turns) / 4) ** 2)[:, None]
    inner = starts + turned(handles, -pieces.turns / 2), stops - turned(handles, pieces.turns / 2)
    points = np.stack([starts, *inner, stops], axis=1)[np.column_stack([is_first, is_arc, is_arc, is_arc | True])]
    return Outline("".join(np.array(["L", "C", "ML", "MC"])[2 * is_first + is_arc].tolist()), points.round(2) + 0.0)


def strokes(found: Sides) -> list[Outline]:
    """Each side once, in batches that lie close together. A stroke goes straight on wherever it can."""
    if not len(found.turns):
        return []
    numbers, partners = corners(found), np.full(2 * len(found.turns), _NONE)
    _pair_up(partners, numbers * 90 + np.floor(_headings(found) / 2 + 0.3).astype(np.int64) % 90)
    _pair_up(partners, numbers)
    tile = 12 * np.hypot(*(found.ends[0, 1] - found.ends[0, 0]))
    by_place = np.lexsort((partners != _NONE, *(found.ends.reshape(-1, 2) // tile).T))
    loose_first = by_place[(partners[by_place] != _NONE).argsort(kind="stable")]
    pieces, is_first = _merged(found, *_walk(partners, loose_first))
    is_first[::_PIECES_IN_A_BATCH] = True
    whole = outline_of(pieces, is_first)
    counts = np.column_stack([1 + is_first, 1 + is_first + 2 * (pieces.turns != 0)])
    cuts = np.add.reduceat(counts, np.arange(0, len(counts), _PIECES_IN_A_BATCH)).cumsum(axis=0).tolist()
    return [
        Outline(whole.verbs[verb:last_verb], whole.points[point:last_point])
        for (verb, point), (last_verb, last_point) in zip([(0, 0), *cuts], cuts, strict=False)
    ]


def loops(found: Sides) -> tuple[Sides, Flags] | None:
    """The sides in closed rounds, each the way that it runs. None if they do not close."""
    numbers, partners = corners(found), np.empty(2 * len(found.turns), dtype=np.int64)
    leaving, arriving = (2 * numbers[end::2].argsort(kind="stable") + end for end in (0, 1))
    if (numbers[leaving] != numbers[arriving]).any():
        return None
    partners[leaving], partners[arriving] = arriving, leaving
    return _merged(found, *_walk(partners, np.arange(0, len(partners), 2)))
