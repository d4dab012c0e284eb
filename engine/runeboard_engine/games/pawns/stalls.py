"""Why a pawn game never ended."""

import math

from runeboard_engine.board.graph import Graph
from runeboard_engine.games.game import Game, Stall
from runeboard_engine.games.pawns.proof import fewest_turns
from runeboard_engine.words.english import names_of


def explain_stall(graph: Graph, game: Game, stall: Stall) -> tuple[str, list[str]]:
    assert game.movement is not None
    ids = sorted({player.space for player in stall.position.players if player.space})
    where, turns = names_of([graph.board.space(id) for id in ids]), fewest_turns(graph, game)
    if any(turns[graph.index[id]] == math.inf for id in ids):
        return f"Pawns get stuck, as on {where}, where no move leads on to {game.goal}.", ids
    if game.movement.blocks and stall.ends_alone:
        return f"Pawns block each other, as on {where}. Add a spot or a way out there.", ids
    return f"The way to {game.goal} is too long, or sends these players back too often.", []
