"""The one-click fixes for a game that has too many pawns, or is meant for too many or too few players."""

from runeboard_engine.board.board import Board
from runeboard_engine.board.graph import Graph
from runeboard_engine.games.core.game import Game
from runeboard_engine.games.core.issue import Fix, Issue
from runeboard_engine.games.race.analysis.families.hopes import hopeless_teams
from runeboard_engine.games.race.analysis.families.room import shortage
from runeboard_engine.games.race.analysis.families.survey import survey
from runeboard_engine.games.race.analysis.whole_games.survey import numbers_meant
from runeboard_engine.games.race.analysis.whole_games.verdict import players_named
from runeboard_engine.language import tr, trn


def fix_for(graph: Graph, game: Game, issue: Issue) -> Fix | None:
    return _fewer_pawns(graph, game, issue) or (_other_players(graph, game) if issue.code == "cannot-win" else None)


def _with_rules(board: Board, label: str, **changes: object) -> Fix:
    return Fix(label, lambda: board.replace(rules=board.rules.replace(**changes)))


def _fewer_pawns(graph: Graph, game: Game, issue: Issue) -> Fix | None:
    lacks = [lack for players in numbers_meant(graph, game) if (lack := shortage(graph, game, players))]
    if not (lacks and graph.names(lacks[0].homes) == issue.spaces):
        return None
    pawns = min(graph.inventory.family.pawns * len(each.homes) // each.pawns for each in lacks)
    label = trn("Play with {count} pawn", "Play with {count} pawns", pawns)
    return _with_rules(graph.board, label, pawns=pawns) if pawns else None


def _other_players(graph: Graph, game: Game) -> Fix | None:
    hopeless = hopeless_teams(graph, game)
    others = sorted(set(numbers_meant(graph, game)) - hopeless.keys()) if hopeless else survey(graph, game).winning
    if not others or others[-1] - others[0] >= len(others):
        return None
    label = tr("Make it a game for {players}", players=players_named(others))
    return _with_rules(graph.board, label, players=(others[0], others[-1]))
