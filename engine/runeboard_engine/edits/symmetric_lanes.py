"""Under a symmetry, each copy of a lane goes to the start that is the image of its owner."""

import math
from collections.abc import Collection, Sequence

import numpy as np

from runeboard_engine.board import geometry
from runeboard_engine.board.board import Board, owned_spaces, spaces_by_id
from runeboard_engine.board.geometry import Floats
from runeboard_engine.board.parts import Space
from runeboard_engine.board.paths import links_by_pair, neighbors_of
from runeboard_engine.edits.basic import new_id, put
from runeboard_engine.edits.owning import players_own, rivals_spaces
from runeboard_engine.edits.starts import handed_on, starts_in_order, told_apart
from runeboard_engine.edits.twins import NEAR_RADII, at_images, moved, put_at, twins_of


def _clockwise(start: Space, motions: Sequence[Floats]) -> list[Floats]:
    """In the order in which their images come round the table."""
    here = np.array([start.x, start.y])
    middle = np.mean([here, *(moved(here, motion) for motion in motions)], axis=0)

    def turn(motion: Floats) -> float:
        (x, y), (to_x, to_y) = here - middle, moved(here, motion) - middle
        return (math.atan2(to_y, to_x) - math.atan2(y, x)) % math.tau

    return sorted(motions, key=turn)


def _with_copy_of(board: Board, start: Space, motion: Floats) -> tuple[Board, str]:
    """On the space that is at its image, or on a new one with the images of its links."""
    if there := at_images([start], board.spaces, motion, NEAR_RADII).get(start.id):
        if there in rivals_spaces(board) or board.space(there).kind == "end":
            return board, start.id
        changes = {name: getattr(start, name) for name in ("kind", "type", "target", "color", "label")}
        return put(board, board.space(there).replace(**changes)), there
    copy = put_at(start, moved(np.array([start.x, start.y]), motion), new_id()).replace(owner=None)
    beside = [board.space(id) for id in neighbors_of(board.links).get(start.id, ())]
    ids, hand = twins_of(beside, board, motion, NEAR_RADII) | {start.id: copy.id}, np.sign(np.linalg.det(motion[:2]))
    links = (links_by_pair(board.links)[start.id, each.id] for each in beside if each.id in ids)
    copies = (
        each.replace(source=ids[each.source], target=ids[each.target], bend=each.bend * hand + 0.0) for each in links
    )
    return put(board, copy, *copies), copy.id


def _with_images_of(board: Board, start: Space, motions: Sequence[Floats]) -> tuple[Board, list[str]]:
    """The start for each motion. One that was placed by eye will do, and one that is missing is made."""
    starts, here = players_own(board, "start"), np.array([start.x, start.y])
    points, found = np.array([here, *(moved(here, motion) for motion in motions)]), list[str]()
    claimed = {start.id, *(at_images([start], starts, motion).get(start.id) for motion in motions)}
    for at, motion in enumerate(motions, 1):
        id = at_images([start], players_own(board, "start"), motion).get(start.id)
        if id is None and (free := [each for each in starts if each.id not in claimed]):
            apart = np.linalg.norm(geometry.centers(free)[:, None] - points, axis=2)
            nearest = int(apart[:, at].argmin())
            id = free[nearest].id if len(starts) > len(motions) or apart[nearest].argmin() == at else None
        board, id = (board, id) if id else _with_copy_of(board, start, motion)
        claimed.add(id)
        found.append(id)
    return board, found


def _with_starts_moved(before: Board, board: Board, old: Space, new: Space, motions: Sequence[Floats]) -> Board:
    heirs = {old.id: new.id}
    for motion in motions:
        one, other = map(twins_of([old, new], board, motion).get, (old.id, new.id))
        was_a_start = one in spaces_by_id(before.spaces) and one and before.space(one).kind == "start"
        if one and other and was_a_start and board.space(one).kind != "start" == board.space(other).kind:
            heirs.setdefault(one, other)
    return handed_on(before, board, heirs)


def _with_lane_repeated(
    board: Board, lane: Sequence[Space], owners: Sequence[str | None], motions: Sequence[Floats]
) -> Board:
    """A space that is its own image lies between the lanes, and is everybody's."""
    changed, ids = dict[str, str | None](), {space.id for space in lane}
    for motion, owner in zip(motions, owners, strict=True):
        for id, twin in twins_of(lane, board, motion).items():
            if twin == id and owner != board.space(id).owner:
                changed[id] = None
            elif twin not in ids and (board.space(twin).kind != "start" or owner in (None, twin)):
                changed[twin] = owner if changed.get(twin, owner) == owner else None
    return put(board, *(board.space(id).replace(owner=owner) for id, owner in changed.items()))


def with_sides_repeated(
    before: Board, drawn: Board, board: Board, motions: Sequence[Floats], touched: Collection[str]
) -> Board:
    """Finish a `board` that has the images of what was `drawn`. What was `touched` is repeated even if unchanged."""
    old, foreign = spaces_by_id(before.spaces), rivals_spaces(drawn)
    were, now = ({each.id: each for each in players_own(one, "start")} for one in (before, drawn))
    gone, fresh = [were[id] for id in were if id not in now], [board.space(id) for id in now if id not in were]
    known = set(were)
    if len(gone) == len(fresh) == 1:
        board = _with_starts_moved(before, board, gone[0], fresh[0], motions)
        known = {each.id for each in players_own(board, "start")} if len(were) > 1 else known
    owners = {id for id in touched if id in now} | {start.id for start in fresh}
    lanes: dict[str | None, list[Space]] = {id: [] for id in now if id in owners}
    for space in drawn.spaces if owned_spaces(before.spaces) or owned_spaces(drawn.spaces) else ():
        is_changed = space.owner != (old[space.id].owner if space.id in old else None)
        if (is_changed or space.id in touched or space.owner in owners) and space.id not in foreign:
            lanes.setdefault(space.owner, []).append(board.space(space.id))
    copies: list[str] = []
    for owner, lane in lanes.items():
        if owner is None:
            board = _with_lane_repeated(board, lane, [None] * len(motions), motions)
            continue
        in_turn = _clockwise(board.space(owner), motions)
        board, images = _with_images_of(board, board.space(owner), in_turn)
        board = _with_lane_repeated(board, lane, images, in_turn)
        copies += [owner, *images] if len({owner, *images}) > 1 else []
    present = {start.id for start in starts_in_order(board)}
    copies = [id for id in dict.fromkeys(copies) if id in present and id not in known]
    return told_apart(board, copies) if copies else board


def start_standing_for_all(board: Board, near: Space, motions: Sequence[Floats]) -> Space | None:
    """If a board's several starts are all images of one, the nearest of them."""
    starts = players_own(board, "start")
    nearest = min(starts, key=lambda start: math.dist((start.x, start.y), (near.x, near.y)), default=None)
    if nearest is None or len(starts) < 2:
        return None
    images = {at_images([nearest], starts, motion).get(nearest.id) for motion in motions}
    return nearest if images | {nearest.id} == {start.id for start in starts} else None
