"""The `runeboard` command. Qt is imported only for a window or a PNG, and numba only to simulate."""

import io
import sys
from collections.abc import Sequence

import typer

from runeboard_editor.cli import balance, boards, cards, design, drawings, export, play, playtests
from runeboard_engine.common.errors import RuneboardError

UNUSABLE = 2

app = typer.Typer(
    help="Draw, check, playtest, balance and print board games.\n\n"
    "`runeboard [BOARD]` opens the editor. BOARD is a path, or the name of a sample.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
COMMANDS = (
    boards.edit,
    boards.samples,
    boards.schema,
    boards.check,
    export.export,
    play.play,
    playtests.playtests,
    balance.analyze,
    balance.simulate,
    balance.compare,
    balance.sweep,
    design.generate,
    design.tune,
    cards.cards,
    drawings.import_,
)
# A function cannot be called "import".
drawings.import_.__name__ = "import"
for _command in COMMANDS:
    app.command()(_command)


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    commands = [command.__name__ for command in COMMANDS]
    # One word alone is a board. With more, the first is a command, even if it is a mistyped one.
    is_command = len(words) > 1 and not words[1].startswith("-")
    if not words or not (is_command or words[0] in ("-h", "--help", *commands)):
        words.insert(0, "edit")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A label may hold letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(words, prog_name="runeboard")
    except RuneboardError as error:
        print(f"runeboard: {error}", file=sys.stderr)
        raise SystemExit(UNUSABLE) from None
