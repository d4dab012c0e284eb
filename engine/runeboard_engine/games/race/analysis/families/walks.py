"""What each throw can do for a pawn, as the rules list it on an empty board, and what may follow from that."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from runeboard_engine.board.effects import Again, EffectList, Goto, MovingEffect
from runeboard_engine.board.graph import NONE, Graph, distances
from runeboard_engine.games.core.flow import Now
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.packed_move import is_special, landing_of
from runeboard_engine.games.race.analysis.families.courses import courses_of
from runeboard_engine.games.race.analysis.stage import viewed
from runeboard_engine.games.race.analysis.whole_games.effort import READS_IN_A_STEP, CountedLinks, Effort
from runeboard_engine.games.race.movement import movement_of
from runeboard_engine.games.race.rules.moves import MOVE
from runeboard_engine.games.race.rules.picking import offer_throw
from runeboard_engine.games.race.rules.track import Finish, new_race


class Sequel(NamedTuple):
    """All that a throw or an arrival may lead to, whatever the choices."""

    spaces: frozenset[int] = frozenset()
    """On which the pawn may be put down, unless it roams."""
    roams: bool = False
    """Whether an effect may take it elsewhere."""
    earns_a_turn: bool = False

    def joined(self, other: "Sequel") -> "Sequel":
        return Sequel(self.spaces | other.spaces, self.roams or other.roams, self.earns_a_turn or other.earns_a_turn)


class Toss(NamedTuple):
    landings: tuple[int, ...]
    sequel: Sequel


class Walks:
    """Falls that act alike are taken as one, and a set of them is an int's bits."""

    def __init__(self, graph: Graph, game: Game, effort: Effort) -> None:
        self._graph, self._game, self._effort = graph, game, effort
        falls = {(fall.total, fall.throws): at for at, fall in enumerate(game.box(graph.board.rules).falls)}
        self._numbers, self._throws = list(falls.values()), [throws for _, throws in falls]
        self.totals = [total for total, _ in falls]
        self._quiet = sum(
            1 << at for at, total in enumerate(self.totals) if total not in graph.inventory.family.again_on
        )
        self._tosses: dict[int, dict[int, list[Toss]]] = {}
        self._hits: dict[int, dict[int, dict[int, int]]] = {}
        self._can_cover: dict[frozenset[int], bool] = {}

    def of_effects(self, effects: EffectList) -> Sequel:
        following = self._graph.inventory.following_from([effects])
        self._effort.spend(len(following) / READS_IN_A_STEP)
        roams = any(isinstance(each, MovingEffect) for each in following)
        earns = any(isinstance(each, Again) for each in following) or (roams and self._a_space_earns_a_turn)
        return Sequel(frozenset(), roams, earns)

    @cached_property
    def _of_types(self) -> dict[str, Sequel]:
        return {own.id: self.of_effects(own.effects) for own in self._graph.inventory.types_in_play}

    @cached_property
    def _a_space_earns_a_turn(self) -> bool:
        inventory = self._graph.inventory
        return any(
            isinstance(each, Again) for each in inventory.following_from(t.effects for t in inventory.types_in_play)
        )

    def of_arrival(self, space: int) -> Sequel:
        """A jump may be blocked. Nobody has to take a passage."""
        sequel = Sequel(frozenset({space, self._graph.targets[space]} - {NONE}))
        for own in filter(None, map(self._graph.types.__getitem__, sequel.spaces)):
            sequel = sequel.joined(self._of_types[own.id])
        return sequel

    def tosses(self, start: int) -> dict[int, list[Toss]]:
        """By fall, for at least every space on which a pawn from a start can stand, unless it is swapped there."""
        if start not in self._tosses:
            track = self._game.machine.prepare(self._graph, self._game)
            race, links = viewed(new_race(track)), CountedLinks(track.links.tolist())
            track, now = viewed(track)._replace(links=links), race.flow.now
            now[Now.PLAYERS], race.flow.starts[0] = 1, start

            def toss(space: int, fall: int) -> Toss:
                self._effort.spend(1 + links.reads / READS_IN_A_STEP)
                links.reads = now[Now.EVENTS] = 0
                for pawn in range(track.pawns):
                    race.position[pawn] = space
                offer_throw(track, race, self._numbers[fall])
                return self._toss(space, fall, race.flow.options[: now[Now.COUNT] * (now[Now.STEP] == MOVE)].tolist())

            falls = range(len(self.totals))
            self._tosses[start] = {space: [toss(space, fall) for fall in falls] for space in self._standing(start)}
        return self._tosses[start]

    def _toss(self, space: int, fall: int, moves: list[int]) -> Toss:
        if any(map(is_special, moves)):
            throw = next(each for each in self._throws[fall] if each.origin in (None, self._graph.spaces[space].id))
            return Toss((), self.of_effects(throw.effects))
        sequel = Sequel()
        for landing in (landings := tuple(map(landing_of, moves))):
            sequel = sequel.joined(self.of_arrival(landing))
        return Toss(landings, sequel)

    def _standing(self, start: int) -> list[int]:
        graph, inventory = self._graph, self._graph.inventory
        view = next(each.view for each in courses_of(graph, self._game) if start in each.view.starts)
        goes_back = any(isinstance(each, MovingEffect) for each in inventory.effects_in_play) or min(self.totals) < 0
        goes_back = goes_back or movement_of(self._game).finish(graph) == Finish.BOUNCE
        steps = [[*onward, *(back if goes_back else ())] for onward, back in zip(view.routes, view.back, strict=True)]
        targets = [graph.index[each.target] for each in view.inventory.effects_in_play if isinstance(each, Goto)]
        found = distances(steps, [start, *targets])
        return [space for space, count in enumerate(found) if count != NONE and graph.kinds[space] != "end"]

    def can_pass(self, start: int, spared: int = NONE) -> bool:
        """Whether a player always has a throw that earns no turn, and puts no pawn down on a certain space."""
        tosses = self.tosses(start)
        if start not in self._hits:
            hits = self._hits[start] = {space: {} for space in (NONE, *tosses)}
            for origin, by_fall in tosses.items():
                for fall, (_, sequel) in enumerate(by_fall):
                    self._effort.spend(len(hits) / READS_IN_A_STEP if sequel.roams or sequel.earns_a_turn else 0)
                    for space in (
                        hits if sequel.earns_a_turn else tosses if sequel.roams else sequel.spaces & hits.keys()
                    ):
                        hits[space][origin] = hits[space].get(origin, 0) | 1 << fall
        return not self._may_all_be_spoilt(self._hits[start][spared if spared in tosses else NONE].values())

    def _may_all_be_spoilt(self, spoilt: Collection[int]) -> bool:
        """Given the falls that a pawn spoils on each space."""
        if (key := frozenset(each & self._quiet for each in spoilt)) not in self._can_cover:
            unions = {0}
            for _ in range(self._graph.inventory.family.pawns):
                self._effort.spend(len(unions) * len(key) / READS_IN_A_STEP)
                unions |= {one | other for one in unions for other in key}
            self._can_cover[key] = self._quiet in unions
        return self._can_cover[key]
