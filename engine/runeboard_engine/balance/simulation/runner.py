"""A board made ready for the compiled loop."""

import numpy as np

from runeboard_engine.balance.simulation.tally import Tally, new_tally
from runeboard_engine.board.board import Board
from runeboard_engine.games.table import game_of, graph_of


class Runner:
    """Threads share it, each with a state of its own."""

    def __init__(self, board: Board, bots: tuple[int, ...], seed: int) -> None:
        from runeboard_engine.balance.simulation.kernel import kernel

        graph, game = graph_of(board), game_of(board)
        self.board, self.machine = board, game.machine
        self.course, self.advice = game.machine.prepare(graph, game), game.machine.advise(graph, game)
        self.bots, self.seed, self.kernel = np.array(bots, dtype=np.int64), seed, kernel(game.name)

    def new_state(self) -> object:
        return self.machine.new_state(self.course)

    def play(self, state: object, first: int, count: int, tally: Tally) -> None:
        self.kernel((self.course, self.advice, state, tally), self.bots, self.seed, first, count)

    def play_afresh(self, first: int, count: int) -> tuple[Tally, object]:
        """The tally of some games, and the state in which the last one ended."""
        tally, state = new_tally(self.board), self.new_state()
        self.play(state, first, count, tally)
        return tally, state
