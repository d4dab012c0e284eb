"""On a board with rules of its own: where a pawn can be left with which tokens, and from where it can win."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from functools import cached_property, lru_cache

from runeboard_engine.board import limits
from runeboard_engine.board.effects import Gain, If, Swap, Win
from runeboard_engine.board.graph import NONE, Graph, distances, reverse
from runeboard_engine.games.core.game import Game, Routes
from runeboard_engine.games.race.analysis.moments import ROUGH, Moment, Stage
from runeboard_engine.games.race.analysis.web import Web, web_of
from runeboard_engine.games.race.rules.track import Meeting

Sets = list[int]
"""For each moment, a set of holdings."""


class Doubt(IntEnum):
    """How far a search follows the chains of effects that were cut short."""

    NONE = 0
    ROUGH = 1
    LIMIT = 2
    """They may also run into the limit of a turn's effects anywhere."""


def _onward(moment: Moment, doubt: Doubt) -> Iterator[tuple[Moment, int]]:
    if moment.rough is None:
        yield from ((other, index) for index, other in enumerate(moment.follows))
    elif doubt:
        yield moment.rough, NONE
    if doubt == Doubt.LIMIT and moment.stage == Stage.RUNS and moment.skipped:
        yield moment.skipped, NONE


class Proof:
    def __init__(self, web: Web, seats: int) -> None:
        self.web, self.holdings, self._graph = web, web.holdings, web.graph
        self._starts = web.graph.starts[:seats]
        self._is_cut = any(moment.rough for moment in web.moments)
        self.reached = self._reach(Doubt.NONE)
        self.may_reach = self._reach(Doubt.LIMIT) if self._is_cut else self.reached
        self.wins = self._back_from([web.win], Doubt.NONE)
        self.may_win = self._back_from([web.win], Doubt.ROUGH) if self._is_cut else self.wins

    def standing(self, reached: Sets) -> dict[int, int]:
        """The holdings with which a pawn can be left on each space."""
        standing: dict[int, int] = defaultdict(int)
        for moment in self.web.moments:
            if moment.stage == Stage.STANDS and reached[moment.number]:
                standing[moment.space] |= reached[moment.number]
        return standing

    def _losing(self, reached: Sets, wins: Sets) -> dict[int, int]:
        lost = {space: some & ~wins[self.web.stands[space].number] for space, some in self.standing(reached).items()}
        return {space: some for space, some in sorted(lost.items()) if some}

    @cached_property
    def trapped(self) -> dict[int, int]:
        return self._losing(self.reached, self.may_win)

    @cached_property
    def undecided(self) -> dict[int, int]:
        """Where it is not certain that a pawn can win. It includes what is trapped."""
        return self._losing(self.may_reach, self.wins)

    @cached_property
    def touched(self) -> set[int]:
        """The spaces that a pawn can arrive on."""
        stages = Stage.LANDS, Stage.SETTLES
        return {each.space for each in self.web.moments if each.stage in stages and self.may_reach[each.number]}

    @cached_property
    def endless(self) -> set[int]:
        """The spaces of the chains that only the limit ends, although it is still far off."""
        moments, half = self.web.moments, limits.EFFECTS_IN_A_TURN // 2
        if not self._is_cut and all(each.stage != Stage.RUNS_OUT for each in moments):
            return set()
        ends = [each for each in moments if each.stage in (Stage.STANDS, Stage.WINS)]
        ways_out = self._back_from(ends, Doubt.ROUGH, lambda moment: moment.stage != Stage.RUNS_OUT)
        return {
            each.space
            for each in moments
            if each.effect and each.turn.effects_run < half and self.reached[each.number] & ~ways_out[each.number]
        }

    def through(self, moment: Moment, index: int, some: int, *, is_backward: bool = False) -> int:
        """What becomes of some holdings on the way to one of a moment's `follows`."""
        effect = moment.effect if index != NONE else None
        if isinstance(effect, Gain):
            return self.holdings.changed(some, effect, is_backward=is_backward)
        if isinstance(effect, If):
            enough = self.holdings.with_at_least(effect.token, effect.at_least)
            return some & (~enough if index else enough)
        return some

    def _spread(
        self,
        sets: Sets,
        seeds: Iterable[tuple[Moment, int]],
        step: Callable[[Moment, int], Iterable[tuple[Moment, int]]],
    ) -> bool:
        """Add the seeds and all that follows from them. Returns whether anything was new."""
        news: dict[Moment, int] = {}
        queue: deque[Moment] = deque()
        found, is_new = seeds, False
        while True:
            for moment, some in found:
                if new := some & ~sets[moment.number]:
                    sets[moment.number] |= new
                    if moment not in news:
                        queue.append(moment)
                    news[moment] = news.get(moment, 0) | new
            if not queue:
                return is_new
            moment, is_new = queue.popleft(), True
            found = step(moment, news.pop(moment))

    def _back_from(self, goals: list[Moment], doubt: Doubt, counts: Callable[[Moment], bool] = lambda _: True) -> Sets:
        leads_here: list[list[tuple[Moment, int]]] = [[] for _ in self.web.moments]
        for moment in filter(counts, self.web.moments):
            for other, index in _onward(moment, doubt):
                leads_here[other.number].append((moment, index))

        def step(moment: Moment, some: int) -> list[tuple[Moment, int]]:
            return [
                (each, self.through(each, index, some, is_backward=True) if each.stage == Stage.RUNS else some)
                for each, index in leads_here[moment.number]
            ]

        sets = [0] * len(self.web.moments)
        self._spread(sets, [(goal, self.holdings.every) for goal in goals], step)
        return sets

    def _step(self, doubt: Doubt) -> Callable[[Moment, int], list[tuple[Moment, int]]]:
        def step(moment: Moment, some: int) -> list[tuple[Moment, int]]:
            if moment.stage != Stage.RUNS:
                return [(other, some) for other in moment.follows]
            return [(other, self.through(moment, index, some)) for other, index in _onward(moment, doubt)]

        return step

    def _first_turns(self) -> list[tuple[Moment, int]]:
        return [(self.web.stands[start], 1 << self.holdings.start) for start in self._starts]

    def _reach(self, doubt: Doubt) -> Sets:
        """Err on the safe side: any space that a pawn can stand on may be taken when it matters."""
        reached, alone = [0] * len(self.web.moments), self._step(doubt)
        standing: dict[int, int] = {}

        def step(moment: Moment, some: int) -> list[tuple[Moment, int]]:
            crowd = [(other, some) for other, needed in moment.in_a_crowd if needed == NONE or needed in standing]
            return alone(moment, some) + crowd

        seeds = self._first_turns()
        while self._spread(reached, seeds, step):
            standing = self.standing(reached)
            here = [moment for moment in self.web.moments if reached[moment.number]]
            seeds = [seed for moment in here if moment.in_a_crowd for seed in step(moment, reached[moment.number])]
            seeds += [(self.web.stands[space], some) for space, some in self._displaced(here, reached, standing)]
        return reached

    def _displaced(self, here: list[Moment], reached: Sets, standing: dict[int, int]) -> Iterator[tuple[int, int]]:
        """Where swaps and meetings leave pawns, with their own tokens."""
        web = self.web
        swaps = {(m.space, web.swaps_below(effect, m.space)) for m in here if isinstance(effect := m.effect, Swap)}
        for space, rank in swaps:
            yield from ((space, some) for other, some in standing.items() if web.rank(other) < rank)
        for moment in here if web.meetings_matter else ():
            own = self._graph.types[moment.space] if moment.stage == Stage.SETTLES else None
            if moment.stage != Stage.SETTLES or moment.space not in standing or (own and own.is_safe):
                continue
            if web.meeting == Meeting.BUMP:
                yield from ((start, standing[moment.space]) for start in self._starts)
            else:
                is_own = web.meeting == Meeting.RETURN
                yield moment.turn.origin, reached[moment.number] if is_own else standing[moment.space]

    def first_turn_wins(self) -> list[int]:
        """The spaces on which a lone pawn can win with its first draw."""
        reached, alone = [0] * len(self.web.moments), self._step(Doubt.NONE)
        seeds = [seed for stand, some in self._first_turns() for seed in alone(stand, some)]
        self._spread(reached, seeds, lambda moment, some: [] if moment.stage == Stage.STANDS else alone(moment, some))
        last = [m for m in self.web.moments if reached[m.number] and m.stage != Stage.STANDS]
        return sorted(
            {m.space for m in last if any(each is self.web.win and some for each, some in alone(m, reached[m.number]))}
        )


