"""A sound argument that follows one pawn, and so takes about as long for six players as for two.

A plight *leads* if the game can be won whenever the pawn that is about to draw is in it. It is *secure* if the game
can be won whenever any pawn is in it: it leads, its space does not hold for company, and the others can all get through
their turns without moving that pawn. A plight leads if luck can always take it to a win or to a secure plight. A pawn
that stands in the way on a space with only secure plights does no harm, since that one can win instead.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from runeboard_engine.board.effects import Again, Swap
from runeboard_engine.board.graph import Graph
from runeboard_engine.games.race.analysis.whole_games.lucky_turns import Aim, LuckyTurns, Plight, TurnEnd, Way
from runeboard_engine.games.race.analysis.whole_games.rehearsal import Table


class Argument:
    """`plights` has all that a pawn can be in, with those nearest to an end first."""

    def __init__(self, graph: Graph, turns: LuckyTurns, plights: Sequence[Plight], company: Collection[int]) -> None:
        self._graph, self.turns, self.plights, self.company = graph, turns, plights, company
        self.leading: dict[Plight, int] = {}
        self.secure: dict[Plight, int] = {}
        """Both with the most players for which that is shown."""
        self._plights_on: dict[int, list[Plight]] = defaultdict(list)
        for plight in plights:
            self._plights_on[plight.space].append(plight)
        self._insecure_on = {space: len(some) for space, some in self._plights_on.items()}

    @property
    def is_whole(self) -> bool:
        """Then a game can be won as long as anybody draws."""
        return len(self.leading) == len(self.plights)

    def is_won(self, table: Table) -> bool:
        plights = [Plight(pawn.space, pawn.tokens) for pawn in table.pawns]
        most = max(self.leading.get(plights[0], 0), *(self.secure.get(plight, 0) for plight in plights))
        return most >= len(plights) and not table.is_drawn

    def suspects(self, players: int) -> set[int]:
        """The spaces on which the pawns of a deadlock could stand."""
        if players <= len(self.company):
            return set(self.company)
        return {plight.space for plight in self.plights if self.secure.get(plight, 0) < players}

    def is_secure(self, space: int) -> bool:
        return not self._insecure_on[space]

    def settles(self, end: TurnEnd) -> bool:
        """Whether a game can be won after a turn that ends so."""
        if end.is_again:
            return end.plight in self.leading and end.plight.space not in self.company
        return end.plight in self.secure

    def extend(self, players: int) -> None:
        """For up to so many. What holds for more holds for fewer, so call it with the most first."""
        havens = self._havens(players - 1) - set(self.company)
        for plight in self.leading.keys() - self.secure.keys():
            self._note_leading(plight, players, havens)

        def way(plight: Plight, asked: set[int]) -> Way | None:
            def accepts(end: TurnEnd) -> bool:
                asked.add(end.plight.space)
                return self.settles(end)

            def is_excused(space: int) -> bool:
                asked.add(space)
                return self.is_secure(space)

            return self.turns.way(plight, Aim(accepts, players - 1, is_excused))

        for plight, _ in _spread([each for each in self.plights if each not in self.leading], way):
            self._note_leading(plight, players, havens)

    def _note_leading(self, plight: Plight, players: int, havens: Collection[int]) -> None:
        self.leading.setdefault(plight, players)
        if plight.space in havens:
            self.secure[plight] = players
            self._insecure_on[plight.space] -= 1

    def _havens(self, others: int) -> set[int]:
        """The spaces on which a pawn can wait until its turn comes again."""
        inventory, spaces = self._graph.inventory, set(self._plights_on)
        if not others or not (self.turns.displaces or inventory.uses(Again) or inventory.uses(Swap)):
            return spaces
        ranks: dict[Plight, int] = {}

        def way(plight: Plight, asked: set[int]) -> Way | None:
            def accepts(end: TurnEnd) -> bool:
                asked.add(end.plight.space)
                return not end.is_again or end.plight in ranks

            return self.turns.way(plight, Aim(accepts, others))

        threats: list[tuple[Plight, int]] = []
        for plight, passing in _spread(self.plights, way):
            ranks[plight] = len(ranks)
            threats += [(plight, space) for space in passing.spaces if self.turns.displaces]
        if len(ranks) < len(self.plights):
            return set()
        return spaces - {space for plight, space in threats if not self._can_spare(plight, space, ranks)}

    def _can_spare(self, plight: Plight, space: int, ranks: Mapping[Plight, int]) -> bool:
        """Extra turns have to lower the rank, or they might never end."""

        def accepts(end: TurnEnd) -> bool:
            return not end.is_again or ranks.get(end.plight, len(ranks)) < ranks[plight]

        return self.turns.way(plight, Aim(accepts, 0, avoids=space)) is not None


def _spread(plights: Sequence[Plight], way: Callable[[Plight, set[int]], Way | None]) -> Iterator[tuple[Plight, Way]]:
    """The plights that have a way. One that has none is tried again after a success on a space that it asked about."""
    waiting, idle = deque(plights), set[Plight]()
    watchers: dict[int, list[Plight]] = defaultdict(list)
    while waiting:
        plight, asked = waiting.popleft(), set[int]()
        if (found := way(plight, asked)) is None:
            idle.add(plight)
            for space in asked:
                watchers[space].append(plight)
            continue
        yield plight, found
        for other in watchers.pop(plight.space, ()):
            if other in idle:
                idle.remove(other)
                waiting.append(other)
