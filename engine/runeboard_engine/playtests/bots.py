"""Bots at the tables where people sat, and what people's games teach the board about its bots."""

from collections import defaultdict
from collections.abc import Mapping

from runeboard_engine.balance.simulation import simulate
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.board.board import Board
from runeboard_engine.checks import check_play, errors_in
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.games.table import game_of
from runeboard_engine.play.choice import BotName
from runeboard_engine.playtests.figures import Games
from runeboard_engine.playtests.played import BREAK_SECONDS

Bots = Mapping[int, Simulation]
"""By the number of players."""
LANDING_UNIT = "Of every 1,000 pawns or {tile.many} that arrive anywhere, those on each space."
_BOT: BotName = "expert"
_LEAST_SECONDS = 0.1


def player_counts(games: Games) -> tuple[int, ...]:
    return tuple(sorted({table.players for table in games.tables}))


def bots_beside(board: Board, counts: tuple[int, ...], progress: Progress = ignore) -> Bots:
    """The games of the Balance panel, for each number of players. A board with errors has none."""
    if not counts or errors_in(check_play(board)):
        return {}
    many = game_of(board).measures.games_at_a_glance
    return {
        players: simulate(board, [_BOT] * players, many, progress=portion(progress, at, len(counts)))
        for at, players in enumerate(counts)
    }


def _of_a_thousand(games: Games, landings: Mapping[str, float]) -> dict[str, float]:
    total = sum(landings.values())
    return {space.id: round(1000 * landings.get(space.id, 0) / total) for space in games.board.spaces} if total else {}


def landing_maps(games: Games, bots: Bots) -> dict[str, dict[str, float]]:
    """Under their titles. They are shares, which can be compared even though some games were left half played."""
    expected: dict[str, float] = defaultdict(float)
    for table, alike in games.tables.items():
        if simulation := bots.get(table.players):
            seats = sum(len(game.people) for game in alike.played)
            for id, landings in simulation.landings.items():
                expected[id] += landings * seats / table.players
    maps: dict[str, Mapping[str, float]] = {"Where people went": games.landings, "Where bots go": expected}
    return {title: shares for title, landings in maps.items() if (shares := _of_a_thousand(games, landings))}


def measured_options(board: Board, games: Games) -> dict[str, float]:
    """The rule options that these games give a value for."""
    options: dict[str, float] = {}
    if seconds := games.seconds_per_turn:
        options["seconds_per_turn"] = min(max(_LEAST_SECONDS, round(seconds, 1)), BREAK_SECONDS)
    if games.answer_rate is not None and "answer_rate" in type(board.rules).model_fields:
        options["answer_rate"] = round(games.answer_rate)
    return options


def with_measured_options(board: Board, games: Games) -> Board:
    return board.replace(rules=board.rules.replace(**measured_options(board, games)))
