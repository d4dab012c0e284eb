"""Walls that keep to no grid that is known. They are refused, lest the longest be taken for a track."""

from collections.abc import Sequence

import numpy as np
import shapely

from runeboard_engine.language import tr
from runeboard_exporters.importing import near
from runeboard_exporters.importing.marks import Line, Marks, Patch

_LEAST_WINDING, _LEAST_OF_A_RING = 7, 24
"""The ink's length, in widths of what it covers."""
_FEWEST_LINES = 8
_ALONE = 0.6
"""The share of its ink that a track has."""


def _is_circular(ends: np.typing.NDArray[np.float64]) -> bool:
    """Whether the segments run around the middle of them all, or toward it."""
    steps, spokes = ends[:, 1] - ends[:, 0], ends.mean(axis=1) - (ends.min(axis=(0, 1)) + ends.max(axis=(0, 1))) / 2
    turns = np.arctan2(*steps.T) - np.arctan2(*spokes.T)
    return bool(np.average(abs(np.sin(2 * turns)) < 0.3, weights=np.hypot(*steps.T)) > 0.75)


def are_pockets(cells: Sequence[Patch], marks: Marks) -> bool:
    """Whether these ruled cells are only where a few of many walls happen to close."""
    around = shapely.length(near.as_lines([cell.points for cell in cells])).sum()
    return bool(around < _ALONE * sum(line.length for line in marks.lines) and refusal(marks, None))


def refusal(marks: Marks, curve: Line | None) -> str | None:
    """If the `curve` that would be taken is one wall among many, or with no curve, if the drawing has such walls."""
    stroked = [mark for mark in list[Line | Patch]((*marks.lines, *marks.patches)) if mark.stroke]
    if not stroked:
        return None
    lines = near.as_lines([mark.points for mark in stroked])
    inks, lengths = np.array([mark.stroke.ink for mark in stroked if mark.stroke]), shapely.length(lines)
    names, numbers = np.unique(inks, return_inverse=True)
    is_wall = inks == names[np.bincount(numbers, lengths).argmax()]
    # Closed shapes, such as trees, are no walls unless they wind.
    is_wall &= np.array([isinstance(mark, Line) for mark in stroked]) | (
        lengths > 1.5 * shapely.length(shapely.envelope(lines))
    )
    if not is_wall.any():
        return None
    ends = near.segments([mark.points for mark, is_it in zip(stroked, is_wall, strict=True) if is_it])[0]
    winding = lengths[is_wall].sum() / max(float(np.sqrt(np.ptp(ends, axis=(0, 1)).prod())), 1e-9)
    longest = max(lengths[is_wall].max(), curve.length if curve else 0)
    is_many = is_wall.sum() >= _FEWEST_LINES and longest < _ALONE * lengths[is_wall].sum()
    steps = ends[:, 1] - ends[:, 0]
    doubles_back = (
        np.einsum("ij,ij->i", steps[1:], steps[:-1]) < -0.999 * np.hypot(*steps[1:].T) * np.hypot(*steps[:-1].T)
    ).sum() > _FEWEST_LINES
    is_ring = isinstance(stroked[int(np.where(is_wall, lengths, 0).argmax())], Patch)
    if not (winding > _LEAST_WINDING and (is_many or doubles_back or (is_ring and winding > _LEAST_OF_A_RING))):
        return None
    if _is_circular(ends):
        return tr("This looks like a circular maze. Only mazes of squares, hexagons or triangles can be imported.")
    return tr(
        "This looks like a maze, but its walls could not be read. They have to keep to a grid of squares, hexagons or "
        "triangles, and to enclose the maze."
    )
