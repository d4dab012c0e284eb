"""What can be known about a board exactly, without playing it."""

from runeboard_engine.board.board import Board
from runeboard_engine.common.errors import UnwinnableError
from runeboard_engine.games.core.analyses import Analysis
from runeboard_engine.games.table import game_of, graph_of
from runeboard_engine.language import tr


def analyze(board: Board) -> Analysis:
    """Raises `UnwinnableError` if the board has no finite length."""
    graph, game = graph_of(board), game_of(board)
    if not graph.starts or not (graph.ends or game.routes(graph, game).has_end):
        raise UnwinnableError(
            tr("The board cannot be won: it has no end.")
            if graph.starts
            else tr("The board cannot be won: it has no start.")
        )
    return game.measures.analyze(graph, game)
