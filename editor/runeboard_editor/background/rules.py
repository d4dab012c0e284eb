"""Gets the games' compiled rules into the background process, without ever keeping it from its next job."""

import time
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

from runeboard_editor.background.compiler import SOLVER, Compiler, load_rules
from runeboard_editor.background.worker import POLL_SECONDS, Reporter
from runeboard_engine.balance.simulation import compiling
from runeboard_engine.games.table import SIMULATED
from runeboard_engine.language import marked, tr

COMPILING = marked("The bots are learning this game's rules. That is needed only once.")


class _NotCachedError(Exception):
    pass


class Rules:
    def __init__(self) -> None:
        self._loaded: set[str] = set()
        self._thread = ThreadPoolExecutor(1, "rules")
        self._compiler: Compiler | None = None
        self._own_share: float | None = None
        """Of what this process is compiling, which it does only if the cache fails it."""

    def are_ready(self, game: str) -> bool:
        return game in self._loaded

    def require(self, report: Reporter, game: str) -> None:
        """Wait for a game's rules, and tell of anything that makes its games slow in coming."""
        if game != SOLVER and game not in SIMULATED:
            return
        if compiling.HAS_COMPILER and not self.are_ready(game):
            if self._being_compiled == game or not self._load(report, game):
                report.note(tr(COMPILING))
                self._wait_for_compiler(report, game)
                self._load(report, game, may_compile=True)
            report(0)
        report.note("" if compiling.HAS_COMPILER else f"{tr(compiling.WHY_SLOW)} {tr(compiling.FEWER_GAMES)}")

    def load_if_cached(self, report: Reporter, game: str) -> bool:
        return self.are_ready(game) or self._load(report, game)

    def get_the_others(self, report: Reporter) -> None:
        if compiling.HAS_COMPILER and not self._being_compiled:
            missing = [game for game in SIMULATED if not self.load_if_cached(report, game)]
            if missing and _is_kept(missing[0]):
                self._compiler = Compiler((), missing)

    @property
    def _being_compiled(self) -> str | None:
        return self._compiler.at[0] if self._compiler else None

    def _wait_for_compiler(self, report: Reporter, game: str) -> None:
        if self._being_compiled != game and _is_kept(game):
            if self._compiler:
                self._compiler.stop()
            self._compiler = Compiler([game], [each for each in SIMULATED if each not in (game, *self._loaded)])
        while self._compiler and (at := self._compiler.at)[0] == game:
            report(at[1])
            time.sleep(POLL_SECONDS)

    def _load(self, report: Reporter, game: str, *, may_compile: bool = False) -> bool:
        # Jobs need these too, and two threads must not import one package at once.
        for module in ("scipy.sparse.linalg", "scipy.sparse.csgraph"):
            import_module(module)
        told = False

        def watch(share: float) -> None:
            if not may_compile:
                raise _NotCachedError
            self._own_share = share if share < 1 else None

        def load() -> bool:
            try:
                with compiling.watched(watch):
                    load_rules(game)
            except _NotCachedError:
                return False
            self._loaded.add(game)
            return True

        def tell() -> None:
            nonlocal told
            if (share := self._own_share) is not None:
                if not told:
                    report.note(tr(COMPILING))
                told = True
                report(share)

        return report.wait_for(self._thread.submit(load), tell)


def _is_kept(game: str) -> bool:
    from runeboard_engine.balance.simulation.kernel import is_kept

    # The solver's folder is beside the games'.
    return is_kept(next(iter(SIMULATED)) if game == SOLVER else game)


RULES = Rules()
