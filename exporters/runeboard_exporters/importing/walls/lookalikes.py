"""Walls that keep to no grid that is known. They are refused, lest the longest be taken for a track."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from runeboard_engine.board.geometry import Floats
from runeboard_engine.language import tr
from runeboard_exporters.importing import near
from runeboard_exporters.importing.marks import Line, Marks, Patch
from runeboard_exporters.importing.walls.inks import Drawn

_LEAST_WINDING, _LEAST_OF_A_RING = 7, 24
"""The ink's length, in widths of what it covers."""
_FEWEST_LINES, _MOST_INKS = 8, 4
_ALONE = 0.6
"""The share of its ink that a track has."""


def _long_inks(marks: Marks) -> Iterator[tuple[list[Drawn], Floats]]:
    """Their marks and the lengths of those. Closed shapes, such as trees, are no walls unless they wind."""
    drawn = list[Drawn]((*marks.lines, *marks.patches))
    lines, by_ink = near.as_lines([mark.points for mark in drawn]), defaultdict[str, list[int]](list)
    lengths, around = shapely.length(lines), shapely.length(shapely.envelope(lines))
    for at, mark in enumerate(drawn):
        if isinstance(mark, Line) or lengths[at] > 1.5 * around[at]:
            paint = mark.stroke or vars(mark)["fill"]
            by_ink[paint.ink].append(at)
    for places in sorted(by_ink.values(), key=lambda each: -lengths[each].sum())[:_MOST_INKS]:
        yield [drawn[at] for at in places], lengths[places]


def _tangles(marks: Marks, track: float) -> Iterator[Floats]:
    """The segments of each ink that winds much, and is more than one simple line of the length `track`."""
    for drawn, lengths in _long_inks(marks):
        ends = near.segments([mark.points for mark in drawn])[0]
        winding = lengths.sum() / max(float(np.sqrt(np.ptp(ends, axis=(0, 1)).prod())), 1e-9)
        is_many = len(drawn) >= _FEWEST_LINES and max(lengths.max(), track) < _ALONE * lengths.sum()
        doubles_back = (ends[1:, 1] == ends[:-1, 0]).all(axis=1).sum() > _FEWEST_LINES
        is_an_outline = isinstance(drawn[int(lengths.argmax())], Patch) and winding > _LEAST_OF_A_RING
        if winding > _LEAST_WINDING and (is_many or doubles_back or is_an_outline):
            yield ends


def _is_circular(ends: Floats) -> bool:
    """Whether most of the segments run around their middle, and some toward it."""
    steps, middles = ends[:, 1] - ends[:, 0], ends.mean(axis=1)
    lengths = np.hypot(*steps.T)
    hubs = (ends.min(axis=(0, 1)) + ends.max(axis=(0, 1))) / 2, np.average(middles, axis=0, weights=lengths)
    for hub in hubs if lengths.any() else ():
        turns = np.arctan2(*steps.T) - np.arctan2(*(middles - hub).T)
        around, toward = (np.average(abs(each(turns)) < 0.2, weights=lengths) for each in (np.cos, np.sin))
        if around > 0.35 and toward > 0.05 and around + toward > 0.75:
            return True
    return False


def are_pockets(cells: Sequence[Patch], marks: Marks) -> bool:
    """Whether these ruled cells are only where a few of many walls happen to close."""
    around = shapely.length(near.as_lines([cell.points for cell in cells])).sum()
    return bool(around < _ALONE * sum(line.length for line in marks.lines) and list(_tangles(marks, 0)))


def refusal(marks: Marks, curve: Line | None, *, has_spaces: bool) -> str | None:
    """Beside what may be spaces, only a circular maze is plain enough to be refused."""
    tangles = list(_tangles(marks, curve.length if curve else 0))
    if any(map(_is_circular, tangles)):
        return tr("This looks like a circular maze. Only mazes of squares, hexagons or triangles can be imported.")
    if has_spaces or not tangles:
        return None
    return tr(
        "This looks like a maze, but its walls could not be read. They have to keep to a grid of squares, hexagons or "
        "triangles, and to enclose the maze."
    )
