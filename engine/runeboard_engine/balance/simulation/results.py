"""What a simulation found."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from runeboard_engine.balance.simulation import estimates
from runeboard_engine.balance.simulation.estimates import Estimate
from runeboard_engine.balance.simulation.tally import Tally, Total, Watched, games_by_length
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE
from runeboard_engine.games.core.flow import TURN
from runeboard_engine.games.core.steps import EVENTS, Figure
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.play.choice import BotName

CAUGHT = "rival-caught"
"""The one cause of time being up whose space is that of a pawn."""


@dataclass(frozen=True)
class Length:
    """The length in turns of the games that ended, however they did."""

    mean: Estimate
    median: int
    percentile_5: int
    percentile_95: int
    histogram: Mapping[int, int]
    """Games by their length."""


@dataclass(frozen=True)
class Scores:
    """The counts of the token that is played for, at the end of the games that ended."""

    by_seat: tuple[float, ...]
    highest: Estimate
    percentile_5: int
    percentile_95: int
    """These two are of the highest."""
    margin: float
    """The mean lead of the highest over the next."""
    at_the_limit: int
    """Games in which somebody ended with the most that a player may hold."""


@dataclass(frozen=True)
class Simulation:
    """Figures called "a game" are means over all games. Spaces and passages go by their ids."""

    seats: tuple[BotName, ...]
    seed: int
    games: int
    wins_by_seat: tuple[int, ...]
    draws: int
    unfinished: int
    length: Length | None
    """None if no game ended."""
    seconds_per_turn: float
    wins_by_start: Mapping[str, Estimate]
    """How often a player who began on each start won."""
    lost_turns: float
    """Turns that players sat out, a game. One that is still owed when the game ends was never lost."""
    lead_changes: float
    """A game, comparing the players at the end of each round. A team has none."""
    real_choices: float
    """The share of turns in which the player had a decision with more than one alternative."""
    coins_found: float
    coins_paid: float
    turns_bought: float
    landings: Mapping[str, float]
    """Pawns that land on or jump to each space, or tiles laid on it, a game."""
    turns_lost_at: Mapping[str, float]
    """`lost_turns`, by the space that cost them."""
    coins_found_at: Mapping[str, float]
    passage_uses: Mapping[str, float]
    """Trips a game. In Valhalla Quest, tiles laid on the passage's least used mouth."""
    shortest_game: int
    longest_game: int
    """Game numbers, for `replay`."""
    type_uses: Mapping[str, float] = field(default_factory=dict)
    """How often each type's effects run, a game. For one that has none, how often a pawn lands on it."""
    card_draws: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """For each deck, how often each of its rows is drawn, a game."""
    defeats: int = 0
    """Games that a team lost. One that it won counts in `wins_by_seat` for every seat."""
    is_team: bool = False
    time_up: Mapping[str, int] = field(default_factory=dict)
    """Games in which time was up, by the name of the event that told why. The commonest is first."""
    captures: float = 0
    """Pawns that another pawn or a rival sent back, a game."""
    caught_at: Mapping[str, float] = field(default_factory=dict)
    """Those, and the catches that ended a game, by the space where it happened. Only spaces that have any."""
    rivals_at: Mapping[str, float] = field(default_factory=dict)
    """Rivals that stood on a space at the end, a game. Only spaces that have any."""
    scores: Scores | None = None
    """None unless the game is played for a score, and one ended."""

    @property
    def won(self) -> int:
        """The games that somebody won."""
        return self.wins_by_seat[0] if self.is_team else sum(self.wins_by_seat)

    @property
    def win_rate(self) -> Estimate:
        """Their share of all games."""
        return estimates.share(self.won, self.games)

    @property
    def mean_turns(self) -> float | None:
        return self.length.mean.value if self.length else None

    @property
    def seat_shares(self) -> tuple[Estimate, ...]:
        """Each seat's share of the games that were won. In a team, that is all of them."""
        return tuple(estimates.share(wins, self.won) for wins in self.wins_by_seat)

    def minutes(self, turns: float) -> float:
        return turns * self.seconds_per_turn / 60


def _spread(histogram: Ints) -> Length | None:
    values = np.flatnonzero(histogram)
    counts = histogram[values]
    if not len(values):
        return None
    mean = float(np.average(values, weights=counts))
    deviation = float(np.sqrt(counts @ (values - mean) ** 2 / max(1, counts.sum() - 1)))
    low, median, high = np.percentile(values, [5, 50, 95], weights=counts, method="inverted_cdf").tolist()
    by_value = dict(zip(values.tolist(), counts.tolist(), strict=True))
    return Length(estimates.mean(mean, deviation, int(counts.sum())), median, low, high, by_value)


