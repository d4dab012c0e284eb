"""A board's live paths as they hold today. Spaces and links are the truth: a curve that no longer fits gives way."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, starmap

import numpy as np
import shapely

from runeboard_engine.board import curves, geometry, limits
from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import Point
from runeboard_engine.board.parts import Link, LivePath
from runeboard_engine.common.caching import by_identity

_FIT_MM = 1.0
_CLEAR_BEND = 0.1


@by_identity(4)
def links_by_pair(links: tuple[Link, ...]) -> dict[tuple[str, str], Link]:
    """By their two spaces, either way round."""
    return {pair: link for link in links for pair in ((link.source, link.target), (link.target, link.source))}


@by_identity(4)
def neighbors_of(links: tuple[Link, ...]) -> dict[str, list[str]]:
    neighbors: dict[str, list[str]] = defaultdict(list)
    for one, other in links_by_pair(links):
        neighbors[one].append(other)
    return dict(neighbors)


def pair_of(one: str, other: str) -> tuple[str, str]:
    """The id of a link between two spaces."""
    return min(one, other), max(one, other)


def pairs_along(ids: Sequence[str]) -> set[tuple[str, str]]:
    return set(starmap(pair_of, pairwise(ids)))


def places_of(board: Board, ids: Sequence[str]) -> Floats:
    spaces = spaces_by_id(board.spaces)
    return np.array([(spaces[id].x, spaces[id].y) for id in ids], dtype=float)


def as_points(handles: Floats) -> tuple[Point, ...]:
    return tuple((x + 0.0, y + 0.0) for x, y in handles.round(3).tolist())


def through(board: Board, id: str, ids: Sequence[str], pinned: Collection[str] = ()) -> LivePath:
    """The path along a run as it lies."""
    links, way, kept = links_by_pair(board.links), list[Floats](), []
    for place, one, other in zip(places_of(board, ids), ids, [*ids[1:], ""], strict=True):
        kept += [len(way)] if one in pinned else []
        way.append(place)
        if (link := links.get((one, other))) and abs(link.bend) > _CLEAR_BEND:
            way.append(geometry.link_curve(board, link)[geometry.CURVE_POINTS // 2])
    handles = curves.handles_for(np.array(way), _FIT_MM * 0.8, kept)
    own_pins = tuple(each for each in dict.fromkeys(ids) if each in pinned)
    return LivePath(id=id, spaces=tuple(ids), points=as_points(handles), pinned=own_pins)


def _runs(board: Board, path: LivePath, listed: Collection[str], taken: set[tuple[str, str]]) -> Iterator[list[str]]:
    """What is left of it. It takes in a spot that has been put into one of its links, and no link twice."""
    links, neighbors = links_by_pair(board.links), neighbors_of(board.links)
    ids = [id for id in dict.fromkeys(path.spaces) if id in neighbors]
    ids += ids[:1] if len(ids) > 2 and path.spaces[0] == path.spaces[-1] else []
    runs, room = [ids[:1]], limits.SPOTS_ON_A_PATH - len(ids)
    for one, other in pairwise(ids):
        between = [] if (one, other) in links else [id for id in neighbors[one] if (id, other) in links]
        between = [id for id in between if len(neighbors[id]) == 2 and id not in listed and id not in runs[-1]]
        if (pair := pair_of(one, other)) not in taken and ((one, other) in links or (between and room > 0)):
            taken.add(pair)
            runs[-1] += [*between[:1], other]
            room -= len(between[:1])
        else:
            runs.append([other])
    if len(runs) > 1 and runs[0][0] == runs[-1][-1]:
        runs[0] = runs.pop() + runs[0][1:]
    return (run for run in runs if len(run) > 1)


def _fitting(board: Board, path: LivePath, id: str, run: list[str], shared: Collection[str]) -> LivePath:
    handles, places = np.array(path.points), places_of(board, run)
    line = shapely.LineString(curves.line_through(handles))
    shapely.prepare(line)
    is_on = np.asarray(shapely.dwithin(line, shapely.points(places), _FIT_MM))
    pinned = {*path.pinned}.intersection(run)
    if is_on.all() and abs(places[[0, -1]] - handles[[0, -1]]).max() <= _FIT_MM:
        is_same = (id, tuple(run), pinned) == (path.id, path.spaces, {*path.pinned})
        return path if is_same else path.replace(id=id, spaces=run, pinned=sorted(pinned))
    # If most have left the curve, it is the path that was moved and not they.
    if 2 * is_on.sum() > len(run):
        strays = {each for each, fits in zip(run, is_on, strict=True) if not fits and each not in shared}
        pinned |= strays.intersection(path.spaces)
    return through(board, id, run, pinned)


@by_identity(4)
def paths_of(board: Board) -> tuple[LivePath, ...]:
    listed, shared, ids = set[str](), set[str](), {path.id for path in board.paths}
    for path in board.paths:
        shared |= listed.intersection(path.spaces)
        listed.update(path.spaces)
    found, taken, room = list[LivePath](), set[tuple[str, str]](), limits.ON_ALL_PATHS
    for path in board.paths:
        for piece, run in enumerate(_runs(board, path, listed, taken)):
            id = path.id
            while piece and id in ids:
                id = f"{path.id[:100]}-{(piece := piece + 1)}"
            ids.add(id)
            fitting = _fitting(board, path, id, run, shared)
            if (room := room - len(run) - len(fitting.points)) < 0 or len(found) == limits.PATHS:
                return tuple(found)
            found.append(fitting)
    return tuple(found)


@by_identity(4)
def owners_of(board: Board) -> dict[str, LivePath]:
    """The path that each space belongs to. Where a branch begins, that is the path which runs through."""
    owners: dict[str, LivePath] = {}
    for is_second_round in (False, True):
        for path in paths_of(board):
            is_whole = is_second_round or path.is_loop
            for id in path.spaces if is_whole else path.spaces[1:-1]:
                owners.setdefault(id, path)
    return owners


@by_identity(4)
def held_spaces(board: Board) -> frozenset[str]:
    """Those that stay put when their path flows."""
    return frozenset({id for path in paths_of(board) for id in path.pinned} | board.layers.locked_ids("spaces"))


def path_along(board: Board, link: Link) -> LivePath | None:
    return next((path for path in paths_of(board) if link.id in pairs_along(path.spaces)), None)
