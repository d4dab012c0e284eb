"""Put a rival on the board, and keep up its track: that has an end, or else leads to the players, whom it hunts."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from runeboard_engine.board import geometry, limits
from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.components import Rival
from runeboard_engine.board.parts import Space
from runeboard_engine.board.paths import neighbors_of
from runeboard_engine.common.errors import BoardError
from runeboard_engine.edits.basic import connect, delete, new_id, put, space_refs, tidy
from runeboard_engine.edits.components import delete_component, find, key_of, put_component
from runeboard_engine.edits.lanes import require_pawns, with_lane_along
from runeboard_engine.edits.owning import players_own, rivals_spaces
from runeboard_engine.edits.ready_made import with_rival
from runeboard_engine.edits.ways import is_loose, onward, reached
from runeboard_engine.language import tr

_BEHIND_RADII = 2.6


class Track(NamedTuple):
    spaces: list[str]
    """The start, and those of its own that the rival can get to. The nearest come first."""
    ends: list[str]
    exits: list[str]
    """Those of the spaces from which it can step to where the players are."""


def _among_the_players(board: Board) -> set[str]:
    foreign, neighbors = rivals_spaces(board), neighbors_of(board.links)
    found = [start.id for start in players_own(board, "start")]
    seen = set(found)
    for here in found:
        # Pawns can pass a rival's start that is not its own.
        beside = [id for id in neighbors.get(here, ()) if id not in foreign or not board.space(id).owner]
        found += (fresh := [id for id in beside if id not in seen])
        seen.update(fresh)
    return seen.difference(foreign)


def track_of(board: Board, rival: Rival) -> Track:
    way = reached(board, [rival.start], lambda id: board.space(id).owner in (None, rival.start))
    spaces = [id for id in way if rival.start in (id, board.space(id).owner)]
    theirs = _among_the_players(board)
    return Track(
        spaces,
        [id for id in spaces if board.space(id).kind == "end"],
        [id for id in spaces if theirs.intersection(onward(board, id))],
    )


def _finished(board: Board, rival: Rival, was: Track) -> Board:
    """What the rival seeks changes only when its track gains an end, or comes to lead to the players instead."""
    spaces, ends, exits = track_of(board, rival)
    tip = board.space(spaces[-1])
    is_meant = set(exits) <= {rival.start} or tip.id not in was.spaces
    if not ends and tip.kind == "plain" and is_meant and set(onward(board, tip.id)) <= set(spaces):
        board, ends = put(board, tip.replace(kind="end")), [tip.id]
    if ends and not was.ends and rival.seeks == "pawn":
        return put_component(board, rival.replace(seeks="end", catches="game" if rival.catches == "game" else "nobody"))
    if exits and not ends and (was.ends or not was.exits) and rival.seeks == "end":
        return put_component(board, rival.replace(seeks="pawn", catches="game" if rival.catches == "game" else "bump"))
    return board


def with_tracks_following(before: Board, after: Board) -> Board:
    """After any edit. The end of a track that has grown or shrunk is still its last space."""
    if after.spaces is before.spaces and after.links is before.links:
        return after
    for rival in [rival for rival in after.rivals if find(before, key_of(rival)) == rival]:
        was, now = track_of(before, rival), track_of(after, rival)
        if (set(was.spaces), set(was.exits)) != (set(now.spaces), set(now.exits)):
            passed = [id for id in now.ends if id in was.ends and is_loose(before, id) and not is_loose(after, id)]
            after = _finished(put(after, *(after.space(id).replace(kind="plain") for id in passed)), rival, was)
    return after


def _behind(board: Board, start: Space) -> Space:
    """A new space beside a start, on the board and as far from all others as may be."""
    around = [cmath.rect(_BEHIND_RADII * start.radius, math.tau * step / 24) for step in range(24)]
    points = np.array([(start.x + each.real, start.y + each.imag) for each in around])
    gaps = np.linalg.norm(points[:, None] - geometry.centers(board.spaces), axis=2) - geometry.radii(board.spaces)
    others = np.delete(gaps, board.spaces.index(start), axis=1).min(axis=1, initial=limits.SIDE_MM)
    margins = np.minimum(points, (board.width, board.height) - points).min(axis=1)
    x, y = points[np.minimum(others, np.where(margins < start.radius, margins - limits.SIDE_MM, np.inf)).argmax()]
    return Space(id=new_id(), x=tidy(x), y=tidy(y), radius=start.radius, shape=start.shape)


def _require_room(board: Board, space: Space) -> None:
    require_pawns(board)
    if len(board.rivals) >= limits.RIVALS:
        raise BoardError(tr("A board can have at most {limit} rivals.", limit=limits.RIVALS))
    if space.kind == "end" or space.id in rivals_spaces(board):
        raise BoardError(tr("A rival cannot begin there. Put it on another space, or on empty ground."))


def with_rival_at(board: Board, space: Space) -> tuple[Board, Space]:
    """On a new space or an old one. Returns the board and the rival's start.

    A run that the players cannot get to becomes its track. Their own start stays theirs, and it sets out behind that.
    """
    _require_room(board, space)
    is_new, others = space.id not in spaces_by_id(board.spaces), players_own(board, "start")
    start = space.replace(kind="start", type=None, target=None, label="", number=None, owner=None)
    after = put(board, start)
    run = reached(after, [space.id], lambda id: id not in rivals_spaces(board))
    theirs = _among_the_players(put(after, start.replace(kind="plain")))
    is_apart = is_new or (any(each != space for each in others) and theirs.isdisjoint(run))
    if is_apart:
        after = put(after, *(after.space(id).replace(owner=space.id) for id in run))
    elif space.kind == "start":
        start = _behind(board, space)
        after = connect(put(board, start.replace(kind="start", owner=start.id)), start.id, space.id)
    after = with_rival(after, start.id)
    after = _finished(after, after.rivals[-1], Track([], [], []))
    return after, after.space(start.id)


def with_track_along(before: Board, after: Board, run: Sequence[str], start: str) -> Board:
    """A run that has been drawn for the rival of a start."""
    return with_tracks_following(before, with_lane_along(before, after, run, start))


def is_stranded(board: Board, rival: Rival) -> bool:
    """Whether it has no way to what it seeks."""
    way = map(board.space, reached(board, [rival.start], lambda id: board.space(id).owner in (None, rival.start)))
    return not (any(each.kind == "end" for each in way) if rival.seeks == "end" else track_of(board, rival).exits)


def without_rival(board: Board, id: str) -> Board:
    """With its track. A start that the players pass, or that another rival shares, stays."""
    rival = find(board, ("rivals", id))
    if sum(each.start == rival.start for each in board.rivals) > 1:
        return delete_component(board, key_of(rival))
    start, own = board.space(rival.start), {each for each, whose in rivals_spaces(board).items() if whose == rival}
    beside = set(neighbors_of(board.links).get(start.id, ())) - own
    if len(beside) > 1 and not start.owner:
        board, own = put(board, start.replace(kind="plain")), own - {start.id}
    return delete(board, space_refs(own))
