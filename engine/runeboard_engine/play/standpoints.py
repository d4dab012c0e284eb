"""The positions of a puzzle as values, so that a line can be rubbed out, and a step tried, without replaying."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import OVER, Now, Result, alternatives
from runeboard_engine.games.core.game import Sitting
from runeboard_engine.games.core.steps import STEPS, Step
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.play.match import require_playable


class Standpoint(NamedTuple):
    """Spaces, tokens and colors go by the engine's numbers."""

    cells: tuple[int, ...]
    """As the rules write it. Empty if the game is over."""
    space: int
    step: Step | None
    options: tuple[int, ...]
    tokens: tuple[int, ...]
    next_color: int
    is_won: bool

    @property
    def is_asking(self) -> bool:
        """For a start, or for the exit of a passage."""
        return self.step is not None and self.step.may_stay

    @property
    def is_starting(self) -> bool:
        return self.step is not None and self.step.name == "start"


class Standpoints:
    """It runs a puzzle's own rules."""

    def __init__(self, board: Board) -> None:
        require_playable(board, 1, 0)
        graph, game = graph_of(board), game_of(board)
        assert game.machine.tracing
        self._machine, self._tracing, self._tokens = game.machine, game.machine.tracing, len(graph.inventory.tokens)
        self._course = self._machine.prepare(graph, game)
        self._state = self._machine.new_state(self._course)
        self._sitting = Sitting(graph, game, self._course, self._state)
        self._cells = np.zeros(self._course.most_cells, dtype=np.int64)
        self._machine.begin(self._course, self._state, 1)
        self.first = self._noted()

    @cached_property
    def doors(self) -> list[int]:
        return [space for space, own in enumerate(self._sitting.graph.types) if own and own.is_door]

    def _noted(self) -> Standpoint:
        course, state, readings, flow = self._course, self._state, self._machine.readings, self._state.flow
        step = None if flow.now[Now.STEP] == OVER else STEPS[flow.now[Now.STEP]]
        return Standpoint(
            tuple(self._cells[: self._tracing.write(course, state, self._cells)].tolist()) if step else (),
            readings.mover(course, state, 0, 0),
            step,
            tuple(alternatives(flow)),
            tuple(readings.tokens(course, state, 0, token) for token in range(self._tokens)),
            self._tracing.next_color(course, state),
            bool(flow.results[0] == Result.WON),
        )

    def _return_to(self, standpoint: Standpoint) -> Sitting:
        self._cells[: len(standpoint.cells)] = standpoint.cells
        self._tracing.read(self._course, self._state, self._cells)
        self._state.flow.now[Now.EVENTS] = 0
        return self._sitting

    def after(self, standpoint: Standpoint, option: int) -> Standpoint:
        self._return_to(standpoint)
        self._machine.advance(self._course, self._state, option)
        return self._noted()

    def walking(self, standpoint: Standpoint) -> Standpoint | None:
        """Where a pawn that declines what it is asked can walk on from. None if that would move it or end the game."""
        stayed = self.after(standpoint, standpoint.space) if standpoint.is_asking else standpoint
        return stayed if stayed.step and not stayed.is_asking and stayed.space == standpoint.space else None

    def refusal(self, standpoint: Standpoint, space: int) -> str:
        return self._machine.refusal(self._return_to(standpoint), space)

    def open_doors(self, standpoint: Standpoint) -> list[int]:
        self._return_to(standpoint)
        return [door for door in self.doors if self._tracing.lacking(self._course, self._state, door) == NONE]

    def shortest_way(self, standpoint: Standpoint) -> Iterator[tuple[Standpoint, int]]:
        """Each standpoint of it, with the option to take. Nothing if no way is left. Raises `TooManyStatesError`."""
        assert self._machine.hint
        while standpoint.step and (index := self._machine.hint(self._return_to(standpoint))) is not None:
            yield standpoint, standpoint.options[index]
            standpoint = self.after(standpoint, standpoint.options[index])
