"""Why a pawn game never ended."""

from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.game import Cause, Game, Stall
from runeboard_engine.games.race.analysis.proof import is_hopeless
from runeboard_engine.games.race.movement import movement_of
from runeboard_engine.words.catalog import goal_of
from runeboard_engine.words.places import names_of


def explain_stall(graph: Graph, game: Game, stall: Stall) -> Cause:
    ids = sorted({player.space for player in stall.position.players if player.space})
    where, goal = names_of(graph.board, [graph.board.space(id) for id in ids]), goal_of(graph.board)
    if any(is_hopeless(graph, game, player) for player in stall.position.players):
        text = f"Pawns get stuck, as on {where}, where no move leads on to {goal}."
        return Cause(text, f"give pawns that are stuck on {where} a way on to {goal}", ids)
    if movement_of(game).blocks and stall.ends_alone:
        text = f"Pawns block each other, as on {where}. Add a spot or a way out there."
        return Cause(text, f"add a spot or a way out beside {where}, where pawns block each other", ids)
    text = f"The way to {goal} is too long, or sends these players back too often."
    return Cause(text, f"shorten the way to {goal}, or send players back less often")
