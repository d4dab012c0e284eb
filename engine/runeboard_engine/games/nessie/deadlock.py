"""Whether two pawns without coins can block each other for good: a search of every position that they can be in.

A pawn's *plight* is its space and whether it owes a lost turn, since that lets the other move twice. A position is the
plight of the pawn whose turn it is, and the other's. Sets of plights are the bits of an integer, so a position costs
the same however many moves it has.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from runeboard_engine import limits
from runeboard_engine.games.flow import Now, chance_to_be_caught
from runeboard_engine.games.game import Game, Verdict
from runeboard_engine.games.nessie.rules import list_moves, prepare
from runeboard_engine.games.pawns.proof import lone_outcomes, turns_lost, wins_alone
from runeboard_engine.games.pawns.track import new_race
from runeboard_engine.graph import Graph
from runeboard_engine.issue import Issue, names_of
from runeboard_engine.progress import Progress, portion

Bools = NDArray[np.bool]
_POSITIONS_A_REPORT = 1024


def is_searched(graph: Graph) -> bool:
    return graph.size <= limits.DEADLOCK_SPACES


def deadlock(graph: Graph, game: Game, progress: Progress) -> Iterator[Issue]:
    # Where a lone pawn is stuck, so are two, and that is an error of its own.
    if is_searched(graph) and wins_alone(graph, game) and (spaces := _deadlocked(graph, progress)):
        message = (
            f"Two pawns can block each other for good on {names_of([graph.spaces[space] for space in spaces])}: "
            "each takes the space that the other needs, and neither can ever win. "
            "Add a spot or a way out there, or recolor one."
        )
        yield Issue("deadlock", "warning", message, graph.names(spaces))


def verdict(graph: Graph, issues: Sequence[Issue] | None) -> Verdict:
    alone = "Wherever a pawn can be left, some run of draws takes it to the Grotto if it is alone and has no coins."
    if any(issue.code == "deadlock" for issue in issues or ()):
        return Verdict("A lone pawn can always reach the Grotto, but two can block each other", alone, 1)
    if issues is None or not is_searched(graph):
        why = "yet" if is_searched(graph) else f"on a board of over {limits.DEADLOCK_SPACES} spaces"
        scope = f"{alone} Whether pawns can block each other has not been searched {why}."
        return Verdict("All paths lead to the Grotto for one pawn", scope, 1)
    scope = f"{alone} With two pawns and no coins, one of them can always win. Three or four are not searched."
    return Verdict("All paths lead to the Grotto for one or two pawns", scope, 2)


class _Turns:
    """What one turn can make of a pawn's plight. The first plights are the spaces, with no turn owed."""

    def __init__(self, graph: Graph, progress: Progress) -> None:
        size, self._graph, track = graph.size, graph, prepare(graph)
        self._holds_one, self._colors = track.holds_one, np.flatnonzero(track.draws).tolist()
        risks = np.array(turns_lost(graph, chance_to_be_caught(graph.board.rules.kraken_escape)))
        self._is_safe, self._delays = risks < 1, np.flatnonzero(risks > 0)
        self.spaces: list[int] = [*range(size), *self._delays.tolist()]
        """The space of each plight."""
        self._landings = np.zeros((len(self._colors), size, size), dtype=bool)
        self._jumps = np.zeros((size, size), dtype=np.float32)
        race = new_race(track)
        for space in range(size):
            progress(space / size)
            self._jumps[space, list(lone_outcomes(graph, space))] = 1
            for index, color in enumerate(self._colors):
                list_moves(track, race, space, color)
                self._landings[index, space, race.flow.options[: race.flow.now[Now.COUNT]]] = True
        self._jumpers = np.flatnonzero((self._jumps != np.eye(size)).any(axis=1))

    def beside(self, other: int) -> Bools:
        """By (plight before, plight after), while the other pawn stands on a space."""
        graph, size = self._graph, self._graph.size
        turns = np.zeros((len(self.spaces),) * 2, dtype=bool)
        if graph.kinds[other] == "end":
            return turns
        landings = self._landings_beside(other)
        arrivals = self._arrivals(landings.max(axis=0), other)
        turns[:size, :size] = arrivals & self._is_safe
        turns[:size, size:] = arrivals[:, self._delays]
        stuck = np.flatnonzero(~landings.any(axis=2).all(axis=0))
        turns[stuck, stuck] = True
        turns[np.arange(size, len(self.spaces)), self._delays] = True
        turns[graph.ends] = False
        return turns

    def _landings_beside(self, other: int) -> Bools:
        """By (stone, origin, landing). A pawn that would have stopped on the other's space goes on from there."""
        color = self._graph.colors[other]
        if not self._holds_one[other] or color not in self._colors:
            return self._landings
        landings = self._landings.copy()
        of_its_color = landings[self._colors.index(color)]
        of_its_color[of_its_color[:, other].copy()] |= of_its_color[other]
        of_its_color[:, other] = False
        np.fill_diagonal(of_its_color, False)
        return landings

    def _arrivals(self, landings: Bools, other: int) -> Bools:
        """By (origin, where the move ends), after any jump."""
        jumps = self._jumps[self._jumpers]
        if self._holds_one[other]:
            jumps[:, other] = 0
            blocked = np.flatnonzero(~jumps.any(axis=1))
            jumps[blocked, self._jumpers[blocked]] = 1
        jumped = landings[:, self._jumpers].astype(np.float32) @ jumps > 0
        landings[:, self._jumpers] = False
        return np.asarray(landings | jumped)


def _as_sets(rows: Bools) -> list[int]:
    packed = np.packbits(rows, axis=1, bitorder="little")
    data, width = packed.tobytes(), packed.shape[1]
    return [int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width)]


def _flood(seeds: list[tuple[int, int]], count: int, table: Callable[[int], Bools], progress: Progress) -> Bools:
    """The pairs that follow from some, where (a, b) leads to (b, c) if `table(b)[a, c]`."""
    found, sets = [0] * count, dict[int, list[int]]()
    for first, second in seeds:
        found[first] |= 1 << second
    waiting, done = list(seeds), 0
    while waiting:
        first, second = waiting.pop()
        if second not in sets or not done % _POSITIONS_A_REPORT:
            progress(done / count**2)
        if second not in sets:
            sets[second] = _as_sets(table(second))
        done += 1
        new = sets[second][first] & ~found[second]
        found[second] |= new
        while new:
            third = new.bit_length() - 1
            new ^= 1 << third
            waiting.append((second, third))
    data = np.frombuffer(b"".join(each.to_bytes(count // 8 + 1, "little") for each in found), dtype=np.uint8)
    return np.unpackbits(data.reshape(count, -1), axis=1, count=count, bitorder="little").astype(bool)


def _deadlocked(graph: Graph, progress: Progress) -> list[int]:
    """The spaces of every position that a game can come to, and from which nobody can win."""
    turns = _Turns(graph, portion(progress, 0, 3))
    spaces, count = turns.spaces, len(turns.spaces)
    opening = [(graph.starts[0], graph.starts[:2][-1])]
    reached = _flood(opening, count, lambda other: turns.beside(spaces[other]), portion(progress, 1, 3))
    # Backward, the pawn that has just moved is the first of a pair.
    won = [(end, other) for end in graph.ends for other in range(count)]
    winnable = _flood(won, count, lambda other: turns.beside(spaces[other]).T, portion(progress, 2, 3)).T
    return sorted({spaces[plight] for plight in np.unique(np.argwhere(reached & ~winnable)).tolist()})
