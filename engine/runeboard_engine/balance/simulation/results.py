"""What a simulation found."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from runeboard_engine.balance.simulation import estimates
from runeboard_engine.balance.simulation.estimates import Estimate
from runeboard_engine.balance.simulation.tally import Tally, Total, games_by_length
from runeboard_engine.board.board import Board
from runeboard_engine.board.geometry import Ints
from runeboard_engine.games.core.flow import TURN
from runeboard_engine.games.core.steps import EVENTS, Figure
from runeboard_engine.games.table import game_of, graph_of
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
    """Turns that players sat out, a game. One that is still owed when the game ends was never lost."""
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

    def counts(figure: Figure) -> Ints:
        return tally.events[[number for number, event in enumerate(EVENTS) if figure in event.counts_as]]

    def by_space(figure: Figure) -> dict[str, float]:
        return dict(zip(graph.index, (counts(figure)[:, 1 : 1 + graph.size].sum(axis=0) / games).tolist(), strict=True))

    def a_game(figure: Figure) -> float:
        return float(counts(figure).sum() / games)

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
        length=_length(tally),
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
        type_uses=type_uses,
        card_draws={id: tuple(islice(drawn, len(deck.cards))) for id, deck in graph.inventory.decks.items()},
    )
