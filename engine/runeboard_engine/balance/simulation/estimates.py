"""Measured values with their 95% confidence intervals."""

import math
from dataclasses import dataclass

_Z = 1.959964


@dataclass(frozen=True)
class Estimate:
    """A measured value and its 95% confidence interval."""

    value: float
    low: float
    high: float

    def scaled(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor)

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


def share(hits: int, trials: int) -> Estimate:
    """Wilson's interval, which stays sound near 0 and 1."""
    if not trials:
        return Estimate(0, 0, 1)
    spread = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
    middle, weight = hits + _Z**2 / 2, trials + _Z**2
    return Estimate(hits / trials, max(0, (middle - spread) / weight), min(1, (middle + spread) / weight))


def mean(value: float, deviation: float, count: int) -> Estimate:
    margin = _Z * deviation / math.sqrt(count)
    return Estimate(value, value - margin, value + margin)


def difference(after: Estimate, before: Estimate) -> Estimate:
    """Newcombe's interval. It takes the two as independent, which is cautious when they share a seed."""
    change = after.value - before.value
    below = math.hypot(after.value - after.low, before.high - before.value)
    above = math.hypot(after.high - after.value, before.value - before.low)
    return Estimate(change, change - below, change + above)
