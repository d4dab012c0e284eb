"""How the designer's own effects are played. Each function's parameters are named after its record's fields.

An id comes as the number of its space, deck or token, a word as its place among those allowed, and a list as its first
row. See `race.translation`.
"""

from collections.abc import Callable
from typing import TypeVar

from runeboard_engine.board import effects as stored
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import (
    ENTRY_EFFECTS,
    ENTRY_NUMBER,
    Effect,
    Phase,
    argument,
    row_after,
    with_arguments,
)
from runeboard_engine.games.core.flow import (
    LOSES,
    ODDS,
    OUTCOMES,
    Ending,
    Now,
    ask,
    await_chance,
    compiled,
    finish,
    offer,
    report,
    report_need,
)
from runeboard_engine.games.core.steps import Event, Step, new_event, new_step
from runeboard_engine.games.race.rules.cards import ask_card, take_card
from runeboard_engine.games.race.rules.moves import GOTO, set_off
from runeboard_engine.games.race.rules.track import (
    COLOR_COUNT,
    Column,
    DeckColumn,
    Race,
    Slot,
    Track,
    mover_at,
    pawn_count,
    put,
    run_list,
    suspend,
)

CARD = new_step(Step("card", "card", mark="card"))
ANSWER = new_step(Step("answer", "answer", is_judged=True))
CHOOSE = new_step(Step("choose", "option"))
SWAP = new_step(Step("swap", "seat"))

REPEATS, REPEATS_BACK = new_event(Event("repeats")), new_event(Event("repeats-back"))
EARNED_A_TURN = new_event(Event("again"))
GAINED = new_event(Event("gained", subject="token"))
GAVE = new_event(Event("gave", subject="token"))
HAS_ENOUGH = new_event(Event("enough", subject="token"))
HAS_TOO_FEW = new_event(Event("too-few", subject="token"))
RIGHT, WRONG = new_event(Event("right")), new_event(Event("wrong"))
CHOSE = new_event(Event("chose", subject="option"))
SWAPPED = new_event(Event("swapped", value="seat", motion="swap"))
NO_RIVAL = new_event(Event("no-rival"))

EFFECTS: dict[type[stored.OwnEffect], Effect] = {}
_Function = TypeVar("_Function", bound=Callable[..., None])
_OPTIONS = stored.fields_of(stored.Choose).index("options")
_LEADER = stored.words_for(stored.Swap, "rival").index("leader")


def plays(record: type[stored.OwnEffect]) -> Callable[[_Function], _Function]:
    """Mark the function that plays an effect, or, if it takes an `answer`, the step which that one has asked."""

    def mark(function: _Function) -> _Function:
        action = with_arguments(compiled(function), stored.fields_of(record))
        if record in EFFECTS:
            EFFECTS[record] = EFFECTS[record]._replace(answer=action)
        else:
            EFFECTS[record] = Effect(record.model_fields["do"].default, Phase.LAST, action)
        return function

    return mark


@plays(stored.Move)
def _move(track: Track, race: Race, by: int, quiet: int) -> None:
    if by != 0:
        suspend(race)
        set_off(race, by, NONE, quiet)


@plays(stored.Repeat)
def _repeat(track: Track, race: Race, quiet: int) -> None:
    steps = race.slots[Slot.LAST_WALK]
    if steps != 0:
        report(race.flow, REPEATS if steps > 0 else REPEATS_BACK, NONE, abs(steps))
    _move(track, race, steps, quiet)


@plays(stored.ToColor)
def _to_color(track: Track, race: Race, color: int, times: int, quiet: int) -> None:
    suspend(race)
    set_off(race, times, COLOR_COUNT + color, quiet)


@plays(stored.Goto)
def _goto(track: Track, race: Race, target: int, quiet: int) -> None:
    suspend(race)
    set_off(race, target, GOTO, quiet)


@plays(stored.Lose)
def _lose(track: Track, race: Race, turns: int) -> None:
    if turns > 0:
        race.flow.owed[race.flow.now[Now.SEAT]] += turns
        report(race.flow, LOSES, mover_at(race), turns)


@plays(stored.Again)
def _again(track: Track, race: Race) -> None:
    if not race.slots[Slot.AGAIN]:
        race.slots[Slot.AGAIN] = 1
        report(race.flow, EARNED_A_TURN, NONE, 0)


