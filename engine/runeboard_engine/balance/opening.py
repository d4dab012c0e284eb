"""The three sentences that open the report, the Balance panel and `simulate`."""

from typing import NamedTuple

from runeboard_engine.balance.assessment import Balance
from runeboard_engine.balance.fairness import Chance, fairness_of, player_in
from runeboard_engine.balance.odds import Odds
from runeboard_engine.balance.rounding import in_minutes, percent, whole_minutes
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.board import limits
from runeboard_engine.board.board import Board
from runeboard_engine.language import marked, tr, trn
from runeboard_engine.words.catalog import in_their_words
from runeboard_engine.words.places import name_of

_FEWEST_FOR_A_RANGE = 20


class Opening(NamedTuple):
    length: str
    fairness: str
    """For a team, how often it wins."""
    advice: str
    """What to change first."""


def opening(board: Board, balance: Balance) -> Opening:
    chances = odds_sentence(balance.odds) if balance.odds else _fairness(board, balance.simulation)
    return Opening(length_sentence(balance.simulation), chances, _advice(board, balance))


def opening_in_order(board: Board, balance: Balance) -> tuple[str, str, str]:
    """A team first hears how often it wins."""
    length, chances, advice = opening(board, balance)
    return (chances, length, advice) if balance.odds else (length, chances, advice)


def odds_sentence(odds: Odds) -> str:
    return tr(
        marked("The team wins {well} of its games playing well, and {at_random} playing at random.")
        if odds.has_choices
        else marked("The team wins {well} of its games, playing well or at random, since nobody has a choice."),
        well=percent(odds.playing_well.value),
        at_random=percent(odds.at_random.value),
    )


def length_sentence(played: Simulation) -> str:
    if played.length is None:
        return tr("No game ended, even after {turns:,} turns.", turns=limits.TURNS)
    players, time = _players(played), in_minutes(played.minutes(played.length.mean.value))
    if played.unfinished:
        return trn(
            "A game for {players} takes about {time} if it ends, but {unfinished:,} of {count} game never did.",
            "A game for {players} takes about {time} if it ends, but {unfinished:,} of {count} games never did.",
            played.games,
            players=players,
            time=time,
            unfinished=played.unfinished,
        )
    low, high = (whole_minutes(played.minutes(n)) for n in (played.length.percentile_5, played.length.percentile_95))
    if low == high or played.games < _FEWEST_FOR_A_RANGE:
        return tr("A game for {players} takes about {time}.", players=players, time=time)
    return tr(
        "A game for {players} takes about {time}, and nine games in ten take {low:,} to {high:,}.",
        players=players,
        time=time,
        low=low,
        high=high,
    )


def _players(played: Simulation) -> str:
    return trn("{count} player", "{count} players", len(played.seats))


def _wins(board: Board, chance: Chance) -> str:
    """A clause that could stand alone, to follow a colon."""
    start = chance.start and name_of(board, board.space(chance.start))
    return tr(
        marked("{who} wins only {wins} of the time, where {even} would be even")
        if chance.lead < 0
        else marked("{who} wins {wins} of the time, where {even} would be even"),
        who=tr("whoever begins on {start}", start=start) if start else player_in(chance.seat),
        wins=percent(chance.wins.value),
        even=percent(chance.even),
    )


def _fairness(board: Board, played: Simulation) -> str:
    verdict, chances = fairness_of(played)
    match verdict:
        case "team":
            return tr("A team wins or loses together, so no seat is better than another.")
        case "no-winner":
            return tr("There is no telling whether it is fair, because nobody ever won.")
        case "one-player":
            return tr("With one player it cannot be unfair, so try two or more to see whether it is fair for them.")
        case "mixed-bots":
            return tr("These games cannot show whether it is fair, because the seats had bots of different skill.")
        case "too-few-games":
            return trn(
                "It is too soon to say whether it is fair, with only {count} game won.",
                "It is too soon to say whether it is fair, with only {count} games won.",
                played.won,
            )
        case "unfair":
            # As in the advice, a start comes before the seat that it favors.
            worst = min(chances, key=lambda each: each.start is None)
            return in_their_words(board, "It is not fair: {why}.", why=_wins(board, worst))
        case "borderline":
            return in_their_words(board, "It is on the edge of being unfair: {why}.", why=_wins(board, chances[0]))
        case "fair":
            best = max(chances, key=lambda each: each.lead)
            if best.wins.low > best.even:
                return in_their_words(board, "It is fair, with only a small edge: {why}.", why=_wins(board, best))
            return tr("It is fair: every player wins about as often as the others.")


def _advice(board: Board, balance: Balance) -> str:
    if advice := next((finding.advice for finding in balance.findings if finding.advice), ""):
        return tr("First, {advice}.", advice=advice)
    verdict, chances = fairness_of(balance.simulation)
    if verdict in ("too-few-games", "no-winner") or (balance.odds and balance.odds.is_rough):
        return tr("Change nothing yet, since it takes more games to tell what would help.")
    if verdict == "borderline" and any(each.start for each in chances):
        advice = marked("With {players}, the board can stay as it is, but have them change starts after each game.")
    elif verdict == "borderline":
        advice = marked("With {players}, the board can stay as it is, but have them change seats after each game.")
    elif balance.luck and balance.luck.decides and board.has_family_rules:
        advice = marked(
            "With {players}, nothing needs changing, unless you want skill to count: then add a choice that matters."
        )
    elif balance.luck and balance.luck.decides:
        advice = marked(
            "With {players}, nothing needs changing, unless you want skill to count: then add a fork to choose at."
        )
    else:
        advice = marked("With {players}, nothing that was measured needs changing, so try it with real players.")
    # Other numbers of players were not measured, and may have faults of their own.
    return tr(advice, players=_players(balance.simulation))
