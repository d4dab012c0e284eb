"""How the designer's own effects are played. Each function's parameters are named after its record's fields.

An id comes as the number of its space, deck, token or rival, a word as its place among those allowed, and a list as
its first row. See `race.translation`.
"""

from collections.abc import Callable
from typing import TypeVar

from runeboard_engine.board import effects as stored
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import (
    ENTRY_COUNT,
    ENTRY_EFFECTS,
    ENTRY_NUMBER,
    ENTRY_TOKEN,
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
    Now,
    ask,
    await_chance,
    compiled,
    offer,
    report,
    report_with,
)
from runeboard_engine.games.core.packed_move import pawn_in, with_pawn
from runeboard_engine.games.core.steps import Event, Step, new_event, new_step
from runeboard_engine.games.race.rules.cards import ask_card, take_card
from runeboard_engine.games.race.rules.endings import ends_at_home, time_is_up, win
from runeboard_engine.games.race.rules.moves import GOTO, set_off
from runeboard_engine.games.race.rules.opening import earn_a_turn
from runeboard_engine.games.race.rules.pawns import first_pawn, is_first_there, may_enter, mover_at, pawn_count, put
from runeboard_engine.games.race.rules.rivals import advance_rival
from runeboard_engine.games.race.rules.tokens import count_of, gain, take_from
from runeboard_engine.games.race.rules.track import (
    COLOR_COUNT,
    Column,
    Part,
    Race,
    Slot,
    Track,
    run_list,
    suspend,
)

CARD = new_step(Step("card", "card", mark="card"))
ANSWER = new_step(Step("answer", "answer", is_judged=True))
CHOOSE = new_step(Step("choose", "option"))
SWAP = new_step(Step("swap", "partner"))
TAKE, GIVE = new_step(Step("take", "seat")), new_step(Step("give", "seat"))

REPEATS, REPEATS_BACK = new_event(Event("repeats")), new_event(Event("repeats-back"))
HAS_ENOUGH = new_event(Event("enough", subject="token"))
HAS_TOO_FEW = new_event(Event("too-few", subject="token"))
RIGHT, WRONG = new_event(Event("right")), new_event(Event("wrong"))
CHOSE = new_event(Event("chose", subject="option"))
SWAPPED = new_event(Event("swapped", value="seat", motion="swap"))
NO_PARTNER = new_event(Event("no-partner"))
HAS_ALL = new_event(Event("has-all"))
CALLED_TIME = new_event(Event("called-time", ("time up",)))

EFFECTS: dict[type[stored.OwnEffect], Effect] = {}
_Function = TypeVar("_Function", bound=Callable[..., None])
_OPTIONS = stored.fields_of(stored.Choose).index("options")
_TOKEN, _COUNT = (stored.fields_of(stored.Take).index(name) for name in ("token", "count"))
_LEADER = stored.words_for(stored.Swap, "partner").index("leader")
_EACH = stored.words_for(stored.Take, "others").index("each")


def arguments_of(record: type[stored.OwnEffect]) -> list[str]:
    """The attributes that make up its row. However an `if` is written, what it needs is one list."""
    return ["needs", "then", "otherwise"] if record is stored.If else stored.fields_of(record)


def plays(record: type[stored.OwnEffect]) -> Callable[[_Function], _Function]:
    """Mark the function that plays an effect, or, if it takes an `answer`, the step which that one has asked."""

    def mark(function: _Function) -> _Function:
        action = with_arguments(compiled(function), arguments_of(record))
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
    earn_a_turn(race)


@plays(stored.Gain)
def _gain(track: Track, race: Race, token: int, count: int) -> None:
    gain(track, race, token, count)


@plays(stored.Take)
def _take(track: Track, race: Race, token: int, count: int, others: int) -> None:
    flow = race.flow
    if count == 0 or flow.now[Now.PLAYERS] == 1:
        return
    if others != _EACH:
        ask(flow, TAKE if count > 0 else GIVE)
    for other in range(flow.now[Now.PLAYERS]):
        if other != flow.now[Now.SEAT] and others == _EACH:
            take_from(track, race, other, token, count)
        elif other != flow.now[Now.SEAT]:
            offer(flow, other)


