"""How much of winning is luck: one expert plays against casual bots, from each seat in turn.

A team has nobody to beat, so its experts are set against a team that plays at random.
"""

import math
from dataclasses import dataclass

from runeboard_engine.balance.odds import Odds
from runeboard_engine.balance.simulation import simulate
from runeboard_engine.balance.simulation.estimates import Estimate, share
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.board.board import Board
from runeboard_engine.board.effects import Ask
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.games.table import game_of
from runeboard_engine.play.choice import BotName

_SHARE_OF_GAMES = 0.25
_WIDEST_INTERVAL = 0.3
_MOSTLY = 0.9


@dataclass(frozen=True)
class Luck:
    share: Estimate
    """The casual players' wins, as a share of what they would win by luck alone. 1 is all luck and 0 all skill.

    Of a team: the games that it fails to win when it plays well, as a share of those when it plays at random.
    """
    expert_wins: Estimate
    """Of the games that were won; for a team, of all games."""
    players: int
    has_choices: bool
    has_questions: bool
    """All bots answer equally well, so what people know is not in the figure."""
    is_team: bool = False

    @property
    def is_rough(self) -> bool:
        return self.share.high - self.share.low > _WIDEST_INTERVAL

    @property
    def decides(self) -> bool:
        """Whether nothing that a player does or knows makes much difference."""
        return self.share.low > _MOSTLY and not self.has_questions


def _has_questions(board: Board) -> bool:
    return game_of(board).takes_own_rules and inventory_of(board).uses(Ask)


def luck_of_a_team(board: Board, odds: Odds, players: int) -> Luck | None:
    """None if it never wins, or never loses."""
    well, blind = odds.playing_well, odds.at_random
    if not (well.value or blind.value) or blind.value == 1:
        return None
    luck = Estimate(1, 1, 1)
    if odds.has_choices:
        ratio = (1 - well.value) / (1 - blind.value)
        # The two intervals add up as those of a difference do.
        below = math.hypot(well.high - well.value, ratio * (blind.value - blind.low)) / (1 - blind.value)
        above = math.hypot(well.value - well.low, ratio * (blind.high - blind.value)) / (1 - blind.value)
        luck = Estimate(*(min(1.0, max(0.0, each)) for each in (ratio, ratio - below, ratio + above)))
    return Luck(luck, well, players, odds.has_choices, _has_questions(board), is_team=True)


def measure_luck(
    board: Board,
    table: Simulation,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = ignore,
    seconds: float = math.inf,
) -> Luck | None:
    """With as many players as `table` had, and at least two. None if no game is won.

    Each seating has the same seed and as many games, so whatever a seat is worth cancels out.
    """
    players, has_questions = max(2, len(table.seats)), _has_questions(board)
    games, even = max(1, round(table.games * _SHARE_OF_GAMES / players)), 1 / players
    expert_wins = wins = 0
    for seat in range(players):
        seats: list[BotName] = ["expert" if each == seat else "casual" for each in range(players)]
        told = portion(progress, seat, players)
        most = math.inf if seat else seconds / players
        played = simulate(board, seats, games, table.seed, jobs=jobs, scheduler=scheduler, progress=told, seconds=most)
        games = played.games
        if not (played.real_choices or table.real_choices or wins) and any(played.wins_by_seat):
            # The other seatings would play the very same games.
            return Luck(Estimate(1, 1, 1), Estimate(even, even, even), players, False, has_questions)
        expert_wins, wins = expert_wins + played.wins_by_seat[seat], wins + sum(played.wins_by_seat)
    if not wins:
        return None
    expert = share(expert_wins, wins)
    luck = (min(1.0, (1 - each) / (1 - even)) for each in (expert.value, expert.high, expert.low))
    return Luck(Estimate(*luck), expert, players, True, has_questions)
