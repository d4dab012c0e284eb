"""The grids that some walls may keep to, from the few directions in which they run and from their even spacing."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import SpaceShape
from runeboard_engine.board.sides import Flags

_ROOT_3 = math.sqrt(3)
_ASKEW_DEGREES = 6
_LEAST_IN_A_DIRECTION, _LEAST_IN_ALL = 0.08, 0.5
"""Shares of the ink's length."""
_MOST_TRACKS = 2_000
_SAME_PHASE = 0.07


class Grid(NamedTuple):
    """It takes the unturned `Lattice` of radius 1 into the drawing, and may stretch it."""

    shape: SpaceShape
    origin: Floats
    axes: Floats
    """Its rows are where one step to the right and one step down lead."""

    def in_drawing(self, points: Floats) -> Floats:
        return np.asarray(self.origin + points @ self.axes)

    def in_lattice(self, points: Floats) -> Floats:
        return np.asarray((points - self.origin) @ np.linalg.inv(self.axes))

    def from_(self, corner: tuple[float, float], times: float = 1) -> "Grid":
        return Grid(self.shape, self.in_drawing(np.array(corner)), self.axes * times)


class _Family(NamedTuple):
    """Segments that run one way."""

    along: Floats
    ends: Floats
    lengths: Floats

    @property
    def middles(self) -> Floats:
        return np.asarray(self.ends.mean(axis=1))

    @property
    def stride(self) -> float:
        """A length that few of them fall short of."""
        return _weighted(self.lengths, self.lengths, 0.2)

    @property
    def long(self) -> "_Family":
        """Without the ends of thick walls, and the bits of curves."""
        is_long = self.lengths > 0.45 * self.stride
        return _Family(self.along, self.ends[is_long], self.lengths[is_long])


def _weighted(values: Floats, weights: Floats, share: float) -> float:
    order = values.argsort()
    return float(values[order[np.searchsorted(weights[order].cumsum(), share * weights.sum())]])


def _families(ends: Floats) -> list[_Family]:
    """Empty unless a few directions hold most of the ink."""
    steps = ends[:, 1] - ends[:, 0]
    lengths, degrees = np.hypot(*steps.T), np.degrees(np.arctan2(steps[:, 1], steps[:, 0]))
    left, found = lengths / lengths.sum(), list[_Family]()
    while len(found) < 4:
        counts = np.bincount(degrees.round().astype(int) % 180, left, 180)
        peak = int(sum(np.roll(counts, by) * (4 - abs(by)) for by in range(-3, 4)).argmax())  # type: ignore[union-attr]
        off = (degrees - peak + 90) % 180 - 90
        is_in = (abs(off) < _ASKEW_DEGREES) & (left > 0)
        if left[is_in].sum() < _LEAST_IN_A_DIRECTION:
            break
        angle = peak + _weighted(off[is_in], lengths[is_in], 0.5)
        # Walls that wobble are meant to be upright.
        wobble = _weighted(abs(peak + off[is_in] - angle), lengths[is_in], 0.7)
        angle = round(angle / 90) * 90 if abs((angle + 45) % 90 - 45) < 0.3 + wobble else angle
        along = np.array([math.cos(math.radians(angle)), math.sin(math.radians(angle))]).round(12)
        found.append(_Family(along, ends[is_in], lengths[is_in]).long)
        left[is_in] = 0
    return found if left.sum() < 1 - _LEAST_IN_ALL else []


def _tracks(places: Floats, weights: Floats, slack: float) -> tuple[Floats, Floats]:
    """The places at which much of the weight gathers, in order, and how much."""
    order = places.argsort()
    groups = np.append(0, np.diff(places[order]) > slack).cumsum()
    sums = np.bincount(groups, weights[order]).astype(float)
    is_heavy = sums > 0.08 * _weighted(sums, sums, 0.4)
    return (np.bincount(groups, (places * weights)[order]) / sums)[is_heavy], sums[is_heavy]


def _periods(tracks: Floats, weights: Floats, skip: int) -> Iterator[float]:
    """Of a comb with `skip` teeth to a period. A thick wall has two edges, and its end may make a third."""
    if not skip < len(tracks) <= _MOST_TRACKS:
        return
    steps = tracks[skip:] - tracks[:-skip]
    # In a small maze, a track may be missing, or an arrow's shaft may make one more.
    short, long = (float(np.quantile(steps, share, method="nearest")) for share in (0.3, 0.75))
    for rough in [short, long] if long > 1.3 * short else [short]:
        is_usual = abs(steps / rough - 1) < 0.2
        if is_usual.mean() < 0.3 or np.ptp(tracks) / rough * skip > 2.5 * len(tracks):
            continue
        # Over many cells a small error adds up, so the period is the one that keeps all the teeth in step.
        period = float(steps[is_usual].mean())
        count = np.ptp(tracks) / period
        for reach, tries in ((min(1.5 / count, 0.14), 41), (0.1 / count, 41)):
            periods = period * (1 + reach * np.linspace(-1, 1, tries))
            turns = np.exp(2j * np.pi * tracks / periods[:, None])
            powers = np.sum([abs(turns**each @ weights) ** 2 for each in range(1, skip + 2)], axis=0)
            period = float(periods[powers.argmax()])
        yield period


