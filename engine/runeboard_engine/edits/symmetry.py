"""Repeat what is drawn across the board's middle, or round it."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np
import shapely

from runeboard_engine.appearance.settings import walls_of
from runeboard_engine.board import geometry, limits
from runeboard_engine.board.board import Board, owned_spaces, spaces_by_id
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.lattice import lattice_of
from runeboard_engine.board.parts import Link, LivePath, Passage, Space, Zone
from runeboard_engine.board.paths import as_points, links_by_pair, pairs_along, paths_of
from runeboard_engine.checks.layout import OVERLAP_MM, crossing, crowding
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.basic import Ref, new_id, parts, put, ref, space_refs
from runeboard_engine.edits.lattice import seams
from runeboard_engine.edits.lattice.grid import SLACK_MM
from runeboard_engine.edits.live_paths.bending import Course
from runeboard_engine.edits.owning import players_own, rivals_spaces
from runeboard_engine.edits.ring_lanes import bare_ring, is_a_spur, with_lanes_round
from runeboard_engine.edits.symmetric_lanes import with_sides_repeated
from runeboard_engine.edits.twins import NEAR_RADII, at_images, moved, put_at, turned_by, twins_of
from runeboard_engine.edits.upkeep import carried
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import tr

Symmetry = Literal["left-right", "top-bottom", "both", "half", "third", "quarter"]
_MOST_REPEATED = 500
"""Of a larger board, it would take a noticeable time to find out."""


def _turns(count: int) -> list[Floats]:
    angles = (math.tau * step / count for step in range(1, count))
    return [np.array([[math.cos(each), math.sin(each)], [-math.sin(each), math.cos(each)]]) for each in angles]


_ACROSS, _DOWN = np.diag([-1.0, 1.0]), np.diag([1.0, -1.0])
_MATRICES: dict[Symmetry, list[Floats]] = {
    "left-right": [_ACROSS],
    "top-bottom": [_DOWN],
    "both": [_ACROSS, _DOWN, _ACROSS @ _DOWN],
    "half": _turns(2),
    "third": _turns(3),
    "quarter": _turns(4),
}


def center_of(board: Board, symmetry: Symmetry, cell: Space | None = None) -> Floats:
    """The board's middle or a maze's own, or the nearest point to it about which the grid of a cell is symmetric."""
    middle: Floats = np.array([board.width, board.height]) / 2
    if cell is None:
        return middle
    if walls_of(board) and board.spaces:
        middle = geometry.centers(board.spaces).mean(axis=0)
    lattice = lattice_of(cell, board.spaces)
    (central,) = lattice.spaces([(0, 0) if cell.shape == "sector" else lattice.cell_at(tuple(middle))], "-")
    corners = np.empty((0, 2)) if cell.shape == "sector" else geometry.corners(central)
    nearby = np.vstack([[0, 0], corners, (corners + np.roll(corners, 1, axis=0)) / 2]) + np.array(
        [central.x, central.y]
    )
    probes = lattice.centers([(0, 1), (1, 1), (0, 2)])
    for center in sorted(nearby, key=lambda point: round(math.dist(point, middle), 3)):
        images = np.vstack([(probes - center) @ matrix + center for matrix in _MATRICES[symmetry]])
        if all(math.dist(lattice.center(lattice.cell_at(each)), each) < SLACK_MM for each in images.tolist()):
            return np.asarray(center)
    if symmetry == "third" and cell.shape == "square":
        raise BoardError(tr("Squares cannot be turned in thirds. Use hexagons, or another symmetry."))
    raise BoardError(
        tr("Only squares can be turned in quarters. Use those, or another symmetry.")
        if symmetry == "quarter"
        else tr("This grid is turned, so it cannot be mirrored. Turn it back, or use another symmetry.")
    )


def motions_of(board: Board, symmetry: Symmetry, cell: Space | None = None) -> list[Floats]:
    """For each copy, a matrix over a row that moves."""
    center = center_of(board, symmetry, cell)
    return [np.vstack([matrix, center - center @ matrix]) for matrix in _MATRICES[symmetry]]


def _with_images(board: Board, new: Sequence[Space], motions: Sequence[Floats]) -> Board:
    """A space that would overlap its own image moves onto the axis. One that is near another's image becomes it."""
    waiting, placed = {space.id: space for space in new}, list[Space]()
    taken = [at_images(new, board.spaces, motion) for motion in motions]
    while waiting:
        space = waiting.pop(next(iter(waiting)))
        here = np.array([space.x, space.y])
        images = [moved(here, motion) for motion in motions]
        room = space.radius if space.shape == "sector" else 2 * space.radius - OVERLAP_MM
        clashes = [math.dist(here, each) < room for each in images]
        # Two images of a turn clash only near its center, and then all meet there.
        is_central = sum(clashes) > 1
        here = np.mean([here, *(each for each, clash in zip(images, clashes, strict=True) if clash or is_central)], 0)
        placed.append(space := put_at(space, here))
        covered = {(space.x, space.y)}
        for motion, twins in zip(motions, taken, strict=True):
            image, twin = put_at(turned_by(space, motion[:2]), moved(here, motion), new_id()), twins.get(space.id)
            if all(math.dist(each, (image.x, image.y)) > 1 for each in covered) and (twin is None or twin in waiting):
                other = waiting.pop(twin) if twin else image
                # A part of a ring ends on the start of the next.
                closes = len(motions) > 1 and (space.kind, other.kind) == ("start", "end")
                placed.append(put_at(space if closes else other, moved(here, motion), other.id))
                covered.add((image.x, image.y))
    return put(board, *placed)


