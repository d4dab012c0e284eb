"""Whether two pawns without coins can block each other for good: a search of every position that they can be in.

A pawn's *plight* is its space and whether it owes a lost turn, since that lets the other move twice. A position is the
plight of the pawn whose turn it is, and the other's. Sets of plights are rows of bits, so a position costs the same
however many moves it has.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from runeboard_engine.board import limits
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import Graph
from runeboard_engine.common.progress import Progress, portion
from runeboard_engine.games.core.game import Game, Verdict
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.nessie.search import ColorSearch, bag_colors
from runeboard_engine.games.race.analysis.checks import with_own_rules
from runeboard_engine.games.race.analysis.own_proof import outcomes
from runeboard_engine.games.race.analysis.proof import lone_outcomes, outlooks, wins_alone
from runeboard_engine.games.race.movement import holds_one
from runeboard_engine.words.catalog import goal_of, noun_of
from runeboard_engine.words.places import named

Bools = NDArray[np.bool]
Bits = NDArray[np.uint8]


def _out_of_reach(graph: Graph, game: Game) -> str:
    """On what sort of board the search is not made, if this is one."""
    if graph.size > limits.DEADLOCK_SPACES:
        return f"on a board of over {limits.DEADLOCK_SPACES} spaces"
    return "on a board with no end" if graph.board.has_own_rules and not outcomes(graph, game) else ""


def deadlock(graph: Graph, game: Game, progress: Progress) -> Iterator[Issue]:
    # Where a lone pawn is stuck, so are two, and that is an error of its own.
    if not _out_of_reach(graph, game) and wins_alone(graph, game) and (spaces := _deadlocked(graph, game, progress)):
        message = (
            f"Two pawns can block each other for good on {named(graph, spaces)}: "
            "each takes the space that the other needs, and neither can ever win. "
            "Add a spot or a way out there, or recolor one."
        )
        yield Issue("deadlock", "warning", message, graph.names(spaces))


def verdict(graph: Graph, game: Game, issues: Sequence[Issue] | None) -> Verdict:
    goal, coins = goal_of(graph.board), noun_of(graph.board, "coin").many
    alone = f"Wherever a pawn can be left, some run of draws takes it to {goal} if it is alone and has no {coins}."
    if any(issue.code == "deadlock" for issue in issues or ()):
        return Verdict(f"A lone pawn can always reach {goal}, but two can block each other", alone, 1)
    if graph.board.has_own_rules:
        proved = with_own_rules(graph, game, Verdict(f"All paths lead to {goal} for one pawn", alone, 1))
        doubt = "Two pawns that block each other are looked for, but with no regard to tokens, so that is no proof."
        return replace(proved, scope=f"{proved.scope} {doubt}")
    if why := _out_of_reach(graph, game) or ("yet" if issues is None else ""):
        scope = f"{alone} Whether pawns can block each other has not been searched {why}."
        return Verdict(f"All paths lead to {goal} for one pawn", scope, 1)
    scope = f"{alone} With two pawns and no {coins}, one of them can always win. Three or four are not searched."
    return Verdict(f"All paths lead to {goal} for one or two pawns", scope, 2)


def _winning(graph: Graph, game: Game) -> Bools:
    return np.array([outlook.wins for outlook in outlooks(graph, game)], dtype=bool)


def _packed(rows: Bools) -> Bits:
    """In whole words of eight bytes, which are quicker to combine."""
    packed = np.packbits(rows, axis=-1, bitorder="little")
    return np.concatenate([packed, np.zeros((*packed.shape[:-1], -packed.shape[-1] % 8), dtype=np.uint8)], axis=-1)


class _Moves:
    """Where a pawn can end its move, while another stands somewhere."""

    def __init__(self, graph: Graph, game: Game, progress: Progress) -> None:
        size, self._wins = graph.size, _winning(graph, game)
        self._holds_one, self._colors = holds_one(graph, game), np.array(graph.colors)
        self._stones = (self._colors[:, None] == bag_colors(graph)) | np.array(graph.stops)[:, None]
        self._landings, self._jumps = np.zeros((size, size), dtype=bool), np.zeros((size, size), dtype=np.float32)
        self._stops = np.array(graph.stops)
        jumps = (graph.board.has_own_rules and outcomes(graph, game)) or lone_outcomes(graph, game)
        for space in range(size):
            progress(space / size)
            self._landings[space, list(ColorSearch(graph).landings_from(space))] = True
            self._jumps[space, list(jumps[space])] = 1
        self._arrivals, self._may_stay = self._outcomes(self._landings)
        self._is_only_way = (self._jumps > 0) & (self._jumps.sum(axis=1, keepdims=True) == 1)

    def _outcomes(self, landings: Bools) -> tuple[Bools, Bools]:
        """For some origins, where the move ends after any jump, and whether some stone has nowhere to go."""
        weights = landings.astype(np.float32)
        return weights @ self._jumps > 0, (weights @ self._stones).min(axis=1, initial=1) == 0

    def beside(self, other: int) -> tuple[Bools, Bools]:
        """The outcomes for every origin. A pawn that would have stopped on the other's space goes on from there."""
        landings, arrivals, may_stay = self._landings.copy(), self._arrivals.copy(), self._may_stay.copy()
        if self._holds_one[other]:
            origins = np.flatnonzero(landings[:, other])
            landings[origins] |= landings[other] & ((self._colors == self._colors[other]) | self._stops)
            landings[origins, other] = landings[origins, origins] = False
            arrivals[origins], may_stay[origins] = self._outcomes(landings[origins])
            blocked = np.flatnonzero(self._is_only_way[:, other])
            arrivals[:, blocked] |= landings[:, blocked]
            arrivals[:, other] = False
        arrivals[self._wins] = may_stay[self._wins] = False
        return arrivals, may_stay


