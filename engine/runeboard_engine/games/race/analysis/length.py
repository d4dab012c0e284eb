"""Expected turns under best play from every node of the turn graph, with every holding, by policy iteration."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import Self

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.equations import Equations, risk_of
from runeboard_engine.games.race.analysis.holdings import Change, Holdings
from runeboard_engine.games.race.analysis.turn_graph import TurnGraph
from runeboard_engine.games.race.analysis.unfolding import Detail, turn_graph

STUCK = 1e12
"""The price, in turns, of getting stuck for good. Best play avoids any risk of that if it can."""
_SETTLED = 1e-11
_MOST_ROUNDS = 1_000
_DECISIONS_IN_A_ROW = 50
"""That are improved together, before the equations are solved again."""
_TINY = 1e-9
_EXTRA_TURN = 0.999
"""What it saves in a race. A little less than a turn, so that going round in circles is never free."""


class _Edges:
    """Those that a lone pawn can take, between nodes that are numbered anew. The spaces keep their numbers."""

    def __init__(self, turns: TurnGraph) -> None:
        from scipy.sparse import csr_array
        from scipy.sparse.csgraph import dijkstra

        size, counts = len(turns.follows), np.fromiter(map(len, turns.follows), np.int64)
        firsts = np.concatenate([[0], np.cumsum(counts)])
        sources, targets = np.repeat(np.arange(size), counts), np.fromiter(chain.from_iterable(turns.follows), np.int64)
        chances = np.full(len(targets), np.nan)
        is_drawn = np.zeros(size, dtype=bool)
        is_drawn[list(turns.chances)] = True
        chances[is_drawn[sources]] = np.fromiter(
            chain.from_iterable(each for _, each in sorted(turns.chances.items())), float
        )
        roots = [*range(turns.win + 1), *turns.lands, *(each.skipped for each in turns.opened)]
        links = csr_array((np.ones(len(targets)), targets, firsts), shape=(size, size))
        is_kept = np.isfinite(dijkstra(links, indices=np.unique(roots), min_only=True, unweighted=True))
        self.nodes = np.flatnonzero(is_kept)
        self.row_of: Ints = np.where(is_kept, np.cumsum(is_kept) - 1, NONE)
        kept = is_kept[sources] & (chances != 0)
        self.sources, self.targets, self.chances = self.row_of[sources[kept]], self.row_of[targets[kept]], chances[kept]
        self.by_change: dict[Change, list[int]] = defaultdict(list)
        numbers = np.cumsum(kept) - 1
        for node, changes in turns.changes.items():
            for edge, change in enumerate(changes if is_kept[node] else (), firsts[node]):
                self.by_change[change].append(numbers[edge])


class Forecast:
    """A state is a row of the edges and a holding. Arrays by state have that shape unless they are flat."""

    def __init__(
        self, turns: TurnGraph, edges: _Edges, holdings: Holdings, like: Self | None, *, in_a_race: bool, wait: int
    ) -> None:
        """In a race only the turns count that give the others one too, and an extra turn does not.

        Company comes after `wait` turns. A forecast `like` this one, of the same states, has choices to begin with.
        """
        self.turn_graph, self.holdings, self.row_of = turns, holdings, edges.row_of
        shape = self._shape = len(edges.nodes), holdings.count
        costs = np.zeros(len(turns.space))
        costs[: turns.win] = costs[list(turns.stands)] = 1
        costs[turns.graph.ends], costs[list(turns.waits)] = 0, list(turns.waits.values())
        if wait:
            types, openings = turns.graph.types, [*enumerate(range(turns.graph.size)), *turns.stands.items()]
            held = [node for node, space in openings if (own := types[space]) and own.holds == "company"]
            costs[held] *= 1 + wait
        self._costs = np.repeat(costs[edges.nodes], holdings.count)
        sources, targets, chances = self._by_state(edges)
        fewest = like.fewest.ravel() if like else self._fewest(sources, targets)
        if in_a_race:
            self._costs -= _EXTRA_TURN * np.repeat(np.isin(edges.nodes, list(turns.again)), holdings.count)
        self._is_stuck = np.isinf(fewest)
        # Nothing goes on from a win, or from where there can be none.
        goes_on, is_chosen = ~self._is_stuck[sources], np.isnan(chances)
        self._choices = sources[goes_on & is_chosen], targets[goes_on & is_chosen]
        self._draws = sources[goes_on & ~is_chosen], targets[goes_on & ~is_chosen], chances[goes_on & ~is_chosen]
        del sources, targets, chances
        expected, risk = self._improve(np.where(self._is_stuck, STUCK, fewest), like)
        self.fewest: Floats = np.round(fewest, 2).reshape(shape)
        self.turns = np.where(risk > 0, np.inf, expected).reshape(shape)
        self._expected, self._risk = expected.reshape(shape), risk.reshape(shape)

    def worth(self, stuck: float = STUCK) -> Floats:
        """The turns, with a price for the risk of getting stuck."""
        return self._expected + stuck * self._risk

    def _by_state(self, edges: _Edges) -> tuple[Ints, Ints, Floats]:
        """Flat, and sorted by source. The chance is NaN where the player chooses, or there is only one way on."""
        holdings, count, every = self.holdings, self.holdings.count, np.arange(self.holdings.count)
        sources, targets = edges.sources[:, None] * count + every, edges.targets[:, None] * count + every
        exists, chances = np.ones(sources.shape, dtype=bool), edges.chances.copy()
        for change, numbers in edges.by_change.items():
            after = holdings.numbers_after(change)
            targets[numbers] += after - every
            exists[numbers] = after != NONE
            if any(token in holdings.ignored for token, _ in change):
                # For a token that is ignored, each way is as likely as the others.
                chances[numbers] = 1
        order = np.argsort(sources[exists], kind="stable")
        sources, targets, chances = (
            each[exists][order] for each in np.broadcast_arrays(sources, targets, chances[:, None])
        )
        return sources, targets, chances / np.bincount(sources, chances)[sources] if holdings.ignored else chances

    def _fewest(self, sources: Ints, targets: Ints) -> Floats:
        from scipy.sparse import csr_array
        from scipy.sparse.csgraph import dijkstra

        size, count = len(self._costs), self.holdings.count
        backward = csr_array((np.ones(len(sources)), (targets, sources)), shape=(size, size))
        backward.data = self._costs[backward.indices] + _TINY
        fewest: Floats = dijkstra(backward, indices=self.turn_graph.win * count + np.arange(count), min_only=True)
        return fewest

    def _improve(self, worth: Floats, like: Self | None) -> tuple[Floats, Floats]:
        """Heading for the fewest turns finishes or gets stuck for certain, so the first equations can be solved."""
        sources, targets = self._choices
        self._policy: Ints = like._policy.copy() if like else np.arange(len(worth))
        firsts = np.flatnonzero(np.diff(sources, prepend=NONE))
        choosers, chooser_of = sources[firsts], np.cumsum(np.diff(sources, prepend=NONE) != 0) - 1

        def pick(worth: Floats, now: Floats) -> Floats | None:
            """Where something is better than now. Returns the best, if anything changed."""
            offers = worth[targets]
            lowest = np.minimum.reduceat(offers, firsts) if len(firsts) else now
            best = np.flatnonzero(
                (lowest < now * (1 - _SETTLED) - _SETTLED)[chooser_of] & (offers == lowest[chooser_of])
            )
            self._policy[sources[best]] = targets[best]
            return lowest if len(best) else None

        if like is None:
            pick(worth, np.full(len(choosers), np.inf))
        for round in range(_MOST_ROUNDS):
            previous, (turns, risk) = worth, self._evaluate()
            worth = turns + STUCK * risk
            # True steps only ever lower the figures, so a rise is rounding, and there is no more to gain.
            if round and (np.log1p(abs(worth)) - np.log1p(abs(previous))).sum() >= 0:
                break
            hoped, now, changes = worth.copy(), worth[self._policy[choosers]], 0
            while changes < _DECISIONS_IN_A_ROW and (lowest := pick(hoped, now)) is not None:
                hoped[choosers] -= now - lowest
                now, changes = lowest, changes + 1
            if not changes:
                break
        return turns, risk

    def _evaluate(self) -> tuple[Floats, Floats]:
        """Only the states of chance are unknowns. Any other leads to one of them, or to a stop, at a known cost."""
        from scipy.sparse import coo_array

        leads_to = self._policy
        is_unknown = leads_to == np.arange(len(leads_to))
        on_the_way = np.where(is_unknown, 0, self._costs)
        while not is_unknown[leads_to].all():
            on_the_way, leads_to = on_the_way + on_the_way[leads_to], leads_to[leads_to]
        self._unknowns = np.flatnonzero(is_unknown)
        column = self._column = (np.cumsum(is_unknown) - 1)[leads_to]
        sources, targets, chances = self._draws
        size, is_stuck = len(self._unknowns), self._is_stuck[self._unknowns]
        step = coo_array((chances, (column[sources], column[targets])), shape=(size, size)).tocsc()
        costs = np.where(is_stuck, 0, self._costs[self._unknowns])
        costs = costs + np.bincount(column[sources], chances * on_the_way[targets], size)
        self._equations = Equations(step, costs, is_tangled=sum(base > 1 for base in self.holdings.bases) > 1)
        return self._equations.turns[column] + on_the_way, risk_of(step, self._equations, is_stuck)[column]

    @cached_property
    def wasted(self) -> Floats:
        """How many of the turns from each state leave the pawn where it is, as a throw that is too high does."""
        sources, targets, chances = self._draws
        stays = np.bincount(self._column[sources], chances * (targets == sources), len(self._unknowns)).astype(float)
        wasted: Floats = self._equations.solve(stays)[self._column]
        return wasted.reshape(self._shape)

    @cached_property
    def visits(self) -> Floats:
        """How often a game from the first start comes to each state."""
        size = len(self._policy)
        first = np.zeros(size)
        first[self.turn_graph.graph.starts[0] * self.holdings.count + self.holdings.start] = 1
        of_chance = self._equations.solve(
            np.bincount(self._column, first, len(self._unknowns)).astype(float), is_forward=True
        )
        sources, targets, chances = self._draws
        visits = arriving = first + np.bincount(targets, chances * of_chance[self._column[sources]], size)
        while len(passing := np.flatnonzero((arriving > 0) & (self._policy != np.arange(size)))):
            arriving = np.bincount(self._policy[passing], arriving[passing], size).astype(float)
            visits = visits + arriving
        return visits.reshape(self._shape)

    @property
    def cuts(self) -> float:
        """How often a game comes to where a chain of effects was cut short."""
        rows = self.rows(list(self.turn_graph.rough))
        return float(self.visits[rows[rows != NONE]].sum()) if (rows != NONE).any() else 0

    def rows(self, nodes: Sequence[int]) -> Ints:
        return self.row_of[np.array(nodes, dtype=np.int64)]

    def gains(self) -> dict[str | int, float]:
        """The turns that each type's or card's effects save, weighted by where best play meets them.

        Those that it always avoids count alike wherever they can run.
        """
        opened, gains = defaultdict(list), {}
        for owner, *nodes in dict.fromkeys(self.turn_graph.opened):
            if self.row_of[nodes[0]] != NONE:
                opened[owner].append(nodes)
        for owner, each in opened.items():
            sources, rows, skipped = self.row_of[np.array(each)].T
            is_known = np.isfinite(self.turns[rows]) & np.isfinite(self.turns[skipped])
            if is_known.any():
                gain = self.turns[skipped][is_known] - self.turns[rows][is_known]
                gains[owner] = float(np.average(gain, weights=abs(self.visits[sources][is_known]) + _TINY))
        return gains


@lru_cache(2)
def _edges_of(turns: TurnGraph) -> _Edges:
    return _Edges(turns)


def _holdings_within(turns: TurnGraph, most_ways: int) -> Holdings:
    if turns.holdings.count == 1:
        return turns.holdings
    by_states = limits.ANALYZED_STATES // turns.graph.size
    return turns.holdings.at_most(min(by_states, most_ways // len(_edges_of(turns).sources)))


def exact_forecast(graph: Graph, game: Game) -> Forecast | None:
    """None, and quickly, if there are too many states."""
    turns = turn_graph(graph, game, Detail.ALONE)
    if turns is None or _holdings_within(turns, limits.ANALYZED_WAYS).ignored:
        return None
    return _forecast(turns, frozenset(), None, in_a_race=False, wait=0)


def has_too_many_holdings(graph: Graph, game: Game) -> bool:
    """For a quick forecast."""
    turns = turn_graph(graph, game, Detail.ALONE)
    return turns is None or bool(_holdings_within(turns, limits.ADVISED_WAYS).ignored)


def quick_forecast(
    graph: Graph, game: Game, *, in_a_race: bool, wait: int = 0, counts_tokens: bool = True
) -> Forecast | None:
    """Some tokens are ignored if they make many states. None if there is no turn graph."""
    if (turns := turn_graph(graph, game, Detail.ALONE)) is None:
        return None
    ignored = frozenset(_holdings_within(turns, limits.ADVISED_WAYS if counts_tokens else 0).ignored)
    racing = _forecast(turns, ignored, None, in_a_race=bool(turns.again), wait=wait)
    return racing if in_a_race or not turns.again else _forecast(turns, ignored, racing, in_a_race=False, wait=wait)


@lru_cache(2)
def _forecast(
    turns: TurnGraph, ignored: frozenset[int], like: Forecast | None, *, in_a_race: bool, wait: int
) -> Forecast:
    holdings = Holdings(turns.holdings.tokens, turns.holdings.digits, ignored)
    return Forecast(turns, _edges_of(turns), holdings, like, in_a_race=in_a_race, wait=wait)
