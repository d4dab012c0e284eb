"""Small programs, compiled as the rules are."""

from enum import IntEnum
from typing import Annotated, NamedTuple

import numba
import numpy as np
import pytest

from runeboard_engine.balance.simulation.kernel import kernel
from runeboard_engine.balance.simulation.loop import by_reference
from runeboard_engine.games.codegen import native
from runeboard_engine.games.core import flow


class Column(IntEnum):
    LAST = 2


class State(NamedTuple):
    cube: Annotated[np.ndarray, 4]
    turned: np.ndarray
    totals: np.ndarray


def new_state():
    return State(np.arange(24).reshape(2, 4, 3), np.arange(6).reshape(3, 2).T, np.zeros(2, dtype=np.int64))


@pytest.fixture
def play(monkeypatch):
    monkeypatch.setattr(flow, "TO_COMPILE", [])

    @flow.compiled
    def cell(state, row, column):
        if row > 3:
            raise LookupError("No such row.")
        return state.cube[1, row, column] + state.turned[1, column]

    @flow.apart
    @flow.compiled
    def add(state, row):
        totals = state.totals
        for column in range(len(state.cube[0, 0])):
            totals[1] += cell(state, row, column)

    def play(given, row):
        state = by_reference(given)
        state.totals[1] = cell(state, 0, Column.LAST) + cell(state, 1, 0)
        add(state, row)
        return state.totals[1]

    return play


def test_a_program_gives_what_python_gives_and_translates_each_part_once(play, monkeypatch):
    monkeypatch.setattr(native, "translated", [(parts := []).append])
    compiled = native.program(play)
    assert [compiled(new_state(), row) for row in range(4)] == [play(new_state(), row) for row in range(4)]
    assert [part.__name__ for part in parts] == ["cell", "add"]
    with pytest.raises(LookupError, match="No such row"):
        compiled(new_state(), 4)


def test_a_negative_index_is_caught_when_bounds_are_checked(play, monkeypatch):
    monkeypatch.setattr(numba.config, "BOUNDSCHECK", 1)
    with pytest.raises(IndexError):
        native.program(play)(new_state(), -1)


def test_a_table_of_another_width_than_declared_is_refused(play):
    with pytest.raises(ValueError, match="`cube` is not as wide"):
        native.program(play)(new_state()._replace(cube=np.arange(30).reshape(2, 5, 3)), 0)


def test_the_pawn_games_are_compiled_as_one():
    assert kernel("nessie") is kernel("dice") is not kernel("valhalla")
