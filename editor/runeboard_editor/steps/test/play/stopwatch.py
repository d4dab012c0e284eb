"""Times a game in the playtester, as the web page does."""

import time
from collections.abc import Callable, Iterable

from runeboard_engine import GameRecord, Match
from runeboard_engine.board import limits
from runeboard_engine.formats.experience import Timing


class Stopwatch:
    def __init__(self, record: GameRecord, match: Match, now: Callable[[], float] = time.monotonic) -> None:
        self._match, self._now = match, now
        self._turns = {each.action: each.seconds for each in record.turn_times}
        self._waits = {each.action: each.seconds for each in record.waits}
        self._turn_began = self._actions = len(match.actions)
        self._turn, self._since = match.turns, now()
        self._is_running = self._is_asking = False

    def lap(self, *, is_running: bool, is_asking: bool) -> None:
        """Give the time since the last lap to the moment that the game was at, and say how it goes on."""
        passed, self._since = self._now() - self._since, self._now()
        if self._is_running:
            self._turns[self._turn_began] = self._turns.get(self._turn_began, 0) + passed
            if self._is_asking:
                self._waits[self._actions] = self._waits.get(self._actions, 0) + passed
        actions = len(self._match.actions)
        if actions < self._actions:
            self._turns = {at: seconds for at, seconds in self._turns.items() if at < actions}
            self._waits = {at: seconds for at, seconds in self._waits.items() if at < actions}
        if self._match.turns != self._turn or actions < self._actions:
            self._turn_began = actions
        self._actions, self._turn = actions, self._match.turns
        self._is_running, self._is_asking = is_running, is_asking

    def _timings(self, times: Iterable[tuple[int, float]]) -> tuple[Timing, ...]:
        return tuple(
            Timing(action=at, seconds=min(round(seconds, 1), limits.TIMED_SECONDS))
            for at, seconds in times
            if at < self._actions
        )

    def timed(self, record: GameRecord) -> GameRecord:
        return record.replace(turn_times=self._timings(self._turns.items()), waits=self._timings(self._waits.items()))
