"""A pawn's turn, apart from how a stone or a roll finds the spaces that it may move to, and from what they do."""

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE, Graph, packed
from runeboard_engine.games.effects import RUNNING_EFFECTS, Phase, Repertoire, next_row, open_list
from runeboard_engine.games.flow import (
    TURN_ENDS,
    TURN_STARTS,
    Awaits,
    Now,
    ask_chance,
    ask_yes_or_no,
    compiled,
    count_turn,
    go,
    pass_to_next_seat,
    report,
    reset,
    serve_lost_turn,
)
from runeboard_engine.games.game import Game
from runeboard_engine.games.pawns.movement import holds_one
from runeboard_engine.games.pawns.spaces import KINDS
from runeboard_engine.games.pawns.track import Race, Slot, Track, play_a_turn, put
from runeboard_engine.games.steps import Event, Step, new_event, new_step

MOVE = new_step(Step("move", "space", is_on_board=True))
BUY = new_step(Step("buy", "answer"))
MOVED = new_event(Event("moved", ("landing",)))
STUCK = new_event(Event("stuck"))
BOUGHT = new_event(Event("bought", ("turn bought",)))

_REPERTOIRE = Repertoire(KINDS.effects)
_run_effect, _answer_effect = _REPERTOIRE.run, _REPERTOIRE.answer


def make_track(graph: Graph, game: Game, draw_step: int, draws: Ints, *, may_stop_early: bool = False) -> Track:
    return Track(
        _REPERTOIRE.table(graph, [meaning.rows for meaning in game.kinds.meanings(graph)]),
        np.array(graph.colors, dtype=np.int64),
        np.isin(np.arange(graph.size), graph.ends).astype(np.int64),
        np.array(holds_one(graph, game), dtype=np.int64),
        *packed(graph.ahead),
        *packed(graph.exits),
        starts=np.array(graph.starts, dtype=np.int64),
        draw_step=draw_step,
        draws=draws,
        coins=game.box(graph.board.rules).coins,
        kraken_escape=graph.board.rules.kraken_escape,
        may_stop_early=may_stop_early,
    )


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
    race.slots[Slot.STACK] = track.coins
    race.slots[Slot.HOARD] = 0
    play_a_turn(track, race)


@compiled
def keep_draw(race: Race, event: int, drawn: int) -> None:
    """Put the stone or the roll on the table."""
    race.slots[Slot.DRAWN] = drawn
    report(race.flow, event, NONE, drawn)


@compiled
def stay_if_stuck(race: Race) -> None:
    """With nowhere to move to, the pawn stays and nothing is triggered."""
    if race.flow.now[Now.COUNT] == 0:
        report(race.flow, STUCK, race.position[race.flow.now[Now.SEAT]], 0)
        go(race.flow, TURN_ENDS)


@compiled
def decide(track: Track, race: Race, option: int) -> None:
    """Take an alternative of any step but the stone or the roll."""
    flow = race.flow
    if flow.now[Now.STEP] == MOVE:
        _land(track, race, option)
    elif flow.now[Now.STEP] == BUY:
        _buy_or_pass(track, race, option)
    else:
        go(flow, RUNNING_EFFECTS)
        _answer_effect(track, race, option)


@compiled
def carry_on(track: Track, race: Race) -> None:
    """Run the stages that wait for nobody."""
    flow = race.flow
    while flow.now[Now.AWAITS] == Awaits.NOBODY:
        while flow.now[Now.STEP] == RUNNING_EFFECTS:
            row = next_row(flow, track.effects)
            if row == NONE:
                _open_next_phase(track, race)
            else:
                _run_effect(track, race, row)
        if flow.now[Now.STEP] == TURN_ENDS:
            if race.purse[flow.now[Now.SEAT]] > 0:
                ask_yes_or_no(flow, BUY)
                return
            pass_to_next_seat(flow)
        if flow.now[Now.STEP] == TURN_STARTS:
            if count_turn(flow) and not serve_lost_turn(flow):
                ask_chance(flow, track.draw_step, track.draws)
                return
        elif flow.now[Now.AWAITS] == Awaits.NOBODY:
            raise LookupError("A pawn's turn has come to a stage that it does not know.")


@compiled
def _land(track: Track, race: Race, space: int) -> None:
    report(race.flow, MOVED, space, 0)
    put(race, race.flow.now[Now.SEAT], space)
    if not track.effects.has_any[space]:
        go(race.flow, TURN_ENDS)
        return
    race.slots[Slot.LANDING] = space
    race.slots[Slot.PAID] = 0
    race.slots[Slot.PHASE] = Phase.JUMP.value
    open_list(race.flow, track.effects, space, Phase.JUMP.value)


@compiled
def _open_next_phase(track: Track, race: Race) -> None:
    """Go on to the next list that has anything in it, or else end the turn."""
    flow, space = race.flow, race.flow.now[Now.SPACE]
    for phase in range(race.slots[Slot.PHASE] + 1, Phase.LAST.value + 1):
        if phase == Phase.ARRIVAL and space != race.slots[Slot.LANDING]:
            put(race, flow.now[Now.SEAT], space)
            report(flow, race.slots[Slot.JUMP_EVENT], space, 0)
        if track.effects.first[space, phase] != NONE and (phase == Phase.HAZARD or not race.slots[Slot.PAID]):
            race.slots[Slot.PHASE] = phase
            open_list(flow, track.effects, space, phase)
            return
    go(flow, TURN_ENDS)


@compiled
def _buy_or_pass(track: Track, race: Race, buys: int) -> None:
    if buys:
        race.purse[race.flow.now[Now.SEAT]] -= 1
        race.slots[Slot.STACK] += 1
        report(race.flow, BOUGHT, NONE, 0)
        play_a_turn(track, race)
    else:
        pass_to_next_seat(race.flow)
