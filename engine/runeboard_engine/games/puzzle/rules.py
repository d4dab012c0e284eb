"""The step of a puzzle. What follows it is the race's own arrival, of which doors stop only the jumps."""

from typing import NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core import luck
from runeboard_engine.games.core.effects import RUNNING_EFFECTS, Phase
from runeboard_engine.games.core.flow import (
    OVER,
    TURN,
    TURN_ENDS,
    Bot,
    Ending,
    Now,
    ask,
    compiled,
    finish,
    go,
    offer,
    offer_if,
    report,
    report_with,
    reset,
)
from runeboard_engine.games.core.readings import Readings
from runeboard_engine.games.core.steps import Event, Step, new_event, new_step
from runeboard_engine.games.core.tracing import Barrier, Tracing
from runeboard_engine.games.race.rules import telling
from runeboard_engine.games.race.rules.arrival import come_to
from runeboard_engine.games.race.rules.moves import MOVE, SETTING_OFF
from runeboard_engine.games.race.rules.pawns import mover_at, put, take_up
from runeboard_engine.games.race.rules.spaces import BARRED, CHOOSE_EXIT
from runeboard_engine.games.race.rules.track import Race, Slot, Track, resume
from runeboard_engine.games.race.rules.turn import decide, run_stage

CHOOSE_START = new_step(Step("start", "space", may_stay=True))
BEGAN = new_event(Event("began", motion="leap"))
PLACE = Slot.STREAK.value
"""Nothing is thrown in a puzzle, so this slot holds its place in the order of colors."""
STEP_CELL, SPACE_CELL, PLACE_CELL, FIRST_TOKEN_CELL = 0, 1, 2, 3
"""Of a position. In a passage, the effects that it has interrupted follow the tokens."""


class Maze(NamedTuple):
    track: Track
    """Only as much of one as an arrival reads."""
    ahead: Ints
    """By space, where its run of `links` ends, and so where the next one's begins."""
    links: Ints
    colors: Ints
    """By space. All are NONE unless there is an order."""
    order: Ints
    doors: Ints
    """By space, a row of `needs`."""
    needs: Ints
    """By (row, token). The first row needs nothing."""
    most_cells: int


@compiled
def _first_link(maze: Maze, space: int) -> int:
    return int(maze.ahead[space - 1]) if space else 0


@compiled
def lacking(maze: Maze, race: Race, space: int) -> int:
    for token in range(len(maze.track.tokens) if maze.doors[space] else 0):
        if race.tokens[0, token] < maze.needs[maze.doors[space], token]:
            return token
    return NONE


@compiled
def next_color(maze: Maze, race: Race) -> int:
    return int(maze.order[race.slots[PLACE]]) if len(maze.order) else NONE


@compiled
def barrier_at(maze: Maze, race: Race, space: int) -> int:
    """Of a step along a link."""
    if lacking(maze, race, space) != NONE:
        return Barrier.DOOR.value
    if maze.colors[space] != NONE and maze.colors[space] != next_color(maze, race):
        return Barrier.COLOR.value
    return Barrier.OPEN.value


@compiled
def _leads_to(maze: Maze, space: int, other: int) -> bool:
    found = 0
    for link in range(_first_link(maze, space), maze.ahead[space]):
        found += int(maze.links[link] == other)
    return found > 0


@compiled
def barrier(maze: Maze, race: Race, space: int) -> int:
    if _leads_to(maze, mover_at(race), space):
        return barrier_at(maze, race, space)
    return Barrier.ARROW.value if _leads_to(maze, space, mover_at(race)) else Barrier.WALL.value


@compiled
def begin(maze: Maze, race: Race, players: int) -> None:
    reset(race.flow, players)
    race.pawns_on[race.position[0]] = 0
    race.position[0] = race.flow.starts[0] = maze.track.starts[0]
    race.pawns_on[race.position[0]] = 1
    take_up(race, 0)
    race.slots[PLACE] = 0
    for token in range(len(maze.track.tokens)):
        race.tokens[0, token] = maze.track.tokens[token]
    if len(maze.track.starts) > 1:
        _ask_start(maze, race)
    else:
        _ask_step(maze, race)


@compiled
def _ask_start(maze: Maze, race: Race) -> None:
    ask(race.flow, CHOOSE_START)
    for number in range(len(maze.track.starts)):
        offer(race.flow, maze.track.starts[number])


@compiled
def _ask_step(maze: Maze, race: Race) -> None:
    """With none to take, the pawn is stranded."""
    ask(race.flow, MOVE)
    for link in range(_first_link(maze, mover_at(race)), maze.ahead[mover_at(race)]):
        offer_if(race.flow, maze.links[link], barrier_at(maze, race, maze.links[link]) == Barrier.OPEN)
    if race.flow.now[Now.COUNT] == 0:
        finish(race.flow, Ending.DEFEAT.value)


@compiled
def advance(maze: Maze, race: Race, option: int) -> None:
    if race.flow.now[Now.STEP] == MOVE:
        step_onto(maze, race, option)
    elif race.flow.now[Now.STEP] == CHOOSE_START:
        race.flow.starts[0] = option
        report_with(race.flow, BEGAN, option, 0, 0)
        put(race, 0, option)
        take_up(race, 0)
        _ask_step(maze, race)
    else:
        decide(maze.track, race, option)
        _arrive(maze, race)


