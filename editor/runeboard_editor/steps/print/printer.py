"""File → Print: our dialog for what to print, and then the system's for where."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QProgressDialog, QWidget

from runeboard_editor.steps.print.page_choice import take_page_choice
from runeboard_editor.steps.print.pages_dialog import PagesDialog
from runeboard_editor.steps.print.plan import Plan
from runeboard_editor.widgets import dialogs
from runeboard_engine import Board, CancelledError
from runeboard_engine.common.lengths import INCH
from runeboard_engine.common.progress import Progress, ignore, portion
from runeboard_engine.words.english import counted
from runeboard_exporters import ExportError, ExportOptions
from runeboard_exporters.backends.page_painter import paint_page
from runeboard_exporters.print.booklet import home_pages
from runeboard_exporters.print.pages import Page, two_sided
from runeboard_exporters.print.presets import PAPERS, Paper
from runeboard_exporters.print.stationery import short_title

TITLE = "Print"
_BOTH_SIDES = "For the cards' backs, choose two-sided printing in the next dialog. Other pages keep a blank back."
_CANCELLED = "Printing was cancelled, and nothing was printed."
_NO_PRINTER = "Nothing was printed. This computer has no printer: add one, or make a PDF with File → Export."


class PrintDialog(PagesDialog):
    def __init__(self, board: Board, parent: QWidget | None) -> None:
        super().__init__(board, "print", parent)

    def _show_plan(self, planned: Plan) -> None:
        super()._show_plan(planned)
        if any(page.is_back for page in planned.pages):
            self.summary.setText(f"{planned.summary}\n{_BOTH_SIDES}")


def print_board(board: Board, parent: QWidget | None, say: Callable[[str], None] | None = None) -> bool:
    """Returns whether it went to the printer.

    `say` is told why not, when that is no fault of the board's.
    """
    dialog, say = PrintDialog(board, parent), say or partial(dialogs.tell, parent, TITLE)
    accepted, options = dialog.exec(), dialog.form.choices().options()
    dialog.deleteLater()
    if not accepted:
        return False
    try:
        # With no printer, Windows' dialog closes just as if it had been cancelled.
        if (printer := _choose_printer(board, options, parent)) is None:
            say(_CANCELLED if QPrinterInfo.availablePrinterNames() else _NO_PRINTER)
            return False
        _print_with_progress(board, options, printer, parent)
    except CancelledError:
        say("Printing was cancelled. Pages that the printer already had may still come out.")
        return False
    except ExportError as error:
        dialogs.tell(parent, TITLE, str(error))
        return False
    return True


def _choose_printer(board: Board, options: ExportOptions, parent: QWidget | None) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(short_title(board))
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    if paper := PAPERS.get(options.sheets or ""):
        printer.setPageSize(QPageSize(QSizeF(paper.width, paper.height), QPageSize.Unit.Millimeter))
    dialog = QPrintDialog(printer, parent)
    accepted = dialog.exec()
    dialog.deleteLater()
    return printer if accepted else None


def _print_with_progress(board: Board, options: ExportOptions, printer: QPrinter, parent: QWidget | None) -> None:
    bar = QProgressDialog("Printing…", dialogs.CANCEL, 0, 100, parent, minimumDuration=400)
    bar.setWindowTitle(TITLE)
    bar.setWindowModality(Qt.WindowModality.ApplicationModal)

    def report(share: float) -> None:
        bar.setValue(int(share * 99))
        if bar.wasCanceled():
            raise CancelledError

    try:
        print_on(printer, board, options, report)
    finally:
        bar.reset()
        bar.deleteLater()


def _paper_of(printer: QPrinter) -> Paper:
    layout = printer.pageLayout()
    size = layout.pageSize().size(QPageSize.Unit.Millimeter)
    layout.setUnits(QPageLayout.Unit.Millimeter)
    reach = layout.minimumMargins()
    margin = max(Paper.margin, reach.left(), reach.top(), reach.right(), reach.bottom())
    width, height = sorted((size.width(), size.height()))
    return Paper(layout.pageSize().name(), width, height, margin)


def print_on(printer: QPrinter, board: Board, options: ExportOptions, progress: Progress = ignore) -> None:
    """Print the pages in the printer's range, laid out for its own paper. Raises `ExportError`."""
    pages = home_pages(board, options, _paper_of(printer), portion(progress, 0, 2))
    is_chosen = take_page_choice(printer)
    numbered = {number: page for number, page in enumerate(pages, start=1) if is_chosen(number)}
    if not (wanted := list(numbered.values())):
        raise ExportError(f"This makes only {counted(len(pages), 'page')}, and the range that you chose has none.")
    if printer.duplex() != QPrinter.DuplexMode.DuplexNone:
        # The backs of cards line up only this way.
        printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)
        wanted = two_sided(numbered)
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        wanted.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    _send(printer, wanted * copies, portion(progress, 1, 2))


def _send(printer: QPrinter, pages: Sequence[Page], progress: Progress) -> None:
    # The origin is then the paper's corner, and the driver has no reason to shrink anything.
    printer.setFullPage(True)
    size = printer.pageLayout().fullRect()
    painter = QPainter()
    if not painter.begin(printer):
        raise ExportError("The printer could not be started. Check it, or export a PDF instead.")
    try:
        for index, page in enumerate(pages):
            progress(index / len(pages))
            if index and not printer.newPage():
                raise ExportError("The printer stopped before the last page.")
            painter.resetTransform()
            painter.scale(printer.logicalDpiX() / INCH, printer.logicalDpiY() / INCH)
            if (page.width > page.height) != (size.width() > size.height()):
                painter.translate(page.height, 0)
                painter.rotate(90)
            paint_page(painter, page)
    except CancelledError:
        printer.abort()
        raise
    finally:
        painter.end()
