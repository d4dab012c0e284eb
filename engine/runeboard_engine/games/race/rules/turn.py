"""A pawn's turn, apart from how it opens, where a move can end, and what spaces and cards do."""

from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import RUNNING_EFFECTS, Phase, Repertoire, next_row
from runeboard_engine.games.core.flow import TURN_ENDS, TURN_STARTS, Now, compiled, go, report, reset
from runeboard_engine.games.core.packed_move import landing_of
from runeboard_engine.games.race.rules.arrival import come_to, open_next_phase
from runeboard_engine.games.race.rules.between_turns import BUY, buy_or_pass, change_turns, has_effects_to_run
from runeboard_engine.games.race.rules.cards import DEAL, deal_on, take_into_hand
from runeboard_engine.games.race.rules.moves import GOTO, MOVE, SETTING_OFF, offer_moves, walked
from runeboard_engine.games.race.rules.opening import open_turn
from runeboard_engine.games.race.rules.own_effects import EFFECTS
from runeboard_engine.games.race.rules.pawns import first_pawn, mover_at, pawn_count, start_for
from runeboard_engine.games.race.rules.picking import PICK, take_up_for_card, take_up_for_throw
from runeboard_engine.games.race.rules.spaces import KINDS
from runeboard_engine.games.race.rules.telling import CUT_SHORT, tell_move, tell_stay
from runeboard_engine.games.race.rules.track import CardColumn, Part, Race, RivalColumn, Slot, Track, resume
from runeboard_engine.games.race.rules.ways import WAY, gain_in_passing, pick_way

REPERTOIRE = Repertoire([*KINDS.effects, *EFFECTS.values()])
_run_effect, _answer_effect = REPERTOIRE.run, REPERTOIRE.answer
_MOST_EFFECTS = limits.EFFECTS_IN_A_TURN


@compiled
def begin(track: Track, race: Race, players: int) -> None:
    flow, slots = race.flow, race.slots
    for pawn in range(pawn_count(track, race)):
        race.pawns_on[race.position[pawn]] = 0
    reset(flow, players)
    for seat in range(players):
        number = start_for(seat, players, len(track.starts), track.is_spread) if track.pawn_stride else 0
        flow.starts[seat] = track.starts[number]
        race.purse[seat] = 0
        for token in range(len(track.tokens)):
            race.tokens[seat, token] = track.tokens[token]
        for place in range(track.hand):
            race.hands[seat, place] = NONE
    for seat in range(players if track.pawn_stride else 1):
        for pawn in range(first_pawn(track, seat), first_pawn(track, seat) + track.pawns):
            race.position[pawn], race.owner[pawn] = flow.starts[seat], seat
        race.pawns_on[flow.starts[seat]] += track.pawns
    for card in range(len(track.cards)):
        race.cards_left[card] = track.cards[card, CardColumn.COUNT]
    for rival in range(len(track.rivals)):
        race.rivals[rival] = track.rivals[rival, RivalColumn.START]
    slots[Slot.STACK], slots[Slot.FALL] = track.coins, NONE
    slots[Slot.HOARD] = slots[Slot.AGAIN] = slots[Slot.PAWN] = slots[Slot.MOVE] = 0
    slots[Slot.TRIES] = slots[Slot.STREAK] = slots[Slot.ROUNDS] = 0
    slots[Slot.PART] = Part.SET_UP.value if track.hand else Part.IDLE.value
    go(flow, TURN_STARTS)
    if track.hand:
        deal_on(track, race)
    # Somebody throws or draws before any list of effects can run.
    change_turns(track, race)


@compiled
def advance(track: Track, race: Race, option: int) -> None:
    """Take an alternative of any step, and run on to the next step, in whichever turn that is."""
    if race.flow.now[Now.STEP] == BUY:
        buy_or_pass(track, race, option)
    else:
        decide(track, race, option)
    run_on(track, race)


@compiled
def run_on(track: Track, race: Race) -> None:
    """Until a step is awaited, or the game is over."""
    while True:
        carry_on(track, race)
        change_turns(track, race)
        if not has_effects_to_run(track, race):
            return


@compiled
def decide(track: Track, race: Race, option: int) -> None:
    """Take the alternative, and run no stage."""
    step = race.flow.now[Now.STEP]
    if step == MOVE or (track.has_passing and step == WAY):
        if not track.picks or race.slots[Slot.FALL] == NONE or take_up_for_throw(track, race, option):
            make_move(track, race, option)
    elif step == track.draw_step:
        open_turn(track, race, option)
    elif track.pawns > 1 and step == PICK:
        take_up_for_card(track, race, option)
    elif track.hand and step == DEAL:
        take_into_hand(track, race, option)
    else:
        go(race.flow, RUNNING_EFFECTS)
        _answer_effect(track, race, option)


@compiled
def make_move(track: Track, race: Race, option: int) -> None:
    """Of the pawn that is taken up. The option is a move, or the way of one."""
    move = pick_way(track, race, option) if track.has_passing else option
    if move == NONE:
        return
    if race.slots[Slot.COLOR] == GOTO and landing_of(move) == mover_at(race) != race.slots[Slot.STEPS]:
        # To arrive again would set off the same goto.
        _stay(track, race)
    else:
        race.slots[Slot.LAST_WALK] = walked(race, move)
        tell_move(track, race, move)
        if track.has_passing:
            gain_in_passing(track, race)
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
