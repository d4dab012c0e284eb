"""The first moves of a turn, as few as the proof needs.

On most boards the shortest moves alone take a pawn to every space, and from each to a win. Longer ones are looked up
only where they may lead somewhere new. Like `landings`, the search here is made by hand, and held to the rules by
property tests.
"""

from collections.abc import Collection, Iterable, Sequence

from runeboard_engine.board.graph import NONE, Adjacency
from runeboard_engine.games.race.analysis.landings import TooLargeError
from runeboard_engine.games.race.analysis.outcomes import Dues, Move
from runeboard_engine.games.race.analysis.trials import Trials
from runeboard_engine.games.race.analysis.turn_graph import TurnGraph
from runeboard_engine.games.race.rules.track import Finish

_EVERY = -1
"""A set of moves is an int's bits: one for each color, or for each number of steps left."""
_NEARBY = 12
"""Spaces that are looked at for an origin's shortest moves."""
_EFFORT_OF_A_SPACE, _EFFORT_OF_A_BOARD = 8, 2_000
"""In spaces looked at. Past that, the whole turn graph is quicker."""
_EFFORT_OF_A_STRIDE = 10


class Sketch:
    """Fills in what follows the origins, whose turns open with one of the moves. A pawn can do all that, and more."""

    def __init__(self, turns: TurnGraph, trials: Trials, origins: Iterable[int], moves: Sequence[Move]) -> None:
        graph = self._graph = turns.graph
        self.turns, self._trials, self._moves = turns, trials, moves
        self._partial = set(origins)
        self._allowance = _EFFORT_OF_A_BOARD + _EFFORT_OF_A_SPACE * graph.size
        self._walks = moves[0].color == NONE
        self._all = sum({1 << (move.steps - 1 if self._walks else move.color) for move in moves})
        self._bounces = self._walks and trials.finish == Finish.BOUNCE
        self._ending, self._passing = self._by_space()
        self._shorten()

    def _by_space(self) -> tuple[list[int], list[int]]:
        """The moves that end on each space, and those that go on."""
        graph = self._graph
        ending = [1] * graph.size if self._walks else [0 if color == NONE else 1 << color for color in graph.colors]
        for space, stops in enumerate(graph.stops if any(graph.stops) else ()):
            ending[space] = _EVERY if stops else ending[space]
        passing = [~each for each in ending]
        for end in graph.ends if self._walks else ():
            ending[end], passing[end] = _EVERY if self._trials.finish == Finish.ANY else ending[end], 0
        return ending, passing

    def _spend(self, effort: int) -> None:
        self._allowance -= effort
        if self._allowance < 0:
            raise TooLargeError

    def _flood(
        self, origins: Collection[int], links: Adjacency, passing: Sequence[int], most: int
    ) -> tuple[list[int], Collection[int]]:
        """Where moves end, and all that they come to. A walk takes only the shortest way, which never turns back."""
        ending, shift, once = self._ending, int(self._walks), _EVERY if self._walks else 0
        found, seen, queue = [], dict.fromkeys(origins, _EVERY), [(origin, self._all) for origin in origins]
        for space, moves in queue:
            for other in links[space]:
                if new := moves & ~(known := seen.get(other, 0)):
                    seen[other] = known | new | once
                    if new & ending[other]:
                        found.append(other)
                    if (left := (new & passing[other]) >> shift) and len(seen) <= most:
                        queue.append((other, left))
        self._spend(len(seen))
        return found, seen

    def _shorten(self) -> None:
        """Go no further than the first space on which a pawn can simply stay."""
        graph, lands, follows, every = self._graph, self.turns.lands, self.turns.follows, self._all
        ahead, arrival, dues = graph.ahead, self._trials.arrival, Dues()
        acting = [space for space, node in enumerate(lands) if node != space]
        hurdles = {space for space, moves in enumerate(self._ending) if not moves & every}
        hurdles.update(space for space in acting if not arrival(space, 0, dues).may_stay)
        # Among almost nothing but hurdles, the allowance would run out anyway.
        self._spend(_NEARBY * max(0, 4 * len(hurdles) - 3 * graph.size))
        passing = [0] * graph.size
        for space in hurdles:
            passing[space] = self._passing[space]
        for origin in self._partial:
            follows[origin] = ahead[origin]
        for origin in self._partial.intersection(each for space in (*acting, *hurdles) for each in graph.behind[space]):
            is_clear = hurdles.isdisjoint(ahead[origin])
            spaces = ahead[origin] if is_clear else self._flood((origin,), ahead, passing, _NEARBY)[0]
            follows[origin] = [lands[space] for space in spaces]
        # A trap's cause is told by whether a pawn can move at all, and a bounce counts as a route.
        self.widen([origin for origin in self._partial if not follows[origin]])
        self.widen(self._before(set(graph.ends), self._partial) if self._bounces else ())

    def widen(self, origins: Iterable[int]) -> None:
        """Give them all their moves."""
        graph, lands = self._graph, self.turns.lands
        has_every_length = not (self._all & (self._all + 1) or self._bounces)
        for origin in sorted(self._partial.intersection(origins)):
            self._partial.remove(origin)
            spaces, seen = self._flood((origin,), graph.ahead, self._passing, graph.size)
            # A walk may come round to its own space, which the flood does not see.
            may_come_round = lands[origin] != origin and any(other in seen for other in graph.behind[origin])
            if self._walks and (may_come_round or not has_every_length):
                self._spend(_EFFORT_OF_A_STRIDE * sum(move.steps for move in self._moves) // len(self._moves))
                landings = [each for move in self._moves for each in self._trials.landings(origin, move)]
                self.turns.leaps.update((origin, each.space) for each in landings if each.is_backward)
                spaces = [each.space for each in landings]
            self.turns.follows[origin] = [lands[space] for space in spaces]

    def _before(self, goals: Collection[int], origins: Collection[int]) -> set[int]:
        """Among the origins, at least all those from which a move ends on a goal."""
        graph = self._graph
        last = {other for goal in goals for other in graph.behind[goal] if other not in goals or other in origins}
        return self._partial.intersection(self._flood(last, graph.behind, self._passing, graph.size)[1], origins)

    def adds_to(self, reached: Sequence[int], wins: Sequence[int]) -> bool:
        """Widen wherever a longer move may reach a new space, or save a lost one. Does any?"""
        spaces = [
            (space, node)
            for space, node in enumerate(self.turns.lands)
            if self._ending[space] & self._all or self._walks
        ]
        doubtful = set[int]()
        if unreached := {space for space, node in spaces if not reached[node]}:
            doubtful |= self._before(unreached, {origin for origin in self._partial if reached[origin]})
        if lost := {origin for origin in self._partial if not wins[origin]}:
            doubtful |= self._before({space for space, node in spaces if wins[node]}, lost)
        self.widen(doubtful)
        return any(
            (reached[origin] and not reached[node]) or (wins[node] and not wins[origin])
            for origin in doubtful
            for node in self.turns.follows[origin]
        )
