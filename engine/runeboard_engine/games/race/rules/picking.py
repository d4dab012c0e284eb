"""Which pawn a throw or a card moves, where a player has several, or needs some total to enter."""

from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import ENTRY_EFFECTS, ENTRY_NUMBER, ENTRY_ORIGIN, argument, row_after
from runeboard_engine.games.core.flow import TURN_ENDS, Now, apart, ask, compiled, go, offer, offer_if, report
from runeboard_engine.games.core.packed_move import SPECIAL, is_special, pawn_in, with_origin, with_pawn
from runeboard_engine.games.core.steps import Event, Step, new_event, new_step
from runeboard_engine.games.race.rules.cards import run_card
from runeboard_engine.games.race.rules.moves import MOVE, offer_walks, space_of
from runeboard_engine.games.race.rules.pawns import (
    first_pawn,
    is_first_there,
    mover_at,
    node_of,
    pawns_of_on,
    take_up,
    waits_for_company,
)
from runeboard_engine.games.race.rules.track import CardColumn, Column, FallColumn, Node, Race, Slot, Track, run_list

PICK = new_step(Step("pawn", "move", is_on_board=True))
SPECIAL_THROW = new_event(Event("special-throw", value="throw"))
SPECIAL_THROW_FROM = new_event(Event("special-throw-from", value="throw"))
HELD = new_event(Event("held", ("lost turn",), value="hold"))
RELEASED = new_event(Event("released"))
NO_MOVE = new_event(Event("no-move"))
NOT_ENTERED = new_event(Event("not-entered"))
TRIES_AGAIN = new_event(Event("tries-again"))
FIRST_TOTAL = limits.WALK
"""In `Track.releases`, the column of the total 0."""


@compiled
def is_held(track: Track, space: int, release: int) -> bool:
    """Whether a space holds a pawn until some total or color, and this column of `releases`, or NONE, is not one."""
    holds = track.spaces[space, Column.HOLDS]
    return bool(holds >= 0 and (release == NONE or track.releases[holds, release] == 0))


@compiled
def tell_release(track: Track, race: Race) -> None:
    """Of the pawn that is taken up, which is not held."""
    if track.spaces[mover_at(race), Column.HOLDS] >= 0:
        report(race.flow, RELEASED, mover_at(race), 0)


@compiled
def _may_move(track: Track, race: Race, pawn: int, release: int) -> bool:
    space = race.position[pawn]
    if track.spaces[space, Column.IS_END] or not is_first_there(race, first_pawn(track, race.flow.now[Now.SEAT]), pawn):
        return False
    return not (len(track.releases) and (is_held(track, space, release) or waits_for_company(track, race, pawn)))


@compiled
def special_throw(track: Track, fall: int, space: int) -> int:
    """The entry of the first that fits a pawn there, or NONE."""
    entry = track.falls[fall, FallColumn.THROWS]
    while entry != NONE:
        origin = argument(track.effects, entry, ENTRY_ORIGIN)
        if origin < 0 or origin == space:
            break
        entry = row_after(track.effects, entry)
    return int(entry)


@compiled
def run_special_throw(track: Track, race: Race, entry: int) -> None:
    origin, number = argument(track.effects, entry, ENTRY_ORIGIN), argument(track.effects, entry, ENTRY_NUMBER)
    report(race.flow, SPECIAL_THROW if origin == NONE else SPECIAL_THROW_FROM, origin, number)
    run_list(race, argument(track.effects, entry, ENTRY_EFFECTS))


@compiled
def _has_to_enter(track: Track, race: Race, space: int) -> bool:
    return track.has_entry and bool(space == race.flow.starts[race.flow.now[Now.SEAT]])


@compiled
def steps_of_throw(track: Track, race: Race, space: int) -> int:
    """That a pawn there walks for the throw which waits for its pawn."""
    return 1 if _has_to_enter(track, race, space) else int(track.falls[race.slots[Slot.FALL], FallColumn.TOTAL])


@compiled
def offer_throw(track: Track, race: Race, fall: int) -> None:
    """Every move of every pawn, as one decision. With none, the turn is over."""
    flow, slots, total = race.flow, race.slots, track.falls[fall, FallColumn.TOTAL]
    first = first_pawn(track, flow.now[Now.SEAT])
    slots[Slot.FALL], slots[Slot.STEPS], slots[Slot.COLOR], slots[Slot.IS_QUIET] = fall, total, NONE, 0
    ask(flow, MOVE)
    for pawn in range(first, first + track.pawns):
        space, listed = race.position[pawn], flow.now[Now.COUNT]
        enters = _has_to_enter(track, race, space)
        if (enters and not track.falls[fall, FallColumn.ENTERS]) or not _may_move(
            track, race, pawn, FIRST_TOTAL + total
        ):
            continue
        slots[Slot.PAWN] = pawn
        if not enters and special_throw(track, fall, space) != NONE:
            offer(flow, with_pawn(space + SPECIAL, pawn))
        else:
            offer_walks(track, race, space, steps_of_throw(track, race, space))
        for index in range(listed, flow.now[Now.COUNT] if track.pawns > 1 else listed):
            flow.options[index] = with_origin(flow.options[index], space)
    slots[Slot.PAWN] = first
    if flow.now[Now.COUNT] == 0:
        slots[Slot.FALL] = NONE
        _move_nothing(track, race, FIRST_TOTAL + total, _waits_to_enter(track, race, fall))
    elif track.must_enter and flow.now[Now.COUNT] > 1:
        _keep_the_most_urgent(track, race)


