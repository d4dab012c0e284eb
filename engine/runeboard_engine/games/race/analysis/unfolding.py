"""Joins the stretches that `trials` has learned into a `TurnGraph`. All that it knows is how lists call each other."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache, partial

from runeboard_engine.board import limits
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.landings import Landings, TooLargeError
from runeboard_engine.games.race.analysis.lone import is_of_a_family
from runeboard_engine.games.race.analysis.nodes import EFFORT_OF_A_NODE, ROUGH, Nodes, Table, Turn
from runeboard_engine.games.race.analysis.outcomes import (
    HERE,
    ORIGIN,
    START,
    THERE,
    Dues,
    Fork,
    Leaf,
    Then,
    Tree,
    leaves,
)
from runeboard_engine.games.race.analysis.setting_off import Moves, is_mapped
from runeboard_engine.games.race.analysis.sketch import Sketch
from runeboard_engine.games.race.analysis.trials import Stretch, Trials
from runeboard_engine.games.race.analysis.turn_graph import Displaced, Opened, TurnGraph
from runeboard_engine.games.race.analysis.weights import Weights
from runeboard_engine.games.race.movement import movement_of

_UNLIKELY = 1e-8
_MOST_EFFECTS = 20_000
"""Beyond one for each space. Further chains are cut short, however likely."""
_MOST_OWED = 24
"""Lost turns stay owed through a run of extra turns, which may end in a win. Any beyond these count as served."""


class Detail(Enum):
    SKETCH = auto()
    """Most turns open only with their shortest moves, and no chances. A pawn can do all that it says, and more."""
    ALONE = auto()
    """Without other pawns and coins, which leaves more room for long chains."""
    USUAL = auto()
    """A pawn may change places with more of the others than it really can."""
    EXACT = auto()


class _LastWalkMattersError(Exception):
    pass


class _Unfolder:
    def __init__(
        self, graph: Graph, game: Game, trials: Trials, landings: Landings, *, keeps_walk: bool, detail: Detail
    ) -> None:
        self._graph, self._trials, self._landings = graph, trials, landings
        self._keeps_walk, self._detail, self._is_alone = keeps_walk, detail, detail == Detail.ALONE
        self._blocks = movement_of(game).blocks
        self._has_tokens, self._seated = bool(graph.inventory.tokens_in_play), graph.starts[: game.most_players]
        self._has_effects = trials.has_effects
        self._after_turn = trials.track.after_turn if graph.inventory.family.after_turn else NONE
        self._most_owed = _MOST_OWED + max(
            (vars(e).get("turns", 0) for e in graph.inventory.effects_in_play), default=0
        )
        self._known: dict[tuple[int, int, Turn], int] = {}
        self._effects: dict[int, list[tuple[int, int, int, Turn]]] = {}
        self._by_exit: dict[tuple[object, Turn], Table[int]] = {}
        self._skipped: dict[int, list[int]] = {}
        self._nodes = Nodes(graph, landings)
        self._moves = Moves(
            game, self._nodes, trials, landings, self._come_to, partial(self._run, NONE), keeps_walk=keeps_walk
        )
        self.turns = self._nodes.turns
        self.sketch: Sketch | None = None
        always_acts = trials.meetings_matter or self._after_turn != NONE
        turn, acts = Turn(), [True] * graph.size if always_acts else self._has_effects
        if detail == Detail.SKETCH and not graph.inventory.effects_in_play:
            # Then a pawn that stands on such a space has arrived there, and lost turns are nothing to a proof.
            acts = [does and not trials.arrival(space, 0, turn.dues).only_stays for space, does in enumerate(acts)]
        self.turns.lands = [self._come_to(space, 0, turn) if does else space for space, does in enumerate(acts)]
        self._open_every_turn()
        self._nodes.expand()
        self._weights = Weights(self.turns, [node for node, *_ in self._effects.get(0, ())])
        while self._effects:
            level, stands = self._effects.pop(min(self._effects)), len(self.turns.stands)
            for node, row, space, turn in level:
                self._run_effect(node, row, space, turn)
            self._nodes.expand()
            self._weights.pass_on([node for node, *_ in level], [*self.turns.stands][stands:], self._skipped)

    # Trees

    def _branch(self, node: int, tree: Tree, here: int, turn: Turn, there: int = NONE) -> None:
        """Give a node what a tree says."""
        turns = self.turns
        if isinstance(tree, Leaf) or (there if tree.space == THERE else tree.space) not in (HERE, turns.space[node]):
            turns.follows[node] = (self._node_of(tree, here, turn, there),)
            return
        if tree.sorts:
            turns.follows[node] = self._exits(dict(zip(tree.sorts, tree.ways, strict=True)), here, turn)
            return
        follows = turns.follows[node] = [self._node_of(way, here, turn, there) for way in tree.ways]
        self._landings.spend(len(follows))
        self._mark(node, tree)
        if tree.cards and turn.effects_run != ROUGH:
            for way, cards, other in zip(tree.ways, tree.cards, follows, strict=True):
                self._note_list(cards, node, other, way, here, turn)

    def _exits(self, ways: dict[int | None, Tree], mouth: int, turn: Turn) -> list[int]:
        """What follows at an exit is the same from whichever mouth one comes."""
        stay, sorts, exits = self._node_of(ways.pop(None), mouth, turn), self._trials.sorts, self._graph.exits[mouth]
        if (key := (frozenset(ways.items()), turn)) not in self._by_exit:
            assert all(leaf.space != HERE for way in ways.values() for leaf in leaves(way))
            self._by_exit[key] = Table(lambda there: self._node_of(ways[sorts[there]], NONE, turn, there))
        self._landings.spend(len(exits))
        return [stay, *map(self._by_exit[key].__getitem__, exits)]

    def _mark(self, node: int, fork: Fork) -> None:
        if fork.chances:
            self.turns.chances[node] = fork.chances
        if fork.changes:
            self.turns.changes[node] = fork.changes

    def _note_list(self, owners: Sequence[str | int], parent: int, node: int, way: Tree, here: int, turn: Turn) -> None:
        is_held = isinstance(way, Leaf) and way.then == Then.ENDS and getattr(self._graph.types[here], "holds", None)
        if isinstance(way, Leaf) and not is_held:
            skipped = self._node_of(way._replace(then=Then.RESUMES, row=NONE, move=None), here, turn)
            self._skipped.setdefault(parent, []).append(skipped)
            self.turns.opened += [
                Opened(owner, node if isinstance(owner, str) else parent, node, skipped) for owner in owners
            ]

    def _fork(self, node: int, _space: int, tree: Tree, here: int, turn: Turn, there: int) -> None:
        self._branch(node, tree, here, turn, there)

    def _node_of(self, tree: Tree, here: int, turn: Turn, there: int = NONE) -> int:
        space = tree.space
        if space < 0:
            space = here if space == HERE else there if space == THERE else turn.origin
        if isinstance(tree, Fork):
            return self._nodes.node(self._fork, space, tree, here, turn, there)
        if tree.then == Then.WINS:
            return self.turns.win
        if tree.then == Then.TIME_IS_UP:
            self.turns.time_up = self._nodes.node(self._stop, NONE)
            return self.turns.time_up
        if turn.effects_run == ROUGH:
            turn = turn._replace(set_aside=tuple(sorted({*turn.set_aside, *tree.set_aside})))
        elif tree.set_aside or tree.dues != turn.dues:
            turn = Turn(turn.effects_run, turn.set_aside + tree.set_aside, tree.dues, *turn[3:])
        if tree.move:
            return self._moves.set_off(space, tree.move, turn)
        return self._end_turn(space, turn) if tree.then == Then.ENDS else self._run(tree.row, space, turn)

    def _stop(self, node: int, _nowhere: int) -> None:
        self.turns.follows[node] = ()

    # A turn

    def _open_every_turn(self) -> None:
        """Most spaces open a turn alike, with nothing but moves. Those are looked up for all of them together."""
        graph, turns, alike = self._graph, self.turns, dict[int, list[int]]()
        for space, (sort, kind) in enumerate(zip(self._trials.opens_as, graph.kinds, strict=True)):
            if kind == "end":
                turns.follows[space] = (turns.win,)
            else:
                alike.setdefault(sort, []).append(space)
        is_simple = not (self._trials.origins_matter or (self._blocks and self._has_tokens))
        is_simple = is_simple and self._after_turn == NONE and not self._trials.moves_by_the_rules
        origins, plain = list[int](), None
        for sort, spaces in alike.items():
            tree = self._trials.opening(sort, Dues())
            if is_simple and isinstance(tree, Fork) and all(map(_is_a_plain_move, tree.ways)) and plain in (None, tree):
                origins, plain = origins + spaces, tree
            else:
                for space in spaces:
                    self._open(space, space, 0)
        if plain is None:
            return
        moves = [leaf.move for leaf in leaves(plain) if leaf.move]
        if self._detail == Detail.SKETCH and not self._keeps_walk:
            self.sketch = Sketch(turns, self._trials, origins, moves)
            # So that a win at once is seen.
            self.sketch.widen(self._seated)
            return
        for space, follows in zip(origins, zip(*self._moves.from_all(origins, moves), strict=True), strict=True):
            turns.follows[space] = follows
        turns.chances.update(dict.fromkeys(origins, plain.chances or ()))

    def _open(self, node: int, space: int, owed: int) -> None:
        turn = Turn(dues=Dues(owed), origin=space if self._trials.origins_matter else NONE)
        self._branch(node, self._trials.opening(space, turn.dues), space, turn)

    def _end_turn(self, space: int, turn: Turn) -> int:
        if self._after_turn != NONE and not turn.is_wound_up:
            return self._run(self._after_turn, space, Turn(dues=turn.dues, is_wound_up=True))
        owed, _, again = turn.dues
        return self._nodes.node(self._wait, space, owed, again) if owed or again else space

    def _wait(self, node: int, space: int, owed: int, again: int) -> None:
        turns, kept = self.turns, min(owed, self._most_owed) if again else 0
        turns.waits[node], turns.follows[node] = (
            owed - kept,
            (self._nodes.node(self._open, space, kept) if kept else space,),
        )
        if again:
            turns.again.add(node)
        if kept:
            turns.stands[turns.follows[node][0]], turns.owed[turns.follows[node][0]] = space, kept

    # An arrival

    def _come_to(self, space: int, is_quiet: int, turn: Turn) -> int:
        if not (self._has_effects[space] or self._trials.meetings_matter):
            return self._run(NONE, space, turn)
        if is_quiet:
            tree = self._trials.arrival(space, is_quiet, turn.dues).alone
            wins = isinstance(tree, Leaf) and tree.then == Then.WINS
            return (
                self._nodes.node(self._fork, space, tree, space, turn, NONE)
                if wins
                else self._node_of(tree, space, turn)
            )
        return self._nodes.node(self._arrive, space, turn)

    def _arrive(self, node: int, space: int, turn: Turn) -> None:
        turns, stretch = self.turns, self._trials.arrival(space, 0, turn.dues)
        tree, beyond, there = stretch.alone, self._trials.beyond(space), self._graph.targets[space]
        self._branch(node, tree, space, turn, there)
        sorted_ways = zip(tree.sorts, tree.ways, strict=True) if isinstance(tree, Fork) and tree.sorts else ()
        goes_on = False
        for sort, way in sorted_ways or [(None, tree)]:
            for leaf in leaves(way):
                goes_on = goes_on or leaf.space == THERE
                if leaf.then == Then.RUNS and turn.effects_run != ROUGH:
                    lasts = [each for each in beyond if sort in (None, self._trials.sorts[each])]
                    for last in lasts if leaf.space == THERE else [space]:
                        self._note_type(node, leaf._replace(space=last), space, turn)
        turns.arrivals[node] = [space, *beyond] if goes_on else [space]
        # With no origin, this is one of `lands`, to which no game comes.
        if stretch.in_a_crowd and not (self._is_alone or (self._trials.origins_matter and turn.origin == NONE)):
            self._in_a_crowd(node, space, stretch, turn)
        if stretch.is_about_coins or (
            self._blocks and goes_on and any(map(self._trials.holds_one.__getitem__, beyond))
        ):
            turns.unsettled.add(node)

    def _note_type(self, node: int, leaf: Leaf, here: int, turn: Turn) -> None:
        if own := self._graph.types[leaf.space]:
            self._note_list([own.id], node, self._node_of(leaf, here, turn), leaf, here, turn)

    def _in_a_crowd(self, node: int, space: int, stretch: Stretch, turn: Turn) -> None:
        crowd = self.turns.crowd[node] = []
        there = self._graph.targets[space]
        for tree, needed in stretch.in_a_crowd:
            taken = space if needed == HERE else there if needed == THERE else needed
            crowd.append((self._node_of(tree, space, turn, there), taken))
            self._displace(node, tree, [taken], space, turn)

    def _displace(self, node: int, tree: Tree, sources: Sequence[int], here: int, turn: Turn) -> None:
        places = {HERE: [here], ORIGIN: [turn.origin], START: self._seated, NONE: []}
        for place in {leaf.rival for leaf in leaves(tree)}:
            self.turns.displaced += [Displaced(node, sources, space) for space in places.get(place, [place])]

    # An effect

    def _run(self, row: int, space: int, turn: Turn) -> int:
        """Run a list; or with none, go on with what has been set aside."""
        if row == NONE and not turn.set_aside:
            return self._end_turn(space, turn)
        if turn.effects_run == limits.EFFECTS_IN_A_TURN:
            return self._nodes.node(self._run_out, space, turn.dues, turn.is_wound_up)
        if row == NONE and turn.effects_run == ROUGH:
            return self._nodes.node(self._resume_any, space, turn)
        if row == NONE:
            row, turn = turn.set_aside[-1], turn._replace(set_aside=turn.set_aside[:-1])
        if (node := self._known.get(key := (row, space, turn))) is None:
            self._landings.spend(EFFORT_OF_A_NODE)
            node = self._known[key] = self._nodes.new(space)
            self._effects.setdefault(turn.effects_run, []).append((node, row, space, turn))
        return node

    def _run_out(self, node: int, space: int, dues: Dues, is_wound_up: bool) -> None:
        self.turns.runs_out.add(node)
        self.turns.follows[node] = (self._end_turn(space, Turn(dues=dues, is_wound_up=is_wound_up)),)

    def _resume_any(self, node: int, space: int, turn: Turn) -> None:
        ends = self._end_turn(space, Turn(is_wound_up=turn.is_wound_up))
        self.turns.follows[node] = [ends, *(self._run(row, space, turn) for row in turn.set_aside)]

    def _run_effect(self, node: int, row: int, space: int, turn: Turn) -> None:
        turns, after = self.turns, turn
        if turn.effects_run == ROUGH:
            turns.at_the_limit[node] = space
        elif self._weights[node] < _UNLIKELY or len(turns.effects) > _MOST_EFFECTS + self._graph.size:
            rough = Turn(ROUGH, tuple(sorted(set(turn.set_aside))), Dues(), *turn[3:])
            turns.follows[node], turns.rough[node] = (self._end_turn(space, turn),), self._run(row, space, rough)
            return
        else:
            after = Turn(turn.effects_run + 1, *turn[1:])
        stretch = self._trials.effect(row, space, turn.dues, turn.last_walk)
        if stretch.reads_last_walk and not self._keeps_walk:
            raise _LastWalkMattersError
        turns.effects[node] = turn.effects_run
        self._branch(node, stretch.alone, space, after)
        for leaf in leaves(stretch.alone):
            if leaf.then in (Then.WINS, Then.TIME_IS_UP):
                turns.wins_on.add(space)
            elif leaf.space != HERE:
                turns.leaps.add((space, leaf.space))
        if stretch.reads_last_walk or stretch.is_about_rivals:
            turns.unsettled.add(node)
        if stretch.is_about_rivals and not self._is_alone:
            self._with_rivals(node, row, space, after)

    def _with_rivals(self, node: int, row: int, space: int, turn: Turn) -> None:
        self.turns.rivals.add(node)
        crowd = self.turns.crowd[node] = []
        is_exact = self._detail == Detail.EXACT
        for tree, rivals in self._trials.rivalry(row, space, turn.dues, turn.last_walk, is_exact=is_exact).items():
            here = NONE if isinstance(tree, Leaf) and tree.space == THERE else space
            crowd.append((self._nodes.node(self._meet_any, NONE, tree, here, rivals, turn), NONE))
            self._displace(node, tree, rivals, space, turn)

    def _meet_any(self, node: int, _nowhere: int, tree: Tree, here: int, rivals: Sequence[int], turn: Turn) -> None:
        self._landings.spend(3 * len(rivals))
        self.turns.crowd[node] = [(self._node_of(tree, here, turn, there), there) for there in rivals]


def _is_a_plain_move(tree: Tree) -> bool:
    return isinstance(tree, Leaf) and bool(tree.move and is_mapped(tree.move)) and tree.dues == Dues()


def _unfolded(graph: Graph, game: Game, detail: Detail) -> _Unfolder:
    landings = Landings(graph, movement_of(game).finish(graph))
    trials = Trials(graph, game, landings.spend, is_alone=detail == Detail.ALONE)
    try:
        return _Unfolder(graph, game, trials, landings, keeps_walk=False, detail=detail)
    except _LastWalkMattersError:
        return _Unfolder(graph, game, trials, landings, keeps_walk=True, detail=detail)


@lru_cache(3)
def turn_graph(graph: Graph, game: Game, detail: Detail) -> TurnGraph | None:
    """None if it would be too large, if there is no space to stand on, or if the board has to be seen as `Lone`."""
    try:
        return _unfolded(graph, game, detail).turns if graph.size and not is_of_a_family(graph) else None
    except TooLargeError:
        return None


def sketch_of(graph: Graph, game: Game) -> Sketch | None:
    """A new one, as widening changes it. None if no turn opens with plain moves. Raises `TooLargeError`."""
    return _unfolded(graph, game, Detail.SKETCH).sketch
