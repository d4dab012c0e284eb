"""The `runeboard` command. Qt is imported only for a window or a PNG, and numba only to simulate or solve."""

import sys
from collections.abc import Sequence
from pkgutil import resolve_name

import typer

from runeboard_editor.command_names import COMMANDS, HELP, with_command
from runeboard_editor.terminal import as_a_command

app = typer.Typer(
    help="Draw, check, playtest, balance and print board games.\n\n"
    "`runeboard [BOARD]` opens the editor. BOARD is a path, or the name of a sample.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": list(HELP)},
)
for _name, _function in COMMANDS.items():
    app.command(_name)(resolve_name(f"{__name__}.{_function}"))


def main(arguments: Sequence[str] | None = None) -> None:
    words = with_command(sys.argv[1:] if arguments is None else arguments)
    with as_a_command():
        app(words, prog_name="runeboard")
