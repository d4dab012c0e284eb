"""How a turn opens: with a stone, a throw or a card."""

from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import ENTRY_EFFECTS, ENTRY_NUMBER, ENTRY_ORIGIN, argument, row_after
from runeboard_engine.games.core.flow import ROLLED, TURN_ENDS, Now, ask_chance, await_chance, compiled, go, report
from runeboard_engine.games.core.steps import Event, Step, new_event, new_step
from runeboard_engine.games.race.rules.cards import ask_card, take_card
from runeboard_engine.games.race.rules.moves import set_off
from runeboard_engine.games.race.rules.track import (
    FIRST_COLOR,
    CardColumn,
    Column,
    FallColumn,
    Race,
    Slot,
    Track,
    mover_at,
    pawn_of,
    run_list,
)

STONE = new_step(Step("stone", "color", mark="stone", opens_turn=True))
ROLL = new_step(Step("roll", "fall", mark="die", opens_turn=True))
TURN_CARD = new_step(Step("turn-card", "card", mark="card", opens_turn=True))
DREW_STONE = new_event(Event("stone", value="color"))
SPECIAL_THROW = new_event(Event("special-throw", value="throw"))
SPECIAL_THROW_FROM = new_event(Event("special-throw-from", value="throw"))
HELD = new_event(Event("held", ("lost turn",), value="hold"))
RELEASED = new_event(Event("released"))
_FIRST_TOTAL = limits.WALK


@compiled
def take_up_pawn(race: Race) -> None:
    race.slots[Slot.PAWN] = pawn_of(race, race.flow.now[Now.SEAT])
    race.slots[Slot.ORIGIN] = mover_at(race)


@compiled
def ask_opening(track: Track, race: Race) -> None:
    """Wait for the stone, the throw or the card."""
    if track.turn_deck != NONE:
        ask_card(track, race, track.turn_deck, track.draw_step)
    elif race.flow.now[Now.LISTED] == track.draw_step:
        await_chance(race.flow, track.draw_step, race.flow.now[Now.LISTED_COUNT])
    else:
        ask_chance(race.flow, track.draw_step, track.draws)


@compiled
def open_turn(track: Track, race: Race, drawn: int) -> None:
    """Take the stone, the throw or the card, as far as the move or the effects that it sets off."""
    take_up_pawn(race)
    race.slots[Slot.LAST_WALK] = race.slots[Slot.EFFECTS_RUN] = race.slots[Slot.DEPTH] = 0
    race.slots[Slot.CARD] = NONE
    if track.draw_step == STONE:
        report(race.flow, DREW_STONE, NONE, drawn)
        if not _is_held(track, race, FIRST_COLOR + drawn):
            set_off(race, 1, drawn, 0)
    elif track.draw_step == ROLL:
        _throw(track, race, drawn)
    else:
        take_card(track, race, track.turn_deck, drawn)
        color = track.cards[drawn, CardColumn.COLOR]
        _is_held(track, race, NONE if color == NONE else FIRST_COLOR + color)


@compiled
def _throw(track: Track, race: Race, fall: int) -> None:
    total, special = track.falls[fall, FallColumn.TOTAL], track.falls[fall, FallColumn.THROWS]
    report(race.flow, ROLLED, NONE, total)
    if _is_held(track, race, _FIRST_TOTAL + total):
        return
    while special != NONE:
        origin = argument(track.effects, special, ENTRY_ORIGIN)
        if origin == NONE or origin == race.slots[Slot.ORIGIN]:
            number = argument(track.effects, special, ENTRY_NUMBER)
            report(race.flow, SPECIAL_THROW if origin == NONE else SPECIAL_THROW_FROM, origin, number)
            run_list(race, argument(track.effects, special, ENTRY_EFFECTS))
            return
        special = row_after(track.effects, special)
    set_off(race, total, NONE, 0)


@compiled
def _is_held(track: Track, race: Race, release: int) -> bool:
    """End the turn if the pawn's space holds it, and this column of `releases`, if it is one, does not free it."""
    space = race.slots[Slot.ORIGIN]
    holds = track.spaces[space, Column.HOLDS]
    if holds < 0:
        return False
    if release != NONE and track.releases[holds, release]:
        report(race.flow, RELEASED, space, 0)
        return False
    report(race.flow, HELD, space, holds)
    go(race.flow, TURN_ENDS)
    return True
