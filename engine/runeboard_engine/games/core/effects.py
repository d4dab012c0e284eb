"""What an effect is, and the one flat table of them that the rules run."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.flow import Flow, Now, compiled, go
from runeboard_engine.games.core.steps import new_stage

Action = Callable[[Any, Any, int], None]
"""Compiled. It takes the game's course and state, and a row of the table or an alternative."""
Arguments = Mapping[str, "int | str | tuple[Row, ...]"]
"""Numbers, ids of spaces, and lists of further effects."""

RUNNING_EFFECTS = new_stage()
_DO, _NEXT, _FIRST_ARGUMENT, _COLUMNS = 0, 1, 2, 6
_ANSWER = "answer"


class Phase(IntEnum):
    """The order in which a space's effects run."""

    JUMP = 0
    """Of the space on which a move ends. The later phases are those of the space to which it sends the pawn."""
    TOLL = 1
    """Paying spares the pawn every later phase but the hazard."""
    ARRIVAL = 2
    HAZARD = 3
    LAST = 4
    """The designer's own effects: those of the space's type, and of all that they set off."""


class Effect(NamedTuple):
    name: str
    """As playable JSON has it."""
    phase: Phase
    run: Action
    answer: Action | None = None
    """If `run` asks a step, this takes the alternative."""
    arguments_at: Callable[[Graph, int], Arguments | None] | None = None
    """If the arguments are the space's own: those of one space, or None where there is nothing to do."""


class Row(NamedTuple):
    effect: Effect
    arguments: Arguments = MappingProxyType({})


class EffectTable(NamedTuple):
    """Lists of effects, each linked from row to row. Lists that end alike share their rows."""

    first: Annotated[Ints, len(Phase)]
    """By (space, phase), the first row, or NONE."""
    has_any: Ints
    """By space. Most have no effect at all, and the rules pass those quickly."""
    rows: Annotated[Ints, _COLUMNS]
    """The effect's number, the next row or NONE, and the arguments in order. One that is a list is its first row."""


class Repertoire:
    """The effects that some rules can run. `run` and `answer` are compiled, and call the row's own effect."""

    def __init__(self, effects: Iterable[Effect]) -> None:
        self._numbers = {effect: number for number, effect in enumerate(dict.fromkeys(effects))}
        self.run = _switch({number: effect.run for effect, number in self._numbers.items()})
        self.answer = _switch({number: effect.answer for effect, number in self._numbers.items() if effect.answer})

    def packer(self, graph: Graph) -> "Packer":
        return Packer(self._numbers, graph)

    def table(self, graph: Graph, rows_of_spaces: Sequence[Sequence[Row]]) -> EffectTable:
        return self.packer(graph).table(rows_of_spaces)


class Packer:
    """Gathers the rows of a table."""

    def __init__(self, numbers: Mapping[Effect, int], graph: Graph) -> None:
        self._numbers, self._graph = numbers, graph
        self._rows: dict[tuple[int, ...], int] = {}

    def _number(self, value: int | str | tuple[Row, ...]) -> int:
        if isinstance(value, tuple):
            return self.pack(value)
        return self._graph.index[value] if isinstance(value, str) else value

    def pack(self, rows: Sequence[Row]) -> int:
        """The first row of a list."""
        following = NONE
        for effect, arguments in reversed(rows):
            cells = self._numbers.get(effect, NONE), following, *map(self._number, arguments.values())
            following = self._rows.setdefault(cells + (0,) * (_COLUMNS - len(cells)), len(self._rows))
        return following

    def table(self, rows_of_spaces: Sequence[Sequence[Row]]) -> EffectTable:
        distinct = {id(rows): rows for rows in rows_of_spaces}
        firsts = [[NONE] * len(Phase) for _ in distinct]
        for first, rows in zip(firsts, distinct.values(), strict=True):
            for phase in sorted({row.effect.phase for row in rows}):
                first[phase] = self.pack([row for row in rows if row.effect.phase == phase])
        place = {key: at for at, key in enumerate(distinct)}
        return EffectTable(
            np.array(firsts, dtype=np.int64).reshape(-1, len(Phase))[[place[id(rows)] for rows in rows_of_spaces]],
            np.array([bool(rows) for rows in rows_of_spaces], dtype=np.int64),
            np.array(list(self._rows), dtype=np.int64).reshape(len(self._rows), _COLUMNS),
        )


