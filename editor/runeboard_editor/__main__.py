"""The program's entry point."""

import gc

_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000
"""Imports and large boards make many objects and few cycles, so Python's usual 700 only wastes time."""
_INTERRUPTED = 130


def collect_garbage_rarely() -> None:
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)


def start() -> None:
    collect_garbage_rarely()
    try:
        from runeboard_editor.cli import main

        main()
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None


if __name__ == "__main__":
    start()
