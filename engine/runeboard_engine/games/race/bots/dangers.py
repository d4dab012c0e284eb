"""What may befall pawns before their player's next turn: other pawns, and rivals."""

from runeboard_engine.games.core.flow import Now, compiled
from runeboard_engine.games.race.bots.advice import Advice, Pace, Reach, Sight
from runeboard_engine.games.race.bots.prospects import lane_for, worth_of
from runeboard_engine.games.race.rules.moves import NEARER, QUEUE, REACHED, new_mark
from runeboard_engine.games.race.rules.pawns import pawn_count, pawns_of_on
from runeboard_engine.games.race.rules.track import Catches, Column, Meeting, Node, Race, RivalColumn, Room, Track

_ROUNDS_IN_VIEW = 4
"""A rival that needs more to come to a pawn is no danger to it yet."""
_CAUGHT_AT_ITS_PACE, _CAUGHT_AT_MOST = 0.6, 0.95
_SHELTERED = 0.3
"""The share of the danger that is left on a safe space, which a pawn has to leave some time."""


@compiled
def loss_by_pawn(track: Track, advice: Advice, race: Race, seat: int, pawn: int) -> float:
    """The turns that another player's pawn can be expected to cost a seat with its next moves."""
    origin, loss = race.position[pawn], 0.0
    row = lane_for(track, advice, race, race.owner[pawn]) + origin
    for entry in range(advice.sights[row, Sight.REACH], advice.sights[row + 1, Sight.REACH]):
        space = int(advice.reach[entry, Reach.SPACE])
        if race.pawns_on[space]:
            met = pawns_of_on(track, race, seat, space)
            if met == 1 or (met > 1 and track.spaces[space, Column.ROOM] != Room.BLOCKADE):
                refuge = origin if track.meeting == Meeting.SWAP else race.flow.starts[seat]
                setback = worth_of(track, advice, race, seat, refuge) - worth_of(track, advice, race, seat, space)
                loss += advice.reach[entry, Reach.CHANCE] * met * max(setback, 0.0)
    return loss


@compiled
def steps_in_a_round(advice: Advice, race: Race, rival: int) -> float:
    return float(advice.paces[rival, Pace.TURN] * race.flow.now[Now.PLAYERS] + advice.paces[rival, Pace.ROUND])


@compiled
def hunted(track: Track, advice: Advice, race: Race, seat: int) -> tuple[float, float]:
    """The chance that no rival ends the game by a catch, and the turns that others' catches cost the seat's side."""
    escapes, loss = 1.0, 0.0
    for rival in range(len(track.rivals)):
        catches, pace = track.rivals[rival, RivalColumn.CATCHES], steps_in_a_round(advice, race, rival)
        if catches == Catches.NOBODY:
            continue
        mark = _count_steps_from(track, race, rival, int(_ROUNDS_IN_VIEW * pace) + 1)
        for pawn in range(pawn_count(track, race)):
            space, owner = race.position[pawn], race.owner[pawn]
            node = track.rivals[rival, RivalColumn.LANES] + space
            if race.scratch[REACHED, node] != mark or track.spaces[space, Column.IS_END]:
                continue
            nearness = pace / max(race.scratch[NEARER, node], 0.5)
            chance = min(_CAUGHT_AT_ITS_PACE * nearness * nearness * nearness, _CAUGHT_AT_MOST)
            chance *= _SHELTERED if track.spaces[space, Column.IS_REFUGE] else 1.0
            if catches == Catches.GAME:
                escapes *= 1 - chance
            elif owner == seat or track.is_team:
                afresh = worth_of(track, advice, race, owner, race.flow.starts[owner])
                loss += chance * max(afresh - worth_of(track, advice, race, owner, space), 0.0)
    return escapes, loss


@compiled
def _count_steps_from(track: Track, race: Race, rival: int, most: int) -> int:
    """Into the row NEARER, for the nodes that get the mark which is returned."""
    scratch, mark, head, tail = race.scratch, new_mark(race), 0, 1
    origin = scratch[QUEUE, 0] = track.rivals[rival, RivalColumn.LANES] + race.rivals[rival]
    scratch[REACHED, origin], scratch[NEARER, origin] = mark, 0
    while head < tail and scratch[NEARER, scratch[QUEUE, head]] < most:
        node = scratch[QUEUE, head]
        head += 1
        for link in range(track.nodes[node, Node.AHEAD], track.nodes[node + 1, Node.AHEAD]):
            other = track.links[link]
            if scratch[REACHED, other] != mark:
                scratch[REACHED, other], scratch[NEARER, other] = mark, scratch[NEARER, node] + 1
                scratch[QUEUE, tail] = other
                tail += 1
    return mark
