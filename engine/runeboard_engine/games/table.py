"""The games that Runeboard knows. Each package's `game.py` has its row."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.common.caching import by_identity
from runeboard_engine.games.core.analyses import Solution
from runeboard_engine.games.core.game import Box, Game
from runeboard_engine.games.dice.game import DICE
from runeboard_engine.games.nessie.game import NESSIE
from runeboard_engine.games.puzzle.game import PUZZLE
from runeboard_engine.games.valhalla.game import VALHALLA

GAMES = {game.name: game for game in (NESSIE, VALHALLA, DICE, PUZZLE)}
SIMULATED = {name: game for name, game in GAMES.items() if not game.is_puzzle}
"""Those that bots play by the thousand, to balance, tune and generate a board."""


def game_of(board: Board) -> Game:
    return GAMES[board.rules.game]


@by_identity(4)
def in_the_box(board: Board) -> Box:
    return game_of(board).box(board.rules)


@by_identity(4)
def graph_of(board: Board) -> Graph:
    game = game_of(board)
    return Graph(board, follows_arrows=game.follows_arrows, sending_kinds=game.kinds.sending)


def solution_of(board: Board) -> Solution | None:
    """A shortest way through a puzzle. None if it has none or is too large to solve, and in any other game."""
    game = game_of(board)
    return game.solve(graph_of(board), game) if game.solve else None


@by_identity(4)
def instruction_of(board: Board) -> str:
    """What a printed puzzle says of how to solve it, in the board's language. Empty in any other game."""
    game = game_of(board)
    return game.instruction(game.writer(graph_of(board))) if game.is_puzzle else ""
