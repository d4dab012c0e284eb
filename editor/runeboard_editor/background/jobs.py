"""What the background process can be asked to do, besides `measuring`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from runeboard_editor.background.rules import RULES
from runeboard_editor.background.worker import Reporter
from runeboard_engine import Board, Brief, OutOfReachError, generate, tune
from runeboard_engine.balance.generation.titles import title_for
from runeboard_engine.board.wording import Language
from runeboard_engine.common.progress import portion
from runeboard_engine.playtests.bots import Trial, bots_of_each
from runeboard_engine.playtests.reading import read_returns


def read_games(report: Reporter, paths: Sequence[Path]) -> None:
    report.result(read_returns(paths, report))


def play_bots(report: Reporter, wanted: list[Trial]) -> None:
    for game in dict.fromkeys(trial.board.rules.game for trial in wanted):
        RULES.require(report, game)
    report.result(bots_of_each(wanted, report))


def tune_board(report: Reporter, board: Board, players: int, aims: Mapping[str, Any]) -> None:
    """`aims` are those of `tune`, by name."""
    RULES.require(report, board.rules.game)
    report.result(tune(board, players, **aims, progress=report))


def generate_boards(report: Reporter, brief: Brief, count: int, language: Language) -> None:
    """Send candidates one by one. A seed that finds nothing is skipped, unless the first two both do."""
    RULES.require(report, brief.game)
    found = 0
    for index in range(count):
        each = brief.replace(seed=brief.seed + index)
        try:
            report.result(generate(each.replace(title=title_for(each, language)), portion(report, index, count)))
            found += 1
        except OutOfReachError:
            if not found and index:
                raise
