"""The rules, played step by step between positions that are written as numbers."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from runeboard_engine.board.effects import If
from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.flow import OUTCOMES, OVER, Ending, Now, is_chance
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.analysis.stage import viewed
from runeboard_engine.games.race.analysis.whole_games.effort import (
    READS_IN_A_STEP,
    CountedLinks,
    Effort,
    OutOfStepsError,
)
from runeboard_engine.games.race.notation import read, write
from runeboard_engine.games.race.outline import NOTATION
from runeboard_engine.games.race.rules.pawns import pawn_count
from runeboard_engine.games.race.rules.track import Race, Track, new_race
from runeboard_engine.games.race.rules.turn import advance, begin

Position = tuple[int, ...]
"""At a draw or a decision. The empty one stands for any at which the game is over."""
ENDED: Position = ()


class Positions:
    """`race` is the position that was last given or asked about. Scores are not kept, unless an `if` reads them.

    Cards that act alike have one number, unless positions are to come from games that were played elsewhere.
    """

    def __init__(self, graph: Graph, game: Game, effort: Effort, *, merges_cards: bool = True) -> None:
        whole: Track = game.machine.prepare(graph, game)
        outline, inventory = NOTATION.outline(graph, whole, False), graph.inventory
        asked = {token for each in inventory.effects_in_play if isinstance(each, If) for token in each.needs}
        counts = np.array([token in asked for token in inventory.tokens], dtype=np.int64)
        track = outline.course if merges_cards else whole
        track = track._replace(tokens=whole.tokens * counts, most_tokens=whole.most_tokens * counts)
        self._effort, self._links = effort, CountedLinks(track.links.tolist())
        self.track: Track = viewed(track)._replace(links=self._links)  # type: ignore[arg-type]
        self.race = viewed(new_race(track))
        self._kept: Any = outline.kept.data
        self._cells: Any = [0] * (outline.most_cells + 5 * len(whole.cards) + 2 * len(whole.draws))

    def first(self, players: int) -> Position:
        begin(self.track, self.race, players)
        return self._written(self.race)

    def between_turns(self, race: Race) -> Position:
        """Of a game that was given up."""
        self.first(int(race.flow.now[Now.PLAYERS]))
        now = race.flow.now.copy()
        now[Now.STEP] = self.track.draw_step
        return self._written(viewed(race._replace(flow=race.flow._replace(now=now))))

    def _written(self, race: Race) -> Position:
        return tuple(self._cells[: write(self.track, self._kept, race, self._cells)])

    def go_to(self, position: Position) -> None:
        self._cells[: len(position)] = position
        read(self.track, self._kept, self.race, self._cells)

    def options(self) -> list[int]:
        flow = self.race.flow
        if is_chance(flow):
            return [flow.chances[OUTCOMES, index] for index in range(flow.now[Now.COUNT])]
        options: list[int] = flow.options[: flow.now[Now.COUNT]].tolist()
        return options

    def after(self, position: Position, option: int) -> Position:
        reads, self._links.reads = self._links.reads + len(position), 0
        now = self.race.flow.now
        self._effort.spend(1 + (reads + now[Now.EVENTS]) / READS_IN_A_STEP)
        self.go_to(position)
        now[Now.TURNS] = now[Now.EVENTS] = 0
        advance(self.track, self.race, option)
        if now[Now.STEP] != OVER:
            return self._written(self.race)
        if now[Now.ENDING] == Ending.UNFINISHED:
            # More lost turns in a row than a game may last.
            raise OutOfStepsError
        return ENDED

    def spaces(self) -> list[int]:
        """By pawn."""
        spaces: list[int] = self.race.position[: pawn_count(self.track, self.race)].tolist()
        return spaces

    def events(self) -> Iterator[tuple[int, int]]:
        """Those of the last step, with their values."""
        flow = self.race.flow
        return ((flow.events[row, 0], flow.events[row, 3]) for row in range(flow.now[Now.EVENTS]))
