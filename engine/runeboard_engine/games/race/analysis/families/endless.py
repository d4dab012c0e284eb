"""The search for positions from which a game can never end. It is exact if it has the steps to finish."""

import random
from collections.abc import Sequence

from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.analyses import Cause
from runeboard_engine.games.core.flow import Now
from runeboard_engine.games.race.analysis.families.positions import ENDED, Position, Positions
from runeboard_engine.games.race.rules.arrival import DISPLACED, RETURNED
from runeboard_engine.games.race.rules.opening import EARNED_A_TURN
from runeboard_engine.games.race.rules.own_effects import SWAPPED
from runeboard_engine.games.race.rules.rivals import RIVAL_BUMPED, RIVAL_BUMPED_SHARED
from runeboard_engine.language import tr
from runeboard_engine.words.places import named
from runeboard_engine.words.text import quoted


class EndlessSearch:
    """It plays on from a random position that it has met, so it sees whole games long before it has seen them all."""

    def __init__(self, positions: Positions) -> None:
        self._positions, self._luck = positions, random.Random(0)
        self._can_end = {ENDED}
        self._untried: list[tuple[Position, list[int]]] = []

    def stuck_after(self, first: Position) -> list[Position]:
        """Positions that a game can come to, and never leave. None at all proves that there are no such."""
        stuck, untried = self.stuck_at(first), self._untried
        while untried and not stuck:
            at = self._luck.randrange(len(untried))
            untried[at], untried[-1] = untried[-1], untried[at]
            position, options = untried[-1]
            after = self._positions.after(position, options.pop())
            if not options:
                untried.pop()
            stuck = [] if after in self._can_end else self._go_deep(after)
        return stuck

    def stuck_at(self, first: Position) -> list[Position]:
        """The same, but it is content with one way to an ending."""
        self._positions.go_to(first)
        return self._go_deep(first)

    def _go_deep(self, first: Position) -> list[Position]:
        """Depth first, from the position that is set up. All that are met lead to the latest, so one ending serves all.

        `rings` has the first number of each run of positions that lead to each other. If every option of such a run
        has been tried with no ending, the game never leaves it.
        """
        met, numbers, path, rings = list[tuple[Position, list[int]]](), dict[Position, int](), list[int](), list[int]()
        position = first
        while position not in self._can_end:
            if position in numbers:
                while rings[-1] > numbers[position]:
                    rings.pop()
            else:
                self._luck.shuffle(options := self._positions.options())
                numbers[position] = len(met)
                path.append(len(met))
                rings.append(len(met))
                met.append((position, options))
            while not met[path[-1]][1]:
                if path.pop() == rings[-1]:
                    return [each for each, _ in met[rings[-1] :]]
            latest, options = met[path[-1]]
            position = self._positions.after(latest, options.pop())
        self._can_end.update(numbers)
        self._untried += [each for each in met if each[1]]
        return []


def cause_of(graph: Graph, positions: Positions, stuck: Sequence[Position]) -> Cause:
    """Its text can follow "With 2 players, ". It tells of what happens among those positions."""
    placings, seats, heard = set[tuple[int, ...]](), set[int](), list[tuple[int, int]]()
    for position in stuck:
        positions.go_to(position)
        placings.add(tuple(sorted(positions.spaces())))
        seats.add(positions.race.flow.now[Now.SEAT])
        for option in positions.options():
            positions.after(position, option)
            heard += positions.events()
    events = {event for event, _ in heard}
    standing = {space for each in placings for space in each}
    spaces = sorted(standing.difference(graph.homes)) or sorted(standing)
    where, ids = named(graph, spaces), graph.names(spaces)
    if len(seats) == 1 and EARNED_A_TURN in events and _never_passes_on(graph, positions):
        text = tr("one player can be left to take extra turns for ever, on {where}", where=where)
        return Cause(text, tr("give fewer extra turns"), ids)
    if rivals := sorted({value for event, value in heard if event in (RIVAL_BUMPED, RIVAL_BUMPED_SHARED)}):
        name = quoted(list(graph.inventory.rivals.values())[rivals[0]].title)
        text = tr(
            "{rival} can send the pawns back for ever from {where}, and the game never ends", rival=name, where=where
        )
        return Cause(text, tr("slow the rival down, or add safe spaces"), ids)
    if not events.isdisjoint((DISPLACED, RETURNED, SWAPPED)):
        text = tr("pawns can undo each other's moves for ever on {where}, and the game never ends", where=where)
        return Cause(text, tr("make the space on which pawns meet a safe one, or let pawns share spaces"), ids)
    if len(placings) == 1:
        text = tr("pawns can be stuck for good on {where}, and the game never ends", where=where)
        return Cause(text, tr("add a way on from there, or end the game after a number of rounds"), ids)
    text = tr("pawns can go round for ever on {where}, and the game never ends", where=where)
    return Cause(text, tr("add a way on from there, or end the game after a number of rounds"), ids)


def _never_passes_on(graph: Graph, positions: Positions) -> bool:
    """Given that only one seat plays: whether something else waits for its turn to be over."""
    family = graph.inventory.family
    others_may_be_done = family.team or family.score or positions.race.flow.now[Now.PLAYERS] == 1
    return bool(family.rounds or not others_may_be_done)
