"""What can be known about a board exactly, without playing it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import graph_of
from runeboard_engine.common.errors import UnwinnableError
from runeboard_engine.games.pawns.expectation import expectation
from runeboard_engine.games.table import game_of
from runeboard_engine.games.valhalla.checks import fewest_tiles

_LONGEST = 1e9


@dataclass(frozen=True)
class Analysis:
    """Turns are those of a lone pawn without coins that plays best from the first start, lost ones included."""

    expected_turns: float | None = None
    fewest_turns: int | None = None
    turns_left: Mapping[str, float] = field(default_factory=dict)
    """Expected turns from each space; infinite where the pawn may never finish."""
    fewest_tiles: Mapping[str, int] = field(default_factory=dict)
    """In Valhalla Quest, for each start that has a route, with the start's own tile."""


def analyze(board: Board) -> Analysis:
    """Raises `UnwinnableError` if the board has no finite length."""
    graph, game = graph_of(board), game_of(board)
    if not graph.starts or not graph.ends:
        raise UnwinnableError(f"The board cannot be won: it has no {'end' if graph.starts else 'start'}.")
    if game.movement is None:
        tiles = fewest_tiles(graph)
        if not tiles:
            raise UnwinnableError(f"The board cannot be won: no route leads from a start to {game.goal}.")
        return Analysis(fewest_tiles={graph.spaces[start].id: count for start, count in tiles.items()})
    expected, start = expectation(graph, game), graph.starts[0]
    if math.isinf(expected.fewest[start]):
        raise UnwinnableError(f"The board cannot be won: no draws take a pawn from the start to {game.goal}.")
    if math.isinf(expected.turns[start]):
        raise UnwinnableError(
            f"The board cannot be won for certain: {expected.fewest[start]:.0f} lucky turns would do it, but even "
            "with best play a pawn may get stuck for good, so the expected length is infinite."
        )
    if expected.turns[start] > _LONGEST:
        raise UnwinnableError("The board cannot be won in practice: a game would take over a billion turns.")
    turns_left = dict(zip(graph.index, expected.turns.tolist(), strict=True))
    return Analysis(float(expected.turns[start]), int(expected.fewest[start]), turns_left)
