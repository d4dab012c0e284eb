"""Why a pawn game never ended."""

import math
from collections.abc import Sequence

from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.game import Cause, Game, Player, Stall
from runeboard_engine.games.race.analysis.length import exact_forecast
from runeboard_engine.games.race.analysis.proof import is_hopeless
from runeboard_engine.games.race.analysis.whole_games.survey import is_sound, stuck_at
from runeboard_engine.games.race.movement import answer_rate
from runeboard_engine.words.catalog import goal_of
from runeboard_engine.words.places import names_of


def explain_stall(graph: Graph, game: Game, stall: Stall) -> Cause:
    """A cause is named only where a proof, a search from the last position or games of one player have shown it."""
    players, goal = stall.position.players, goal_of(graph.board)
    if trapped := [player for player in players if is_hopeless(graph, game, player)]:
        where, ids = _places(graph, trapped)
        text = f"Pawns get stuck, as on {where}, where no move leads on to {goal}."
        return Cause(text, f"give pawns that are stuck on {where} a way on to {goal}", ids)
    if cause := stuck_at(graph, game, stall.state):
        return cause
    if _needs_the_other_answer(graph, game):
        rate = answer_rate(graph)
        text = f"Bots answer {rate}% of the questions rightly, and never get to {goal} that way."
        return Cause(text, f"set the share of right answers to {'more' if rate == 0 else 'less'} than {rate}%")
    if not stall.ends_alone and is_sound(graph, game):
        text = f"Even alone, these players are very slow to get to {goal}."
        return Cause(text, f"shorten the way to {goal}, or send players back less often")
    where, ids = _places(graph, players)
    text = f"No cause was found. The longest game was given up on {where}."
    return Cause(text, "watch the longest game, and change what keeps its players from finishing", ids)


def _needs_the_other_answer(graph: Graph, game: Game) -> bool:
    """The proof takes any answer, but the forecast only those that bots give."""
    if answer_rate(graph) not in (0, 100) or not is_sound(graph, game):
        return False
    found = exact_forecast(graph, game)
    return bool(found and math.isinf(found.fewest[graph.starts[0], found.holdings.start]))


def _places(graph: Graph, players: Sequence[Player]) -> tuple[str, list[str]]:
    ids = sorted({player.space for player in players if player.space})
    return names_of(graph.board, [graph.board.space(id) for id in ids]), ids
