"""Which pages were chosen in the system's print dialog."""

from collections.abc import Callable

from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintEngine, QPrinter

_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)
"""Qt's private key of the names and values that it hands to CUPS. Other engines have nothing under it."""
_REMAINDERS = {"odd": (1,), "even": (0,)}


def take_page_choice(printer: QPrinter) -> Callable[[int], bool]:
    """Return whether a page's number was chosen, and leave the printer with no choosing to do.

    On Linux Qt passes "Pages" and "Page Set" on to CUPS, which would count the blank backs that we add.
    """
    engine = printer.printEngine()
    listed = engine.property(_CUPS_OPTIONS) or []
    options = dict(zip(listed[::2], listed[1::2], strict=True))
    typed, remainders = options.pop("page-ranges", ""), _REMAINDERS.get(options.pop("page-set", ""), (0, 1))
    if listed:
        engine.setProperty(_CUPS_OPTIONS, [word for pair in options.items() for word in pair])
    ranges = QPageRanges.fromString(typed) if typed else printer.pageRanges()
    return lambda number: number % 2 in remainders and (ranges.isEmpty() or ranges.contains(number))
