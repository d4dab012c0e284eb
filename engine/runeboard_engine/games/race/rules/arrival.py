"""What follows when a pawn comes to a space: its effects, phase by phase, and meeting the pawns that stand there."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import Phase, open_list
from runeboard_engine.games.core.flow import TURN_ENDS, Ending, Now, compiled, finish, go, report
from runeboard_engine.games.core.steps import Event, new_event
from runeboard_engine.games.race.rules.track import Column, Meeting, Race, Slot, Track, pawn_count, put, resume

TYPE_RUNS = new_event(Event("type", ("type",), told="never"))
RETURNED = new_event(Event("turned-away", motion="leap"))
DISPLACED = new_event(Event("displaced", value="seat", motion="leap"))


@compiled
def come_to(track: Track, race: Race, space: int, is_quiet: int) -> None:
    put(race, race.slots[Slot.PAWN], space)
    if is_quiet and track.spaces[space, Column.IS_END]:
        finish(race.flow, Ending.WON)
    elif is_quiet or not (track.effects.has_any[space] or (track.meeting and race.pawns_on[space] > 1)):
        resume(race)
    else:
        race.slots[Slot.LANDING] = space
        race.slots[Slot.PAID] = 0
        race.slots[Slot.PHASE] = Phase.JUMP.value
        open_list(race.flow, track.effects, space, Phase.JUMP.value)


@compiled
def open_next_phase(track: Track, race: Race) -> None:
    """Go on to the next list that has anything in it, or else with what the arrival has interrupted."""
    flow, space = race.flow, race.flow.now[Now.SPACE]
    for phase in range(race.slots[Slot.PHASE] + 1, Phase.LAST.value + 1):
        if phase == Phase.ARRIVAL:
            if space != race.slots[Slot.LANDING]:
                put(race, race.slots[Slot.PAWN], space)
                report(flow, race.slots[Slot.JUMP_EVENT], space, 0)
            if track.meeting and race.pawns_on[space] > 1 and _is_turned_away(track, race, space):
                go(flow, TURN_ENDS)
                return
        if track.effects.first[space, phase] != NONE and (phase == Phase.HAZARD or not race.slots[Slot.PAID]):
            if phase == Phase.LAST:
                race.slots[Slot.CARD] = NONE
                report(flow, TYPE_RUNS, space, 0)
            race.slots[Slot.PHASE] = phase
            open_list(flow, track.effects, space, phase)
            return
    resume(race)


@compiled
def _is_turned_away(track: Track, race: Race, space: int) -> bool:
    """Settle a meeting. Nobody who is moved by one arrives."""
    flow, mover, origin = race.flow, race.slots[Slot.PAWN], race.slots[Slot.ORIGIN]
    if track.spaces[space, Column.IS_SAFE]:
        return False
    if track.meeting == Meeting.RETURN:
        put(race, mover, origin)
        report(flow, RETURNED, origin, 0)
        return True
    for pawn in range(pawn_count(race)):
        seat = race.owner[pawn]
        refuge = origin if track.meeting == Meeting.SWAP else flow.starts[seat]
        if seat != race.owner[mover] and race.position[pawn] == space and refuge != space:
            put(race, pawn, refuge)
            report(flow, DISPLACED, refuge, seat)
    return False
