"""Solves x = b + step @ x, where `step` has the chance of going from each state to each other."""

from contextlib import suppress
from functools import cached_property
from typing import Any

import numpy as np

from runeboard_engine.board.geometry import Floats

_LONGEST = 1e11
_FEW_STATES = 2_000
_MOST_ITERATIONS, _PRECISION = 1_500, 1e-12


class Equations:
    """Factors are exact however long a game is. But with several tokens they fill up, so iteration is tried first."""

    def __init__(self, step: Any, costs: Floats, *, is_tangled: bool) -> None:
        from scipy.sparse import eye_array

        self._step, self._costs = step, costs
        self._matrix = eye_array(len(costs), format="csc") - step
        self._iterates = is_tangled and len(costs) > _FEW_STATES
        self.turns = self.solve(costs)

    def solve(self, given: Floats, *, is_forward: bool = False) -> Floats:
        from scipy.sparse.linalg import bicgstab

        found: Floats
        if self._iterates and given.any():
            matrix = self._matrix.T if is_forward else self._matrix
            # From zero, a right side with few entries would break the method down at once.
            with np.errstate(all="ignore"):
                found, _ = bicgstab(matrix, given, np.ones(len(given)), rtol=_PRECISION, maxiter=_MOST_ITERATIONS)
                if abs(matrix @ found - given).max() < 1e3 * _PRECISION * max(1, abs(found).max()) < 1e-3:
                    return found
            self._iterates = False
        return np.asarray(self._factors.solve(given, trans="T" if is_forward else "N"))

    @cached_property
    def _factors(self) -> Any:
        """A game too long for floating point gets a tiny chance of just stopping."""
        from scipy.sparse.linalg import splu

        with suppress(RuntimeError):
            exact = splu(self._matrix)
            if abs(exact.solve(self._costs)).max() < _LONGEST:
                return exact
        return splu(self._matrix + self._step / _LONGEST)


def risk_of(step: Any, equations: Equations, is_stuck: Any) -> Floats:
    """The chance of getting stuck. Rounding must not make a safe state look slightly risky, so the graph decides."""
    from scipy.sparse.csgraph import dijkstra

    risk = np.zeros(len(is_stuck))
    if is_stuck.any():
        at_risk = np.isfinite(dijkstra(step.T, indices=np.flatnonzero(is_stuck), min_only=True))
        risk[at_risk] = np.maximum(equations.solve(is_stuck.astype(float))[at_risk], np.finfo(float).tiny)
    return risk
