"""The program's entry point."""

import os
import sys
from contextlib import nullcontext

from runeboard_editor.background.process import one_started_ahead
from runeboard_editor.command_names import opens_the_editor
from runeboard_editor.garbage import collect_garbage_rarely, hold_collection

_INTERRUPTED = 130


def _run(words: list[str]) -> None:
    if len(words) < 2 and opens_the_editor(words) and not "".join(words).startswith(("-", "edit")):
        # There is nothing to parse, so the first window need not wait for the command line's imports.
        hold_collection()
        from runeboard_editor.named_board import open_editor
        from runeboard_editor.terminal import as_a_command

        with as_a_command():
            open_editor(words[0] if words else None)
    else:
        from runeboard_editor.cli import main

        main(words)


def start() -> None:
    collect_garbage_rarely()
    # pydantic would read the metadata of every installed package to look for them.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    try:
        with one_started_ahead() if opens_the_editor(sys.argv[1:]) else nullcontext():
            _run(sys.argv[1:])
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None


if __name__ == "__main__":
    start()
