"""Whether a puzzle can be solved."""

from collections.abc import Iterator

from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.puzzle.solving import search_of, too_large
from runeboard_engine.language import tr


def unsolvable(graph: Graph, game: Game) -> Iterator[Issue]:
    if not graph.starts or not game.routes(graph, game).has_end or (search := search_of(graph, game)).way:
        return
    if search.is_too_large:
        yield Issue("too-large", "warning", too_large())
    else:
        yield Issue("unsolvable", "error", tr("The puzzle has no solution."))
