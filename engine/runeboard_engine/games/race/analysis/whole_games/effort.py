"""A limit on work that is counted, not timed, so that every machine comes to the same verdict."""

import math
from typing import Any

from runeboard_engine.common.progress import Progress

READS_IN_A_STEP = 40
"""To go through so many links, cards or alternatives costs as much as a step does."""
_BETWEEN_REPORTS = 200


class CountedLinks(list[int]):
    """One step may search the whole board, and has to cost as much."""

    reads = 0

    def __getitem__(self, index: Any) -> Any:
        self.reads += 1
        return super().__getitem__(index)


class OutOfStepsError(Exception):
    """The question stays open."""


class Effort:
    """A step is one alternative that the rules play."""

    def __init__(self, total: int, progress: Progress) -> None:
        self._total, self._progress = total, progress
        self._spent = self._next_report = 0.0
        self._limit: float = total

    def allow(self, share: float) -> None:
        """Let what comes next have this share of the steps that are left."""
        self._limit = self._spent + share * (self._total - self._spent)

    def waive(self) -> None:
        """Let what comes next go over steps that have been taken, whatever is left."""
        self._limit = math.inf

    def spend(self, steps: float = 1) -> None:
        if self._spent + steps > self._limit:
            raise OutOfStepsError
        self._spent += steps
        if self._spent >= self._next_report:
            self._next_report = self._spent + _BETWEEN_REPORTS
            self.report()

    def report(self) -> None:
        self._progress(min(self._spent / self._total, 1))
