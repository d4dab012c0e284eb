"""Give spaces to a start, and keep its lane whole as the board changes."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce

from runeboard_engine.board.board import Board, owned_spaces, spaces_by_id
from runeboard_engine.board.parts import Space
from runeboard_engine.board.paths import links_by_pair, neighbors_of
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.basic import apply_special, put
from runeboard_engine.edits.owning import handed_to, players_own, rivals_spaces
from runeboard_engine.edits.ready_made import start_of
from runeboard_engine.edits.starts import numbered_last
from runeboard_engine.edits.termini import made_plain, with_lane_end_at, with_start_moved
from runeboard_engine.edits.ways import is_loose, is_on_a_ring, onward, reached, steps_from
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr

LIKELY = ""
"""In place of an owner: the start that the lane is most likely meant for."""
_MOST_STARTS_WEIGHED = 12


def require_pawns(board: Board) -> None:
    if not game_of(board).takes_own_rules:
        raise BoardError(tr("Only a game with pawns can have lanes and rivals."))


def likely_owner(board: Board, space: Space) -> str | None:
    """Of a lane that begins at a space. Off a ring, it is for those who have come furthest round; else the nearest."""
    if space.kind == "start" or space.owner:
        return space.owner or space.id
    starts = sorted(players_own(board, "start"), key=lambda each: math.dist((each.x, each.y), (space.x, space.y)))
    ways = {each.id: steps_from(board, [each.id]).get(space.id) for each in starts[:_MOST_STARTS_WEIGHED]}
    steps = {id: count for id, count in ways.items() if count}
    if steps and any(is_on_a_ring(board, id) for id in (space.id, *neighbors_of(board.links)[space.id])):
        return max(steps, key=steps.__getitem__)
    return next(iter(steps or ways), None)


def painted(board: Board, ids: Iterable[str], owner: str | None) -> Board:
    """`owner` is a start, or None for everybody. Another's start is passed over."""
    spaces = [each for each in map(board.space, ids) if each.kind != "start" or owner in (None, each.id)]
    board = put(board, *(handed_to(board, space, owner) for space in spaces if space.owner != owner))
    return numbered_last(board, ()) if owner and spaces and len(players_own(board, "start")) > 1 else board


def _leading_home(board: Board, tip: str) -> Board:
    """With an end at the tip of a lane. One on a ring goes, since nobody could get past it to their own."""
    blocking = [end for end in players_own(board, "end") if not end.owner and is_on_a_ring(board, end.id)]
    board = made_plain(board, blocking)
    return board if board.space(tip).kind == "end" else with_lane_end_at(board, tip)


def _after_a_lap(board: Board, owner: str) -> Board:
    """A start on a ring moves on if its own lane turns off there, or its pawns would go straight home."""
    ahead = [board.space(id) for id in onward(board, owner)]
    ring = [each for each in ahead if each.kind == "plain" and not each.owner and not each.type]
    turns_off = any(each.owner == owner for each in ahead) and len(ring) == 1 and is_on_a_ring(board, owner)
    return with_start_moved(board, board.space(owner), ring[0].id) if turns_off else board


def with_whole_laps(board: Board) -> Board:
    """On an uneven ring, the copy of a lane may have come to turn off at its own start."""
    return reduce(_after_a_lap, [start.id for start in players_own(board, "start")], board)


def _is_a_fork(board: Board, id: str) -> bool:
    space = board.space(id)
    return space.shape == "circle" and not space.owner and len(neighbors_of(board.links).get(id, ())) > 2


def swept_lane(board: Board, ids: Sequence[str]) -> Sequence[str]:
    """A sweep that begins or ends on a fork is meant for the branch, and others must still pass the fork."""
    return [id for id in ids if id not in (ids[0], ids[-1]) or not _is_a_fork(board, id)] or ids


def with_lane_over(board: Board, ids: Sequence[str], owner: str | None) -> Board:
    """Along spaces that are there. A player's lane that leads nowhere else leads home."""
    require_pawns(board)
    if owner is None or not ids:
        return painted(board, ids, None)
    if not (owner := owner or likely_owner(board, board.space(ids[0]))):
        board, owner = apply_special(board, [board.space(ids[0])], start_of(board)), ids[0]
    board = painted(board, swept_lane(board, ids), owner)
    if owner in rivals_spaces(board):
        return board
    own = [each for each in map(board.space, ids) if each.owner == owner and each.kind in ("plain", "end")]
    reachable = steps_from(board, [owner])
    for tip in [each for each in own if each.id in reachable and is_loose(board, each.id) and not each.type]:
        board = _after_a_lap(_leading_home(board, tip.id), owner) if board.space(tip.id).owner == owner else board
    return board


def _with_own_start(before: Board, after: Board, run: Sequence[str]) -> Board:
    """A run that leads up to a start takes that along. Any other gets one more."""
    if met := next((start for start in players_own(before, "start") if start.id == run[-1]), None):
        return with_start_moved(after, met, run[0])
    return apply_special(after, [after.space(run[0])], start_of(after))


