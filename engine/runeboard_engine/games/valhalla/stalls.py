"""Why a game of Valhalla Quest never ended."""

from runeboard_engine.board.graph import Graph
from runeboard_engine.games.flow import Event
from runeboard_engine.games.game import Game, Stall

_FEW_TILES_A_TURN = 0.1


def explain_stall(_graph: Graph, game: Game, stall: Stall) -> tuple[str, list[str]]:
    if stall.events[Event.LAID] > _FEW_TILES_A_TURN * stall.events[Event.TURN]:
        return f"The way to {game.goal} is too long for these players.", []
    return "Turn after turn, no tile in the hand fits. Add tiles, raise the hand limit, or let more colors follow.", []