class _Turns:
    """What one turn makes of a pawn's plight. Plights from `half` on owe a turn."""

    def __init__(self, graph: Graph, game: Game, progress: Progress) -> None:
        size, moves = graph.size, _Moves(graph, game, portion(progress, 0, 2))
        risks = np.array([outlook.delay for outlook in outlooks(graph, game)])
        # The designer's effects may end a turn anywhere, with a lost turn or without.
        risks = np.where(_winning(graph, game), 0, 0.5) if graph.board.has_own_rules else risks
        self._is_safe, self._is_risky = risks < 1, risks > 0
        self._is_open = ~_winning(graph, game)
        self.half = 8 * len(_packed(self._is_safe))
        # By (the other's space, the pawn's own). Once the other has won, there is no turn.
        self._to, self._from = np.zeros((2, size, size, self.half // 8), dtype=np.uint8)
        self._may_stay = np.zeros((size, size), dtype=bool)
        for other in np.flatnonzero(self._is_open).tolist():
            progress((1 + other / size) / 2)
            arrivals, self._may_stay[other] = moves.beside(other)
            self._to[other], self._from[other] = _packed(arrivals), _packed(np.ascontiguousarray(arrivals.T))

    def after(self, plights: Ints, others: Ints) -> Bits:
        (owes, spaces), others = np.divmod(plights, self.half), others % self.half
        arrivals = self._to[others, spaces] * (owes == 0)[:, None]
        rows = np.hstack([arrivals & _packed(self._is_safe), arrivals & _packed(self._is_risky)])
        _add(rows, spaces, np.where(owes, self._is_open[others], self._may_stay[others, spaces]))
        return rows

    def before(self, plights: Ints, others: Ints) -> Bits:
        (owes, spaces), others = np.divmod(plights, self.half), others % self.half
        origins = self._from[others, spaces] * ((owes == 1) | self._is_safe[spaces])[:, None]
        rows = np.hstack([origins, np.zeros_like(origins)])
        _add(rows, spaces, (owes == 0) & self._may_stay[others, spaces])
        _add(rows, spaces + self.half, (owes == 0) & self._is_open[others] & self._is_risky[spaces])
        return rows


def _add(rows: Bits, plights: Ints, wanted: Bools) -> None:
    rows[wanted, plights[wanted] // 8] |= (1 << plights[wanted] % 8).astype(np.uint8)


def _flood(seeds: list[tuple[int, int]], count: int, step: Callable[[Ints, Ints], Bits], progress: Progress) -> Bools:
    """The pairs that follow from some, where (a, b) leads to (b, c) for each c in `step(a, b)`."""
    found, done = np.zeros((count, count), dtype=bool), 0
    firsts, seconds = np.array(seeds).T
    found[firsts, seconds] = True
    known = _packed(found)
    while len(firsts):
        progress(done / count**2)
        done, order = done + len(firsts), seconds.argsort()
        movers, runs = np.unique(seconds[order], return_index=True)
        words = step(firsts[order], seconds[order]).view(np.uint64)
        new = np.bitwise_or.reduceat(words, runs).view(np.uint8) & ~known[movers]
        known[movers] |= new
        rows, columns = new.nonzero()
        which, bits = np.unpackbits(new[rows, columns, None], axis=1, bitorder="little").nonzero()
        firsts, seconds = movers[rows[which]], 8 * columns[which] + bits
    return np.unpackbits(known, axis=1, bitorder="little").astype(bool)


def _deadlocked(graph: Graph, game: Game, progress: Progress) -> list[int]:
    """The spaces of every position that a game can come to, and from which nobody can win."""
    turns = _Turns(graph, game, portion(progress, 0, 3))
    reached = _flood([(graph.starts[0], graph.starts[:2][-1])], 2 * turns.half, turns.after, portion(progress, 1, 3))
    # Backward, the pawn that has just moved is the first of a pair.
    ends = np.flatnonzero(_winning(graph, game)).tolist()
    won = [(end, other + owes) for end in ends for other in range(graph.size) for owes in (0, turns.half)]
    winnable = _flood(won, 2 * turns.half, turns.before, portion(progress, 2, 3)).T
    spaces: list[int] = np.unique(np.argwhere(reached & ~winnable) % turns.half).tolist()
    return spaces
