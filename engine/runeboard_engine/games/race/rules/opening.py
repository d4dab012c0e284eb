"""How a turn opens: with a stone, a throw or a card."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import ROLLED, TURN_ENDS, Now, ask_chance, await_chance, compiled, go, report
from runeboard_engine.games.core.steps import Event, Step, new_event, new_step
from runeboard_engine.games.race.rules.cards import ask_card, ask_to_play, play_card, take_card
from runeboard_engine.games.race.rules.moves import set_off
from runeboard_engine.games.race.rules.pawns import first_pawn, take_up
from runeboard_engine.games.race.rules.picking import (
    FIRST_TOTAL,
    HELD,
    is_held,
    offer_pawns_for_card,
    offer_throw,
    run_special_throw,
    special_throw,
    tell_release,
)
from runeboard_engine.games.race.rules.track import FIRST_COLOR, CardColumn, Column, FallColumn, Part, Race, Slot, Track

STONE = new_step(Step("stone", "color", mark="stone", opens_turn=True))
ROLL = new_step(Step("roll", "fall", mark="die", opens_turn=True))
TURN_CARD = new_step(Step("turn-card", "card", mark="card", opens_turn=True))
DREW_STONE = new_event(Event("stone", value="color"))
EARNED_A_TURN = new_event(Event("again"))
TOO_LUCKY = new_event(Event("too-lucky"))


@compiled
def take_up_first_pawn(track: Track, race: Race) -> None:
    take_up(race, first_pawn(track, race.flow.now[Now.SEAT]))


@compiled
def ask_opening(track: Track, race: Race) -> None:
    """Wait for the stone, the throw or the card."""
    if track.turn_deck == NONE:
        if race.flow.now[Now.LISTED] == track.draw_step:
            await_chance(race.flow, track.draw_step, race.flow.now[Now.LISTED_COUNT])
        else:
            ask_chance(race.flow, track.draw_step, track.draws)
    elif track.hand:
        ask_to_play(track, race)
    else:
        ask_card(track, race, track.turn_deck, track.draw_step)


@compiled
def open_turn(track: Track, race: Race, drawn: int) -> None:
    """Take the stone, the throw or the card, as far as the move or the effects that it sets off."""
    take_up_first_pawn(track, race)
    race.slots[Slot.LAST_WALK] = race.slots[Slot.EFFECTS_RUN] = race.slots[Slot.DEPTH] = 0
    race.slots[Slot.CARD] = NONE
    race.slots[Slot.PART] = Part.PLAYED.value
    if track.draw_step == STONE:
        report(race.flow, DREW_STONE, NONE, drawn)
        if not _stays_held(track, race, FIRST_COLOR + drawn):
            set_off(race, 1, drawn, 0)
    elif track.draw_step == ROLL:
        _throw(track, race, drawn)
    else:
        if track.hand:
            play_card(track, race, drawn)
        else:
            take_card(track, race, track.turn_deck, drawn)
        if track.pawns > 1:
            offer_pawns_for_card(track, race, release_by_card(track, drawn))
        else:
            _stays_held(track, race, release_by_card(track, drawn))


@compiled
def release_by_card(track: Track, card: int) -> int:
    color = track.cards[card, CardColumn.COLOR]
    return NONE if color == NONE else int(FIRST_COLOR + color)


@compiled
def _throw(track: Track, race: Race, fall: int) -> None:
    total = track.falls[fall, FallColumn.TOTAL]
    report(race.flow, ROLLED, NONE, total)
    if track.picks:
        if not _is_too_lucky(track, race, fall):
            offer_throw(track, race, fall)
    elif not _stays_held(track, race, FIRST_TOTAL + total):
        entry = special_throw(track, fall, race.slots[Slot.ORIGIN])
        if entry == NONE:
            set_off(race, total, NONE, 0)
        else:
            run_special_throw(track, race, entry)


@compiled
def _is_too_lucky(track: Track, race: Race, fall: int) -> bool:
    """Earn the turn that a throw is worth, or end this one if that makes too many in a row."""
    earns = track.falls[fall, FallColumn.EARNS_A_TURN]
    if track.streak:
        race.slots[Slot.STREAK] = (race.slots[Slot.STREAK] + 1) * earns
        if race.slots[Slot.STREAK] == track.streak:
            race.slots[Slot.STREAK] = 0
            report(race.flow, TOO_LUCKY, NONE, track.streak)
            go(race.flow, TURN_ENDS)
            return True
    if earns:
        earn_a_turn(race)
    return False


@compiled
def earn_a_turn(race: Race) -> None:
    """Once the round is over, it is too late."""
    if not race.slots[Slot.AGAIN] and race.slots[Slot.PART] != Part.AFTER_ROUND:
        race.slots[Slot.AGAIN] = 1
        report(race.flow, EARNED_A_TURN, NONE, 0)


@compiled
def _stays_held(track: Track, race: Race, release: int) -> bool:
    """End the turn if the only pawn's space holds it."""
    space = race.slots[Slot.ORIGIN]
    if not len(track.releases) or track.spaces[space, Column.HOLDS] < 0:
        return False
    if not is_held(track, space, release):
        tell_release(track, race)
        return False
    report(race.flow, HELD, space, track.spaces[space, Column.HOLDS])
    go(race.flow, TURN_ENDS)
    return True
