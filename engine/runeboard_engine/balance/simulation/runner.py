"""A board made ready for the loop over many games."""

from typing import Any

import numpy as np

from runeboard_engine.balance.simulation import compiling
from runeboard_engine.balance.simulation.tally import Tally, ignore_the_uncounted, new_tally
from runeboard_engine.board.board import Board
from runeboard_engine.board.parts import Link, Space
from runeboard_engine.board.rule_options import family_of
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.table import GAMES, game_of, graph_of


@by_identity(2)
def _prepared(board: Board) -> tuple[Any, Any]:
    graph, game = graph_of(board), game_of(board)
    return game.machine.prepare(graph, game), game.machine.advise(graph, game)


class Runner:
    """Threads share it, each with a state of its own."""

    def __init__(self, board: Board, bots: tuple[int, ...], seed: int) -> None:
        if compiling.HAS_COMPILER:
            from runeboard_engine.balance.simulation.kernel import kernel as loop_of
        else:
            from runeboard_engine.balance.simulation.loop import loop_of

        game = game_of(board)
        self.board, self.machine = board, game.machine
        self.course, self.advice = _prepared(board)
        self.bots, self.seed, self.loop = np.array(bots, dtype=np.int64), seed, loop_of(game.name)

    def new_state(self) -> object:
        state = self.machine.new_state(self.course)
        ignore_the_uncounted(state.flow, has_a_leader=not family_of(self.board.rules).team)
        return state

    def play(self, state: object, first: int, count: int, tally: Tally) -> None:
        self.loop((self.course, self.advice, state, tally), self.bots, self.seed, first, count)

    def play_afresh(self, first: int, count: int) -> tuple[Tally, object]:
        """The tally of some games, and the state in which the last one ended."""
        tally, state = new_tally(self.board), self.new_state()
        self.play(state, first, count, tally)
        return tally, state


def load_rules(game: str) -> None:
    """Load or compile all that a game's first simulation needs. One compiled loop plays all its boards."""
    spaces = Space(id="a", x=20, y=20, kind="start"), Space(id="b", x=40, y=20, kind="end", color="red")
    board = Board().replace(rules=GAMES[game].rules(), spaces=spaces, links=(Link(source="a", target="b"),))
    Runner(board, (0,), 0).play_afresh(0, 0)
