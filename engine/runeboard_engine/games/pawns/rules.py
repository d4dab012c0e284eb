"""A pawn's turn, apart from how a stone or a roll finds the spaces that it may move to."""

from runeboard_engine.board.geometry import Hazard
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.flow import (
    Ending,
    Event,
    Now,
    Step,
    ask,
    ask_chance,
    ask_yes_or_no,
    count_turn,
    face_hazard,
    fill,
    finish,
    go,
    offer,
    pass_to_next_seat,
    report,
    reset,
    rule,
    serve_lost_turn,
    try_to_escape,
)
from runeboard_engine.games.pawns.track import Kind, Race, Slot, Track


@rule
def begin(track: Track, race: Race, players: int) -> None:
    for seat in range(race.flow.now[Now.PLAYERS]):
        race.pawns_on[race.position[seat]] = 0
    reset(race.flow, players)
    for seat in range(players):
        start = track.starts[seat % len(track.starts)]
        race.position[seat] = race.flow.starts[seat] = start
        race.pawns_on[start] += 1
        race.purse[seat] = 0
    race.table[Slot.STACK] = track.coins
    race.table[Slot.HOARD] = 0
    count_turn(race.flow)
    ask_chance(race.flow, track.draw_step, track.draws)


@rule
def is_taken(track: Track, race: Race, space: int) -> bool:
    return bool(track.holds_one[space] * race.pawns_on[space] > 0)


@rule
def put(race: Race, seat: int, space: int) -> None:
    race.pawns_on[race.position[seat]] -= 1
    race.position[seat] = space
    race.pawns_on[space] += 1


@rule
def keep_draw(race: Race, event: int, drawn: int) -> None:
    """Put the stone or the roll on the table."""
    race.table[Slot.DRAWN] = drawn
    report(race.flow, event, NONE, drawn)


@rule
def stay_if_stuck(race: Race) -> None:
    """With nowhere to move to, the pawn stays and nothing is triggered."""
    if race.flow.now[Now.COUNT] == 0:
        report(race.flow, Event.STUCK, race.position[race.flow.now[Now.SEAT]], 0)
        go(race.flow, Step.TURN_ENDS)


@rule
def decide(track: Track, race: Race, option: int) -> None:
    """Take an alternative of any step but the stone or the roll."""
    flow = race.flow
    step, seat = flow.now[Now.STEP], flow.now[Now.SEAT]
    if step == Step.MOVE:
        _land(track, race, option)
    elif step == Step.PASSAGE:
        race.table[Slot.BOUND_FOR] = option
        go(flow, Step.APPROACHING)
    elif step == Step.PAY:
        if option:
            _pay_the_vikings(track, race)
        go(flow, Step.ARRIVING)
    elif step == Step.ESCAPE:
        try_to_escape(flow, option, track.kraken_escape, race.position[seat])
    elif option:
        _buy_extra_turn(track, race)
    else:
        pass_to_next_seat(flow)


@rule
def carry_on(track: Track, race: Race) -> None:
    """Run the stages that wait for nobody."""
    flow = race.flow
    while flow.now[Now.STEP] >= Step.TURN_STARTS:
        has_coin = race.purse[flow.now[Now.SEAT]] > 0
        if flow.now[Now.STEP] == Step.APPROACHING:
            if has_coin and track.kind[race.table[Slot.BOUND_FOR]] == Kind.LAIR:
                ask_yes_or_no(flow, Step.PAY)
            else:
                go(flow, Step.ARRIVING)
        if flow.now[Now.STEP] == Step.ARRIVING:
            _arrive(track, race)
        if flow.now[Now.STEP] == Step.TURN_ENDS:
            if race.purse[flow.now[Now.SEAT]] > 0:
                ask_yes_or_no(flow, Step.BUY)
            else:
                pass_to_next_seat(flow)
        if flow.now[Now.STEP] == Step.TURN_STARTS and count_turn(flow) and not serve_lost_turn(flow):
            ask_chance(flow, track.draw_step, track.draws)


