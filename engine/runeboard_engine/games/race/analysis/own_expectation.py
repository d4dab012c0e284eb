"""Expected turns under best play from every moment of the web, with every holding of tokens, by policy iteration."""

from collections import defaultdict
from functools import cached_property, lru_cache

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.effects import Again, EffectList, Gain, If, Swap, every_effect
from runeboard_engine.board.geometry import Floats, Ints
from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.game import Game, Worth
from runeboard_engine.games.race.analysis.equations import MOST_ROUNDS, SETTLED, STUCK, Expectation, factored, risk_of
from runeboard_engine.games.race.analysis.holdings import Holdings
from runeboard_engine.games.race.analysis.moments import Moment, Stage
from runeboard_engine.games.race.analysis.web import Web, web_of

_MOST_EDGES = 8_000_000
_TINY = 1e-9
_EXTRA_TURN = 0.999
"""What it saves in a race. A little less than a turn, so that going round in circles is never free."""


def _for_a_lone_pawn(web: Web) -> list[Moment]:
    found = list(dict.fromkeys([web.win, *web.stands, *web.settles]))
    seen = set(found)
    for moment in found:
        for other in (*moment.follows, moment.skipped):
            if other and other not in seen:
                seen.add(other)
                found.append(other)
    return found


class Forecast:
    """A state is a moment and a holding. Arrays by state have the shape (moment, holding) unless they are flat."""

    def __init__(self, web: Web, moments: list[Moment], holdings: Holdings, *, in_a_race: bool) -> None:
        """In a race only the turns count that give the others one too, and an extra turn does not."""
        self.web, self.moments, self.holdings = web, moments, holdings
        self.row = {moment: row for row, moment in enumerate(moments)}
        shape = self._shape = len(moments), holdings.count
        costs = [1 if m.stage == Stage.STANDS else m.detail if m.stage == Stage.WAITS else 0 for m in moments]
        self._costs = np.repeat(np.array(costs, dtype=float), holdings.count)
        self._sources, self._targets, self._chances = self._edges()
        fewest = self._fewest()
        if in_a_race:
            goes_again = [each.stage == Stage.WAITS and each.turn.again for each in moments]
            self._costs -= _EXTRA_TURN * np.repeat(goes_again, holdings.count)
        self._is_stuck = np.isinf(fewest)
        # Nothing goes on from a win, or from where there can be none.
        goes_on = ~self._is_stuck[self._sources]
        is_chosen = np.isnan(self._chances)
        self._choices = self._sources[goes_on & is_chosen], self._targets[goes_on & is_chosen]
        by_chance = goes_on & ~is_chosen
        self._draws = self._sources[by_chance], self._targets[by_chance], self._chances[by_chance]
        turns, risk = self._improve(np.where(self._is_stuck, STUCK, fewest))
        self.fewest = np.round(fewest, 3).reshape(shape)
        self.turns = np.where(risk > 0, np.inf, turns).reshape(shape)
        self.worth = (turns + STUCK * risk).reshape(shape)

    def _edges(self) -> tuple[Ints, Ints, Floats]:
        """Flat, and sorted by source. The chance is NaN where the player chooses, or there is only one way on."""
        holdings, count = self.holdings, self.holdings.count
        edges: list[tuple[int, int, float]] = []
        tests: dict[tuple[Gain | If, int], list[int]] = defaultdict(list)
        for row, moment in enumerate(self.moments):
            is_chance = moment.chances is not None and len(moment.follows) > 1
            effect = moment.effect
            follows = moment.follows if isinstance(effect, If) or is_chance else list(dict.fromkeys(moment.follows))
            for index, other in enumerate(follows):
                chance = moment.chances[index] if moment.chances and is_chance else np.nan
                if chance != 0:
                    if isinstance(effect, Gain | If):
                        tests[effect, index].append(len(edges))
                    edges.append((row, self.row[other], chance))
        table = np.array(edges, dtype=float).reshape(-1, 3)
        sources, targets = (table[:, [side]].astype(np.int64) * count + np.arange(count) for side in (0, 1))
        exists = np.ones(sources.shape, dtype=bool)
        for (effect, index), rows in tests.items():
            if isinstance(effect, Gain):
                targets[rows] += holdings.after(effect) - np.arange(count)
            else:
                exists[rows] = holdings.passes(effect) != bool(index)
        order = np.argsort(sources[exists], kind="stable")
        return sources[exists][order], targets[exists][order], np.repeat(table[:, 2], count)[exists.ravel()][order]

    def _fewest(self) -> Floats:
        from scipy.sparse import csr_array
        from scipy.sparse.csgraph import dijkstra

        size = len(self._costs)
        backward = csr_array((self._costs[self._sources] + _TINY, (self._targets, self._sources)), shape=(size, size))
        fewest: Floats = dijkstra(backward, indices=np.arange(self.holdings.count), min_only=True)
        return fewest

    def _improve(self, worth: Floats) -> tuple[Floats, Floats]:
        """Heading for the fewest turns finishes or gets stuck for certain, so the first equations can be solved."""
        sources, targets = self._choices
        choosers, firsts = np.unique(sources, return_index=True)
        self._policy = np.arange(len(worth))
        for round in range(MOST_ROUNDS):
            if len(choosers):
                lowest = np.zeros(len(worth))
                lowest[choosers] = np.minimum.reduceat(worth[targets], firsts)
                best = np.flatnonzero(worth[targets] == lowest[sources])
                now = worth[self._policy[sources[best]]]
                best = best if round == 0 else best[worth[targets[best]] < now - SETTLED * (1 + now)]
                self._policy[sources[best]] = targets[best]
            if round and not (len(choosers) and len(best)):
                break
            previous, (turns, risk) = worth, self._evaluate()
            worth = turns + STUCK * risk
            # True steps only ever lower the figures, so a rise is rounding, and there is no more to gain.
            if round and (np.log1p(abs(worth)) - np.log1p(abs(previous))).sum() >= 0:
                break
        return turns, risk

    def _evaluate(self) -> tuple[Floats, Floats]:
        """Only the states of chance are unknowns. Any other leads to one of them, or to a stop, at a known cost."""
        from scipy.sparse import coo_array, eye_array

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
        self._solver = factored(eye_array(size, format="csc"), step, costs)
        return self._solver.solve(costs)[column] + on_the_way, risk_of(step, self._solver, is_stuck)[column]

    @cached_property
    def visits(self) -> Floats:
        """How often a game from the first start comes to each state."""
        web, size = self.web, len(self._policy)
        first = np.zeros(size)
        first[self.row[web.stands[web.graph.starts[0]]] * self.holdings.count + self.holdings.start] = 1
        of_chance = self._solver.solve(np.bincount(self._column, first, len(self._unknowns)), trans="T")
        sources, targets, chances = self._draws
        visits = arriving = first + np.bincount(targets, chances * of_chance[self._column[sources]], size)
        while len(passing := np.flatnonzero((arriving > 0) & (self._policy != np.arange(size)))):
            arriving = np.bincount(self._policy[passing], arriving[passing], size).astype(float)
            visits = visits + arriving
        return visits.reshape(self._shape)

    @property
    def cuts(self) -> float:
        """How often a game comes to where a chain of effects was cut short."""
        rows = [row for row, moment in enumerate(self.moments) if moment.rough]
        return float(self.visits[rows].sum()) if rows else 0

    def rows(self, moments: list[Moment]) -> list[int]:
        return [self.row[moment] for moment in moments]

    def expectation(self) -> Expectation:
        stands, start = self.rows(self.web.stands), self.holdings.start
        on_arrival = self.worth[self.rows(self.web.settles), start]
        return Expectation(self.turns[stands, start], on_arrival, self.fewest[stands, start])

    def worth_of_lists(self) -> Worth:
        """Weighted by where best play meets them. Those that it always avoids count alike wherever they can run."""
        opened: dict[object, list[Moment]] = defaultdict(list)
        for moment in self.moments:
            if moment.stage == Stage.OPENS:
                opened[moment.detail].append(moment)
        gains = {}
        for detail, moments in opened.items():
            rows, skipped = self.rows(moments), self.rows([each.skipped or each for each in moments])
            is_known = np.isfinite(self.turns[rows]) & np.isfinite(self.turns[skipped])
            if is_known.any():
                gain = self.turns[skipped][is_known] - self.turns[rows][is_known]
                gains[detail] = float(np.average(gain, weights=abs(self.visits[rows][is_known]) + _TINY))
        inventory, listing = self.web.graph.inventory, self.web.listing

        def gain_of(owner: tuple[str, str], effects: EffectList) -> float | None:
            takes_two = any(isinstance(each, Swap) for each in every_effect(effects))
            return None if takes_two else gains.get((owner, listing(effects)))

        types = {id: gain_of(("types", id), each.effects) for id, each in inventory.types.items()}
        cards = [gain_of(("decks", each.deck.id), each.effects) for each in inventory.cards]
        return Worth(
            {id: gain for id, gain in types.items() if gain is not None},
            {number: gain for number, gain in enumerate(cards) if gain is not None},
        )


@lru_cache(2)
def forecast(
    graph: Graph, game: Game, most_states: int = limits.ANALYZED_STATES, *, in_a_race: bool = False
) -> Forecast | None:
    """With fewer holdings than there are, if those make too many states. None if even one is too many."""
    if (web := web_of(graph, game)) is None:
        return None
    moments = _for_a_lone_pawn(web)
    edges = sum(len(moment.follows) for moment in moments)
    holdings = web.holdings.at_most(min(most_states // max(graph.size, 1), _MOST_EDGES // max(edges, 1)))
    return _forecast(web, tuple(holdings.caps.items()), in_a_race and graph.inventory.uses(Again))


@lru_cache(2)
def _forecast(web: Web, caps: tuple[tuple[str, int], ...], in_a_race: bool) -> Forecast:
    holdings = Holdings(web.graph.inventory, dict(caps), is_exact=dict(caps) == web.holdings.caps)
    return Forecast(web, _for_a_lone_pawn(web), holdings, in_a_race=in_a_race)
