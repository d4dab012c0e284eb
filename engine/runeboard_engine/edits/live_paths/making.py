"""Make live paths: from a stroke, from a ready shape, or from a run that is already there."""

import cmath
import math
from collections.abc import Collection, Sequence
from itertools import dropwhile, pairwise
from typing import NamedTuple

import numpy as np
import shapely

from runeboard_engine.board import curves, limits
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.model import Color, Point
from runeboard_engine.board.parts import Link, LivePath, ReadyShape, Space
from runeboard_engine.board.paths import as_points, neighbors_of, owners_of, pairs_along, paths_of, through
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits import termini
from runeboard_engine.edits.basic import (
    Ref,
    new_id,
    new_link,
    next_color,
    put,
    space_refs,
    spaces_in,
    tidy,
)
from runeboard_engine.edits.live_paths import shapes
from runeboard_engine.edits.live_paths.bending import Flow, course_of, laid
from runeboard_engine.edits.owning import players_own
from runeboard_engine.edits.runs import chains, links_in
from runeboard_engine.language import marked, tr

LEAST_GAP_MM = 1.5
LEAST_RADIUS_MM = 1.0
_HAND_WOBBLE_MM = 0.8
_TRUE_TO_THE_STROKE_MM = 1.5
_RETRACING = math.radians(12)
_FORK_ANGLE = math.radians(82)

Cycle = Sequence[Color | None]


class Drawn(NamedTuple):
    """A run that is not on the board yet."""

    parts: list[Space | Link]
    path: LivePath | None = None

    def onto(self, board: Board) -> Board:
        has_room = self.path and len(board.paths) < limits.PATHS
        return put(board, *self.parts, paths=(*board.paths, self.path) if has_room else board.paths)


def _smoothed(points: Sequence[Point]) -> Floats:
    """A stroke without its wobble and with its corners cut, keeping both ends."""
    line = np.array(shapely.LineString(points).simplify(_HAND_WOBBLE_MM).segmentize(25).coords)
    for _ in range(3):
        quarters = np.stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]], axis=1)
        line = np.vstack([line[:1], quarters.reshape(-1, 2), line[-1:]])
    return line


def _along(
    board: Board, handles: Floats, gaps: int, like: Space, cycle: Cycle, ends: tuple[Space | None, Space | None]
) -> Drawn:
    (first, last), is_loop = ends, bool((handles[0] == handles[-1]).all())
    radii = [(first or like).radius, *[like.radius] * (gaps - 1), (last or like).radius]
    places, bends = curves.spread(curves.line_through(handles), np.array(radii))
    run: list[Space] = []
    for index, (x, y) in enumerate(places.tolist()):
        last = run[0] if run and is_loop else last
        old = first if index == 0 else last if index == gaps else None
        color = next_color(cycle, run[-1].color if run else None)
        if last and index == gaps - 1 and color == last.color:
            color = next_color(cycle, color)
        run.append(old or like.replace(id=new_id(), x=tidy(x), y=tidy(y), color=color))
    links = [new_link(board, a.id, b.id, bend) for (a, b), bend in zip(pairwise(run), bends.tolist(), strict=True)]
    parts: list[Space | Link] = [*(space for space in run[: gaps + 1 - is_loop] if space not in ends), *links]
    if gaps >= limits.SPOTS_ON_A_PATH or len(handles) > limits.HANDLES:
        return Drawn(parts)
    pinned = tuple({end.id: None for end in ends if end and end.id not in owners_of(board)})
    return Drawn(
        parts, LivePath(id=new_id(), spaces=tuple(s.id for s in run), points=as_points(handles), pinned=pinned)
    )


def _leaving(board: Board, fork: Space, way: list[Point], spacing: float) -> list[Point]:
    """A branch that sets out close beside a path is swung away from it, or its first spot would overlap there."""
    here = complex(fork.x, fork.y)
    far = next((at for at, point in enumerate(way) if abs(complex(*point) - here) > 1.6 * spacing), None)
    if far is None:
        return way
    heading = cmath.phase(complex(*next(each for each in way if abs(complex(*each) - here) > spacing)) - here)
    for other in map(board.space, neighbors_of(board.links).get(fork.id, ())):
        taken = cmath.phase(complex(other.x, other.y) - here)
        if _RETRACING < abs(apart := math.remainder(heading - taken, math.tau)) < _FORK_ANGLE:
            step = here + cmath.rect(1.15 * spacing, taken + math.copysign(_FORK_ANGLE, apart))
            return [(step.real, step.imag), *way[far:]]
    return way


def brush(
    board: Board,
    stroke: Sequence[Point],
    like: Space,
    spacing: float,
    cycle: Cycle,
    first: Space | None = None,
    last: Space | None = None,
) -> Drawn:
    """A run along a stroke, joined to the spaces at which it starts and ends. It may close into a loop."""
    ends = [(first.x, first.y) if first else stroke[0], (last.x, last.y) if last else stroke[-1]]
    if not (first or last) and math.dist(*ends) < 2 * like.radius < max(math.dist(ends[0], each) for each in stroke):
        ends[1] = ends[0]
    inner = list(stroke[1:-1])
    for end, space, lead in zip(ends, (first, last), (stroke[0], stroke[-1]), strict=True):
        if space or ends[0] == ends[1]:
            # A hand that began beyond the space, or overshot it, did not mean to draw that part.
            reach = max((space or like).radius, math.dist(lead, end) + 1)
            inner = list(dropwhile(lambda point: math.dist(point, end) <= reach, inner))  # noqa: B023
        inner.reverse()
    inner = _leaving(board, first, inner, spacing) if first else inner
    inner = _leaving(board, last, inner[::-1], spacing)[::-1] if last else inner
    if shapely.LineString(points := [ends[0], *inner, ends[1]]).length < 2 * like.radius:
        return Drawn([])
    handles = curves.handles_for(_smoothed(points), min(_TRUE_TO_THE_STROKE_MM, like.radius / 4))
    length = float(curves.lengths(curves.line_through(handles)).sum())
    length -= sum(max(end.radius - like.radius, 0) for end in (first, last) if end)
    gaps = max(1, min(round(length / spacing), int(length / (2 * like.radius + LEAST_GAP_MM))))
    if gaps > limits.SPACES:
        raise BoardError(tr("That stroke would pass the limit of {limit:,} spaces.", limit=limits.SPACES))
    if length < 2 * like.radius or (ends[0] == ends[1] and gaps < 3):
        return Drawn([])
    return _along(board, handles, gaps, like, cycle, (first, last))


