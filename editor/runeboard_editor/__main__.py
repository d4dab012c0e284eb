"""The program's entry point."""

from runeboard_editor.garbage import collect_garbage_rarely

_INTERRUPTED = 130


def start() -> None:
    collect_garbage_rarely()
    try:
        from runeboard_editor.cli import main

        main()
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None


if __name__ == "__main__":
    start()
