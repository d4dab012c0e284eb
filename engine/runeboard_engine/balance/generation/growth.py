"""Lay a plan out by growing it.

The paths start as a short, simple curve. They then lengthen while pushing each other and the clearings away,
so they buckle into meanders until they fill the page, as a river or a coral does.
"""

import math
import random
from typing import NamedTuple

import numpy as np
import shapely

from runeboard_engine.balance.generation.plan import Plan
from runeboard_engine.board import geometry
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.model import Point

PITCH = 2.5
"""From one spot to the next, in radii."""
_AREA_A_SPOT = 12.6
_PACKING = 1.55
"""How much more room a clearing takes up than its own circle."""
_EDGE_MM = 8.5
_STEPS, _GROWING_STEPS, _STEPS_A_SURVEY = 700, 450, 10
_MOMENTUM = 0.86


class Layout(NamedTuple):
    spots: Floats
    clearings: Floats
    bends: list[float]
    radius: float


class Banner(NamedTuple):
    """The title's place at the top of the page."""

    size: float
    box: tuple[float, float, float, float]


def banner(page: Point, title: str) -> Banner:
    size = round(min(math.sqrt(page[0] * page[1]) / 25, page[0] * 0.8 / (len(title) * 0.58 + 3.6)), 1)
    half = size * (len(title) * 0.29 + 1.8)
    return Banner(size, (page[0] / 2 - half, 0, page[0] / 2 + half, _EDGE_MM + size * 2.1))


def _free_area(page: Point) -> float:
    return (page[0] - 2 * _EDGE_MM) * (page[1] - 2 * _EDGE_MM) * 0.92


def _clearings_area(plan: Plan) -> float:
    return sum(_PACKING * math.pi * each.radius**2 for each in plan.clearings)


def radius_for(plan: Plan, page: Point) -> float:
    """The largest spots with which a plan fits a page."""
    return math.sqrt(_free_area(page) / (len(plan.spots) * _AREA_A_SPOT + _clearings_area(plan)))


def _first_curve(length: float, box: Floats, luck: random.Random) -> shapely.LineString:
    """A serpentine or a spiral of about this length, in a box."""
    low, size = box[0], box[1] - box[0]
    along = np.linspace(0, 1, 400)
    if luck.random() < 0.3 and length > 2.2 * size.sum():
        turns = length / (1.05 * size.sum())
        angle, reach = math.pi * 0.75 - along * turns * math.tau, 0.62 * (1 - 0.93 * along)
        unit = np.clip(0.5 + reach[:, None] * np.column_stack([np.cos(angle), np.sin(angle)]), 0, 1)
    else:
        axis = luck.randrange(2)
        rows = max(2, round(length / size[axis] + luck.uniform(-0.3, 0.3)))
        sweep = 0.5 - 0.5 * np.cos(along * rows * math.pi)
        unit = np.column_stack([sweep, 1 - along] if axis == 0 else [along, 1 - sweep])
    phases = [luck.uniform(0, math.tau) for _ in range(2)]
    unit += 0.09 * np.sin(unit[:, ::-1] * 6 + phases) * np.sin(unit * math.pi)
    if luck.random() < 0.5:
        unit[:, 0] = 1 - unit[:, 0]
    return shapely.LineString(low + unit * size)


