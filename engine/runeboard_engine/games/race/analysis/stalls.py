"""Why a pawn game never ended."""

import math
from collections.abc import Sequence

from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.analyses import Cause
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.tabletop import Player, Stall
from runeboard_engine.games.race.analysis.length import exact_forecast
from runeboard_engine.games.race.analysis.lone import is_of_a_family
from runeboard_engine.games.race.analysis.proof import is_hopeless
from runeboard_engine.games.race.analysis.whole_games.survey import is_sound, stuck_at
from runeboard_engine.games.race.movement import answer_rate
from runeboard_engine.language import marked, tr
from runeboard_engine.words.catalog import (
    in_their_words,
)
from runeboard_engine.words.places import names_of


def explain_stall(graph: Graph, game: Game, stall: Stall) -> Cause:
    """A cause is named only where a proof, a search from the last position or games of one player have shown it."""
    players, board = stall.position.players, graph.board
    if is_of_a_family(graph):
        from runeboard_engine.games.race.analysis.families import survey

        return survey.stuck_at(graph, game, stall.state) or _unexplained(graph, players)
    if trapped := [player for player in players if is_hopeless(graph, game, player)]:
        where, ids = _places(graph, trapped)
        return Cause(
            in_their_words(board, "Pawns get stuck, as on {where}, where no move leads on to {end.the}.", where=where),
            in_their_words(board, "give pawns that are stuck on {where} a way on to {end.the}", where=where),
            ids,
        )
    if cause := stuck_at(graph, game, stall.state):
        return cause
    if _needs_the_other_answer(graph, game):
        rate = answer_rate(graph)
        text = marked("Bots answer {rate}% of the questions rightly, and never get to {end.the} that way.")
        remedy = (
            tr("set the share of right answers to more than 0%")
            if rate == 0
            else tr("set the share of right answers to less than 100%")
        )
        return Cause(in_their_words(board, text, rate=rate), remedy)
    if not stall.ends_alone and is_sound(graph, game):
        return Cause(
            in_their_words(board, "Even alone, these players are very slow to get to {end.the}."),
            in_their_words(board, "shorten the way to {end.the}, or send players back less often"),
        )
    return _unexplained(graph, players)


def _unexplained(graph: Graph, players: Sequence[Player]) -> Cause:
    where, ids = _places(graph, players)
    text = tr("No cause was found. The longest game was given up on {where}.", where=where)
    return Cause(text, tr("watch the longest game, and change what keeps its players from finishing"), ids)


def _needs_the_other_answer(graph: Graph, game: Game) -> bool:
    """The proof takes any answer, but the forecast only those that bots give."""
    if answer_rate(graph) not in (0, 100) or not is_sound(graph, game):
        return False
    found = exact_forecast(graph, game)
    return bool(found and math.isinf(found.fewest[graph.starts[0], found.holdings.start]))


def _places(graph: Graph, players: Sequence[Player]) -> tuple[str, list[str]]:
    ids = sorted({space for player in players for space in player.pawns or [player.space] if space})
    return names_of(graph.board, [graph.board.space(id) for id in ids]), ids
