"""How often a team wins: playing well, and playing at random."""

import math
from dataclasses import dataclass

from runeboard_engine.balance.simulation import simulate
from runeboard_engine.balance.simulation.estimates import Estimate
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.board.board import Board
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.play.choice import BotName

_SHARE_FOR_EXPERTS = 0.25
"""They are the slow ones."""
_WIDEST_INTERVAL = 0.15


@dataclass(frozen=True)
class Odds:
    """Shares of all games."""

    playing_well: Estimate
    at_random: Estimate
    has_choices: bool

    @property
    def is_rough(self) -> bool:
        return self.playing_well.high - self.playing_well.low > _WIDEST_INTERVAL


def measure_odds(
    board: Board,
    table: Simulation,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = ignore,
    seconds: float = math.inf,
) -> Odds:
    """For as many players as `table` had. Its own games serve where they can."""

    def wins(bot: BotName, games: int) -> Estimate:
        if set(table.seats) == {bot} or not table.real_choices:
            return table.win_rate
        seats = [bot] * len(table.seats)
        return simulate(
            board, seats, games, table.seed, jobs=jobs, scheduler=scheduler, progress=progress, seconds=seconds
        ).win_rate

    well = wins("expert", math.ceil(table.games * _SHARE_FOR_EXPERTS))
    return Odds(well, wins("random", table.games), bool(table.real_choices))
