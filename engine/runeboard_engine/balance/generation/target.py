"""What tuning aims at, and how far off a board is."""

import math
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from runeboard_engine.balance.generation.measure import Figures
from runeboard_engine.language import tr

_LENGTH_WITHIN = 0.05
_WINS_WITHIN, _KEPT_WINS_WITHIN = 0.02, 0.1
_POINTS_WEIGHT = 2
"""Of a share of the wins, against one of the length."""


@dataclass(frozen=True)
class Target:
    turns: float | None
    win_rate: float | None
    lead: float
    wins_within: float = _WINS_WITHIN

    def keeping(self, before: Figures) -> Self:
        """A team's game that is only to be shorter or longer stays about as hard as it was."""
        if self.win_rate is None and before.win_rate is not None:
            return replace(self, win_rate=before.win_rate, wins_within=_KEPT_WINS_WITHIN)
        return self

    def miss(self, figures: Figures, slack: float = 1, doubt: float = 0) -> float:
        """0 on target. A slack under 1 aims inside the target, so that a fresh seed agrees."""
        return float(self.misses(figures.turns, figures.win_rate or 0, figures.lead - doubt, slack))

    def misses(self, turns: Any, win_rate: Any, lead: Any, slack: float) -> Any:
        """The same of numbers, or of arrays."""
        miss = _POINTS_WEIGHT * np.maximum(0, lead - self.lead * (0.5 + slack / 2))
        if self.turns is not None:
            miss += np.maximum(0, abs(np.log(turns / self.turns)) - math.log(1 + _LENGTH_WITHIN * slack))
        if self.win_rate is not None:
            miss += _POINTS_WEIGHT * np.maximum(0, abs(win_rate - self.win_rate) - self.wins_within * slack)
        return miss

    def missed(self, before: Figures, nearest: Figures, changes: str) -> str:
        """Why there is no board, and how near the search came with so many `changes`."""
        if self.win_rate is None:
            return tr(
                "Small changes did not reach {aim:.1f} turns with a lead of at most {most:.0%}. The board lasts "
                "{now:.1f} turns; the nearest found, with {changes}, lasts {turns:.1f} with a lead of {lead:.1%}. "
                "Aim nearer, let it change more spaces, or change the paths.",
                aim=self.turns,
                most=self.lead,
                now=before.turns,
                changes=changes,
                turns=nearest.turns,
                lead=nearest.lead,
            )
        aim = tr("Small changes did not make the team win {aim:.0%} of its games.", aim=self.win_rate)
        if self.turns is not None:
            aim = tr(
                "Small changes did not reach {turns:.1f} turns with the team winning about {aim:.0%} of its games.",
                turns=self.turns,
                aim=self.win_rate,
            )
        return tr(
            "{aim} Now: {before}. The nearest found, with {changes}: {nearest}. "
            "Aim nearer, or make a larger change yourself, such as more room for a rival's track, and try again.",
            aim=aim,
            before=str(before),
            changes=changes,
            nearest=str(nearest),
        )
