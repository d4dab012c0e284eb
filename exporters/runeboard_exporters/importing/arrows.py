"""Lines as they are meant: with the arrowheads that are drawn at their ends, and whole where they are in pieces."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from numpy.typing import NDArray

from runeboard_engine.board.geometry import Floats, Geometries
from runeboard_exporters.importing import near
from runeboard_exporters.importing.marks import Heading, Line, Mark, Patch

_LARGEST_HEAD = 9
"""In widths of its line. A larger triangle has to be in the line's ink."""
_MOST_IN_AN_EDGE = 10
_BARB_COSINES = 0.4, 0.985


def ends_of(lines: Sequence[Line]) -> Floats:
    """The start of line n is at 2n, and its end at 2n + 1."""
    return np.array([line.points[end] for line in lines for end in (0, -1)]).reshape(-1, 2)


def outward(line: Line, is_end: int) -> Floats:
    """The direction in which it runs out at one of its ends."""
    points = line.points[::-1] if is_end else line.points
    for point in points[1:]:
        if (apart := math.dist(point, points[0])) > 1e-6:
            direction: Floats = (points[0] - point) / apart
            return direction
    return np.zeros(2)


def _headed(line: Line, is_end: int, head: Sequence[Mark], tip: Floats | None = None) -> Line:
    points = line.points if tip is None else np.vstack([line.points, tip] if is_end else [tip, line.points])
    heading: Heading = 1 if is_end else -1
    return replace(line, points=points, headings=line.headings | {heading}, parts=(*(line.parts or [line]), *head))


def _tip(head: Patch, line: Line, is_end: int) -> Floats:
    tip: Floats = head.points[(head.points @ outward(line, is_end)).argmax()]
    return tip


def are_pointed(hulls: Geometries) -> NDArray[np.bool_]:
    """A triangle fills half of the rectangle around it."""
    return np.asarray(shapely.area(hulls) < 0.64 * shapely.area(shapely.oriented_envelope(hulls)))


