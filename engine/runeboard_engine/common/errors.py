"""The errors that Runeboard raises on purpose. Each message is fit to show to a user."""


class RuneboardError(Exception):
    """A request that cannot be met; the message says why."""


class BoardError(RuneboardError, ValueError):
    """A file or a value that is not a board."""


class SaveError(RuneboardError):
    """A file could not be written. Whatever was at that path is unchanged."""


class IllegalActionError(RuneboardError, ValueError):
    """An action that the rules do not allow now. The match is unchanged."""


class UnwinnableError(RuneboardError):
    """The board has no finite length to report."""


class TooManyStatesError(UnwinnableError):
    """The board may well have a length, but it is past the limit of what is worked out exactly."""


class CancelledError(RuneboardError):
    """Raised by a progress callback to stop the work that called it."""
