"""A lone curve -> spots along it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.curves import spread
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import DEFAULT_RADIUS
from runeboard_engine.common.errors import BoardError
from runeboard_engine.language import tr
from runeboard_exporters.importing import arrows, labels, near
from runeboard_exporters.importing.candidates import Candidates
from runeboard_exporters.importing.joining import Join
from runeboard_exporters.importing.marks import Line, Marks
from runeboard_exporters.importing.sizing import TRUE_SCALE

_SPACING_MM, _USUAL_SPAN_MM, _FEWEST_GAPS = 24, 360, 5
_SHORTEST = 0.25
"""Of the page's longer side."""
_ENLARGEMENTS = (1, 1.25, 1.6, 2, 2.5)


class Run(NamedTuple):
    middles: Floats
    """In the drawing's pixels."""
    joins: list[Join]
    scale: float
    is_closed: bool


def longest_curve(marks: Marks, lines: Sequence[Line], shapes: Candidates) -> Line | None:
    """It may be a loop, but not a frame. It runs toward its arrowhead, or away from the word "Start"."""
    side = max(marks.page[2] - marks.page[0], marks.page[3] - marks.page[1])
    curves = arrows.pieced_together(
        [each for each in lines if each.edge is None], np.empty(0, dtype=object), side / 500
    )
    for stack, form in zip(shapes.stacks, shapes.forms, strict=True):
        if form not in ("square", "rectangle") and all(
            each.stroke and not each.fill and each.node is None for each in stack
        ):
            curves.append(arrows.around(stack[0]))
    curve = max(curves, key=lambda each: each.length, default=None)
    if curve is None or curve.length < _SHORTEST * side:
        return None
    is_backward = curve.headings == {-1}
    for words in marks.words:
        if (kind := labels.kind_of(words.text)) and not curve.headings:
            first, last = (math.dist(words.middle, curve.points[end]) for end in (0, -1))
            is_backward = (last < first) == (kind == "start")
    # A road is often one curve over another, for its edges.
    twins = [
        each for each in curves if each.points.shape == curve.points.shape and np.allclose(each.points, curve.points)
    ]
    parts = tuple(part for each in twins for part in each.parts or [each])
    return Line(None, curve.points[:: -1 if is_backward else 1], headings=curve.headings, parts=parts)


def _run(curve: Line, scale: float) -> Run:
    is_closed = math.dist(*curve.points[[0, -1]]) * scale < DEFAULT_RADIUS
    gaps = max(round(curve.length * scale / _SPACING_MM), _FEWEST_GAPS)
    if gaps >= limits.SPOTS_ON_A_PATH:
        raise BoardError(
            tr("The curve would make more than the limit of {most:,} spaces. Simplify it.", most=limits.SPOTS_ON_A_PATH)
        )
    points, bends = spread(curve.points * scale, np.full(gaps + 1, DEFAULT_RADIUS))
    count = gaps if is_closed else gaps + 1
    joins = [Join(at, (at + 1) % count, len(curve.headings) == 1, bend) for at, bend in enumerate(bends.tolist())]
    return Run(points[:count] / scale, joins, scale, is_closed)


def run_along(curve: Line, marks: Marks) -> Run:
    """As large as it was drawn, or else larger, where that keeps the spots of neighboring turns apart."""
    is_true = marks.is_measured and curve.length * TRUE_SCALE >= _FEWEST_GAPS * _SPACING_MM
    scale = TRUE_SCALE if is_true else _USUAL_SPAN_MM / float(np.ptp(curve.points, axis=0).max())
    for factor in _ENLARGEMENTS:
        run = _run(curve, scale * factor)
        # A curve that crosses itself crowds a few spots at any size.
        crowded = near.gaps(run.middles * run.scale) < 2 * DEFAULT_RADIUS + 1
        if crowded.mean() < 0.1:
            break
    return run
