"""A turn of Valhalla Quest. A placement is the option `space * COLOR_COUNT + color`."""

from runeboard_engine.board.graph import NONE
from runeboard_engine.games.flow import (
    Ending,
    Event,
    Now,
    Step,
    ask,
    ask_chance,
    count_turn,
    die,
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
from runeboard_engine.games.valhalla.paths import colors_in_hand, could_ever_lay, is_open, need, place
from runeboard_engine.games.valhalla.sea import COLOR_COUNT, DIE_SIDES, NO_ROUTE, Finish, Quest, Sea, Slot

_DIE = die(DIE_SIDES)


@rule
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


@rule
def advance(sea: Sea, quest: Quest, option: int) -> None:
    flow = quest.flow
    step, seat = flow.now[Now.STEP], flow.now[Now.SEAT]
    if step == Step.TILE:
        quest.bag[option] -= 1
        quest.hand[seat, option] += 1
        report(flow, Event.TILE, NONE, option)
        _draw_tiles(quest, quest.table[Slot.TO_DRAW] - 1)
    elif step == Step.LAY:
        _lay(sea, quest, option // COLOR_COUNT, option % COLOR_COUNT)
    elif step == Step.ROLL_TO_DRAW:
        report(flow, Event.ROLLED_TO_DRAW, NONE, option)
        _draw_tiles(quest, option)
    elif step == Step.DISCARD:
        quest.hand[seat, option] -= 1
        quest.bag[option] += 1
        report(flow, Event.RETURNED, NONE, option)
        go(flow, Step.HAND_CHECK)
    elif step == Step.ROLL_TO_LAY:
        _take_roll(sea, quest, option)
    else:
        try_to_escape(flow, option, sea.kraken_escape, quest.table[Slot.HAZARD_AT])
    _carry_on(sea, quest)


@rule
def _carry_on(sea: Sea, quest: Quest) -> None:
    """Run the stages that wait for nobody."""
    flow = quest.flow
    while flow.now[Now.STEP] >= Step.TURN_STARTS:
        step = flow.now[Now.STEP]
        if step == Step.DRAWING:
            _go_on_drawing(sea, quest)
        elif step == Step.HAND_CHECK:
            _keep_to_hand_limit(sea, quest)
        elif step == Step.LAYING:
            _list_placements(sea, quest)
        elif step == Step.LAID:
            face_hazard(flow, quest.table[Slot.HAZARD], quest.table[Slot.HAZARD_AT])
        elif step == Step.TURN_ENDS:
            _end_turn(sea, quest)
        elif count_turn(flow) and not serve_lost_turn(flow):
            quest.table[Slot.HAZARD] = 0
            if is_first_turn(quest):
                go(flow, Step.LAYING)
            else:
                ask_chance(flow, Step.ROLL_TO_DRAW, _DIE)


@rule
def is_first_turn(quest: Quest) -> bool:
    return bool(quest.flow.now[Now.TURNS] <= quest.flow.now[Now.PLAYERS])


@rule
def _draw_tiles(quest: Quest, count: int) -> None:
    quest.table[Slot.TO_DRAW] = count
    go(quest.flow, Step.DRAWING)


@rule
def _go_on_drawing(sea: Sea, quest: Quest) -> None:
    flow = quest.flow
    if quest.table[Slot.TO_DRAW] > 0:
        ask_chance(flow, Step.TILE, quest.bag)
        if flow.now[Now.COUNT] > 0:
            return
    if flow.now[Now.TURNS] > 0:
        go(flow, Step.LAID if is_first_turn(quest) else Step.HAND_CHECK)
    elif flow.now[Now.SEAT] + 1 < flow.now[Now.PLAYERS]:
        flow.now[Now.SEAT] += 1
        _draw_tiles(quest, sea.opening_hand)
    else:
        flow.now[Now.SEAT] = 0
        go(flow, Step.TURN_STARTS)


@rule
def _keep_to_hand_limit(sea: Sea, quest: Quest) -> None:
    seat = quest.flow.now[Now.SEAT]
    ask(quest.flow, Step.DISCARD)
    held = 0
    for color in range(COLOR_COUNT):
        if quest.hand[seat, color] > 0:
            held += quest.hand[seat, color]
            offer(quest.flow, color)
    if held <= sea.hand_limit:
        ask_chance(quest.flow, Step.ROLL_TO_LAY, _DIE)


@rule
def _take_roll(sea: Sea, quest: Quest, roll: int) -> None:
    report(quest.flow, Event.ROLLED, NONE, roll)
    needed = need(sea, quest, quest.flow.now[Now.SEAT])
    inexact = sea.finish == Finish.EXACT and needed <= DIE_SIDES and roll != needed
    if inexact or (sea.finish == Finish.NO_OVERSHOOT and roll > needed):
        report(quest.flow, Event.WRONG_ROLL, NONE, needed)
        go(quest.flow, Step.TURN_ENDS)
    else:
        quest.table[Slot.TO_LAY] = roll
        go(quest.flow, Step.LAYING)


@rule
def _list_placements(sea: Sea, quest: Quest) -> None:
    flow = quest.flow
    seat, first = flow.now[Now.SEAT], is_first_turn(quest)
    held = colors_in_hand(quest, seat)
    ask(flow, Step.LAY)
    for index in range(len(sea.starts) if first else quest.edge_size[seat]):
        space = sea.starts[index] if first else quest.edge[seat, index]
        if is_open(quest, seat, space):
            colors = held if first else held & quest.allowed[seat, space]
            for color in range(COLOR_COUNT):
                if colors >> color & 1:
                    offer(flow, space * COLOR_COUNT + color)
    if flow.now[Now.COUNT] == 0:
        report(flow, Event.NO_PLACEMENT, NONE, 0)
        _stop_laying(quest)


@rule
def _lay(sea: Sea, quest: Quest, space: int, color: int) -> None:
    flow = quest.flow
    seat = flow.now[Now.SEAT]
    place(sea, quest, seat, space, color)
    report(flow, Event.LAID, space, color)
    if sea.hazard[space] > quest.table[Slot.HAZARD]:
        quest.table[Slot.HAZARD] = sea.hazard[space]
        quest.table[Slot.HAZARD_AT] = space
    if is_first_turn(quest):
        flow.starts[seat] = space
        quest.table[Slot.TO_LAY] = 1
    quest.table[Slot.TO_LAY] -= 1
    if sea.is_end[space]:
        finish(flow, Ending.WON)
    elif quest.table[Slot.TO_LAY] > 0:
        go(flow, Step.LAYING)
    else:
        _stop_laying(quest)


@rule
def _stop_laying(quest: Quest) -> None:
    if is_first_turn(quest):
        _draw_tiles(quest, 1)
    else:
        go(quest.flow, Step.LAID)


@rule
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
