"""Compiles rules into the cache, in a further process: it can be ended at once, and holds no lock of its parent."""

import pickle
from collections.abc import Sequence

from runeboard_editor.background import priority
from runeboard_editor.background.process import LabProcess
from runeboard_editor.background.worker import Reporter
from runeboard_engine.balance.simulation import compiling, runner

SOLVER = "solver"
"""In place of a game's name. It is compiled only when somebody asks for exact chances."""


def load_rules(game: str) -> None:
    if game == SOLVER:
        from runeboard_engine.balance.solving import load_solver

        load_solver()
    else:
        runner.load_rules(game)


class Compiler:
    """One process compiles all the games, since they share most of their parts. It ends with its parent."""

    def __init__(self, wanted: Sequence[str], spare: Sequence[str]) -> None:
        self.at: tuple[str | None, float] = [*wanted, *spare][0], 0
        """The game that it is compiling, and the share done. The games before that one are in the cache."""
        # What goes wrong there happens again, and is told, when the background process compiles for itself.
        self._process = LabProcess(is_silent=True)
        self._process.send(1, _compile, (wanted, spare))
        self._process.listen(self._hear)

    def _hear(self, reply: bytes) -> None:
        if reply and (said := pickle.loads(reply))[1] == "result":
            self.at = said[2]
        else:
            self.stop()

    def stop(self) -> None:
        self._process.stop()
        self.at = None, 0


def _compile(report: Reporter, wanted: Sequence[str], spare: Sequence[str]) -> None:
    for game in (*wanted, *spare):
        if game in spare or game == SOLVER:
            priority.lower_to(priority.BEHIND_THE_BACKGROUND)

        def tell(share: float, game: str = game) -> None:
            report.result((game, share))

        tell(0)
        with compiling.watched(tell):
            load_rules(game)
