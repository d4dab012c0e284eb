"""Learns what each stretch of a turn can do, by running the rules. Nothing here knows any effect.

A stretch is the opening of a turn, an arrival, or one effect of the designer's. Each is tried for a lone pawn without
coins. If the rules then look at another pawn or at the purse, it is tried again with those.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple, get_args

from runeboard_engine.board.geometry import Hazard
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.board.parts import SpaceKind
from runeboard_engine.board.rule_options import throws_of
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.core.flow import MOST_SEATS, Now
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.packed_move import is_backward, landing_of
from runeboard_engine.games.race.analysis.holdings import Change, Recount
from runeboard_engine.games.race.analysis.lone import Lone
from runeboard_engine.games.race.analysis.nodes import Table
from runeboard_engine.games.race.analysis.outcomes import (
    HERE,
    ORIGIN,
    START,
    THERE,
    Dues,
    Leaf,
    Move,
    Then,
    Tree,
    leaves,
)
from runeboard_engine.games.race.analysis.stage import MOVER, RIVAL, Stage, viewed
from runeboard_engine.games.race.movement import holds_one, movement_of
from runeboard_engine.games.race.rules.arrival import come_to
from runeboard_engine.games.race.rules.moves import offer_moves, set_off, walked
from runeboard_engine.games.race.rules.opening import ask_opening
from runeboard_engine.games.race.rules.track import Column, Meeting, Race, Slot, Track, new_race, run_list
from runeboard_engine.games.race.rules.turn import run_stage
from runeboard_engine.games.race.rules.ways import each_way, entries_passed, gain_in_passing

_KINDS = {kind: number for number, kind in enumerate(get_args(SpaceKind))}
_EFFORT_OF_A_LINK = 50


class _PaidLinks(list[int]):
    """Each read spends effort, since one search for ways may go over the whole board at every step."""

    def __init__(self, links: Iterable[int], spend: Callable[[int], None]) -> None:
        super().__init__(links)
        self._spend = spend

    def __getitem__(self, index: Any) -> Any:
        self._spend(_EFFORT_OF_A_LINK)
        return list.__getitem__(self, index)


class Stretch(NamedTuple):
    alone: Tree
    in_a_crowd: Sequence[tuple[Tree, int]] = ()
    """Each with the space on which another pawn stands; or with NONE, if the player has coins."""
    is_about_coins: bool = False
    is_about_rivals: bool = False
    reads_last_walk: bool = False
    may_stay: bool = False
    """Whether an arrival can be done with the pawn on its own space."""
    only_stays: bool = False


class Landing(NamedTuple):
    space: int
    last_walk: int
    is_backward: bool
    gains: Change = ()
    """In passing."""


class _Learned(NamedTuple):
    openings: dict[tuple[int, Dues], Tree]
    arrivals: dict[tuple[object, ...], Stretch]


@by_identity(4)
def _learned_of(_rules: object) -> _Learned:
    """Without rules of the designer's own, a tree names no space and no row. So it still holds after an edit."""
    return _Learned({}, {})


def _stays(tree: Tree) -> list[bool]:
    return [leaf.then in (Then.ENDS, Then.RESUMES) and leaf.space == HERE for leaf in leaves(tree)]