@compiled
def step_onto(maze: Maze, race: Race, space: int) -> None:
    """A step counts as a turn, and there is no limit to them."""
    race.flow.now[Now.TURNS] += 1
    report(race.flow, TURN, NONE, race.flow.now[Now.TURNS])
    take_up(race, 0)
    race.slots[Slot.EFFECTS_RUN] = race.slots[Slot.DEPTH] = 0
    if maze.colors[space] != NONE:
        race.slots[PLACE] = (race.slots[PLACE] + 1) % len(maze.order)
    report_with(race.flow, telling.MOVED, space, 0, 0)
    come_to(maze.track, race, space, 0)
    _arrive(maze, race)


@compiled
def _arrive(maze: Maze, race: Race) -> None:
    """Run on to the next step. A jump to a locked door does not happen."""
    flow, slots = race.flow, race.slots
    while flow.now[Now.STEP] == SETTING_OFF or flow.now[Now.STEP] == RUNNING_EFFECTS:
        if flow.now[Now.STEP] == SETTING_OFF and lacking(maze, race, slots[Slot.STEPS]) != NONE:
            report(flow, BARRED, slots[Slot.STEPS], 0)
            resume(race)
            continue
        run_stage(maze.track, race)
        if flow.now[Now.STEP] == CHOOSE_EXIT:
            _shut_locked_exits(maze, race)
        elif flow.now[Now.STEP] == RUNNING_EFFECTS and slots[Slot.PHASE] == Phase.JUMP:
            target = flow.now[Now.SPACE]
            if target != slots[Slot.LANDING] and lacking(maze, race, target) != NONE:
                report(flow, BARRED, target, 0)
                flow.now[Now.SPACE] = slots[Slot.LANDING]
    if flow.now[Now.STEP] == TURN_ENDS:
        _ask_step(maze, race)


@compiled
def _shut_locked_exits(maze: Maze, race: Race) -> None:
    """The first alternative is to stay."""
    flow, count = race.flow, race.flow.now[Now.COUNT]
    flow.now[Now.COUNT] = 1
    for index in range(1, count):
        offer_if(flow, flow.options[index], lacking(maze, race, flow.options[index]) == NONE)
    if flow.now[Now.COUNT] == 1:
        go(flow, RUNNING_EFFECTS)


@compiled
def write(maze: Maze, race: Race, cells: Ints) -> int:
    cells[STEP_CELL], cells[SPACE_CELL], cells[PLACE_CELL] = race.flow.now[Now.STEP], mover_at(race), race.slots[PLACE]
    for token in range(len(maze.track.tokens)):
        cells[FIRST_TOKEN_CELL + token] = race.tokens[0, token]
    count = FIRST_TOKEN_CELL + len(maze.track.tokens)
    if race.flow.now[Now.STEP] != CHOOSE_EXIT:
        return count
    cells[count], cells[count + 1] = race.slots[Slot.EFFECTS_RUN], race.slots[Slot.DEPTH]
    for depth in range(race.slots[Slot.DEPTH]):
        cells[count + 2 + depth] = race.suspended[depth, 0]
    return int(count + 2 + race.slots[Slot.DEPTH])


@compiled
def read(maze: Maze, race: Race, cells: Ints) -> None:
    put(race, 0, int(cells[SPACE_CELL]))
    race.slots[PLACE] = cells[PLACE_CELL]
    race.flow.results[0] = 0
    for token in range(len(maze.track.tokens)):
        race.tokens[0, token] = cells[FIRST_TOKEN_CELL + token]
    count = FIRST_TOKEN_CELL + len(maze.track.tokens)
    if cells[STEP_CELL] == CHOOSE_START:
        _ask_start(maze, race)
    elif cells[STEP_CELL] == CHOOSE_EXIT:
        race.slots[Slot.EFFECTS_RUN], race.slots[Slot.DEPTH] = cells[count], cells[count + 1]
        for depth in range(race.slots[Slot.DEPTH]):
            race.suspended[depth, 0] = cells[count + 2 + depth]
        # A passage is the first thing that an arrival comes to.
        come_to(maze.track, race, mover_at(race), 0)
        _arrive(maze, race)
    else:
        _ask_step(maze, race)


@compiled
def wander(maze: Maze, advice: int, race: Race, bot: int, key: np.uint64) -> int:
    """A bot that knows nothing of the way. Any but the random one turns back only where it must."""
    flow, index = race.flow, luck.pick(race.flow, key)
    count = flow.now[Now.COUNT]
    if bot == Bot.RANDOM or count == 1 or flow.options[index] != race.slots[Slot.ORIGIN]:
        return index
    return int((index + 1 + luck.seating_ticket(key, flow.now[Now.DECISIONS], count - 1)) % count)


@compiled
def variant(maze: Maze, race: Race) -> int:
    return telling.variant(maze.track, race) if race.flow.now[Now.STEP] == OVER else 0


@compiled
def _pawn(maze: Maze, race: Race, seat: int, number: int) -> int:
    return NONE if number else mover_at(race)


@compiled
def _tokens(maze: Maze, race: Race, seat: int, token: int) -> int:
    return int(race.tokens[0, token])


@compiled
def _trail(maze: Maze, race: Race, move: int, _: int) -> int:
    race.trail[0], race.trail[1] = mover_at(race), move
    return 2


@compiled
def _passed(maze: Maze, race: Race, place: int, _: int) -> int:
    return int(race.trail[place])


READINGS = Readings(pawn=_pawn, mover=_pawn, tokens=_tokens, trail=_trail, passed=_passed)
TRACING = Tracing(write, read, barrier, lacking, next_color)
