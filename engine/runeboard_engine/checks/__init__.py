"""Board -> issues. A new check is one function and one row here, or in its game's row."""

from runeboard_engine.board import Board
from runeboard_engine.checks import layout, structure
from runeboard_engine.games.game import Check
from runeboard_engine.games.table import game_of
from runeboard_engine.graph import graph_of
from runeboard_engine.issue import Issue

PLAY_CHECKS: tuple[Check, ...] = (
    structure.start_and_end,
    structure.unreachable,
    structure.dead_end,
    structure.passage_incomplete,
    structure.goto_no_target,
    structure.no_effect,
    structure.unfair_start,
)
LAYOUT_CHECKS: tuple[Check, ...] = (layout.crowding, layout.crossing, layout.off_board)


def check(board: Board) -> list[Issue]:
    """Return the board's issues, errors first. With no error, every game on it can be won."""
    return _run(board, LAYOUT_CHECKS)


def check_play(board: Board) -> list[Issue]:
    """The issues that do not depend on how the board looks."""
    return _run(board, ())


def _run(board: Board, extra: tuple[Check, ...]) -> list[Issue]:
    graph, game = graph_of(board), game_of(board)
    issues = [issue for each in (*PLAY_CHECKS, *game.checks, *extra) for issue in each(graph, game)]
    return sorted(issues, key=lambda issue: issue.severity != "error")


def errors_in(issues: list[Issue]) -> list[Issue]:
    return [issue for issue in issues if issue.severity == "error"]
