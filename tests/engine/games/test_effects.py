"""The effect table, and what steps, events and kinds say of themselves."""

from typing import get_args

import numpy as np
import pytest

from runeboard_engine.board.graph import NONE
from runeboard_engine.board.parts import SpaceKind
from runeboard_engine.games.core.effects import Effect, Phase, Repertoire, Row, argument, next_row, open_list
from runeboard_engine.games.core.flow import Awaits, Bot, Now, ask_yes_or_no, compiled, new_flow
from runeboard_engine.games.core.steps import STEPS, StepName, new_stage, step_named
from runeboard_engine.games.table import GAMES, game_of, graph_of
from tests.builders import act, forced, line, player


@compiled
def nothing(course, state, row):
    pass


def effect(name, phase=Phase.LAST):
    return Effect(name, phase, run=nothing)


def test_the_table_holds_nested_lists_and_arguments():
    branch, move, goto, first = effect("if"), effect("move"), effect("goto"), effect("first", Phase.JUMP)
    then, otherwise = (Row(goto, {"target": "s2"}), Row(move, {"by": 2})), ()
    rows = [
        Row(branch, {"token": 7, "at_least": 1, "then": then, "else": otherwise}),
        Row(first),
        Row(move, {"by": -4}),
    ]
    table = Repertoire([branch, move, goto, first]).table(graph_of(line("start . end")), [(), rows, rows])
    flow = new_flow(1)

    def rest_of_list():
        return list(iter(lambda: next_row(flow, table), NONE))

    open_list(flow, table, 1, Phase.LAST)
    outer = rest_of_list()
    assert [argument(table, row, 0) for row in outer] == [7, -4]
    assert (argument(table, outer[0], 1), argument(table, outer[0], 3)) == (1, NONE)
    flow.now[Now.NEXT_ROW] = argument(table, outer[0], 2)
    assert [argument(table, row, 0) for row in rest_of_list()] == [2, 2]
    assert (table.has_any.tolist(), len(table.rows)) == ([0, 1, 1], 5)
    assert (table.first != NONE).sum(axis=1).tolist() == [0, 2, 2]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_row_for_every_kind(game):
    assert {kind.name for kind in GAMES[game].kinds} == {*get_args(SpaceKind), "passage", "kraken", "danger"}


def test_the_steps_are_those_that_a_record_can_hold():
    assert sorted([*(step.name for step in STEPS.values()), "put", "fetch"]) == sorted(get_args(StepName))
    with pytest.raises(LookupError, match="dance"):
        step_named("dance")


@pytest.mark.parametrize("name", GAMES)
def test_an_unknown_step_fails_loudly(name):
    board = line("start red red:end", name)
    graph, game = graph_of(board), game_of(board)
    course = game.machine.prepare(graph, game)
    game.machine.begin(course, state := game.machine.new_state(course), 1)
    ask_yes_or_no(state.flow, new_stage())
    assert state.flow.now[Now.AWAITS] == Awaits.PLAYER
    if not game.is_puzzle:
        with pytest.raises(LookupError):
            game.machine.choose(course, game.machine.advise(graph, game), state, Bot.EXPERT, np.uint64(0))
    with pytest.raises(LookupError):
        game.machine.advance(course, state, 1)


def test_a_pawn_that_pays_the_vikings_loses_its_turn_to_the_kraken():
    match = act(
        forced(line("start yellow:coin black:lair red:end", kraken=[2]), 1), "yellow", "s1", False, "black", "s2", True
    )
    assert "Player 1 loses a turn to the Kraken." in map(str, match.log)
    assert (player(match).coins, match.position.hoard) == (0, 1)
