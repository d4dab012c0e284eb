"""Cut shapes to a box, so that they paint the same within it, and tell nothing of what lay outside."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from runeboard_engine.board.model import Point
from runeboard_exporters.drawing.outlines import joined
from runeboard_exporters.drawing.shapes import Box, Outline, Shape, grown

SLACK_MM = 0.5
"""Cuts lie this far outside the box, where no smoothing of its edge meets them."""
_CUT_SHORT = "…"
"""What lettering says when some of it is gone."""


def cut(shape: Shape, box: Box) -> Shape:
    """The same shape if nothing has to go. What is all outside is left with an empty outline."""
    near = grown(box, SLACK_MM / 2 + (shape.width / 2 if shape.stroke else 0))
    far, outline = grown(near, SLACK_MM / 2), shape.outline
    if not outline.verbs or holds(grown(box, SLACK_MM), shape.box):
        return shape
    contours, kept = list(_contours(outline)), []
    for contour in contours:
        own = (*contour.points.min(axis=0).tolist(), *contour.points.max(axis=0).tolist())
        if holds(far, own):
            kept.append(contour)
        elif not _is_beyond(near, own):
            # An open contour that is both filled and stroked has an edge that a cut would move. None is a designer's.
            is_loose = shape.fill and shape.stroke and not contour.verbs.endswith("Z")
            kept.append(contour if is_loose else _cut_contour(contour, near, far, is_filled=bool(shape.fill)))
    text = _CUT_SHORT if shape.text and len(kept) < len(contours) else shape.text
    return shape if kept == contours else replace(shape, outline=joined(kept), text=text)


def holds(box: Box, other: Sequence[float]) -> bool:
    return box[0] <= other[0] and box[1] <= other[1] and other[2] <= box[2] and other[3] <= box[3]


def _is_beyond(box: Box, other: Sequence[float]) -> bool:
    return other[2] < box[0] or other[3] < box[1] or box[2] < other[0] or box[3] < other[1]


def _contours(outline: Outline) -> Iterator[Outline]:
    at = 0
    for verbs in outline.verbs.split("M")[1:]:
        count = 1 + verbs.count("L") + 3 * verbs.count("C")
        yield Outline("M" + verbs, outline.points[at : at + count])
        at += count


def _cut_contour(contour: Outline, near: Box, far: Box, is_filled: bool) -> Outline:
    """What strays is pressed flat onto the edge of `far`. It still winds around all that it did within."""
    corners: list[Point] = [(x, y) for x, y in contour.points.tolist()]
    is_closed = is_filled or contour.verbs.endswith("Z")
    corners += corners[:1] * is_closed
    verbs, points, at = ["M"], [_pressed(corners[0], far)], 0
    for verb in contour.verbs[1:].replace("Z", "") + "L" * is_closed:
        step = 3 if verb == "C" else 1
        for piece in (_of_a_curve if verb == "C" else _of_a_line)(corners[at : at + step + 1], near, far):
            if len(piece) == 1 and verbs[-1] == "L" and _lie_on_one_edge([*points[-2:], *piece], far):
                points[-1] = piece[0]
            else:
                verbs.append("L" if len(piece) == 1 else "C")
                points += piece
        at += step
    return Outline("".join(verbs) + "Z" * is_closed, np.array(points))


def _pressed(point: Point, box: Box) -> Point:
    return min(max(point[0], box[0]), box[2]), min(max(point[1], box[1]), box[3])


def _lie_on_one_edge(points: Sequence[Point], box: Box) -> bool:
    return any(all(point[side % 2] == box[side] for point in points) for side in range(4))


def _between(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def _of_a_line(ends: Sequence[Point], _near: Box, far: Box) -> Iterator[Sequence[Point]]:
    start, end = ends
    crossed = [(far[side] - start[side % 2], end[side % 2] - start[side % 2]) for side in range(4)]
    for share in sorted(way / whole for way, whole in crossed if whole and 0 < way / whole < 1):
        yield [_pressed(_between(start, end, share), far)]
    yield [_pressed(end, far)]


def _of_a_curve(points: Sequence[Point], near: Box, far: Box) -> Iterator[Sequence[Point]]:
    """It is halved until each piece is either within `far` or outside `near`."""
    across, down = zip(*points, strict=True)
    own = min(across), min(down), max(across), max(down)
    if holds(far, own):
        yield points[1:]
    elif _is_beyond(near, own):
        yield [_pressed(points[-1], far)]
    else:
        rows = [list(points)]
        while len(rows[-1]) > 1:
            rows.append([_between(one, other, 0.5) for one, other in pairwise(rows[-1])])
        yield from _of_a_curve([row[0] for row in rows], near, far)
        yield from _of_a_curve([row[-1] for row in reversed(rows)], near, far)
