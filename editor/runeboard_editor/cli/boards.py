"""The commands that open, list and check boards."""

from enum import StrEnum
from typing import Annotated

import typer

import runeboard_engine as engine
from runeboard_editor.cli.common import HAS_ERRORS, AsJson, BoardName, print_issues, print_json
from runeboard_editor.named_board import open_editor, read_board
from runeboard_engine.checks import errors_in
from runeboard_samples import NAMES, TEMPLATES, sample


class SchemaName(StrEnum):
    BOARD = "board"
    GAME = "game"
    BOOK = "book"


def edit(name: Annotated[str | None, typer.Argument(metavar="[BOARD]")] = None) -> None:
    """Open the editor, on a board or on what an SVG drawing makes. The word "edit" may be left out."""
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
    name: BoardName,
    as_json: AsJson = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Prove that a board can be won, or say why not."""
    board = read_board(name)
    issues = engine.check(board)
    print_issues(board, issues, as_json)
    if issues if strict else errors_in(issues):
        raise typer.Exit(HAS_ERRORS)