def ready_shape(board: Board, shape: ReadyShape, room: shapes.Room, count: int, cycle: Cycle) -> Drawn:
    """So many spots, as large as the room allows."""
    require_count(count, is_loop=shape in shapes.CLOSED)
    winding = shapes.wound(shape, room, count)
    if winding.radius < LEAST_RADIUS_MM:
        raise BoardError(
            tr("There is no room for {count:,} spaces there. Drag a larger box, or ask for fewer.", count=count)
        )
    like = Space(id="like", x=0, y=0, radius=winding.radius)
    parts, path = _along(board, winding.handles, count - (shape not in shapes.CLOSED), like, cycle, (None, None))
    return Drawn(parts, path and path.replace(shape=shape, box=tuple(map(tidy, room))))


def require_count(count: int, *, is_loop: bool) -> None:
    least, most = 2 + is_loop, limits.SPOTS_ON_A_PATH - 1
    if not least <= count <= most:
        fault = (
            marked("A loop has {least} to {most:,} spaces.")
            if is_loop
            else marked("A path has {least} to {most:,} spaces.")
        )
        raise BoardError(tr(fault, least=least, most=most))


def with_start_and_end(board: Board, path: LivePath) -> Board:
    """At the two ends of a path, on a board that has neither."""
    has_one = players_own(board, "start") or players_own(board, "end")
    return board if has_one else termini.with_start_and_end(board, path.spaces)


def whole_runs(board: Board, refs: Collection[Ref]) -> frozenset[Ref]:
    """From the chosen spaces and links to the next fork or end each way."""
    neighbors, ids = neighbors_of(board.links), [space.id for space in spaces_in(board, refs)]
    run = [*ids, *(id for link in links_in(board, refs) for id in link.id)]
    seen, chosen = set(run), set(ids)
    for id in run:
        if id in chosen or len(neighbors[id]) == 2:
            run += (fresh := [other for other in neighbors.get(id, ()) if other not in seen])
            seen.update(fresh)
    return space_refs(seen)


def made_live(board: Board, refs: Collection[Ref]) -> Board:
    """Make paths of the chosen runs as they lie. One space or link stands for its whole run."""
    links = links_in(board, whole_runs(board, refs) if len(refs) == 1 else refs)
    if not links:
        raise BoardError(tr("Select a run of linked spaces, or one space of it."))
    chosen = {link.id for link in links}
    kept = [path for path in paths_of(board) if not pairs_along(path.spaces) <= chosen]
    live = {pair for path in kept for pair in pairs_along(path.spaces)}
    runs = chains(board, [link for link in links if link.id not in live])
    if len(kept) + len(runs) > limits.PATHS:
        raise BoardError(
            tr("That would pass the limit of {limit:,} bendable paths. Select fewer runs.", limit=limits.PATHS)
        )
    if any(len(run) > limits.SPOTS_ON_A_PATH for run in runs):
        raise BoardError(
            tr("A bendable path has at most {limit:,} spaces. Select a shorter run.", limit=limits.SPOTS_ON_A_PATH)
        )
    pinned = {id for path in paths_of(board) for id in path.pinned}
    return board.replace(paths=[*kept, *(through(board, new_id(), run, pinned) for run in runs)])


def paths_in(board: Board, refs: Collection[Ref]) -> list[LivePath]:
    """Those to which the chosen spaces and links belong."""
    owners, pairs = owners_of(board), {id for field, id in refs if field == "links"}
    ids = {owners[str(id)].id for field, id in refs if field == "spaces" and id in owners}
    return [path for path in paths_of(board) if path.id in ids or (pairs and pairs_along(path.spaces) & pairs)]


def frozen(board: Board, refs: Collection[Ref]) -> Board:
    """Leave the spots where they are, as an ordinary run."""
    gone = {path.id for path in paths_in(board, refs)}
    return board.replace(paths=[path for path in paths_of(board) if path.id not in gone])


def reflowed(board: Board, paths: Collection[LivePath]) -> Board:
    return laid(board, Flow(board).after(course_of(board, path) for path in paths)) if paths else board


def with_pins(board: Board, ids: Collection[str], *, stay: bool) -> Board:
    """A spot that need no longer stay put takes its place among the others again."""
    ids = set(ids)
    changed = {
        path.id: path.replace(pinned=sorted({*path.pinned, *here} if stay else {*path.pinned} - here))
        for path in paths_of(board)
        if (here := ids.intersection(path.spaces))
    }
    board = board.replace(paths=[changed.get(path.id, path) for path in paths_of(board)])
    return board if stay else reflowed(board, [path for path in paths_of(board) if path.id in changed])
