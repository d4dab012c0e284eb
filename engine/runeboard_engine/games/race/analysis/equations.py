"""What the two exact analyses share: their result, and how they solve their equations."""

from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from runeboard_engine.board.geometry import Floats

STUCK = 1e12
"""The price, in turns, of getting stuck for good. Best play avoids any risk of that if it can."""
SETTLED = 1e-11
MOST_ROUNDS = 1_000
_LONGEST = 1e11


class Expectation(NamedTuple):
    """By space, for a pawn with the tokens that it starts with."""

    turns: Floats
    """From the start of a turn there. Infinite if the pawn may never finish."""
    on_arrival: Floats
    """The same with what the space does, and with a huge price in place of infinity."""
    fewest: Floats


def factored(identity: Any, step: Any, costs: Floats) -> Any:
    """Its `solve` gives x = b + step @ x. A game too long for floating point gets a tiny chance of just stopping."""
    from scipy.sparse.linalg import splu

    with suppress(RuntimeError):
        exact = splu(identity - step)
        if abs(exact.solve(costs)).max() < _LONGEST:
            return exact
    return splu(identity - step * (1 - 1 / _LONGEST))


def risk_of(step: Any, solver: Any, is_stuck: Any) -> Floats:
    """The chance of getting stuck. Rounding must not make a safe state look slightly risky, so the graph decides."""
    from scipy.sparse.csgraph import dijkstra

    risk = np.zeros(len(is_stuck))
    if is_stuck.any():
        at_risk = np.isfinite(dijkstra(step.T, indices=np.flatnonzero(is_stuck), min_only=True))
        risk[at_risk] = np.maximum(solver.solve(is_stuck.astype(float))[at_risk], np.finfo(float).tiny)
    return risk
