"""The games that Runeboard knows. Each package's `game.py` has its row."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.core.game import Box, Game
from runeboard_engine.games.dice.game import DICE
from runeboard_engine.games.nessie.game import NESSIE
from runeboard_engine.games.valhalla.game import VALHALLA

GAMES = {game.name: game for game in (NESSIE, VALHALLA, DICE)}


def game_of(board: Board) -> Game:
    return GAMES[board.rules.game]


@by_identity(4)
def in_the_box(board: Board) -> Box:
    return game_of(board).box(board.rules)


@by_identity(4)
def graph_of(board: Board) -> Graph:
    game = game_of(board)
    return Graph(board, follows_arrows=game.follows_arrows, sending_kinds=game.kinds.sending)
