"""Which way a finger or an arrow key means, in a maze. The rules then say whether the pawn may go there.

The web page runs these functions too, so they keep to the Python that `codegen/javascript.py` translates.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from runeboard_engine.board import geometry
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.graph import NONE, Graph, packed

# Lengths are in a space's radii. Where they are compared, they are squared.
_LEASH = 3.5
"""A finger that is further than this beyond the pawn's neighbors has left it behind."""
_GRASP = 3.2
_BRUSHED = 1.98
"""A finger that cuts a corner still passes this near the cells that it skips."""
_RELUCTANCE, _DETOUR = 0.5, 0.1
"""What the first step and each further one must gain, so that the pawn does not tremble between two cells."""
_LOOKAHEAD = 3
MOST_STEPS, _MOST_SAMPLES = 6, 500
"""For one sample of a finger, and for one move of it."""
_SHORTEST_HINT, _LONGEST_HINT = 4, 14
_AHEAD, _ASLANT = math.cos(math.radians(45.5)) ** 2, math.cos(math.radians(65)) ** 2
COMPASS = "right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"
_STRAIGHT = math.tan(math.radians(22.5))


class Corridors(NamedTuple):
    xs: Floats
    ys: Floats
    radii: Floats
    first: Ints
    beside: Ints
    """The spaces that a link joins to each, whichever way its arrow points. As `packed` has them."""
    meant: Ints
    """Scratch: the spaces that a key may mean."""


def corridors_of(graph: Graph) -> Corridors:
    beside = [sorted({*ahead, *behind}) for ahead, behind in zip(graph.ahead, graph.behind, strict=True)]
    xs, ys = geometry.centers(graph.spaces).round(2).T
    meant = np.zeros(max(map(len, beside), default=0) + 1, dtype=np.int64)
    return Corridors(xs, ys, geometry.radii(graph.spaces), *packed(beside), meant)


def _gap(corridors: Corridors, space: int, x: float, y: float) -> float:
    across, down = corridors.xs[space] - x, corridors.ys[space] - y
    return float(across * across + down * down)


def is_within(corridors: Corridors, space: int, x: float, y: float, radii: float, least: float) -> bool:
    """Whether a point is so many of a space's radii from its center, or `least` millimeters if that is more."""
    reach = max(corridors.radii[space] * radii, least)
    return bool(_gap(corridors, space, x, y) <= reach * reach)


def _is_near(corridors: Corridors, here: int, x: float, y: float, radii: float, least: float) -> bool:
    for at in range(corridors.first[here], corridors.first[here + 1]):
        if is_within(corridors, corridors.beside[at], x, y, radii, least):
            return True
    return is_within(corridors, here, x, y, radii, least)


def grasps(corridors: Corridors, here: int, x: float, y: float, fingertip: float) -> bool:
    """Whether a press is meant for the pawn: it is on or near it, or on a space next to it."""
    return is_within(corridors, here, x, y, _GRASP, fingertip) or _is_near(corridors, here, x, y, 1.4, 0)


def _is_among(space: int, spaces: Sequence[int]) -> bool:
    count = 0
    for each in spaces:
        count += int(each == space)
    return count > 0


def _approach(corridors: Corridors, before: int, space: int, x: float, y: float, steps: int) -> float:
    """How near a walk by way of `space` comes to a finger. It must keep nearing it, or stay close to it."""
    gap, radius = _gap(corridors, space, x, y), corridors.radii[space]
    if gap >= _gap(corridors, before, x, y) and not is_within(corridors, space, x, y, _BRUSHED, 0):
        return math.inf
    for at in range(corridors.first[space], corridors.first[space + 1] if steps else 0):
        if corridors.beside[at] != before:
            gap = min(gap, _approach(corridors, space, corridors.beside[at], x, y, steps - 1))
    return float(gap + (_RELUCTANCE if steps == _LOOKAHEAD else _DETOUR) * radius * radius)


def toward_finger(corridors: Corridors, here: int, ways: Sequence[int], x: float, y: float, fingertip: float) -> int:
    """The one of the open `ways` that follows a finger best, or a closed one that the finger is on, or NONE."""
    best, least = NONE, _gap(corridors, here, x, y)
    if not _is_near(corridors, here, x, y, _LEASH, fingertip):
        return NONE
    for at in range(corridors.first[here], corridors.first[here + 1]):
        space = int(corridors.beside[at])
        if _is_among(space, ways):
            gap = _approach(corridors, here, space, x, y, _LOOKAHEAD)
            if gap < least:
                best, least = space, gap
        elif is_within(corridors, space, x, y, 1, 0):
            return space
    return best


def _gather(corridors: Corridors, here: int, ways: Sequence[int], right: int, down: int, spread: float) -> int:
    """The open ways within an angle of a key's, whose squared cosine is `spread`. With none, a closed one."""
    count = 0
    corridors.meant[0] = NONE
    for at in range(corridors.first[here], corridors.first[here + 1]):
        space = corridors.beside[at]
        along = (corridors.xs[space] - corridors.xs[here]) * right + (corridors.ys[space] - corridors.ys[here]) * down
        if along > 0 and along * along >= spread * _gap(corridors, space, corridors.xs[here], corridors.ys[here]):
            corridors.meant[count] = space
            count += int(_is_among(space, ways))
    return max(count, int(corridors.meant[0] != NONE))


def toward_key(corridors: Corridors, here: int, ways: Sequence[int], right: int, down: int) -> int:
    """Put the spaces that an arrow key may mean in `meant`, and count them. Each neighbor is among some key's."""
    count = _gather(corridors, here, ways, right, down, _AHEAD)
    return count if count else _gather(corridors, here, ways, right, down, _ASLANT)


def narrowed(corridors: Corridors, spaces: Sequence[int], right: int, down: int) -> int:
    """The same for a second key, which keeps those of some spaces that lie further its way than their middle."""
    middle, count = 0.0, 0
    for space in spaces:
        middle += (corridors.xs[space] * right + corridors.ys[space] * down) / len(spaces)
    for space in spaces:
        corridors.meant[count] = space
        count += int(corridors.xs[space] * right + corridors.ys[space] * down > middle + 0.001)
    return count


def bearing(corridors: Corridors, here: int, space: int) -> int:
    """A place in `COMPASS`."""
    across, down = corridors.xs[space] - corridors.xs[here], corridors.ys[space] - corridors.ys[here]
    if abs(down) <= abs(across) * _STRAIGHT:
        return 0 if across > 0 else 4
    turn = 2 if abs(across) <= abs(down) * _STRAIGHT else 1 if across > 0 else 3
    return turn if down > 0 else 8 - turn


def samples(corridors: Corridors, here: int, length: float) -> int:
    """At how many points a finger's straight move is looked at."""
    return min(int(2 * length / corridors.radii[here]) + 1, _MOST_SAMPLES)


def shows_enough(corridors: Corridors, way: Sequence[int]) -> bool:
    """Whether a hint that begins with these spaces may end: it has just passed a fork, or is long."""
    if len(way) <= _SHORTEST_HINT:
        return False
    for at in range(len(way) - 2):
        if corridors.first[way[at] + 1] - corridors.first[way[at]] > 2:
            return True
    return len(way) > _LONGEST_HINT
