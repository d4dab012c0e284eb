"""The nodes of a turn graph while it is made: each is made once, and expanded later."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.race.analysis.landings import Landings
from runeboard_engine.games.race.analysis.outcomes import (
    Dues,
)
from runeboard_engine.games.race.analysis.turn_graph import TurnGraph

_Value = TypeVar("_Value")
EFFORT_OF_A_NODE = 18
ROUGH = 1_000
"""In place of the number of effects run, where they are no longer counted."""


class Turn(NamedTuple):
    """What a turn remembers. Whatever makes no difference on a board stays at its default."""

    effects_run: int = 0
    set_aside: tuple[int, ...] = ()
    """The rows that go on later. In a rough turn they are a set, of which any may go on, any number of times."""
    dues: Dues = Dues()
    last_walk: int = 0
    origin: int = NONE
    is_wound_up: bool = False
    """Whether what follows the turn has begun."""


class Table(dict[int, _Value]):
    """Each value is made when it is first asked for."""

    def __init__(self, make: Callable[[int], _Value]) -> None:
        self._make = make

    def __missing__(self, key: int) -> _Value:
        value = self[key] = self._make(key)
        return value


class Nodes:
    def __init__(self, graph: Graph, landings: Landings) -> None:
        self._graph, self._landings = graph, landings
        self.turns = TurnGraph(graph, [*range(graph.size), NONE], [()] * (graph.size + 1), win=graph.size)
        self._known: dict[tuple[Any, ...], int] = {}
        self._waiting: deque[tuple[Callable[..., None], int, tuple[Any, ...]]] = deque()
        self._junctions: list[tuple[int, Table[int], int]] = []

    def new(self, space: int) -> int:
        self.turns.space.append(space)
        self.turns.follows.append(())
        return len(self.turns.space) - 1

    def node(self, expand: Callable[..., None], space: int, *facts: object) -> int:
        """The one for these facts. `expand` is given it, its space and the facts, once."""
        if (node := self._known.get(key := (expand.__name__, space, facts))) is None:
            self._landings.spend(EFFORT_OF_A_NODE)
            node = self._known[key] = self.new(space)
            self._waiting.append((expand, node, (space, *facts)))
        return node

    def expand(self) -> None:
        """All that wait, and all that they lead to."""
        follows, junctions = self.turns.follows, self._landings.junctions
        while self._waiting or self._junctions:
            for node, table, junction in self._junctions:
                follows[node] = [table[way] for way in junctions[junction]]
            self._landings.spend(len(self._junctions))
            self._junctions.clear()
            while self._waiting:
                expand, node, facts = self._waiting.popleft()
                expand(node, *facts)

    def fill(self, table: Table[int], lands: Sequence[int]) -> None:
        """Give every way so far its node in a table, which is quicker than one by one."""
        turns, junctions = self.turns, self._landings.junctions[len(lands) :]
        self._landings.spend(len(junctions))
        nodes = [*lands, *range(len(turns.space), len(turns.space) + len(junctions))]
        turns.space += [NONE] * len(junctions)
        turns.follows += [[*map(nodes.__getitem__, ways)] for ways in junctions]
        table.update(enumerate(nodes))

    def table(self, landing: Callable[[int], int]) -> Table[int]:
        """The node of each way that `Landings` has."""
        size, junctions = self._graph.size, self._junctions

        def node_of(way: int) -> int:
            if way < size:
                return landing(way)
            junctions.append((node := self.new(NONE), table, way))
            return node

        table = Table(node_of)
        return table
