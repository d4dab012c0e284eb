"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Called now and then with the share that is done. It stops the work by raising, usually `CancelledError`."""


def ignore(_share: float) -> None:
    """A `Progress` for callers who do not watch."""


def portion(progress: Progress, index: int, count: int) -> Progress:
    """The `Progress` for one of several equal stages."""
    return lambda share: progress((index + share) / count)
