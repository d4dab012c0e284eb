"""From one turn to the next: the new card, what follows a turn or a round, and who is next."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import RUNNING_EFFECTS
from runeboard_engine.games.core.flow import (
    TURN_ENDS,
    TURN_STARTS,
    Awaits,
    Now,
    apart,
    ask_yes_or_no,
    compiled,
    count_turn,
    go,
    pass_to_next_seat,
    report,
    serve_lost_turn,
)
from runeboard_engine.games.core.steps import Event, Step, new_event, new_stage, new_step
from runeboard_engine.games.race.rules.cards import DEAL, ask_card
from runeboard_engine.games.race.rules.endings import ALL_WAIT, is_done, time_is_up
from runeboard_engine.games.race.rules.opening import ask_opening, take_up_first_pawn
from runeboard_engine.games.race.rules.pawns import first_pawn, pawn_count, waits_for_company
from runeboard_engine.games.race.rules.telling import tell_hold
from runeboard_engine.games.race.rules.track import Column, Part, Race, Slot, Track, run_list

BUY = new_step(Step("buy", "answer"))
_ANOTHER_TURN = new_stage()
WAITED = new_event(Event("waited", ("lost turn",)))
BOUGHT = new_event(Event("bought", ("turn bought",)))
LAST_ROUND = new_event(Event("last-round", ("time up",)))


@compiled
def has_effects_to_run(track: Track, race: Race) -> bool:
    """Between turns."""
    return track.has_epilogue and bool(race.flow.now[Now.STEP] == RUNNING_EFFECTS)


@compiled
def change_turns(track: Track, race: Race) -> None:
    """Go on until a step is awaited, the game is over, or a list of effects is to run."""
    flow = race.flow
    while flow.now[Now.AWAITS] == Awaits.NOBODY and not has_effects_to_run(track, race):
        if flow.now[Now.STEP] == TURN_ENDS and not (track.has_epilogue and _wind_up(track, race)):
            _end_turn(track, race)
        is_regular = flow.now[Now.STEP] == TURN_STARTS
        if is_regular or flow.now[Now.STEP] == _ANOTHER_TURN:
            _start_turn(track, race, is_regular)
        elif flow.now[Now.AWAITS] == Awaits.NOBODY and not has_effects_to_run(track, race):
            raise LookupError("A pawn's turn has come to a stage that it does not know.")


@compiled
def _wind_up(track: Track, race: Race) -> bool:
    """Begin the next thing that follows a turn or a round, and return whether there was one."""
    if race.slots[Slot.PART] != Part.AFTER_ROUND:
        return follow_turn(track, race)
    race.slots[Slot.PART] = Part.IDLE.value
    _count_round(track, race)
    return True


@apart
@compiled
def follow_turn(track: Track, race: Race) -> bool:
    """Begin the draw into the hand, or else the effects after the turn. False if those are done."""
    slots = race.slots
    if slots[Slot.PART] == Part.PLAYED:
        slots[Slot.PART] = Part.REPLENISHED.value
        if track.hand and ask_card(track, race, track.turn_deck, DEAL):
            return True
    if slots[Slot.PART] == Part.REPLENISHED:
        slots[Slot.PART] = Part.IDLE.value
        if track.after_turn != NONE:
            _run_afresh(race, track.after_turn)
            return True
    return False


@compiled
def _run_afresh(race: Race, row: int) -> None:
    """With a count of effects of its own, so that no turn can use up the rival's move."""
    race.slots[Slot.EFFECTS_RUN] = race.slots[Slot.DEPTH] = 0
    race.slots[Slot.CARD] = NONE
    run_list(race, row)


@compiled
def _end_turn(track: Track, race: Race) -> None:
    flow, seat = race.flow, race.flow.now[Now.SEAT]
    if len(track.releases):
        tell_hold(track, race)
    if track.has_company_holds and _first_waiting(track, race, 0, pawn_count(track, race)) != NONE:
        time_is_up(track, race, ALL_WAIT, NONE, 0)
    elif race.slots[Slot.AGAIN]:
        race.slots[Slot.AGAIN] = 0
        go(flow, _ANOTHER_TURN)
    elif race.purse[seat] > 0 and not is_done(track, race, seat):
        ask_yes_or_no(flow, BUY)
    else:
        _pass_on(track, race)


@compiled
def _start_turn(track: Track, race: Race, is_regular: bool) -> None:
    flow, first = race.flow, first_pawn(track, race.flow.now[Now.SEAT])
    take_up_first_pawn(track, race)
    if is_done(track, race, flow.now[Now.SEAT]):
        _pass_over(track, race)
    elif count_turn(flow) and not (is_regular and serve_lost_turn(flow)):
        waiting = _first_waiting(track, race, first, first + track.pawns) if track.has_company_holds else NONE
        if waiting == NONE:
            ask_opening(track, race)
        else:
            report(flow, WAITED, race.position[waiting], 0)
            go(flow, TURN_ENDS)


@compiled
def _first_waiting(track: Track, race: Race, first: int, end: int) -> int:
    """Of some pawns, if all that are off the ends wait for company. Else NONE."""
    waiting = NONE
    for pawn in range(first, end):
        if not (track.has_family_rules and track.spaces[race.position[pawn], Column.IS_END]):
            if not waits_for_company(track, race, pawn):
                return NONE
            waiting = pawn if waiting == NONE else waiting
    return waiting


@apart
@compiled
def _pass_over(track: Track, race: Race) -> None:
    _pass_on(track, race)


@compiled
def _pass_on(track: Track, race: Race) -> None:
    flow = race.flow
    if track.picks:
        race.slots[Slot.TRIES] = race.slots[Slot.STREAK] = 0
    if not (track.has_epilogue and flow.now[Now.SEAT] == flow.now[Now.PLAYERS] - 1):
        pass_to_next_seat(flow)
    elif track.after_round == NONE:
        _count_round(track, race)
    else:
        race.slots[Slot.PART] = Part.AFTER_ROUND.value
        _run_afresh(race, track.after_round)


@apart
@compiled
def _count_round(track: Track, race: Race) -> None:
    race.slots[Slot.ROUNDS] += int(track.rounds > 0)
    if 0 < track.rounds <= race.slots[Slot.ROUNDS]:
        time_is_up(track, race, LAST_ROUND, NONE, track.rounds)
    else:
        pass_to_next_seat(race.flow)


@compiled
def buy_or_pass(track: Track, race: Race, buys: int) -> None:
    if buys:
        race.purse[race.flow.now[Now.SEAT]] -= 1
        race.slots[Slot.STACK] += 1
        report(race.flow, BOUGHT, NONE, 0)
        go(race.flow, _ANOTHER_TURN)
    else:
        _pass_on(track, race)