@plays(stored.Gain)
def _gain(track: Track, race: Race, token: int, count: int) -> None:
    seat = race.flow.now[Now.SEAT]
    had = race.tokens[seat, token]
    has = race.tokens[seat, token] = min(max(had + count, 0), track.most_tokens[token])
    if has != had:
        report(race.flow, GAINED if has > had else GAVE, token, abs(has - had))


@plays(stored.Draw)
def _draw(track: Track, race: Race, deck: int) -> None:
    if track.decks[deck, DeckColumn.FIRST_CARD] < track.decks[deck, DeckColumn.END]:
        suspend(race)
        ask_card(track, race, deck, CARD)


@plays(stored.Draw)
def _take_card(track: Track, race: Race, deck: int, answer: int) -> None:
    take_card(track, race, deck, answer)


@plays(stored.Ask)
def _ask(track: Track, race: Race) -> None:
    """Both answers are listed even if bots never give one of them, since people may."""
    chances = race.flow.chances
    chances[OUTCOMES, 0], chances[ODDS, 0] = 0, 100 - track.answer_rate
    chances[OUTCOMES, 1], chances[ODDS, 1] = 1, 100
    await_chance(race.flow, ANSWER, 2)


@plays(stored.Ask)
def _judge(track: Track, race: Race, right: int, wrong: int, answer: int) -> None:
    report(race.flow, RIGHT if answer else WRONG, NONE, 0)
    suspend(race)
    run_list(race, right if answer else wrong)


@plays(stored.If)
def _if(track: Track, race: Race, token: int, at_least: int, then: int, otherwise: int) -> None:
    count = race.tokens[race.flow.now[Now.SEAT], token]
    report_need(race.flow, HAS_ENOUGH if count >= at_least else HAS_TOO_FEW, token, count, at_least)
    suspend(race)
    run_list(race, then if count >= at_least else otherwise)


@plays(stored.Choose)
def _choose(track: Track, race: Race, options: int) -> None:
    if options != NONE:
        ask(race.flow, CHOOSE)
    while options != NONE:
        offer(race.flow, race.flow.now[Now.COUNT])
        options = row_after(track.effects, options)


@plays(stored.Choose)
def _take_option(track: Track, race: Race, answer: int) -> None:
    report(race.flow, CHOSE, option_offered(track, race, answer), 0)
    suspend(race)
    run_list(race, argument(track.effects, option_entry(track, race, answer), ENTRY_EFFECTS))


@compiled
def option_entry(track: Track, race: Race, index: int) -> int:
    entry = argument(track.effects, race.flow.now[Now.ROW], _OPTIONS)
    for _ in range(index):
        entry = row_after(track.effects, entry)
    return entry


@compiled
def option_offered(track: Track, race: Race, index: int) -> int:
    """One of those that are on offer, as the `Inventory` numbers them."""
    return argument(track.effects, option_entry(track, race, index), ENTRY_NUMBER)


@plays(stored.Swap)
def _swap(track: Track, race: Race, rival: int) -> None:
    flow, here = race.flow, mover_at(race)
    own = fewest = track.spaces[here, Column.TO_END]
    for pawn in range(pawn_count(race)):
        fewest = min(fewest, track.spaces[race.position[pawn], Column.TO_END])
    ask(flow, SWAP)
    for pawn in range(pawn_count(race)):
        leads = own > fewest == track.spaces[race.position[pawn], Column.TO_END]
        if race.position[pawn] != here and (leads or rival != _LEADER):
            offer(flow, pawn)
    if flow.now[Now.COUNT] == 0:
        report(flow, NO_RIVAL, NONE, 0)
        run_list(race, flow.now[Now.NEXT_ROW])


@plays(stored.Swap)
def _change_places(track: Track, race: Race, answer: int) -> None:
    here, there = mover_at(race), race.position[answer]
    put(race, answer, here)
    put(race, race.slots[Slot.PAWN], there)
    report(race.flow, SWAPPED, there, race.owner[answer])


@plays(stored.Win)
def _win(track: Track, race: Race) -> None:
    finish(race.flow, Ending.WON)
