"""Cells that are not shapes of their own, but what lies between ruled lines."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from runeboard_engine.common.errors import BoardError
from runeboard_exporters.importing import arrows, near
from runeboard_exporters.importing.marks import Line, Patch

MOST_CROSSINGS = 25_000
_FEWEST_CELLS = 6


def _overshooting(line: Line) -> Line:
    """A rung that stops a hair short of its rail still closes a cell."""
    first, last = (line.points[-end] + arrows.outward(line, end) * 2 * line.width for end in (0, 1))
    return replace(line, points=np.vstack([first, line.points, last]))


def ruled_cells(lines: Sequence[Line], patches: Sequence[Patch]) -> list[Patch]:
    """Empty unless most of them are of about one size."""
    if not lines:
        return []
    # Only a border helps to make cells. A line through small shapes would cut them into halves.
    span = np.ptp(np.concatenate([line.points for line in lines]), axis=0).max()
    borders = [patch for patch in patches if patch.stroke and np.ptp(patch.points, axis=0).max() > span / 3]
    rules = [*map(_overshooting, lines), *map(arrows.around, borders)]
    if not len(rules) >= 4 or sum(len(each.points) for each in rules) > MOST_CROSSINGS:
        return []
    pieces = np.asarray(shapely.linestrings(near.segments([each.points for each in rules])[0]))
    try:
        one, other = near.pairs(pieces, pieces)
    except BoardError:
        return []
    if (one < other).sum() > 2 * MOST_CROSSINGS:
        return []
    cells = shapely.get_parts(shapely.polygonize([shapely.union_all(near.as_lines([each.points for each in rules]))]))
    cells = cells[shapely.area(cells) > 0.7 * shapely.area(shapely.convex_hull(cells))]
    area = shapely.area(cells)
    if len(cells) < _FEWEST_CELLS:
        return []
    is_usual = abs(np.log(area / np.median(area))) < np.log(2)
    if is_usual.sum() < max(_FEWEST_CELLS, 0.7 * len(cells)):
        return []
    return [Patch(None, shapely.get_coordinates(cell.exterior)) for cell in cells[is_usual]]