@compiled
def _unknown(course: Any, state: Any, value: int) -> None:
    raise LookupError("The rules have come to a step or an effect that they do not know.")


ENTRY = Effect("entry", Phase.LAST, _unknown)
"""For a row that is never run, but read: an option to choose, a special throw, or a count of a token."""
ENTRY_NUMBER, ENTRY_EFFECTS, ENTRY_ORIGIN = 0, 1, 2
ENTRY_TOKEN, ENTRY_COUNT = 0, 1


def entry(number: int, effects: tuple[Row, ...], origin: str | None = None) -> Row:
    return Row(ENTRY, {"number": number, "effects": effects, "origin": origin or NONE})


def count_entry(token: int, count: int) -> Row:
    return Row(ENTRY, {"token": token, "count": count})


def with_arguments(function: Callable[..., None], names: Sequence[str]) -> Action:
    """An action that calls a compiled function with what its parameters name: the row's arguments, and the `answer`.

    Compiled code has no `*arguments`, so each number of them has a closure.
    """
    wanted = list(inspect.signature(function).parameters)[2:]
    if max(len(names), len(wanted)) > _COLUMNS - _FIRST_ARGUMENT or not {*wanted} <= {*names, _ANSWER}:
        raise TypeError(f"{function.__name__} must take at most four of the fields {names}, which may be four.")
    a, b, c, d, *_ = *(NONE if name == _ANSWER else names.index(name) for name in wanted), *[NONE] * 4

    def none(course: Any, state: Any, value: int) -> None:
        function(course, state)

    def one(course: Any, state: Any, value: int) -> None:
        function(course, state, _given(course, state, a, value))

    def two(course: Any, state: Any, value: int) -> None:
        function(course, state, _given(course, state, a, value), _given(course, state, b, value))

    def three(course: Any, state: Any, value: int) -> None:
        first, second = _given(course, state, a, value), _given(course, state, b, value)
        function(course, state, first, second, _given(course, state, c, value))

    def four(course: Any, state: Any, value: int) -> None:
        first, second = _given(course, state, a, value), _given(course, state, b, value)
        function(course, state, first, second, _given(course, state, c, value), _given(course, state, d, value))

    return compiled((none, one, two, three, four)[len(wanted)])


@compiled
def _given(course: Any, state: Any, place: int, answer: int) -> int:
    return answer if place == NONE else argument(course.effects, state.flow.now[Now.ROW], place)


def _switch(actions: dict[int, Action]) -> Action:
    """numba cannot look a function up in a table, but inlines a chain of closures to a plain run of `if`s.

    Each closure takes as long to compile as an effect does, so it has four branches.
    """

    def link(cases: Sequence[tuple[int, Action]], otherwise: Action) -> Action:
        padded = [*cases, *[(NONE - 1, _unknown)] * (4 - len(cases))]
        (a, run_a), (b, run_b), (c, run_c), (d, run_d) = padded

        @compiled
        def choose(course: Any, state: Any, value: int) -> None:
            row = state.flow.now[Now.ROW]
            number = NONE if row == NONE else course.effects.rows[row, _DO]
            if number == a:
                run_a(course, state, value)
            elif number == b:
                run_b(course, state, value)
            elif number == c:
                run_c(course, state, value)
            elif number == d:
                run_d(course, state, value)
            else:
                otherwise(course, state, value)

        return choose

    chain: Action = _unknown
    for first in reversed(range(0, len(actions), 4)):
        chain = link(list(actions.items())[first : first + 4], chain)
    return chain


@compiled
def open_list(flow: Flow, table: EffectTable, space: int, phase: int) -> None:
    flow.now[Now.SPACE] = space
    flow.now[Now.NEXT_ROW] = table.first[space, phase]
    go(flow, RUNNING_EFFECTS)


@compiled
def next_row(flow: Flow, table: EffectTable) -> int:
    """The row to run now, or NONE at the end of the list."""
    row = flow.now[Now.ROW] = flow.now[Now.NEXT_ROW]
    if row != NONE:
        flow.now[Now.NEXT_ROW] = table.rows[row, _NEXT]
    return int(row)


@compiled
def argument(table: EffectTable, row: int, place: int) -> int:
    return int(table.rows[row, _FIRST_ARGUMENT + place])


@compiled
def row_after(table: EffectTable, row: int) -> int:
    return int(table.rows[row, _NEXT])
