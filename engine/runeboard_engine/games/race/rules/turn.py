"""A pawn's turn, apart from how it opens, where a move can end, and what spaces and cards do."""

from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import RUNNING_EFFECTS, Phase, Repertoire, next_row
from runeboard_engine.games.core.flow import (
    TURN_ENDS,
    TURN_STARTS,
    Awaits,
    Ending,
    Now,
    apart,
    ask_yes_or_no,
    compiled,
    count_turn,
    finish,
    go,
    pass_to_next_seat,
    report,
    reset,
    serve_lost_turn,
)
from runeboard_engine.games.core.packed_move import landing_of, pawn_in
from runeboard_engine.games.core.steps import Event, Step, new_event, new_stage, new_step
from runeboard_engine.games.race.rules.arrival import come_to, open_next_phase
from runeboard_engine.games.race.rules.moves import GOTO, MOVE, SETTING_OFF, offer_moves, walked
from runeboard_engine.games.race.rules.opening import ask_opening, open_turn, take_up_pawn
from runeboard_engine.games.race.rules.own_effects import EFFECTS
from runeboard_engine.games.race.rules.spaces import KINDS
from runeboard_engine.games.race.rules.telling import CUT_SHORT, tell_hold, tell_move, tell_stay
from runeboard_engine.games.race.rules.track import (
    COMPANY,
    CardColumn,
    Column,
    Race,
    Slot,
    Track,
    mover_at,
    pawn_count,
    pawn_of,
    resume,
)

BUY = new_step(Step("buy", "answer"))
_ANOTHER_TURN = new_stage()
WAITED = new_event(Event("waited", ("lost turn",)))
BOUGHT = new_event(Event("bought", ("turn bought",)))

REPERTOIRE = Repertoire([*KINDS.effects, *EFFECTS.values()])
_run_effect, _answer_effect = REPERTOIRE.run, REPERTOIRE.answer
_MOST_EFFECTS = limits.EFFECTS_IN_A_TURN


@apart
@compiled
def begin(track: Track, race: Race, players: int) -> None:
    for pawn in range(pawn_count(race)):
        race.pawns_on[race.position[pawn]] = 0
    reset(race.flow, players)
    for seat in range(players):
        start, pawn = track.starts[seat % len(track.starts)], pawn_of(race, seat)
        race.position[pawn] = race.flow.starts[seat] = start
        race.owner[pawn] = seat
        race.pawns_on[start] += 1
        race.purse[seat] = 0
        for token in range(len(track.tokens)):
            race.tokens[seat, token] = track.tokens[token]
    for card in range(len(track.cards)):
        race.cards_left[card] = track.cards[card, CardColumn.COUNT]
    race.slots[Slot.STACK] = track.coins
    race.slots[Slot.HOARD] = race.slots[Slot.AGAIN] = 0
    go(race.flow, TURN_STARTS)
    change_turns(track, race)


@compiled
def advance(track: Track, race: Race, option: int) -> None:
    """Take an alternative of any step, and run on to the next step, in whichever turn that is."""
    if race.flow.now[Now.STEP] == BUY:
        _buy_or_pass(race, option)
    else:
        play_step(track, race, option)
    change_turns(track, race)


@compiled
def play_step(track: Track, race: Race, option: int) -> None:
    """Take an alternative of any step but BUY, and run until a step is awaited, or the game or the turn ends."""
    decide(track, race, option)
    carry_on(track, race)


@compiled
def decide(track: Track, race: Race, option: int) -> None:
    """Take the alternative, and run no stage."""
    if race.flow.now[Now.STEP] == MOVE:
        make_move(track, race, option)
    elif race.flow.now[Now.STEP] == track.draw_step:
        open_turn(track, race, option)
    else:
        go(race.flow, RUNNING_EFFECTS)
        _answer_effect(track, race, option)


