"""How a rival moves, and what becomes of the pawns that it meets."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import OVER, Now, apart, compiled, report, report_with
from runeboard_engine.games.core.steps import Event, new_event
from runeboard_engine.games.race.rules.arrival import CAPTURED
from runeboard_engine.games.race.rules.endings import ends_at_home, time_is_up
from runeboard_engine.games.race.rules.moves import NEARER, QUEUE, REACHED, new_mark, space_of
from runeboard_engine.games.race.rules.pawns import pawn_count, put
from runeboard_engine.games.race.rules.track import Catches, Column, Node, Race, RivalColumn, Track

RIVAL_MOVED = new_event(Event("rival-moved", value="rival", motion="prowl"))
RIVAL_STAYED = new_event(Event("rival-stayed", value="rival"))
RIVAL_ARRIVED = new_event(Event("rival-arrived", ("time up",), value="rival"))
RIVAL_CAUGHT = new_event(Event("rival-caught", ("time up",), value="rival"))
RIVAL_BUMPED = new_event(Event("rival-bumped", value="rival", motion="leap"))
"""Its seat is the pawn's."""
RIVAL_BUMPED_SHARED = new_event(Event("rival-bumped-shared", value="rival", motion="leap"))


@compiled
def has_prey(track: Track, race: Race, space: int) -> bool:
    """Whether a pawn that can be caught stands there."""
    return bool(race.pawns_on[space] > 0 and track.spaces[space, Column.IS_REFUGE] == 0)


@apart
@compiled
def advance_rival(track: Track, race: Race, rival: int, steps: int) -> None:
    flow, left, catches = race.flow, steps, track.rivals[rival, RivalColumn.CATCHES] != Catches.NOBODY
    while True:
        if catches and has_prey(track, race, race.rivals[rival]):
            _catch(track, race, rival)
        if left == 0 or flow.now[Now.STEP] == OVER:
            return
        length = _find_way(track, race, rival)
        if length == 0:
            if left == steps:
                report(flow, RIVAL_STAYED, race.rivals[rival], rival)
            return
        space, is_held_up = NONE, False
        while length > 0 and left > 0 and not is_held_up:
            length, left = length - 1, left - 1
            space = race.rivals[rival] = race.scratch[QUEUE, length]
            is_held_up = track.spaces[space, Column.IS_END] == 1 or (catches and has_prey(track, race, space))
        report(flow, RIVAL_MOVED, space, rival)
        if track.spaces[space, Column.IS_END]:
            time_is_up(track, race, RIVAL_ARRIVED, space, rival)


@compiled
def _find_way(track: Track, race: Race, rival: int) -> int:
    """Put the spaces of its shortest way into the row QUEUE, the last first, and return how many.

    Links are sorted by id, so of equal ways the search comes first to the one whose steps have the lowest.
    """
    scratch, mark, seeks_pawns = race.scratch, new_mark(race), track.rivals[rival, RivalColumn.SEEKS_PAWNS]
    origin = scratch[QUEUE, 0] = track.rivals[rival, RivalColumn.LANES] + race.rivals[rival]
    scratch[REACHED, origin] = mark
    head, tail = 0, 1
    while head < tail:
        node = scratch[QUEUE, head]
        space = space_of(track, node)
        if has_prey(track, race, space) if seeks_pawns else track.spaces[space, Column.IS_END] == 1:
            length = 0
            while node != origin:
                scratch[QUEUE, length] = space_of(track, node)
                node, length = scratch[NEARER, node], length + 1
            return length
        head += 1
        for link in range(track.nodes[node, Node.AHEAD], track.nodes[node + 1, Node.AHEAD]):
            other = track.links[link]
            if scratch[REACHED, other] != mark:
                scratch[REACHED, other], scratch[NEARER, other] = mark, node
                scratch[QUEUE, tail] = other
                tail += 1
    return 0


@compiled
def _catch(track: Track, race: Race, rival: int) -> None:
    flow, space, seat = race.flow, race.rivals[rival], race.flow.now[Now.SEAT]
    if track.rivals[rival, RivalColumn.CATCHES] == Catches.GAME:
        time_is_up(track, race, RIVAL_CAUGHT, space, rival)
        return
    for pawn in range(pawn_count(track, race)):
        if race.position[pawn] == space and flow.now[Now.STEP] != OVER:
            start = flow.starts[race.owner[pawn]]
            report(flow, CAPTURED, space, 0)
            put(race, pawn, start)
            flow.now[Now.SEAT] = race.owner[pawn]
            report_with(flow, RIVAL_BUMPED if track.pawn_stride else RIVAL_BUMPED_SHARED, start, rival, pawn)
            flow.now[Now.SEAT] = seat
            ends_at_home(track, race, pawn)
