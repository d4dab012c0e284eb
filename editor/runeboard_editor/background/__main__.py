"""What a background process runs first."""

import signal

from runeboard_editor.background import priority
from runeboard_editor.garbage import collect_garbage_rarely

if __name__ == "__main__":
    # Ctrl-C in a terminal reaches this process too. The window decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    priority.lower_to(priority.BEHIND_THE_WINDOW)
    collect_garbage_rarely()

    from runeboard_editor.background.worker import serve

    serve()
