"""Smooth curves through a few points, the handles of a live path, and spots spread along them."""

from collections.abc import Iterable

import numpy as np

from runeboard_engine.board.geometry import Floats, Ints

STEPS = 16
"""A curve is sampled this often between two handles, so handle `k` is point `k * STEPS` of its line."""
_STRAIGHT = 0.02
"""A smaller bend than this is a wobble of the hand."""
_TINY = 1e-9
_T = np.arange(STEPS)[:, None] / STEPS
_BEZIER = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])


def lengths(line: Floats) -> Floats:
    """From each point to the next."""
    steps = np.diff(line, axis=0)
    return np.hypot(steps[:, 0], steps[:, 1]) + _TINY


def distances_along(line: Floats) -> Floats:
    return np.concatenate([[0], np.cumsum(lengths(line))])


def _unit(vectors: Floats) -> Floats:
    return vectors / (np.hypot(vectors[:, :1], vectors[:, 1:]) + _TINY)


def line_through(handles: Floats) -> Floats:
    """Handles on a circle give that circle, and each shapes only the two stretches to each side of it."""
    chords, ways = lengths(handles)[:, None], _unit(np.diff(handles, axis=0))
    if len(handles) == 2:
        headings = np.vstack([ways, ways])
    else:
        # The nearer neighbor has the greater say.
        says = ways / chords
        headings = _unit(np.vstack([says[-1:], says]) + np.vstack([says, says[:1]]))
        if (handles[0] != handles[-1]).any():
            # An open end goes on round the circle that it is on.
            for end, inner in ((0, 1), (-1, -2)):
                headings[end] = 2 * (headings[inner] @ ways[end]) * ways[end] - headings[inner]

    def arm(heading: Floats) -> Floats:
        cosine = (heading * ways).sum(axis=1, keepdims=True)
        return np.asarray(heading * chords * 2 / (3 * (1 + np.maximum(cosine, 0))))

    starts, ends = handles[:-1], handles[1:]
    corners = np.stack([starts, starts + arm(headings[:-1]), ends - arm(headings[1:]), ends], axis=1)
    return np.vstack([(_BEZIER @ corners).reshape(-1, 2), handles[-1:]])


def _projected(points: Floats, starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
    """Onto segments: how far along each the nearest point is, as a share, and the square of how far away."""
    step_x, step_y = ends[..., 0] - starts[..., 0], ends[..., 1] - starts[..., 1]
    x, y = points[..., 0] - starts[..., 0], points[..., 1] - starts[..., 1]
    shares = np.clip((x * step_x + y * step_y) / (step_x**2 + step_y**2 + _TINY), 0, 1)
    return shares, (x - step_x * shares) ** 2 + (y - step_y * shares) ** 2


def located(line: Floats, point: Floats, beyond: float = 0) -> tuple[float, Floats]:
    """Where a line comes nearest to a point, counted in handles, and its point there."""
    first = min(int(beyond * STEPS), len(line) - 2)
    shares, apart = _projected(point, line[first:-1], line[first + 1 :])
    at = int(apart.argmin())
    start, end = line[first + at : first + at + 2]
    return max((first + at + float(shares[at])) / STEPS, beyond), start + (end - start) * shares[at]


def _misses(points: Floats, chosen: Ints) -> Floats:
    """How far each point lies from its own stretch of the curve through the chosen ones."""
    line = line_through(points[chosen])
    stretch = np.clip(np.searchsorted(chosen, np.arange(len(points)), "right") - 1, 0, len(chosen) - 2)
    starts, ends = (each.reshape(-1, STEPS, 2)[stretch] for each in (line[:-1], line[1:]))
    return np.asarray(np.sqrt(_projected(points[:, None], starts, ends)[1].min(axis=1)))


def handles_for(points: Floats, tolerance: float, kept: Iterable[int] = ()) -> Floats:
    """A few of the points, with both ends and those `kept`, whose curve passes near all the others."""
    last = len(points) - 1
    is_loop = (points[0] == points[-1]).all()
    needed = {0, last, *kept, *((last // 3, 2 * last // 3) if is_loop else ())}
    chosen = np.array(sorted(needed))
    while (misses := _misses(points, chosen)).max() > tolerance:
        worst = np.repeat(np.maximum.reduceat(misses, chosen[:-1]), np.diff(chosen))
        chosen = np.union1d(chosen, np.flatnonzero((misses[:-1] == worst) & (worst > tolerance)))
    # Later choices make many of the earlier ones needless. Those this far apart do not affect each other.
    for phase in range(4):
        spare = [at for at in range(1 + phase, len(chosen) - 1, 4) if chosen[at] not in needed]
        if spare:
            misses = _misses(points, np.delete(chosen, spare))
            reaches = [(chosen[max(at - 2, 0)], chosen[min(at + 2, len(chosen) - 1)]) for at in spare]
            fewer = np.delete(
                chosen,
                [at for at, (low, high) in zip(spare, reaches, strict=True) if misses[low:high].max() <= tolerance],
            )
            chosen = fewer if _misses(points, fewer).max() <= tolerance else chosen
    return np.asarray(points[chosen])


def spread(line: Floats, radii: Floats) -> tuple[Floats, Floats]:
    """Spots from end to end of a line with equal gaps, and the bends that make links between them follow it."""
    along, widths = distances_along(line), radii[:-1] + radii[1:]

    def at(where: Floats) -> Floats:
        return np.column_stack([np.interp(where, along, line[:, 0]), np.interp(where, along, line[:, 1])])

    # Equal lengths of curve are shorter as the crow flies in a tight turn, where spots would then crowd.
    places = np.linspace(0, along[-1], len(radii))
    for _ in range(8):
        covered = distances_along(at(places))
        wanted = np.cumsum(widths + max((covered[-1] - widths.sum()) / len(widths), 0))
        places = np.interp(np.concatenate([[0], wanted * covered[-1] / wanted[-1]]), covered, places)
    points = at(places)
    chords, rise = np.diff(points, axis=0), at((places[:-1] + places[1:]) / 2) - points[:-1]
    bends = (rise[:, 1] * chords[:, 0] - rise[:, 0] * chords[:, 1]) / ((chords**2).sum(axis=1) + _TINY)
    return points, np.where(abs(bends) < _STRAIGHT, 0, bends.clip(-2, 2).round(3))
