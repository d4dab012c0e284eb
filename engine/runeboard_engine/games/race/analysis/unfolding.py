"""Joins the stretches that `trials` has learned into a `TurnGraph`. All that it knows is how lists call each other."""

from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import lru_cache, partial
from itertools import repeat
from typing import Any, NamedTuple

from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.landings import BOUNCES, NOWHERE, Landings, TooLargeError
from runeboard_engine.games.race.analysis.outcomes import (
    HERE,
    ORIGIN,
    START,
    THERE,
    Dues,
    Fork,
    Leaf,
    Move,
    Then,
    Tree,
    leaves,
)
from runeboard_engine.games.race.analysis.trials import Landing, Stretch, Trials
from runeboard_engine.games.race.analysis.turn_graph import Displaced, Opened, TurnGraph
from runeboard_engine.games.race.movement import movement_of
from runeboard_engine.games.race.rules.track import COLOR_COUNT

_UNLIKELY = 1e-8
_ASIDE = 1e-3
"""The weight of what takes a crowd, or is only there to compare with."""
_MOST_EFFECTS = 20_000
"""Beyond one for each space. Further chains are cut short, however likely."""
_EFFORT_OF_A_NODE = 18
_MOST_OWED = 24
"""Lost turns stay owed through a run of extra turns, which may end in a win. Any beyond these count as served."""
_ROUGH = 1_000
"""In place of the number of effects run, where they are no longer counted."""


class Detail(Enum):
    SKETCH = auto()
    """Most turns open only with their shortest moves, and no chances. A pawn can do all that it says, and more."""
    USUAL = auto()
    """A pawn may change places with more of the others than it really can."""
    EXACT = auto()


class _Turn(NamedTuple):
    """What a turn remembers. Whatever makes no difference on a board stays at its default."""

    effects_run: int = 0
    set_aside: tuple[int, ...] = ()
    """The rows that go on later. In a rough turn they are a set, of which any may go on, any number of times."""
    dues: Dues = Dues()
    last_walk: int = 0
    origin: int = NONE


class _LastWalkMattersError(Exception):
    pass


class _Lazy(dict[int, int]):
    def __init__(self, make: Callable[[int], int]) -> None:
        self._make = make

    def __missing__(self, key: int) -> int:
        value = self[key] = self._make(key)
        return value


