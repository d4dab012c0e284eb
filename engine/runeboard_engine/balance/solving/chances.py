"""From a web to the chance of each end under best play.

Values are found from the ends backward, one block of positions at a time. Then the best ways are chosen, and the whole
chance flows along them from the start, until less is left on the way than could show in the figures.
"""

import math
from collections.abc import Iterator

import numpy as np

from runeboard_engine.balance.solving.bounds import Bounds, UnsolvableError, runnable
from runeboard_engine.balance.solving.ordering import Ordered
from runeboard_engine.balance.solving.sweeps import AS_GOOD, NEGLIGIBLE, Figures, Sweep, sweep_positions
from runeboard_engine.balance.solving.web import ENDS, End, Indexes, Web
from runeboard_engine.board.geometry import Floats
from runeboard_engine.common.progress import Progress
from runeboard_engine.language import tr

_SETTLED, _ROUNDING = 1e-10, 1e-15
_NEAR_ENOUGH = 0.25
"""Nearness only has to lead to an end without much delay."""
_AGREEMENT = 1e-6
_SWEEPS_OF_A_LARGE_GAME = 3_000


def chances_of(ordered: Ordered, payoffs: Floats, bounds: Bounds, progress: Progress) -> Floats:
    """By `End`, as the payoffs are: what each is worth to the first seat, from -1 to 1. Never to end is worth 0."""
    web, blocks = ordered
    sweeper = _Sweeper(web, bounds, progress)
    values, nearness, chances = sweeper.figures
    values[:ENDS], nearness[:ENDS], nearness[End.NEVER] = payoffs, 1, 0
    for block in sweeper.going_through(blocks, 0.75 if web.has_choices else 0.1):
        if web.has_choices:
            _find_values(sweeper, block, payoffs.min())
        while sweeper.sweep(Sweep.CHOOSE, block) > _NEAR_ENOUGH:
            pass
        # Or over many blocks it would dwindle to nothing.
        nearness[block] = nearness[block] > 0
    chances[-1] = 1
    for block in sweeper.going_through(blocks[::-1], 1):
        while (flowed := sweeper.sweep(Sweep.FLOW, block)) > NEGLIGIBLE * len(block) / web.size:
            sweeper.has_come_to(flowed)
    ends: Floats = chances[:ENDS] / chances[:ENDS].sum()
    if abs(chances[:ENDS].sum() - 1) > _AGREEMENT or (
        web.has_choices and abs(ends @ payoffs - values[-1]) > _AGREEMENT
    ):
        raise _too_slow()
    return ends


def _too_slow() -> UnsolvableError:
    return UnsolvableError(tr("This game can go on for so long that its exact chances cannot be worked out."))


def _find_values(sweeper: "_Sweeper", block: Indexes, worst: float) -> None:
    """They rise from the worst, so they never overstate what the first seat can make sure of.

    That alone takes a game which never ends for a lost one. So those below 0 then sink from 0, which is what such a
    game is worth. If they stop higher than they were, the others may rise further.
    """
    values = sweeper.figures.values
    values[block] = worst
    while True:
        sweeper.settle(Sweep.VALUE, block)
        behind = block[values[block] < 0]
        before, values[behind] = values[behind], 0
        sweeper.settle(Sweep.VALUE_UP_TO_0, behind)
        if not np.any(values[behind] - before > AS_GOOD):
            return


class _Sweeper:
    """Sweeps in strides, tells of progress between them, and gives up on a game that would take for ever."""

    def __init__(self, web: Web, bounds: Bounds, progress: Progress) -> None:
        self.figures = Figures(*(np.zeros(web.size) for _ in Figures._fields))
        self._web, self._stride, self._progress = web, bounds.stride, progress
        self._sweep = runnable(sweep_positions)
        self._work_left = bounds.visits + _SWEEPS_OF_A_LARGE_GAME * web.size
        self._call_cost = bounds.stride // 200
        self._share = self._begun_at = self._span = 0.0

    def going_through(self, blocks: list[range], until: float) -> Iterator[Indexes]:
        each = (until - self._share) / (self._web.size - ENDS)
        for block in blocks:
            self._begun_at, self._span = self._share, each * len(block)
            yield np.arange(block.start, block.stop, dtype=np.int32)
            self._share = self._begun_at + self._span

    def has_come_to(self, change: float) -> None:
        """Each digit takes about as long as the one before."""
        done = min(math.log(change) / math.log(_SETTLED / 100), 1)
        self._share = max(self._share, self._begun_at + self._span * done)

    def sweep(self, sweep: Sweep, positions: Indexes) -> float:
        self._work_left -= len(positions) + self._call_cost
        if self._work_left < 0:
            raise _too_slow()
        changes, firsts = [0.0], range(0, len(positions), self._stride)
        for first in reversed(firsts) if sweep == Sweep.FLOW else firsts:
            self._progress(min(self._share, 1))
            changes.append(self._sweep((self._web, self.figures), sweep.value, positions[first : first + self._stride]))
        return sum(changes) if sweep == Sweep.FLOW else max(changes)

    def settle(self, sweep: Sweep, positions: Indexes) -> None:
        """Until all the changes that are still to come add up to next to nothing, if they shrink as the last did."""
        last = 0.0
        while (change := self.sweep(sweep, positions)) > _ROUNDING and change * last >= _SETTLED * (last - change):
            last = change
            self.has_come_to(change)
