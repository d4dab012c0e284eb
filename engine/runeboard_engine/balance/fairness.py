"""Whether every seat and every start has about the same chance."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from runeboard_engine.balance.simulation.estimates import Estimate
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.language import marked, tr

UNFAIR_LEAD = 0.05
"""A seat or a start is called unfair when its whole interval is this far from an even share."""
Verdict = Literal["fair", "borderline", "unfair", "too-few-games", "no-winner", "one-player", "mixed-bots", "team"]
_PLAYERS = (
    marked("the first player"),
    marked("the second player"),
    marked("the third player"),
    marked("the fourth player"),
    marked("the fifth player"),
    marked("the sixth player"),
)


class Chance(NamedTuple):
    """How often a seat, or else a start, wins."""

    wins: Estimate
    even: float
    seat: int = 0
    """From 1."""
    start: str | None = None

    @property
    def lead(self) -> float:
        return self.wins.value - self.even

    @property
    def is_unfair(self) -> bool:
        return self.wins.low > self.even + UNFAIR_LEAD or self.wins.high < self.even - UNFAIR_LEAD

    @property
    def is_fair(self) -> bool:
        return self.even - UNFAIR_LEAD <= self.wins.low and self.wins.high <= self.even + UNFAIR_LEAD

    @property
    def is_precise(self) -> bool:
        return self.wins.high - self.wins.low <= UNFAIR_LEAD


class Fairness(NamedTuple):
    verdict: Verdict
    chances: Sequence[Chance] = ()
    """Those that decide the verdict, the furthest from even first."""


def player_in(seat: int) -> str:
    """As the subject of a sentence."""
    return tr(_PLAYERS[seat - 1])


def fairness_of(played: Simulation) -> Fairness:
    players, wins = len(played.seats), played.won
    if played.is_team:
        return Fairness("team")
    if not wins:
        return Fairness("no-winner")
    if players == 1:
        return Fairness("one-player")
    if len(set(played.seats)) > 1:
        return Fairness("mixed-bots")
    seats = [Chance(each, 1 / players, seat) for seat, each in enumerate(played.seat_shares, start=1)]
    starts = [Chance(each, wins / played.games / players, start=id) for id, each in played.wins_by_start.items()]
    # With two players the leads mirror each other, and the one who is ahead is the one to name.
    chances = sorted([*seats, *starts], key=lambda each: (-round(abs(each.lead), 9), -each.lead))
    if unfair := [each for each in chances if each.is_unfair]:
        return Fairness("unfair", unfair)
    if not all(each.is_fair or each.is_precise for each in seats):
        return Fairness("too-few-games")
    # A start that is seldom chosen has a wide interval, and leaves nobody at a disadvantage.
    if doubtful := [each for each in chances if each.is_precise and not each.is_fair]:
        return Fairness("borderline", doubtful)
    return Fairness("fair", seats)