def _echoes(
    board: Board, before: Board, drawn: Board, motion: Floats, spaces: Sequence[Space]
) -> tuple[list[Space | Link | Passage | Zone], list[LivePath]]:
    """The images of what changed from `before` to `drawn`, on a `board` that has all their spaces."""
    old, linked, known = spaces_by_id(before.spaces), links_by_pair(board.links), links_by_pair(before.links)
    links = [link for link in drawn.links if link.id not in known]
    passages = set(drawn.passages) - set(before.passages)
    ids = {*(space.id for space in spaces), *(space.target for space in spaces if space.target)}
    ids |= {id for link in links for id in link.id} | {id for passage in passages for id in passage.spaces}
    twins, hand = twins_of([board.space(id) for id in ids], board, motion), np.sign(np.linalg.det(motion[:2]))
    echoes: list[Space | Link | Passage | Zone] = []
    for space in spaces:
        if (twin := twins.get(space.id, space.id)) != space.id and (twin not in old or space.id in old):
            given = {name: value for name, value in space if space.id in old and value != getattr(old[space.id], name)}
            given = {name: value for name, value in given.items() if name not in ("owner", "opening")}
            aim = {"target": twins.get(space.target, space.target)} if space.target else {}
            echoes += [board.space(twin).replace(**given | aim)] if given or aim else []
    strays = [board.space(id) for link in links for id in link.id if id in old and id not in twins]
    joints = twins | twins_of([each for each in strays if each.shape == "circle"], board, motion, NEAR_RADII)
    for link in links:
        pair = joints.get(link.source, ""), joints.get(link.target, "")
        if all(pair) and pair[0] != pair[1] and pair not in linked:
            echoes.append(link.replace(source=pair[0], target=pair[1], bend=link.bend * hand + 0.0))
    for passage in passages:
        mouths = [twins[id] for id in passage.spaces if id in twins]
        if not set(mouths) & set(passage.spaces):
            same = (each.id for each in board.passages if set(each.spaces) <= set(mouths) and each.spaces)
            echoes.append(Passage(id=next(same, None) or new_id(), spaces=tuple(mouths)))
    for zone in drawn.zones[len(before.zones) :]:
        corners = moved(np.array(zone.polygon), motion)
        if not any(shapely.Polygon(each.polygon).contains(shapely.Point(corners.mean(axis=0))) for each in board.zones):
            echoes.append(zone.replace(id=new_id(), polygon=as_points(corners)))
    fresh = {echo.id for echo in echoes if isinstance(echo, Link)}
    paths = [
        carried(path, motion).replace(id=new_id(), spaces=run, pinned=[joints[id] for id in path.pinned])
        for path in drawn.paths[len(before.paths) :]
        for run in [[joints.get(id, "") for id in path.spaces]]
        if all(run) and pairs_along(run) & fresh
    ]
    return echoes, paths


def symmetric(before: Board, drawn: Board, symmetry: Symmetry, touched: Collection[str] = ()) -> Board:
    """Do at every image what one stroke added or changed, and repeat the starts and lanes that it `touched`."""
    old = spaces_by_id(before.spaces)
    spaces = [space for space in drawn.spaces if old.get(space.id) is not space and old.get(space.id) != space]
    spaces = [space for space in spaces if space.id not in rivals_spaces(drawn)]
    new = [space for space in spaces if space.id not in old]
    motions = motions_of(before, symmetry, next(iter(seams.cells_among(spaces or drawn.spaces[:1])), None))
    board = _with_images(drawn, new, motions)
    for motion in motions:
        echoes, paths = _echoes(board, before, drawn, motion, spaces)
        board = put(board, *echoes, paths=(*board.paths, *paths)[: limits.PATHS])
    board = with_sides_repeated(before, drawn, board, motions, touched)
    cells, linked = seams.cells_among(board.spaces[len(before.spaces) :]), links_by_pair(board.links)
    pairs = seams.touching(cells, board.spaces) if cells and not walls_of(board) else ()
    seam = (Link(source=other.id, target=cell.id) for cell, other in pairs)
    return _on_the_board(
        put(board, *(link for link in seam if link.id not in linked)), board.spaces[len(drawn.spaces) :]
    )


