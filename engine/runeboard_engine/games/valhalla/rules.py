"""A turn of Valhalla Quest. A placement is the option `space * COLOR_COUNT + color`."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.effects import RUNNING_EFFECTS, Phase, next_row, open_list
from runeboard_engine.games.core.flow import (
    ROLLED,
    TURN_ENDS,
    TURN_STARTS,
    Awaits,
    Ending,
    Now,
    ask,
    ask_chance,
    compiled,
    count_turn,
    die,
    fill,
    finish,
    go,
    offer_if,
    pass_to_next_seat,
    report,
    reset,
    serve_lost_turn,
)
from runeboard_engine.games.core.steps import Event, Step, new_event, new_stage, new_step
from runeboard_engine.games.valhalla.paths import colors_in_hand, could_ever_lay, is_open, need, place
from runeboard_engine.games.valhalla.sea import COLOR_COUNT, DIE_SIDES, NO_ROUTE, REPERTOIRE, Finish, Quest, Sea, Slot

TILE = new_step(Step("tile", "color", is_automatic=True))
ROLL_TO_DRAW = new_step(Step("roll-to-draw", "number", mark="die", opens_turn=True))
ROLL_TO_LAY = new_step(Step("roll-to-lay", "number", mark="die"))
DISCARD = new_step(Step("discard", "color"))
LAY = new_step(Step("lay", "placement"))
DRAWING, HAND_CHECK, LAYING, ALL_LAID = new_stage(), new_stage(), new_stage(), new_stage()

DREW_TILE = new_event(Event("tile", value="color", told="together"))
ROLLED_TO_DRAW = new_event(Event("rolled-to-draw"))
RETURNED = new_event(Event("returned", value="color"))
NEEDS_EXACTLY = new_event(Event("needs-exactly"))
NEEDS_AT_MOST = new_event(Event("needs-at-most"))
LAID = new_event(Event("laid", ("landing",), value="color"))
NO_PLACEMENT = new_event(Event("no-placement"))

_DIE = die(DIE_SIDES)
_run_effect, _answer_effect = REPERTOIRE.run, REPERTOIRE.answer


@compiled
def begin(sea: Sea, quest: Quest, players: int) -> None:
    reset(quest.flow, players)
    fill(quest.owner, NONE)
    fill(quest.edge_size, 0)
    fill(quest.is_measured, 0)
    for seat in range(2):
        fill(quest.hand[seat], 0)
        fill(quest.near[seat], 0)
    for color in range(COLOR_COUNT):
        quest.bag[color] = sea.tiles[color]
    _draw_tiles(quest, sea.opening_hand)
    _carry_on(sea, quest)


@compiled
def advance(sea: Sea, quest: Quest, option: int) -> None:
    flow = quest.flow
    step, seat = flow.now[Now.STEP], flow.now[Now.SEAT]
    if step == TILE:
        quest.bag[option] -= 1
        quest.hand[seat, option] += 1
        report(flow, DREW_TILE, NONE, option)
        _draw_tiles(quest, quest.slots[Slot.TO_DRAW] - 1)
    elif step == LAY:
        _lay(sea, quest, option // COLOR_COUNT, option % COLOR_COUNT)
    elif step == ROLL_TO_DRAW:
        report(flow, ROLLED_TO_DRAW, NONE, option)
        _draw_tiles(quest, option)
    elif step == DISCARD:
        quest.hand[seat, option] -= 1
        quest.bag[option] += 1
        report(flow, RETURNED, NONE, option)
        go(flow, HAND_CHECK)
    elif step == ROLL_TO_LAY:
        _take_roll(sea, quest, option)
    else:
        go(flow, RUNNING_EFFECTS)
        _answer_effect(sea, quest, option)
    _carry_on(sea, quest)


@compiled
def _carry_on(sea: Sea, quest: Quest) -> None:
    """Run the stages that wait for nobody."""
    flow = quest.flow
    while flow.now[Now.AWAITS] == Awaits.NOBODY:
        step = flow.now[Now.STEP]
        if step == DRAWING:
            _go_on_drawing(sea, quest)
        elif step == HAND_CHECK:
            _keep_to_hand_limit(sea, quest)
        elif step == LAYING:
            _list_placements(sea, quest)
        elif step == ALL_LAID:
            _face_worst_hazard(sea, quest)
        elif step == RUNNING_EFFECTS:
            row = next_row(flow, sea.effects)
            if row == NONE:
                go(flow, TURN_ENDS)
            else:
                _run_effect(sea, quest, row)
        elif step == TURN_ENDS:
            _end_turn(sea, quest)
        elif step != TURN_STARTS:
            raise LookupError("A turn of Valhalla Quest has come to a stage that it does not know.")
        elif count_turn(flow) and not serve_lost_turn(flow):
            quest.slots[Slot.HAZARD] = 0
            if is_first_turn(quest):
                go(flow, LAYING)
            else:
                ask_chance(flow, ROLL_TO_DRAW, _DIE)


@compiled
def is_first_turn(quest: Quest) -> bool:
    return bool(quest.flow.now[Now.TURNS] <= quest.flow.now[Now.PLAYERS])


@compiled
def _draw_tiles(quest: Quest, count: int) -> None:
    quest.slots[Slot.TO_DRAW] = count
    go(quest.flow, DRAWING)


@compiled
def _go_on_drawing(sea: Sea, quest: Quest) -> None:
    flow = quest.flow
    if quest.slots[Slot.TO_DRAW] > 0:
        ask_chance(flow, TILE, quest.bag)
        if flow.now[Now.COUNT] > 0:
            return
    if flow.now[Now.TURNS] > 0:
        go(flow, ALL_LAID if is_first_turn(quest) else HAND_CHECK)
    elif flow.now[Now.SEAT] + 1 < flow.now[Now.PLAYERS]:
        flow.now[Now.SEAT] += 1
        _draw_tiles(quest, sea.opening_hand)
    else:
        flow.now[Now.SEAT] = 0
        go(flow, TURN_STARTS)


@compiled
def _keep_to_hand_limit(sea: Sea, quest: Quest) -> None:
    seat = quest.flow.now[Now.SEAT]
    ask(quest.flow, DISCARD)
    held = 0
    for color in range(COLOR_COUNT):
        held += quest.hand[seat, color]
        offer_if(quest.flow, color, quest.hand[seat, color] > 0)
    if held <= sea.hand_limit:
        ask_chance(quest.flow, ROLL_TO_LAY, _DIE)


@compiled
def _take_roll(sea: Sea, quest: Quest, roll: int) -> None:
    report(quest.flow, ROLLED, NONE, roll)
    needed = need(sea, quest, quest.flow.now[Now.SEAT])
    inexact = sea.finish == Finish.EXACT and needed <= DIE_SIDES and roll != needed
    if inexact or (sea.finish == Finish.NO_OVERSHOOT and roll > needed):
        report(quest.flow, NEEDS_EXACTLY if inexact else NEEDS_AT_MOST, NONE, needed)
        go(quest.flow, TURN_ENDS)
    else:
        quest.slots[Slot.TO_LAY] = roll
        go(quest.flow, LAYING)


@compiled
def _list_placements(sea: Sea, quest: Quest) -> None:
    flow = quest.flow
    seat, first = flow.now[Now.SEAT], is_first_turn(quest)
    held = colors_in_hand(quest, seat)
    ask(flow, LAY)
    for index in range(len(sea.starts) if first else quest.edge_size[seat]):
        space = sea.starts[index] if first else quest.edge[seat, index]
        if is_open(quest, seat, space):
            colors = held if first else held & quest.allowed[seat, space]
            for color in range(COLOR_COUNT):
                offer_if(flow, space * COLOR_COUNT + color, colors >> color & 1 == 1)
    if flow.now[Now.COUNT] == 0:
        report(flow, NO_PLACEMENT, NONE, 0)
        _stop_laying(quest)


@compiled
def _lay(sea: Sea, quest: Quest, space: int, color: int) -> None:
    flow = quest.flow
    seat = flow.now[Now.SEAT]
    place(sea, quest, seat, space, color)
    report(flow, LAID, space, color)
    if sea.hazard[space] > quest.slots[Slot.HAZARD]:
        quest.slots[Slot.HAZARD] = sea.hazard[space]
        quest.slots[Slot.HAZARD_AT] = space
    if is_first_turn(quest):
        flow.starts[seat] = space
        quest.slots[Slot.TO_LAY] = 1
    quest.slots[Slot.TO_LAY] -= 1
    if sea.is_end[space]:
        open_list(flow, sea.effects, space, Phase.ARRIVAL.value)
    elif quest.slots[Slot.TO_LAY] > 0:
        go(flow, LAYING)
    else:
        _stop_laying(quest)


@compiled
def _stop_laying(quest: Quest) -> None:
    if is_first_turn(quest):
        _draw_tiles(quest, 1)
    else:
        go(quest.flow, ALL_LAID)


@compiled
def _face_worst_hazard(sea: Sea, quest: Quest) -> None:
    if quest.slots[Slot.HAZARD]:
        open_list(quest.flow, sea.effects, quest.slots[Slot.HAZARD_AT], Phase.HAZARD.value)
    else:
        go(quest.flow, TURN_ENDS)


@compiled
def _end_turn(sea: Sea, quest: Quest) -> None:
    flow = quest.flow
    has_route = has_tiles = flow.now[Now.TURNS] < flow.now[Now.PLAYERS]
    for offset in range(flow.now[Now.PLAYERS]):
        seat = (flow.now[Now.SEAT] + offset) % flow.now[Now.PLAYERS]
        has_route = has_route or need(sea, quest, seat) < NO_ROUTE
        has_tiles = has_tiles or could_ever_lay(quest, seat)
    if not has_route:
        finish(flow, Ending.NO_ROUTE)
    elif not has_tiles:
        finish(flow, Ending.NO_TILES)
    else:
        pass_to_next_seat(flow)
