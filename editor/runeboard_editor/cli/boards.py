"""The commands that open, list and check boards."""

from enum import StrEnum
from typing import Annotated

import typer

import runeboard_engine as engine
from runeboard_editor.cli.book import check_book
from runeboard_editor.cli.common import HAS_ERRORS, AsJson, WorkName, print_issues, print_json
from runeboard_editor.named_board import open_editor, read_work
from runeboard_engine.checks import errors_in
from runeboard_samples import NAMES, TEMPLATES, sample


class SchemaName(StrEnum):
    BOARD = "board"
    GAME = "game"
    BOOK = "book"


def edit(name: Annotated[str | None, typer.Argument(metavar="[BOARD]")] = None) -> None:
    """Open the editor, on a board, a book, or what an SVG drawing makes. The word "edit" may be left out."""
    open_editor(name)


def samples(as_json: AsJson = False) -> None:
    """List the boards that come with Runeboard."""
    rows = [
        {"name": name, "game": board.rules.game, "title": board.title, "template": name in TEMPLATES}
        for name in NAMES + TEMPLATES
        for board in [sample(name)]
    ]
    if as_json:
        print_json({"samples": rows})
    else:
        print("\n".join("{name:20} {game:10} {title}".format(**row) for row in rows))


def schema(format: SchemaName) -> None:
    """Print the JSON Schema of the board file, of playable JSON, or of a book."""
    print_json(engine.schema(format.value))


def check(
    name: WorkName,
    as_json: AsJson = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Prove that a board, or each level of a book, can be won, or say why not."""
    if isinstance(work := read_work(name), engine.Board):
        print_issues(work, issues := engine.check(work), as_json)
    else:
        issues = check_book(work, as_json)
    if issues if strict else errors_in(issues):
        raise typer.Exit(HAS_ERRORS)
