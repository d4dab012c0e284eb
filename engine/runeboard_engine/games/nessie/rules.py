"""What a turn of Nessie's Maze opens with. The rest is in `race.rules`."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.rule_options import NessieRules
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.preparation import make_track
from runeboard_engine.games.race.rules.opening import STONE
from runeboard_engine.games.race.rules.track import Track


def prepare(graph: Graph, game: Game) -> Track:
    return make_track(graph, game, STONE)


def obstacle(board: Board) -> str:
    assert isinstance(board.rules, NessieRules)
    return "" if any(board.rules.bag.values()) else "obstacle.empty-bag"