def _first_places(plan: Plan, curve: shapely.LineString, radius: float, page: Point) -> Floats:
    """Spots and then clearings, all tucked close to the curve so that nothing starts out crossed."""
    places = np.zeros((len(plan.spots) + len(plan.clearings), 2))
    main = places[: plan.size]
    main[:] = shapely.get_coordinates(
        shapely.line_interpolate_point(curve, np.linspace(0, 1, plan.size), normalized=True)
    )
    heading = np.gradient(main, axis=0)
    normals = np.zeros_like(places)
    normals[: plan.size] = heading[:, ::-1] * (-1, 1) / np.linalg.norm(heading, axis=1, keepdims=True)

    def inward(spot: int) -> float:
        return math.copysign(1, normals[spot] @ (np.divide(page, 2) - places[spot]))

    outward_of: dict[int, float] = {}
    for first, *arm, last in plan.forks:
        shares = np.linspace(0, 1, len(arm) + 2)[1:-1]
        side = inward((first + last) // 2)
        for values in (places, normals):
            values[arm] = np.column_stack(
                [np.interp(first + shares * (last - first), range(plan.size), axis) for axis in values[: plan.size].T]
            )
        places[arm] += normals[arm] * (side * radius * 1.5 * np.sin(shares * math.pi) ** 0.5)[:, None]
        outward_of |= dict.fromkeys(arm, side) | dict.fromkeys(range(first, last + 1), -side)
    for root, *spur in plan.spurs:
        normals[spur] = normals[root]
        outward_of |= dict.fromkeys(spur, side := outward_of.get(root) or inward(root))
        places[spur] = places[root] + np.outer(np.arange(1, len(spur) + 1), normals[root]) * side * radius * 0.8
    with_art = {each.spot for each in plan.clearings if each.art}
    for index, each in enumerate(plan.clearings, start=len(plan.spots)):
        side = (outward_of.get(each.spot) or inward(each.spot)) * (-1 if each.spot in with_art and not each.art else 1)
        places[index] = places[each.spot] + normals[each.spot] * side * radius * 1.5
    return places


def _pushes(places: Floats, pairs: Ints, lengths: Floats, stiffness: Floats | float, *, pulls: bool) -> Floats:
    between = places[pairs[:, 1]] - places[pairs[:, 0]]
    apart = np.hypot(between[:, 0], between[:, 1]) + 1e-9
    strain = lengths - apart if pulls else np.maximum(lengths - apart, 0)
    force = between * (stiffness * strain / apart)[:, None]
    count = len(places)
    return np.column_stack(
        [np.bincount(pairs[:, 1], axis, count) - np.bincount(pairs[:, 0], axis, count) for axis in force.T]
    )


class _Bed:
    """The page, and the distances that everything on it wants to keep."""

    def __init__(self, plan: Plan, page: Point, title: Banner, radius: float) -> None:
        from scipy.sparse import coo_array
        from scipy.sparse.csgraph import shortest_path

        self.page, self.title, self.radius, self.count = np.array(page), np.array(title.box), radius, len(plan.spots)
        self.edges = np.array(plan.edges)
        links = coo_array((np.ones(len(self.edges)), tuple(self.edges.T)), shape=(self.count,) * 2).tocsr()
        self.steps = shortest_path(links, directed=False, unweighted=True)
        self.rooms = np.array([0.0] * self.count + [each.radius * radius for each in plan.clearings])
        # A Kraken's waters reach out under the path, well past its clearing.
        self.margins = self.rooms * (
            [0] * self.count + [1.5 if each.art == "kraken" else 0.9 for each in plan.clearings]
        )
        self.tethers = np.array([(each.spot, index) for index, each in enumerate(plan.clearings, start=self.count)])
        self.bends = np.array([run[at : at + 3] for run in plan.runs for at in range(len(run) - 2)])
        room = _free_area(page) - _clearings_area(plan) * radius**2
        self.corridor = min(1.08 * room / (self.count * PITCH * radius), min(page) / 2.5)

    def wanted(self, pairs: Ints, pitch: float, grown: float) -> Floats:
        """Spots keep a corridor apart, or if they are near along a path, as far as its tightest turn allows."""
        spots = np.minimum(pairs, self.count - 1)
        corridor = self.corridor * (0.55 + 0.45 * grown)
        turn = np.minimum(self.steps[spots[:, 0], spots[:, 1]] * pitch / corridor, math.pi / 2)
        reach = np.where(self.rooms > 0, self.rooms, self.radius * 1.2)[pairs].sum(axis=1) * (0.4 + 0.6 * grown)
        return np.where(pairs[:, 1] < self.count, corridor * np.sin(turn), reach)

    def confine(self, places: Floats, grown: float) -> None:
        reach = np.where(self.rooms > 0, self.margins * grown, self.radius * 1.25)[:, None]
        np.clip(places, _EDGE_MM + reach, self.page - _EDGE_MM - reach, out=places)
        offsets = places - np.clip(places, self.title[:2], self.title[2:]) + (0, 1e-6)
        apart = np.linalg.norm(offsets, axis=1, keepdims=True)
        places += offsets / apart * np.maximum(reach - apart, 0)


def grow(plan: Plan, page: Point, title: Banner, radius: float, luck: random.Random) -> Layout:
    from scipy.spatial import cKDTree

    bed, final_pitch = _Bed(plan, page, title, radius), PITCH * radius
    inset = _EDGE_MM + radius * 2
    box = np.array([(inset, title.box[3] + radius * 2), (page[0] - inset, page[1] - inset)])
    curve = _first_curve(plan.size * final_pitch * luck.uniform(0.36, 0.52), box, luck)
    places = _first_places(plan, curve, radius, page)
    first_pitch = min(curve.length / (plan.size - 1), final_pitch)
    speed = np.zeros_like(places)
    for step in range(_STEPS):
        grown = min(1, step / _GROWING_STEPS)
        pitch = first_pitch + (final_pitch - first_pitch) * grown
        if step % _STEPS_A_SURVEY == 0:
            pairs = cKDTree(places).query_pairs(
                max(bed.corridor, 2 * bed.rooms.max()) + radius * 2, output_type="ndarray"
            )
            pairs = pairs[np.lexsort(pairs.T)]
            wanted = bed.wanted(pairs, pitch, grown)
            # Clearings hold their room firmly, while corridors give way.
            firmness = np.where(pairs[:, 1] < bed.count, 0.035, 0.2)
        tethers = (bed.rooms[bed.count :] + radius * 1.2) * (0.4 + 0.6 * grown)
        force = _pushes(places, pairs, wanted, firmness, pulls=False)
        force += _pushes(places, bed.edges, np.full(len(bed.edges), pitch), 0.45, pulls=True)
        force += _pushes(places, bed.tethers, tethers, 0.08, pulls=True)
        kink = 0.008 * (places[bed.bends[:, 0]] + places[bed.bends[:, 2]] - 2 * places[bed.bends[:, 1]])
        for column, weight in enumerate((-1, 2, -1)):
            np.add.at(force, bed.bends[:, column], weight * kink)
        before = places.copy()
        places += np.clip(speed * _MOMENTUM + force, -0.15 * radius, 0.15 * radius)
        bed.confine(places, grown)
        speed = places - before
    spots = places[: bed.count].round(1)
    shortest = float(np.linalg.norm(spots[bed.edges[:, 0]] - spots[bed.edges[:, 1]], axis=1).min())
    return Layout(spots, places[bed.count :].round(1), _bends(plan, spots), round(min(radius, shortest / 2.2), 1))


def _bends(plan: Plan, spots: Floats) -> list[float]:
    """Bow each link through the middle of a smooth curve along its run."""
    bends = []
    for run in plan.runs:
        points = spots[run]
        padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
        middles = (9 * (padded[1:-2] + padded[2:-1]) - padded[:-3] - padded[3:]) / 16
        bends += [
            round(geometry.bend_through(*each), 2) + 0.0
            for each in zip(points[:-1].tolist(), points[1:].tolist(), middles.tolist(), strict=True)
        ]
    return bends