def with_lanes_at_even_steps(before: Board, drawn: Board, run: Sequence[str], symmetry: Symmetry) -> Board | None:
    """For a lane off a ring that lacks the symmetry, as an oval does, and whose copies would miss it. Else None."""
    motions = motions_of(before, symmetry)
    if not (is_a_spur(before, run) and (ring := bare_ring(before, run[0], len(motions) + 1))):
        return None
    if all(len(at_images(ring, ring, motion, NEAR_RADII)) == len(ring) for motion in motions):
        return None
    board = with_lanes_round(before, drawn, run, len(motions) + 1)
    return _on_the_board(board, board.spaces[len(drawn.spaces) :])


def with_a_start_for_each(board: Board, symmetry: Symmetry) -> Board:
    """A board's only start is repeated, so that each copy of a lane has somebody to go to."""
    starts = players_own(board, "start")
    return symmetric(board, board, symmetry, [starts[0].id]) if len(starts) == 1 else board


def repeated(board: Board, symmetry: Symmetry) -> Board:
    """As if all of it had been drawn with the symmetry."""
    blank = board.model_copy(update=dict.fromkeys(("spaces", "links", "paths", "passages", "zones", "rivals"), ()))
    return symmetric(blank, board, symmetry)


def could_be_repeated(board: Board, symmetry: Symmetry) -> bool:
    """Whether it lacks some of its copies, and they would lie clear of what is there."""
    try:
        is_small = 0 < len(board.spaces) <= _MOST_REPEATED
        # A maze that is laid over its own image loses most of its walls.
        whole = repeated(board, symmetry) if is_small and not walls_of(board) else board
    except BoardError:
        return False
    adds = len(whole.spaces) > len(board.spaces) or len(owned_spaces(whole.spaces)) > len(owned_spaces(board.spaces))
    return adds and (_is_tangled(board) or not _is_tangled(whole))


def _is_tangled(board: Board) -> bool:
    issues = (issue for check in (crowding, crossing) for issue in check(graph_of(board), game_of(board)))
    return any(issue.code != "looks-linked" for issue in issues)


def _on_the_board(board: Board, images: Iterable[Space]) -> Board:
    """A turn takes the ends of a long board off its sides."""
    if any(not (0 <= space.x <= board.width and 0 <= space.y <= board.height) for space in images):
        raise BoardError(tr("A copy of that would lie off the board. Draw nearer the middle, or turn symmetry off."))
    return board


def with_twins(board: Board, refs: Collection[Ref], symmetry: Symmetry) -> frozenset[Ref]:
    """With the spaces and links at their images."""
    chosen, found = parts(board, refs), set(refs)
    links = [part for part in chosen if isinstance(part, Link)]
    spaces = [part for part in chosen if isinstance(part, Space)]
    ends = [*spaces, *(board.space(id) for link in links for id in link.id)]
    for motion in motions_of(board, symmetry, next(iter(seams.cells_among(ends)), None)):
        twins, linked = twins_of(ends, board, motion), links_by_pair(board.links)
        found |= space_refs(twins[space.id] for space in spaces if space.id in twins)
        pairs = ((twins.get(link.source, ""), twins.get(link.target, "")) for link in links)
        found |= {ref(linked[pair]) for pair in pairs if pair in linked}
    return frozenset(found)


def twin_paths(board: Board, path: LivePath, symmetry: Symmetry) -> list[tuple[LivePath, Floats]]:
    """The other paths that are images of one, each with its motion."""
    by_spaces, found = {each.spaces: each for each in paths_of(board) if each.id != path.id}, []
    for motion in motions_of(board, symmetry):
        twins = twins_of([board.space(id) for id in path.spaces], board, motion)
        if twin := by_spaces.pop(tuple(twins.get(id, "") for id in path.spaces), None):
            found.append((twin, motion))
    return found


def imitating(model: Course, twin: Course, motion: Floats) -> Course:
    """A path that is the image of another, bent as that has been."""
    stops = dict(model.stops)
    if stops.keys() != dict(twin.stops).keys():
        return twin
    anchors = {id: stops[twin.ids.index(id)] for id in twin.anchors}
    places = {id: twin.handles[at] for id, at in twin.anchors.items()}
    return replace(twin.with_handles(moved(model.handles, motion)), anchors=anchors).following(places)