def _corridors(tracks: Floats, weights: Floats, skip: int) -> Iterator[tuple[float, float]]:
    """Each as a period, and the middle of a gap between the teeth. The widest comes first."""
    for period in _periods(tracks, weights, skip):
        phases = (tracks - tracks[weights.argmax()]) / period
        teeth, sums = _tracks((phases + 1.5 * _SAME_PHASE) % 1 - 1.5 * _SAME_PHASE, weights, _SAME_PHASE)
        teeth = teeth[sums > 0.25 * sums.max()]
        gaps = np.diff(teeth, append=teeth[0] + 1)
        for at in np.argsort(-gaps)[: 2 if skip == 2 else 1]:
            if gaps[at] > (0.4 if skip > 2 else 0.22):
                yield period, tracks[weights.argmax()] + (teeth[at] + gaps[at] / 2) * period


def _squares(one: _Family, other: _Family) -> Iterator[Grid]:
    level, upright = sorted((one, other), key=lambda each: -abs(each.along[0]))
    ways = np.array([level.along * np.sign(level.along[0]), upright.along * np.sign(upright.along[1])])
    if np.linalg.det(ways) < 0.5:
        return
    slack = 0.15 * min(level.stride, upright.stride)
    combs = [
        _tracks((family.middles @ np.linalg.inv(ways))[:, axis], family.lengths, slack)
        for axis, family in enumerate((upright, level))
    ]
    for skip in (1, 2, 3):
        for (width, x), (height, y) in product(*(_corridors(*comb, skip) for comb in combs)):
            yield Grid("square", np.array([x, y]) @ ways, ways * [[width / 2], [height / 2]])


def _staggered(points: Floats, weights: Floats, slacks: tuple[float, float]) -> Iterator[tuple[Floats, Floats]]:
    """Of points in rows like bricks: one of them, and the half step across with the step down."""
    columns, rows = (_tracks(points[:, axis], weights, slacks[axis]) for axis in (0, 1))
    for skip in (1, 2, 3):
        for half, height in product(_periods(*columns, skip), _periods(*rows, 1)):
            down = points[:, 1] / height
            right = points[:, 0] / half / 2 - down / 2
            u, v = (np.angle(np.exp(2j * np.pi * each) @ weights) / math.tau for each in (right, down))
            yield np.array([(2 * u + v) * half, v * height]), np.array([half, height])


def _hexagons(family: _Family) -> Iterator[Grid]:
    """The walls of one direction are enough, and still tell of hexagons that are squat or tall."""
    down = family.along * (np.sign(family.along[1]) or -np.sign(family.along[0]))
    ways, side = np.array([[down[1], -down[0]], down]), _weighted(family.lengths, family.lengths, 0.5)
    for wall, steps in _staggered(family.middles @ ways.T, family.lengths, (0.12 * side, 0.4 * side)):
        yield Grid("hexagon", (wall - (steps[0], 0)) @ ways, ways * (steps / (1, _ROOT_3))[:, None])


def _triangles(family: _Family, others: list[_Family]) -> Iterator[Grid]:
    right = family.along * (np.sign(family.along[0]) or np.sign(family.along[1]))
    ways, side = np.array([right, [-right[1], right[0]]]), family.stride
    corners = np.concatenate([each.ends for each in others]).reshape(-1, 2) @ ways.T
    for corner, steps in _staggered(corners, np.ones(len(corners)), (0.12 * side, 0.2 * side)):
        yield Grid("triangle", (corner + steps * (0, 2 / 3)) @ ways, ways * (steps / (_ROOT_3, 3))[:, None])


def largest_piece(ends: Floats) -> Flags:
    """The segments of the piece with most ink, where blank lanes right across the page part a maze from the rest."""
    is_in, lengths = np.ones(len(ends), dtype=bool), np.hypot(*(ends[:, 1] - ends[:, 0]).T)
    lane = max(np.ptp(ends, axis=(0, 1)).max() / 100, 0.45 * _weighted(lengths, lengths, 0.3))
    for axis in (1, 0):
        order = np.flatnonzero(is_in)[ends[is_in, :, axis].min(axis=1).argsort()]
        lows, highs = np.sort(ends[order, :, axis], axis=1).T
        pieces = np.append(0, lows[1:] > np.maximum.accumulate(highs)[:-1] + lane).cumsum()
        is_in[order] = pieces == np.bincount(pieces, lengths[order]).round(3).argmax()
    return is_in


def on_a_frame(ends: Floats) -> Flags:
    """The segments of upright rectangles around all the rest, unless the rest reaches out to them as walls would."""
    is_frame = np.zeros(len(ends), dtype=bool)
    for _ in range(2):
        low, high = ends[~is_frame].min(axis=(0, 1)), ends[~is_frame].max(axis=(0, 1))
        slack = (high - low).max() / 1_000
        is_on = np.hstack([(abs(ends - edge) < slack).all(axis=1) for edge in (low, high)]).any(axis=1)
        rest, steps = ends[~is_frame & ~is_on], abs(ends[:, 1] - ends[:, 0])
        if not len(rest) or (steps[is_on].sum(axis=0) < 1.999 * (high - low)).any():
            break
        is_slanted = steps.min(axis=1) > 0.2 * steps.max(axis=1)
        is_apart = (rest.min(axis=(0, 1)) > low + slack).all() and (rest.max(axis=(0, 1)) < high - slack).all()
        if not (is_apart or steps[is_slanted].sum() > 0.4 * steps.sum()):
            break
        is_frame |= is_on
    return is_frame


def grids_for(ends: Floats) -> Iterator[Grid]:
    """The likeliest first, for segments in the shape (segment, end, xy)."""
    families = _families(ends)
    if len(families) >= 3:
        # A grid that is stretched is so along the page.
        first, *others = sorted(families[:3], key=lambda each: abs(each.along).min())
        yield from _hexagons(first)
        yield from _triangles(first, others)
    if len(families) >= 2 and all(each.lengths.sum() < families[1].lengths.sum() / 2 for each in families[2:]):
        yield from _squares(*families[:2])