@compiled
def _waits_to_enter(track: Track, race: Race, fall: int) -> bool:
    """Whether the throw lets no pawn in, while all that are not home are on the start."""
    if not track.has_entry or track.falls[fall, FallColumn.ENTERS]:
        return False
    seat, waiting = race.flow.now[Now.SEAT], 0
    for pawn in range(first_pawn(track, seat), first_pawn(track, seat) + track.pawns):
        if race.position[pawn] == race.flow.starts[seat]:
            waiting += 1
        elif not track.spaces[race.position[pawn], Column.IS_HOME]:
            return False
    return waiting > 0


@compiled
def _move_nothing(track: Track, race: Race, release: int, waits_to_enter: bool) -> None:
    flow, slots, space = race.flow, race.slots, mover_at(race)
    if track.pawns == 1 and is_held(track, space, release):
        report(flow, HELD, space, track.spaces[space, Column.HOLDS])
    else:
        report(flow, NOT_ENTERED if waits_to_enter else NO_MOVE, NONE, 0)
    if waits_to_enter and slots[Slot.TRIES] + 1 < track.tries and not slots[Slot.AGAIN]:
        slots[Slot.TRIES] += 1
        slots[Slot.AGAIN] = 1
        report(flow, TRIES_AGAIN, NONE, track.tries - slots[Slot.TRIES])
    go(flow, TURN_ENDS)


@apart
@compiled
def _keep_the_most_urgent(track: Track, race: Race) -> None:
    """While a pawn waits on the start: the moves that clear its way, or else those that bring it in."""
    flow, start, most = race.flow, race.flow.starts[race.flow.now[Now.SEAT]], 0
    if pawns_of_on(track, race, flow.now[Now.SEAT], start) == 0:
        return
    for index in range(flow.now[Now.COUNT]):
        most = max(most, _urgency(track, race, start, flow.options[index]))
    listed, flow.now[Now.COUNT] = flow.now[Now.COUNT], 0
    for index in range(listed):
        offer_if(flow, flow.options[index], _urgency(track, race, start, flow.options[index]) == most)


@compiled
def _urgency(track: Track, race: Race, start: int, move: int) -> int:
    space, node = race.position[pawn_in(move)], node_of(track, race, start)
    urgency = int(space == start)
    for link in range(track.nodes[node, Node.AHEAD], track.nodes[node + 1, Node.AHEAD]):
        urgency += 2 * int(space_of(track, track.links[link]) == space)
    return urgency


@compiled
def take_up_for_throw(track: Track, race: Race, move: int) -> bool:
    """The pawn of one of `offer_throw`'s moves. Return whether it walks, and else run its special throw."""
    take_up(race, pawn_in(move))
    fall, race.slots[Slot.STEPS] = race.slots[Slot.FALL], steps_of_throw(track, race, mover_at(race))
    race.slots[Slot.FALL] = NONE
    tell_release(track, race)
    if is_special(move):
        run_special_throw(track, race, special_throw(track, fall, mover_at(race)))
    return not is_special(move)


@apart
@compiled
def offer_pawns_for_card(track: Track, race: Race, release: int) -> None:
    """Nobody is asked if the card moves no pawn."""
    flow, first = race.flow, first_pawn(track, race.flow.now[Now.SEAT])
    ask(flow, PICK)
    for pawn in range(first, first + track.pawns):
        offer_if(flow, with_pawn(race.position[pawn], pawn), _may_move(track, race, pawn, release))
    if flow.now[Now.COUNT] == 0:
        _move_nothing(track, race, release, False)
    elif not track.cards[race.slots[Slot.CARD], CardColumn.MOVES_A_PAWN]:
        take_up(race, pawn_in(flow.options[0]))
        run_card(track, race, race.slots[Slot.CARD])
    elif track.must_enter:
        _keep_the_most_urgent(track, race)


@compiled
def take_up_for_card(track: Track, race: Race, option: int) -> None:
    take_up(race, pawn_in(option))
    tell_release(track, race)
    run_card(track, race, race.slots[Slot.CARD])
