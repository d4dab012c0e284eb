"""A pawn's turn, apart from how it begins in each game, where a move can end, and what spaces and cards do."""

from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import RUNNING_EFFECTS, Phase, Repertoire, next_row
from runeboard_engine.games.core.flow import (
    TURN_ENDS,
    TURN_STARTS,
    Awaits,
    Ending,
    Now,
    ask_chance,
    ask_yes_or_no,
    await_chance,
    compiled,
    count_turn,
    finish,
    go,
    pass_to_next_seat,
    report,
    reset,
    serve_lost_turn,
)
from runeboard_engine.games.core.steps import Event, Step, new_event, new_stage, new_step
from runeboard_engine.games.race.rules.arrival import come_to, open_next_phase
from runeboard_engine.games.race.rules.moves import MOVE, SETTING_OFF, offer_moves, walked
from runeboard_engine.games.race.rules.own_effects import EFFECTS, ask_card
from runeboard_engine.games.race.rules.spaces import KINDS
from runeboard_engine.games.race.rules.track import COMPANY, Column, Race, Slot, Track, resume

BUY = new_step(Step("buy", "answer"))
_ANOTHER_TURN = new_stage()
MOVED = new_event(Event("moved", ("landing",)))
MOVED_BACK = new_event(Event("moved-back", ("landing",)))
STUCK = new_event(Event("stuck"))
STAYED = new_event(Event("stayed"))
WAITED = new_event(Event("waited", ("lost turn",)))
HELD = new_event(Event("held", ("lost turn",)))
BOUGHT = new_event(Event("bought", ("turn bought",)))

REPERTOIRE = Repertoire([*KINDS.effects, *EFFECTS.values()])
_run_effect, _answer_effect = REPERTOIRE.run, REPERTOIRE.answer
_MOST_EFFECTS = limits.EFFECTS_IN_A_TURN


@compiled
def begin(track: Track, race: Race, players: int) -> None:
    for seat in range(race.flow.now[Now.PLAYERS]):
        race.pawns_on[race.position[seat]] = 0
    reset(race.flow, players)
    for seat in range(players):
        start = track.starts[seat % len(track.starts)]
        race.position[seat] = race.flow.starts[seat] = start
        race.pawns_on[start] += 1
        race.purse[seat] = 0
        for token in range(len(track.tokens)):
            race.tokens[seat, token] = track.tokens[token]
    for card in range(len(track.cards)):
        race.cards_left[card] = track.cards[card, 2]
    race.slots[Slot.STACK] = track.coins
    race.slots[Slot.HOARD] = race.slots[Slot.AGAIN] = 0
    go(race.flow, TURN_STARTS)
    _change_turns(track, race)


@compiled
def open_turn(race: Race) -> None:
    """The stone, the dice or the card is on the table."""
    race.slots[Slot.ORIGIN] = race.position[race.flow.now[Now.SEAT]]
    race.slots[Slot.LAST_WALK] = race.slots[Slot.EFFECTS_RUN] = race.slots[Slot.DEPTH] = 0
    race.slots[Slot.CARD] = NONE


@compiled
def is_held(track: Track, race: Race, release: int) -> bool:
    """End the turn if the pawn's space holds it, and this column of `releases`, if it is one, does not free it."""
    space = race.slots[Slot.ORIGIN]
    holds = track.spaces[space, Column.HOLDS]
    if holds < 0 or (release != NONE and track.releases[holds, release]):
        return False
    report(race.flow, HELD, space, 0)
    go(race.flow, TURN_ENDS)
    return True


@compiled
def decide(track: Track, race: Race, option: int) -> None:
    """Take an alternative of any step but the one that opens a turn."""
    flow = race.flow
    if flow.now[Now.STEP] == MOVE:
        index = 0
        for backward in range(race.slots[Slot.FORWARD], flow.now[Now.COUNT]):
            index = backward if flow.options[backward] == option else index
        race.slots[Slot.LAST_WALK] = walked(race, index)
        report(flow, MOVED if index < race.slots[Slot.FORWARD] else MOVED_BACK, option, 0)
        come_to(track, race, option, race.slots[Slot.IS_QUIET])
    elif flow.now[Now.STEP] == BUY:
        _buy_or_pass(race, option)
    else:
        go(flow, RUNNING_EFFECTS)
        _answer_effect(track, race, option)


@compiled
def carry_on(track: Track, race: Race) -> None:
    """Run the stages that wait for nobody."""
    flow, slots = race.flow, race.slots
    while True:
        if flow.now[Now.STEP] == SETTING_OFF:
            offer_moves(track, race)
            if flow.now[Now.COUNT] > 0:
                return
            # With nowhere to move to, the pawn stays and nothing is triggered.
            report(flow, STAYED if slots[Slot.EFFECTS_RUN] else STUCK, race.position[flow.now[Now.SEAT]], 0)
            resume(race)
        if flow.now[Now.STEP] != RUNNING_EFFECTS:
            break
        row = next_row(flow, track.effects)
        if row == NONE:
            open_next_phase(track, race)
        elif slots[Slot.PHASE] == Phase.LAST and slots[Slot.EFFECTS_RUN] == _MOST_EFFECTS:
            go(flow, TURN_ENDS)
        else:
            slots[Slot.EFFECTS_RUN] += slots[Slot.PHASE] == Phase.LAST
            _run_effect(track, race, row)
    _change_turns(track, race)


@compiled
def _waits_for_company(track: Track, race: Race, seat: int) -> bool:
    space = race.position[seat]
    return bool(track.spaces[space, Column.HOLDS] == COMPANY and race.pawns_on[space] == 1)


@compiled
def _are_all_held(track: Track, race: Race) -> bool:
    seat = 0
    while seat < race.flow.now[Now.PLAYERS] and _waits_for_company(track, race, seat):
        seat += 1
    return bool(seat == race.flow.now[Now.PLAYERS])


@compiled
def _change_turns(track: Track, race: Race) -> None:
    """From the end of a turn to the next one in which something is drawn or thrown."""
    flow = race.flow
    while flow.now[Now.AWAITS] == Awaits.NOBODY:
        if flow.now[Now.STEP] == TURN_ENDS:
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
        if not count_turn(flow) or (is_regular and serve_lost_turn(flow)):
            continue
        if track.has_company_holds and _waits_for_company(track, race, flow.now[Now.SEAT]):
            report(flow, WAITED, race.position[flow.now[Now.SEAT]], 0)
            go(flow, TURN_ENDS)
        elif track.turn_deck != NONE:
            ask_card(track, race, track.turn_deck, track.draw_step)
        elif flow.now[Now.LISTED] == track.draw_step:
            await_chance(flow, track.draw_step, flow.now[Now.LISTED_COUNT])
        else:
            ask_chance(flow, track.draw_step, track.draws)


@compiled
def _buy_or_pass(race: Race, buys: int) -> None:
    if buys:
        race.purse[race.flow.now[Now.SEAT]] -= 1
        race.slots[Slot.STACK] += 1
        report(race.flow, BOUGHT, NONE, 0)
        go(race.flow, _ANOTHER_TURN)
    else:
        pass_to_next_seat(race.flow)
