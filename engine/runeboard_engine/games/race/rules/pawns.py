"""Whose pawns stand where, and where the mover may go."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import Now, apart, compiled
from runeboard_engine.games.race.rules.track import COMPANY, Column, Race, Room, Slot, Track


@compiled
def start_for(seat: int, players: int, starts: int, is_spread: bool) -> int:
    """Which of so many starts a seat takes."""
    return seat * starts // players if is_spread else 0 if starts == 1 else seat % starts


@compiled
def first_pawn(track: Track, seat: int) -> int:
    """A seat moves this one and those that follow, `track.pawns` in all."""
    return seat * track.pawn_stride


@compiled
def pawn_count(track: Track, race: Race) -> int:
    return track.pawns + first_pawn(track, race.flow.now[Now.PLAYERS] - 1)


@compiled
def mover_at(race: Race) -> int:
    """The space of the pawn that moves."""
    return int(race.position[race.slots[Slot.PAWN]])


@compiled
def take_up(race: Race, pawn: int) -> None:
    """Make it this turn's pawn."""
    race.slots[Slot.PAWN] = pawn
    race.slots[Slot.ORIGIN] = race.position[pawn]


@compiled
def put(race: Race, pawn: int, space: int) -> None:
    race.pawns_on[race.position[pawn]] -= 1
    race.position[pawn] = space
    race.pawns_on[space] += 1


@compiled
def pawns_of_on(track: Track, race: Race, seat: int, space: int) -> int:
    count, first = 0, first_pawn(track, seat)
    for pawn in range(first, first + track.pawns):
        count += int(race.position[pawn] == space)
    return count


@compiled
def is_first_there(race: Race, first: int, pawn: int) -> bool:
    """Pawns of one player on one space are alike, and the first stands for them."""
    alike = 0
    for other in range(first, pawn):
        alike += int(race.position[other] == race.position[pawn])
    return alike == 0


@compiled
def pawns_where(track: Track, race: Race, seat: int, column: int) -> int:
    """How many of a seat's pawns stand on spaces that have a 1 in that column."""
    count, first = 0, first_pawn(track, seat)
    for pawn in range(first, first + track.pawns):
        count += track.spaces[race.position[pawn], column]
    return count


@compiled
def waits_for_company(track: Track, race: Race, pawn: int) -> bool:
    space = race.position[pawn]
    return bool(track.spaces[space, Column.HOLDS] == COMPANY and race.pawns_on[space] == 1)


@compiled
def may_enter(track: Track, race: Race, seat: int, space: int) -> bool:
    if not track.has_lanes:
        return True
    owner = track.spaces[space, Column.OWNER]
    return bool(owner == NONE or owner == race.flow.starts[seat])


@compiled
def node_of(track: Track, race: Race, space: int) -> int:
    """From which the mover's steps lead on."""
    if not track.has_lanes:
        return space
    return int(track.spaces[race.flow.starts[race.flow.now[Now.SEAT]], Column.LANES] + space)


@compiled
def is_taken(track: Track, race: Race, space: int) -> bool:
    """Whether the pawns on a space keep the mover off."""
    if not track.can_fill_up:
        return False
    room = track.spaces[space, Column.ROOM]
    if room * race.pawns_on[space] == 0:
        return False
    return not track.has_family_rules or bool(room == Room.ANY) or _is_taken_by_some(track, race, space)


@apart
@compiled
def _is_taken_by_some(track: Track, race: Race, space: int) -> bool:
    if track.spaces[space, Column.ROOM] == Room.BLOCKADE:
        return is_blockade(track, race, space)
    return bool(race.slots[Slot.IS_QUIET] == 1) or pawns_of_on(track, race, race.flow.now[Now.SEAT], space) > 0


@compiled
def is_in_the_way(track: Track, race: Race, space: int) -> bool:
    return is_taken(track, race, space) and space != mover_at(race)


@apart
@compiled
def is_blockade(track: Track, race: Race, space: int) -> bool:
    """Whether two pawns of another player bar it."""
    if race.pawns_on[space] < 2 or track.spaces[space, Column.ROOM] != Room.BLOCKADE:
        return False
    most = 0
    for seat in range(race.flow.now[Now.PLAYERS]):
        if seat != race.flow.now[Now.SEAT]:
            most = max(most, pawns_of_on(track, race, seat, space))
    return most > 1


@apart
@compiled
def faces_a_blockade(track: Track, race: Race) -> bool:
    """Anywhere on the board."""
    pawn = 0
    while pawn < pawn_count(track, race) and not is_blockade(track, race, race.position[pawn]):
        pawn += 1
    return pawn < pawn_count(track, race)
