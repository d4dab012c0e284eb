"""The three sentences that open the report, the Balance panel and `simulate`."""

from typing import NamedTuple

from runeboard_engine.balance.assessment import Balance
from runeboard_engine.balance.fairness import Chance, fairness_of, player_in
from runeboard_engine.balance.rounding import in_minutes, minutes, percent, whole_minutes
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.words.english import counted
from runeboard_engine.words.places import name_of

_FEWEST_FOR_A_RANGE = 20


class Opening(NamedTuple):
    length: str
    fairness: str
    advice: str
    """What to change first."""


def opening(board: Board, balance: Balance) -> Opening:
    return Opening(length_sentence(balance.simulation), _fairness(board, balance.simulation), _advice(balance))


def length_sentence(played: Simulation) -> str:
    if played.length is None:
        return f"No game ended, even after {limits.TURNS:,} turns."
    mean = minutes(played.minutes(played.length.mean.value))
    text = f"A game for {counted(len(played.seats), 'player')} takes about {in_minutes(mean)}"
    if played.unfinished:
        return f"{text} if it ends, but {played.unfinished:,} of {counted(played.games, 'game')} never did."
    low, high = (whole_minutes(played.minutes(n)) for n in (played.length.percentile_5, played.length.percentile_95))
    if low == high or played.games < _FEWEST_FOR_A_RANGE:
        return f"{text}."
    return f"{text}, and nine games in ten take {low} to {high}."


def _wins(board: Board, chance: Chance) -> str:
    start = chance.start and name_of(board, board.space(chance.start))
    who = f"whoever begins on {start}" if start else player_in(chance.seat)
    only = "only " if chance.lead < 0 else ""
    return f"{who} wins {only}{percent(chance.wins.value)} of the time, where {percent(chance.even)} would be even"


def _fairness(board: Board, played: Simulation) -> str:
    verdict, chances = fairness_of(played)
    match verdict:
        case "no-winner":
            return "There is no telling whether it is fair, because nobody ever won."
        case "one-player":
            return "With one player it cannot be unfair, so try two or more to see whether it is fair for them."
        case "mixed-bots":
            return "These games cannot show whether it is fair, because the seats had bots of different skill."
        case "too-few-games":
            games = counted(sum(played.wins_by_seat), "game")
            return f"It is too soon to say whether it is fair, with only {games} won."
        case "unfair":
            # As in the advice, a start comes before the seat that it favors.
            return f"It is not fair: {_wins(board, min(chances, key=lambda each: each.start is None))}."
        case "borderline":
            return f"It is on the edge of being unfair: {_wins(board, chances[0])}."
        case "fair":
            best = max(chances, key=lambda each: each.lead)
            if best.wins.low > best.even:
                return f"It is fair, with only a small edge: {_wins(board, best)}."
            return "It is fair: every player wins about as often as the others."


def _advice(balance: Balance) -> str:
    if advice := next((finding.advice for finding in balance.findings if finding.advice), ""):
        return f"First, {advice}."
    verdict, chances = fairness_of(balance.simulation)
    if verdict in ("too-few-games", "no-winner"):
        return "Change nothing yet, since it takes more games to tell what would help."
    # Other numbers of players were not measured, and may have faults of their own.
    table = f"With {counted(len(balance.simulation.seats), 'player')}"
    if verdict == "borderline":
        swapped = "starts" if any(each.start for each in chances) else "seats"
        return f"{table}, the board can stay as it is, but have them change {swapped} after each game."
    if balance.luck and balance.luck.decides:
        return f"{table}, nothing needs changing, unless you want skill to count: then add a fork to choose at."
    return f"{table}, nothing that was measured needs changing, so try it with real players."