@plays(stored.Take)
def _take_from_one(track: Track, race: Race, token: int, count: int, answer: int) -> None:
    take_from(track, race, answer, token, count)


@compiled
def token_traded(track: Track, race: Race) -> int:
    """While the player picks whom to take from or give to, or else NONE."""
    now = race.flow.now
    if now[Now.STEP] != TAKE and now[Now.STEP] != GIVE:
        return NONE
    return argument(track.effects, now[Now.ROW], _TOKEN)


@compiled
def count_traded(track: Track, race: Race) -> int:
    return abs(argument(track.effects, race.flow.now[Now.ROW], _COUNT))


@plays(stored.Draw)
def _draw(track: Track, race: Race, deck: int) -> None:
    if ask_card(track, race, deck, CARD):
        suspend(race)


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
def _if(track: Track, race: Race, needs: int, then: int, otherwise: int) -> None:
    """Of several tokens, only the first that is lacking is told of. After every turn, that would only be noise."""
    is_routine = track.has_epilogue and race.slots[Slot.PART] != Part.PLAYED and otherwise == NONE
    are_several, has_all = needs != NONE and row_after(track.effects, needs) != NONE, True
    while needs != NONE and has_all:
        token, needed = argument(track.effects, needs, ENTRY_TOKEN), argument(track.effects, needs, ENTRY_COUNT)
        count = count_of(track, race, race.flow.now[Now.SEAT], token)
        has_all, needs = count >= needed, row_after(track.effects, needs)
        if not (are_several if has_all else is_routine):
            report_with(race.flow, HAS_ENOUGH if has_all else HAS_TOO_FEW, token, count, needed)
    if has_all and are_several:
        report(race.flow, HAS_ALL, NONE, 0)
    suspend(race)
    run_list(race, then if has_all else otherwise)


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


@compiled
def _may_swap_with(track: Track, race: Race, pawn: int) -> bool:
    here, there, mover, seat = mover_at(race), race.position[pawn], race.slots[Slot.PAWN], race.owner[pawn]
    if seat == race.owner[mover] or there == here or not is_first_there(race, first_pawn(track, seat), pawn):
        return False
    is_on_an_end = track.spaces[here, Column.IS_END] + track.spaces[there, Column.IS_END] > 0
    return not is_on_an_end and may_enter(track, race, seat, here) and may_enter(track, race, race.owner[mover], there)


@plays(stored.Swap)
def _swap(track: Track, race: Race, partner: int) -> None:
    flow = race.flow
    own = fewest = track.spaces[mover_at(race), Column.TO_END]
    for pawn in range(pawn_count(track, race)):
        if _may_swap_with(track, race, pawn):
            fewest = min(fewest, track.spaces[race.position[pawn], Column.TO_END])
    ask(flow, SWAP)
    for pawn in range(pawn_count(track, race)):
        leads = own > fewest == track.spaces[race.position[pawn], Column.TO_END]
        if (leads or partner != _LEADER) and _may_swap_with(track, race, pawn):
            offer(flow, with_pawn(race.position[pawn], pawn))
    if flow.now[Now.COUNT] == 0:
        report(flow, NO_PARTNER, NONE, 0)
        run_list(race, flow.now[Now.NEXT_ROW])


@plays(stored.Swap)
def _change_places(track: Track, race: Race, answer: int) -> None:
    mover, other = race.slots[Slot.PAWN], pawn_in(answer)
    here, there = mover_at(race), race.position[other]
    put(race, other, here)
    put(race, mover, there)
    report_with(race.flow, SWAPPED, there, race.owner[other], mover)
    if track.has_home_types and not ends_at_home(track, race, mover):
        ends_at_home(track, race, other)


@plays(stored.Win)
def _win(track: Track, race: Race) -> None:
    win(track, race, race.flow.now[Now.SEAT])


@plays(stored.Advance)
def _advance(track: Track, race: Race, rival: int, by: int) -> None:
    advance_rival(track, race, rival, by)


@plays(stored.End)
def _end(track: Track, race: Race) -> None:
    time_is_up(track, race, CALLED_TIME, NONE, 0)
