"""A sound argument for a dice race, which brings one pawn after another home. Many pawns take it no longer than few.

A pawn is *settled* on an end, or among homes that it can neither leave nor be sent from. A space is *secure* for the
pawns of a start if, whenever one stands there, luck can settle one more pawn: the others can all play without moving
it, and some throw takes it to where it is settled, or to a space that was shown to be secure before. A pawn that is in
its way does no harm if it stands on a secure space itself. If all spaces are secure, every game can end.
"""

from collections.abc import Sequence

from runeboard_engine.board.effects import Again, Lose, Swap
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.families.clocks import may_come_to
from runeboard_engine.games.race.analysis.families.courses import courses_of, sends_pawns_back
from runeboard_engine.games.race.analysis.families.walks import Toss, Walks
from runeboard_engine.games.race.analysis.whole_games.effort import READS_IN_A_STEP, Effort
from runeboard_engine.games.race.layout import seated_starts
from runeboard_engine.games.race.movement import movement_of
from runeboard_engine.games.race.rules.track import Meeting


class PawnByPawn:
    def __init__(self, graph: Graph, game: Game, walks: Walks, effort: Effort, players: int) -> None:
        self._graph, self._game, self._walks, self._effort = graph, game, walks, effort
        family = self._family = graph.inventory.family
        self._starts = seated_starts(graph, 1 if family.shared_pawns else players)
        """One for each set of pawns."""
        self._meeting = movement_of(game).meeting(graph) if len(self._starts) > 1 else Meeting.SHARE
        self._ends, self._homes = set(graph.ends), set(graph.homes).difference(graph.ends)
        self._is_over_at_home = family.pawns == 1 and not (family.team or family.score)
        self._is_made_to_enter = family.must_enter and family.pawns > 1
        self._secure: dict[int, set[int]] = {start: set() for start in self._starts}

    def holds(self) -> bool:
        if not (self._applies() and all(map(self._homes_are_kept, self._secure))):
            return False
        falls = {start: self._free_falls(start) for start in self._secure}
        to_end = self._game.routes(self._graph, self._game).to_end
        spaces = ((start, space) for start in self._secure for space in self._walks.tosses(start))
        waiting = sorted((each for each in spaces if each[1] not in self._homes), key=lambda each: to_end[each[1]])
        if not all(self._is_spared(start, space) for start, space in waiting):
            return False
        while waiting:
            self._effort.spend(len(waiting) * len(self._walks.totals) / READS_IN_A_STEP)
            for start, space in waiting:
                if self._leads_on(start, space, falls[start]):
                    self._secure[start].add(space)
            if (left := [(start, space) for start, space in waiting if space not in self._secure[start]]) == waiting:
                return False
            waiting = left
        return True

    def _applies(self) -> bool:
        graph, inventory, family = self._graph, self._graph.inventory, self._family
        hinders = self._meeting == Meeting.SWAP or inventory.uses(Swap) or (family.blockades and family.pawns > 1)
        return bool(self._walks.totals) and not (
            (hinders and len(self._starts) > 1)
            or sends_pawns_back(graph)
            or any(each.holds == "company" for each in inventory.types_in_play)
            or may_come_to(graph, family.after_turn, Again)
            or may_come_to(graph, family.after_round, Lose)
            or any(graph.kinds[home] == "start" or graph.targets[home] != NONE for home in self._homes)
            or (self._is_made_to_enter and (not family.enter or self._meeting == Meeting.RETURN))
        )

    def _others(self, start: int) -> list[int]:
        others = self._starts.copy()
        others.remove(start)
        return others

    def _homes_are_kept(self, start: int) -> bool:
        tosses, walks = self._walks.tosses(start), self._walks
        for home in () if self._is_over_at_home else self._homes.intersection(tosses):
            is_contested = self._family.alone or self._meeting != Meeting.SHARE
            if is_contested and any(home in walks.tosses(other) for other in self._others(start)):
                return False
            sequels = [walks.of_arrival(home), *(toss.sequel for toss in tosses[home])]
            if self._graph.exits[home] or any(each.roams or each.spaces - self._homes - self._ends for each in sequels):
                return False
        return True

    def _entries(self, start: int) -> set[int]:
        view = next(each.view for each in courses_of(self._graph, self._game) if start in each.view.starts)
        return set(view.ahead[start]) - self._ends

    def _free_falls(self, start: int) -> Sequence[int]:
        """Those with which a player gets to move a pawn of their choice, at the latest once the entry is clear."""
        falls, tosses = range(len(self._walks.totals)), self._walks.tosses(start)
        if not self._is_made_to_enter:
            return falls
        entries = self._entries(start)

        def clears(toss: Toss) -> bool:
            return not (toss.sequel.roams or toss.sequel.spaces & entries) and bool(toss.landings)

        return [
            fall
            for fall in falls
            if self._walks.totals[fall] not in self._family.enter and all(clears(tosses[at][fall]) for at in entries)
        ]

    def _is_spared(self, start: int, space: int) -> bool:
        is_exposed = self._meeting == Meeting.BUMP and space != start and not self._is_safe(space)
        return all(self._walks.can_pass(other, space if is_exposed else NONE) for other in set(self._others(start)))

    def _is_safe(self, space: int) -> bool:
        return bool((own := self._graph.types[space]) and own.is_safe)

    def _leads_on(self, start: int, space: int, falls: Sequence[int]) -> bool:
        tosses, secure = self._walks.tosses(start)[space], self._secure[start]
        if space == start and self._is_made_to_enter:
            if not self._entries(start) <= secure:
                return False
            falls = range(len(tosses))
        landings = {landing for fall in falls for landing in tosses[fall].landings if self._rests_on(landing)}
        # Under `alone`, the player's other pawns may have taken as many homes as there are of them.
        if landings & self._ends or len(landings & self._homes) >= (self._family.pawns if self._family.alone else 1):
            return True
        return any(landing in secure and self._is_open(start, landing) for landing in landings)

    def _rests_on(self, space: int) -> bool:
        sequel = self._walks.of_arrival(space)
        return len(sequel.spaces) == 1 and (space in self._ends or not sequel.roams)

    def _is_open(self, start: int, space: int) -> bool:
        """Whether any other player's pawn that could keep the mover off is on a secure space."""
        is_safe, meeting = self._is_safe(space), self._meeting
        is_kept_off = (self._family.alone and (is_safe or meeting != Meeting.BUMP)) or (
            meeting == Meeting.RETURN and not is_safe
        )
        others = (other for other in self._others(start) if is_kept_off and space in self._walks.tosses(other))
        return all(space in self._secure[other] for other in others)