@rule
def _land(track: Track, race: Race, space: int) -> None:
    """Move the pawn, and find its one jump, if it has any."""
    flow = race.flow
    report(flow, Event.MOVED, space, race.position[flow.now[Now.SEAT]])
    put(race, flow.now[Now.SEAT], space)
    race.table[Slot.LANDING] = race.table[Slot.BOUND_FOR] = space
    race.table[Slot.PAID] = 0
    if track.kind[space] == Kind.GOTO:
        target = track.target[space]
        if target != NONE and target != space:
            if is_taken(track, race, target):
                report(flow, Event.BLOCKED, target, space)
            else:
                race.table[Slot.BOUND_FOR] = target
    elif track.kind[space] != Kind.END and track.first_exit[space] < track.first_exit[space + 1]:
        ask(flow, Step.PASSAGE)
        offer(flow, space)
        for index in range(track.first_exit[space], track.first_exit[space + 1]):
            if not is_taken(track, race, track.exits[index]):
                offer(flow, track.exits[index])
        if flow.now[Now.COUNT] > 1:
            return
    go(flow, Step.APPROACHING)


@rule
def _pay_the_vikings(track: Track, race: Race) -> None:
    race.purse[race.flow.now[Now.SEAT]] -= 1
    race.table[Slot.HOARD] += 1
    race.table[Slot.PAID] = 1
    report(race.flow, Event.PAID, race.table[Slot.BOUND_FOR], 0)
    if track.kind[race.table[Slot.LANDING]] == Kind.GOTO:
        race.table[Slot.BOUND_FOR] = race.table[Slot.LANDING]


@rule
def _arrive(track: Track, race: Race) -> None:
    """Make the jump, and apply the space on which the pawn ends its move."""
    flow = race.flow
    seat, landing, space = flow.now[Now.SEAT], race.table[Slot.LANDING], race.table[Slot.BOUND_FOR]
    if space != landing:
        put(race, seat, space)
        report(flow, Event.SENT if track.kind[landing] == Kind.GOTO else Event.PASSAGE, space, landing)
    report(flow, Event.ARRIVED, space, 0)
    kind = track.kind[space]
    if kind == Kind.END:
        finish(flow, Ending.WON)
        return
    if kind == Kind.COIN and race.table[Slot.STACK] > 0:
        race.table[Slot.STACK] -= 1
        race.purse[seat] += 1
        report(flow, Event.COIN, space, 0)
    in_the_lair = kind == Kind.LAIR and not race.table[Slot.PAID]
    if in_the_lair and race.table[Slot.HOARD] > 0:
        race.table[Slot.HOARD] -= 1
        race.purse[seat] += 1
        report(flow, Event.HOARD, space, 0)
    # A delay costs what the Kraken does, and one turn never costs two.
    face_hazard(flow, Hazard.KRAKEN.value if in_the_lair or kind == Kind.REST else track.hazard[space], space)


@rule
def _buy_extra_turn(track: Track, race: Race) -> None:
    race.purse[race.flow.now[Now.SEAT]] -= 1
    race.table[Slot.STACK] += 1
    report(race.flow, Event.BOUGHT, NONE, 0)
    if count_turn(race.flow):
        ask_chance(race.flow, track.draw_step, track.draws)


@rule
def open_memo(track: Track, race: Race, key: int) -> int:
    """Start an empty run in the memo, forgetting everything else if it might not fit."""
    if race.table[Slot.MEMO_USED] + len(track.kind) + 1 > len(race.memo):
        fill(race.memo_at, NONE)
        race.table[Slot.MEMO_USED] = 0
    run = int(race.table[Slot.MEMO_USED])
    race.memo_at[key] = run
    race.memo[run] = 0
    race.table[Slot.MEMO_USED] += 1
    return run


@rule
def remember(race: Race, run: int, space: int) -> None:
    race.memo[run] += 1
    race.memo[run + race.memo[run]] = space
    race.table[Slot.MEMO_USED] += 1


@rule
def new_search(race: Race) -> int:
    """A number that no cell of `seen` holds yet, which saves clearing it."""
    race.table[Slot.SEARCH] += 1
    return int(race.table[Slot.SEARCH])
