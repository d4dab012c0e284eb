"""From a board to the arrays of its `Maze`. They travel in the web page, so whatever nothing reads stays 0."""

from functools import lru_cache
from typing import Any

import numpy as np

from runeboard_engine.board import limits
from runeboard_engine.board.geometry import Ints
from runeboard_engine.board.graph import NONE, Graph, packed
from runeboard_engine.board.model import COLORS
from runeboard_engine.board.rule_options import order_of
from runeboard_engine.games.core.flow import new_flow
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.puzzle.rules import FIRST_TOKEN_CELL, Maze
from runeboard_engine.games.race.preparation import rows_of_spaces
from runeboard_engine.games.race.rules.track import Column, Race, Track, new_race
from runeboard_engine.games.race.rules.turn import REPERTOIRE
from runeboard_engine.games.race.translation import Translator

_EVENTS_OF_AN_EFFECT = 8


def _array(values: object) -> Ints:
    return np.array(values, dtype=np.int64)


def _track(graph: Graph, game: Game) -> Track:
    spaces, tokens = np.zeros((graph.size + 1, len(Column)), dtype=np.int64), graph.inventory.tokens.values()
    spaces[graph.ends, Column.IS_END] = spaces[graph.ends, Column.IS_HOME] = 1
    spaces[:, Column.EXITS], exits = packed(graph.exits)
    unused: dict[str, Any] = {name: _array([]) if sort is Ints else 0 for name, sort in Track.__annotations__.items()}
    return Track(**unused)._replace(
        effects=REPERTOIRE.table(graph, rows_of_spaces(graph, game, Translator(graph))),
        spaces=spaces,
        links=exits,
        starts=_array(graph.starts),
        tokens=_array([token.start for token in tokens]),
        most_tokens=_array([token.most for token in tokens]),
        cards=_array([]),
        rivals=_array([]),
        draw_step=NONE,
        pawns=1,
        pawn_stride=1,
    )


@lru_cache(2)
def prepare(graph: Graph, game: Game) -> Maze:
    """The solver and the games share it, so nobody may change its arrays."""
    first, links = packed(graph.ahead)
    order, tokens = order_of(graph.board.rules), graph.inventory.tokens
    doors = [each for each in graph.inventory.types_in_play if each.is_door]
    rows = {each.id: row for row, each in enumerate(doors, 1)}
    needs = [[0] * len(tokens), *([each.needs.get(token, 0) for token in tokens] for each in doors)]
    return Maze(
        _track(graph, game),
        first[1:],
        links,
        _array(graph.colors if order else [NONE] * graph.size),
        _array([COLORS.index(color) for color in order]),
        _array([rows.get(each.id, 0) if each else 0 for each in graph.types]),
        _array(needs),
        most_cells=FIRST_TOKEN_CELL + len(tokens) + 2 + limits.EFFECTS_IN_A_TURN,
    )


def new_state(maze: Maze) -> Race:
    track = maze.track
    most_links = int(np.diff(maze.ahead, prepend=0).max(initial=0))
    most_exits = int(np.diff(track.spaces[:, Column.EXITS]).max(initial=0))
    flow = new_flow(max(most_links, most_exits + 1, len(track.starts)))
    # No turns are lost, so the events of one step need far less room than a race's.
    events = flow.events[: _EVENTS_OF_AN_EFFECT * (limits.EFFECTS_IN_A_TURN + 2)].copy()
    return new_race(track, is_bare=True)._replace(flow=flow._replace(events=events))
