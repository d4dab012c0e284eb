"""What the commands share: reporting issues, writing a board, and showing progress."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from runeboard_editor.named_board import is_sample, read_board
from runeboard_editor.terminal import say
from runeboard_engine import Board, Issue, RuneboardError, check, save
from runeboard_engine.balance.simulation import compiling
from runeboard_engine.checks import check_play, errors_in, verdict
from runeboard_engine.common.progress import Progress
from runeboard_engine.games.table import game_of

HAS_ERRORS = 1
BoardName = Annotated[
    str, typer.Argument(metavar="BOARD", help="A board file, playable JSON, or the name of a sample.")
]
WorkName = Annotated[
    str, typer.Argument(metavar="BOARD", help="A board file, a book, playable JSON, or the name of a sample.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
Force = Annotated[bool, typer.Option("--force", help="Go on even if the board has errors.")]
Output = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]

_COMPILING = "Compiling the rules, which is needed only once"


def refuse_to_overwrite(name: str, output: Path) -> None:
    if not is_sample(name) and os.path.exists(output) and output.samefile(name):  # noqa: PTH110 (never raises)
        raise RuneboardError(f"{output} is the board itself, which is never overwritten. Choose another name.")


def write_board(board: Board, output: Path) -> None:
    from runeboard_exporters.drawing.pictures import with_clean_files

    save(with_clean_files(board), output)


def print_json(content: object) -> None:
    print(json.dumps(content, indent=1))


def counted(count: int, noun: str) -> str:
    """The command line is English only."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def issues_as_json(board: Board | None, issues: Sequence[Issue]) -> dict[str, object]:
    errors = errors_in(list(issues))
    proved = verdict(board, issues) if board and not errors else None
    shown = proved and {key: getattr(proved, key) for key in ("headline", "scope", "players", "pawns")}
    return {"ok": not errors, "issues": [vars(issue) for issue in issues], "proved": shown}


def print_issues(board: Board, issues: Sequence[Issue], as_json: bool) -> None:
    if as_json:
        print_json(issues_as_json(board, issues))
        return
    errors = len(errors_in(list(issues)))
    proved = None if errors else verdict(board, issues)
    for issue in issues:
        say(f"{issue.severity} [{issue.code}] {issue.message}")
        if issue.spaces:
            say(f"    spaces: {', '.join(issue.spaces[:12])}{', ...' if len(issue.spaces) > 12 else ''}")
    headline = proved.headline if proved else counted(errors, "error")
    say(f"{headline}; {counted(len(issues) - errors, 'warning')}." if len(issues) > errors else f"{headline}.")
    if proved:
        say(proved.scope)


def warn_of(issues: Sequence[Issue]) -> None:
    for issue in issues:
        say(f"{issue.severity} [{issue.code}] {issue.message}", to_stderr=True)


def read_sound_board(name: str, force: bool, as_json: bool = False) -> Board:
    """Read a board. If it has errors, print them as `check` does and exit, unless forced."""
    return sound(read_board(name), force, as_json)


def read_simulated_board(name: str, force: bool, as_json: bool) -> Board:
    """The same for a command that plays many games."""
    if game_of(board := read_board(name)).is_puzzle:
        raise RuneboardError(
            "A puzzle has no chance to simulate: `runeboard analyze` gives its solution and difficulty, "
            "and `runeboard maze --difficulty` makes an easier or a harder one."
        )
    return sound(board, force, as_json)


def sound(board: Board, force: bool, as_json: bool = False) -> Board:
    """If it has errors, print them as `check` does and exit, unless forced."""
    if not force and errors_in(check_play(board)):
        print_issues(board, check(board), as_json)
        say("Mend the errors, or add --force.", to_stderr=True)
        raise typer.Exit(HAS_ERRORS)
    return board


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    """A bar on standard error, if that is a terminal. While rules are compiled, it shows that instead."""
    from rich import console, progress

    terminal = console.Console(stderr=True)
    with progress.Progress(console=terminal, transient=True, disable=not terminal.is_terminal) as bar:
        task = bar.add_task(title, total=1)

        def show_compiling(share: float) -> None:
            bar.update(task, completed=share % 1, description=title if share == 1 else _COMPILING, refresh=not share)

        with compiling.watched(show_compiling):
            yield lambda share: bar.update(task, completed=share)


def games_bar(title: str, remedy: str = compiling.FEWER_GAMES) -> AbstractContextManager[Progress]:
    """The bar for work that plays many games."""
    if not compiling.HAS_COMPILER:
        say(f"{compiling.WHY_SLOW} {remedy}", to_stderr=True)
    return progress_bar(title)
