"""Where JavaScript differs from Python, the translation follows Python. What it cannot follow, it refuses."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np
import pytest

from runeboard_engine.games.codegen.javascript import UntranslatableError, to_javascript
from runeboard_engine.games.codegen.javascript_data import UNPACK, pack
from runeboard_engine.games.core import luck
from tests.node import call_in_node

TABLE = np.array([[3, 1], [4, 1]])


class Bundle(NamedTuple):
    cells: np.ndarray
    limit: float


def arithmetic(a, b):
    return a // b, a % b, a / b, int(a / b), -a, ~a, a & b, a | b, a ^ b, a >> 3, a << 2, abs(a), min(a, b, 0)


def logic(a, b):
    return (a > 0) == 1, (a > 0) + (b > 0), a and b, a or b, not a, -8 < a <= b, a in (7, b), a not in (0, 1)


def loops(a, b):
    new = default = 0
    stop = b % 5
    for index in range(stop):
        stop += 1
        index += 10
        new += index
    for index in range(a % 7, -1, -2):
        default = default * 10 + index
    for cell in TABLE[1]:
        new |= 1 << (40 + cell)
    return new, default


def _next_place(cells):
    cells[0] += 1
    return 7


def order(bundle):
    cells = bundle.cells[1, 0]
    cells[cells[0]] = _next_place(cells)
    cells[2], cells[1] = cells[1], cells[2]
    cells[0] = cells[cells[0]] = 1
    return cells[0], cells[1], cells[2], len(bundle.cells[0]), bundle.limit == np.inf


def ticket(seed, position):
    return luck.seating_ticket(luck.game_key(seed, 3), position, 1_000_003)


def run(function, cases):
    script = f"const {{ run }} = {to_javascript({'run': function})};\n{UNPACK}"
    packed = [list(map(pack, case)) for case in cases]
    return call_in_node(script, "(cases) => cases.map((each) => run(...each.map(unpack)))", packed)


@pytest.mark.parametrize("function", [arithmetic, logic, loops])
def test_operators_and_loops_with_negative_and_large_numbers(function):
    cases = list(product([-(2**40) - 5, -7, -6, 0, 1, 7, 2**31, 2**45 + 3], [-3, 1, 2, 7, 2**33 + 1]))
    assert run(function, cases) == [list(function(*case)) for case in cases]


def test_assignments_happen_in_pythons_order():
    bundle = Bundle(np.zeros((2, 2, 3), dtype=np.int64), math.inf)
    assert run(order, [[bundle]]) == [list(order(bundle))]


def test_luck_has_all_64_bits():
    cases = list(product([0, 7, 2**32 - 1, 2**53], range(20)))
    assert run(ticket, cases) == [ticket(*case) for case in cases]


def test_arrays_travel_exactly_and_their_runs_take_no_room():
    cells = np.array([[0.1 + 0.2, -np.inf, np.inf, 1e-300], [5, 5, 5, 0]])
    back = call_in_node(UNPACK, "(packed) => unpack(packed).map((row) => [...row].map(String))", pack(cells))
    assert np.array_equal(np.array(back, dtype=float), cells)
    assert pack(np.full(10**6, -1))["runs"] == [[-1, 10**6]]
    with pytest.raises(UntranslatableError, match="too large"):
        pack(np.array([2**53 + 1]))


def _slices(cells):
    return cells[1:]


def _counts_from_the_end(cells):
    return cells[-1]


def _calls_a_library(cells):
    return math.exp(cells[0])


def _calls_a_method(cells):
    return cells.sum()


def _has_a_default(cells=0):
    return cells


def _changes_type(key: np.uint64):
    key = 0
    return key + 1


@pytest.mark.parametrize(
    "function", [_slices, _counts_from_the_end, _calls_a_library, _calls_a_method, _has_a_default, _changes_type]
)
def test_the_rest_is_refused_with_its_place(function):
    line = function.__code__.co_firstlineno + (function is not _has_a_default)
    with pytest.raises(UntranslatableError, match=rf"test_javascript\.py, line {line}, in {function.__name__}: `"):
        to_javascript({"run": function})
