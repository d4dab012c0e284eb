"""Writing to a terminal."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from runeboard_engine.common.errors import RuneboardError

UNUSABLE = 2
_KEPT = "\n\u00a0\u200c\u200d"
"""With French spacing, and the joiners that Persian and emoji are spelled with."""


def say(text: str, *, to_stderr: bool = False) -> None:
    """Print users' text without the control characters that a terminal would obey."""
    shown = "".join(each if each.isprintable() or each in _KEPT else " " for each in text)
    print(shown, file=sys.stderr if to_stderr else sys.stdout, flush=True)


@contextmanager
def as_a_command() -> Iterator[None]:
    """What cannot be done ends the program with a message."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A label may hold letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        yield
    except RuneboardError as error:
        print(f"runeboard: {error}", file=sys.stderr)
        raise SystemExit(UNUSABLE) from None
