"""The shortest way through a puzzle, from its start or from wherever a player has got to."""

from collections import Counter
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import pairwise

from runeboard_engine.board import limits
from runeboard_engine.board.graph import Graph
from runeboard_engine.common.errors import TooManyStatesError
from runeboard_engine.games.core.analyses import Solution
from runeboard_engine.games.core.difficulty import difficulty, effort_along
from runeboard_engine.games.core.flow import alternatives
from runeboard_engine.games.core.game import Game, Sitting
from runeboard_engine.games.core.searching import TooManyPositionsError, Way
from runeboard_engine.games.puzzle import rules
from runeboard_engine.games.puzzle.trials import Trials
from runeboard_engine.games.race.rules.moves import MOVE
from runeboard_engine.language import tr


def too_large() -> str:
    return tr(
        "This puzzle is too large to solve: its spaces, tokens and colors combine in more than {limit:,} ways, or "
        "its special spaces in more than {trials:,}. Use fewer kinds of key, "
        "or lower how many of each a player may hold.",
        limit=limits.PUZZLE_POSITIONS,
        trials=limits.PUZZLE_TRIALS,
    )


def dead_ends(graph: Graph) -> tuple[str, ...]:
    links = graph.board.links
    counts = Counter([link.source for link in links] + [link.target for link in links])
    return tuple(id for id in graph.index if counts[id] == 1)


class Search:
    """Of a board with a start."""

    def __init__(self, graph: Graph, game: Game) -> None:
        self._graph, self._game, self.trials = graph, game, Trials(graph, game)
        self.reached: dict[int, int] = {}
        """Kept only if there is no solution."""
        self.way: Way | None = None
        self.is_too_large = False
        try:
            self.way = self.trials.positions.shortest_way(self.trials.starts, self.reached)
        except TooManyPositionsError:
            self.is_too_large = True
        if self.way or self.is_too_large:
            self.reached = {}

    @cached_property
    def solution(self) -> Solution | None:
        if self.way is None:
            return None
        positions, way = self.trials.positions, self.way.positions
        spaces, jumps = [positions.space(way[0])], set[int]()
        for position, following in pairwise(way):
            step = self.trials.step_between(position, following)
            jumps.update(range(len(spaces) + 1, len(spaces) + len(step.spaces)))
            spaces += step.spaces
        effort, is_only = effort_along(positions, way), None
        with suppress(TooManyPositionsError):
            is_only = self.way.is_only_shortest and not positions.has_detour(self.trials.starts, way)
        return Solution(
            fewest_steps=len(way) - 1,
            spaces=self._graph.names(spaces),
            jumps=frozenset(jumps),
            is_only_shortest=self.way.is_only_shortest,
            is_only=is_only,
            dead_ends=dead_ends(self._graph),
            effort=effort,
            difficulty=difficulty(effort),
        )


@lru_cache(2)
def search_of(graph: Graph, game: Game) -> Search:
    return Search(graph, game)


@lru_cache(4)
def solution(graph: Graph, game: Game) -> Solution | None:
    return search_of(graph, game).solution if graph.starts else None


class _Guide:
    """It remembers the ways that it has found, so that following one takes no more searching.

    It has trials of its own, since the checks may be running theirs on another thread.
    """

    def __init__(self, graph: Graph, game: Game) -> None:
        self._trials = Trials(graph, game)
        self._onward: dict[int, tuple[int, int]] = {}
        """By position: the steps that are left, and the next one."""

    def _best(self, origins: list[int]) -> int | None:
        """Of some positions, one with the fewest steps left. None if none leads to a win."""
        if min(origins) < 0:
            return min(origins)
        if all(each in self._onward for each in origins):
            return min(origins, key=self._onward.__getitem__)
        if (way := self._trials.positions.shortest_way(origins)) is None:
            return None
        for left, (following, position) in enumerate(pairwise(reversed(way.positions)), 1):
            self._onward[position] = left, following
        return way.positions[0]

    def option(self, sitting: Sitting) -> int | None:
        trials, cells = self._trials, self._trials.written(sitting.state)
        if cells[rules.STEP_CELL] == rules.CHOOSE_START:
            start = self._best(trials.starts)
            return None if start is None else trials.positions.space(start)
        if cells[rules.STEP_CELL] == MOVE:
            if (position := self._best([trials.position_of(cells)])) is None:
                return None
            return trials.step_between(position, self._onward[position][1]).options[0]
        results = {each.position: each for each in trials.results_from(cells)}
        return None if (best := self._best(list(results))) is None else results[best].options[0]


_guide_of = lru_cache(2)(_Guide)


def hint(sitting: Sitting) -> int | None:
    try:
        option = _guide_of(sitting.graph, sitting.game).option(sitting)
    except TooManyPositionsError:
        raise TooManyStatesError(too_large()) from None
    return None if option is None else alternatives(sitting.state.flow).index(option)
