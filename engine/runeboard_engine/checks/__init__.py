"""Board -> issues. A new check is one function and one row here, or in its game's row."""

from collections.abc import Sequence

from runeboard_engine.board.board import Board
from runeboard_engine.checks import decor, layout, structure, wording
from runeboard_engine.common.progress import Progress, ignore
from runeboard_engine.games.core.analyses import Verdict
from runeboard_engine.games.core.game import Check
from runeboard_engine.games.core.issue import Issue
from runeboard_engine.games.table import game_of, graph_of

PLAY_CHECKS: tuple[Check, ...] = (
    structure.start_and_end,
    structure.unreachable,
    structure.dead_end,
    structure.passage_incomplete,
    structure.goto_no_target,
    structure.no_effect,
    structure.unfair_start,
)
LAYOUT_CHECKS: tuple[Check, ...] = (
    layout.crowding,
    layout.crossing,
    layout.off_board,
    decor.hidden_space,
    decor.empty_zone,
    wording.changed_rule,
)


def check(board: Board) -> list[Issue]:
    """Return the board's issues, errors first. With no error, a player who is not blocked can always win."""
    return check_first(board) + check_later(board)


def check_first(board: Board) -> list[Issue]:
    """The checks that take about linear time. They find every error but a `cannot-win` that takes a search."""
    return _run(board, LAYOUT_CHECKS)


def check_later(board: Board, progress: Progress = ignore) -> list[Issue]:
    """The searches that may take seconds."""
    graph, game = graph_of(board), game_of(board)
    return [issue for each in game.later_checks for issue in each(graph, game, progress)]


def verdict(board: Board, issues: Sequence[Issue] | None) -> Verdict:
    """What is proved of a board with no errors, given all its issues, or None before `check_later` has run."""
    return game_of(board).verdict(graph_of(board), game_of(board), issues)


def prove(board: Board, progress: Progress = ignore) -> Verdict:
    """What is proved of a board with no errors, once the searches have run."""
    return verdict(board, check_later(board, progress))


def check_play(board: Board) -> list[Issue]:
    """The first checks, without those of how the board looks."""
    return _run(board, ())


def _run(board: Board, extra: tuple[Check, ...]) -> list[Issue]:
    graph, game = graph_of(board), game_of(board)
    issues = [issue for each in (*PLAY_CHECKS, *game.checks, *extra) for issue in each(graph, game)]
    return sorted(issues, key=lambda issue: issue.severity != "error")


def errors_in(issues: list[Issue]) -> list[Issue]:
    return [issue for issue in issues if issue.severity == "error"]
