"""What follows when a pawn comes to a space: its effects, phase by phase, and meeting the pawns that stand there."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import Phase, open_list
from runeboard_engine.games.core.flow import OVER, TURN_ENDS, Now, compiled, go, report, report_with
from runeboard_engine.games.core.steps import Event, new_event
from runeboard_engine.games.race.rules.endings import ends_at_home
from runeboard_engine.games.race.rules.pawns import may_enter, pawn_count, put
from runeboard_engine.games.race.rules.track import Column, Meeting, Race, Slot, Track, resume

TYPE_RUNS = new_event(Event("type", ("type",), told="never"))
RETURNED = new_event(Event("turned-away", motion="leap"))
CAPTURED = new_event(Event("captured", ("capture",), told="never"))
"""Its subject is where the pawn stood. The event that tells of it has where the pawn goes."""
DISPLACED = new_event(Event("displaced", value="seat", motion="leap"))


@compiled
def come_to(track: Track, race: Race, space: int, is_quiet: int) -> None:
    put(race, race.slots[Slot.PAWN], space)
    if is_quiet or not (track.effects.has_any[space] or (track.meeting and race.pawns_on[space] > 1)):
        if not ((is_quiet or track.has_home_types) and ends_at_home(track, race, race.slots[Slot.PAWN])):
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
                report_with(flow, race.slots[Slot.JUMP_EVENT], space, 0, race.slots[Slot.PAWN])
            # On an end, that is the space's own effect.
            is_home_type = track.has_home_types and not track.spaces[space, Column.IS_END]
            if is_home_type and ends_at_home(track, race, race.slots[Slot.PAWN]):
                return
            if track.meeting and race.pawns_on[space] > 1 and _meet(track, race, space):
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
def _meet(track: Track, race: Race, space: int) -> bool:
    """Settle a meeting with other players' pawns, and return whether it ends the turn. Nobody it moves arrives."""
    flow, mover, origin = race.flow, race.slots[Slot.PAWN], race.slots[Slot.ORIGIN]
    for pawn in range(0 if track.spaces[space, Column.IS_SAFE] else pawn_count(track, race)):
        seat = race.owner[pawn]
        if race.position[pawn] != space or seat == race.owner[mover]:
            continue
        if track.meeting == Meeting.RETURN:
            go(flow, TURN_ENDS)
            _displace(track, race, mover, origin, RETURNED)
            return True
        refuge = (
            origin if track.meeting == Meeting.SWAP and _may_swap_to(track, race, seat, origin) else flow.starts[seat]
        )
        if refuge != space:
            report(flow, CAPTURED, space, 0)
            _displace(track, race, pawn, refuge, DISPLACED)
        if flow.now[Now.STEP] == OVER:
            return True
    return False


@compiled
def _may_swap_to(track: Track, race: Race, seat: int, space: int) -> bool:
    return may_enter(track, race, seat, space) and not (track.has_entry and track.spaces[space, Column.IS_START] == 1)


@compiled
def _displace(track: Track, race: Race, pawn: int, space: int, event: int) -> None:
    put(race, pawn, space)
    report_with(race.flow, event, space, race.owner[pawn], pawn)
    if track.has_home_types:
        ends_at_home(track, race, pawn)
