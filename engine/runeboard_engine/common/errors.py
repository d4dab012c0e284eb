"""The errors that Runeboard raises on purpose. Each message is fit to show to a user."""

import errno

from runeboard_engine.language import marked, tr

_REASONS = {
    errno.EACCES: marked("Permission denied"),
    errno.EBUSY: marked("Device or resource busy"),
    errno.EDQUOT: marked("Disk quota exceeded"),
    errno.EIO: marked("Input/output error"),
    errno.EISDIR: marked("Is a directory"),
    errno.ENAMETOOLONG: marked("File name too long"),
    errno.ENOENT: marked("No such file or directory"),
    errno.ENOSPC: marked("No space left on device"),
    errno.ENOTDIR: marked("Not a directory"),
    errno.EPERM: marked("Operation not permitted"),
    errno.EROFS: marked("Read-only file system"),
}


def reason_of(error: OSError) -> str:
    """Python gives the system's reasons in English. Rare ones stay so."""
    return tr(_REASONS[error.errno]) if error.errno in _REASONS else error.strerror or str(error)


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


class OutOfReachError(RuneboardError):
    """No board meets the brief or the target. The message says what can be reached."""


class CancelledError(RuneboardError):
    """Raised by a progress callback to stop the work that called it."""
