"""What a turn of a dice race opens with. The rest is in `race.rules`."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.board.inventory import inventory_of
from runeboard_engine.board.rule_options import turn_deck_of
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.dice.falls import dice_rules
from runeboard_engine.games.race.preparation import make_track
from runeboard_engine.games.race.rules.cards import PLAY
from runeboard_engine.games.race.rules.opening import ROLL, TURN_CARD
from runeboard_engine.games.race.rules.track import Meeting, Track


def prepare(graph: Graph, game: Game) -> Track:
    rules = dice_rules(graph)
    return make_track(graph, game, PLAY if rules.hand else TURN_CARD if rules.deck else ROLL)


def meeting(graph: Graph) -> Meeting:
    """A team has none."""
    return Meeting.SHARE if graph.inventory.family.team else Meeting[dice_rules(graph).meeting.upper()]


def obstacle(board: Board) -> str:
    deck = turn_deck_of(board.rules)
    return "obstacle.empty-deck" if deck and not inventory_of(board).decks[deck].total else ""
