"""What the lab can be asked to do."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from runeboard_editor.lab.worker import Reporter
from runeboard_engine import Board, Brief, OutOfReachError, Simulation, generate, tune
from runeboard_engine.balance.assessment import assess
from runeboard_engine.common.progress import portion
from runeboard_engine.play.choice import BotName
from runeboard_engine.playtests.bots import Trial, bots_of_each
from runeboard_engine.playtests.reading import read_returns


class ChartStyle(NamedTuple):
    ink: str
    width: int
    ratio: float


def measure(
    report: Reporter, board: Board, seats: Sequence[BotName], games: int, baseline: Simulation | None, style: ChartStyle
) -> None:
    """Send the figures first, and the charts when they are drawn."""
    balance = assess(board, seats, games, progress=report, with_skill=False)
    report.result(balance)
    report(1)
    from runeboard_exporters.report.charts import charts_png

    report.result(charts_png(balance.simulation, baseline, *style))


def read_games(report: Reporter, paths: Sequence[Path]) -> None:
    report.result(read_returns(paths, report))


def play_bots(report: Reporter, wanted: list[Trial]) -> None:
    report.result(bots_of_each(wanted, report))


def tune_board(report: Reporter, board: Board, players: int, turns: float, lead: float) -> None:
    report.result(tune(board, players, turns, lead=lead, progress=report))


def generate_boards(report: Reporter, brief: Brief, count: int) -> None:
    """Send candidates one by one. A seed that finds nothing is skipped, unless the first two both do."""
    found = 0
    for index in range(count):
        try:
            report.result(generate(brief.replace(seed=brief.seed + index), portion(report, index, count)))
            found += 1
        except OutOfReachError:
            if not found and index:
                raise
