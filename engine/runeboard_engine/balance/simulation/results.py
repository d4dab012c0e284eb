"""What a simulation found."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from runeboard_engine.balance.simulation import estimates
from runeboard_engine.balance.simulation.estimates import Estimate
from runeboard_engine.balance.simulation.tally import Tally, Total, games_by_length
from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import graph_of
from runeboard_engine.games.flow import Event
from runeboard_engine.play.choice import BotName


@dataclass(frozen=True)
class Length:
    """The length in turns of the games that ended, won or drawn."""

    mean: Estimate
    median: int
    percentile_5: int
    percentile_95: int
    histogram: Mapping[int, int]
    """Games by their length."""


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
    lead_changes: float
    """A game, comparing the players at the end of each round."""
    real_choices: float
    """The share of turns in which the player had a decision with more than one alternative."""
    coins_found: float
    coins_paid: float
    turns_bought: float
    landings: Mapping[str, float]
    """Pawns that land on or jump to each space, or tiles laid on it, a game."""
    turns_lost_at: Mapping[str, float]
    coins_found_at: Mapping[str, float]
    passage_uses: Mapping[str, float]
    """Trips a game. In Valhalla Quest, tiles laid on the passage's least used mouth."""
    shortest_game: int
    longest_game: int
    """Game numbers, for `replay`."""

    @property
    def mean_turns(self) -> float | None:
        return self.length.mean.value if self.length else None

    @property
    def seat_shares(self) -> tuple[Estimate, ...]:
        """Each seat's share of the games that were won."""
        return tuple(estimates.share(wins, sum(self.wins_by_seat)) for wins in self.wins_by_seat)

    def minutes(self, turns: float) -> float:
        return turns * self.seconds_per_turn / 60


def _length(tally: Tally) -> Length | None:
    turns = np.flatnonzero(tally.lengths)
    counts = tally.lengths[turns]
    if not len(turns):
        return None
    mean = float(np.average(turns, weights=counts))
    deviation = float(np.sqrt(counts @ (turns - mean) ** 2 / max(1, counts.sum() - 1)))
    low, median, high = np.percentile(turns, [5, 50, 95], weights=counts, method="inverted_cdf").tolist()
    histogram = dict(zip(turns.tolist(), counts.tolist(), strict=True))
    return Length(estimates.mean(mean, deviation, int(counts.sum())), median, low, high, histogram)


def summarize(board: Board, seats: tuple[BotName, ...], seed: int, tally: Tally) -> Simulation:
    graph = graph_of(board)
    games = int(tally.lengths.sum() + tally.totals[Total.UNFINISHED])

    def by_space(*events: Event) -> dict[str, float]:
        return dict(zip(graph.index, (tally.events[list(events), :-1].sum(axis=0) / games).tolist(), strict=True))

    def a_game(*events: Event) -> float:
        return float(tally.events[list(events)].sum() / games)

    landings = by_space(Event.MOVED, Event.SENT, Event.PASSAGE, Event.LAID)
    trips, coins = by_space(Event.PASSAGE), by_space(Event.COIN)
    by_length = games_by_length(tally)
    return Simulation(
        seats=seats,
        seed=seed,
        games=games,
        wins_by_seat=tuple(tally.wins[: len(seats)].tolist()),
        draws=int(tally.totals[Total.DRAWS]),
        unfinished=int(tally.totals[Total.UNFINISHED]),
        length=_length(tally),
        seconds_per_turn=board.rules.seconds_per_turn,
        wins_by_start={
            graph.spaces[start].id: estimates.share(int(tally.won_from[start]), int(tally.begun_at[start]))
            for start in graph.starts
            if tally.begun_at[start]
        },
        lost_turns=a_game(Event.SERVED),
        lead_changes=float(tally.totals[Total.LEAD_CHANGES] / games),
        real_choices=float(tally.totals[Total.REAL_CHOICES] / max(1, tally.events[Event.TURN].sum())),
        coins_found=a_game(Event.COIN, Event.HOARD),
        coins_paid=a_game(Event.PAID),
        turns_bought=a_game(Event.BOUGHT),
        landings=landings,
        turns_lost_at=by_space(Event.DELAYED, Event.CAUGHT),
        coins_found_at={id: coins[id] for id in graph.names(graph.of_kind("coin"))},
        passage_uses={
            passage.id: sum(trips[id] for id in passage.spaces)
            if graph.has_pawns
            else min((landings[id] for id in passage.spaces), default=0.0)
            for passage in board.passages
        },
        shortest_game=int(by_length[0]),
        longest_game=int(by_length[-1]),
    )