def with_heads(lines: Sequence[Line], patches: Sequence[Patch]) -> tuple[list[Line], list[Patch]]:
    """The lines, run on to the tips of their heads, and the patches that are no heads."""
    hulls = shapely.convex_hull(near.as_lines([patch.points for patch in patches]))
    possible = np.flatnonzero(
        are_pointed(hulls) & np.array([each.edge is None and each.node is None for each in patches], dtype=bool)
    )
    sizes, ends = np.sqrt(shapely.area(hulls[possible])), near.as_points(ends_of(lines))
    found, heads, lengths = list(lines), set[Patch](), [line.length for line in lines]
    head_at, end_at = near.pairs(hulls[possible], ends, sizes * 0.6)
    # Where several lines end at one head, it belongs to the one that it continues.
    aims = np.array([outward(lines[end // 2], end % 2) for end in end_at]).reshape(-1, 2)
    offsets = shapely.get_coordinates(shapely.centroid(hulls[possible][head_at])) - shapely.get_coordinates(
        ends[end_at]
    )
    aside = abs(aims[:, 0] * offsets[:, 1] - aims[:, 1] * offsets[:, 0])
    for at, end in near.least(head_at, end_at, aside + np.hypot(*offsets.T) / 4).items():
        patch, line = patches[possible[at]], found[end // 2]
        is_its_ink = patch.fill and line.stroke and patch.fill.ink == line.stroke.ink
        if sizes[at] <= max(_LARGEST_HEAD * line.width, 0.4 * lengths[end // 2] if is_its_ink else 0):
            found[end // 2] = _headed(line, end % 2, [patch], _tip(patch, line, end % 2))
            heads.add(patch)
    # Whatever else an edge has is a head, be it a dot or a diamond.
    edges = defaultdict[object, list[int]](list)
    for at, line in enumerate(lines):
        edges[line.edge].append(at)
    for patch in (each for each in patches if each.edge is not None and each.edge in edges):
        at = max(edges[patch.edge][:_MOST_IN_AN_EDGE], key=lengths.__getitem__)
        is_end = int(np.hypot(*(lines[at].points[[0, -1]] - patch.points.mean(axis=0)).T).argmin())
        found[at] = _headed(found[at], is_end, [patch], _tip(patch, lines[at], is_end))
        heads.add(patch)
    return found, [patch for patch in patches if patch not in heads]


def with_barbs(lines: Sequence[Line], spaces: Geometries) -> list[Line]:
    """Arrowheads that are a V, or two short strokes."""
    # Each as its line, its tip and its free end.
    barbs = [
        (at, line.points[tip], line.points[free])
        for at, line in enumerate(lines)
        for tip, free in {2: ((0, 1), (1, 0)), 3: ((1, 0), (1, 2))}.get(len(line.points), ())
    ]
    # A stroke that ends in a space is a link.
    linking = set(near.pairs(near.as_points([free for _, _, free in barbs]), spaces)[0].tolist())
    barbs = [barb for at, barb in enumerate(barbs) if at not in linking]
    reaches, lengths = np.array([math.dist(tip, free) for _, tip, free in barbs]), [line.length for line in lines]
    sides = defaultdict[int, dict[bool, int]](dict)
    tips = near.as_points([tip for _, tip, _ in barbs])
    widths = np.array([lines[at].width for at, _, _ in barbs])
    for at, end in zip(
        *near.pairs(tips, near.as_points(ends_of(lines)), np.minimum(reaches / 4, 3 * widths)), strict=True
    ):
        owner, tip, free = barbs[at]
        if 0 < reaches[at] < 0.6 * lengths[end // 2]:
            (x, y), (dx, dy) = outward(lines[end // 2], end % 2), (tip - free) / reaches[at]
            if _BARB_COSINES[0] < x * dx + y * dy < _BARB_COSINES[1]:
                sides[int(end)][bool(x * dy > y * dx)] = owner
    found, used = list(lines), set[int]()
    for end, pair in sides.items():
        if len(pair) == 2:
            found[end // 2] = _headed(found[end // 2], end % 2, [lines[at] for at in pair.values()])
            used.update(pair.values())
    return [line for at, line in enumerate(found) if at not in used]


def _turned(line: Line) -> Line:
    headings: list[Heading] = [-1 if each == 1 else 1 for each in line.headings]
    return replace(line, points=line.points[::-1], headings=frozenset(headings), parts=line.parts or (line,))


def pieced_together(lines: Sequence[Line], spaces: Geometries, gap: float) -> list[Line]:
    """Two lines that meet end to end, away from any space, are one."""
    ends = near.as_points(ends_of(lines))
    loose = np.setdiff1d(np.arange(len(ends)), near.pairs(ends, spaces, gap)[0])
    one, other = (loose[each] for each in near.pairs(ends[loose], ends[loose], gap))
    is_pair = (one // 2 != other // 2) & (np.bincount(one)[one] == 2) & (np.bincount(other)[other] == 2)
    partners = dict(zip(one[is_pair].tolist(), other[is_pair].tolist(), strict=True))
    found, seen = [], set[int]()
    # Those with a free end come first, so that only a ring is entered in its middle.
    for first in sorted(range(len(ends)), key=lambda end: (end in partners, end % 2)):
        chain, end = [], first
        while end >= 0 and end // 2 not in seen:
            seen.add(end // 2)
            chain.append(_turned(lines[end // 2]) if end % 2 else lines[end // 2])
            end = partners.get(end ^ 1, -1)
        if len(chain) > 1:
            points, headings = np.vstack([each.points for each in chain]), [each.headings for each in chain]
            parts = tuple(part for each in chain for part in each.parts or [each])
            chain = [replace(chain[0], points=points, headings=frozenset().union(*headings), parts=parts)]
        found += chain
    return found


def bars(patches: Sequence[Patch], thickest: float) -> list[Line]:
    """Straight lines and arrows that are drawn as filled shapes, as an expanded stroke is."""
    areas, found = near.as_areas([patch.points for patch in patches]), []
    is_slim = 2 * shapely.area(areas) < thickest * shapely.length(areas) / 2
    for at in np.flatnonzero(is_slim).tolist():
        patch, middle = patches[at], shapely.get_coordinates(areas[at].centroid)[0]
        outline = shapely.get_coordinates(shapely.segmentize(areas[at], areas[at].length / 60))
        axes = np.linalg.eigh(np.cov(outline.T))[1]
        across, along = ((outline - middle) @ axes).T
        length, breadth = np.ptp(along), np.ptp(across)
        is_first_half = along < (along.min() + along.max()) / 2
        first, second = (np.ptp(across[half]) for half in (is_first_half, ~is_first_half))
        is_arrow = max(first, second) > 1.5 * min(first, second) and len(patch.points) <= 12
        if patch.fill and length > (1.3 if is_arrow else 3.5) * breadth:
            points = middle + np.outer([along.min(), along.max()], axes[:, 1])
            headings: list[Heading] = [1 if second > first else -1] if is_arrow else []
            found.append(Line(None, points, patch.fill, min(first, second), frozenset(headings), (patch,)))
    return found


def around(patch: Patch) -> Line:
    """Its outline, which may run through spaces as any line does."""
    return Line(None, np.vstack([patch.points, patch.points[:1]]), patch.stroke, patch.width, parts=(patch,))
