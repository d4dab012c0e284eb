"""Find the settings of a few knobs that meet a target.

Each knob moves in large steps, so it often takes two that pull against each other. A regression over the settings
that have been played foretells all others, and the most promising is played next.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from runeboard_engine.balance.generation.changes import Change
from runeboard_engine.balance.generation.knobs import Knob
from runeboard_engine.balance.generation.measure import Figures
from runeboard_engine.balance.generation.target import Target
from runeboard_engine.board.geometry import Floats

Trial = Callable[[Sequence[Change], bool], Figures | None]
"""Plays the board with some changes, roughly or with care. None if they spoil it."""
_MOST_AT_ONCE, _DRAWN_SETTINGS = 4, 8_000
_MOST_TRIED = 50
_SLACK, _ROUGH_MISS = 0.85, 0.03
_CHANGES_A_MISS = 20
"""A setting that is foretold to miss by a twentieth is as promising as one that hits with one more change."""
_SLOPE, _BEND, _NOISE = 25.0, 0.5, 0.01
"""Of the regression, over the logarithms of the settings."""
_SURE = 0.005
"""Shares are kept so far from 0 and 1, where odds have no logarithm."""


def _likeness(one: Floats, other: Floats) -> Floats:
    """A plane, and smooth bumps on it."""
    products = one @ other.T
    apart = (one**2).sum(axis=1)[:, None] + (other**2).sum(axis=1) - 2 * products
    likeness: Floats = _SLOPE * products + np.exp(-apart / (2 * _BEND**2))
    return likeness


def _straightened(figures: Figures) -> tuple[float, float, float]:
    """On scales where the effects of knobs about add up."""
    wins = min(max(figures.win_rate or 0, _SURE), 1 - _SURE)
    return np.log(figures.turns), np.log(wins / (1 - wins)), figures.lead


class Turner:
    def __init__(self, knobs: Sequence[Knob], target: Target, before: Figures, trial: Trial, seed: int) -> None:
        self._knobs, self._target, self._before, self._trial = knobs, target, before, trial
        self._now = np.array([knob.now for knob in knobs])
        self._settings = np.unique(np.vstack([*self._drawn(np.random.default_rng(seed))]), axis=0)
        self._places = np.log(self._settings / self._now)
        reluctance = np.array([1 + knob.reluctance for knob in knobs])
        self._costs = (self._places != 0) @ reluctance + abs(self._places).sum(axis=1)
        self._is_done = np.zeros(len(self._settings), dtype=bool)
        self._played = {int(self._costs.argmin()): before}

    def _drawn(self, luck: np.random.Generator) -> Iterator[Floats]:
        """The board as it is, every setting of one knob, and a sample of those of several."""
        yield self._now
        for at, knob in enumerate(self._knobs):
            yield np.where(np.arange(len(self._now)) == at, np.array(knob.values)[:, None], self._now)
        values = np.column_stack([luck.choice(knob.values, _DRAWN_SETTINGS) for knob in self._knobs])
        order = luck.random(values.shape).argsort(axis=1)
        yield from (np.where(order < many, values, self._now) for many in range(2, _MOST_AT_ONCE + 1))

    def _changes(self, row: int) -> list[Change]:
        """The one that does the most good alone comes first."""
        values, order = self._settings[row].tolist(), self._foretold(np.diag(self._places[row]))[0].argsort()
        return [self._knobs[at].change(values[at]) for at in order if values[at] != self._knobs[at].now]

    def _play(self, row: int, *, with_care: bool) -> Figures | None:
        if figures := self._trial(self._changes(row), with_care):
            self._played[row] = figures
        return figures

    def _sound_out(self) -> None:
        """Each knob alone, as far each way as leaves the board sound."""
        alone = (self._places != 0).sum(axis=1) == 1
        for column in self._places.T:
            for side in (-1, 1):
                rows = np.flatnonzero(alone & (side * column > 0))
                any(self._play(int(row), with_care=False) for row in rows[np.argsort(-side * column[rows])][:4])

    def _foretold(self, places: Floats) -> tuple[Floats, Floats]:
        """How far each would miss, and how much it would change the length."""
        known, usual = self._places[[*self._played]], np.array(_straightened(self._before))
        found = np.array([_straightened(each) for each in self._played.values()]) - usual
        weights = np.linalg.solve(_likeness(known, known) + _NOISE * np.eye(len(known)), found)
        length, odds, lead = (usual + _likeness(places, known) @ weights).T
        return self._target.misses(np.exp(length), 1 / (1 + np.exp(-odds)), lead, _SLACK), abs(length - usual[0])

    def _most_promising(self) -> int:
        misses, drift = self._foretold(self._places)
        # Where no length is asked for, the present one is best.
        costs = self._costs + _CHANGES_A_MISS * misses + drift * (self._target.turns is None)
        return int(np.where(self._is_done, np.inf, costs).argmin())

    def search(self) -> tuple[list[Change], bool]:
        """The nearest changes found, and whether they seem to be on target.

        Asked again, it looks for others, unless it has given up.
        """
        if not self._is_done.any():
            self._is_done[[*self._played]] = True
            self._sound_out()
        while self._is_done.sum() < min(_MOST_TRIED, len(self._is_done)):
            self._is_done[row := self._most_promising()] = True
            rough = self._played.get(row) or self._play(row, with_care=False)
            is_near = rough and self._target.miss(rough) < _ROUGH_MISS
            if is_near and (fine := self._play(row, with_care=True)) and not self._target.miss(fine, _SLACK):
                return self._changes(row), True
        nearest = min(self._played, key=lambda row: self._target.miss(self._played[row]) + self._costs[row] / 200)
        return self._changes(nearest), not self._target.miss(self._played[nearest])
