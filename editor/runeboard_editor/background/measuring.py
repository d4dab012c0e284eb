"""The Balance panel's jobs. They send what they have as soon as they have it."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from runeboard_editor.background.parcel import unpacked
from runeboard_editor.background.rules import RULES
from runeboard_editor.background.worker import Reporter
from runeboard_engine import Board, RuneboardError
from runeboard_engine.balance.assessment import Balance, concluded, play, what_plays
from runeboard_engine.balance.simulation.compiling import HAS_COMPILER, games_at_a_glance
from runeboard_engine.balance.summary import exact_length, game_figures
from runeboard_engine.checks import check_play, errors_in
from runeboard_engine.edits.upkeep import followed
from runeboard_engine.games.table import SIMULATED, game_of
from runeboard_engine.language import marked, tr
from runeboard_engine.play.choice import BotName
from runeboard_engine.play.match import require_simulated

HAS_ERRORS = marked("The board has problems. Fix them to see how it plays.")
_FIRST_BATCH = 0.1
_FIRST_SECONDS = 0.03 if HAS_COMPILER else 1
"""Where games are long or experts think hard, the first batch has as many as fit in this much work."""
_played: deque[tuple[object, Balance]] = deque(maxlen=24)
"""So that an edit which cannot change play, or an undo, plays no games."""


class Glimpse(NamedTuple):
    """Figures that may be of too few games for a verdict."""

    played: Balance
    rows: list[tuple[str, str]]
    """They name spaces, so they are written where the board of a drag is known."""

    @classmethod
    def of(cls, board: Board, played: Balance) -> Self:
        return cls(played, game_figures(board, played))


def warm_up(report: Reporter, game: str) -> None:
    """Who makes puzzles may never need the compiled rules, so none are compiled for them."""
    if game in SIMULATED:
        RULES.require(report, game)
        RULES.get_the_others(report)


def measure(report: Reporter, parcel: bytes, seats: Sequence[BotName]) -> None:
    """Send the exact length if there will be a wait, then a `Glimpse`, and last the `Balance`."""
    board = unpacked(parcel)
    report.result(_glimpse(report, board, seats))
    report.result(concluded(board, _play(report, board, seats, games_at_a_glance(game_of(board)))))


def judge(report: Reporter, parcel: bytes, seats: Sequence[BotName]) -> None:
    """Send only the `Balance`, of a board that has no errors. It may have taken the place of `warm_up`."""
    board = unpacked(parcel)
    require_simulated(board)
    warm_up(report, board.rules.game)
    report.result(concluded(board, _play(report, board, seats, games_at_a_glance(game_of(board)))))


def try_out(report: Reporter, parcel: bytes, seats: Sequence[BotName], draft: Callable[[Board], Board]) -> None:
    """Send a `Glimpse` of the board as it would be if a drag ended now."""
    board = unpacked(parcel)
    report.result(_glimpse(report, followed(board, draft(board)), seats))


def _glimpse(report: Reporter, board: Board, seats: Sequence[BotName]) -> Glimpse:
    require_simulated(board)
    game = game_of(board)
    if known := _known(board, seats, games := games_at_a_glance(game)):
        return Glimpse.of(board, known)
    if errors_in(check_play(board)):
        raise RuneboardError(tr(HAS_ERRORS))
    if not RULES.are_ready(game.name):
        report.result(exact_length(board))
    RULES.require(report, game.name)
    return Glimpse.of(board, _play(report, board, seats, round(games * _FIRST_BATCH), _FIRST_SECONDS))


def _known(board: Board, seats: Sequence[BotName], games: int) -> Balance | None:
    question = games, tuple(seats), what_plays(board)
    return next((played for asked, played in _played if asked == question), None)


def _play(report: Reporter, board: Board, seats: Sequence[BotName], games: int, seconds: float = math.inf) -> Balance:
    if (played := _known(board, seats, games)) is None:
        played = play(board, seats, games, progress=report, seconds=seconds)
        _played.appendleft(((games, tuple(seats), what_plays(board)), played))
    return played
