"""The program's entry point."""

import sys
from contextlib import nullcontext

from runeboard_editor.background.process import one_started_ahead
from runeboard_editor.command_names import opens_the_editor
from runeboard_editor.garbage import collect_garbage_rarely

_INTERRUPTED = 130


def start() -> None:
    collect_garbage_rarely()
    try:
        with one_started_ahead() if opens_the_editor(sys.argv[1:]) else nullcontext():
            from runeboard_editor.cli import main

            main()
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None


if __name__ == "__main__":
    start()