class _Unfolder:
    def __init__(
        self, graph: Graph, game: Game, trials: Trials, landings: Landings, *, keeps_walk: bool, detail: Detail
    ) -> None:
        self._graph, self._trials, self._landings = graph, trials, landings
        self._keeps_walk, self._detail = keeps_walk, detail
        self._others, self._blocks = game.most_players - 1, movement_of(game).blocks
        self._has_tokens, self._seated = bool(graph.inventory.tokens_in_play), graph.starts[: game.most_players]
        self._has_effects: list[int] = trials.track.effects.has_any.tolist()
        self._most_owed = _MOST_OWED + max(
            (vars(e).get("turns", 0) for e in graph.inventory.effects_in_play), default=0
        )
        self._known: dict[tuple[Any, ...], int] = {}
        self._tables: dict[tuple[Any, ...], _Lazy] = {}
        self._waiting: deque[tuple[Callable[..., None], int, tuple[Any, ...]]] = deque()
        self._junctions: list[tuple[int, _Lazy, int]] = []
        self._effects: dict[int, list[tuple[int, int, int, _Turn]]] = {}
        self._skipped: dict[int, list[int]] = {}
        self._weights: dict[int, float] = {}
        """About the most that the chance of a node can be, in one turn."""
        self.turns = TurnGraph(graph, [*range(graph.size), NONE], [()] * (graph.size + 1), win=graph.size)
        turn, acts = _Turn(), [1] * graph.size if trials.meetings_matter else self._has_effects
        self.turns.lands = [self._come_to(space, 0, turn) if does else space for space, does in enumerate(acts)]
        self._open_every_turn()
        self._drain()
        self._weights.update((node, 1) for node, *_ in self._effects.get(0, ()))
        while self._effects:
            level, stands = self._effects.pop(min(self._effects)), len(self.turns.stands)
            for node, row, space, turn in level:
                self._run_effect(node, row, space, turn)
            self._drain()
            self._pass_on_weights([node for node, *_ in level], [*self.turns.stands][stands:])

    def _new(self, space: int) -> int:
        self.turns.space.append(space)
        self.turns.follows.append(())
        return len(self.turns.space) - 1

    def _node(self, expand: Callable[..., None], space: int, *facts: object) -> int:
        """The one for these facts. `expand` is given it, its space and the facts, once."""
        if (node := self._known.get(key := (expand.__name__, space, facts))) is None:
            self._landings.spend(_EFFORT_OF_A_NODE)
            node = self._known[key] = self._new(space)
            self._waiting.append((expand, node, (space, *facts)))
        return node

    def _drain(self) -> None:
        follows, junctions = self.turns.follows, self._landings.junctions
        while self._waiting or self._junctions:
            for node, table, junction in self._junctions:
                follows[node] = [table[way] for way in junctions[junction]]
                if self._weights:
                    self._landings.spend(len(follows[node]))
            self._junctions.clear()
            while self._waiting:
                expand, node, facts = self._waiting.popleft()
                expand(node, *facts)

    def _pass_on_weights(self, effects: list[int], stands: list[int]) -> None:
        """From effects that have run, and turns that open, as far as the next effects."""
        turns, weights = self.turns, self._weights
        news = {node: weights.get(node, 0) for node in effects} | dict.fromkeys(stands, 1.0)
        for node in (queue := list(news)):
            weight, chances = news.pop(node), turns.chances.get(node)
            shares = [*zip(turns.follows[node], chances or repeat(1.0), strict=False)]
            shares += [(other, _ASIDE) for other, _ in turns.crowd.get(node, ())]
            shares += [(other, _ASIDE) for other in self._skipped.get(node, ())]
            for other, share in shares:
                known = weights.get(other, 0)
                # Less than this changes no verdict, and junctions would pass it round for ever.
                if (more := min(weight * share, 1 - known)) > known / 100 and not turns.opens_turn(other):
                    weights[other] = known + more
                    if turns.follows[other] or other in turns.crowd:
                        queue += [] if other in news else [other]
                        news[other] = news.get(other, 0) + more

    # Trees

    def _branch(self, node: int, tree: Tree, here: int, turn: _Turn, there: int = NONE) -> None:
        """Give a node what a tree says."""
        turns = self.turns
        if isinstance(tree, Leaf) or tree.space != HERE and tree.space != turns.space[node]:  # noqa: RUF021
            turns.follows[node] = (self._node_of(tree, here, turn, there),)
            return
        follows = turns.follows[node] = [self._node_of(way, here, turn, there) for way in tree.ways]
        self._landings.spend(len(follows))
        self._mark(node, tree)
        if tree.cards and turn.effects_run != _ROUGH:
            for way, cards, other in zip(tree.ways, tree.cards, follows, strict=True):
                self._note_list(cards, node, other, way, here, turn)

    def _mark(self, node: int, fork: Fork) -> None:
        if fork.chances:
            self.turns.chances[node] = fork.chances
        if fork.changes:
            self.turns.changes[node] = fork.changes
        if fork.cards and fork.discards:
            self.turns.cards[node] = fork.cards

    def _note_list(
        self, owners: Sequence[str | int], parent: int, node: int, way: Tree, here: int, turn: _Turn
    ) -> None:
        is_held = isinstance(way, Leaf) and way.then == Then.ENDS and getattr(self._graph.types[here], "holds", None)
        if isinstance(way, Leaf) and not is_held:
            skipped = self._node_of(way._replace(then=Then.RESUMES, row=NONE, move=None), here, turn)
            self._skipped.setdefault(parent, []).append(skipped)
            self.turns.opened += [
                Opened(owner, node if isinstance(owner, str) else parent, node, skipped) for owner in owners
            ]

    def _fork(self, node: int, _space: int, tree: Tree, here: int, turn: _Turn, there: int) -> None:
        self._branch(node, tree, here, turn, there)

    def _node_of(self, tree: Tree, here: int, turn: _Turn, there: int = NONE) -> int:
        space = tree.space
        if space < 0:
            space = here if space == HERE else there if space == THERE else turn.origin
        if isinstance(tree, Fork):
            return self._node(self._fork, space, tree, here, turn, there)
        if tree.then == Then.WINS:
            return self.turns.win
        if turn.effects_run == _ROUGH:
            turn = turn._replace(set_aside=tuple(sorted({*turn.set_aside, *tree.set_aside})))
        elif tree.set_aside or tree.dues != turn.dues:
            turn = _Turn(turn.effects_run, turn.set_aside + tree.set_aside, tree.dues, turn.last_walk, turn.origin)
        if tree.move:
            return self._set_off(space, tree.move, turn)
        return self._end_turn(space, turn) if tree.then == Then.ENDS else self._run(tree.row, space, turn)

    # A turn

    def _open_every_turn(self) -> None:
        """Most spaces open a turn alike, with nothing but moves. Those are looked up for all of them together."""
        graph, turns, alike = self._graph, self.turns, dict[int, list[int]]()
        for space, (sort, kind) in enumerate(zip(self._trials.sorts, graph.kinds, strict=True)):
            if kind == "end":
                turns.follows[space] = (turns.win,)
            else:
                alike.setdefault(sort, []).append(space)
        is_simple = not (self._trials.origins_matter or (self._blocks and self._has_tokens))
        for sort, spaces in alike.items():
            tree = self._trials.opening(sort, Dues())
            if not (is_simple and isinstance(tree, Fork) and all(map(_is_a_plain_move, tree.ways))):
                for space in spaces:
                    self._open(space, space, 0)
                continue
            moves = [leaf.move for leaf in leaves(tree) if leaf.move]
            if self._detail == Detail.SKETCH and not self._keeps_walk:
                self._sketch(spaces, moves)
                continue
            columns = [self._set_off_from_all(spaces, move) for move in moves]
            for space, follows in zip(spaces, zip(*columns, strict=True), strict=True):
                turns.follows[space] = follows
            turns.chances.update(dict.fromkeys(spaces, tree.chances or ()))

    def _sketch(self, origins: Sequence[int], moves: Sequence[Move]) -> None:
        """A first turn keeps all its moves, so that a win at once is seen."""
        walks, colors = {each.steps for each in moves if each.color == NONE}, {each.color for each in moves} - {NONE}
        for origin, spaces in zip(origins, self._landings.nearby(origins, walks, colors), strict=True):
            if origin in self._seated:
                spaces = [each.space for move in moves for each in self._trials.landings(origin, move)]
            self.turns.follows[origin] = [self.turns.lands[space] for space in spaces]

    def _set_off_from_all(self, origins: Sequence[int], move: Move) -> list[int]:
        self._landings.spend(len(origins))
        ways, table = self._ways(move), self._table(move, _Turn())
        return [
            table[way] if (way := ways[origin]) >= 0 else self._set_off(origin, move, _Turn()) for origin in origins
        ]

    def _open(self, node: int, space: int, owed: int) -> None:
        turn = _Turn(dues=Dues(owed), origin=space if self._trials.origins_matter else NONE)
        self._branch(node, self._trials.opening(space, turn.dues), space, turn)

    def _end_turn(self, space: int, turn: _Turn) -> int:
        owed, _, again = turn.dues
        return self._node(self._wait, space, owed, again) if owed or again else space

    def _wait(self, node: int, space: int, owed: int, again: int) -> None:
        turns, kept = self.turns, min(owed, self._most_owed) if again else 0
        turns.waits[node], turns.follows[node] = owed - kept, (self._node(self._open, space, kept) if kept else space,)
        if again:
            turns.again.add(node)
        if kept:
            turns.stands[turns.follows[node][0]], turns.owed[turns.follows[node][0]] = space, kept

    # A move

    def _ways(self, move: Move) -> Sequence[int]:
        return self._landings.of_walk(move.steps) if move.color == NONE else self._landings.of_color(move.color)

    def _table(self, move: Move, turn: _Turn) -> _Lazy:
        """The node of each way."""
        if self._keeps_walk and move.color == NONE:
            turn = turn._replace(last_walk=move.steps)
        if (key := (move.is_quiet, turn)) not in self._tables:
            self._tables[key] = self._new_table(partial(self._come_to, is_quiet=move.is_quiet, turn=turn))
        return self._tables[key]

    def _new_table(self, landing: Callable[[int], int]) -> _Lazy:
        size, junctions = self._graph.size, self._junctions

        def node_of(way: int) -> int:
            if way < size:
                return landing(way)
            junctions.append((node := self._new(NONE), table, way))
            return node

        table = _Lazy(node_of)
        return table

    def _set_off(self, origin: int, move: Move, turn: _Turn) -> int:
        # A pawn that is passed as a turn opens can make the same moves, unless it holds other tokens.
        if _is_mapped(move) and not (self._blocks and (turn.effects_run or self._has_tokens)):
            way = self._ways(move)[origin]
            if way != BOUNCES:
                return self._run(NONE, origin, turn) if way == NOWHERE else self._table(move, turn)[way]
        return self._node(self._offer_moves, origin, move, turn)

    def _offer_moves(self, node: int, origin: int, move: Move, turn: _Turn) -> None:
        if move.color >= 0:
            self._offer_color_moves(node, origin, move, turn)
            return

        def come_to(landing: Landing) -> int:
            walk = landing.last_walk if self._keeps_walk and landing.last_walk else turn.last_walk
            return self._come_to(landing.space, move.is_quiet, turn._replace(last_walk=walk))

        landings = self._trials.landings(origin, move)
        self.turns.leaps.update((origin, each.space) for each in landings if each.is_backward or move.color != NONE)
        self.turns.follows[node] = [*dict.fromkeys(map(come_to, landings))] or [self._run(NONE, origin, turn)]
        # With all its landings taken, a move shows the next ones. There are only so many pawns to take them.
        taken, crowd, listed = set[int](), list[tuple[int, int]](), set(landings)
        for _ in range(self._others):
            if not (more := [each for each, _, _ in landings if self._trials.holds_one[each] and each != origin]):
                break
            taken.update(more)
            landings = self._trials.landings(origin, move, taken)
            further = [come_to(each) for each in landings if each not in listed]
            listed.update(landings)
            further += [] if landings else [self._run(NONE, origin, turn)]
            crowd += [(other, more[0] if len(more) == 1 else NONE) for other in further]
        if crowd:
            self.turns.crowd[node] = crowd

    def _offer_color_moves(self, node: int, origin: int, move: Move, turn: _Turn) -> None:
        ways, table, spaces_of = self._ways(move), self._table(move, turn), self._landings.spaces_of
        found, sources = [], [origin]
        for _ in range(move.steps - 1):
            reached = dict.fromkeys(space for source in sources for space in spaces_of(ways[source]))
            found += [space for space in reached if self._ends_a_move(space)]
            sources = [space for space in reached if not self._ends_a_move(space)]
        found += [way for source in sources if (way := ways[source]) != NOWHERE]
        self.turns.follows[node] = [table[way] for way in dict.fromkeys(found)] or [self._run(NONE, origin, turn)]
        if self._blocks and ways[origin] != NOWHERE:
            crowd = self.turns.crowd[node] = [(self._passing(move, turn)[ways[origin]], NONE)]
            if move.steps > 1:
                self.turns.unsure.add(node)
                crowd.append((self._run(NONE, origin, turn), NONE))
            elif turn.effects_run and all(self._trials.holds_one[each] for each in spaces_of(ways[origin])):
                crowd.append((self._run(NONE, origin, turn), NONE))

    def _ends_a_move(self, space: int) -> bool:
        return self._graph.stops[space] or self._graph.kinds[space] == "end"

    def _passing(self, move: Move, turn: _Turn) -> _Lazy:
        """The node of each way of a color move that may pass taken spaces."""
        if (key := (move, turn)) not in self._tables:
            self._tables[key] = self._new_table(lambda space: self._node(self._pass, NONE, space, move, turn))
        return self._tables[key]

    def _pass(self, node: int, _nowhere: int, space: int, move: Move, turn: _Turn) -> None:
        onward = self._ways(move)[space]
        crowd = self.turns.crowd[node] = []
        if move.steps == 1 or self._ends_a_move(space):
            crowd.append((self._table(move, turn)[space], NONE))
        elif onward != NOWHERE:
            crowd.append((self._passing(move._replace(steps=move.steps - 1), turn)[onward], NONE))
        if self._trials.holds_one[space] and onward != NOWHERE:
            crowd.append((self._passing(move, turn)[onward], space))

    # An arrival

    def _come_to(self, space: int, is_quiet: int, turn: _Turn) -> int:
        if not (self._has_effects[space] or self._trials.meetings_matter):
            return self._run(NONE, space, turn)
        if is_quiet:
            tree = self._trials.arrival(space, is_quiet, turn.dues).alone
            wins = isinstance(tree, Leaf) and tree.then == Then.WINS
            return self._node(self._fork, space, tree, space, turn, NONE) if wins else self._node_of(tree, space, turn)
        return self._node(self._arrive, space, turn)

    def _arrive(self, node: int, space: int, turn: _Turn) -> None:
        turns, stretch = self.turns, self._trials.arrival(space, 0, turn.dues)
        self._branch(node, stretch.alone, space, turn)
        settled = turns.arrivals[node] = [space]
        for leaf in leaves(stretch.alone):
            settled.append(last := space if leaf.space == HERE else leaf.space)
            if leaf.then == Then.RUNS and turn.effects_run != _ROUGH and (own := self._graph.types[last]):
                first = self._node_of(leaf, space, turn)
                self._note_list([own.id], node, first, leaf, space, turn)
        # With no origin, this is one of `lands`, to which no game comes.
        if stretch.in_a_crowd and not (self._trials.origins_matter and turn.origin == NONE):
            self._in_a_crowd(node, space, stretch, turn)
        if stretch.is_about_coins or (
            self._blocks and any(self._trials.holds_one[each] for each in {*settled} - {space})
        ):
            turns.unsettled.add(node)

    def _in_a_crowd(self, node: int, space: int, stretch: Stretch, turn: _Turn) -> None:
        crowd = self.turns.crowd[node] = []
        for tree, needed in stretch.in_a_crowd:
            taken = space if needed == HERE else needed
            crowd.append((self._node_of(tree, space, turn), taken))
            self._displace(node, tree, [taken], space, turn)

    def _displace(self, node: int, tree: Tree, sources: Sequence[int], here: int, turn: _Turn) -> None:
        places = {HERE: [here], ORIGIN: [turn.origin], START: self._seated, NONE: []}
        for place in {leaf.rival for leaf in leaves(tree)}:
            self.turns.displaced += [Displaced(node, sources, space) for space in places.get(place, [place])]

    # An effect

    def _run(self, row: int, space: int, turn: _Turn) -> int:
        """Run a list; or with none, go on with what has been set aside."""
        if row == NONE and not turn.set_aside:
            return self._end_turn(space, turn)
        if turn.effects_run == limits.EFFECTS_IN_A_TURN:
            return self._node(self._run_out, space, turn.dues)
        if row == NONE and turn.effects_run == _ROUGH:
            return self._node(self._resume_any, space, turn)
        if row == NONE:
            row, turn = turn.set_aside[-1], turn._replace(set_aside=turn.set_aside[:-1])
        if (node := self._known.get(key := (row, space, turn))) is None:
            self._landings.spend(_EFFORT_OF_A_NODE)
            node = self._known[key] = self._new(space)
            self._effects.setdefault(turn.effects_run, []).append((node, row, space, turn))
        return node

    def _run_out(self, node: int, space: int, dues: Dues) -> None:
        self.turns.runs_out.add(node)
        self.turns.follows[node] = (self._end_turn(space, _Turn(dues=dues)),)

    def _resume_any(self, node: int, space: int, turn: _Turn) -> None:
        self.turns.follows[node] = [space, *(self._run(row, space, turn) for row in turn.set_aside)]

    def _run_effect(self, node: int, row: int, space: int, turn: _Turn) -> None:
        turns, after = self.turns, turn
        if turn.effects_run == _ROUGH:
            turns.at_the_limit[node] = space
        elif self._weights.get(node, 0) < _UNLIKELY or len(turns.effects) > _MOST_EFFECTS + self._graph.size:
            rough = _Turn(_ROUGH, tuple(sorted(set(turn.set_aside))), Dues(), turn.last_walk, turn.origin)
            turns.follows[node], turns.rough[node] = (self._end_turn(space, turn),), self._run(row, space, rough)
            turns.unsure.add(node)
            return
        else:
            after = _Turn(turn.effects_run + 1, *turn[1:])
        stretch = self._trials.effect(row, space, turn.dues, turn.last_walk)
        if stretch.reads_last_walk and not self._keeps_walk:
            raise _LastWalkMattersError
        turns.effects[node] = turn.effects_run
        self._branch(node, stretch.alone, space, after)
        for leaf in leaves(stretch.alone):
            if leaf.then == Then.WINS:
                turns.wins_on.add(space)
            elif leaf.space != HERE:
                turns.leaps.add((space, leaf.space))
        if stretch.reads_last_walk or stretch.is_about_rivals:
            turns.unsettled.add(node)
        if stretch.is_about_rivals:
            self._with_rivals(node, row, space, after)

    def _with_rivals(self, node: int, row: int, space: int, turn: _Turn) -> None:
        self.turns.rivals.add(node)
        self.turns.unsure.add(node)
        crowd = self.turns.crowd[node] = []
        is_exact = self._detail == Detail.EXACT
        for tree, rivals in self._trials.rivalry(row, space, turn.dues, turn.last_walk, is_exact=is_exact).items():
            here = NONE if isinstance(tree, Leaf) and tree.space == THERE else space
            crowd.append((self._node(self._meet_any, NONE, tree, here, rivals, turn), NONE))
            self._displace(node, tree, rivals, space, turn)

    def _meet_any(self, node: int, _nowhere: int, tree: Tree, here: int, rivals: Sequence[int], turn: _Turn) -> None:
        self._landings.spend(3 * len(rivals))
        self.turns.crowd[node] = [(self._node_of(tree, here, turn, there), there) for there in rivals]


def _is_mapped(move: Move) -> bool:
    """Whether `Landings` has it."""
    return move.steps > 0 if move.color == NONE else move.steps == 1 and 0 <= move.color < 2 * COLOR_COUNT


def _is_a_plain_move(tree: Tree) -> bool:
    return isinstance(tree, Leaf) and bool(tree.move and _is_mapped(tree.move)) and tree.dues == Dues()


@lru_cache(3)
def turn_graph(graph: Graph, game: Game, detail: Detail = Detail.USUAL) -> TurnGraph | None:
    """None if it would be too large."""
    landings = Landings(graph, movement_of(game).finish(graph))
    unfold = partial(_Unfolder, graph, game, Trials(graph, game, landings.spend), landings, detail=detail)
    try:
        try:
            return unfold(keeps_walk=False).turns
        except _LastWalkMattersError:
            return unfold(keeps_walk=True).turns
    except TooLargeError:
        return None
