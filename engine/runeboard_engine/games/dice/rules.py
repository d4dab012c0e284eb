"""What a turn of a dice race opens with. The rest is in `race.rules`."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.rule_options import turn_deck_of
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.race.preparation import make_track
from runeboard_engine.games.race.rules.opening import ROLL, TURN_CARD
from runeboard_engine.games.race.rules.track import Track


def prepare(graph: Graph, game: Game) -> Track:
    return make_track(graph, game, TURN_CARD if turn_deck_of(graph.board.rules) else ROLL)


def obstacle(board: Board) -> str:
    deck = turn_deck_of(board.rules)
    return "obstacle.empty-deck" if deck and not inventory_of(board).decks[deck].total else ""
