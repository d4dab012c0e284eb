"""What live paths, lanes, rivals, groups, layers, drawings and legends do after an edit that knows nothing of them."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import LivePath
from runeboard_engine.board.paths import as_points, links_by_pair, owners_of, paths_of, places_of, through
from runeboard_engine.edits.decor.belonging import with_drawings_following
from runeboard_engine.edits.decor.placing import kept_clear
from runeboard_engine.edits.decor.scattered import cleared_since
from runeboard_engine.edits.lanes import with_lanes_following
from runeboard_engine.edits.layering import without_loose_mentions
from runeboard_engine.edits.live_paths.bending import Course, Flow, course_of, laid
from runeboard_engine.edits.rivals import with_tracks_following
from runeboard_engine.edits.starts import with_new_starts_numbered

_AS_ONE_MM = 0.02


def _motion(old: Floats, new: Floats) -> Floats | None:
    """The matrix of the one move, turn, scaling or reflection that does this, if there is one. Its last row moves."""
    middle = old.mean(axis=0)
    # The least change, where spots in a line leave a choice.
    change = np.linalg.lstsq(old - middle, new - new.mean(axis=0) - (old - middle), rcond=1e-4)[0]
    matrix = np.eye(2) + change
    motion: Floats = np.vstack([matrix, new.mean(axis=0) - middle @ matrix])
    return motion if abs(old @ matrix + motion[2] - new).max() < _AS_ONE_MM else None


def carried(path: LivePath, motion: Floats) -> LivePath:
    """A ready shape stays one unless it is turned or mirrored."""
    points = as_points(np.array(path.points) @ motion[:2] + motion[2])
    if not path.box or motion.diagonal().min() <= 0 or abs(motion[[0, 1], [1, 0]]).max() > 1e-3:
        return path.replace(points=points, shape=None, box=None)
    corners = as_points(np.reshape(path.box, (2, 2)) @ motion[:2] + motion[2])
    return path.replace(points=points, box=(*corners[0], *corners[1]))


def _with_paths_following(before: Board, after: Board) -> Board:
    old, new, owners = spaces_by_id(before.spaces), spaces_by_id(after.spaces), owners_of(before)
    links = links_by_pair(after.links)
    changed = [id for id in owners if id in new and new[id] is not old[id]]
    moved = {id: places_of(after, [id])[0] for id in changed if (new[id].x, new[id].y) != (old[id].x, old[id].y)}
    resized = {id for id in changed if new[id].radius != old[id].radius}
    flow, paths, flowing, whole = Flow(before), list[LivePath](), list[Course](), set[str]()
    for path in paths_of(before):
        if not all(pair in links for pair in pairwise(path.spaces)):
            paths.append(path)
            continue
        own = [id for id in path.spaces if owners[id] is path]
        by_hand, radii = [id for id in own if id in moved], np.array([new[id].radius for id in path.spaces])
        together = [id for id in path.spaces if id in moved or (owners[id] is path and id not in path.pinned)]
        is_most = len(by_hand) > max(1, len(own) / 2)
        motion = _motion(places_of(before, together), places_of(after, together)) if is_most else None
        if motion is not None:
            course, path = flow.course(path), carried(path, motion)
            handles = course.handles @ motion[:2] + motion[2]
            flow.begin_from(replace(course, path=path, radii=radii, handles=handles))
            # Anchors that were left behind pull the curve back to them.
            moved |= {id: places_of(after, [id])[0] for id in course.anchors}
        elif set(by_hand) - {path.spaces[0], path.spaces[-1]} or (not by_hand and _was_bent(path, before, after)):
            paths.append(through(after, path.id, path.spaces, {*path.pinned, *by_hand}))
            continue
        elif by_hand or resized.intersection(path.spaces):
            course = course_of(before, path, by_hand)
            path = path.replace(pinned=sorted({*path.pinned, *by_hand}))
            flowing.append(replace(course, path=path, radii=radii))
        paths.append(path)
        whole.add(path.id)
    courses = [course for course in flow.after(flowing, moved) if course.path.id in whole]
    return laid(after, courses, paths) if courses or tuple(paths) != after.paths else after


def _was_bent(path: LivePath, before: Board, after: Board) -> bool:
    old, new = links_by_pair(before.links), links_by_pair(after.links)
    return any(abs(old[pair].bend) != abs(new[pair].bend) for pair in pairwise(path.spaces))


def followed(before: Board, after: Board) -> Board:
    """A path moved as a whole takes its curve along. A spot moved by itself is pinned, and its branches follow."""
    # An edit that knows of paths makes new records of those that it lays, even if their curves are the same.
    is_unaware = before.paths and list(map(id, after.paths)) == list(map(id, before.paths))
    if is_unaware and (after.spaces, after.links) != (before.spaces, before.links):
        after = _with_paths_following(before, after)
    if after.paths and paths_of(after) != after.paths:
        after = after.replace(paths=paths_of(after))
    if after.spaces is not before.spaces and any(link.under for link in after.links):
        from runeboard_engine.edits.walling.walls import without_loose_bridges

        after = without_loose_bridges(before, after)
    after = with_tracks_following(before, with_lanes_following(before, with_new_starts_numbered(before, after)))
    after = kept_clear(before, with_drawings_following(before, after))
    return without_loose_mentions(cleared_since(before, after))