def _start_for_one_more(board: Board, fork: Space) -> Space | None:
    """Once every color has its lane home, a further one off the ring is for a new color, which begins just past it."""
    starts, homed = players_own(board, "start"), {end.owner for end in players_own(board, "end")}
    if fork.kind != "plain" or fork.owner or not 0 < len(starts) < game_of(board).most_players:
        return None
    if any(start.id not in homed for start in starts) or not is_on_a_ring(board, fork.id):
        return None
    past, *others = map(board.space, onward(board, fork.id))
    return past if past.kind == "plain" and not (others or past.owner) else None


def foreseen_owner(board: Board, space: Space) -> str | None:
    """Of a lane that is drawn from a space. None if it will be for a color that is not there yet."""
    return None if _start_for_one_more(board, space) else likely_owner(board, space)


def with_lane_along(before: Board, after: Board, run: Sequence[str], owner: str) -> Board:
    """The new spaces of a run are the owner's, except where it crosses a path.

    Unless it has an owner, a lane that begins on empty ground begins with a start. A player's lane that turns off
    everybody's path, or goes on from an end, leads home: its last space is an end.
    """
    require_pawns(before)
    if len(run) < 2:
        return after
    old, neighbors = spaces_by_id(before.spaces), neighbors_of(after.links)
    first = old.get(run[0])
    if first and not owner and run[-1] not in old and (start := _start_for_one_more(before, first)):
        after, owner = numbered_last(apply_special(after, [start], start_of(after)), [start.id]), start.id
    if not (owner := owner or (first and likely_owner(before, first)) or ""):
        after, owner = _with_own_start(before, after, run), run[0]
    board = painted(after, [id for id in run if id not in old and len(neighbors.get(id, ())) <= 2], owner)
    if run[-1] in old or run[-1] == run[0] or {run[0], owner} & rivals_spaces(board).keys():
        return board
    if first and first.kind == "end" and is_loose(before, first.id):
        return with_lane_end_at(made_plain(board, [first]), run[-1])
    if first and not first.owner and (first.id != owner or not is_loose(before, first.id)):
        return _after_a_lap(_leading_home(board, run[-1]), owner)
    return board


def _new_runs(board: Board, new: Collection[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Each group of new spaces that are linked to each other, with the old ones that it is linked to."""
    neighbors, seen = neighbors_of(board.links), set[str]()
    for first in (id for id in new if id not in seen):
        group, old = [first], dict[str, None]()
        seen.add(first)
        for other in (other for id in group for other in neighbors.get(id, ()) if other not in seen):
            if other in new:
                seen.add(other)
                group.append(other)
            else:
                old[other] = None
        yield group, list(old)


def _model_for(before: Board, after: Board, group: Sequence[str], beside: Sequence[str]) -> Space | None:
    """The space of a lane, or the rival's start, whose side some new spaces are on."""
    foreign, sides = rivals_spaces(after), [after.space(id) for id in beside]
    owned = [space for space in sides if space.owner or space.id in foreign]
    if len({space.owner or space.id for space in owned}) != 1 or len(sides) > 2:
        return None
    if len(sides) == 2 and (beside[0], beside[1]) in links_by_pair(before.links):
        return owned[-1]
    spaces = [after.space(id) for id in group]
    if any(space.shape != "circle" or space.kind in ("start", "end") for space in spaces):
        return None
    leaves_a_rival = owned[0].id in foreign and bool({*group}.intersection(onward(after, owned[0].id)))
    is_within = len(owned) == 2 or (len(sides) == 1 and owned[0].kind == "end")
    return owned[0] if is_within or (leaves_a_rival and (owned[0].owner or len(sides) == 1)) else None


def _with_new_spots_owned(before: Board, after: Board) -> Board:
    old = spaces_by_id(before.spaces)
    new = {space.id: space for space in after.spaces if space.id not in old}
    changed: list[Space] = []
    for group, beside in _new_runs(after, new):
        if not any(new[id].owner for id in group) and (model := _model_for(before, after, group, beside)):
            has_colors = model.color is not None or model.kind != "plain"
            changed += [
                new[id].replace(owner=model.owner or model.id, color=new[id].color if has_colors else None)
                for id in group
                if new[id].kind != "start"
            ]
    return put(after, *changed)


def _with_ends_carried_on(before: Board, after: Board) -> Board:
    """A player's lane that has grown beyond its end takes that along."""
    old = spaces_by_id(before.spaces)
    for end in [end for end in players_own(after, "end") if end.owner and end.id in old and is_loose(before, end.id)]:
        lane = {space.id for space in owned_spaces(after.spaces) if space.owner == end.owner and space.id not in old}
        if (tip := reached(after, [end.id], lane.__contains__)[-1]) != end.id:
            after = with_lane_end_at(made_plain(after, [end]), tip)
    return after


def with_lanes_following(before: Board, after: Board) -> Board:
    """After any edit. A spot that has come into a lane, or at its mouth, belongs to it."""
    if after.spaces is before.spaces or not (before.rivals or owned_spaces(before.spaces)):
        return after
    return _with_ends_carried_on(before, _with_new_spots_owned(before, after))
