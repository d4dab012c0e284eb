"""Where a pawn can be left with which tokens, and from where it can win."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from typing import Any

from runeboard_engine.board import limits
from runeboard_engine.board.effects import Repeat, Win
from runeboard_engine.board.graph import NONE, Adjacency, Graph, distances, reverse
from runeboard_engine.board.rule_options import turn_deck_of
from runeboard_engine.games.core.analyses import Routes
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.tabletop import Player
from runeboard_engine.games.race.analysis.holdings import Holdings
from runeboard_engine.games.race.analysis.landings import TooLargeError
from runeboard_engine.games.race.analysis.lone import Lone
from runeboard_engine.games.race.analysis.turn_graph import TurnGraph
from runeboard_engine.games.race.analysis.unfolding import Detail, sketch_of, turn_graph

_MOST_WIDENINGS = 3
Sets = list[int]
"""For each node, a set of holdings."""
_Seeds = Iterable[tuple[int, int]]
_Detours = Mapping[int, Callable[[int], _Seeds]]


def _spread(sets: Sets, seeds: _Seeds, adjacent: Adjacency, detours: _Detours, stops: Collection[int] = ()) -> bool:
    """Add the seeds and all that follows from them. A detour says what else a node leads to. Was anything new?"""
    queue, news = [], [0] * len(sets)

    def add(found: _Seeds) -> None:
        for node, some in found:
            if new := some & ~sets[node]:
                sets[node] |= new
                if not news[node]:
                    queue.append(node)
                news[node] |= new

    add(seeds)
    for node in queue:
        some, news[node] = news[node], 0
        if node in stops:
            continue
        for other in adjacent[node]:
            # As `add` does, but this is most of the time that a large board takes.
            if (known := sets[other]) != (grown := known | some):
                sets[other] = grown
                if not news[other]:
                    queue.append(other)
                news[other] |= grown ^ known
        if node in detours:
            add(detours[node](some))
    return bool(queue)


class Proof:
    def __init__(self, turns: TurnGraph, seats: int) -> None:
        self.turns, self.holdings = turns, turns.holdings
        self._starts = [(start, 1 << self.holdings.start) for start in turns.graph.starts[:seats]]
        self._certain: list[Sequence[int]] = turns.follows.copy()
        """The edges that hold for any tokens, without the ends of chains that were cut short."""
        for node in (*turns.changes, *turns.rough):
            self._certain[node] = ()
        self._rough = {node: [other] for node, other in turns.rough.items()}
        self.reached = self.may_reach = self._reach([0] * len(turns.space), {})
        self._endings = [turns.win] if turns.time_up == NONE else [turns.win, turns.time_up]
        self.wins = self.may_win = self._back_from([*self._endings, *self.at_home], {})
        """From where a pawn can win, get home, or come to where an effect ends the game."""
        if turns.rough:
            at_the_limit = {node: [end] for node, end in turns.at_the_limit.items()}
            self.may_reach = self._reach(self.reached, self._rough | at_the_limit)
            self.may_win = self._back_from([*self._endings, *self.at_home], self._rough)

    @cached_property
    def at_home(self) -> list[int]:
        """The nodes on homes from which a pawn may go on. On a goto, it is not put down before its jump."""
        graph = self.turns.graph
        homes = {home for home in graph.goals if graph.targets[home] == NONE} if isinstance(graph, Lone) else ()
        return [node for node, space in enumerate(self.turns.space) if space in homes] if homes else []

    @cached_property
    def can_be_won(self) -> bool:
        """Whether a pawn may win, or get home, from a start."""
        return any(self.may_reach[node] for node in (self.turns.win, *self.at_home))

    def _standing(self, reached: Sets) -> dict[int, int]:
        graph = self.turns.graph
        standing = {space: some for space, some in enumerate(reached[: graph.size]) if some}
        for node, space in self.turns.stands.items():
            if reached[node]:
                standing[space] = standing.get(space, 0) | reached[node]
        for end in graph.ends:
            standing.pop(end, None)
        return standing

    @cached_property
    def standing(self) -> dict[int, int]:
        """The holdings with which a pawn may be left on each space."""
        return self._standing(self.may_reach)

    @staticmethod
    def _losing(standing: dict[int, int], wins: Sets) -> dict[int, int]:
        return dict(sorted((space, lost) for space, some in standing.items() if (lost := some & ~wins[space])))

    @cached_property
    def trapped(self) -> dict[int, int]:
        return self._losing(self._standing(self.reached), self.may_win) if self.turns.rough else self.undecided

    @cached_property
    def undecided(self) -> dict[int, int]:
        """Where it is not certain that a pawn can win. It includes what is trapped."""
        return self._losing(self.standing, self.wins)

    @cached_property
    def touched(self) -> set[int]:
        """The spaces that a pawn can arrive on."""
        arrivals, lands = self.turns.arrivals, self.turns.lands
        idle = {space for space in self.standing if lands[space] not in arrivals}
        return idle.union(*(spaces for node, spaces in arrivals.items() if self.may_reach[node]))

    @cached_property
    def endless(self) -> set[int]:
        """The spaces of the chains that only the limit ends, although it is still far off."""
        turns, half = self.turns, limits.EFFECTS_IN_A_TURN // 2
        if not (turns.rough or turns.runs_out):
            return set()
        goals = [*range(turns.graph.size), *turns.stands, *self._endings]
        ways_out = self._back_from(goals, self._rough, turns.runs_out)
        early = (node for node, before in turns.effects.items() if before < half)
        return {turns.space[node] for node in early if self.reached[node] & ~ways_out[node]}

    @cached_property
    def _certainly_from(self) -> Adjacency:
        return reverse(self._certain)

    def _back_from(self, goals: Iterable[int], extra: Mapping[int, Sequence[int]], stops: Collection[int] = ()) -> Sets:
        turns, before = self.turns, self.holdings.before
        sources: dict[int, list[tuple[int, Any]]] = defaultdict(list)
        for node, changes in turns.changes.items():
            for other, change in zip(turns.follows[node], changes, strict=True):
                sources[other].append((node, change))
        for node, others in extra.items():
            for other in others:
                sources[other].append((node, ()))

        def detour(edges: list[tuple[int, Any]]) -> Callable[[int], _Seeds]:
            return lambda some: [(node, before(some, change)) for node, change in edges]

        sets, seeds = [0] * len(turns.space), [(goal, self.holdings.every) for goal in goals]
        _spread(sets, seeds, self._certainly_from, {node: detour(edges) for node, edges in sources.items()}, stops)
        return sets

    def _by_tokens(self, node: int, some: int) -> Iterator[tuple[int, int]]:
        for other, change in zip(self.turns.follows[node], self.turns.changes.get(node, ()), strict=False):
            yield other, self.holdings.after(some, change)

    def _reach(self, known: Sets, extra: Mapping[int, Sequence[int]]) -> Sets:
        """Err on the safe side: any space that a pawn can stand on may be taken when it matters."""
        turns, reached, adjacent = self.turns, known.copy(), self._certain.copy()
        detours = {node: partial(self._by_tokens, node) for node in turns.changes}
        closed = [(node, other, needed) for node, edges in turns.crowd.items() for other, needed in edges]
        closed += [(node, other, NONE) for node, others in extra.items() for other in others]
        while True:
            standing = self._standing(reached) if closed or turns.displaced else {}
            seeds, waiting, closed = [*self._starts, *self._displaced(reached, standing)], closed, []
            opened: dict[int, list[int]] = defaultdict(list)
            for edge in waiting:
                node, other, needed = edge
                if needed == NONE or needed in standing:
                    opened[node].append(other)
                    seeds.append((other, reached[node]))
                else:
                    closed.append(edge)
            for node, others in opened.items():
                adjacent[node] = [*adjacent[node], *others]
            if not _spread(reached, seeds, adjacent, detours):
                return reached

    def _displaced(self, reached: Sets, standing: dict[int, int]) -> Iterator[tuple[int, int]]:
        held: dict[int, int] = {}
        for node, sources, space in self.turns.displaced:
            if reached[node]:
                if id(sources) not in held:
                    held[id(sources)] = 0
                    for source in sources:
                        held[id(sources)] |= standing.get(source, 0)
                yield space, held[id(sources)]

    def first_turn_wins(self) -> list[int]:
        """The spaces on which a lone pawn can win with its first draw."""
        turns, found, ends = self.turns, set[int](), set(self.turns.graph.ends)
        waiting = [(start, some, start) for start, some in self._starts]
        seen, size = defaultdict[int, int](int), turns.graph.size
        for node, some, last in waiting:
            space = last if turns.space[node] == NONE else turns.space[node]
            unfinished = [(each, some) for each in self._certain[node] if each >= size]
            for other, onward in (*self._by_tokens(node, some), *unfinished):
                if other == turns.win and onward:
                    found.update(ends.intersection(turns.arrivals.get(node, ())) or [space])
                elif not turns.opens_turn(other) and (new := onward & ~seen[other]):
                    seen[other] |= new
                    waiting.append((other, new, space))
        return sorted(found)


def _by_a_sketch(graph: Graph, game: Game) -> Proof | None:
    """The same as by the whole turn graph, or None."""
    inventory = graph.inventory
    # With a repeat or a deck of turns, none would be made.
    if not graph.size or inventory.tokens_in_play or inventory.uses(Repeat) or turn_deck_of(graph.board.rules):
        return None
    with suppress(TooLargeError):
        if (sketch := sketch_of(graph, game)) is None:
            return None
        for _ in range(_MOST_WIDENINGS):
            proof = Proof(sketch.turns, game.most_players)
            # What a chain that was cut short may reach is not followed up.
            if sketch.turns.rough and not all(proof.reached[node] for node in sketch.turns.lands):
                return None
            if not sketch.adds_to(proof.reached, proof.wins):
                # To blame an effect for a trap takes every move.
                return None if proof.undecided and inventory.effects_in_play else proof
    return None


@lru_cache(2)
def proof_of(graph: Graph, game: Game) -> Proof | None:
    """None if there is too much to search."""
    if not isinstance(graph, Lone) and (proof := _by_a_sketch(graph, game)):
        return proof
    turns = turn_graph(graph, game, Detail.USUAL)
    if turns is None or graph.size * turns.holdings.count > limits.PROVED_STATES:
        return None
    proof = Proof(turns, game.most_players)
    # Finding out with whom a pawn can change places takes time, and matters only if one may be trapped.
    if proof.undecided and turns.rivals and (exact := turn_graph(graph, game, Detail.EXACT)):
        return Proof(exact, game.most_players)
    return proof


def wins_alone(graph: Graph, game: Game) -> bool:
    """Whether the board has a start, and a lone pawn can win from wherever a pawn can be left."""
    return bool(graph.starts and (proof := proof_of(graph, game)) and not proof.undecided)


def holdings_of(graph: Graph, game: Game) -> Holdings:
    """Of a board that has a proof."""
    proof = proof_of(graph, game)
    assert proof
    return proof.holdings


def is_hopeless(graph: Graph, game: Game, player: Player) -> bool:
    """Whether it is shown that a player who is left alone can never win."""
    proof, space = proof_of(graph, game), graph.index[player.space or ""]
    return bool(proof and not proof.may_win[space] >> proof.holdings.number(player.tokens) & 1)


@lru_cache(2)
def routes(graph: Graph, game: Game) -> Routes:
    """Of a board that has only one sort of pawn."""
    goals = graph.goals if isinstance(graph, Lone) else graph.ends
    turns = proof.turns if (proof := proof_of(graph, game)) else turn_graph(graph, game, Detail.USUAL)
    if turns is None and graph.inventory.effects_in_play:
        # Nothing is known, and `not-proved` says so.
        return Routes([0] * graph.size, [0] * graph.size, bool(goals) or graph.inventory.uses(Win))
    if turns is None or not (turns.leaps or turns.wins_on):
        return Routes(graph.from_start, graph.to_end, bool(goals))
    onward = [list(each) for each in graph.routes]
    for space, other in turns.leaps:
        onward[space].append(other)
    ends = {*goals, *turns.wins_on}
    return Routes(distances(onward, graph.starts), distances(reverse(onward), sorted(ends)), bool(ends))
