"""Links between spaces that no line joins: by touching, by nearness and by number."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely

from runeboard_engine.board.geometry import Floats, Geometries, Ints
from runeboard_exporters.importing import near
from runeboard_exporters.importing.labels import Terminus

_HALF_GUTTER = 0.11
_SHARED_EDGE = 0.53
"""Both in sizes of a cell. Cells that meet at a corner share less."""
_ABOUT_AS_NEAR, _A_STRIDE = 1.25, 1.7
_LONGEST_GAP = 6
"""Of spaces without numbers, in a numbered track."""


def touching(cells: Geometries) -> Ints:
    """The pairs that share an edge, or have only a narrow gutter between them."""
    sizes = np.sqrt(shapely.area(cells))
    plain = shapely.simplify(cells, sizes * 0.015, preserve_topology=False)
    grown = shapely.buffer(
        plain, np.minimum(sizes, np.median(sizes)) * _HALF_GUTTER, join_style="mitre", mitre_limit=1.5
    )
    one, other = near.pairs(grown, grown)
    one, other = one[one < other], other[one < other]
    shared = shapely.length(shapely.intersection(grown[one], grown[other])) / 2
    enough = _SHARED_EDGE * np.minimum(sizes[one], sizes[other])
    return np.unique(np.column_stack([one, other])[shared > enough], axis=0)


def nearest(middles: Floats) -> Ints:
    """Each space with those that are about as near as its nearest, and with the next one along a trail."""
    gaps, found = near.gaps(middles), set[tuple[int, int]]()
    for at, others in enumerate(near.around(middles, np.maximum(gaps * _ABOUT_AS_NEAR, np.median(gaps) * _A_STRIDE))):
        steps = middles[[other for _, other in others]] - middles[at]
        onward = [other for (_, other), step in zip(others, steps, strict=True) if step @ steps[0] < 0]
        as_near = [other for apart, other in others if apart <= gaps[at] * _ABOUT_AS_NEAR]
        found.update((min(at, other), max(at, other)) for other in as_near + onward[:1])
    return np.array(sorted(found), dtype=np.int64).reshape(-1, 2)


def track(numbers: Sequence[int | None], kinds: Sequence[Terminus | None], middles: Floats) -> list[int]:
    """The spaces by number. Those that show a word or a picture in its place fill the gaps, and the two ends."""
    by_number = {number: at for at, number in reversed(list(enumerate(numbers))) if number is not None}
    if len(by_number) < 2:
        return []
    free = {at for at, number in enumerate(numbers) if number is None and not kinds[at]}
    around = near.around(middles, _A_STRIDE * np.median(near.gaps(middles))) if free else []

    def walk(here: int, steps: int, goal: int | None = None) -> list[int]:
        way: list[int] = []
        for _ in range(min(steps, _LONGEST_GAP)):
            beside = {at: gap for gap, at in around[here] if at in free} if free else {}
            if not beside:
                break
            rest = {at: 0 if goal is None else np.hypot(*(middles[at] - middles[goal])) for at in beside}
            here = min((2 * beside[at] + rest[at], at) for at in beside)[1]
            free.remove(here)
            way.append(here)
        return way

    ordered = sorted(by_number.items())
    order = [ordered[0][1]]
    for (number, here), (following, goal) in pairwise(ordered):
        order += [*walk(here, following - number - 1, goal), goal]
    order = [*walk(order[0], ordered[0][0])[::-1], *order, *walk(order[-1], 1)]
    start, end = (
        [at for at, each in enumerate(kinds) if each == kind and numbers[at] is None] for kind in ("start", "end")
    )
    return [*start[:1], *order, *end[:1]]
