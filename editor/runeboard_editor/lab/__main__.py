"""Starts a lab's process."""

import signal

from runeboard_editor.garbage import collect_garbage_rarely
from runeboard_editor.lab import priority

if __name__ == "__main__":
    # Ctrl-C in a terminal reaches this process too. The window decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    priority.lower_to(priority.BEHIND_THE_WINDOW)
    collect_garbage_rarely()

    from runeboard_editor.lab.worker import serve

    serve()