class Trials:
    def __init__(self, graph: Graph, game: Game, spend: Callable[[int], None], *, is_alone: bool = False) -> None:
        self._graph, self._game, self._spend = graph, game, spend
        self.holds_one = holds_one(graph, game)
        pairs = zip(game.kinds.meanings(graph), graph.types, strict=True)
        self.has_effects = [bool(meaning.rows or (own and (own.effects or own.home))) for meaning, own in pairs]
        self.others = 0 if is_alone else game.most_players - 1
        self.moves_by_the_rules = isinstance(graph, Lone) and graph.moves_by_the_rules
        self._passing = {token for own in graph.inventory.types_in_play for token in own.passing}
        self._has_nothing_to_draw = bool(game.obstacle(graph.board))
        self._has_coins = game.box(graph.board.rules).coins > 0 and "coin" in graph.kinds
        meeting, self.finish = movement_of(game).meeting(graph), movement_of(game).finish(graph)
        meets = meeting != Meeting.SHARE and not is_alone
        self.meetings_matter = meets and bool(graph.inventory.tokens_in_play)
        """With no tokens, a meeting can only put a pawn where pawns stand anyway."""
        self.origins_matter = self.meetings_matter and meeting != Meeting.BUMP
        named = {graph.index[throw.origin] for throw in throws_of(graph.board.rules) if throw.origin}
        firsts: dict[int, int] = {}
        self.opens_as = [at if at in named else firsts.setdefault(id(own), at) for at, own in enumerate(graph.types)]
        """For each space, the first that has the same type and special throws. It stands for all those."""
        facts = zip(self.opens_as, graph.kinds, graph.hazards, strict=True)
        self._alike = [(opens * len(_KINDS) + _KINDS[kind]) * len(Hazard) + hazard for opens, kind, hazard in facts]
        self.sorts = range(graph.size) if self.meetings_matter else self._alike
        """Spaces that have the same treat a pawn alike that is sent there."""
        self._arrives_as = Table(self._as_a_landing)
        is_plain = not graph.board.has_own_rules
        self._openings, self._arrivals = _learned_of(graph.board.rules) if is_plain else _Learned({}, {})
        # What is too large must not depend on which boards came before.
        self._spend_on_trials = (lambda _: None) if is_plain else spend
        self._effects: dict[tuple[int, int, Dues, int], Stretch] = {}
        self._rivalries: dict[tuple[int, int, Dues, int, bool], dict[Tree, Sequence[int]]] = {}
        self._gained: dict[tuple[int, ...], Change] = {}
        self._landings: dict[tuple[int, int, int, frozenset[int]], list[Landing]] = {}

    @cached_property
    def track(self) -> Track:
        track: Track = self._game.machine.prepare(self._graph, self._game)
        return track

    @cached_property
    def _stage(self) -> Stage:
        return Stage(self._graph, self.track, self.sorts, self._spend_on_trials)

    def beyond(self, space: int) -> Sequence[int]:
        """Where an arrival may send a pawn. In its trees, that is THERE."""
        target = self._graph.targets[space]
        return self._graph.exits[space] if target in (NONE, space) else (target,)

    def opening(self, space: int, dues: Dues) -> Tree:
        if self._has_nothing_to_draw:
            return Leaf(Then.ENDS, HERE, dues)
        if (key := (sort := self.opens_as[space], dues)) not in self._openings:
            stage = self._stage
            stage.set_up(sort, {sort: HERE}, dues)
            self._openings[key] = stage.tree(lambda: ask_opening(stage.track, stage.race))
        return self._openings[key]

    def arrival(self, space: int, is_quiet: int, dues: Dues) -> Stretch:
        if (found := self._arrivals.get(key := (self._arrives_as[space], is_quiet, dues))) is None:
            found = self._arrivals[key] = self._try_arrival(space, is_quiet, dues)
        return found

    def _as_a_landing(self, space: int) -> object:
        beyond, is_aimed = self.beyond(space), self._graph.targets[space] not in (NONE, space)
        sorts = frozenset(map(self.sorts.__getitem__, beyond)) if beyond else None
        return self._alike[space], is_aimed, sorts, self._has_coins

    def _try_arrival(self, space: int, is_quiet: int, dues: Dues) -> Stretch:
        # Numbers that no space has, to see where a meeting sends the pawns.
        stage, origin, start = self._stage, self._graph.size, self._graph.size + 1
        names = {self._graph.targets[space]: THERE, start: START, origin: ORIGIN, space: HERE}
        names.pop(NONE, None)

        def arrive(rival: int = NONE, coins: int = 0) -> Tree:
            stage.set_up(space, names, dues, rival=rival, coins=coins)
            stage.slots[Slot.ORIGIN], stage.race.flow.starts[RIVAL] = origin, start
            return stage.tree(lambda: come_to(stage.track, stage.race, space, is_quiet))

        alone = arrive()
        is_about_coins = stage.purse.is_read and self._has_coins
        in_the_way = [each for each in stage.pawns_on.asked - stage.offered - {space} if self.holds_one[each]]
        crowd = [(arrive(rival=each), each) for each in sorted(in_the_way)]
        crowd += [(arrive(coins=1), NONE)] if is_about_coins else []
        # A pawn whose jump is blocked may have to pay where it stays.
        crowd += [(arrive(each, 1), each) for each in sorted(in_the_way) if self._has_coins]
        crowd += [(arrive(met), met) for met in (space, *self.beyond(space))] if self.meetings_matter else []
        others = [(tree, names.get(taken, taken)) for tree, taken in dict.fromkeys(crowd) if tree != alone]
        always = _stays(alone) + [stays for tree, _ in others for stays in _stays(tree)]
        return Stretch(alone, others, is_about_coins, may_stay=any(_stays(alone)), only_stays=all(always))

    def effect(self, row: int, space: int, dues: Dues, last_walk: int) -> Stretch:
        """Most effects do not look at the pawn's space, and are tried once for all."""
        found = self._effects.get((row, NONE, dues, last_walk)) or self._effects.get((row, space, dues, last_walk))
        if found is None:
            tree, stage = self._run(row, space, dues, last_walk, rival=space), self._stage
            is_local, is_about_rivals = MOVER in stage.position.read, RIVAL in stage.position.read
            reads_last_walk = Slot.LAST_WALK in stage.slots.read
            if is_about_rivals:
                tree = self._run(row, space, dues, last_walk, NONE)
            found = Stretch(tree, (), False, is_about_rivals, reads_last_walk)
            self._effects[row, space if is_local else NONE, dues, last_walk] = found
        return found

    def _run(self, row: int, space: int, dues: Dues, last_walk: int, rival: int) -> Tree:
        stage = self._stage
        stage.set_up(space, {rival: THERE, space: HERE}, dues, last_walk=last_walk, rival=rival)
        stage.race.flow.starts[RIVAL] = self._graph.starts[0] if self._graph.starts else space
        run_list(stage.race, row)
        return stage.tree(lambda: run_stage(stage.track, stage.race))

    def rivalry(self, row: int, space: int, dues: Dues, last_walk: int, *, is_exact: bool) -> dict[Tree, Sequence[int]]:
        """What an effect can do with another pawn, and where that one then stands.

        Unless exact, whatever happens with a pawn far ahead or far behind is taken to happen with one anywhere.
        """
        if (key := (row, space, dues, last_walk, is_exact)) not in self._rivalries:
            alone, found = self.effect(row, space, dues, last_walk).alone, dict[Tree, list[int]]()
            for rival in self._by_lead if is_exact else (*self._by_lead[:2], *self._by_lead[-1:]):
                if (tree := self._run(row, space, dues, last_walk, rival)) != alone:
                    found.setdefault(tree, []).append(rival)
            self._rivalries[key] = {tree: tuple(some) if is_exact else self._anywhere for tree, some in found.items()}
        return self._rivalries[key]

    @cached_property
    def _anywhere(self) -> range:
        return range(self._graph.size)

    @cached_property
    def _by_lead(self) -> list[int]:
        by_lead: list[int] = self.track.spaces[:-1, Column.TO_END].argsort(kind="stable").tolist()
        return [space for space in by_lead if self._graph.kinds[space] != "end"]

    def landings(self, origin: int, move: Move, taken: Iterable[int] = ()) -> list[Landing]:
        """By the rules' own search. A last walk of 0 means that the move does not count as one."""
        if (key := (origin, move.steps, move.color, frozenset(taken))) not in self._landings:
            race = self._searching
            race.position[MOVER] = origin
            for space in key[-1]:
                race.pawns_on[space] = 1
            set_off(race, *move)
            offer_moves(self._searched, race)
            moves = race.flow.options[: race.flow.now[Now.COUNT]].tolist()
            self._landings[key] = [
                Landing(landing_of(each), walked(race, each), is_backward(each), gains)
                for each in moves
                for gains in (self._gains_by_way(each) if self._passing else [()])
            ]
            for space in key[-1]:
                race.pawns_on[space] = 0
            self._spend(40 + 5 * len(moves) * (abs(move.steps) if move.color == NONE else 1))
        return self._landings[key]

    def _gains_by_way(self, move: int) -> Iterator[Change]:
        return (self._gains() for _ in each_way(self._searched_for_ways, self._searching, move))

    def _gains(self) -> Change:
        """Along the way that is laid out. Ways that pass the same gains share a trial."""
        if (passed := entries_passed(self._searched, self._searching)) not in self._gained:
            self._gained[passed] = self._tried_gains(len(passed))
        return self._gained[passed]

    def _tried_gains(self, spaces_passed: int) -> Change:
        """If neither the least nor the most of a token changes, no count does."""
        race, tokens = self._searching, self._graph.inventory.tokens.values()

        def after(token: int, count: int) -> int:
            self._spend(10 + 2 * spaces_passed * len(self._passing))
            race.tokens[MOVER, token], race.flow.now[Now.EVENTS] = count, 0
            gain_in_passing(self._searched, race)
            return int(race.tokens[MOVER, token])

        def between(token: int, low: int, high: int, first: int, last: int) -> list[int]:
            """From `low` up to before `high`. One more before is one more after, unless a limit cuts that off."""
            if last - first in (0, high - low):
                return [*range(first, last)] or [first] * (high - low)
            middle = (low + high) // 2
            found = after(token, middle)
            return between(token, low, middle, first, found) + between(token, middle, high, found, last)

        change = []
        for number, token in enumerate(tokens):
            if token.id in self._passing and (ends := (after(number, 0), after(number, token.most))) != (0, token.most):
                self._spend(token.most)
                change.append(Recount(number, (*between(number, 0, token.most, *ends), ends[1])))
        return tuple(change)

    @cached_property
    def _whole_track(self) -> Track:
        graph = self._graph
        if not (isinstance(graph, Lone) and graph.moves_by_the_rules):
            return self.track
        track: Track = self._game.machine.prepare(graph.whole, self._game)
        return track

    @cached_property
    def _searched(self) -> Track:
        return viewed(self._whole_track)

    @cached_property
    def _searched_for_ways(self) -> Track:
        links = _PaidLinks(self._whole_track.links.tolist(), self._spend)
        return self._searched._replace(links=links)  # type: ignore[arg-type]

    @cached_property
    def _searching(self) -> Race:
        race = viewed(new_race(self._whole_track))
        race.slots[Slot.FALL] = NONE
        if self.moves_by_the_rules:
            race.flow.starts[MOVER] = self._graph.starts[0]
        # A walk goes on past as many pawns as there are.
        race.flow.now[Now.PLAYERS] = MOST_SEATS
        return race
