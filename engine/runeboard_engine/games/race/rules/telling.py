"""Why a pawn moves, stays or is held. Nothing here changes a game: it only picks the events and words that tell it."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import OVER, Ending, Now, compiled, report, report_with
from runeboard_engine.games.core.packed_move import is_backward, landing_of, went_on
from runeboard_engine.games.core.steps import Event, Variant, new_event
from runeboard_engine.games.race.rules.moves import GOTO
from runeboard_engine.games.race.rules.pawns import may_enter, mover_at, pawn_count
from runeboard_engine.games.race.rules.spaces import BARRED, BLOCKED, PAY, SENT_AHEAD, SENT_BACK, TOOK_PASSAGE
from runeboard_engine.games.race.rules.track import COMPANY, Column, Race, Slot, Track

MOVED = new_event(Event("moved", ("landing",), motion="walk"))
MOVED_BACK = new_event(Event("moved-back", ("landing",), motion="walk"))
BOUNCED = new_event(Event("bounced", ("landing",), motion="walk"))
REBOUNDED = new_event(Event("rebounded", ("landing",), motion="walk"))
"""After an effect's walk, which nobody rolled."""
STOPPED = new_event(Event("stopped"))
DIVERTED = new_event(Event("diverted"))
CROWDED_OUT = new_event(Event("crowded-out"))
CUT_SHORT = new_event(Event("cut-short"))
STUCK = new_event(Event("stuck"))
STAYED = new_event(Event("stayed"))
OVERSHOT = new_event(Event("overshot"))
SNARED = new_event(Event("snared", value="hold"))
STRANDED = new_event(Event("stranded"))
JOINED = new_event(Event("joined", value="seat"))


@compiled
def tell_move(track: Track, race: Race, move: int) -> None:
    """Before it is made."""
    flow, landing, pawn = race.flow, landing_of(move), race.slots[Slot.PAWN]
    if race.slots[Slot.COLOR] == GOTO:
        if landing != race.slots[Slot.STEPS]:
            report(flow, DIVERTED, race.slots[Slot.STEPS], 0)
        is_ahead = track.spaces[landing, Column.TO_END] < track.spaces[mover_at(race), Column.TO_END]
        report_with(flow, SENT_AHEAD if is_ahead else SENT_BACK, landing, 0, pawn)
        return
    if went_on(move):
        report(flow, CROWDED_OUT, NONE, 0)
    if not is_backward(move):
        report_with(flow, MOVED, landing, 0, pawn)
    elif race.slots[Slot.STEPS] < 0:
        report_with(flow, MOVED_BACK, landing, 0, pawn)
    else:
        report_with(flow, REBOUNDED if race.slots[Slot.EFFECTS_RUN] else BOUNCED, landing, 0, pawn)
    if track.has_stops and track.spaces[landing, Column.STOPS] and not track.spaces[landing, Column.IS_END]:
        report(flow, STOPPED, NONE, 0)


@compiled
def tell_stay(track: Track, race: Race) -> None:
    space, steps, color = mover_at(race), race.slots[Slot.STEPS], race.slots[Slot.COLOR]
    if color == GOTO and not track.spaces[space, Column.IS_END]:
        report(race.flow, BLOCKED if may_enter(track, race, race.flow.now[Now.SEAT], steps) else BARRED, steps, 0)
    elif color == NONE and 0 < track.spaces[space, Column.EXACT_ROLL] < steps:
        report(race.flow, OVERSHOT, space, track.spaces[space, Column.EXACT_ROLL])
    else:
        report(race.flow, STAYED if race.slots[Slot.EFFECTS_RUN] else STUCK, space, 0)


@compiled
def tell_hold(track: Track, race: Race) -> None:
    """At the end of a turn, since until then an effect may take the pawn away again."""
    if race.flow.ignored[SNARED] and race.flow.ignored[STRANDED] and race.flow.ignored[JOINED]:
        return
    space = mover_at(race)
    holds = track.spaces[space, Column.HOLDS]
    if holds == NONE or space == race.slots[Slot.ORIGIN]:
        return
    if holds != COMPANY:
        report(race.flow, SNARED, space, holds)
    elif race.pawns_on[space] == 1:
        report(race.flow, STRANDED, space, 0)
    elif race.pawns_on[space] == 2:
        for pawn in range(pawn_count(track, race)):
            if race.position[pawn] == space and race.owner[pawn] != race.owner[race.slots[Slot.PAWN]]:
                report(race.flow, JOINED, space, race.owner[pawn])


@compiled
def variant(track: Track, race: Race) -> int:
    now = race.flow.now
    is_sent = now[Now.SPACE] != race.slots[Slot.LANDING] and race.slots[Slot.JUMP_EVENT] != TOOK_PASSAGE
    if now[Now.STEP] == PAY and is_sent:
        return Variant.SENT.value
    if now[Now.STEP] == OVER and now[Now.ENDING] == Ending.WON and not track.spaces[mover_at(race), Column.IS_END]:
        return Variant.OTHERWISE.value
    return Variant.PLAIN.value
