"""Repeat a lane at even steps round a ring, whatever the ring's shape."""

import cmath
from collections.abc import Sequence
from itertools import pairwise

from runeboard_engine.board.board import Board, spaces_by_id
from runeboard_engine.board.parts import Space
from runeboard_engine.board.paths import links_by_pair
from runeboard_engine.edits.basic import new_id, put, tidy
from runeboard_engine.edits.lanes import LIKELY, with_lane_along
from runeboard_engine.edits.owning import players_own
from runeboard_engine.edits.termini import with_start_moved
from runeboard_engine.edits.ways import is_on_a_ring, onward, reached

_LEAST_STEPS_APART = 3


def _at(space: Space) -> complex:
    return complex(space.x, space.y)


def bare_ring(board: Board, id: str, lanes: int) -> list[Space]:
    """From this space on, if it is on a ring that has no forks, the board's only start, and room for so many lanes."""
    ring, starts = [*map(board.space, reached(board, [id]))], players_own(board, "start")
    is_bare = all(len(onward(board, each.id)) == 1 and not each.owner for each in ring) and is_on_a_ring(board, id)
    has_room = len(ring) >= lanes * _LEAST_STEPS_APART and all(each.kind in ("plain", "start", "end") for each in ring)
    return ring if is_bare and has_room and len(starts) == 1 and starts[0] in ring else []


def with_lanes_round(before: Board, after: Board, run: Sequence[str], lanes: int) -> Board:
    """A new run that leaves a `bare_ring` becomes so many lanes, each with its start just past its fork."""
    ring, links = bare_ring(before, run[0], lanes), links_by_pair(after.links)
    middle, board = sum(map(_at, ring)) / len(ring), with_lane_along(before, after, run, LIKELY)
    if (start := players_own(board, "start")[0]).id != ring[1].id:
        board = with_start_moved(board, start, ring[1].id)
    for fork in (ring[lane * len(ring) // lanes] for lane in range(1, lanes)):
        turn = cmath.rect(1, cmath.phase(middle - _at(fork)) - cmath.phase(middle - _at(ring[0])))
        places = {id: _at(fork) + (_at(after.space(id)) - _at(ring[0])) * turn for id in run[1:]}
        ids = {run[0]: fork.id} | {id: new_id() for id in places}
        spaces = (after.space(id).replace(id=ids[id], x=tidy(at.real), y=tidy(at.imag)) for id, at in places.items())
        drawn = (links[pair] for pair in pairwise(run))
        copies = (link.replace(source=ids[link.source], target=ids[link.target]) for link in drawn)
        board = with_lane_along(board, put(board, *spaces, *copies), list(ids.values()), LIKELY)
    return board


def is_a_spur(before: Board, run: Sequence[str]) -> bool:
    """Whether a run leaves a space that was there, and meets neither another nor itself."""
    old = spaces_by_id(before.spaces)
    return len({*run}) == len(run) > 1 and [id for id in run if id in old] == [run[0]]
