"""The errors of an export."""

from runeboard_engine.common.errors import RuneboardError


class ExportError(RuneboardError, ValueError):
    """The board cannot be exported as asked."""


class TooLargeError(ExportError):
    """The board passes a limit of every export that draws it."""
