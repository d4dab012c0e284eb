"""Spread out the spots about a change, and leave the rest of their path where the designer last saw it."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from runeboard_engine.board import curves, geometry
from runeboard_engine.board.board import Board
from runeboard_engine.board.curves import STEPS
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import Link, LivePath, Space
from runeboard_engine.board.paths import links_by_pair, paths_of, places_of, through
from runeboard_engine.edits.basic import put, tidy
from runeboard_engine.edits.live_paths.bending import Course, Flow, course_of, laid
from runeboard_engine.edits.live_paths.counts import spare_spots
from runeboard_engine.edits.live_paths.making import LEAST_GAP_MM


class _Stretch(NamedTuple):
    first: int
    last: int
    places: Floats
    bends: Floats


def notable_spots(board: Board, course: Course) -> set[str]:
    """Its ends, its forks, and all spots that are special or lie in a zone."""
    hazards = geometry.hazards(places_of(board, course.ids), board.zones).tolist()
    spare = spare_spots(board, course)
    return {id for id, hazard in zip(course.ids, hazards, strict=True) if hazard or id not in spare}


def _on_the_curve(board: Board, course: Course, stops: Sequence[int]) -> dict[int, tuple[float, Floats]]:
    """Each as its distance along the curve, in handles, and its place."""
    found, where, places, known = {}, 0.0, places_of(board, course.ids), dict(course.stops)
    for at in stops:
        where = known[at] if at in known else curves.located(course.line, places[at], where)[0]
        found[at] = where, places[at]
    return found


def _stretches(board: Board, course: Course, changed: Sequence[int], stops: list[int]) -> Iterator[_Stretch]:
    """Those with a changed link. One that is too short for its spots takes in its neighbors, as far as a pin."""
    on, pins = _on_the_curve(board, course, stops), dict(course.stops)

    def spread(first: int, last: int) -> _Stretch:
        (start, head), (end, tail) = on[first], on[last]
        line = np.vstack([head, course.line[math.floor(start * STEPS) + 1 : math.ceil(end * STEPS)], tail])
        return _Stretch(first, last, *curves.spread(line, course.radii[first : last + 1]))

    def is_crowded(stretch: _Stretch) -> bool:
        radii = course.radii[stretch.first : stretch.last + 1]
        return bool((curves.lengths(stretch.places) - radii[:-1] - radii[1:]).min() < LEAST_GAP_MM)

    while True:
        found = [spread(*ends) for ends in pairwise(stops) if any(ends[0] <= at < ends[1] for at in changed)]
        loose = {at for each in found if is_crowded(each) for at in (each.first, each.last) if at not in pins}
        if not loose:
            yield from found
            return
        stops = [at for at in stops if at not in loose]


def _with_seam_elsewhere(board: Board, path: LivePath, links: Collection[Link]) -> LivePath:
    """A loop's first spot never moves, so a change beside it makes the loop begin at one that should not."""
    ids = path.spaces
    if not path.is_loop or not any(ids[0] in link.id for link in links):
        return path
    notable = notable_spots(board, course_of(board, path))
    at = next((at for at, id in enumerate(ids[1:-1], 1) if id in notable), None)
    return through(board, path.id, [*ids[at:-1], *ids[: at + 1]], path.pinned) if at else path


def _evened(board: Board, path: LivePath, links: Collection[Link]) -> Board:
    course, by_pair, ids = course_of(board, path), links_by_pair(board.links), {link.id for link in links}
    changed = [at for at, pair in enumerate(pairwise(course.ids)) if by_pair[pair].id in ids]
    if not changed:
        return board
    notable, moved, parts = notable_spots(board, course), dict[str, Floats](), list[Space | Link]()
    for stretch in _stretches(board, course, changed, [at for at, id in enumerate(course.ids) if id in notable]):
        run = course.ids[stretch.first : stretch.last + 1]
        moved |= dict(zip(run[1:-1], stretch.places[1:-1], strict=True))
        for pair, bend in zip(pairwise(run), stretch.bends.tolist(), strict=True):
            parts.append(by_pair[pair].replace(bend=tidy(bend if by_pair[pair].source == pair[0] else -bend)))
    parts += [board.space(id).replace(x=tidy(x), y=tidy(y)) for id, (x, y) in moved.items()]
    # A new record tells the upkeep that these spots were not moved by hand.
    paths = [path.replace() if each.id == path.id else each for each in paths_of(board)]
    return laid(put(board, *parts), Flow(board).after([], moved), paths)


def evened_about(board: Board, links: Collection[Link]) -> Board:
    """On each side of these new links, as far as the next fork or special spot."""
    ends = {link.source for link in links}
    for id in [path.id for path in paths_of(board) if ends.intersection(path.spaces)]:
        if path := next((each for each in paths_of(board) if each.id == id), None):
            board = _evened(board, _with_seam_elsewhere(board, path, links), links)
    return board