@compiled
def make_move(track: Track, race: Race, move: int) -> None:
    race.slots[Slot.PAWN] = pawn_in(move)
    if race.slots[Slot.COLOR] == GOTO and landing_of(move) == mover_at(race) != race.slots[Slot.STEPS]:
        # To arrive again would set off the same goto.
        _stay(track, race)
    else:
        race.slots[Slot.LAST_WALK] = walked(race, move)
        tell_move(track, race, move)
        come_to(track, race, landing_of(move), race.slots[Slot.IS_QUIET])


@compiled
def _stay(track: Track, race: Race) -> None:
    """With nowhere to move to, nothing is triggered."""
    tell_stay(track, race)
    resume(race)


@compiled
def carry_on(track: Track, race: Race) -> None:
    """Run the stages of this turn that wait for nobody."""
    while race.flow.now[Now.STEP] == SETTING_OFF or race.flow.now[Now.STEP] == RUNNING_EFFECTS:
        run_stage(track, race)


@compiled
def run_stage(track: Track, race: Race) -> None:
    """One of SETTING_OFF and RUNNING_EFFECTS: list a move's landings, run one effect, or open the next list."""
    flow, slots = race.flow, race.slots
    if flow.now[Now.STEP] == SETTING_OFF:
        offer_moves(track, race)
        if flow.now[Now.COUNT] == 0:
            _stay(track, race)
        elif flow.now[Now.COUNT] == 1 and slots[Slot.COLOR] == GOTO:
            make_move(track, race, flow.options[0])
        return
    row = next_row(flow, track.effects)
    if row == NONE:
        open_next_phase(track, race)
    elif slots[Slot.PHASE] == Phase.LAST and slots[Slot.EFFECTS_RUN] == _MOST_EFFECTS:
        report(flow, CUT_SHORT, NONE, _MOST_EFFECTS)
        go(flow, TURN_ENDS)
    else:
        slots[Slot.EFFECTS_RUN] += slots[Slot.PHASE] == Phase.LAST
        _run_effect(track, race, row)


@compiled
def waits_for_company(track: Track, race: Race, pawn: int) -> bool:
    space = race.position[pawn]
    return bool(track.spaces[space, Column.HOLDS] == COMPANY and race.pawns_on[space] == 1)


@compiled
def _are_all_held(track: Track, race: Race) -> bool:
    pawn = 0
    while pawn < pawn_count(race) and waits_for_company(track, race, pawn):
        pawn += 1
    return pawn == pawn_count(race)


@compiled
def change_turns(track: Track, race: Race) -> None:
    """From the end of a turn to the next one in which something is drawn or thrown."""
    flow = race.flow
    while flow.now[Now.AWAITS] == Awaits.NOBODY:
        if flow.now[Now.STEP] == TURN_ENDS:
            if len(track.releases):
                tell_hold(track, race)
            if track.has_company_holds and _are_all_held(track, race):
                finish(flow, Ending.ALL_HELD)
                return
            if race.slots[Slot.AGAIN]:
                race.slots[Slot.AGAIN] = 0
                go(flow, _ANOTHER_TURN)
            elif race.purse[flow.now[Now.SEAT]] > 0:
                ask_yes_or_no(flow, BUY)
                return
            else:
                pass_to_next_seat(flow)
        is_regular = flow.now[Now.STEP] == TURN_STARTS
        if not is_regular and flow.now[Now.STEP] != _ANOTHER_TURN:
            raise LookupError("A pawn's turn has come to a stage that it does not know.")
        take_up_pawn(race)
        if not count_turn(flow) or (is_regular and serve_lost_turn(flow)):
            continue
        if track.has_company_holds and waits_for_company(track, race, race.slots[Slot.PAWN]):
            report(flow, WAITED, mover_at(race), 0)
            go(flow, TURN_ENDS)
        else:
            ask_opening(track, race)


@compiled
def _buy_or_pass(race: Race, buys: int) -> None:
    if buys:
        race.purse[race.flow.now[Now.SEAT]] -= 1
        race.slots[Slot.STACK] += 1
        report(race.flow, BOUGHT, NONE, 0)
        go(race.flow, _ANOTHER_TURN)
    else:
        pass_to_next_seat(race.flow)