@lru_cache(2)
def proof_of(graph: Graph, game: Game) -> Proof | None:
    """None if there is too much to search."""
    web = web_of(graph, game)
    if web is None or graph.size * web.holdings.count > limits.PROVED_STATES:
        return None
    return Proof(web, game.most_players)


@lru_cache(2)
def routes(graph: Graph, game: Game) -> Routes:
    if not graph.board.has_own_rules:
        return Routes(graph.from_start, graph.to_end, bool(graph.ends))
    web, inventory = web_of(graph, game), graph.inventory
    if web is None:
        # Nothing is known, and `not-proved` says so.
        return Routes([0] * graph.size, [0] * graph.size, bool(graph.ends) or inventory.uses(Win))
    onward = [list(each) for each in graph.routes]
    for space, other in web.leaps:
        onward[space].append(other)
    ends = {*graph.ends, *(moment.space for moment in web.moments if isinstance(moment.effect, Win))}
    return Routes(distances(onward, graph.starts), distances(reverse(onward), sorted(ends)), bool(ends))


@lru_cache(1)
def outcomes(graph: Graph, game: Game) -> list[list[int]] | None:
    """For each space, where a turn that lands there may end, whatever the pawn holds. A win is as an end."""
    web = web_of(graph, game)
    if web is None or not graph.ends:
        return None
    known: dict[Moment, frozenset[int]] = {web.win: frozenset(graph.ends[:1])}
    exact = [moment for moment in web.moments if moment.turn.effects_run != ROUGH]
    known |= {each: frozenset([each.space]) for each in exact if each.stage in (Stage.STANDS, Stage.WAITS)}
    for moment in sorted(exact, key=lambda each: (each.turn.effects_run, each.stage), reverse=True):
        if moment not in known:
            known[moment] = frozenset().union(*(known[other] for other in moment.follows))
    return [sorted(known[moment]) for moment in web.lands]
