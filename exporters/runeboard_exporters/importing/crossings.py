"""Dots on the crossings of lines, as on old board games. They are the spaces, and not the cells between them."""

from collections.abc import Collection, Sequence

import numpy as np
import shapely

from runeboard_engine.board.geometry import Geometries
from runeboard_exporters.importing import labels, near
from runeboard_exporters.importing.candidates import Candidates
from runeboard_exporters.importing.marks import Words

_FEWEST_DOTS, _DOTTED = 6, 0.6
"""And the share of the cells' corners that have one. The few stars of a go board do not count."""


def dots_around(cells: Geometries, shapes: Candidates, words: Sequence[Words]) -> frozenset[int]:
    """The round shapes at the cells' corners, with the rest of their sorts. None if the cells have labels."""
    round_ones = np.array([at for at, form in enumerate(shapes.forms) if form == "circle"], dtype=np.int64)
    if len(round_ones) < _FEWEST_DOTS or not len(cells):
        return frozenset()
    plain = shapely.simplify(cells, np.sqrt(shapely.area(cells)) * 0.1)
    corners = near.as_points(shapely.get_coordinates(plain))
    dot, corner = near.pairs(near.as_points(shapes.middles[round_ones]), corners, shapes.sizes[round_ones] * 0.4)
    dots = frozenset(round_ones[dot].tolist())
    holders = labels.holders(words, np.concatenate([cells, shapes.outlines[sorted(dots)]])).values()
    if (
        len(dots) < _FEWEST_DOTS
        or len(set(corner)) < _DOTTED * len(corners)
        or sum(at < len(cells) for at in holders) > len(cells) / 2
    ):
        return frozenset()
    return dots.union(
        *(sort.members for sort in shapes.sorts if 2 * len(dots.intersection(sort.members)) > len(sort.members))
    )


def dots_among(chosen: Collection[int], shapes: Candidates, words: Sequence[Words]) -> frozenset[int]:
    """The same, around those of the chosen shapes that have corners."""
    cornered = [at for at in sorted(chosen) if shapes.forms[at] not in ("circle", "oval")]
    return dots_around(shapes.faces[cornered], shapes, words)