def _scores(board: Board, players: int, tally: Tally) -> Scores | None:
    if (token := tally.watched[Watched.SCORE]) == NONE or (highest := _spread(tally.highest_scores)) is None:
        return None
    ended, most = int(tally.highest_scores.sum()), list(graph_of(board).inventory.tokens.values())[token].most
    return Scores(
        by_seat=tuple((tally.score_sums[:players] / ended).tolist()),
        highest=highest.mean,
        percentile_5=highest.percentile_5,
        percentile_95=highest.percentile_95,
        margin=float(tally.totals[Total.MARGINS] / ended),
        at_the_limit=highest.histogram.get(most, 0),
    )


def _time_up(tally: Tally) -> dict[str, int]:
    causes = Counter(
        {event.name: int(tally.events[at].sum()) for at, event in enumerate(EVENTS) if "time up" in event.counts_as}
    )
    return dict((+causes).most_common())


def summarize(board: Board, seats: tuple[BotName, ...], seed: int, tally: Tally) -> Simulation:
    graph = graph_of(board)
    games = int(tally.lengths.sum() + tally.totals[Total.UNFINISHED])

    def counts(figure: Figure) -> Ints:
        return tally.events[[number for number, event in enumerate(EVENTS) if figure in event.counts_as]]

    def by_space(figure: Figure) -> dict[str, float]:
        return dict(zip(graph.index, (counts(figure)[:, 1 : 1 + graph.size].sum(axis=0) / games).tolist(), strict=True))

    def a_game(figure: Figure) -> float:
        return float(counts(figure).sum() / games)

    def where_any(counts: Ints) -> dict[str, float]:
        return {graph.spaces[space].id: float(counts[space] / games) for space in np.flatnonzero(counts)}

    caught = counts("capture").sum(axis=0) + tally.events[[event.name for event in EVENTS].index(CAUGHT)]
    landings, trips, coins = by_space("landing"), by_space("passage"), by_space("coin found")
    passage_uses = game_of(board).measures.passage_uses
    type_uses, runs = dict.fromkeys(graph.inventory.types, 0.0), by_space("type")
    for id, each in zip(graph.index, graph.types, strict=True):
        if each:
            type_uses[each.id] += (runs if each.effects else landings)[id]
    drawn = iter((counts("card")[:, 1:].sum(axis=0) / games).tolist())
    by_length = games_by_length(tally)
    return Simulation(
        seats=seats,
        seed=seed,
        games=games,
        wins_by_seat=tuple(tally.wins[: len(seats)].tolist()),
        draws=int(tally.totals[Total.DRAWS]),
        unfinished=int(tally.totals[Total.UNFINISHED]),
        length=_spread(tally.lengths),
        seconds_per_turn=board.rules.seconds_per_turn,
        wins_by_start={
            graph.spaces[start].id: estimates.share(int(tally.won_from[start]), int(tally.begun_at[start]))
            for start in graph.starts
            if tally.begun_at[start]
        },
        lost_turns=a_game("lost turn"),
        lead_changes=float(tally.totals[Total.LEAD_CHANGES] / games),
        real_choices=float(tally.totals[Total.REAL_CHOICES] / max(1, tally.events[TURN].sum())),
        coins_found=a_game("coin found"),
        coins_paid=a_game("coin paid"),
        turns_bought=a_game("turn bought"),
        landings=landings,
        turns_lost_at=by_space("lost turn"),
        coins_found_at={id: coins[id] for id in graph.names(graph.of_kind("coin"))},
        passage_uses={
            passage.id: passage_uses([trips[id] for id in passage.spaces], [landings[id] for id in passage.spaces])
            for passage in board.passages
        },
        shortest_game=int(by_length[0]),
        longest_game=int(by_length[-1]),
        defeats=int(tally.totals[Total.DEFEATS]),
        is_team=graph.inventory.family.team,
        time_up=_time_up(tally),
        captures=a_game("capture"),
        caught_at=where_any(caught[1 : 1 + graph.size]),
        rivals_at=where_any(tally.rivals_at),
        scores=_scores(board, len(seats), tally),
        type_uses=type_uses,
        card_draws={id: tuple(islice(drawn, len(deck.cards))) for id, deck in graph.inventory.decks.items()},
    )
