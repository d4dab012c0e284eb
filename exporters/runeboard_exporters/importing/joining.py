"""Links from the lines that join spaces, or run through them."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from runeboard_engine.board.geometry import Floats, Geometries, bend_through, curves
from runeboard_exporters.importing import arrows, near
from runeboard_exporters.importing.marks import Line, Patch

_STRAIGHT = 0.03
_AT_THE_EDGE, _REACHES = 0.35, (1.2, 4)
"""In radii: a gap that is none, and the least and the most by which a line may stop short of what it points at."""


class Join(NamedTuple):
    source: int
    target: int
    one_way: bool = False
    bend: float = 0
    line: Line | None = None
    head: Patch | None = None
    """An arrowhead that lies on the way."""


def _passes(lines: Sequence[Line], spaces: Geometries, radii: Floats) -> dict[int, list[tuple[float, int]]]:
    """For each line, the spaces that it runs through, with how far along it each is."""
    pieces, owners = near.segments([line.points for line in lines])
    # A line that only grazes a space, as the rule between two cells does, is not through it.
    cores = shapely.buffer(
        shapely.simplify(spaces, radii * 0.03, preserve_topology=False), -0.15 * radii, join_style="mitre"
    )
    cores = np.where(shapely.is_empty(cores), spaces, cores)
    space, piece = near.pairs(cores, np.asarray(shapely.linestrings(pieces)))
    steps = pieces[:, 1] - pieces[:, 0]
    lengths = np.hypot(*steps.T)
    before = np.cumsum(lengths) - lengths
    before -= before[np.searchsorted(owners, owners)]
    offsets = shapely.get_coordinates(shapely.centroid(spaces))[space] - pieces[piece, 0]
    shares = np.clip((offsets * steps[piece]).sum(axis=1) / np.maximum(lengths[piece] ** 2, 1e-12), 0, 1)
    along, aside = before[piece] + shares * lengths[piece], np.hypot(*(offsets - shares[:, None] * steps[piece]).T)
    found, nearest = defaultdict[int, list[tuple[float, int]]](list), 0.0
    for at in np.lexsort((along, owners[piece])).tolist():
        visits, visit = found[int(owners[piece[at]])], (float(along[at]), int(space[at]))
        if not visits or visits[-1][1] != visit[1]:
            visits.append(visit)
            nearest = aside[at]
        elif aside[at] < nearest:
            visits[-1], nearest = visit, aside[at]
    return found


def _met_at_ends(lines: Sequence[Line], spaces: Geometries, radius: float) -> dict[int, int]:
    """The space that each end lies at, or else points at."""
    places = arrows.ends_of(lines)
    ends, aims = near.as_points(places), np.array([arrows.outward(line, end) for line in lines for end in (0, 1)])
    reaches = np.repeat([1.2 * line.length for line in lines], 2).clip(*np.multiply(_REACHES, radius))
    rays = np.asarray(shapely.linestrings(np.stack([places, places + aims * reaches[:, None]], axis=1)))
    end, space = near.pairs(rays, spaces, _AT_THE_EDGE * radius)
    gaps = shapely.distance(ends[end], spaces[space])
    # Of two that it lies at, a line means the one ahead of it.
    ahead = shapely.distance(near.as_points(places + aims * _AT_THE_EDGE * radius / 2)[end], spaces[space])
    return near.least(end, space, np.where(gaps > 0, ahead + 1e-9, 0))


def _joins(line: Line, visits: Sequence[tuple[float, int]], middles: Floats) -> list[Join]:
    covered = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(line.points, axis=0).T))])
    stops = np.array([along for along, _ in visits])
    halves = (stops[:-1] + stops[1:]) / 2 % (covered[-1] or 1)
    halfway = np.column_stack([np.interp(halves, covered, axis) for axis in line.points.T]).tolist()
    found = []
    for ((_, source), (_, target)), (x, y) in zip(pairwise(visits), halfway, strict=True):
        if source != target:
            source, target = (target, source) if line.headings == {-1} else (source, target)
            start, end = (tuple(middles[at].tolist()) for at in (source, target))
            bend = bend_through(start, end, (x, y))
            found.append(Join(source, target, len(line.headings) == 1, bend if abs(bend) > _STRAIGHT else 0, line))
    return found


def _straightened(joins: list[Join], spaces: Geometries, middles: Floats) -> list[Join]:
    """A straight line that is off the middles is still meant to be straight, unless that leads through a space."""
    lines = {join.line for join in joins if join.line}
    straight = {each for each in lines if each.length < 1.001 * math.dist(*each.points[[0, -1]])}
    bent = [at for at, join in enumerate(joins) if join.bend and join.line in straight]
    crossing = near.pairs(near.as_lines([middles[list(joins[at][:2])] for at in bent]), spaces)[0]
    for at, spaces_met in zip(bent, np.bincount(crossing, minlength=len(bent)), strict=True):
        joins[at] = joins[at] if spaces_met > 2 else joins[at]._replace(bend=0)
    return joins


def _pointed(
    joins: list[Join], others: Sequence[Patch], spaces: Geometries, middles: Floats, radius: float
) -> list[Join]:
    """A small triangle on a link, between its spaces, points the way."""
    hulls = shapely.convex_hull(near.as_lines([patch.points for patch in others]))
    heads = np.flatnonzero(arrows.are_pointed(hulls) & (shapely.area(hulls) < radius**2))
    heads = np.delete(heads, near.pairs(shapely.centroid(hulls[heads]), spaces)[0])
    if not (joins and len(heads)):
        return joins
    ends = middles[[join[:2] for join in joins]]
    ways = curves(ends[:, 0], ends[:, 1], np.array([join.bend for join in joins]))
    sizes, centers = np.sqrt(shapely.area(hulls[heads])), shapely.centroid(hulls[heads])
    for head, at in zip(*near.pairs(centers, np.asarray(shapely.linestrings(ways)), sizes / 3), strict=True):
        join, patch, center = joins[at], others[heads[head]], shapely.get_coordinates(centers[head])
        step = np.hypot(*((ways[at, 1:] + ways[at, :-1]) / 2 - center).T).argmin()
        along = (patch.points - center) @ (ways[at, step + 1] - ways[at, step])
        # A triangle's tip is twice as far from its center as its base is.
        if not join.one_way and max(along.max(), -along.min()) > 1.5 * min(along.max(), -along.min()):
            is_back = -along.min() > along.max()
            turned = join._replace(source=join.target, target=join.source, bend=0.0 - join.bend) if is_back else join
            joins[at] = turned._replace(one_way=True, head=patch)
    return joins


def joins_of(
    lines: Sequence[Line],
    others: Sequence[Patch],
    spaces: Geometries,
    radii: Floats,
    named: Mapping[Element, tuple[int, int]],
) -> list[Join]:
    """`others` are the patches that are no spaces, whose outlines may be lines too. `named` has the ends of edges."""
    radius, middles = float(np.median(radii)), shapely.get_coordinates(shapely.centroid(spaces))
    if edges := [line for line in lines if line.edge is not None]:
        # A program's edge joins its two ends, whatever it crosses.
        lines, rings = edges, []
    else:
        if any(each.layer in ("links", "paths") for each in lines):
            lines, others = [each for each in lines if each.layer in ("links", "paths")], []
        lines = arrows.pieced_together(arrows.with_barbs(lines, spaces), spaces, radius / 5)
        lines += arrows.bars(others, radius * 1.5)
        rings = [arrows.around(patch) for patch in others if patch.stroke]
    passes = {} if edges else _passes([*lines, *rings], spaces, radii)
    met = _met_at_ends(lines, spaces, radius) if lines else {}
    found = []
    for at, line in enumerate(lines):
        visits = list(passes.get(at, ()))
        if line.edge is not None and line.edge in named:
            tail, head = named[line.edge]
            is_turned = (line.points[-1] - line.points[0]) @ (middles[head] - middles[tail]) < 0
            met[2 * at], met[2 * at + 1] = (head, tail) if is_turned else (tail, head)
        if 2 * at in met and (not visits or visits[0][1] != met[2 * at]):
            visits.insert(0, (0, met[2 * at]))
        if 2 * at + 1 in met and (not visits or visits[-1][1] != met[2 * at + 1]):
            visits.append((line.length, met[2 * at + 1]))
        found += _joins(line, visits, middles) if len(visits) > 1 else []
    for at, ring in enumerate(rings, len(lines)):
        if len({space for _, space in passes.get(at, ())}) >= 3:
            (along, first), *_ = passes[at]
            found += _joins(ring, [*passes[at], (along + ring.length, first)], middles)
    return _pointed(_straightened(found, spaces, middles), others, spaces, middles, radius)


def one_a_pair(joins: Sequence[Join]) -> list[Join]:
    """An arrow says more than the road that it is painted on. Two opposed arrows make one link for both ways."""
    by_pair = defaultdict[frozenset[int], list[Join]](list)
    for join in joins:
        by_pair[frozenset(join[:2])].append(join)
    found = []
    for alike in by_pair.values():
        pointing = {join.source: join for join in alike if join.one_way}
        if len(pointing) == 2:
            there, back = pointing.values()
            found.append(there._replace(one_way=False, bend=round((there.bend - back.bend) / 2, 3) + 0.0))
        else:
            found.append(next(iter(pointing.values()), alike[0]))
    return found
