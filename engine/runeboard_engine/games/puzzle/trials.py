"""Where each step of a puzzle leads. It knows no effect: what a special space does, it learns by running the rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.effects import Gain, Goto, If, every_effect
from runeboard_engine.board.graph import NONE, Graph
from runeboard_engine.games.core.flow import OVER, Ending, Now, alternatives
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.searching import Positions, TooManyPositionsError
from runeboard_engine.games.core.steps import EVENTS
from runeboard_engine.games.core.tracing import Barrier
from runeboard_engine.games.puzzle import rules
from runeboard_engine.games.puzzle.preparation import new_state, prepare
from runeboard_engine.games.race.rules.moves import MOVE
from runeboard_engine.games.race.rules.spaces import CHOOSE_EXIT
from runeboard_engine.games.race.rules.track import Race

Cells = tuple[int, ...]
"""A position, as the rules write it."""


class Result(NamedTuple):
    """One way in which a step can go."""

    position: int
    options: tuple[int, ...]
    """The alternatives to take."""
    spaces: tuple[int, ...]
    """Those that the pawn comes to."""


def _most_that_counts(graph: Graph) -> list[int]:
    """By token. Of one that is never given back, more than anything asks for is no better than that."""
    inventory = graph.inventory
    spent = {each.token for each in inventory.effects_in_play if isinstance(each, Gain) and each.count < 0}
    asked = [each.needs for each in inventory.types_in_play]
    asked += [each.needs for each in inventory.effects_in_play if isinstance(each, If)]
    most = {id: max((needs.get(id, 0) for needs in asked), default=0) for id in inventory.tokens}
    return [token.most if most[id] and id in spent else most[id] for id, token in inventory.tokens.items()]


def ceilings(graph: Graph) -> list[int | None]:
    return [*[None] * rules.FIRST_TOKEN_CELL, *_most_that_counts(graph)]


class Trials:
    def __init__(self, graph: Graph, game: Game) -> None:
        self._maze = maze = prepare(graph, game)
        self._race, self._cells = new_state(maze), np.zeros(maze.most_cells, dtype=np.int64)
        self._ahead, self._size, self._places = graph.ahead, graph.size, max(len(maze.order), 1)
        self._most, self._runs = _most_that_counts(graph), 0
        self.holdings: list[Cells] = []
        """The tokens of each holding that has come up."""
        self._numbers: dict[Cells, int] = {}
        self._sorts = self._sorts_of(graph)
        self._is_calm = [not any(map(self._sorts.__getitem__, others)) for others in graph.ahead]
        self._known: dict[tuple[int, int], tuple[int, list[int]]] = {}
        self.positions = Positions(graph.ahead, [(at.x, at.y) for at in graph.spaces], self._after, self._places)
        rules.begin(maze, self._race, 1)
        first = self._layer(self.written(self._race))
        self.starts = [first * graph.size + start for start in graph.starts]

    def _sorts_of(self, graph: Graph) -> list[int]:
        """By space. Those of a sort do alike, and leave the pawn where it is. On those of sort 0 nothing happens."""
        maze, types = self._maze, graph.inventory.types_in_play
        sending = {each.id for each in types if any(isinstance(effect, Goto) for effect in every_effect(each.effects))}
        firsts, sorts = maze.track.effects.first, [0] * graph.size
        numbers: dict[object, int] = {}
        for space in np.flatnonzero(maze.track.effects.has_any + maze.doors + (maze.colors != NONE)).tolist():
            own = graph.types[space]
            jumps = graph.exits[space] or graph.targets[space] != NONE or (own and own.id in sending)
            key = space if jumps else (graph.colors[space], own and own.id, firsts[space].tobytes())
            sorts[space] = numbers.setdefault(key, len(numbers) + 1)
        return sorts

    def written(self, race: Race) -> Cells:
        return tuple(self._cells[: rules.write(self._maze, race, self._cells)].tolist())

    def _layer(self, cells: Cells) -> int:
        holding = tuple(map(min, cells[rules.FIRST_TOKEN_CELL :], self._most))
        if holding not in self._numbers:
            self._numbers[holding] = len(self.holdings)
            self.holdings.append(holding)
        return self._numbers[holding] * self._places + cells[rules.PLACE_CELL]

    def position_of(self, cells: Cells) -> int:
        return self._layer(cells) * self._size + cells[rules.SPACE_CELL]

    def _after(self, position: int) -> Sequence[int]:
        layer, space = divmod(position, self._size)
        base = position - space
        if self._is_calm[space]:
            return [base + other for other in self._ahead[space]] if base else self._ahead[space]
        found = []
        for other in self._ahead[space]:
            if not (sort := self._sorts[other]):
                found.append(base + other)
                continue
            if (layer, sort) not in self._known:
                self._known[layer, sort] = other, [each.position for each in self._try(layer, other)]
            tried, results = self._known[layer, sort]
            found += [each + other - tried if each >= 0 else each - other + tried for each in results]
        return found

    def step_between(self, position: int, following: int) -> Result:
        layer, space = divmod(position, self._size)
        goal = self.positions.space(following)
        if not self._sorts[goal] and following == position - space + goal and goal in self._ahead[space]:
            return Result(following, (goal,), (goal,))
        others = sorted(self._ahead[space], key=lambda other: other != goal)
        tried = (each for other in others for each in self._try(layer, other, is_counted=False))
        return next(each for each in tried if each.position == following)

    def _read(self, cells: Cells) -> None:
        self._cells[: len(cells)] = cells
        rules.read(self._maze, self._race, self._cells)
        self._race.flow.now[Now.EVENTS] = 0

    def _try(self, layer: int, space: int, *, is_counted: bool = True) -> list[Result]:
        holding, place = divmod(layer, self._places)
        self._read((MOVE, space, place, *self.holdings[holding]))
        if rules.barrier_at(self._maze, self._race, space) != Barrier.OPEN:
            self._count(is_counted)
            return []
        rules.step_onto(self._maze, self._race, space)
        return self._results((space,), is_counted)

    def results_from(self, cells: Cells) -> list[Result]:
        """Of the rest of a step that waits in a passage."""
        self._read(cells)
        return self._results((), is_counted=False)

    def _count(self, is_counted: bool) -> None:
        self._runs += is_counted
        if is_counted and self._runs > limits.PUZZLE_TRIALS:
            raise TooManyPositionsError

    def _results(self, options: tuple[int, ...], is_counted: bool) -> list[Result]:
        """From the state as it is, through any passages to the end of the step."""
        flow, results = self._race.flow, dict[int, Result]()
        waiting: list[tuple[Cells, tuple[int, ...], tuple[int, ...]]] = []
        seen: set[Cells] = set()

        def note(options: tuple[int, ...], spaces: tuple[int, ...]) -> None:
            self._count(is_counted)
            cells, spaces = self.written(self._race), (*spaces, *self._spaces_come_to())
            if flow.now[Now.STEP] != CHOOSE_EXIT:
                has_won = flow.now[Now.STEP] == OVER and flow.now[Now.ENDING] == Ending.WON
                position = ~cells[rules.SPACE_CELL] if has_won else self.position_of(cells)
                results.setdefault(position, Result(position, options, spaces))
            elif cells not in seen:
                seen.add(cells)
                waiting.extend((cells, (*options, option), spaces) for option in alternatives(flow))

        note(options, ())
        for cells, options, spaces in waiting:
            self._read(cells)
            rules.advance(self._maze, self._race, options[-1])
            note(options, spaces)
        return list(results.values())

    def _spaces_come_to(self) -> Iterator[int]:
        flow = self._race.flow
        return (row[2] for row in flow.events[: flow.now[Now.EVENTS]].tolist() if EVENTS[row[0]].motion)
