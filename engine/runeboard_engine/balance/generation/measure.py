"""The two figures that generating and tuning aim at."""

from dataclasses import dataclass

from runeboard_engine.balance.simulation import simulate
from runeboard_engine.balance.simulation.compiling import games_at_a_glance
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.games.table import game_of
from runeboard_engine.language import tr
from runeboard_engine.play.choice import BotName

_PILOT_GAMES = 20
_LONG_GAME = 150


@dataclass(frozen=True)
class Figures:
    """From games between bots, which are experts unless others were asked for."""

    turns: float
    minutes: float
    lead: float
    """How far above an even share of the wins the luckiest seat or start is."""
    start_lead: float
    undecided: float
    """The share of games that were drawn or never finished."""
    win_rate: float | None = None
    """The share of its games that a team wins."""
    unfinished: float = 0

    def __str__(self) -> str:
        if self.win_rate is not None:
            return tr(
                "the team wins {wins:.1%}, in {turns:.1f} turns ({minutes:.1f} minutes)",
                wins=self.win_rate,
                turns=self.turns,
                minutes=self.minutes,
            )
        return tr(
            "{turns:.1f} turns ({minutes:.1f} minutes), lead {lead:.1%}",
            turns=self.turns,
            minutes=self.minutes,
            lead=self.lead,
        )


def measure(board: Board, players: int, effort: float, seed: int, bot: BotName = "expert") -> Figures:
    """An effort of 1 is as many games as the Balance panel plays, or fewer if they are very long."""
    seats = [bot] * players
    length = _mean_turns(simulate(board, seats, _PILOT_GAMES, seed, jobs=1))
    games = round(games_at_a_glance(game_of(board)) * effort * min(1, _LONG_GAME / length))
    played = simulate(board, seats, max(games, _PILOT_GAMES), seed)
    turns, unfinished = _mean_turns(played), played.unfinished / played.games
    if played.is_team:
        return Figures(turns, played.minutes(turns), 0, 0, unfinished, played.win_rate.value, unfinished)
    even = played.won / played.games / players
    start_lead = max((wins.value - even for wins in played.wins_by_start.values()), default=0)
    seat_lead = max(wins.value for wins in played.seat_shares) - 1 / players
    undecided = (played.draws + played.unfinished) / played.games
    return Figures(turns, played.minutes(turns), max(seat_lead, start_lead), start_lead, undecided, None, unfinished)


def _mean_turns(played: Simulation) -> float:
    """Unfinished games count for as long as they lasted, or a search could shorten the mean by making more."""
    return (
        (played.mean_turns or 0) * (played.games - played.unfinished) + limits.TURNS * played.unfinished
    ) / played.games
