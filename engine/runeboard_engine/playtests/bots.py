"""Bots at the tables where people sat, and what people's games teach the board about its bots."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from runeboard_engine.balance.simulation import simulate
from runeboard_engine.balance.simulation.compiling import games_at_a_glance
from runeboard_engine.balance.simulation.results import Simulation
from runeboard_engine.board.board import Board
from runeboard_engine.checks import check_play, errors_in
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.games.table import game_of
from runeboard_engine.language import marked
from runeboard_engine.play.choice import BotName
from runeboard_engine.playtests.figures import Games
from runeboard_engine.playtests.played import BREAK_SECONDS
from runeboard_engine.playtests.sorting import Playtests

Bots = Mapping[int, Simulation]
"""By the number of players."""
LANDING_UNIT = marked("How many pawns or {tile.many} arrived on each space. Bots' figures are for as many in all.")
MOST_REVISIONS = 6
"""Those after them get no bots' games and no maps, which take time."""
_BOT: BotName = "expert"
_LEAST_SECONDS = 0.1


class Trial(NamedTuple):
    board: Board
    player_counts: tuple[int, ...]


def trials(playtests: Playtests) -> list[Trial]:
    """What bots have to play for each revision, with this board first."""
    return [
        Trial(games.board, tuple(sorted({table.players for table in games.tables})) if at < MOST_REVISIONS else ())
        for at, games in enumerate((playtests.current, *playtests.earlier))
    ]


def bots_beside(board: Board, counts: tuple[int, ...], progress: Progress = ignore) -> Bots:
    """The games of the Balance panel, for each number of players. A puzzle, or a board with errors, has none."""
    if not counts or game_of(board).is_puzzle or errors_in(check_play(board)):
        return {}
    many = games_at_a_glance(game_of(board))
    return {
        players: simulate(board, [_BOT] * players, many, progress=portion(progress, at, len(counts)))
        for at, players in enumerate(counts)
    }


def bots_of_each(wanted: Sequence[Trial], progress: Progress = ignore) -> list[Bots]:
    return [bots_beside(*trial, portion(progress, at, len(wanted))) for at, trial in enumerate(wanted)]


def _as_many_as_peoples(games: Games, landings: Mapping[str, float]) -> dict[str, float]:
    if not (total := sum(landings.values())) or not (peoples := games.landings.total()):
        return {}
    return {space.id: round(peoples * landings.get(space.id, 0) / total, 1) for space in games.board.spaces}


def landing_maps(games: Games, bots: Bots) -> dict[str, dict[str, float]]:
    """Under their titles, which `tr` translates. They have the same sum, since some games were left half played."""
    expected: dict[str, float] = defaultdict(float)
    for table, alike in games.tables.items():
        if simulation := bots.get(table.players):
            seats = sum(len(game.people) for game in alike.played)
            for id, landings in simulation.landings.items():
                expected[id] += landings * seats / table.players
    maps: dict[str, Mapping[str, float]] = {
        marked("Where people went"): games.landings,
        marked("Where bots go"): expected,
    }
    return {title: counts for title, landings in maps.items() if (counts := _as_many_as_peoples(games, landings))}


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
